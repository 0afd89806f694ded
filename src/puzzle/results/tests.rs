use super::*;
use crate::puzzle::Help;
use crate::puzzle::testing::From;
use crate::random::{self, below};
use crate::saves::SaveMap;
use crate::saves::testing::{DAY_MS, Phone, bytes_of};

fn win(tab: &Device, game: &str, level: &str, elapsed_ms: u64) -> Entry {
    Entry {
        id: tab.new_id(),
        outcome: Outcome::Won,
        stamp: tab.clock().now(),
        date: tab.clock().today(),
        game: game.to_owned(),
        level: level.to_owned(),
        elapsed_ms,
        moves: 45,
        help: Help::default(),
        day: (level == "daily").then(|| Daily::first_of(tab.clock().today())),
        score: None,
    }
}

#[test]
fn a_result_is_read_back_from_its_line() {
    let entry = Entry {
        score: Some(3),
        help: Help { hints: 2, has_looked: true, has_checked: true },
        ..win(&Phone::new(1).tab(), "24", "daily", 900)
    };
    assert!(entry.to_string().ends_with(" won 1798156800000 2026-12-25 24 daily 900 45 2 3 2026-12-25 3"));
    assert_eq!(Entry::parse(&format!("{entry} more words")), Some(entry));
}

#[test]
fn a_best_beats_every_other_unaided_win_for_as_long_as_it_does() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    let mut win_in = |ms, is_helped| {
        game.new_game(From(10));
        if is_helped {
            game.count_look();
        }
        phone.win(&mut game, ms);
        (game.attempt().id.clone(), ms)
    };
    let is_best = |(id, ms): &(String, u64)| Log::of(&phone.tab()).is_best(id, *ms);
    assert_eq!(
        [(500, false), (500, false), (100, true)].map(|(ms, help)| is_best(&win_in(ms, help))),
        [false; 3]
    );
    let record = win_in(400, false);
    assert!(is_best(&record) && is_best(&win_in(300, false)) && !is_best(&record));
    let standing = Log::of(&phone.tab()).standing("countdown", "from-10");
    assert_eq!(
        standing.to_string(),
        "countdown from-10 4 300 500,500,400,300 1 100 100 0 500,500,-,400,300 -"
    );
}

#[test]
fn ten_years_of_daily_play_fit_in_a_megabyte_and_folding_changes_no_figure() {
    const LEVELS: [&str; 15] = [
        "24 daily",
        "sudoku daily",
        "sliding daily",
        "24 any",
        "24 easy",
        "24 hard",
        "24 children",
        "24 link",
        "sudoku easy",
        "sudoku medium",
        "sudoku hard",
        "sudoku link",
        "sliding 3×3",
        "sliding 4×4",
        "sliding 5×5",
    ];
    let (phone, mut rng, mut expected) = (Phone::new(1), random::seeded(1), Vec::new());
    let (tab, mut page) = (phone.tab(), Writer::new(VERSION));
    // Twenty games a day. The pages are written whole, since looking each result up first would take a minute.
    for count in 0..3653 * 20 {
        phone.wait(DAY_MS / 20);
        let (game, level) = LEVELS[if count % 20 < 3 { count % 20 } else { 3 + below(&mut rng, 12) }]
            .split_once(' ')
            .unwrap();
        let mut entry = win(&tab, game, level, 10_000 + below(&mut rng, 900_000) as u64);
        entry.help.hints = u32::from(below(&mut rng, 4) == 0);
        Standing::among(&mut expected, game, level).add_result(&entry);
        page.field(RESULT, &entry);
        if let Some(day) = &entry.day {
            page.field(DAYS, day);
        }
        if count % RESULTS_A_PAGE == RESULTS_A_PAGE - 1 || count == 3653 * 20 - 1 {
            let full = std::mem::replace(&mut page, Writer::new(VERSION));
            tab.put(&format!("{PREFIX}{}", tab.new_id()), Some(&full.finish()));
            if count % 10_000 == 9999 {
                fold_old_pages(&tab);
            }
        }
    }
    fold_old_pages(&tab);
    let log = Log::of(&tab);
    assert_eq!((log.standings(), days(&tab).longest_streak()), (expected, 3653));
    assert!(log.entries().len() >= 2000);
    let bytes = bytes_of(&phone.saves());
    assert!(bytes < 1_000_000, "{bytes}");
    println!("{bytes} bytes");
}

