//! The games that the table knows: their decks, their deals and how their hands are sorted.

use serde::{Deserialize, Serialize};

use crate::cards::Suit;
use crate::cards::face::Face;
use crate::games::dealer::cards::level::Level;
use crate::language::Text;
use crate::sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    Doudizhu,
    Doudizhu4,
    Guandan,
    Shengji,
    Paodekuai,
    Zhajinhua,
    Holdem,
    Bridge,
    BigTwo,
    Simple,
    Custom,
}

/// The numbers of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub decks: usize,
    /// Two for each deck.
    pub has_jokers: bool,
    pub seats: usize,
    pub each: usize,
    pub aside: usize,
    pub may_draw: bool,
}

/// How the turn goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Each beats the last play or passes.
    Climbing,
    /// Each plays once, and the winner leads again.
    Tricks,
    /// Seat after seat, with no more known.
    Free,
}

/// Hold'em burns a card before the flop, the turn and the river, which show so many.
pub const STREETS: [usize; 3] = [3, 1, 1];

impl Preset {
    pub const ALL: [Self; 11] = [
        Self::Doudizhu,
        Self::Doudizhu4,
        Self::Guandan,
        Self::Shengji,
        Self::Paodekuai,
        Self::Zhajinhua,
        Self::Holdem,
        Self::Bridge,
        Self::BigTwo,
        Self::Simple,
        Self::Custom,
    ];

