//! The lines of a score sheet. Each has an identity, so that two copies of a sheet can be joined, with their
//! corrections and deletions.

use std::cmp::Reverse;

use super::outcome::Outcome;
use super::players::Seating;
use crate::games::dealer::sealing::seal::{Short, from_hex, hex};
use crate::games::dealer::table::preset::Preset;
use crate::saves::{Device, Reader, Writer, fingerprint};
use crate::sorting;

pub const MOST_LINES: usize = 1000;
const LINE: &str = "line";
/// Follows a line: its id, when it was entered, and when it was last changed.
const IDENTITY: &str = "is";
const DELETED: &str = "deleted";
/// In a line, for a deal of real cards.
const NO_SEAL: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// A deal at the table has its seal for this, so that it cannot be scored twice.
    id: String,
    /// Orders the lines.
    entered: u64,
    changed: u64,
    /// Of the deal at this device's table, if it was one.
    pub seal: Option<Short>,
    /// It goes by seats.
    pub outcome: Outcome,
    pub seating: Seating,
}

impl Line {
    pub fn new(device: &Device, seal: Option<Short>, outcome: Outcome, seating: Seating) -> Self {
        Self {
            id: seal.map_or_else(|| device.new_id(), |seal| hex(&seal)),
            entered: 0,
            changed: 0,
            seal,
            outcome,
            seating,
        }
    }

    fn written(&self) -> String {
        let seal = self.seal.map_or(NO_SEAL.to_owned(), |seal| hex(&seal));
        format!("{seal} {} {}", self.outcome.written(), self.seating.written())
    }

    /// Until the save names it, it is known by what it says, and by how many earlier lines say the same.
    /// So two copies share their common lines, even after a correction above them.
    fn parse(text: &str, preset: Preset, seats: usize, earlier: &[Self]) -> Option<Self> {
        let (seal, outcome, seating) = match *Vec::from_iter(text.split(' ')) {
            [seal, outcome, seating] => (seal, outcome, Seating::parse(seating)?),
            // Until version 3, nobody changed seats.
            [seal, outcome] => (seal, outcome, Seating::first(seats)),
            _ => return None,
        };
        let seal = if seal == NO_SEAL { None } else { Some(from_hex(seal)?) };
        let outcome =
            Outcome::parse(outcome, preset, seating.0.len()).filter(|_| preset.can_seat(seating.0.len()))?;
        let alike = earlier.iter().filter(|line| line.outcome == outcome).count();
        let id = seal.map_or_else(|| fingerprint(&format!("{alike} {text}")), |seal| hex(&seal));
        Some(Self { id, entered: earlier.len() as u64, changed: 0, seal, outcome, seating })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// In the order in which they were entered.
    standing: Vec<Line>,
    /// Each id, and when it was deleted.
    deleted: Vec<(String, u64)>,
}

impl std::ops::Deref for Lines {
    type Target = [Line];

    fn deref(&self) -> &[Line] {
        &self.standing
    }
}

impl Lines {
    pub fn place_of(&self, line: &Line) -> Option<usize> {
        self.iter().position(|other| other.id == line.id)
    }

    /// 0 if there is no line.
    pub fn last_entered(&self) -> u64 {
        self.last().map_or(0, |line| line.entered)
    }

