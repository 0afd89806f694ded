//! Evenings as a family has them: at the table and on the Scores tab, over several days.

use std::collections::BTreeMap;

use rand::Rng;

use super::guandan::Finish;
use super::outcome::signed;
use super::*;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::history;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::round::tests::round;
use crate::games::dealer::table::turns::Turns;
use crate::games::dealer::table::turns::tests::act;
use crate::language::joined;
use crate::random::{self, below};
use crate::saves::Saved;
use crate::saves::testing::{DAY_MS, Phone};

fn named(preset: Preset, names: &str) -> Setup {
    Setup::new(preset, preset.layout(), names.split(' ').map(str::to_owned).collect(), 0).unwrap()
}

fn add(device: &Device, evening: &mut Evening, outcome: &str) {
    let mut line = evening.new_line(device);
    line.outcome = Outcome::parse(outcome, evening.preset, line.seating.0.len()).unwrap();
    assert!(evening.lines.put(line, device.clock().now()));
}

/// Tonight's. The lines are as a save writes them.
pub fn evening(device: &Device, preset: Preset, lines: &[&str]) -> Evening {
    let mut evening = Evening::new(device, &named(preset, "甲 B&b C"));
    lines.iter().for_each(|line| add(device, &mut evening, line));
    evening.take_up(device)
}

/// As its page does when it opens.
fn open_table(device: &Device, rng: &mut impl Rng) -> Round {
    let round = Evening::lay_table(device, &history::present(device, rng), rng);
    device.store(Round::KEY, &round);
    round
}

#[test]
fn points_stay_with_people_who_move_leave_or_are_renamed() {
    let tab = Phone::new(1).tab();
    evening(&tab, Preset::Doudizhu, &["0,1,3,0,0,0"]);
    let mut evening = Evening::sit_down(&tab, &named(Preset::Doudizhu, "C 甲 Dan"));
    add(&tab, &mut evening, "0,1,1,0,0,0");
    evening.arrange(&tab, |terms| terms.players.rename(2, "Cy"));
    assert_eq!(evening.result().en, "甲: +5 · B&b: −3 · Cy: −1 · Dan: −1");
    assert_eq!(joined(evening.rows()[1].cells.iter().map(|cell| &cell.en), " "), "−1 – +2 −1");
    assert_eq!(Evening::from_save(&evening.to_save()), Ok(evening));
}

#[test]
fn strangers_take_over_neither_a_match_nor_a_deal() {
    let (tab, rng) = (Phone::new(1).tab(), &mut random::seeded(1));
    let first = evening(&tab, Preset::Guandan, &["0,2"]);
    let mut round = open_table(&tab, rng);
    round.note_seen();
    tab.store(Round::KEY, &round);
    let second = Evening::sit_down(&tab, &named(Preset::Guandan, "W X Y Z"));
    assert_eq!((second.standing().in_play(), second.next_line(&tab).seal), (Level::TWO, None));
    assert_eq!(Evening::with_id(&tab, &first.id).unwrap().result(), first.result());
}

#[test]
fn newcomers_on_two_devices_join_by_their_names() {
    let added = |name| {
        let mut players = Players::new(&["Ann".to_owned()]);
        players.add("");
        players.rename(1, name);
        players.put(0, 1);
        players.with_ids_of_names(1)
    };
    assert!(added("Bo").knows(added("Bo").seating()));
    assert_eq!(["Bo", "Cy"].map(|name| added("Bo").joined(added(name)).all().len()), [2, 3]);
}

#[test]
fn a_second_night_of_guandan_deals_at_the_level_that_it_scores_from() {
    let (phone, rng) = (Phone::new(1), &mut random::seeded(1));
    let tab = phone.tab();
    evening(&tab, Preset::Guandan, &["0,2", "0,2"]);
    assert_eq!(open_table(&tab, rng).level.to_string(), "8");
    phone.wait(DAY_MS);
    let round = open_table(&tab, rng);
    let mut tonight = Evening::at_table(&tab, &round);
    assert_eq!((round.level, tonight.standing().in_play()), (Level::TWO, Level::TWO));
    let last = tonight.match_to_go_on(&tab).unwrap();
    tonight.go_on_with(&tab, &last);
    let mut tonight = tonight.take_up(&tab);
    assert_eq!((open_table(&tab, rng).level.to_string(), tonight.match_to_go_on(&tab)), ("8".into(), None));
    add(&tab, &mut tonight, "0,1,3");
    assert_eq!(tonight.totals()[0].en, "Level 9");
}

