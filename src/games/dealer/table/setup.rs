//! A table's set-up, and where each card of a shuffled deck goes.

use std::ops::RangeInclusive;

use super::preset::{Layout, Preset};
use crate::cards::face::Face;
use crate::games::dealer::sealing::links::LinkError;
use crate::language::{Text, isolated, joined};
use crate::link::Link;

pub const DECKS: RangeInclusive<usize> = 1..=4;
pub const SEATS: RangeInclusive<usize> = 1..=10;
pub const EACH: RangeInclusive<usize> = 1..=54;
pub const ASIDE: RangeInclusive<usize> = 0..=20;
/// In characters.
pub const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    preset: Preset,
    layout: Layout,
    /// One for each seat; it may be empty.
    names: Vec<String>,
    /// The seat that gets the first card.
    first: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NotThisGame,
    TooFewCards { needed: usize, deck: usize },
    LongName { seat: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// Each in the order dealt.
    pub hands: Vec<Vec<Face>>,
    pub aside: Vec<Face>,
    pub stock: Vec<Face>,
}

impl Setup {
    /// Names beyond the seats are dropped, and missing ones are empty.
    pub fn new(
        preset: Preset,
        layout: Layout,
        mut names: Vec<String>,
        first: usize,
    ) -> Result<Self, SetupError> {
        let Layout { decks, seats, each, aside, .. } = layout;
        let is_in_range = DECKS.contains(&decks)
            && SEATS.contains(&seats)
            && EACH.contains(&each)
            && ASIDE.contains(&aside);
        let usual = Layout {
            seats: if preset.has_any_seats() { seats } else { preset.layout().seats },
            ..preset.layout()
        };
        if !is_in_range || first >= seats || preset != Preset::Custom && layout != usual {
            return Err(SetupError::NotThisGame);
        }
        names.resize(seats, String::new());
        let (needed, deck) = (seats * each + aside, preset.deck(layout).len());
        match names.iter().position(|name| name.chars().count() > LONGEST_NAME) {
            Some(seat) => Err(SetupError::LongName { seat }),
            None if needed > deck => Err(SetupError::TooFewCards { needed, deck }),
            None => Ok(Self { preset, layout, names, first }),
        }
    }

    pub fn usual(preset: Preset) -> Self {
        Self { preset, layout: preset.layout(), names: vec![String::new(); preset.layout().seats], first: 0 }
    }

    pub fn preset(&self) -> Preset {
        self.preset
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn first(&self) -> usize {
        self.first
    }

    pub fn rotated(&self) -> Self {
        self.starting_at(self.first + 1)
    }

    pub fn starting_at(&self, seat: usize) -> Self {
        Self { first: seat % self.layout.seats, ..self.clone() }
    }

    pub fn seat_name(&self, seat: usize) -> Text {
        seat_name(self.preset, seat, self.names.get(seat).map_or("", String::as_str))
    }

    pub fn deck(&self) -> Vec<Face> {
        self.preset.deck(self.layout)
    }

    /// One card at a time, round the table from the first seat; then the cards set aside. It stops where `order` does.
    pub fn deal(&self, order: &[Face]) -> Dealt {
        let Layout { seats, each, aside, .. } = self.layout;
        let (mut hands, mut cards) = (vec![Vec::new(); seats], order.iter().copied());
        cards
            .by_ref()
            .take(seats * each)
            .enumerate()
            .for_each(|(index, face)| hands[(self.first + index) % seats].push(face));
        Dealt { hands, aside: cards.by_ref().take(aside).collect(), stock: cards.collect() }
    }

    /// All but the names, as it is sealed: `doudizhu,1,1,3,17,3,0,0`.
    pub fn written(&self) -> String {
        let Layout { decks, has_jokers, seats, each, aside, may_draw } = self.layout;
        format!(
            "{},{}",
            self.preset.slug(),
            joined([decks, has_jokers.into(), seats, each, aside, may_draw.into(), self.first], ",")
        )
    }

    /// As `table`, and `name1`, `name2`… for the names that are not empty.
    pub fn added_to(&self, link: Link) -> Link {
        let names = (1..).zip(&self.names).filter(|(_, name)| !name.is_empty());
        names.fold(link.with("table", self.written()), |link, (number, name)| {
            link.with(&format!("name{number}"), name)
        })
    }

    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        let names = SEATS.map(|number| link.get(&format!("name{number}")).unwrap_or_default().to_owned());
        Self::parse(link.get("table").ok_or(LinkError::Missing("table"))?, names.collect())
            .map_err(LinkError::Setup)
    }

