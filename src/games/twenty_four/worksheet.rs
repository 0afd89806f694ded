//! Hands for paper. The link holds the hands themselves, so a sheet's answers can be had again.

use super::hand::Hand;
use super::options::Hands;
use crate::language::joined;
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
}

impl Worksheet {
    pub fn of(choice: Hands) -> Self {
        Self { choice, count: 20, hands: Vec::new() }
    }

    pub fn link(&self) -> Link {
        let mut link = Link::to(PATH);
        for (name, part) in Hands::PARTS.into_iter().zip(self.choice.parts()) {
            link = link.with(name, part);
        }
        let hands = joined(self.hands.iter().map(|hand| joined(hand.cards(), ",")), "/");
        link.with("count", self.count).with("hands", hands)
    }

    /// `None` for a link that holds no sheet.
    pub fn from_link(link: &Link) -> Result<Option<Self>, BadPart> {
        let Some(hands) = link.get("hands") else { return Ok(None) };
        let choice = Hands::from_parts(Hands::PARTS.map(|name| link.get(name))).map_err(BadPart)?;
        let count = link.read("count", |count| count.parse().ok().filter(|count| COUNTS.contains(count)))?;
        let read_hand = |cards| {
            Hand::parse(cards, link.get("target"))
                .ok()
                .filter(|hand| hand.cards().len() == choice.variant.cards)
        };
        let hands: Option<Vec<_>> = hands.split_terminator('/').take(count + 1).map(read_hand).collect();
        let hands = hands.filter(|hands| hands.len() <= count).ok_or(BadPart("hands"))?;
        Ok(Some(Self { choice, count, hands }))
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