#[test]
fn a_sheet_of_version_2_keeps_the_match_that_its_rule_gave() {
    let lines = String::from_iter(
        "0 0 0 0 1 1 1 1 0".split(' ').map(|team| ["line - 0,2\n", "line - 1,3\n"][usize::from(team == "1")]),
    );
    let table = Setup::usual(Preset::Guandan).added_to(Link::default());
    let old =
        Evening::from_save(&format!("puzzlebox 2\nid a\ndate 2026-12-31\ntable {table}\nover true\n{lines}"))
            .unwrap();
    assert_eq!(old.totals()[0].en, "Level 2 · 1 won");
    assert_eq!(Evening::from_save(&old.to_save()), Ok(old));
}

#[test]
fn guandans_winner_is_dealt_first_and_tribute_is_due_until_it_is_returned() {
    let (tab, rng) = (Phone::new(1).tab(), &mut random::seeded(2));
    let mut evening = evening(&tab, Preset::Guandan, &["0,2"]);
    let mut round = round(Preset::Guandan, false);
    act(&mut round, "3+ 0+ 1+");
    assert!(evening.lacks(&round));
    evening.lines.put(evening.line_for(&tab, &round), 0);
    let evening = evening.take_up(&tab);
    let mut next = Evening::lay_table(&tab, &round.next(0, evening.setup_after(&round), false, rng).1, rng);
    assert_eq!(
        (evening.lacks(&round), Turns::of(&next).next, next.level.to_string()),
        (false, Some(3), "4".into())
    );
    let is_due_after = [(2, 3), (3, 2)].map(|(from, to)| {
        next.apply(Event::HandOver { from, to: Some(to), cards: next.holding(from).left()[..1].to_vec() });
        evening.tribute_due(&next).is_some()
    });
    assert_eq!((is_due_after, Turns::of(&next).next), ([true, false], Some(2)));
}

#[test]
fn a_tab_that_is_behind_takes_no_line_or_name_away_and_its_form_ends_with_its_line_or_sheet() {
    let tab = Phone::new(1).tab();
    let behind = evening(&tab, Preset::Doudizhu, &["0,1,3,1,1,0", "1,1,3,1,1,0"]);
    let mut ahead = behind.clone();
    ahead.lines.delete(&behind.lines[0], 0);
    add(&tab, &mut ahead, "0,1,3,1,1,0");
    let may_go_on = |shown: &Evening| {
        [&behind.lines[0], &behind.lines[1], &behind.new_line(&tab)].map(|line| shown.has_kept(&behind, line))
    };
    assert_eq!(may_go_on(&ahead), [false, true, true]);
    ahead.arrange(&tab, |terms| terms.players.rename(0, "Ann"));
    let ahead = ahead.store(&tab);
    assert_eq!(behind.clone().store(&tab), ahead);
    assert_eq!(may_go_on(&evening(&tab, Preset::Guandan, &[])), [false; 3]);
}

#[test]
fn another_game_leaves_a_sheet_open_and_the_night_ends_them_all() {
    let phone = Phone::new(1);
    let tab = phone.tab();
    let first = evening(&tab, Preset::Doudizhu, &["0,1,3,1,1,0"]);
    let second = evening(&tab, Preset::Guandan, &["0,2"]);
    first.clone().store(&tab);
    assert_eq!(Evening::tonight(&tab), Some(second));
    assert_eq!(Evening::sit_down(&tab, &first.setup()), first);
    phone.wait(DAY_MS);
    assert!(Evening::tonight(&tab).is_none() && Evening::all(&tab).iter().all(|evening| evening.is_over));
}

const FAMILY: [&str; 6] = ["奶奶", "爸爸", "妈妈", "小红", "Ann", "Bo"];

/// What the family knows: by sheet and name, the points that each person has made.
type Ledger = BTreeMap<(String, String), i64>;

/// Gives a line a random outcome and saves it. `names` are those of the people who held the cards.
fn score(
    tab: &Device,
    mut evening: Evening,
    mut line: Line,
    names: &[String],
    ledger: &mut Ledger,
    rng: &mut impl Rng,
) {
    let mut order = vec![0, 1, 2, 3];
    random::shuffle(rng, &mut order);
    let points = Vec::from_iter(names.iter().map(|_| below(rng, 99) as i64));
    line.outcome = match evening.preset {
        Preset::Guandan => Outcome::Finish(Finish(order)),
        _ => Outcome::Points(points.clone()),
    };
    for (name, points) in names.iter().zip(points).filter(|_| evening.preset != Preset::Guandan) {
        *ledger.entry((evening.id.clone(), name.clone())).or_default() += points;
    }
    evening.lines.put(line, tab.clock().now());
    evening.take_up(tab);
}

