//! One player's cards, and those that they have parted with.

use super::level::Level;
use crate::cards::face::{self, Face};
use crate::games::dealer::table::preset::Preset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holding {
    pub preset: Preset,
    pub level: Level,
    /// All that the player has been given.
    pub cards: Vec<Face>,
    pub plays: Vec<Vec<Face>>,
    /// To other seats, or face down.
    pub handed_over: Vec<Face>,
}

impl Holding {
    fn unsorted(&self) -> Option<Vec<Face>> {
        face::without(&face::without(&self.cards, &self.handed_over)?, &self.plays.concat())
    }

    /// Whether the player has parted only with cards that they were given.
    pub fn is_sound(&self) -> bool {
        self.unsorted().is_some()
    }

    /// In the game's order.
    pub fn left(&self) -> Vec<Face> {
        self.preset.sorted_at(self.level, &self.unsorted().unwrap_or_default())
    }

    /// The cards that are left, a column for each rank. Games that go by suit stack only the same card.
    pub fn columns(&self) -> Vec<Vec<Face>> {
        let goes_by_suit = matches!(self.preset, Preset::Bridge | Preset::Shengji);
        let column = |face: &Face| {
            let card = face.card()?;
            let is_trump_rank = self.preset.has_level() && card.rank() == self.level.rank();
            Some((card.rank(), (goes_by_suit && !is_trump_rank).then_some(card.suit)))
        };
        self.left().chunk_by(|one, other| column(one) == column(other)).map(Vec::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::joined;

    #[test]
    fn columns_follow_the_level_and_never_split_a_rank() {
        let codes = ["2S", "5S", "5H", "9S", "9H", "AS", "BJ", "RJ"];
        let cards = Vec::from_iter(Face::all().filter(|face| codes.contains(&&*face.to_string())));
        let columns = |preset, level| {
            let level = Level::parse(level).unwrap();
            let holding =
                Holding { preset, level, cards: cards.clone(), plays: Vec::new(), handed_over: Vec::new() };
            joined(holding.columns().iter().map(|column| joined(column, "+")), " ")
        };
        assert_eq!(columns(Preset::Guandan, "2"), "RJ+BJ 2S AS 9S+9H 5S+5H");
        assert_eq!(columns(Preset::Guandan, "5"), "RJ+BJ 5S+5H AS 9S+9H 2S");
        assert_eq!(columns(Preset::Shengji, "5"), "RJ+BJ 5S+5H AS 9S 2S 9H");
        assert_eq!(columns(Preset::Doudizhu, "5"), "RJ+BJ 2S AS 9S+9H 5S+5H");
    }
}
