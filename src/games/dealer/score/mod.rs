//! The score sheet of an evening, for the table and for people with real cards.

pub mod guandan;
pub mod landlord;
pub mod outcome;
pub mod summary;

use outcome::Outcome;

use super::event::Event;
use super::level::Level;
use super::preset::Preset;
use super::round::Round;
use super::seal::{Short, from_hex, hex};
use super::setup::Setup;
use super::turns::Turns;
use crate::date::Date;
use crate::language::Text;
use crate::link::Link;
use crate::saves::{Device, Reader, SaveError, Saved, Writer, stamp_of};

pub const PATH: &str = "deal/scores";
pub const MOST_LINES: usize = 1000;
/// A sheet that is left for so long is last night's.
const LAPSES_MS: u64 = 12 * 60 * 60 * 1000;
const LINE: &str = "line";
const OVER: &str = "over";
/// In a line, for a deal of real cards.
const NO_SEAL: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Of the deal at this device's table, if it was one.
    pub seal: Option<Short>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    id: String,
    pub date: Date,
    pub setup: Setup,
    pub lines: Vec<Line>,
    pub is_over: bool,
}

impl Evening {
    pub const PREFIX: &str = "deal:evening:";

    pub fn new(device: &Device, setup: Setup) -> Self {
        Self { id: device.new_id(), date: device.clock().today(), setup, lines: Vec::new(), is_over: false }
    }

    fn key(&self) -> String {
        format!("{}{}", Self::PREFIX, self.id)
    }

    /// The open one comes first, and then those that were changed last.
    pub fn all(device: &Device) -> Vec<Self> {
        let mut all = Vec::new();
        for key in device.keys(Self::PREFIX) {
            let Some(mut evening) = device.load::<Self>(&key) else { continue };
            let stamp = stamp_of(&device.get(&key).unwrap_or_default());
            evening.is_over |= has_lapsed(device, stamp);
            all.push((stamp, evening));
        }
        all.sort_by_key(|(stamp, evening)| (!evening.is_over, *stamp));
        all.into_iter().rev().map(|(_, evening)| evening).collect()
    }

    /// The sheet under this key, if it is open. One that cannot be read is left alone.
    pub fn under_way(device: &Device, key: &str) -> Option<Self> {
        let save = device.get(key).filter(|save| !has_lapsed(device, stamp_of(save)))?;
        Self::from_save(&save).ok().filter(|evening| !evening.is_over)
    }

