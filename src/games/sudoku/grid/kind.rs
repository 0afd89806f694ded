//! The kinds of Sudoku that can be generated, and a player's choice of one at a level.

use serde::{Deserialize, Serialize};

use super::geometry::Size;
use super::layout::{Layout, Shape};
use crate::games::sudoku::coach::level::Level;
use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    Plain,
    Diagonal,
    Jigsaw,
    Killer,
}

impl Variant {
    pub fn slug(self) -> &'static str {
        ["plain", "diagonal", "jigsaw", "killer"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GridKind {
    pub variant: Variant,
    pub size: Size,
}

impl GridKind {
    pub const CLASSIC: Self = Self::new(Variant::Plain, Size::Nine);

    pub const ALL: [Self; 8] = [
        Self::new(Variant::Plain, Size::Four),
        Self::new(Variant::Plain, Size::Six),
        Self::CLASSIC,
        Self::new(Variant::Diagonal, Size::Nine),
        Self::new(Variant::Jigsaw, Size::Six),
        Self::new(Variant::Jigsaw, Size::Nine),
        Self::new(Variant::Killer, Size::Six),
        Self::new(Variant::Killer, Size::Nine),
    ];

    pub const fn new(variant: Variant, size: Size) -> Self {
        Self { variant, size }
    }

    /// A link can mix variants, and then the most striking one names it.
    pub fn of(layout: &Layout) -> Self {
        let shape = layout.shape();
        let variant = if !shape.cages.is_empty() {
            Variant::Killer
        } else if shape.regions.is_some() {
            Variant::Jigsaw
        } else if shape.has_diagonals {
            Variant::Diagonal
        } else {
            Variant::Plain
        };
        Self::new(variant, shape.size)
    }

    /// A small grid hardly ever needs the harder techniques, and nor does a killer need chains.
    pub fn levels(self) -> &'static [Level] {
        let count = match (self.size, self.variant) {
            (Size::Four, _) => 2,
            (Size::Six, Variant::Plain) => 3,
            (Size::Six, _) | (_, Variant::Killer) => 4,
            (Size::Nine, Variant::Plain) => Level::ALL.len(),
            (Size::Nine, _) => 5,
        };
        &Level::ALL[..count]
    }

    pub fn name(self) -> Text {
        let side = self.size.side();
        let size = match self.size {
            Size::Four => "四宫",
            Size::Six => "六宫",
            Size::Nine => "九宫",
        };
        match (self.variant, self.size) {
            (Variant::Plain, _) => text!("{side}×{side}", "{size}"),
            (Variant::Diagonal, Size::Nine) => Text::new("Diagonal", "对角线"),
            (Variant::Jigsaw, Size::Nine) => Text::new("Jigsaw", "锯齿"),
            (Variant::Killer, Size::Nine) => Text::new("Killer", "杀手"),
            (Variant::Diagonal, _) => text!("Diagonal {side}×{side}", "{size}对角线"),
            (Variant::Jigsaw, _) => text!("Jigsaw {side}×{side}", "{size}锯齿"),
            (Variant::Killer, _) => text!("Killer {side}×{side}", "{size}杀手"),
        }
    }

    /// Those that go beyond the plain 9×9's. A link can mix several.
    pub fn rules_of(layout: &Layout) -> Option<Text> {
        let Shape { size, has_diagonals, regions, cages } = layout.shape();
        let variants = [
            (Variant::Plain, layout.is_plain() && !layout.is_classic()),
            (Variant::Jigsaw, regions.is_some()),
            (Variant::Diagonal, *has_diagonals),
            (Variant::Killer, !cages.is_empty()),
        ];
        let rules =
            variants.into_iter().filter(|&(_, has)| has).map(|(variant, _)| Self::new(variant, *size).rule());
        rules.reduce(|a, b| a.and(&b))
    }

    pub fn rule(self) -> Text {
        let side = self.size.side();
        match self.variant {
            Variant::Plain => text!(
                "Each row, column and box holds 1 to {side} once.",
                "每行、每列、每宫里，1 到 {side} 各填一次。"
            ),
            Variant::Diagonal => text!(
                "Both diagonals hold 1 to {side} once, like each row, column and box.",
                "除了行、列、宫，两条对角线上 1 到 {side} 也各填一次。"
            ),
            Variant::Jigsaw => text!(
                "Each row, column and outlined region holds 1 to {side} once.",
                "每行、每列、每个粗线围成的宫里，1 到 {side} 各填一次。"
            ),
            Variant::Killer => Text::new(
                "As usual, but the digits in a dashed cage differ, and add up to its small number.",
                "在普通规则之外，虚线框内的数字不能重复，加起来等于角上的小数字。",
            ),
        }
    }
}

/// Written as `killer-6-easy`, and for the plain 9×9 as its level alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub kind: GridKind,
    pub level: Level,
}

impl Default for Choice {
    fn default() -> Self {
        Self::classic(Level::default())
    }
}

impl Choice {
    pub const fn classic(level: Level) -> Self {
        Self { kind: GridKind::CLASSIC, level }
    }

    /// At the kind's hardest level, if it has no such level.
    pub fn nearest(kind: GridKind, level: Level) -> Self {
        Self { kind, level: kind.levels()[(level as usize).min(kind.levels().len() - 1)] }
    }

    pub fn at_each_level(kind: GridKind) -> impl Iterator<Item = Self> {
        kind.levels().iter().map(move |&level| Self { kind, level })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        GridKind::ALL.into_iter().flat_map(Self::at_each_level)
    }

    pub fn slug(self) -> String {
        match self.kind {
            GridKind::CLASSIC => self.level.slug().to_owned(),
            GridKind { variant, size } => format!("{}-{}-{}", variant.slug(), size.side(), self.level.slug()),
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|choice| choice.slug() == slug)
    }

    pub fn name(self) -> Text {
        if self.kind == GridKind::CLASSIC {
            self.level.name()
        } else {
            self.kind.name().dotted(&self.level.name())
        }
    }

    pub fn needs(self) -> Text {
        match (self.kind.variant, self.kind.size, self.level) {
            (_, Size::Four, Level::Beginner) => Text::new("Half the digits given", "给出一半数字"),
            (_, Size::Four, _) => Text::new("Few digits given", "给出的数字很少"),
            (Variant::Killer, _, Level::Beginner) => Text::new("Many digits given", "给出很多数字"),
            (Variant::Killer, _, Level::Easy) => Text::new("Some digits given", "给出少量数字"),
            (Variant::Killer, _, Level::Medium) => {
                Text::new("Sums alone; combinations", "只给和值；数字组合")
            }
            (Variant::Killer, _, Level::Hard) => Text::new("Innies and outies", "内外差"),
            (Variant::Jigsaw, _, Level::Beginner) => Text::new("Scanning regions", "只需宫排除"),
            (Variant::Jigsaw, _, Level::Hard) => Text::new("Leftovers, triples, wings", "割补法、数组、Wing"),
            (Variant::Diagonal, _, Level::Hard) => Text::new("Triples, wings", "数组、Wing"),
            (.., level) => level.needs(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_levels_keep_their_names_in_records() {
        assert_eq!(Choice::from_slug("hard"), Some(Choice::classic(Level::Hard)));
        assert_eq!(Choice::from_slug("killer-6-easy").unwrap().name().zh, "六宫杀手 · 简单");
        assert_eq!(Choice::from_slug("plain-4-master"), None);
    }
}
