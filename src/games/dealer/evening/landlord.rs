//! The score of a deal of Dou Dizhu.

use std::ops::RangeInclusive;

use crate::cards::landlord::{self, BIDS, Combination, SPRING, Stake};
use crate::games::dealer::cards::combination;
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::turns::Turns;
use crate::language::{Text, counted, joined};

pub const BOMBS: RangeInclusive<usize> = 0..=13;
/// With two decks, smaller bombs are too common to double the stake.
const SMALLEST_BOMB_OF_TWO_DECKS: u8 = 6;

/// What is `None` has yet to be filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    pub landlord: Option<usize>,
    pub has_won: Option<bool>,
    pub bid: Option<usize>,
    pub bombs: usize,
    pub has_rocket: bool,
    pub is_spring: bool,
}

impl Contract {
    pub const BLANK: Self =
        Self { landlord: None, has_won: None, bid: None, bombs: 0, has_rocket: false, is_spring: false };

    /// The bid is spoken, so the table never sees it.
    pub fn seen_in(round: &Round) -> Self {
        let (preset, landlord) = (round.setup().preset(), round.aside_holder());
        let mut seen = Self { landlord, ..Self::BLANK };
        let (mut by_landlord, mut by_farmers) = (0, 0);
        for event in round.events() {
            let Event::Play(seat, cards) = event else { continue };
            if Some(*seat) == landlord {
                by_landlord += 1
            } else {
                by_farmers += 1
            }
            match combination::readings(cards, preset).first() {
                Some(Combination::Rocket) => seen.has_rocket = true,
                Some(&Combination::Bomb { size, .. })
                    if preset.layout().decks == 1 || size >= SMALLEST_BOMB_OF_TWO_DECKS =>
                {
                    seen.bombs += 1;
                }
                _ => {}
            }
        }
        seen.has_won = Turns::of(round).out.first().zip(landlord).map(|(&first, landlord)| first == landlord);
        // A seat that took its hand to another phone may have played unseen.
        seen.is_spring = !round.has_hands_elsewhere()
            && seen.has_won.is_some_and(|has_won| landlord::is_spring(has_won, by_landlord, by_farmers));
        seen
    }

    pub fn points(&self, seats: usize) -> Option<Vec<i64>> {
        let bombs = self.bombs + usize::from(self.has_rocket);
        let stake = Stake { bid: self.bid?, bombs, is_spring: self.is_spring };
        Some(stake.points(seats, self.landlord.filter(|&landlord| landlord < seats)?, self.has_won?))
    }

    /// "Bid 3 · 1 bomb · Rocket".
    pub fn note(&self) -> Text {
        let bid = self.bid.unwrap_or(0);
        let doublings = [
            (self.bombs > 0).then(|| counted(self.bombs, "bomb", "炸")),
            self.has_rocket.then(|| Combination::Rocket.name()),
            self.is_spring.then_some(SPRING),
        ];
        doublings.iter().flatten().fold(text!("Bid {bid}", "叫 {bid} 分"), |note, next| note.dotted(next))
    }

    pub fn written(&self) -> String {
        let (landlord, has_won) = (self.landlord.unwrap_or(0), self.has_won == Some(true));
        let bid = self.bid.unwrap_or(0);
        joined(
            [landlord, has_won.into(), bid, self.bombs, self.has_rocket.into(), self.is_spring.into()],
            ",",
        )
    }

    pub fn from_numbers(numbers: &[usize]) -> Option<Self> {
        let &[landlord, won @ 0..=1, bid, bombs, rocket @ 0..=1, spring @ 0..=1] = numbers else {
            return None;
        };
        (BIDS.contains(&bid) && BOMBS.contains(&bombs)).then_some(Self {
            landlord: Some(landlord),
            has_won: Some(won == 1),
            bid: Some(bid),
            bombs,
            has_rocket: rocket == 1,
            is_spring: spring == 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::face::Face;
    use crate::games::dealer::table::preset::Preset;
    use crate::games::dealer::table::round::tests::round;
    use crate::games::dealer::table::turns::tests::act;
    use crate::random;

    #[test]
    fn the_bid_doubles_for_each_bomb_rocket_and_spring() {
        let won = Contract {
            landlord: Some(0),
            has_won: Some(true),
            bid: Some(3),
            bombs: 1,
            has_rocket: true,
            is_spring: false,
        };
        assert_eq!(won.points(3), Some(vec![24, -12, -12]));
        let lost = Contract {
            landlord: Some(2),
            has_won: Some(false),
            bid: Some(2),
            is_spring: true,
            ..Contract::BLANK
        };
        assert_eq!(lost.points(4), Some(vec![4, 4, -12, 4]));
        assert_eq!([Contract { bid: None, ..won }.points(3), lost.points(2)], [None, None]);
    }

    #[test]
    fn a_spring_is_a_win_that_the_other_side_hardly_played_in() {
        let seen = |actions| {
            let mut round = round(Preset::Doudizhu, false);
            round.apply(Event::GiveAside(0));
            act(&mut round, actions);
            let seen = Contract::seen_in(&round);
            (seen.has_won, seen.is_spring)
        };
        assert_eq!(seen("0+1 1- 2- 0+"), (Some(true), true));
        assert_eq!(seen("0+1 1+1 2- 0+"), (Some(true), false));
        assert_eq!(seen("0+1 1+"), (Some(false), true));
        assert_eq!(seen("0+1 1- 2- 0+1 1+"), (Some(false), false));
        assert_eq!(seen("0+1"), (None, false));
    }

    #[test]
    fn the_table_counts_bombs_and_the_rocket() {
        let mut rounds = (0..).map(|seed| Round::first(0, &mut random::seeded(seed)));
        let bomb = Vec::from_iter(Face::all().step_by(13).take(4));
        let plays = [bomb, vec![Face::BLACK_JOKER, Face::RED_JOKER]];
        let seen = rounds.find_map(|mut round| {
            let mut play =
                |cards: &Vec<Face>| (0..3).any(|seat| round.apply(Event::Play(seat, cards.clone())));
            plays.iter().all(&mut play).then(|| Contract::seen_in(&round))
        });
        assert_eq!(seen, Some(Contract { bombs: 1, has_rocket: true, ..Contract::BLANK }));
    }
}
