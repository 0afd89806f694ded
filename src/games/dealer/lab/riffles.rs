//! How far a riffled deck is from random, by Bayer and Diaconis's formula.

use super::CARDS;

/// The total variation distance: 1 for a new deck, 0 for a perfectly shuffled one.
///
/// An order with r rising sequences is Π (2ᵏ − r + i) / 2ᵏ times as likely as it should be, over i
/// from 1 to 52. The share of the orders that have r follows the recurrence of the Eulerian numbers.
pub fn distance(riffles: usize) -> f64 {
    let mut shares = [0.0; CARDS + 1];
    shares[1] = 1.0;
    for cards in 2..=CARDS {
        for r in (1..=cards).rev() {
            shares[r] = (r as f64 * shares[r] + (cards - r + 1) as f64 * shares[r - 1]) / cards as f64;
        }
    }
    let packets = 2_f64.powi(riffles as i32);
    let likelihood =
        |r: usize| (1..=CARDS).map(|i| (packets - r as f64 + i as f64).max(0.0) / packets).product::<f64>();
    (1..=CARDS).map(|r| shares[r] * (likelihood(r) - 1.0).abs()).sum::<f64>() / 2.0
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_gives_the_published_table() {
        assert_eq!(
            [1, 5, 6, 7, 8, 10].map(|riffles| format!("{:.3}", super::distance(riffles))),
            ["1.000", "0.924", "0.614", "0.334", "0.167", "0.043"]
        );
    }
}
