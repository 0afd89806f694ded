//! Which hands the player wants.

use serde::{Deserialize, Serialize};

use super::hand::{CARDS, HIGHEST_CARD, Hand, MOST_CARDS_PLAYED, USUAL_TARGET};
use super::limits::Limits;
use crate::language::Text;
use crate::save::{Reader, SaveError, Saved, Writer};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub level: Level,
    pub variant: Variant,
    pub shows_playing_cards: bool,
}

impl Options {
    pub const USUAL: Self = Self { level: Level::Any, variant: Variant::USUAL, shows_playing_cards: false };

    pub const CHILDREN_LEVEL: &str = "children";

    /// The level under which a win is counted. Times with other cards or targets cannot be compared.
    pub fn recorded_level(&self) -> &'static str {
        match self.variant {
            Variant::CHILDREN => Self::CHILDREN_LEVEL,
            variant if Variant { highest: HIGHEST_CARD, ..variant } == Variant::USUAL => self.level.slug(),
            _ => "other",
        }
    }

    pub fn is_for_children(&self) -> bool {
        self.variant.limits.is_whole
    }

    /// Starts from a variant that is sure to have hands.
    pub fn for_children(self, is_on: bool) -> Self {
        let level = if self.level == Level::Fractions { Level::Any } else { self.level };
        Self { level, variant: if is_on { Variant::CHILDREN } else { Variant::USUAL }, ..self }
    }

    /// Tells apart all choices of hands, for the sprint's records.
    pub fn slug(&self) -> String {
        let Variant { cards, highest, target, limits } = self.variant;
        format!("{}:{cards}:{highest}:{target}:{}", self.level.slug(), limits.written())
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("level", &self.level.slug());
        save.field("cards", &self.variant.cards);
        save.field("highest", &self.variant.highest);
        save.field("target", &self.variant.target);
        save.field("rules", &self.variant.limits.written());
        save.field("playing-cards", &self.shows_playing_cards);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let variant = Variant {
            cards: save.with("cards", |cards| {
                cards.parse().ok().filter(|cards| (FEWEST_CARDS_DEALT..=MOST_CARDS_PLAYED).contains(cards))
            })?,
            highest: save
                .with("highest", |card| card.parse().ok().filter(|card| HIGHEST_CARDS.contains(card)))?,
            target: save.with("target", |target| Hand::parse_target(target).ok())?,
            limits: save.with("rules", Limits::parse)?,
        };
        let level = save.with("level", Level::from_slug)?;
        Ok(Self { level, variant, shows_playing_cards: save.parse("playing-cards")? })
    }
}
