//! An evening of one game: its players, its rules and its lines. The table and the Scores tab are two views of it.

mod at_table;
pub mod guandan;
pub mod keeping;
pub mod landlord;
mod lines;
pub mod outcome;
pub mod players;
pub mod summary;
#[cfg(test)]
pub mod tests;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use guandan::{HouseRules, Standing};
pub use lines::{Line, Lines, MOST_LINES};
use outcome::Outcome;
use players::{Players, Seating};

use super::table::preset::{Layout, Preset};
use super::table::setup::Setup;
use crate::date::Date;
use crate::link::Link;
use crate::saves::Device;

pub const PATH: &str = "deal/scores";
/// In a link, the id of a sheet to show. Without it, the page shows tonight's.
pub const SHEET: &str = "sheet";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    id: String,
    pub date: Date,
    pub preset: Preset,
    pub terms: Terms,
    /// When the terms were last changed. Of two copies, the later terms stand.
    arranged: u64,
    pub lines: Lines,
    pub is_over: bool,
}

/// All that the players agree on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub players: Players,
    pub house_rules: HouseRules,
    /// Guandan's, for the first seating. `None` until somebody has said.
    pub start: Option<Standing>,
}

impl Evening {
    pub const PREFIX: &str = "deal:evening:";

    /// For the set-up's game and names. It is not stored yet.
    pub fn new(device: &Device, setup: &Setup) -> Self {
        Self {
            id: device.new_id(),
            date: device.clock().today(),
            preset: setup.preset(),
            terms: Terms {
                players: Players::new(setup.names()),
                house_rules: HouseRules::default(),
                start: None,
            },
            arranged: 0,
            lines: Lines::default(),
            is_over: false,
        }
    }

    pub fn link(&self) -> Link {
        Link::to(PATH).with(SHEET, &self.id)
    }

    pub fn is_same_sheet(&self, other: &Self) -> bool {
        self.id == other.id
    }

    pub fn players(&self) -> &Players {
        &self.terms.players
    }

    /// The game with these people in its seats, for their names. No cards are dealt by it.
    pub fn setup_for(&self, seating: &Seating) -> Setup {
        let usual = self.preset.layout();
        let each = if self.preset == Preset::Custom { 1 } else { usual.each };
        let layout = Layout { seats: seating.0.len(), each, ..usual };
        Setup::new(self.preset, layout, self.players().names_in(seating), 0)
            .unwrap_or_else(|_| Setup::usual(self.preset))
    }

    /// With the people who sit now.
    pub fn setup(&self) -> Setup {
        self.setup_for(self.players().seating())
    }

    /// Every change of players or rules goes through here.
    pub fn arrange(&mut self, device: &Device, change: impl FnOnce(&mut Terms)) {
        let before = self.terms.clone();
        change(&mut self.terms);
        if self.terms != before {
            self.arranged = device.clock().now().max(self.arranged.saturating_add(1));
        }
    }

    /// A deal of real cards, by the people who sit now.
    pub fn new_line(&self, device: &Device) -> Line {
        let players = self.players();
        Line::new(device, None, Outcome::blank(self.preset, players.seats()), players.seating().clone())
    }

    /// Whether a form that was opened for this line of `opened` may go on, now that this is the sheet on show.
    pub fn has_kept(&self, opened: &Self, line: &Line) -> bool {
        let as_on = |evening: &Self| evening.lines.place_of(line).map(|place| evening.lines[place].clone());
        let is_same_sheet = self.is_same_sheet(opened) || opened.lines.is_empty();
        is_same_sheet
            && self.preset == opened.preset
            && self.terms == opened.terms
            && as_on(self) == as_on(opened)
    }

    /// Guandan's, before the line at this place or else after the last, as it is for people who sit so.
    pub fn standing_for(&self, before: Option<usize>, seating: &Seating) -> Standing {
        let first = Seating::first(seating.0.len());
        let (mut standing, mut seated) = (self.terms.start.clone().unwrap_or(Standing::START), &first);
        for line in self.lines.iter().take(before.unwrap_or(usize::MAX)) {
            if let Outcome::Finish(finish) = &line.outcome {
                standing = standing.reseated(seated, &line.seating).after(finish, self.terms.house_rules);
                seated = &line.seating;
            }
        }
        standing.reseated(seated, seating)
    }

    /// For the next deal.
    pub fn standing(&self) -> Standing {
        self.standing_for(None, self.players().seating())
    }

    /// The last match of Guandan, if it was left unfinished and nobody has said yet where this sheet starts.
    pub fn match_to_go_on(&self, device: &Device) -> Option<Self> {
        if self.preset != Preset::Guandan || !self.lines.is_empty() || self.terms.start.is_some() {
            return None;
        }
        let last = Self::all(device)
            .into_iter()
            .find(|other| other.preset == Preset::Guandan && !other.lines.is_empty())?;
        (last.standing().carried_over() != Standing::START).then_some(last)
    }

    /// With that match's levels and house rules. If none of its people sits here, they take the seats again.
    pub fn go_on_with(&mut self, device: &Device, last: &Self) {
        let (mut people, names) = (last.players().clone(), self.setup().names().to_vec());
        if names.iter().any(|name| !name.is_empty()) && !people.are_strangers_to(&names) {
            people.seat_by_names(&names);
        }
        let terms = Terms {
            players: Players::new(&people.names_in(people.seating())),
            house_rules: last.terms.house_rules,
            start: Some(last.standing_for(None, people.seating()).carried_over()),
        };
        self.arrange(device, |old| *old = terms);
    }
}
