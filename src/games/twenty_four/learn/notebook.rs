//! The hands that the player has missed, when each comes back, and the latest that they won unaided.

use std::cmp::Reverse;

use crate::date::Date;
use crate::games::twenty_four::coach::idea::Idea;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::play::rules::Position;
use crate::puzzle::Puzzle;
use crate::saves::joining::both;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};
use crate::sorting;

/// The days until a hand comes back, after its first miss, its second and so on.
const INTERVALS: [usize; 6] = [1, 2, 4, 8, 16, 32];
/// The oldest beyond these are dropped.
const MOST_MISSED: usize = 1000;
const MOST_MENDED: usize = 1000;
const MOST_WON: usize = 200;
/// The field of a hand that was missed, and has been won since.
const MENDED: &str = "mended";

/// An idea is judged by so many of its latest hands, and not before it has had a few.
const HANDS_JUDGED: usize = 10;
const FEWEST_JUDGED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Miss {
    /// On how many different occasions.
    pub times: usize,
    pub due: Date,
    /// When its answer was last shown: on a worksheet, in the solver or after a series.
    answer_seen: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// With its cards in order, and the rules that it was last played under.
    pub setup: String,
    stamp: u64,
    /// `None` once it has been won unaided.
    pub miss: Option<Miss>,
    /// Such a hand is kept long after it is won, or an earlier backup would bring it back as missed.
    was_missed: bool,
}

impl Entry {
    /// The same cards and target are the same hand, under any rules.
    fn is_for(&self, setup: &str) -> bool {
        self.setup.split(':').next() == setup.split(':').next()
    }

    pub fn start(&self) -> Option<Position> {
        Position::read_setup(&self.setup)
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.miss.is_some_and(|miss| miss.due <= today)
    }

