//! The separate saves of one game, and how a new game takes the place of an old one.

use super::{Playthrough, Puzzle};
use crate::date::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game that the plain link (`#/sudoku`) opens.
    Current,
    /// The last game that was replaced while it was unfinished.
    Previous,
    /// A puzzle from a link. Each has a save of its own, so no link overwrites another's progress.
    Linked {
        setup: String,
    },
    Daily(Date),
}

impl Slot {
    /// The levels under which wins are counted that the player did not choose a level for.
    pub const LINKED_LEVEL: &str = "link";
    pub const DAILY_LEVEL: &str = "daily";

    pub fn key(&self, game: &str) -> String {
        match self {
            Self::Current => format!("{game}:current"),
            Self::Previous => format!("{game}:previous"),
            Self::Linked { setup } => format!("{game}:link:{setup}"),
            Self::Daily(date) => format!("{game}:daily:{date}"),
        }
    }

    pub fn date_of(key: &str, game: &str) -> Option<Date> {
        key.strip_prefix(game)?.strip_prefix(":daily:")?.parse().ok()
    }
}

/// Where the saves of a game are kept.
pub trait Shelf<P: Puzzle> {
    fn load(&self, slot: &Slot) -> Option<Playthrough<P>>;
    /// `None` empties the slot.
    fn store(&mut self, slot: &Slot, game: Option<&Playthrough<P>>);

    fn unfinished(&self, slot: &Slot) -> Option<Playthrough<P>> {
        self.load(slot).filter(Playthrough::is_in_progress)
    }

    /// Whether a new game would push out a previous one with more play in it than a few moves.
    fn would_lose_a_game(&self) -> bool {
        const FEW_MOVES: usize = 5;
        self.unfinished(&Slot::Current).is_some()
            && self.unfinished(&Slot::Previous).is_some_and(|game| game.moves().len() > FEW_MOVES)
    }

    /// The game that is replaced becomes the previous one, if it is unfinished.
    fn make_current(&mut self, game: &Playthrough<P>) {
        if let Some(replaced) = self.unfinished(&Slot::Current) {
            self.store(&Slot::Previous, Some(&replaced));
        }
        self.store(&Slot::Current, Some(game));
    }

    /// Makes the previous game current again, and returns it.
    fn resume_previous(&mut self) -> Option<Playthrough<P>> {
        let previous = self.load(&Slot::Previous)?;
        self.store(&Slot::Previous, None);
        self.make_current(&previous);
        Some(previous)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::super::playthrough::tests::{Countdown, after};
    use super::*;

    impl Shelf<Countdown> for HashMap<String, Playthrough<Countdown>> {
        fn load(&self, slot: &Slot) -> Option<Playthrough<Countdown>> {
            self.get(&slot.key(Countdown::SLUG)).cloned()
        }

        fn store(&mut self, slot: &Slot, game: Option<&Playthrough<Countdown>>) {
            self.remove(&slot.key(Countdown::SLUG));
            self.extend(game.map(|game| (slot.key(Countdown::SLUG), game.clone())));
        }
    }

    #[test]
    fn untouched_games_do_not_displace_an_unfinished_one_and_resuming_swaps() {
        let mut shelf = HashMap::new();
        [after(&[1]), after(&[]), after(&[]), after(&[2])].iter().for_each(|game| shelf.make_current(game));
        assert_eq!(shelf.resume_previous().unwrap().moves(), [1]);
        assert_eq!(shelf.resume_previous().unwrap().moves(), [2]);
    }
}