#[test]
fn a_full_page_is_followed_by_another_and_its_fold_holds_every_earlier_copy() {
    let phone = Phone::new(1);
    let tab = phone.tab();
    record(&tab, &win(&tab, "24", "easy", 1));
    let (key, early) = tab.saves(PREFIX).pop_first().unwrap();
    (0..RESULTS_A_PAGE).for_each(|_| record(&tab, &win(&tab, "24", "easy", 2)));
    let full = tab.get(&key).unwrap();
    let folded = page::folded(&full, &|_| true).unwrap();
    assert_eq!(tab.keys(PREFIX).len(), 2);
    for (shorter, longer) in [(&early, &full), (&early, &folded), (&full, &folded)] {
        assert_eq!(
            [page::join(shorter, longer), page::join(longer, shorter)],
            [Some(longer.clone()), Some(longer.clone())]
        );
    }
}

#[test]
fn two_copies_of_one_profile_keep_the_results_of_both() {
    let one = Phone::new(1);
    record(&one.tab(), &win(&one.tab(), "24", "easy", 1));
    let other = Phone::holding(2, one.saves());
    let [one, other] = [one.tab(), other.tab()].map(|tab| {
        record(&tab, &win(&tab, "24", "easy", 2));
        tab.saves(PREFIX).pop_first().unwrap()
    });
    let joined = SaveMap::from([(one.0, page::join(&one.1, &other.1).unwrap())]);
    assert_eq!(Log::read(&joined).entries().len(), 3);
}

#[test]
fn a_damaged_line_costs_only_itself_and_is_kept() {
    let tab = Phone::new(1).tab();
    (1..=3).for_each(|ms| record(&tab, &win(&tab, "24", "easy", ms)));
    let (key, page) = tab.saves(PREFIX).pop_first().unwrap();
    let damaged = page.replace("easy 2 ", "easy two ");
    for page in [page::folded(&damaged, &|_| true).unwrap(), damaged] {
        assert!(page.contains("easy two"));
        let log = Log::read(&SaveMap::from([(key.clone(), page)]));
        assert_eq!((log.standing("24", "easy").unaided.wins, log.damaged), (2, 1));
    }
}

/// The wins that devices count together, each with the tally of version 1 for these times, in order.
fn wins_of(devices: &[&[u64]]) -> u32 {
    let page = |times: &&[u64]| {
        let recent = crate::language::joined(times.iter().rev().take(5), " ");
        let tally = format!(
            "puzzlebox 1\nwins {}\nbest {}\nrecent {recent}\n",
            times.len(),
            times.iter().min().unwrap()
        );
        earlier::as_page(&SaveMap::from([("records:24:easy".to_owned(), tally)])).unwrap()
    };
    Log::read(&devices.iter().map(page).collect()).standing("24", "easy").unaided.wins
}

#[test]
fn the_tallies_of_two_devices_add_up_but_an_older_copy_of_one_adds_nothing() {
    assert_eq!(wins_of(&[&[11, 12, 13, 14], &[21, 22]]), 6);
    assert_eq!(wins_of(&[&[11, 12, 13, 14, 15, 16, 17, 18, 19], &[21, 22]]), 11);
    assert_eq!(wins_of(&[&[13, 14, 12, 11], &[13, 14]]), 4);
    assert_eq!(wins_of(&[&[11, 12, 13, 14, 15, 16, 17, 18, 19], &[11, 12]]), 9);
    // Copied after two wins, and played on by both.
    assert_eq!(wins_of(&[&[11, 12, 13, 14], &[11, 12, 23]]), 5);
}
