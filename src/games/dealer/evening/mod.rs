//! The score sheet of an evening, for the table and for people with real cards.

pub mod guandan;
pub mod landlord;
mod lines;
pub mod outcome;
pub mod summary;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

pub use lines::{Line, Lines, MOST_LINES};
use outcome::Outcome;

use super::cards::level::Level;
use super::table::event::Event;
use super::table::preset::Preset;
use super::table::round::Round;
use super::table::setup::Setup;
use super::table::turns::Turns;
use crate::date::Date;
use crate::language::{Text, counted};
use crate::link::Link;
use crate::saves::joining::both;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing, Unfinished};
use crate::saves::{Device, Reader, SaveError, Saved, Writer, stamp_of};
use crate::sorting;

pub const PATH: &str = "deal/scores";
/// A sheet that is left for so long is last night's.
const LAPSES_MS: u64 = 12 * 60 * 60 * 1000;
const OVER: &str = "over";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    id: String,
    pub date: Date,
    pub setup: Setup,
    pub lines: Lines,
    pub is_over: bool,
}

impl Evening {
    pub const PREFIX: &str = "deal:evening:";

    pub fn new(device: &Device, setup: Setup) -> Self {
        Self {
            id: device.new_id(),
            date: device.clock().today(),
            setup,
            lines: Lines::default(),
            is_over: false,
        }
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
        sorting::by_key(&mut all, |(stamp, evening)| (!evening.is_over, *stamp));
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
        let Some(open) = Self::open(device).filter(|open| is_same_game(&open.setup, setup)) else {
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

    /// Takes in what another tab has written on it, and stores it. One sheet is open at a time, and one
    /// that ends without ever having had a line is not kept.
    pub fn store(mut self, device: &Device) -> Self {
        let stored = device.peek::<Self>(&self.key());
        self = stored.and_then(|stored| self.clone().joined(stored)).unwrap_or(self);
        device.together(|| {
            for other in Self::all(device).into_iter().filter(|other| !other.is_over && other.id != self.id) {
                if !self.is_over {
                    other.ended().store(device);
                }
            }
            if self.is_over && self.lines.is_empty() && !self.lines.has_deletions() {
                device.remove(&self.key());
            } else {
                device.store(&self.key(), &self);
            }
        });
        self
    }

    /// With the lines of an earlier copy too. `None` if they cannot stand on one sheet.
    fn joined(self, earlier: Self) -> Option<Self> {
        let lines = self.lines.clone().joined(earlier.lines)?;
        is_same_game(&self.setup, &earlier.setup).then_some(Self { lines, ..self })
    }

    /// Whether a form that was opened for this line of `opened` may go on, now that this is the sheet on show.
    pub fn has_kept(&self, opened: &Self, line: &Line) -> bool {
        let as_on = |evening: &Self| evening.lines.place_of(line).map(|place| evening.lines[place].clone());
        let is_same_sheet = self.id == opened.id || opened.lines.is_empty();
        is_same_sheet && is_same_game(&self.setup, &opened.setup) && as_on(self) == as_on(opened)
    }

    pub fn place_of(&self, round: &Round) -> Option<usize> {
        self.lines.iter().position(|line| line.seal == Some(round.seal_ticket().seal))
    }

    /// The line that this deal has already, or else a new one with what the table saw.
    pub fn line_for(&self, device: &Device, round: &Round) -> Line {
        let seen = || Line::new(device, Some(round.seal_ticket().seal), Outcome::seen_in(round));
        self.place_of(round).map_or_else(seen, |place| self.lines[place].clone())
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

    /// Brings the deal to the level that this sheet sets for it. Returns whether that changed it.
    pub fn set_level_of(&self, round: &mut Round) -> bool {
        let level = self.level_for(round).unwrap_or(round.level);
        std::mem::replace(&mut round.level, level) != level
    }
}

fn is_same_game(one: &Setup, other: &Setup) -> bool {
    (one.preset(), one.layout().seats) == (other.preset(), other.layout().seats)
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
        self.lines.write(save);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let setup = save.with("table", |link| Setup::from_link(&Link::parse(link)).ok())?;
        Ok(Self {
            id: save.parse("id")?,
            date: save.parse("date")?,
            lines: Lines::read(save, &setup).ok_or(SaveError::BadField("line"))?,
            is_over: save.parse(OVER)?,
            setup,
        })
    }
}

fn sheet_under_way(device: &Device, key: &str) -> Option<Unfinished> {
    let evening = Evening::under_way(device, key)?;
    Some(Unfinished {
        key: key.to_owned(),
        link: Link::to(evening.page()?),
        stamp: Unfinished::BEFORE_ALL,
        note: Some(Text::new("Scores", "记分").dotted(&counted(evening.lines.len(), "deal", "局"))),
        cost_of_discarding: Text::new(
            "The evening ends. Its scores stay under Earlier evenings.",
            "本场结束，分数仍保留在“以往的记分”里。",
        ),
    })
}

impl Kept for Evening {
    const KEYS: Keys = Keys::Under(Self::PREFIX);
    const CATEGORY: Category = Category::Scores;
    const JOIN: Join = Join::Both(|later, earlier| both(later, earlier, Self::joined));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::While(sheet_under_way);

    fn discard(device: &Device, key: &str) {
        if let Some(evening) = device.load::<Self>(key) {
            evening.ended().store(device);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::dealer::table::round::tests::round;
    use crate::games::dealer::table::turns::tests::act;
    use crate::saves::testing::{DAY_MS, Phone};

    fn named(preset: Preset, names: &str) -> Setup {
        Setup::new(preset, preset.layout(), names.split(' ').map(str::to_owned).collect(), 0).unwrap()
    }

    /// The lines are as a save writes them.
    pub fn evening(device: &Device, preset: Preset, lines: &[&str]) -> Evening {
        let mut evening = Evening::new(device, named(preset, "甲 B&b C"));
        for line in lines {
            let outcome = Outcome::parse(line, &evening.setup).unwrap();
            assert!(evening.lines.put(Line::new(device, None, outcome), 0));
        }
        evening.store(device)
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
        evening.lines.put(evening.line_for(&Phone::new(2).tab(), &round), 0);
        let (_, mut next) = round.next(0, evening.setup_after(&round), false, &mut crate::random::seeded(2));
        assert_eq!((evening.lacks(&round), Turns::of(&next).next), (false, Some(3)));
        assert_eq!([(); 2].map(|()| evening.set_level_of(&mut next)), [true, false]);
        assert_eq!(next.level.to_string(), "4");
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
    fn a_tab_that_is_behind_takes_no_line_away_and_its_form_ends_with_its_line_or_sheet() {
        let tab = Phone::new(1).tab();
        let behind = evening(&tab, Preset::Doudizhu, &["0,1,3,1,1,0", "1,1,3,1,1,0"]);
        let new_line = || Line::new(&tab, None, behind.lines[0].outcome.clone());
        let mut ahead = behind.clone();
        ahead.lines.delete(&behind.lines[0], 0);
        ahead.lines.put(new_line(), 0);
        let ahead = ahead.store(&tab);
        let may_go_on = |shown: &Evening| {
            [&behind.lines[0], &behind.lines[1], &new_line()].map(|line| shown.has_kept(&behind, line))
        };
        assert_eq!(may_go_on(&ahead), [false, true, true]);
        assert_eq!(behind.clone().store(&tab), ahead);
        assert_eq!(may_go_on(&evening(&tab, Preset::Guandan, &[])), [false; 3]);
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
