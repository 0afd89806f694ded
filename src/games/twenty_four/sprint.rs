//! As many hands as can be won against the clock.

use super::hand::Hand;
use super::limits::Limits;
use super::rules::{Move, Table};
use crate::language::{Text, joined};
use crate::puzzle::{Playthrough, Puzzle};
use crate::save::{Mergeable, Reader, SaveError, Saved, Writer};

pub const MINUTES: u64 = 3;
/// More than anybody wins or skips in that time.
pub const HANDS: usize = 200;

#[derive(Clone)]
pub struct Sprint {
    /// The choice of hands that its record is for.
    pub category: String,
    pub game: Playthrough<Table>,
    /// All different. The next one is last.
    waiting: Vec<Table>,
    pub won: usize,
    pub skipped: usize,
    pub ms_left: u64,
}

impl Sprint {
    /// `None` without hands.
    pub fn new(category: String, hands: Vec<Hand>, limits: Limits) -> Option<Self> {
        let mut waiting: Vec<_> = hands.into_iter().map(|hand| Table::new(hand, limits)).collect();
        Some(Self {
            category,
            game: Playthrough::new(waiting.pop()?),
            waiting,
            won: 0,
            skipped: 0,
            ms_left: MINUTES * 60_000,
        })
    }

    pub fn is_over(&self) -> bool {
        self.ms_left == 0
    }

    pub fn spend(&mut self, ms: u64) {
        self.ms_left = self.ms_left.saturating_sub(ms);
    }

    /// A win brings the next hand. So does a wrong "no solution", or it would be a free guess.
    pub fn play(&mut self, step: Move) -> Result<(), Text> {
        if self.is_over() {
            return Ok(());
        }
        let outcome = self.game.play(step);
        if self.game.is_won() {
            self.won = self.won.saturating_add(1);
            self.next_hand();
        } else if step == Move::NoSolution {
            self.skip();
        }
        outcome.map_err(Text::from)
    }

    pub fn skip(&mut self) {
        self.skipped = self.skipped.saturating_add(1);
        self.next_hand();
    }

    fn next_hand(&mut self) {
        match self.waiting.pop() {
            Some(table) => self.game = Playthrough::new(table),
            None => self.ms_left = 0,
        }
    }
}

impl Saved for Sprint {
    fn write(&self, save: &mut Writer) {
        self.game.write(save);
        save.field("category", &self.category);
        save.field("waiting", &joined(self.waiting.iter().map(Table::write_setup), " "));
        save.field("won", &self.won);
        save.field("skipped", &self.skipped);
        save.field("left", &self.ms_left);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            category: save.parse("category")?,
            game: Playthrough::read(save)?,
            waiting: save
                .with("waiting", |setups| setups.split_whitespace().map(Table::read_setup).collect())?,
            won: save.parse("won")?,
            skipped: save.parse("skipped")?,
            ms_left: save.parse("left")?,
        })
    }
}

/// The most hands won in one sprint.
#[derive(Clone, Copy, Default)]
pub struct Best(pub usize);

impl Best {
    pub const PREFIX: &str = "24:best:";

    pub fn key(category: &str) -> String {
        format!("{}{category}", Self::PREFIX)
    }
}

impl Mergeable for Best {
    fn merged(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Saved for Best {
    fn write(&self, save: &mut Writer) {
        save.field("won", &self.0);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.parse("won").map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::super::solver::tests::hand;
    use super::*;

    #[test]
    fn it_counts_wins_and_skips_and_ends_with_its_time_or_its_hands() {
        let hands = ["2 12", "1 1", "3 8", "4 6"].map(|cards| hand(cards, 24)).into();
        let mut sprint =
            Sprint::new("any".into(), hands, Limits { may_be_impossible: true, ..Limits::NONE }).unwrap();
        sprint.play(Table::read_move("a*b").unwrap()).unwrap();
        assert!(sprint.play(Move::NoSolution).is_err() && sprint.play(Move::NoSolution).is_ok());
        let mut sprint = Sprint::from_save(&sprint.to_save()).unwrap();
        assert_eq!((sprint.won, sprint.skipped, sprint.is_over()), (2, 1, false));
        let mut late = sprint.clone();
        late.spend(MINUTES * 60_000);
        late.play(Table::read_move("a*b").unwrap()).unwrap();
        sprint.skip();
        assert!(late.is_over() && late.won == 2 && sprint.is_over());
    }
}
