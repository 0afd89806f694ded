//! What an evening and the deal on the table tell each other. The evening has the players and the level.

use rand::Rng;

use super::guandan::Standing;
use super::keeping::{changed_at, has_lapsed};
use super::outcome::Outcome;
use super::players::Seating;
use super::{Evening, Line};
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::history;
use crate::games::dealer::table::preset::{Layout, Preset};
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::Setup;
use crate::games::dealer::table::turns::Turns;
use crate::language::Text;
use crate::saves::Device;

impl Evening {
    /// What the Scores tab shows: tonight's, or else a blank sheet for whoever played last.
    pub fn present(device: &Device) -> Self {
        Self::tonight(device).unwrap_or_else(|| {
            let last = Self::all(device).into_iter().next();
            let is_later = |last: &Self| changed_at(device, &last.key()) >= changed_at(device, Round::KEY);
            match (last.filter(is_later), device.peek::<Round>(Round::KEY)) {
                (Some(last), _) => Self::new(device, &last.setup()),
                (None, Some(round)) => Self::blank_for(device, &round),
                (None, None) => Self::new(device, &Setup::usual(Preset::Doudizhu)),
            }
        })
    }

    /// The sheet on which this deal is to be scored.
    pub fn at_table(device: &Device, round: &Round) -> Self {
        // A deal that was begun before the players turned to another game still belongs to its own.
        let open = Self::tonight(device).and_then(|_| Self::open_for(device, round.setup().preset()));
        open.unwrap_or_else(|| Self::blank_for(device, round))
    }

    fn blank_for(device: &Device, round: &Round) -> Self {
        let mut blank = Self::new(device, round.setup());
        // A level that no earlier match explains was chosen by the players.
        let is_chosen = round.level != Level::TWO && Self::scoring(device, round).is_none();
        if blank.preset == Preset::Guandan && is_chosen && blank.match_to_go_on(device).is_none() {
            blank.terms.start = Some(Standing::at([round.level; 2], 0));
        }
        blank
    }

    /// The deal on the table, dealt again for tonight's game and players if nobody has seen it, and at its level.
    pub fn lay_table(device: &Device, round: &Round, rng: &mut impl Rng) -> Round {
        let other_setup = Self::tonight(device).and_then(|tonight| tonight.seated_at(round.setup()));
        let replaced = other_setup
            .filter(|setup| setup != round.setup())
            .and_then(|setup| round.replaced(setup, false, rng));
        let mut round = history::with_board(device, replaced.unwrap_or_else(|| round.clone()));
        // A deal that an earlier evening has scored stays as it was played.
        let evening = Self::scoring(device, &round).unwrap_or_else(|| Self::at_table(device, &round));
        // Nor does one that is under way change before the players have said how the match goes on.
        let is_undecided = round.is_begun() && evening.match_to_go_on(device).is_some();
        if let Some(standing) = evening.standing_in(&round).filter(|_| !is_undecided) {
            round.level = standing.in_play();
        }
        round
    }

    /// The players have set the table up anew. The evening of that game becomes tonight's, with them in its seats.
    pub fn sit_down(device: &Device, setup: &Setup) -> Self {
        let is_theirs = |open: &Self| {
            let is_used = !open.lines.is_empty() || open.lines.has_deletions() || open.terms.start.is_some();
            // Newcomers start without points, but a team's level would pass to strangers.
            is_used && !(open.preset == Preset::Guandan && open.players().are_strangers_to(setup.names()))
        };
        let open = Self::open_for(device, setup.preset()).filter(is_theirs);
        let mut evening = open.unwrap_or_else(|| Self::new(device, setup));
        evening.arrange(device, |terms| terms.players.seat_by_names(setup.names()));
        evening.take_up(device)
    }

