//! What released versions stored, on the device itself and in backups.

use super::{BACKUP_1, Category, restore, saves_1, stored, unfinished};
use crate::games::dealer::evening::Evening;
use crate::games::twenty_four::duel::Duel;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::options::Hands;
use crate::games::twenty_four::play::rules::Move;
use crate::games::twenty_four::series::{round, sprint};
use crate::games::{sliding, sudoku, twenty_four};
use crate::language::joined;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::results::{self, Log};
use crate::puzzle::{
    Attempt, Controller, GameRequest, OpenGame, Playthrough, Puzzle, Recipe, library, upgrade, version_1,
};
use crate::saves::backup::Backup;
use crate::saves::testing::Phone;
use crate::saves::{Reader, SaveError, Saved, Trouble};

fn own_hand(phone: &Phone) -> Controller<twenty_four::play::rules::Position> {
    upgrade::run(&phone.tab());
    Controller::open(&phone.tab(), GameRequest::default(), Hands::USUAL)
}

fn step(text: &str) -> Move {
    twenty_four::play::rules::Position::read_move(text).unwrap()
}

/// The set-up, moves, time and hints of each of a game's saves, replayed by its rules.
fn games_on<P: Puzzle>(phone: &Phone) -> Vec<String> {
    let describe = |key: &String| {
        let Attempt { game, elapsed_ms, help, .. } =
            phone.tab().load::<Attempt<Playthrough<P>>>(key).unwrap();
        let replayed = game.to_save();
        let fields =
            ["setup", "moves", "played"].map(|name| Reader::open(&replayed).unwrap().raw(name).unwrap());
        format!("{} {elapsed_ms} {}", fields.join(" "), help.hints)
    };
    phone
        .tab()
        .keys(&library::prefix(P::SLUG))
        .iter()
        .filter(|key| !key.contains("sprint"))
        .map(describe)
        .collect()
}

fn assert_holds_version_1(phone: &Phone) {
    let tab = phone.tab();
    let mut games = [
        games_on::<twenty_four::play::rules::Position>(phone),
        games_on::<sudoku::play::rules::Position>(phone),
        games_on::<sliding::rules::Position>(phone),
    ]
    .concat();
    let mut expected = Vec::new();
    for (key, save) in saves_1().iter().filter(|(key, _)| !key.ends_with("visit") && !key.ends_with("sprint"))
    {
        if version_1::parse_key(key).is_some() {
            let save = Reader::open(save).unwrap();
            expected.push(
                ["setup", "moves", "played", "ms", "hints"].map(|name| save.raw(name).unwrap()).join(" "),
            );
        }
    }
    games.sort();
    expected.sort();
    assert_eq!((games.len(), games), (11, expected));

    assert_eq!(own_hand(phone).game().moves(), [step("d-a")]);
    let recipe = sliding::options::Options::default().scramble;
    let board = Controller::<sliding::rules::Position>::open(&tab, GameRequest::default(), recipe);
    assert_eq!([board.attempt().elapsed_ms, board.displaced().unwrap().elapsed_ms], [86, 180]);
    let sprint = OpenGame::<sprint::Sprint>::resume_current(&tab, "24", &sprint::ORIGIN).unwrap();
    assert_eq!((sprint.attempt().game.skipped, sprint.attempt().ms_left()), (1, Some(180_000)));

    let log = Log::of(&tab);
    assert_eq!(log.standing("24", "link").to_string(), "24 link 1 502 502 0 -  0  -");
    assert_eq!(log.standing("24", "daily").helped.best_ms, Some(1285));
    assert_eq!(log.standing("sliding", "3×3").latest_ms, [None]);
    assert_eq!(sprint::best(&log, &Hands::parse("any:3:10:24:sums").unwrap()), 1);
    assert_eq!((results::days(&tab).streak(tab.clock().today()), phone.troubles()), (1, Vec::new()));
}

#[test]
fn all_that_version_1_stored_opens() {
    let phone = Phone::holding(1, saves_1());
    upgrade::run(&phone.tab());
    assert_holds_version_1(&phone);
    assert!(!upgrade::is_needed(&phone.tab()));
}

#[test]
fn so_does_its_backup_and_restoring_that_where_it_came_from_adds_nothing() {
    for phone in [Phone::new(1), Phone::holding(1, saves_1())] {
        upgrade::run(&phone.tab());
        restore(&phone.tab(), &Backup::parse(BACKUP_1).unwrap()).unwrap();
        assert_holds_version_1(&phone);
    }
}

#[test]
fn the_games_are_moved_without_room_for_both_forms() {
    let phone = Phone::holding(1, saves_1());
    phone.leave_room_for(1500);
    upgrade::run(&phone.tab());
    assert!(!upgrade::is_needed(&phone.tab()));
    assert_holds_version_1(&phone);
}