    fn parse(field: &str, line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (setup, stamp) = (words.next()?.to_owned(), words.next()?.parse().ok()?);
        let miss = match words.next() {
            Some(times) => Some(Miss {
                times: times.parse().ok()?,
                due: words.next()?.parse().ok()?,
                answer_seen: words.next().and_then(|date| date.parse().ok()),
            }),
            None => None,
        };
        Some(Self { setup, stamp, miss, was_missed: miss.is_some() || field == MENDED })
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook(pub Vec<Entry>);

impl Notebook {
    pub const KEY: &str = "24:notebook";

    pub fn of(device: &Device) -> Self {
        device.load(Self::KEY).unwrap_or_default()
    }

    /// A second miss before the hand is due does not put it off.
    pub fn note(device: &Device, start: &Position, is_won_unaided: bool) {
        let (mut notebook, today) = (Self::of(device), device.clock().today());
        let setup = Position::new(start.hand().sorted(), start.limits()).write_setup();
        let earlier = notebook.0.iter().find(|entry| entry.is_for(&setup)).and_then(|entry| entry.miss);
        let miss = match earlier {
            _ if is_won_unaided => None,
            Some(miss) if miss.due > today => Some(miss),
            _ => {
                let before = earlier.map_or(0, |miss| miss.times);
                let due = today.later(INTERVALS[before.min(INTERVALS.len() - 1)]);
                let answer_seen = earlier.and_then(|miss| miss.answer_seen);
                Some(Miss { times: before.saturating_add(1), due, answer_seen })
            }
        };
        let was_missed =
            miss.is_some() || notebook.0.iter().any(|entry| entry.is_for(&setup) && entry.was_missed);
        notebook.0.retain(|entry| !entry.is_for(&setup));
        notebook.0.insert(0, Entry { setup, stamp: device.clock().now(), miss, was_missed });
        notebook.trim();
        device.store(Self::KEY, &notebook);
    }

    /// Those that are missed cannot be won back unaided for the rest of the day.
    pub fn note_answers_shown(device: &Device, hands: &[Hand]) {
        let (mut notebook, today) = (Self::of(device), device.clock().today());
        let (before, hands) = (notebook.clone(), Vec::from_iter(hands.iter().map(Hand::sorted)));
        for entry in &mut notebook.0 {
            let is_shown = entry.start().is_some_and(|start| hands.contains(start.hand()));
            if let Some(miss) = entry.miss.as_mut().filter(|_| is_shown) {
                miss.answer_seen = Some(today);
            }
        }
        if notebook != before {
            device.store(Self::KEY, &notebook);
        }
    }

    pub fn was_answer_shown_today(device: &Device, hand: &Hand) -> bool {
        let today = Some(device.clock().today());
        let is_seen = |entry: &Entry| entry.miss.is_some_and(|miss| miss.answer_seen == today);
        let seen = Self::of(device).0.into_iter().filter(is_seen);
        seen.filter_map(|entry| entry.start()).any(|start| *start.hand() == hand.sorted())
    }

    fn trim(&mut self) {
        let [mut for_missed, mut for_mended, mut for_won] = [0..MOST_MISSED, 0..MOST_MENDED, 0..MOST_WON];
        self.0.retain(|entry| {
            let room = match entry.miss {
                Some(_) => &mut for_missed,
                None if entry.was_missed => &mut for_mended,
                None => &mut for_won,
            };
            room.next().is_some()
        });
    }

    /// The first that `fit` can make a position of, of those that have waited longest.
    pub fn first_due(&self, today: Date, fit: &dyn Fn(Hand) -> Option<Position>) -> Option<Position> {
        let mut due = self.0.iter().rev().filter(|entry| entry.is_due(today));
        due.find_map(|entry| fit(entry.start()?.hand().clone()))
    }

    /// It counts as missed again until it is won, so a hand that is waved away does not come straight back.
    pub fn take_due(device: &Device, fit: &dyn Fn(Hand) -> Option<Position>) -> Option<Position> {
        let start = Self::of(device).first_due(device.clock().today(), fit)?;
        Self::note(device, &start, false);
        Some(start)
    }

    /// The soonest due first.
    pub fn missed(&self) -> Vec<(Position, Miss)> {
        let mut missed =
            Vec::from_iter(self.0.iter().rev().filter_map(|entry| entry.start().zip(entry.miss)));
        sorting::by_key(&mut missed, |(_, miss)| miss.due);
        missed
    }

    /// Up to `most` missed hands for one round or sheet: those with the target of the soonest due,
    /// under the rules that they all had.
    pub fn to_practise(&self, most: usize) -> Option<(Vec<Hand>, Limits)> {
        let mut missed = Vec::from_iter(self.missed().into_iter().map(|(start, _)| start));
        let target = missed.first()?.hand().target();
        missed.retain(|start| start.hand().target() == target);
        missed.truncate(most);
        let limits = missed.iter().map(Position::limits).reduce(Limits::loosest)?;
        Some((missed.iter().map(|start| start.hand().clone()).collect(), limits))
    }

    /// The set-ups whose ideas a [`Grasp`] needs. The oldest would not count, and finding an idea takes a moment.
    pub fn to_judge(&self) -> Vec<String> {
        self.0.iter().take(2 * MOST_WON).map(|entry| entry.setup.clone()).collect()
    }

    /// Each hand as it was last played, on either device.
    pub fn joined(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        sorting::by_key(&mut self.0, |entry| {
            (Reverse(entry.stamp), entry.setup.clone(), Reverse(entry.miss))
        });
        let mut joined = Self::default();
        for entry in self.0 {
            match joined.0.iter_mut().find(|later| later.is_for(&entry.setup)) {
                Some(later) => later.was_missed |= entry.was_missed,
                None => joined.0.push(entry),
            }
        }
        joined.trim();
        joined
    }
}

impl Saved for Notebook {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        for Entry { setup, stamp, miss, was_missed } in &self.0 {
            let field = if *was_missed && miss.is_none() { MENDED } else { "hand" };
            let miss = match miss {
                Some(Miss { times, due, answer_seen: Some(seen) }) => format!(" {times} {due} {seen}"),
                Some(Miss { times, due, .. }) => format!(" {times} {due}"),
                None => String::new(),
            };
            save.field(field, &format!("{setup} {stamp}{miss}"));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let entries = save
            .fields()
            .filter(|&(name, _)| name == "hand" || name == MENDED)
            .map(|(name, line)| Entry::parse(name, line));
        entries.collect::<Option<_>>().map(Self).ok_or(SaveError::BadField("hand"))
    }
}

/// How the latest hands of one idea have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grasp {
    pub won: usize,
    pub played: usize,
}

impl Grasp {
    /// `ideas` has the idea of each entry of the notebook, or of its first ones.
    pub fn of(idea: Idea, notebook: &Notebook, ideas: &[Option<Idea>]) -> Self {
        let entries = notebook.0.iter().zip(ideas).filter(|(_, its_idea)| **its_idea == Some(idea));
        let latest = entries.take(HANDS_JUDGED);
        Self { won: latest.clone().filter(|(entry, _)| entry.miss.is_none()).count(), played: latest.count() }
    }

