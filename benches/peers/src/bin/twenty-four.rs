//! All distinct solutions, written out, beside `inrust`.

use std::time::Instant;

use inrust::calc24::{DynProg, Rational, calc24_coll};
use puzzlebox::bench::solutions_of_24;

const ROUNDS: usize = 41;

/// The number of solutions, and the milliseconds that they took.
fn measure(hands: &[Vec<u16>], solve: impl Fn(&[u16]) -> Vec<String>) -> (usize, f64) {
    let start = Instant::now();
    (hands.iter().map(|hand| solve(hand).len()).sum(), start.elapsed().as_secs_f64() * 1000.0)
}

fn main() {
    let fours = (0..13_u16.pow(4))
        .map(|code| vec![code / 2197 + 1, code / 169 % 13 + 1, code / 13 % 13 + 1, code % 13 + 1]);
    let peer = |cards: &[u16]| {
        calc24_coll(
            &24.into(),
            &Vec::from_iter(cards.iter().map(|&card| Rational::from(i32::from(card)))),
            DynProg,
        )
    };
    for (name, hands) in [
        ("the 1,820 hands", fours.filter(|cards| cards.is_sorted()).collect()),
        ("1 2 3 4 5 6", vec![vec![1, 2, 3, 4, 5, 6]]),
    ] {
        // In turns, so that a busy machine slows both alike. The round with the median ratio is shown.
        let mut rounds = [(); ROUNDS].map(|()| (measure(&hands, solutions_of_24), measure(&hands, peer)));
        rounds.sort_by(|a, b| (a.1.1 / a.0.1).total_cmp(&(b.1.1 / b.0.1)));
        let ((our_count, ours), (their_count, theirs)) = rounds[ROUNDS / 2];
        println!(
            "{name}: {our_count} in {ours:.1} ms, `inrust` {their_count} in {theirs:.1} ms; {:.1}× as fast",
            theirs / ours
        );
    }
}
