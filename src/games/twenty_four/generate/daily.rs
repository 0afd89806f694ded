//! The five hands of a day, from the easiest to the hardest.

use crate::date::Date;
use crate::games::twenty_four::coach::difficulty;
use crate::games::twenty_four::play::rules::Position;
use crate::language::Text;
use crate::puzzle::Puzzle;
use crate::puzzle::daily::{self, Daily, DailyPart};

/// The day's first puzzle, part 0, is any hand at all. It stands in the middle, and the others are chosen around it.
pub const PARTS: &[DailyPart] = &[
    DailyPart { number: 1, name: Text::new("Hand 1", "第 1 题") },
    DailyPart { number: 2, name: Text::new("Hand 2", "第 2 题") },
    DailyPart { number: 0, name: Text::new("Hand 3", "第 3 题") },
    DailyPart { number: 4, name: Text::new("Hand 4", "第 4 题") },
    DailyPart { number: 5, name: Text::new("Hand 5", "第 5 题") },
];

/// The sample has at least so many hands, and grows while it has too few on one side of the middle hand.
const SMALLEST_SAMPLE: usize = 60;
const MOST_DRAWS: usize = 3000;
const FEWEST_ON_A_SIDE: usize = 2;

/// Different hands in rising order, and how many of them are easier than the middle hand.
fn sample(date: Date) -> (Vec<Position>, usize) {
    let middle = daily::first::<Position>(date);
    let rating = |position: &Position| difficulty::rate(position).unwrap_or(f64::MAX);
    let (border, mut rng) = (rating(&middle), daily::rng(Position::SLUG, Daily { date, part: 1 }));
    let (mut drawn, mut rated, mut easier) = (vec![middle.hand().sorted_cards()], Vec::new(), 0);
    for position in (0..MOST_DRAWS).map(|_| Position::deal(&mut rng)) {
        if drawn.contains(&position.hand().sorted_cards()) {
            continue;
        }
        drawn.push(position.hand().sorted_cards());
        let own = rating(&position);
        easier += usize::from(own < border);
        rated.push((own, position));
        if rated.len() >= SMALLEST_SAMPLE && easier.min(rated.len() - easier) >= FEWEST_ON_A_SIDE {
            break;
        }
    }
    rated.sort_by(|one, other| one.0.total_cmp(&other.0));
    // The middle hand may be the easiest or the hardest of all.
    let easier = easier.clamp(FEWEST_ON_A_SIDE, rated.len() - FEWEST_ON_A_SIDE);
    (rated.into_iter().map(|(_, position)| position).collect(), easier)
}

/// `None` for part 0, and for a part that a day does not have.
pub fn further_hand(Daily { date, part }: Daily) -> Option<Position> {
    let (hands, easier_count) = sample(date);
    let (easier, harder) = hands.split_at(easier_count);
    let (side, sixths) = match part {
        1 => (easier, 1),
        2 => (easier, 4),
        4 => (harder, 2),
        5 => (harder, 5),
        _ => return None,
    };
    side.get(side.len() * sixths / 6).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_five_hands_rise() {
        for date in (0..31).map(|days| Date::new(2027, 1, 1).unwrap().later(days)) {
            let hand = |part: &DailyPart| {
                further_hand(Daily { date, part: part.number }).unwrap_or(daily::first(date))
            };
            let ratings = Vec::from_iter(PARTS.iter().map(|part| difficulty::rate(&hand(part)).unwrap()));
            assert!(ratings.is_sorted(), "{date}: {ratings:?}");
        }
    }
}