    /// Four in five. `None` while there are too few to tell.
    pub fn is_firm(self) -> Option<bool> {
        (self.played >= FEWEST_JUDGED).then_some(5 * self.won >= 4 * self.played)
    }
}

impl Kept for Notebook {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Results;
    const JOIN: Join =
        Join::Both(|later, earlier| both(later, earlier, |own: Self, other| Some(own.joined(other))));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::options::Hands;
    use crate::puzzle::Running;
    use crate::puzzle::library::RETURNED_LEVEL;
    use crate::puzzle::{Controller, GameRequest, PageEvent, ShownHint};
    use crate::saves::testing::{DAY_MS, Phone};

    fn start(setup: &str) -> Position {
        Position::read_setup(setup).unwrap()
    }

    fn missed_on(phone: &Phone) -> Vec<String> {
        Notebook::of(&phone.tab()).missed().iter().map(|(start, _)| start.write_setup()).collect()
    }

    fn linked(phone: &Phone, setup: &str, moves: &str) -> Controller<Position> {
        let request = GameRequest { puzzle: Some(start(setup)), ..GameRequest::default() };
        let mut game = Controller::open(&phone.tab(), request, Hands::USUAL);
        moves.split_whitespace().for_each(|step| game.play(Position::read_move(step).unwrap()).unwrap());
        game
    }

    #[test]
    fn a_missed_hand_comes_back_at_growing_intervals_until_it_is_won() {
        let (phone, hand) = (Phone::new(1), start("8,3,8,3=24"));
        let returns = || Notebook::take_due(&phone.tab(), &|hand| Some(Position::new(hand, Limits::NONE)));
        Notebook::note(&phone.tab(), &hand, false);
        Notebook::note(&phone.tab(), &start("3,3,8,8=24:maybe"), false);
        let days = (0..100).filter(|_| (returns().is_some(), phone.wait(DAY_MS)).0);
        assert_eq!(Vec::from_iter(days), [1, 3, 7, 15, 31, 63, 95]);
        Notebook::note(&phone.tab(), &hand, true);
        phone.wait(100 * DAY_MS);
        assert_eq!(returns(), None);
    }

    #[test]
    fn a_hint_a_loss_and_a_hand_left_are_missed_and_a_clean_win_is_not() {
        let phone = Phone::new(1);
        linked(&phone, "4,6=24", "a*b");
        linked(&phone, "3,8=24", "a+b");
        let mut hinted = linked(&phone, "2,12=24", "");
        hinted.press_hint();
        hinted.show_hint(ShownHint::new(3, None));
        hinted.play(Position::read_move("a*b").unwrap()).unwrap();
        linked(&phone, "1,4,6=24", "a*b").new_game(Hands::USUAL);
        linked(&phone, "1,3,8=24", "").new_game(Hands::USUAL);
        let mut skipped = linked(&phone, "1,2,12=24", "");
        for _ in 0..10 {
            phone.wait(1000);
            skipped.notice(PageEvent::Tick);
        }
        skipped.new_game(Hands::USUAL);
        assert_eq!(missed_on(&phone), ["3,8=24", "2,12=24", "1,4,6=24", "1,2,12=24"]);
    }

