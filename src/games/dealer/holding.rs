//! One player's cards, and those that they have played.

use super::face::{self, Face};
use super::preset::Preset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holding {
    pub preset: Preset,
    /// All that the player has been given.
    pub cards: Vec<Face>,
    pub plays: Vec<Vec<Face>>,
}

impl Holding {
    /// Whether the plays use only cards that were given.
    pub fn is_sound(&self) -> bool {
        face::without(&self.cards, &self.plays.concat()).is_some()
    }

    /// In the game's order.
    pub fn left(&self) -> Vec<Face> {
        self.preset.sorted(&face::without(&self.cards, &self.plays.concat()).unwrap_or_default())
    }
}