    /// The set-up with this evening's game and people. `None` if its deck is too small for so many.
    pub fn seated_at(&self, table: &Setup) -> Option<Setup> {
        let (is_same_game, seats) = (table.preset() == self.preset, self.players().seats());
        let (layout, first) =
            if is_same_game { (table.layout(), table.first() % seats) } else { (self.preset.layout(), 0) };
        Setup::new(self.preset, Layout { seats, ..layout }, self.setup().names().to_vec(), first).ok()
    }

    pub fn place_of(&self, round: &Round) -> Option<usize> {
        self.lines.iter().position(|line| line.seal == Some(round.seal_ticket().seal))
    }

    /// The evening that has this deal on its sheet, tonight's or any other.
    pub fn scoring(device: &Device, round: &Round) -> Option<Self> {
        Self::all(device).into_iter().find(|evening| evening.place_of(round).is_some())
    }

    fn seating_in(&self, round: &Round) -> Option<Seating> {
        let scored = self.place_of(round).map(|place| self.lines[place].seating.clone());
        scored
            .or_else(|| self.players().who_played(round.setup().names()))
            .filter(|_| round.setup().preset() == self.preset)
    }

    /// The line that this deal has already, or else a new one with what the table saw.
    pub fn line_for(&self, device: &Device, round: &Round) -> Line {
        match (self.place_of(round), self.seating_in(round)) {
            (Some(place), _) => self.lines[place].clone(),
            (None, Some(seating)) => {
                Line::new(device, Some(round.seal_ticket().seal), Outcome::seen_in(round), seating)
            }
            (None, None) => self.new_line(device),
        }
    }

    /// For the Scores tab. If the players are at a deal of the table's that has no line yet, it is that deal's.
    pub fn next_line(&self, device: &Device) -> Line {
        let is_being_played = |round: &Round| {
            round.is_begun() && !has_lapsed(device, Round::KEY) && Self::scoring(device, round).is_none()
        };
        match device.peek(Round::KEY).filter(is_being_played) {
            Some(round) => self.line_for(device, &round),
            None => self.new_line(device),
        }
    }

    /// Guandan's, before this deal.
    fn standing_in(&self, round: &Round) -> Option<Standing> {
        let seating = self.seating_in(round).filter(|_| self.preset == Preset::Guandan)?;
        Some(self.standing_for(self.place_of(round), &seating))
    }

    /// The table for the deal after this one. Guandan's winner is dealt first, and so leads unless tribute is paid.
    pub fn setup_after(&self, round: &Round) -> Setup {
        let winner = self.place_of(round).and_then(|place| match &self.lines[place] {
            Line { outcome: Outcome::Finish(finish), seating, .. } => {
                self.players().seating().seat_of(seating.0.get(*finish.0.first()?)?)
            }
            _ => None,
        });
        let setup = self.seated_at(round.setup()).unwrap_or_else(|| round.setup().clone());
        winner.map_or_else(|| setup.rotated(), |seat| setup.starting_at(seat))
    }

    /// Who owes it, until the table has seen it paid and returned, or play has begun.
    pub fn tribute_due(&self, round: &Round) -> Option<Text> {
        let standing = self.standing_in(round).filter(|_| self.place_of(round).is_none())?;
        let made = round.events().iter().filter(|event| matches!(event, Event::HandOver { .. })).count();
        let is_due = made < standing.tribute_handovers() && !Turns::of(round).has_begun;
        standing.tribute(round.setup()).filter(|_| is_due)
    }

    /// Whether the players keep score, and this deal has been played out but not scored.
    pub fn lacks(&self, round: &Round) -> bool {
        !self.lines.is_empty() && self.place_of(round).is_none() && Turns::of(round).is_over()
    }

    /// For a seat's place at the table. `None` before the first line.
    pub fn total_at(&self, round: &Round, seat: usize) -> Option<Text> {
        let seating = self.seating_in(round).filter(|_| !self.lines.is_empty())?;
        Some(match self.preset {
            Preset::Guandan => super::summary::team_total(&self.standing_for(None, &seating), seat % 2),
            _ => self.total_of(seating.0.get(seat)?),
        })
    }
}
