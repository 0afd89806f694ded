//! A 3×3 board that is cheap to copy.

use serde::{Deserialize, Serialize};

use crate::games::sliding::board::{BLANK, Board, Direction, Shape, Tile};

/// The order in which the blank tries its moves.
pub const MOVE_ORDER: [Direction; 4] = Direction::ALL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles {
    /// Four bits a place.
    packed: u64,
    blank: u8,
}

impl Tiles {
    pub fn of(board: &Board) -> Option<Self> {
        (board.shape() == Shape::THREE_BY_THREE).then(|| Self {
            packed: board.tiles().iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile)),
            blank: board.place_of(BLANK) as u8,
        })
    }

    pub fn to_array(self) -> [Tile; 9] {
        std::array::from_fn(|place| (self.packed >> (4 * place) & 15) as Tile)
    }

    pub fn neighbours(self) -> impl DoubleEndedIterator<Item = Self> {
        let places = MOVE_ORDER
            .into_iter()
            .filter_map(move |way| Shape::THREE_BY_THREE.neighbour(self.blank.into(), way));
        places.map(move |place| {
            let tile = self.packed >> (4 * place) & 15;
            Self { packed: self.packed ^ tile << (4 * place) ^ tile << (4 * self.blank), blank: place as u8 }
        })
    }
}
