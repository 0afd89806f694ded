//! What can happen at the table after the deal.

use std::fmt;

use super::setup::Setup;
use crate::cards::face::{self, Face};
use crate::language::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Play(usize, Vec<Face>),
    Pass(usize),
    /// To another seat, or else face down on the table.
    HandOver {
        from: usize,
        to: Option<usize>,
        cards: Vec<Face>,
    },
    Draw(usize),
    TurnUpAside,
    GiveAside(usize),
    /// The flop, the turn or the river.
    Street,
}

impl Event {
    pub fn parse(word: &str) -> Option<Self> {
        let hand_over = |from: &str, to, cards| {
            Some(Self::HandOver { from: from.parse().ok()?, to, cards: face::unpack(cards)? })
        };
        Some(match *Vec::from_iter(word.split(':')) {
            ["play", seat, cards] => Self::Play(seat.parse().ok()?, face::unpack(cards)?),
            ["pass", seat] => Self::Pass(seat.parse().ok()?),
            ["hand", from, to, cards] => hand_over(from, Some(to.parse().ok()?), cards)?,
            ["bury", from, cards] => hand_over(from, None, cards)?,
            ["draw", seat] => Self::Draw(seat.parse().ok()?),
            ["turn"] => Self::TurnUpAside,
            ["give", seat] => Self::GiveAside(seat.parse().ok()?),
            ["street"] => Self::Street,
            _ => return None,
        })
    }

    /// The label of the button that takes it back. It gives away no hidden card.
    pub fn undoing(&self, setup: &Setup) -> Text {
        let has_showdown = setup.preset().has_showdown();
        let (seat, what) = match self {
            Self::Play(seat, _) if has_showdown => (seat, Text::new("show", "亮牌")),
            Self::Play(seat, _) => (seat, Text::new("play", "出牌")),
            Self::Pass(seat) if has_showdown => (seat, Text::new("staying in", "跟注")),
            Self::Pass(seat) => (seat, Text::new("pass", "不出")),
            Self::HandOver { from, to: Some(_), .. } => (from, Text::new("hand-over", "给牌")),
            Self::HandOver { from, to: None, .. } if has_showdown => (from, Text::new("fold", "弃牌")),
            Self::HandOver { from, to: None, .. } => (from, Text::new("face-down cards", "扣底")),
            Self::Draw(seat) => (seat, Text::new("draw", "摸牌")),
            Self::GiveAside(seat) => (seat, Text::new("kitty", "拿底牌")),
            Self::TurnUpAside => return Text::new("Undo turning up", "撤销翻底牌"),
            Self::Street => return Text::new("Undo the last street", "撤销发公共牌"),
        };
        text!("Undo {name}’s {what}", "撤销{what}（{name}）", name = setup.seat_name(*seat), what = what)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(seat, cards) => write!(f, "play:{seat}:{}", face::pack(cards)),
            Self::Pass(seat) => write!(f, "pass:{seat}"),
            Self::HandOver { from, to: Some(to), cards } => {
                write!(f, "hand:{from}:{to}:{}", face::pack(cards))
            }
            Self::HandOver { from, to: None, cards } => write!(f, "bury:{from}:{}", face::pack(cards)),
            Self::Draw(seat) => write!(f, "draw:{seat}"),
            Self::TurnUpAside => f.write_str("turn"),
            Self::GiveAside(seat) => write!(f, "give:{seat}"),
            Self::Street => f.write_str("street"),
        }
    }
}
