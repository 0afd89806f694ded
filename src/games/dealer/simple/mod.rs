//! One shuffle of the deck, and how many of its cards are turned up.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use rand::Rng;

use crate::cards::Card;
use crate::language::joined;
use crate::random;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

pub const DECK_SIZE: usize = 52;
pub const USUAL_COUNT: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// From the top.
    deck: Vec<Card>,
    count: usize,
}

impl Deal {
    pub const KEY: &str = "deal:current";

    pub fn shuffled(rng: &mut impl Rng, count: usize) -> Self {
        let mut deal = Self { deck: Card::deck().collect(), count: 0 };
        random::shuffle(rng, &mut deal.deck);
        deal.turn_up(count);
        deal
    }

    /// Shows more or fewer cards of the same deck: at least one, at most all.
    pub fn turn_up(&mut self, count: usize) {
        self.count = count.clamp(1, DECK_SIZE);
    }

    pub fn hand(&self) -> &[Card] {
        &self.deck[..self.count]
    }

    pub fn rest(&self) -> &[Card] {
        &self.deck[self.count..]
    }
}

impl Saved for Deal {
    fn write(&self, save: &mut Writer) {
        save.field("deck", &joined(&self.deck, " "));
        save.field("count", &self.count);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let deck = save.with("deck", |text| {
            let deck: Vec<_> = text.split(' ').map(Card::parse).collect::<Option<_>>()?;
            (deck.len() == DECK_SIZE && Card::deck().all(|card| deck.contains(&card))).then_some(deck)
        })?;
        let count =
            save.with("count", |text| text.parse().ok().filter(|count| (1..=DECK_SIZE).contains(count)))?;
        Ok(Self { deck, count })
    }
}

impl Kept for Deal {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_up_more_cards_keeps_the_order() {
        let mut deal = Deal::shuffled(&mut random::seeded(1), USUAL_COUNT);
        let first_five = deal.hand().to_vec();
        assert_eq!((first_five.len(), deal.rest().len()), (5, 47));
        deal.turn_up(99);
        assert!(deal.hand().starts_with(&first_five) && deal.rest().is_empty());
        deal.turn_up(0);
        assert_eq!(deal.hand(), &first_five[..1]);
    }

    #[test]
    fn a_save_must_hold_one_whole_deck() {
        let deal = Deal::shuffled(&mut random::seeded(2), 13);
        let save = deal.to_save();
        assert_eq!(Deal::from_save(&save), Ok(deal));
        assert_eq!(Deal::from_save(&save.replace("AS", "KS")), Err(SaveError::BadField("deck")));
        assert_eq!(Deal::from_save(&save.replace("count 13", "count 53")), Err(SaveError::BadField("count")));
    }
}
