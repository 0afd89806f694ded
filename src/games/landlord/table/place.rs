//! What the table shows of one player.

use super::laid::Laid;
use crate::cards::face::Face;
use crate::games::landlord::rules::{Bid, Role};
use crate::games::landlord::text;
use crate::language::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Bid(Bid),
    Play(Laid),
}

impl Turn {
    pub fn laid(&self) -> Option<&Laid> {
        if let Self::Play(laid) = self { Some(laid) } else { None }
    }

    pub fn words(&self) -> Text {
        match self {
            Self::Bid(bid) => text::bid(*bid),
            Self::Play(laid) => text::play(laid.play()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Badge {
    pub name: Text,
    pub role: Option<Role>,
    /// `None` in a lesson to which it does not matter.
    pub cards_left: Option<usize>,
    pub is_in_turn: bool,
    /// The points of all deals so far.
    pub total: Option<i64>,
}

impl Badge {
    pub fn is_nearly_out(&self) -> bool {
        matches!(self.cards_left, Some(1 | 2))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub badge: Badge,
    /// Empty unless the hand lies open on the table.
    pub open_cards: Vec<Face>,
    /// The player's last turn, with its number. It goes when their next begins.
    pub turn: Option<(usize, Turn)>,
    /// Whether somebody has beaten those cards.
    pub is_beaten: bool,
}