    pub fn has_deletions(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Later than all that this copy has seen, even by a clock that is behind.
    fn next_stamp(&self, now: u64) -> u64 {
        let stamps = self.iter().map(|line| line.changed.max(line.entered));
        let latest = stamps.chain(self.deleted.iter().map(|(_, stamp)| *stamp)).max();
        latest.map_or(now, |latest| now.max(latest.saturating_add(1)))
    }

    /// Corrects the line, or adds it. Returns false if the sheet is full.
    pub fn put(&mut self, line: Line, now: u64) -> bool {
        let changed = self.next_stamp(now);
        match self.place_of(&line) {
            Some(place) => self.standing[place] = Line { entered: self[place].entered, changed, ..line },
            None if self.len() < MOST_LINES => self.standing.push(Line { entered: changed, changed, ..line }),
            None => return false,
        }
        self.settle();
        true
    }

    pub fn delete(&mut self, line: &Line, now: u64) {
        self.deleted.push((line.id.clone(), self.next_stamp(now)));
        self.settle();
    }

    /// Every line of either, as it was last changed or deleted. `None` if they are too many.
    pub fn joined(mut self, other: Self) -> Option<Self> {
        self.standing.extend(other.standing);
        self.deleted.extend(other.deleted);
        self.settle();
        (self.len() <= MOST_LINES).then_some(self)
    }

    /// Keeps the last word on each line.
    fn settle(&mut self) {
        let Self { standing, deleted } = self;
        sorting::by_key(standing, |line| {
            (line.id.clone(), Reverse((line.changed, line.entered, line.written())))
        });
        standing.dedup_by(|earlier, later| earlier.id == later.id);
        sorting::by_key(deleted, |(id, stamp)| (id.clone(), Reverse(*stamp)));
        deleted.dedup_by(|earlier, later| earlier.0 == later.0);
        standing.retain(|line| deleted.iter().all(|(id, stamp)| *id != line.id || *stamp < line.changed));
        sorting::by_key(standing, |line| line.entered);
    }

    pub fn write(&self, save: &mut Writer) {
        for line in self.iter() {
            save.field(LINE, &line.written());
            save.field(IDENTITY, &format_args!("{} {} {}", line.id, line.entered, line.changed));
        }
        for (id, stamp) in &self.deleted {
            save.field(DELETED, &format_args!("{id} {stamp}"));
        }
    }

    pub fn read(save: &Reader, preset: Preset, seats: usize) -> Option<Self> {
        let mut lines = Self::default();
        for (name, text) in save.fields() {
            match (name, &Vec::from_iter(text.split(' '))[..]) {
                (LINE, _) if lines.len() < MOST_LINES => {
                    lines.standing.push(Line::parse(text, preset, seats, &lines)?)
                }
                (IDENTITY, [id, entered, changed]) => {
                    let line = lines.standing.last_mut()?;
                    (line.id, line.entered, line.changed) =
                        (id.to_string(), entered.parse().ok()?, changed.parse().ok()?);
                }
                (DELETED, [id, stamp]) => lines.deleted.push((id.to_string(), stamp.parse().ok()?)),
                (LINE | IDENTITY | DELETED, _) => return None,
                _ => {}
            }
        }
        Some(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::joined;

    /// As the first release of version 2 wrote it: each deal by its landlord's seat.
    fn without_identities(landlords: &str) -> Lines {
        let lines = String::from_iter(landlords.chars().map(|seat| format!("line - {seat},1,3,1,1,0\n")));
        Lines::read(&Reader::open(&format!("puzzlebox 2\n{lines}")).unwrap(), Preset::Doudizhu, 3).unwrap()
    }

    fn landlords(lines: &Lines) -> String {
        joined(lines.iter().map(|line| line.outcome.written().remove(0)), "")
    }

    fn both(one: &Lines, other: &Lines) -> String {
        let joined = one.clone().joined(other.clone()).unwrap();
        assert_eq!(other.clone().joined(one.clone()).unwrap().joined(one.clone()).as_ref(), Some(&joined));
        landlords(&joined)
    }

    #[test]
    fn old_copies_join_as_their_common_beginning_and_both_tails() {
        assert_eq!(both(&without_identities("00"), &without_identities("0012")), "0012");
        assert_eq!(both(&without_identities("01222"), &without_identities("0222")).len(), 5);
        let forked = both(&without_identities("00111"), &without_identities("002"));
        assert!(["002111", "001211"].contains(&forked.as_str()), "{forked}");
    }

    #[test]
    fn corrections_and_deletions_join_and_the_later_of_two_stands() {
        let start = without_identities("000");
        let corrected = |lines: &mut Lines, place: usize, seat: &str, now| {
            let outcome = without_identities(seat)[0].outcome.clone();
            lines.put(Line { outcome, ..start[place].clone() }, now)
        };
        let [mut one, mut other] = [start.clone(), start.clone()];
        corrected(&mut one, 0, "1", 100);
        one.delete(&start[1], 200);
        corrected(&mut other, 2, "2", 100);
        assert_eq!([both(&one, &other), both(&one, &start)], ["12", "10"]);
        corrected(&mut other, 1, "2", 300);
        assert_eq!(both(&one, &other), "122");
    }
}