fn act_at_random(phone: &Phone, ledger: &mut Ledger, rng: &mut impl Rng) {
    let tab = &phone.tab();
    let mut family = FAMILY;
    random::shuffle(rng, &mut family);
    let setup = named([Preset::BigTwo, Preset::Guandan][below(rng, 2)], &family.join(" "));
    match below(rng, 12) {
        0 => {
            let round = open_table(tab, rng);
            Evening::sit_down(tab, &setup);
            let replaced = round.replaced(setup.clone(), false, rng);
            tab.store(
                Round::KEY,
                &replaced.unwrap_or_else(|| history::end(tab, &round, setup, false, rng).1),
            );
        }
        1 | 2 => {
            let mut round = open_table(tab, rng);
            round.note_seen();
            tab.store(Round::KEY, &round);
        }
        3 | 4 => {
            let round = open_table(tab, rng);
            let evening = Evening::at_table(tab, &round);
            if Evening::scoring(tab, &round).is_none() && evening.line_for(tab, &round).seal.is_some() {
                score(
                    tab,
                    evening.clone(),
                    evening.line_for(tab, &round),
                    round.setup().names(),
                    ledger,
                    rng,
                );
            }
            history::end(tab, &round, Evening::at_table(tab, &round).setup_after(&round), false, rng);
        }
        5 | 6 => {
            let evening = Evening::present(tab);
            let (line, round) = (evening.next_line(tab), tab.peek::<Round>(Round::KEY).unwrap());
            let players = if line.seal.is_some() { round.setup().clone() } else { evening.setup() };
            score(tab, evening, line, players.names(), ledger, rng);
        }
        7 => {
            let (mut evening, seat) = (Evening::present(tab), below(rng, 4));
            let place = below(rng, evening.players().all().len());
            evening.arrange(tab, |terms| terms.players.put(seat, place));
            evening.take_up(tab);
        }
        8 => {
            let mut evening = Evening::present(tab);
            if let Some(last) = evening.match_to_go_on(tab) {
                evening.go_on_with(tab, &last);
                evening.take_up(tab);
            }
        }
        9 if below(rng, 3) == 0 => phone.wait(DAY_MS),
        10 if below(rng, 3) == 0 => Evening::present(tab).end(tab),
        _ => phone.wait(60_000),
    }
}

#[test]
fn whatever_is_done_in_either_view_each_person_has_their_own_points_once() {
    let mut totals_checked = 0;
    for seed in 0..12 {
        let (phone, rng, mut ledger) = (Phone::new(seed), &mut random::seeded(seed), Ledger::new());
        let tab = &phone.tab();
        Evening::sit_down(tab, &named(Preset::BigTwo, &FAMILY.join(" ")));
        open_table(tab, rng);
        for step in 0..70 {
            act_at_random(&phone, &mut ledger, rng);
            let context = format!("seed {seed}, step {step}");

            let before = (tab.saves(Evening::PREFIX), Evening::tonight(tab));
            let (all, round) = (Evening::all(tab), open_table(tab, rng));
            all.iter().chain([&Evening::present(tab)]).for_each(|evening| drop(evening.text()));
            assert_eq!(
                (tab.saves(Evening::PREFIX), Evening::tonight(tab)),
                before,
                "looking changed one: {context}"
            );

            let evening = Evening::at_table(tab, &round);
            let is_settled =
                evening.match_to_go_on(tab).is_none() && evening.line_for(tab, &round).seal.is_some();
            if evening.preset == Preset::Guandan && is_settled && Evening::scoring(tab, &round).is_none() {
                assert_eq!(round.level, evening.standing().in_play(), "{context}");
            }
            let mut seals = Vec::from_iter(
                all.iter().flat_map(|evening| evening.lines.iter()).filter_map(|line| line.seal),
            );
            seals.sort_unstable();
            assert!(seals.windows(2).all(|pair| pair[0] != pair[1]), "a deal counts twice: {context}");
            for ((sheet, name), &points) in &ledger {
                let evening = Evening::with_id(tab, sheet).unwrap();
                let player = evening.players().all().iter().find(|player| player.name == *name);
                assert_eq!(
                    player.map(|player| evening.total_of(&player.id)),
                    Some(signed(points)),
                    "{name}: {context}"
                );
                totals_checked += 1;
            }
        }
    }
    assert!(totals_checked > 1000, "{totals_checked}");
}
