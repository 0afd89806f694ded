//! Restoring a backup, case by case.

use std::collections::BTreeSet;

use super::forks::{devices, joined};
use super::{backup_of, copy, restore, unfinished};
use crate::app::restore::{NotPutBack, put_back};
use crate::puzzle::Running;
use crate::puzzle::results::Log;
use crate::puzzle::testing::From;
use crate::puzzle::{PageEvent, library};
use crate::saves::backup::Backup;
use crate::saves::testing::Phone;

#[test]
fn four_wins_here_and_two_there_are_six() {
    let [here, there] = [(1, 4), (2, 2)].map(|(seed, wins)| {
        let phone = Phone::new(seed);
        (0..wins).for_each(|number| phone.win(&mut phone.linked_game(20 + number), 100));
        phone
    });
    assert_eq!(Log::of(&joined(&[&here, &there]).tab()).standing("countdown", "link").unaided.wins, 6);
}

#[test]
fn a_game_never_gives_way_to_one_that_was_only_looked_at() {
    let [played, seen] = [Phone::new(1), Phone::new(2)];
    for open in [Phone::daily_game, Phone::own_game] {
        open(&played).play(1).unwrap();
        let mut looked_at = open(&seen);
        seen.think(&mut looked_at, 60_000);
        looked_at.notice(PageEvent::Hidden);
        for order in [[&played, &seen], [&seen, &played]] {
            assert_eq!(open(&joined(&order)).game().moves(), [1]);
        }
    }
}

#[test]
fn two_attempts_at_one_daily_can_each_be_opened_again() {
    let [here, there] = [Phone::new(1), Phone::new(2)];
    here.daily_game().play(1).unwrap();
    (0..2).for_each(|_| there.daily_game().play(2).unwrap());
    let both = joined(&[&here, &there]);
    assert_eq!(both.daily_game().game().moves(), [2, 2]);
    let mut moves = BTreeSet::new();
    for listed in unfinished::all(&both.tab()) {
        let address = both.saved_game(&library::key_in(&listed.link, "countdown").unwrap()).address();
        moves.insert(
            both.saved_game(&library::key_in(&address, "countdown").unwrap()).game().moves().to_vec(),
        );
    }
    assert_eq!(moves, BTreeSet::from([vec![1], vec![2, 2]]));
}

#[test]
fn an_old_backup_brings_back_a_discarded_game_but_none_that_was_won_since() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    game.play(1).unwrap();
    let backup = backup_of(&phone.tab());
    unfinished::discard(&phone.tab(), &unfinished::all(&phone.tab())[0].key);
    restore(&phone.tab(), &backup).unwrap();
    let mut game = phone.own_game();
    assert_eq!(game.game().moves(), [1]);
    phone.win(&mut game, 100);
    game.new_game(From(10));
    restore(&phone.tab(), &backup).unwrap();
    assert_eq!((phone.own_game().game().moves().len(), unfinished::all(&phone.tab()).len()), (0, 0));
}

/// Two devices with the same game, which each has played on in its own way.
fn forked() -> [Phone; 2] {
    let [here, there] = [Phone::new(1), Phone::new(2)];
    here.own_game().play(1).unwrap();
    copy(&here, &there);
    here.own_game().play(1).unwrap();
    there.own_game().play(2).unwrap();
    [here, there]
}

#[test]
fn a_win_elsewhere_takes_no_game_away_that_was_played_on_after_it() {
    let [here, there] = forked();
    let mut game = there.own_game();
    there.win(&mut game, 100);
    game.new_game(From(10));
    here.wait(1000);
    here.own_game().play(1).unwrap();
    copy(&there, &here);
    assert_eq!(here.own_game().game().moves(), [1, 1, 1]);
}

#[test]
fn a_game_that_went_two_ways_is_won_once_and_its_second_win_is_no_best() {
    let [here, there] = forked();
    copy(&there, &here);
    let mut wins = Vec::new();
    for (listed, ms) in unfinished::all(&here.tab()).iter().zip([900, 500]) {
        let mut game = here.saved_game(&listed.key);
        here.win(&mut game, ms);
        wins.push((game.attempt().id.clone(), ms));
    }
    let log = Log::of(&here.tab());
    assert_eq!(log.standing("countdown", "from-10").unaided.wins, 1);
    assert_eq!(Vec::from_iter(wins.iter().map(|(id, ms)| log.is_best(id, *ms))), [false, false]);
}

#[test]
fn a_look_on_one_device_counts_in_a_later_stage_from_the_other() {
    let [here, there] = [Phone::new(1), Phone::new(2)];
    here.own_game().play(1).unwrap();
    copy(&here, &there);
    here.own_game().count_look();
    there.own_game().play(2).unwrap();
    for order in [[&here, &there], [&there, &here]] {
        let game = joined(&order).own_game();
        assert_eq!((game.game().moves(), game.attempt().help.has_looked), (&[1, 2][..], true));
    }
}

#[test]
fn a_restore_can_be_undone() {
    let [a, b, _] = &devices(7);
    let before = a.saves();
    let restored = restore(&a.tab(), &backup_of(&b.tab())).unwrap();
    assert_ne!(a.saves(), before);
    restored.undo(&a.tab()).unwrap();
    assert_eq!(a.saves(), before);
}

#[test]
fn an_unrevealed_secret_and_a_devices_own_notes_neither_leave_nor_arrive() {
    let phone = Phone::holding(
        1,
        ["deal:table", "aside:2:deal:table", "device:results"].map(|key| (key, "puzzlebox 1\n")),
    );
    let other = Phone::new(2);
    restore(&other.tab(), &Backup(phone.saves())).unwrap();
    assert!(backup_of(&phone.tab()).0.is_empty() && other.saves().is_empty());
}

#[test]
fn what_cannot_be_taken_in_is_set_aside_once() {
    let here = Phone::holding(1, [("aside:1:x", "mine"), ("x", "puzzlebox 1\n"), ("y", "puzzlebox 99\n")]);
    let incoming = [
        ("aside:1:x", "theirs"),
        ("records:days", "puzzlebox 1\n"),
        ("x", "puzzlebox 99\n"),
        ("y", "puzzlebox 1\n"),
    ];
    let mut expected = here.saves();
    let aside = [
        ("aside:2:x", "theirs"),
        ("aside:1:records:days", "puzzlebox 1\n"),
        ("aside:3:x", "puzzlebox 99\n"),
        ("aside:1:y", "puzzlebox 1\n"),
    ];
    expected.extend(Phone::holding(1, aside).saves());
    for _ in 0..2 {
        restore(&here.tab(), &Backup(Phone::holding(2, incoming).saves())).unwrap();
        assert_eq!(here.saves(), expected);
    }
}

#[test]
fn a_record_that_is_put_back_is_joined_and_a_setting_swapped() {
    let tally = "puzzlebox 1\nwins 7\nbest 99\nrecent 99\n";
    let aside = [
        ("aside:1:records:countdown:link", tally),
        ("aside:1:results:x", "junk"),
        ("aside:1:x", "old"),
        ("x", "new"),
    ];
    let phone = Phone::holding(1, aside);
    let tab = phone.tab();
    phone.win(&mut phone.linked_game(20), 100);
    assert_eq!(
        [0, 1, 2].map(|index| put_back(&tab, aside[index].0)),
        [Ok(()), Err(NotPutBack::Unreadable), Ok(())]
    );
    assert_eq!(Log::of(&tab).standing("countdown", "link").unaided.wins, 8);
    assert_eq!(
        ["x", "aside:1:x", "aside:1:results:x"].map(|key| tab.get(key).unwrap()),
        ["old", "new", "junk"]
    );
}
