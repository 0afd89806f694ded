//! Which hands the player wants.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::coach::paths;
use super::hand::limits::Limits;
use super::hand::{CARDS, HIGHEST_CARD, Hand, MOST_CARDS_PLAYED, USUAL_TARGET};
use super::learn::notebook::Notebook;
use super::play::rules::Position;
use super::questions::NextHand;
use crate::language::Text;
use crate::puzzle::Recipe;
use crate::puzzle::library::OTHER_LEVEL;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const FEWEST_CARDS_DEALT: usize = 3;
pub const HIGHEST_CARDS: [u16; 2] = [10, HIGHEST_CARD];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Any,
    Easy,
    Medium,
    Hard,
    Fractions,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Any, Self::Easy, Self::Medium, Self::Hard, Self::Fractions];

    fn slug(self) -> &'static str {
        ["any", "easy", "medium", "hard", "fractions"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.slug() == slug)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Any => Text::new("Mixed", "混合"),
            Self::Easy => Text::new("Easy", "简单"),
            Self::Medium => Text::new("Medium", "中等"),
            Self::Hard => Text::new("Hard", "困难"),
            Self::Fractions => Text::new("Needs fractions", "要用分数"),
        }
    }
}

/// The hands in play, of every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub cards: usize,
    pub highest: u16,
    pub target: u16,
    pub limits: Limits,
}

impl Variant {
    pub const USUAL: Self =
        Self { cards: CARDS, highest: HIGHEST_CARD, target: USUAL_TARGET, limits: Limits::NONE };
    pub const CHILDREN: Self = Self { highest: HIGHEST_CARDS[0], limits: Limits::WHOLE, ..Self::USUAL };

    /// Under these rules, if it suits them. Fewer cards will do, since the course begins with three.
    pub fn position_of_missed(self, hand: Hand) -> Option<Position> {
        let is_no_bigger =
            hand.cards().len() <= self.cards && hand.cards().iter().all(|&card| card <= self.highest);
        let start = (is_no_bigger && hand.target() == self.target).then(|| Position::new(hand, self.limits));
        start.filter(|start| self.limits.may_be_impossible || paths::can_be_won(start))
    }
}

/// A choice of hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {
    pub level: Level,
    pub variant: Variant,
}

impl Hands {
    pub const USUAL: Self = Self { level: Level::Any, variant: Variant::USUAL };

    /// For a child who cannot multiply yet.
    pub const FIRST_STEPS: Self = Self {
        level: Level::Any,
        variant: Variant {
            cards: 3,
            limits: Limits { is_sums_only: true, ..Limits::WHOLE },
            ..Variant::USUAL
        },
    };

    pub const CHILDREN_LEVEL: &str = "children";

    /// The names of its parts, in saves and links.
    pub const PARTS: [&str; 5] = ["level", "cards", "highest", "target", "rules"];

    pub fn parts(&self) -> [String; 5] {
        let Variant { cards, highest, target, limits } = self.variant;
        [
            self.level.slug().to_owned(),
            cards.to_string(),
            highest.to_string(),
            target.to_string(),
            limits.written(),
        ]
    }

    /// The error names the part that is missing or wrong.
    pub fn from_parts(parts: [Option<&str>; 5]) -> Result<Self, &'static str> {
        let [level, cards, highest, target, rules] = parts;
        let cards = cards.and_then(|cards| cards.parse().ok());
        let highest = highest.and_then(|card| card.parse().ok());
        let variant = Variant {
            cards: cards
                .filter(|cards| (FEWEST_CARDS_DEALT..=MOST_CARDS_PLAYED).contains(cards))
                .ok_or("cards")?,
            highest: highest.filter(|card| HIGHEST_CARDS.contains(card)).ok_or("highest")?,
            target: target.and_then(|target| Hand::parse_target(target).ok()).ok_or("target")?,
            limits: rules.and_then(Limits::parse).ok_or("rules")?,
        };
        Ok(Self { level: level.and_then(Level::from_slug).ok_or("level")?, variant })
    }

    /// "Easy · 4 cards to 13 · make 24".
    pub fn summary(&self) -> Text {
        let Variant { cards, highest, target, .. } = self.variant;
        self.level.name().dotted(&text!(
            "{cards} cards to {highest} · make {target}",
            "{cards} 张 1–{highest} · 算 {target}"
        ))
    }

    /// The summary and any further rules, which tells every choice from every other.
    pub fn full_name(&self) -> Text {
        match self.variant.limits {
            Limits::NONE => self.summary(),
            limits => self.summary().dotted(&super::text::limits(limits)),
        }
    }
}

