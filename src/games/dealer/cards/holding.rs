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

    /// The cards that are left, in rows of about one length. Where it can, it keeps the cards of a rank together.
    pub fn rows(&self) -> Vec<Vec<Face>> {
        const USUAL_IN_A_ROW: usize = 7;
        const MOST_IN_A_ROW: usize = 10;
        const MOST_ROWS: usize = 4;
        let (ranks, mut cards_left) = (self.ranks(), self.left().len());
        let mut rows_left =
            cards_left.div_ceil(USUAL_IN_A_ROW).min(MOST_ROWS).max(cards_left.div_ceil(MOST_IN_A_ROW));
        let mut rows: Vec<Vec<Face>> = Vec::new();
        for rank in ranks.iter().flat_map(|rank| rank.chunks(MOST_IN_A_ROW)) {
            match rows.last_mut() {
                Some(row)
                    if row.len() + rank.len() <= MOST_IN_A_ROW
                        && (2 * row.len() + rank.len()) * rows_left <= 2 * cards_left =>
                {
                    row.extend(rank)
                }
                full => {
                    if let Some(full) = full {
                        (cards_left, rows_left) = (cards_left - full.len(), (rows_left - 1).max(1));
                    }
                    rows.push(rank.to_vec());
                }
            }
        }
        rows
    }

    /// Games that go by suit keep only the same card together.
    fn ranks(&self) -> Vec<Vec<Face>> {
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
    fn rows_hold_the_whole_hand_in_order_and_are_about_as_long() {
        for preset in Preset::ALL {
            let holding = crate::games::dealer::table::round::tests::round(preset, false).holding(0);
            let rows = holding.rows();
            assert_eq!(rows.concat(), holding.left());
            assert!(rows.len() <= 4 && rows.iter().all(|row| row.len() <= 10), "{preset:?}");
        }
    }

    #[test]
    fn ranks_follow_the_level() {
        let codes = ["2S", "5S", "5H", "9S", "9H", "AS", "BJ", "RJ"];
        let cards = Vec::from_iter(Face::all().filter(|face| codes.contains(&&*face.to_string())));
        let columns = |preset, level| {
            let level = Level::parse(level).unwrap();
            let holding =
                Holding { preset, level, cards: cards.clone(), plays: Vec::new(), handed_over: Vec::new() };
            joined(holding.ranks().iter().map(|column| joined(column, "+")), " ")
        };
        assert_eq!(columns(Preset::Guandan, "2"), "RJ+BJ 2S AS 9S+9H 5S+5H");
        assert_eq!(columns(Preset::Guandan, "5"), "RJ+BJ 5S+5H AS 9S+9H 2S");
        assert_eq!(columns(Preset::Shengji, "5"), "RJ+BJ 5S+5H AS 9S 2S 9H");
        assert_eq!(columns(Preset::Doudizhu, "5"), "RJ+BJ 2S AS 9S+9H 5S+5H");
    }
}
