//! Hands for paper. The link holds the hands themselves, so a sheet's answers can be had again.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use super::hand::{Hand, MOST_CARDS_PLAYED};
use super::learn::notebook::Notebook;
use super::options::{Hands, Variant};
use super::text;
use crate::language::Text;
use crate::link::{BadPart, Link};

pub const PATH: &str = "24/print";
pub const COUNTS: [usize; 5] = [10, 20, 40, 60, 100];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub choice: Hands,
    /// One of [`COUNTS`].
    pub count: usize,
    /// Empty until they are dealt, and fewer than `count` if the choice has no more.
    pub hands: Vec<Hand>,
    /// Whether they are the player's missed hands, which may differ in their number of cards.
    pub is_missed: bool,
}

impl Worksheet {
    pub fn of(choice: Hands) -> Self {
        Self { choice, count: 20, hands: Vec::new(), is_missed: false }
    }

    /// `None` if none is missed.
    pub fn of_missed(notebook: &Notebook) -> Option<Self> {
        let (hands, limits) = notebook.to_practise(COUNTS[COUNTS.len() - 1])?;
        let variant = Variant { target: hands.first()?.target(), limits, ..Variant::USUAL };
        let count = COUNTS.into_iter().find(|&count| count >= hands.len())?;
        Some(Self { choice: Hands { variant, ..Hands::USUAL }, count, hands, is_missed: true })
    }

    pub fn name(&self) -> Text {
        if self.is_missed { text::MISSED_HANDS } else { self.choice.level.name() }
    }

    pub fn link(&self) -> Link {
        let mut link = Link::to(PATH);
        for (name, part) in Hands::PARTS.into_iter().zip(self.choice.parts()) {
            link = link.with(name, part);
        }
        if self.is_missed {
            link = link.with("of", "missed");
        }
        link.with("count", self.count).with("hands", Hand::write_all(&self.hands))
    }

    /// `None` for a link that holds no sheet.
    pub fn from_link(link: &Link) -> Result<Option<Self>, BadPart> {
        let Some(hands) = link.get("hands") else { return Ok(None) };
        let choice = Hands::from_parts(Hands::PARTS.map(|name| link.get(name))).map_err(BadPart)?;
        let count = link.read("count", |count| count.parse().ok().filter(|count| COUNTS.contains(count)))?;
        let is_missed = link.get("of") == Some("missed");
        let fits = |hand: &Hand| match hand.cards().len() {
            cards if is_missed => cards <= MOST_CARDS_PLAYED,
            cards => cards == choice.variant.cards,
        };
        let hands =
            Hand::read_all(hands, choice.variant.target, count).filter(|hands| hands.iter().all(fits));
        Ok(Some(Self { choice, count, hands: hands.ok_or(BadPart("hands"))?, is_missed }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str =
        "#/24/print?level=easy&cards=3&highest=10&target=12&rules=whole&count=10&hands=1,3,4/2,2,3";

    fn read(link: &str) -> Result<Option<Worksheet>, BadPart> {
        Worksheet::from_link(&Link::parse(link))
    }

    #[test]
    fn a_link_holds_the_whole_sheet() {
        let sheet = read(LINK).unwrap().unwrap();
        assert_eq!((sheet.hands[1].cards(), sheet.hands[1].target()), (&[2, 2, 3][..], 12));
        assert_eq!((sheet.link().to_string().as_str(), read("#/24/print?lang=zh")), (LINK, Ok(None)));
    }

    #[test]
    fn damage_is_named() {
        assert_eq!(read(&LINK[..LINK.len() - 2]), Err(BadPart("hands")));
        assert_eq!(read(&(LINK.to_owned() + &"/1,3,4".repeat(9))), Err(BadPart("hands")));
        assert_eq!(read(&LINK.replace("count=10", "count=9999")), Err(BadPart("count")));
        assert_eq!(read(&LINK.replace("easy", "odd")), Err(BadPart("level")));
    }
}