#[test]
fn without_any_room_the_games_open_from_memory_and_stay_stored() {
    let phone = Phone::holding(1, saves_1());
    phone.leave_room_for(0);
    let tab = phone.tab();
    upgrade::run(&tab);
    assert!(!upgrade::is_needed(&tab));
    assert_eq!(unfinished::all(&tab).len(), 10);
    assert_eq!(phone.saves(), saves_1());

    stored::clear(&tab, Category::OtherGames);
    let next_visit = phone.tab();
    upgrade::run(&next_visit);
    assert_eq!(unfinished::all(&next_visit).len(), 10);

    stored::clear(&next_visit, Category::UnfinishedGames);
    assert!(!upgrade::is_needed(&phone.tab()), "games that were cleared do not come back");
}

#[test]
fn old_games_that_the_first_release_of_version_2_has_copied_do_not_come_back() {
    let phone = Phone::holding(1, saves_1());
    let tab = phone.tab();
    tab.put("device:upgraded", Some(include_str!("../../../tests/fixtures/2/upgraded.txt")));
    upgrade::run(&tab);
    assert!(tab.keys(library::PREFIX).is_empty());
    assert!(!upgrade::is_needed(&tab));
}

#[test]
fn an_idle_tab_of_version_1_takes_nothing_back_and_one_that_plays_otherwise_loses_nothing() {
    let phone = Phone::holding(1, saves_1());
    own_hand(&phone).play(step("b+c")).unwrap();
    let count = unfinished::all(&phone.tab()).len();
    let save_in_old_tab = |moves: &str, played: usize| {
        let play = format!("moves {moves}\nplayed {played}\nms 99000\nhints 3\nlevel any\nsolved false");
        phone.tab().put("24:current", Some(&format!("puzzlebox 1\nsetup 4,2,10,6=24\n{play}\n")));
    };
    own_hand(&phone).new_game(Hands::USUAL);
    save_in_old_tab("d-a", 1);
    assert_eq!(own_hand(&phone).game().moves(), []);
    save_in_old_tab("d-a b*c", 2);
    assert_eq!(own_hand(&phone).game().moves()[1], step("b*c"));
    assert_eq!(unfinished::all(&phone.tab()).len(), count + 1);
}

#[test]
fn an_old_save_that_cannot_be_read_is_set_aside() {
    let phone = Phone::holding(1, [("24:current", "puzzlebox 1\nsetup 1,2=3\n")]);
    own_hand(&phone);
    assert_eq!(phone.troubles(), [Trouble::SetAside(SaveError::BadField("moves"))]);
    assert!(phone.saves().contains_key("aside:1:24:current"));
}

#[test]
fn score_sheets_of_version_3_open_whole() {
    let tab = Phone::new(1).tab();
    restore(&tab, &Backup::parse(include_str!("../../../tests/fixtures/3/scores.txt")).unwrap()).unwrap();
    let results = ["a1", "b2"].map(|id| Evening::with_id(&tab, id).unwrap().result().en);
    assert_eq!(results, ["甲: +5 · 乙: −3 · 丙: −1 · 丁: −1", "乙 and 丁: Level 8 · 甲 and 丙: Level 2"]);
}

#[test]
fn courses_matches_and_score_sheets_of_version_2_open_whole() {
    let backup = Backup::parse(include_str!("../../../tests/fixtures/2/courses-and-scores.txt")).unwrap();
    let phone = Phone::new(1);
    let tab = phone.tab();
    restore(&tab, &backup).unwrap();
    let mut totals = Vec::from_iter(
        Evening::all(&tab).iter().map(|evening| joined(evening.totals().iter().map(|total| &total.en), " ")),
    );
    totals.sort();
    assert_eq!(totals, ["+24 −12 −12", "+5 −3 0 0", "Level 4 Level 2"]);
    assert_eq!(Notebook::of(&tab).missed().len(), 4);
    let [round] = &round::under_way(&tab)[..] else { panic!("one round of the course is under way") };
    assert_eq!((round.stage.slug, round.hands_done), ("3x8", 2));
    let duel = tab.load::<Attempt<Duel>>("game:24:duel.486754090b62").unwrap();
    assert_eq!(duel.game.terms.delays, [12, 0]);
    let progress = |key, lesson| tab.load::<CourseProgress>(key).unwrap().done(lesson);
    assert_eq!([progress("course:24", "sums"), progress("course:sliding", "one-tile")], [2, 1]);
    assert!(phone.troubles().is_empty() && tab.keys("aside:").is_empty());
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    let backup = Backup::parse(include_str!("../../../tests/fixtures/2/backup.txt")).unwrap();
    let phone = Phone::new(1);
    restore(&phone.tab(), &backup).unwrap();
    let games = [
        games_on::<twenty_four::play::rules::Position>(&phone),
        games_on::<sudoku::play::rules::Position>(&phone),
        games_on::<sliding::rules::Position>(&phone),
    ];
    assert_eq!((games.map(|games| games.len()), unfinished::all(&phone.tab()).len()), ([8, 2, 5], 11));
    let log = Log::of(&phone.tab());
    assert_eq!(log.standing("24", "link").to_string(), "24 link 2 502 502,991 0 -  0 991 -");
    assert_eq!((log.standing("24", "daily").helped.wins, log.entries().len(), log.damaged), (2, 5, 0));
    assert!(phone.troubles().is_empty() && phone.tab().keys("aside:").is_empty());
}
