//! The laws of joining, held against random histories that fork and have every kind of save.

use std::collections::BTreeSet;

use rand::Rng;

use super::{backup_of, copy, saves_1};
use crate::app::kinds;
use crate::app::ten_minutes::Sitting;
use crate::games::dealer;
use crate::games::dealer::evening::outcome::Outcome as Scored;
use crate::games::dealer::evening::{Evening, Line};
use crate::games::dealer::phone::scanned;
use crate::games::dealer::sealing::seals;
use crate::games::dealer::table::history;
use crate::games::dealer::table::preset::Preset;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::solve::drafts::Draft;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::{landlord, sliding, sudoku, twenty_four};
use crate::language::Language;
use crate::link::Link;
use crate::profiles::{Deletion, LastChosen, Profile};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::results::{self, Log, Outcome};
use crate::puzzle::testing::From;
use crate::puzzle::{Puzzle, SavedGame, Stock, library, upgrade};
use crate::random::{self, below};
use crate::saves::testing::{Count, DAY_MS, Phone};
use crate::saves::{Device, KeptPrintout, LastLink, Reader, Saved, former_key};
use crate::settings::ChosenLanguage;

fn play_at_random(phone: &Phone, rng: &mut impl Rng) {
    let tab = phone.tab();
    for _ in 0..below(rng, 25) {
        phone.wait(1 + below(rng, DAY_MS as usize / 10) as u64);
        let listed = library::saved_games(&tab, &library::prefix("countdown"));
        let mut game = match below(rng, 4) {
            0 => phone.linked_game(20 + below(rng, 3) as u32),
            1 => phone.daily_game(),
            2 if !listed.is_empty() => phone.saved_game(&listed[below(rng, listed.len())].key),
            _ => phone.own_game(),
        };
        match below(rng, 10) {
            0 => game.new_game(From(10)),
            1 => game.undo(),
            6 => game.count_look(),
            2 if !game.game().is_won() => phone.win(&mut game, 1 + below(rng, 5000) as u64),
            3 => {
                let round = history::present(&tab, rng);
                let hand = round.hand_ticket(0).unwrap();
                seals::keep(&tab, &hand.sealed, true);
                scanned::keep_hand(&tab, &hand);
                history::end(&tab, &round, round.setup().clone(), false, rng);
            }
            4 => tab.store("settings", &Count(below(rng, 3) as u8)),
            5 => {
                tab.store(Draft::KEY, &Draft(Setup::parse(&format!("{:081}", below(rng, 9))).unwrap().into()))
            }
            _ => _ = game.play(below(rng, 3) as u32),
        }
        keep_score_at_random(&tab, rng);
        use_other_pages_at_random(&tab, rng);
    }
}

/// Each deal has points of its own, by which it can be found.
fn keep_score_at_random(tab: &Device, rng: &mut impl Rng) {
    let sheets = Evening::all(tab);
    let new_sheet = || Evening::new(tab, &dealer::table::setup::Setup::usual(Preset::Bridge));
    let mut evening = sheets.get(below(rng, 3)).cloned().unwrap_or_else(new_sheet);
    let outcome = Scored::Points([(); 4].map(|()| below(rng, 9999) as _).into());
    let (old, now) = (evening.lines.get(below(rng, 4)).cloned(), tab.clock().now());
    match (below(rng, 8), old) {
        (0, Some(old)) => evening.lines.delete(&old, now),
        (1, Some(mut old)) => {
            old.outcome = outcome;
            evening.lines.put(old, now);
        }
        (2..=4, _) => {
            _ = evening.lines.put(Line::new(tab, None, outcome, evening.players().seating().clone()), now)
        }
        (5, _) => {}
        _ => return,
    }
    evening.take_up(tab);
}