    pub fn slug(self) -> &'static str {
        [
            "doudizhu",
            "doudizhu4",
            "guandan",
            "shengji",
            "paodekuai",
            "zhajinhua",
            "holdem",
            "bridge",
            "bigtwo",
            "simple",
            "custom",
        ][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.slug() == slug)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Doudizhu => Text::new("Dou Dizhu", "斗地主"),
            Self::Doudizhu4 => Text::new("Dou Dizhu for 4", "四人斗地主"),
            Self::Guandan => Text::new("Guandan", "掼蛋"),
            Self::Shengji => Text::new("Shengji", "升级"),
            Self::Paodekuai => Text::new("Pao De Kuai", "跑得快"),
            Self::Zhajinhua => Text::new("Zha Jinhua", "炸金花"),
            Self::Holdem => Text::new("Hold’em", "德州扑克"),
            Self::Bridge => Text::new("Bridge", "桥牌"),
            Self::BigTwo => Text::new("Big Two", "锄大地"),
            Self::Simple => Text::new("Five cards", "五张牌"),
            Self::Custom => Text::new("Custom", "自定义"),
        }
    }

    pub fn layout(self) -> Layout {
        let (decks, has_jokers, seats, each, aside) = match self {
            Self::Doudizhu => (1, true, 3, 17, 3),
            Self::Doudizhu4 | Self::Shengji => (2, true, 4, 25, 8),
            Self::Guandan => (2, true, 4, 27, 0),
            Self::Paodekuai => (1, false, 3, 16, 0),
            Self::Zhajinhua => (1, false, 4, 3, 0),
            Self::Holdem => (1, false, 6, 2, 0),
            Self::Bridge | Self::BigTwo => (1, false, 4, 13, 0),
            Self::Simple => (1, false, 1, 5, 0),
            Self::Custom => (1, false, 4, 7, 0),
        };
        Layout { decks, has_jokers, seats, each, aside, may_draw: self == Self::Custom }
    }

    pub fn has_any_seats(self) -> bool {
        matches!(self, Self::Zhajinhua | Self::Holdem | Self::Simple | Self::Custom)
    }

    pub fn can_seat(self, seats: usize) -> bool {
        self.has_any_seats() || seats == self.layout().seats
    }

    /// Guandan's tribute, and whatever a game of the players' own may ask.
    pub fn has_handovers(self) -> bool {
        matches!(self, Self::Guandan | Self::Custom)
    }

    /// Shengji's kitty is buried, and a hand that does not go to the showdown is folded.
    pub fn has_cards_face_down(self) -> bool {
        self.has_showdown() || matches!(self, Self::Shengji | Self::Custom)
    }

    /// Before the shuffle.
    pub fn deck(self, layout: Layout) -> Vec<Face> {
        let is_in = |face: &Face| match face.card().map(|card| (card.rank(), card.suit == Suit::Spades)) {
            None => layout.has_jokers,
            Some((1, true) | (2, false)) => self != Self::Paodekuai,
            Some(_) => true,
        };
        (0..layout.decks).flat_map(|_| Face::all().filter(is_in)).collect()
    }

    pub fn has_landlord(self) -> bool {
        matches!(self, Self::Doudizhu | Self::Doudizhu4)
    }

    /// Whether a hand is shown or folded whole, and nobody wins by running out of cards.
    pub fn has_showdown(self) -> bool {
        matches!(self, Self::Zhajinhua | Self::Holdem)
    }

    /// What a turn without a card is called. Before a showdown it is the opposite of giving up.
    pub fn pass_name(self) -> Text {
        if self.has_showdown() { Text::new("Stay in", "跟注") } else { Text::new("Pass", "不出") }
    }

    pub fn has_level(self) -> bool {
        matches!(self, Self::Guandan | Self::Shengji)
    }

    pub fn flow(self) -> Flow {
        match self {
            Self::Doudizhu | Self::Doudizhu4 | Self::Guandan | Self::Paodekuai | Self::BigTwo => {
                Flow::Climbing
            }
            Self::Shengji | Self::Bridge => Flow::Tricks,
            Self::Zhajinhua | Self::Holdem | Self::Simple | Self::Custom => Flow::Free,
        }
    }

    /// Chinese games go round to the right.
    pub fn is_clockwise(self) -> bool {
        matches!(self, Self::Holdem | Self::Bridge | Self::Simple | Self::Custom)
    }

    /// As in a first deal.
    pub fn sorted(self, faces: &[Face]) -> Vec<Face> {
        self.sorted_at(Level::TWO, faces)
    }

    /// The strongest first.
    pub fn sorted_at(self, level: Level, faces: &[Face]) -> Vec<Face> {
        let above_aces =
            if self.has_level() { Some(level.rank()) } else { (self.flow() == Flow::Climbing).then_some(2) };
        let place = |face: &Face| {
            let Some(card) = face.card() else { return (0, u8::from(*face == Face::BLACK_JOKER), 0) };
            let from_top = match card.rank() {
                rank if Some(rank) == above_aces => 2,
                1 => 3,
                rank => 17 - rank,
            };
            // Spades, hearts, clubs, diamonds: the colours alternate, and it is Big Two's order.
            let suit = [1, 2, 4, 3][card.suit as usize];
            match self {
                Self::Bridge => (1 + card.suit as u8, from_top, 0),
                Self::Shengji if card.rank() != level.rank() => (suit, from_top, 0),
                _ => (0, from_top, suit),
            }
        };
        let mut faces = faces.to_vec();
        sorting::by_key(&mut faces, place);
        faces
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::joined;

    #[test]
    fn each_game_sorts_in_its_own_order() {
        let hand = Vec::from_iter(
            Face::all()
                .filter(|face| ["AH", "2D", "2C", "3S", "KS", "BJ", "RJ"].contains(&&*face.to_string())),
        );
        let sorted = |preset: Preset, count| joined(preset.sorted(&hand[..count]), " ");
        assert_eq!(sorted(Preset::Doudizhu, 7), "RJ BJ 2C 2D AH KS 3S");
        assert_eq!(sorted(Preset::Shengji, 7), "RJ BJ 2C 2D KS 3S AH");
        assert_eq!(sorted(Preset::Bridge, 5), "KS 3S AH 2D 2C");
        assert_eq!(sorted(Preset::Holdem, 5), "AH KS 3S 2C 2D");
    }
}