    /// The page on which its last deal was scored.
    pub fn page(&self) -> Option<&'static str> {
        self.lines.last().map(|line| if line.seal.is_some() { Round::PATH } else { PATH })
    }

    pub fn open(device: &Device) -> Option<Self> {
        Self::all(device).into_iter().find(|evening| !evening.is_over)
    }

    /// The open sheet if it is this table's, and otherwise a new one. Points go by seats, so a player may have
    /// given their seat to another, but nobody may have moved.
    pub fn at_table(device: &Device, setup: &Setup) -> Self {
        let is_same_game = |evening: &Self| {
            (evening.setup.preset(), evening.setup.layout().seats) == (setup.preset(), setup.layout().seats)
        };
        let Some(open) = Self::open(device).filter(is_same_game) else {
            return Self::new(device, setup.clone());
        };
        let is_unnamed = |setup: &Setup| setup.names().iter().all(String::is_empty);
        let (names, old_names) = (setup.names(), open.setup.names());
        let mut staying = names
            .iter()
            .zip(old_names)
            .filter(|(name, _)| !name.is_empty() && old_names.contains(name))
            .peekable();
        let keeps_its_seats = staying.peek().is_some() && staying.all(|(name, old)| name == old);
        match () {
            _ if is_unnamed(setup) => open,
            _ if is_unnamed(&open.setup) || keeps_its_seats => Self { setup: setup.clone(), ..open },
            _ => Self::new(device, setup.clone()),
        }
    }

    pub fn ended(self) -> Self {
        Self { is_over: true, ..self }
    }

    pub fn reopened(self) -> Self {
        Self { is_over: false, ..self }
    }

    /// One sheet is open at a time. One that ends without a line is not kept.
    pub fn store(&self, device: &Device) {
        if !self.is_over {
            let others = Self::all(device).into_iter().filter(|other| !other.is_over && other.id != self.id);
            others.for_each(|other| other.ended().store(device));
        }
        if self.is_over && self.lines.is_empty() {
            device.remove(&self.key())
        } else {
            device.store(&self.key(), self)
        }
    }

    pub fn place_of(&self, round: &Round) -> Option<usize> {
        self.lines.iter().position(|line| line.seal == Some(round.seal_ticket().seal))
    }

    /// The line that this deal has already, or else a new one with what the table saw.
    pub fn line_for(&self, round: &Round) -> (Option<usize>, Line) {
        let place = self.place_of(round);
        let seen = || Line { seal: Some(round.seal_ticket().seal), outcome: Outcome::seen_in(round) };
        (place, place.map_or_else(seen, |place| self.lines[place].clone()))
    }

    pub fn remove(&mut self, place: usize) {
        if place < self.lines.len() {
            self.lines.remove(place);
        }
    }

    /// Corrects the line at this place, or adds one. Returns false if the sheet is full.
    pub fn put(&mut self, place: Option<usize>, line: Line) -> bool {
        let has_room = self.lines.len() < MOST_LINES;
        match place.and_then(|place| self.lines.get_mut(place)) {
            Some(old) => *old = line,
            None if has_room => self.lines.push(line),
            None => return false,
        }
        true
    }

    /// Guandan's, before the line at this place or else after the last.
    pub fn standing(&self, before: Option<usize>) -> guandan::Standing {
        let lines = self.lines.iter().take(before.unwrap_or(usize::MAX));
        lines.fold(guandan::Standing::START, |standing, line| match &line.outcome {
            Outcome::Finish(finish) => standing.after(finish),
            _ => standing,
        })
    }

    /// The table for the deal after this one. Guandan's winner is dealt first, and so leads unless tribute is paid.
    pub fn setup_after(&self, round: &Round) -> Setup {
        let winner = self.place_of(round).and_then(|place| match &self.lines[place].outcome {
            Outcome::Finish(finish) => finish.0.first().copied(),
            _ => None,
        });
        winner.map_or_else(|| round.setup().rotated(), |seat| round.setup().starting_at(seat))
    }

    /// Who owes it, until the table has seen it paid and returned, or play has begun.
    pub fn tribute_due(&self, round: &Round) -> Option<Text> {
        let standing = self.standing(self.place_of(round));
        let made = round.events().iter().filter(|event| matches!(event, Event::HandOver { .. })).count();
        let is_due = made < standing.tribute_handovers() && !Turns::of(round).has_begun;
        standing.tribute(round.setup()).filter(|_| is_due)
    }

    /// Whether the players keep score, and this deal has been played out but not scored.
    pub fn lacks(&self, round: &Round) -> bool {
        !self.lines.is_empty() && self.place_of(round).is_none() && Turns::of(round).is_over()
    }

    /// `None` where the players choose it.
    pub fn level_for(&self, round: &Round) -> Option<Level> {
        let sets_level =
            [self.setup.preset(), round.setup().preset()] == [Preset::Guandan; 2] && !self.lines.is_empty();
        sets_level.then(|| self.standing(self.place_of(round)).in_play)
    }
}

fn has_lapsed(device: &Device, stamp: u64) -> bool {
    device.clock().now() > stamp.saturating_add(LAPSES_MS)
}