impl Recipe<Position> for Hands {
    type Question = NextHand;

    fn written(&self) -> String {
        self.parts().join(":")
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        Self::from_parts([(); 5].map(|()| parts.next())).ok()
    }

    fn fitted_to(&self, start: &Position, level: &str) -> Self {
        let (hand, limits) = (start.hand(), start.limits());
        let cards = hand.cards().len().max(FEWEST_CARDS_DEALT);
        let same_cards =
            Self { variant: Variant { cards, target: hand.target(), limits, ..self.variant }, ..*self };
        if same_cards.level() == level && hand.cards().iter().all(|&card| card <= self.variant.highest) {
            return same_cards;
        }
        let highest = if level == Self::CHILDREN_LEVEL { Variant::CHILDREN.highest } else { HIGHEST_CARD };
        Self {
            level: Level::from_slug(level).unwrap_or(Level::Any),
            variant: Variant { highest, ..same_cards.variant },
        }
    }

    /// Times with other cards or targets cannot be compared.
    fn level(&self) -> String {
        let level = match self.variant {
            Variant::CHILDREN => Self::CHILDREN_LEVEL,
            variant if Variant { highest: HIGHEST_CARD, ..variant } == Variant::USUAL => self.level.slug(),
            _ => OTHER_LEVEL,
        };
        level.to_owned()
    }

    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, Position) {
        (Self::USUAL, Position::deal(rng))
    }

    fn is_quick(&self) -> bool {
        *self == Self::USUAL
    }

    fn question(&self, last: &Position) -> NextHand {
        NextHand { hands: *self, last: last.hand().clone() }
    }

    fn returning(&self, device: &Device) -> Option<Position> {
        Notebook::take_due(device, &|hand| self.variant.position_of_missed(hand))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The last choice, for a first hand, a sprint and the solver.
    pub hands: Hands,
    pub shows_playing_cards: bool,
}

impl Options {
    pub const KEY: &str = "24:options";
}

impl Default for Options {
    fn default() -> Self {
        Self { hands: Hands::USUAL, shows_playing_cards: false }
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        for (name, part) in Hands::PARTS.into_iter().zip(self.hands.parts()) {
            save.field(name, &part);
        }
        save.field("playing-cards", &self.shows_playing_cards);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let hands =
            Hands::from_parts(Hands::PARTS.map(|name| save.raw(name))).map_err(SaveError::BadField)?;
        Ok(Self { hands, shows_playing_cards: save.parse("playing-cards")? })
    }
}

impl Kept for Options {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_hand_of_version_1_is_described_by_itself_and_not_by_later_choices() {
        let fitted = |chosen, setup, level| {
            Hands::parse(chosen).unwrap().fitted_to(&Position::read_setup(setup).unwrap(), level).written()
        };
        assert_eq!(fitted("hard:4:10:24:whole", "1,2,3,4=24:whole", "children"), "hard:4:10:24:whole");
        assert_eq!(fitted("hard:4:13:24:", "1,2,3,4=24:whole", "children"), "any:4:10:24:whole");
        assert_eq!(fitted("any:3:10:24:sums", "1,2,3,12=24", "easy"), "easy:4:13:24:");
    }
}
