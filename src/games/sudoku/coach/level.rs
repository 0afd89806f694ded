//! Difficulty: the rating of the hardest technique needed, on the Sudoku Explainer scale.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::language::Text;

/// In tenths: 42 is 4.2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u8);

impl Rating {
    pub const HIGHEST: Self = Self(119);

    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= *level.ratings().end()).unwrap_or(Level::Master)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    /// Any rating, and 48 blanks.
    Classic,
}

impl Level {
    pub const ALL: [Self; 7] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Classic];

    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) =
            [(10, 12), (15, 23), (25, 34), (36, 54), (55, 72), (73, 95), (10, 95)][self as usize];
        Rating(lowest)..=Rating(highest)
    }

    pub fn slug(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "master", "classic"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.slug() == slug)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Beginner => Text::new("Beginner", "入门"),
            Self::Easy => Text::new("Easy", "简单"),
            Self::Medium => Text::new("Medium", "中等"),
            Self::Hard => Text::new("Hard", "困难"),
            Self::Expert => Text::new("Expert", "专家"),
            Self::Master => Text::new("Master", "大师"),
            Self::Classic => Text::new("Classic", "经典"),
        }
    }

    pub fn needs(self) -> Text {
        match self {
            Self::Beginner => Text::new("Scanning boxes", "只需宫排除"),
            Self::Easy => Text::new("No pencil marks needed", "不用笔记也能解"),
            Self::Medium => Text::new("Pointing, pairs, X-Wing", "区块、数对、X-Wing"),
            Self::Hard => Text::new("Triples, wings, rectangles", "数组、Wing、唯一矩形"),
            Self::Expert => Text::new("Chains", "各种链"),
            Self::Master => Text::new("Long and forcing chains", "长链、强制链"),
            Self::Classic => Text::new("48 blanks, unrated", "48 个空格，不分难度"),
        }
    }
}