impl Saved for Evening {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("id", &self.id);
        save.field("date", &self.date);
        save.field("table", &self.setup.added_to(Link::default()));
        save.field(OVER, &self.is_over);
        for Line { seal, outcome } in &self.lines {
            let seal = seal.map_or(NO_SEAL.to_owned(), |seal| hex(&seal));
            save.field(LINE, &format!("{seal} {}", outcome.written()));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let setup = save.with("table", |link| Setup::from_link(&Link::parse(link)).ok())?;
        let line = |(_, text): (&str, &str)| {
            let (seal, outcome) = text.split_once(' ')?;
            let seal = if seal == NO_SEAL { None } else { Some(from_hex(seal)?) };
            Some(Line { seal, outcome: Outcome::parse(outcome, &setup)? })
        };
        let lines = save.fields().filter(|&(name, _)| name == LINE).map(line).collect::<Option<Vec<_>>>();
        Ok(Self {
            id: save.parse("id")?,
            date: save.parse("date")?,
            lines: lines.filter(|lines| lines.len() <= MOST_LINES).ok_or(SaveError::BadField(LINE))?,
            is_over: save.parse(OVER)?,
            setup,
        })
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::dealer::round::tests::round;
    use crate::games::dealer::turns::tests::act;
    use crate::saves::testing::{DAY_MS, Phone};

    fn named(preset: Preset, names: &str) -> Setup {
        Setup::new(preset, preset.layout(), names.split(' ').map(str::to_owned).collect(), 0).unwrap()
    }

    /// The lines are as a save writes them.
    pub fn evening(device: &Device, preset: Preset, lines: &[&str]) -> Evening {
        let mut evening = Evening::new(device, named(preset, "甲 B&b C"));
        for line in lines {
            let outcome = Outcome::parse(line, &evening.setup).unwrap();
            assert!(evening.put(None, Line { seal: None, outcome }));
        }
        evening.store(device);
        evening
    }

    #[test]
    fn the_table_goes_on_with_its_own_sheet_and_no_other() {
        let tab = Phone::new(1).tab();
        let kept = evening(&tab, Preset::Doudizhu, &["0,1,3,1,1,0"]);
        assert_eq!(Evening::open(&tab).as_ref(), Some(&kept));
        let lines_at = |preset, names| Evening::at_table(&tab, &named(preset, names)).lines.len();
        let tables = ["", "甲 B D", "X Y Z", "甲 C B&b"];
        assert_eq!(tables.map(|names| lines_at(Preset::Doudizhu, names)), [1, 1, 0, 0]);
        assert_eq!(lines_at(Preset::Paodekuai, ""), 0);
    }

    #[test]
    fn guandans_winner_is_dealt_first_and_tribute_is_due_until_it_is_returned() {
        let mut evening = evening(&Phone::new(1).tab(), Preset::Guandan, &["0,2"]);
        let mut round = round(Preset::Guandan, false);
        act(&mut round, "3+ 0+ 1+");
        assert!(evening.lacks(&round));
        let (place, line) = evening.line_for(&round);
        evening.put(place, line);
        let (_, mut next) = round.next(0, evening.setup_after(&round), false, &mut crate::random::seeded(2));
        assert_eq!((evening.lacks(&round), Turns::of(&next).next), (false, Some(3)));
        let is_due_after = [(2, 3), (3, 2)].map(|(from, to)| {
            next.apply(Event::HandOver {
                from,
                to: Some(to),
                cards: next.holding(from).left()[..1].to_vec(),
            });
            evening.tribute_due(&next).is_some()
        });
        assert_eq!((is_due_after, Turns::of(&next).next), ([true, false], Some(2)));
    }

    #[test]
    fn a_sheet_is_kept_when_another_begins_or_the_night_has_passed() {
        let phone = Phone::new(1);
        let tab = phone.tab();
        evening(&tab, Preset::Doudizhu, &["0,1,3,1,1,0"]);
        evening(&tab, Preset::Bridge, &[]);
        let key = evening(&tab, Preset::Guandan, &["0,2", "1,0,3"]).key();
        let are_over = || Vec::from_iter(Evening::all(&tab).iter().map(|evening| evening.is_over));
        let page_and_deals = || Evening::under_way(&tab, &key).map(|open| (open.page(), open.lines.len()));
        assert_eq!((are_over(), page_and_deals()), (vec![false, true], Some((Some(PATH), 2))));
        phone.wait(DAY_MS);
        assert_eq!((are_over(), page_and_deals()), (vec![true, true], None));
    }
}