fn use_other_pages_at_random(tab: &Device, rng: &mut impl Rng) {
    let number = below(rng, 4);
    let link = Link::to("24/print").with("number", number);
    match below(rng, 10) {
        0 | 1 => {
            let hand =
                twenty_four::play::rules::Position::read_setup(&format!("4,6={}", 24 + number)).unwrap();
            Notebook::note(tab, &hand, below(rng, 2) == 0);
        }
        2 => {
            let mut progress: CourseProgress = tab.load("course:countdown").unwrap_or_default();
            progress.reach(&format!("lesson-{number}"), below(rng, 4));
            tab.store("course:countdown", &progress);
        }
        3 => LastLink { link, is_own: number < 2 }.store(tab),
        4 => KeptPrintout::keep(tab, &link),
        5 => Stock::add(tab, "other", "any".to_owned(), number.to_string()),
        6 => {
            tab.store(twenty_four::options::Options::KEY, &twenty_four::options::Options::default());
            tab.store(sudoku::options::Options::KEY, &sudoku::options::Options::default());
            tab.store(sliding::options::Options::KEY, &sliding::options::Options::default());
            tab.store(landlord::options::Options::KEY, &landlord::options::Options::default());
            tab.store(dealer::options::Options::KEY, &dealer::options::Options::default());
        }
        7 => tab.store(dealer::simple::Deal::KEY, &dealer::simple::Deal::shuffled(rng, 1 + number)),
        8 => tab.store(sudoku::solve::drafts::Bookmark::KEY, &sudoku::solve::drafts::Bookmark(number)),
        9 if number < 2 => {
            tab.store(ChosenLanguage::KEY, &ChosenLanguage([Language::Chinese, Language::English][number]))
        }
        _ => {
            tab.store(Sitting::KEY, &Sitting::of_today(tab));
            tab.store(sliding::picture::Photo::KEY, &Count(0));
        }
    }
}

#[test]
fn the_histories_of_these_tests_have_every_kind_of_save_and_no_other() {
    let phones = (0..8).flat_map(devices);
    let keys = phones.flat_map(|phone| phone.saves().into_keys()).chain(saves_1().into_keys());
    // `family/tests.rs` joins profiles.
    let keys = keys.chain([Profile::KEY, Deletion::KEY, LastChosen::KEY].map(str::to_owned));
    let found = BTreeSet::from_iter(keys.map(|key| kinds::NAMES[kinds::of(&key).expect(&key)]));
    assert_eq!(found, BTreeSet::from_iter(kinds::NAMES.iter().copied()));
}

/// Three devices, which may share some of their past, with each other or with version 1.
pub fn devices(seed: u64) -> [Phone; 3] {
    let mut rng = random::seeded(seed);
    let phones = [0, 1, 2].map(|number| {
        let phone = Phone::holding(seed * 3 + number, saves_1().into_iter().filter(|_| seed % 4 == number));
        upgrade::run(&phone.tab());
        phone
    });
    for round in 0..2 {
        for phone in &phones {
            play_at_random(phone, &mut rng);
        }
        let now = phones.iter().map(|phone| phone.tab().clock().now()).max().unwrap();
        phones.iter().for_each(|phone| phone.wait(now - phone.tab().clock().now()));
        if round == 0 && seed.is_multiple_of(2) {
            copy(&phones[0], &phones[1]);
            copy(&phones[0], &phones[2]);
        }
    }
    phones
}

pub fn joined(phones: &[&Phone]) -> Phone {
    let joined = Phone::holding(99, phones[0].saves());
    joined.wait(phones[0].tab().clock().ticks());
    phones[1..].iter().for_each(|other| copy(other, &joined));
    joined
}