    #[test]
    fn every_other_new_hand_is_one_that_is_due_and_fits() {
        let phone = Phone::new(1);
        for setup in ["1,2,3,4=24:whole", "1,2,3,4,5=24", "1,1,1,1=24:maybe", "1,2,3,4=10", "3,8=24"] {
            Notebook::note(&phone.tab(), &start(setup), false);
        }
        phone.wait(DAY_MS);
        let mut game = Controller::<Position>::open(&phone.tab(), GameRequest::default(), Hands::USUAL);
        let returned = [(); 5].map(|()| {
            game.new_game(Hands::USUAL);
            if game.attempt().level == RETURNED_LEVEL {
                game.game().start().write_setup()
            } else {
                String::new()
            }
        });
        assert_eq!(returned, ["1,2,3,4=24", "", "3,8=24", "", ""]);
    }

    #[test]
    fn two_devices_join_by_the_later_word_on_each_hand() {
        let [one, other] = [1, 2].map(Phone::new);
        Notebook::note(&one.tab(), &start("4,6=24"), false);
        Notebook::note(&one.tab(), &start("3,8=24:whole"), false);
        other.wait(1000);
        Notebook::note(&other.tab(), &start("6,4=24:whole"), true);
        let [one, other] = [one, other].map(|phone| Notebook::of(&phone.tab()));
        let joined = one.clone().joined(other.clone());
        assert_eq!(joined, other.joined(one.clone()).joined(one));
        assert_eq!(joined.to_practise(10), Some((vec![start("3,8=24").hand().clone()], Limits::WHOLE)));
    }

    #[test]
    fn a_printed_answer_is_help_for_that_day_in_a_game_and_in_a_round() {
        use crate::games::twenty_four::series;
        use crate::games::twenty_four::series::round::{self, Purpose};
        let (phone, missed, win) = (Phone::new(1), start("6,4=24"), Position::read_move("a*b").unwrap());
        let (tab, hands) = (phone.tab(), [missed.hand().clone()]);
        let win_a_round = || {
            let mut round = round::begin(&tab, Purpose::Missed, hands.to_vec(), Limits::NONE).unwrap();
            series::change(&mut round, |series| series.play(win).unwrap());
            Notebook::of(&tab).missed().len()
        };
        Notebook::note(&tab, &missed, false);
        Notebook::note_answers_shown(&tab, &hands);
        let request = GameRequest { puzzle: Some(missed.clone()), ..GameRequest::default() };
        let mut game =
            Controller::open(&tab, request, crate::games::twenty_four::options::Options::default().hands);
        game.play(win).unwrap();
        assert_eq!((game.attempt().help.has_looked, win_a_round()), (true, 1));
        phone.wait(crate::saves::testing::DAY_MS);
        assert_eq!(win_a_round(), 0);
    }

    #[test]
    fn an_earlier_copy_brings_back_no_hand_that_was_won_many_hands_ago() {
        let phone = Phone::new(1);
        Notebook::note(&phone.tab(), &start("4,6=24"), false);
        let earlier = Notebook::of(&phone.tab());
        for target in 24..24 + 2 * MOST_WON {
            phone.wait(1);
            Notebook::note(&phone.tab(), &start(&format!("4,6={target}")), true);
        }
        assert_eq!(Notebook::of(&phone.tab()).joined(earlier).missed(), []);
    }

    #[test]
    fn an_idea_is_firm_with_four_in_five_of_its_latest_hands() {
        let firm = |results: &str| {
            let miss =
                |result| (result == 'x').then_some(Miss { times: 1, due: Date::FIRST, answer_seen: None });
            let entry =
                |result| Entry { setup: String::new(), stamp: 0, miss: miss(result), was_missed: false };
            Grasp::of(Idea::One, &Notebook(results.chars().map(entry).collect()), &[Some(Idea::One); 20])
                .is_firm()
        };
        assert_eq!(
            ["ooo", "oooox", "oooxx", "oooooooooxxxxx"].map(firm),
            [None, Some(true), Some(false), Some(true)]
        );
    }
}