    pub fn parse(text: &str, names: Vec<String>) -> Result<Self, SetupError> {
        let (slug, numbers) = text.split_once(',').unwrap_or_default();
        let numbers: Option<Vec<usize>> = numbers.split(',').map(|number| number.parse().ok()).collect();
        let (Some(preset), Some(&[decks, jokers @ 0..=1, seats, each, aside, draw @ 0..=1, first])) =
            (Preset::from_slug(slug), numbers.as_deref())
        else {
            return Err(SetupError::NotThisGame);
        };
        Self::new(
            preset,
            Layout { decks, has_jokers: jokers == 1, seats, each, aside, may_draw: draw == 1 },
            names,
            first,
        )
    }
}

/// Seats are counted from 0. Bridge's go clockwise from north.
pub fn seat_name(preset: Preset, seat: usize, name: &str) -> Text {
    const COMPASS: [Text; 4] = [
        Text::new("North", "北"),
        Text::new("East", "东"),
        Text::new("South", "南"),
        Text::new("West", "西"),
    ];
    let (number, name) = (seat + 1, isolated(name));
    match COMPASS.get(seat).filter(|_| preset == Preset::Bridge) {
        _ if !name.is_empty() => Text::plain(name),
        Some(point) => point.clone(),
        None => text!("Seat {number}", "{number} 号位"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_a_valid_setup_that_reads_back() {
        for setup in Preset::ALL.map(|preset| Setup::usual(preset).rotated()) {
            assert_eq!(Setup::parse(&setup.written(), Vec::new()), Ok(setup));
        }
        assert_eq!(
            Preset::ALL.map(|preset| Setup::usual(preset).deck().len()),
            [54, 108, 108, 108, 48, 52, 52, 52, 52, 52, 52]
        );
    }

    #[test]
    fn a_name_cannot_turn_the_words_around_it() {
        let shown = |name| seat_name(Preset::Doudizhu, 0, name).en;
        assert_eq!(
            ["甲", "a\u{202e}b", "\u{200f}", "\u{2069}שרה"].map(shown),
            ["甲", "ab", "Seat 1", "\u{2068}שרה\u{2069}"]
        );
    }

    #[test]
    fn the_first_seat_gets_the_first_card() {
        let setup = Setup::usual(Preset::Doudizhu).rotated();
        let Dealt { hands, aside, stock } = setup.deal(&setup.deck());
        assert_eq!(
            joined([hands[1][0], hands[2][0], hands[0][0], hands[1][1]].iter().chain(&aside), " "),
            "AS 2S 3S 4S KC BJ RJ"
        );
        assert!(stock.is_empty());
    }

    #[test]
    fn a_deal_that_the_deck_cannot_cover_is_refused() {
        assert_eq!(
            Setup::parse("custom,1,1,4,13,3,0,0", Vec::new()),
            Err(SetupError::TooFewCards { needed: 55, deck: 54 })
        );
        for text in [
            "doudizhu,1,1,2,17,3,0,0",
            "custom,9,1,4,5,0,0,0",
            "custom,1,1,4,5,0,0,4",
            "custom,1,1,0,5,0,0,0",
            "",
        ] {
            assert_eq!(Setup::parse(text, Vec::new()), Err(SetupError::NotThisGame));
        }
    }
}
