//! The plays that a hand can make.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::landlord::{Combination, House, Kickers, Rank, Ranks};

/// Cards with the reading that their player declares, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub cards: Ranks,
    /// `None` for a pass.
    pub combination: Option<Combination>,
}

impl Play {
    pub const PASS: Self = Self { cards: Ranks::NONE, combination: None };
    const ROCKET: Self = Self { cards: Ranks::ROCKET, combination: Some(Combination::Rocket) };

    /// Every way to declare the cards, the likeliest first.
    pub fn readings(cards: Ranks) -> impl Iterator<Item = Self> {
        let readings = Combination::readings(cards, House::Referee).into_iter();
        readings.map(move |combination| Self { cards, combination: Some(combination) })
    }

    pub fn is_pass(self) -> bool {
        self.combination.is_none()
    }

    pub fn is_bomb(self) -> bool {
        self.combination.is_some_and(Combination::is_bomb)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_pass() { f.write_str("-") } else { self.cards.fmt(f) }
    }
}

/// With nothing to beat, the hand leads. Otherwise a pass comes first.
pub fn legal_plays(hand: Ranks, to_beat: Option<Combination>) -> Vec<Play> {
    let mut plays = Vec::with_capacity(32);
    add_legal_plays(hand, to_beat, &mut plays);
    plays
}

/// For searches, which keep one list for many positions.
pub fn add_legal_plays(hand: Ranks, to_beat: Option<Combination>, plays: &mut Vec<Play>) {
    match to_beat {
        None => add_leads(hand, plays),
        Some(Combination::Run { width, length, kickers, top }) => {
            plays.push(Play::PASS);
            add_runs(hand, width, length, kickers, hand.tops_of_runs(width, length).above(top), plays);
        }
        Some(_) => plays.push(Play::PASS),
    }
    for top in bombs_over(hand, to_beat).ranks() {
        plays.push(Play { cards: Ranks::of(top, 4), combination: Some(Combination::Bomb { size: 4, top }) });
    }
    if hand.contains(Ranks::ROCKET) {
        plays.push(Play::ROCKET);
    }
}

/// Whether [`legal_plays`] has more than a pass, which is much quicker to tell.
pub fn can_beat(hand: Ranks, to_beat: Combination) -> bool {
    hand.contains(Ranks::ROCKET)
        || !bombs_over(hand, Some(to_beat)).is_empty()
        || !higher_runs(hand, to_beat).is_empty()
}

/// One card for the top of each run like `to_beat` with which the hand can beat it.
pub fn higher_runs(hand: Ranks, to_beat: Combination) -> Ranks {
    let Combination::Run { width, length, kickers, top } = to_beat else { return Ranks::NONE };
    let tops = hand.tops_of_runs(width, length).above(top);
    let has_kickers = |&top: &Rank| {
        let spare = hand.apart_from(Ranks::run(width, length, top));
        let spare = if kickers == Kickers::Pairs { spare.with_at_least(2) } else { spare };
        spare.len() >= Combination::kicker_count(width, length).into()
    };
    if kickers == Kickers::None { tops } else { tops.ranks().filter(has_kickers).collect() }
}

/// One card for each four of a kind that can be played as a bomb.
pub fn bombs_over(hand: Ranks, to_beat: Option<Combination>) -> Ranks {
    match to_beat.filter(|combination| combination.is_bomb()) {
        Some(bomb) => hand.with_at_least(4).above(bomb.top()),
        None => hand.with_at_least(4),
    }
}

fn add_leads(hand: Ranks, plays: &mut Vec<Play>) {
    for (width, shortest) in (1..).zip(Combination::SHORTEST_RUNS) {
        for length in std::iter::once(1).chain(shortest..) {
            let tops = hand.tops_of_runs(width, length);
            if tops.is_empty() {
                break;
            }
            add_runs(hand, width, length, Kickers::None, tops, plays);
            if width == 3 {
                add_runs(hand, width, length, Kickers::Singles, tops, plays);
                add_runs(hand, width, length, Kickers::Pairs, tops, plays);
            }
        }
    }
    add_runs(hand, 4, 1, Kickers::Singles, hand.with_at_least(4), plays);
    add_runs(hand, 4, 1, Kickers::Pairs, hand.with_at_least(4), plays);
}

fn add_runs(hand: Ranks, width: u8, length: u8, kickers: Kickers, tops: Ranks, plays: &mut Vec<Play>) {
    for top in tops.ranks() {
        let body = Ranks::run(width, length, top);
        let play = Play { cards: body, combination: Some(Combination::Run { width, length, kickers, top }) };
        let (spare, count) = (hand.apart_from(body), Combination::kicker_count(width, length));
        match kickers {
            Kickers::None => plays.push(play),
            Kickers::Singles => add_with_kickers(play, spare, count, 1, plays),
            Kickers::Pairs => add_with_kickers(play, spare.with_at_least(2), count, 2, plays),
        }
    }
}

/// Adds the play with each choice of `count` of the `spare` kickers, which have `size` cards each.
fn add_with_kickers(play: Play, spare: Ranks, count: u8, size: u8, plays: &mut Vec<Play>) {
    if count == 0 {
        return plays.push(play);
    }
    for rank in spare.ranks() {
        for taken in 1..=spare.count(rank).min(count) {
            let play = Play { cards: play.cards + Ranks::of(rank, taken * size), ..play };
            add_with_kickers(play, spare.above(rank), count - taken, size, plays);
        }
    }
}
