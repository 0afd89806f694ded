//! How the unseen cards may lie, given what the bids, plays and passes have shown.
//!
//! The only unknown is how many cards of each rank the next seat holds. The guesser weighs each count of each
//! rank, and a deal is as likely as the product of its weights, among the deals that give that seat its number of cards.

use rand::{Rng, RngExt};

use super::mind::GUESSES;
use super::network::Row;
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::rules::{HAND_SIZE, KITTY_SIZE, Position, View};

/// The ways to choose so many of up to four cards: the weights of a fair shuffle.
const WAYS: [[f32; 5]; 5] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 0.0, 0.0, 0.0],
    [1.0, 2.0, 1.0, 0.0, 0.0],
    [1.0, 3.0, 3.0, 1.0, 0.0],
    [1.0, 4.0, 6.0, 4.0, 1.0],
];
/// No lie of the cards is ruled out, since people play in ways that the guesser has never met.
const STRONGEST_GUESS: f32 = 8.0;

/// A weight for each number of cards in a hand.
type BySize = [f64; HAND_SIZE + KITTY_SIZE + 1];

pub struct Guess {
    view: View,
    /// The cards of the kitty that the next seat is known to hold.
    known: Ranks,
    /// How many more it holds.
    wanted: usize,
    /// By rank and count.
    weights: [[f64; 5]; Rank::COUNT],
    /// For each rank, the total weight of taking so many cards from the ranks below it.
    below: [BySize; Rank::COUNT + 1],
}

impl Guess {
    /// `outputs` are the guesser's. Zeros give the deals of a fair shuffle.
    pub fn new(view: &View, outputs: &Row<GUESSES>) -> Self {
        let next = view.role.next();
        let placed = if view.role.is_landlord() { Ranks::NONE } else { view.table.kitty_left() };
        let known = if next.is_landlord() { placed } else { Ranks::NONE };
        let open = view.unseen().less(placed);
        let mut guess = Self {
            view: *view,
            known,
            wanted: usize::from(view.table.of(next).cards_left).saturating_sub(known.len()),
            weights: [[0.0; 5]; Rank::COUNT],
            below: [BySize::default(); Rank::COUNT + 1],
        };
        guess.below[0][0] = 1.0;
        for rank in Rank::all() {
            let (index, open) = (rank.index(), usize::from(open.count(rank)));
            for (count, ways) in WAYS[open].into_iter().enumerate().take(open + 1) {
                let output = if count == 0 { 0.0 } else { outputs.0[output_for(rank, count)] };
                let weight = f64::from(ways * output.clamp(-STRONGEST_GUESS, STRONGEST_GUESS).exp());
                guess.weights[index][count] = weight;
                for size in count..=guess.wanted {
                    guess.below[index + 1][size] += weight * guess.below[index][size - count];
                }
            }
        }
        guess
    }

    /// The chance that the next seat has so many of a rank, if it has `size` cards up to that rank.
    fn chance(&self, rank: Rank, count: usize, size: usize) -> f64 {
        let index = rank.index();
        let Some(rest) = size.checked_sub(count).filter(|_| self.below[index + 1][size] > 0.0) else {
            return 0.0;
        };
        self.weights[index][count] * self.below[index][rest] / self.below[index + 1][size]
    }

    pub fn sample(&self, rng: &mut impl Rng) -> Position {
        let (mut hand, mut size) = (self.known, self.wanted);
        for rank in Rank::all().rev() {
            let (mut left, mut taken) = (rng.random::<f64>(), 0);
            for count in 0..=4 {
                let chance = self.chance(rank, count, size);
                if chance > 0.0 && left >= 0.0 {
                    (left, taken) = (left - chance, count);
                }
            }
            hand += Ranks::of(rank, taken as u8);
            size -= taken;
        }
        let (View { role, table, .. }, mut hands) = (self.view, [self.view.hand; 3]);
        hands[role.next().index()] = hand;
        hands[role.previous().index()] = self.view.unseen() - hand;
        Position { hands, table }
    }

    /// For training: by how much each count was thought too likely, once the next seat's hand is known.
    pub fn errors(&self, hand: Ranks) -> Row<GUESSES> {
        let (mut errors, mut sizes) = (Row::ZERO, BySize::default());
        sizes[self.wanted] = 1.0;
        for rank in Rank::all().rev() {
            let mut sizes_below = BySize::default();
            for count in (0..=4).filter(|&count| self.weights[rank.index()][count] > 0.0) {
                let mut chance = 0.0;
                for size in count..=self.wanted {
                    let share = sizes[size] * self.chance(rank, count, size);
                    sizes_below[size - count] += share;
                    chance += share;
                }
                if count > 0 {
                    let is_so = usize::from((hand - self.known).count(rank)) == count;
                    errors.0[output_for(rank, count)] = chance as f32 - f32::from(u8::from(is_so));
                }
            }
            sizes = sizes_below;
        }
        errors
    }
}

fn output_for(rank: Rank, count: usize) -> usize {
    4 * rank.index() + count - 1
}