/// All that the player can see, without the numbers that tell keys apart. Which game is current is the device's own affair.
fn contents(phone: &Phone) -> BTreeSet<String> {
    let tab = phone.tab();
    let mut contents = BTreeSet::from([format!("{:?}", results::days(&tab))]);
    let log = Log::of(&tab);
    contents.extend(log.entries().iter().map(ToString::to_string));
    contents.extend(
        log.standings()
            .iter()
            .map(|standing| format!("{} {} {}", standing.game, standing.level, standing.unaided.wins)),
    );
    for (key, save) in backup_of(&tab).0 {
        let is_spent = SavedGame::read(&key, &save)
            .is_ok_and(|saved| saved.origin.has_current() && !saved.is_unfinished());
        if !is_spent && !key.starts_with(results::PREFIX) && !results::earlier::is_tally(&key) {
            let key = former_key(&key).map_or(key.as_str(), |(_, key)| key);
            contents.insert(format!("{} {save}", key.split(['-', '.']).next().unwrap()));
        }
    }
    contents
}

#[test]
fn the_order_does_not_matter_and_twice_equals_once() {
    for seed in 0..60 {
        let [a, b, c] = &devices(seed);
        let all = joined(&[a, b, c]);
        for order in [[b, a, c], [c, b, a], [a, c, b]] {
            let (expected, found) = (contents(&all), contents(&joined(&order)));
            assert_eq!(Vec::from_iter(expected.symmetric_difference(&found)), [""; 0], "seed {seed}");
        }
        assert_eq!(joined(&[a, b, b]).saves(), joined(&[a, b]).saves(), "seed {seed}");
    }
}

#[test]
fn no_result_unfinished_game_or_deal_of_either_side_is_missing() {
    let mut checked = 0;
    for seed in 0..60 {
        let [a, b, _] = &devices(seed);
        let both = joined(&[a, b]).tab();
        let log = Log::of(&both);
        let field = |save: &str, name| format!("{} ", Reader::open(save).unwrap().raw(name).unwrap());
        for side in [a.tab(), b.tab()] {
            for entry in Log::of(&side).entries() {
                let is_logged = |other: &results::Entry| {
                    other.id == entry.id
                        && (entry.outcome == Outcome::Abandoned || other.outcome == Outcome::Won)
                };
                assert_eq!(
                    log.entries().iter().filter(|other| is_logged(other)).count(),
                    1,
                    "seed {seed}: {entry}"
                );
            }
            for saved in
                library::saved_games(&side, library::PREFIX).iter().filter(|saved| saved.is_unfinished())
            {
                if log.entries().iter().any(|win| win.id == saved.id && win.outcome == Outcome::Won) {
                    continue;
                }
                let moves = field(&side.get(&saved.key).unwrap(), "moves");
                let holds_it = |other: &String| {
                    field(other, "id").trim() == saved.id && field(other, "moves").starts_with(&moves)
                };
                assert!(both.saves(library::PREFIX).values().any(holds_it), "seed {seed}: {saved:?}");
                checked += 1;
            }
            for record in side.saves(history::PREFIX).values() {
                assert!(both.saves(history::PREFIX).values().any(|other| other == record), "seed {seed}");
            }
        }
    }
    assert!(checked > 500);
}

#[test]
fn every_deal_that_was_scored_stands_once_unless_the_other_side_has_changed_it() {
    let mut checked = 0;
    for seed in 0..60 {
        let [a, b, _] = &devices(seed);
        let both = joined(&[a, b]).tab();
        for (side, other) in [(a.tab(), b.tab()), (b.tab(), a.tab())] {
            for (key, save) in side.saves(Evening::PREFIX) {
                let (all, theirs) = (both.peek::<Evening>(&key).unwrap().lines, other.peek::<Evening>(&key));
                for line in Evening::from_save(&save).unwrap().lines.iter() {
                    let may_be_changed =
                        theirs.as_ref().is_some_and(|theirs| match theirs.lines.place_of(line) {
                            Some(place) => theirs.lines[place] != *line,
                            None => theirs.lines.has_deletions(),
                        });
                    let count = all.iter().filter(|joined| joined.outcome == line.outcome).count();
                    assert!(count == 1 || count == 0 && may_be_changed, "seed {seed}: {line:?}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 500);
}
