//! Unbiased draws and shuffles. They are written out here because rand's own may change between
//! its versions, and a seed must give the same game in every release.

use rand::rand_core::UnwrapErr;
use rand::rngs::{ChaCha8Rng, SysRng};
use rand::{Rng, SeedableRng};

/// The operating system's random source; in a browser, `crypto.getRandomValues`.
pub fn system() -> impl Rng {
    UnwrapErr(SysRng)
}

/// A reproducible stream, much cheaper for each draw than [`system`].
pub fn seeded(seed: u64) -> impl Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A stream that starts from the system's source, for new puzzles.
pub fn fresh() -> impl Rng {
    seeded(system().next_u64())
}

/// A number below `bound`, each equally likely. `bound` is from 1 to `u32::MAX`.
pub fn below(rng: &mut impl Rng, bound: usize) -> usize {
    let bound = bound as u32;
    loop {
        let draw = rng.next_u32();
        // The last, incomplete run of `bound` values would favour small results, so it is redrawn.
        if (draw - draw % bound).checked_add(bound - 1).is_some() {
            return (draw % bound) as usize;
        }
    }
}

/// Fisher–Yates: for each place but the last, the place, not yet settled, whose item it takes.
pub fn swaps(rng: &mut impl Rng, count: usize) -> impl Iterator<Item = usize> {
    (1..count).map(move |next| next - 1 + below(rng, count + 1 - next))
}

pub fn shuffle<T>(rng: &mut impl Rng, items: &mut [T]) {
    swaps(rng, items.len()).enumerate().for_each(|(place, other)| items.swap(place, other));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::convert::Infallible;

    use super::*;

    struct Scripted(std::vec::IntoIter<u32>);

    impl rand::TryRng for Scripted {
        type Error = Infallible;
        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(self.0.next().expect("more draws than scripted"))
        }
        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            unreachable!("draws take 32 bits")
        }
        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            unreachable!("draws take 32 bits")
        }
    }

    #[test]
    fn a_draw_from_the_incomplete_run_is_repeated() {
        let fair_limit = u32::MAX - 47; // 2³² = 48 (mod 52)
        assert_eq!(below(&mut Scripted(vec![fair_limit - 1].into_iter()), 52), 51);
        assert_eq!(below(&mut Scripted(vec![fair_limit, u32::MAX, 7].into_iter()), 52), 7);
    }

    #[test]
    fn each_sequence_of_draws_gives_its_own_order() {
        let orders: HashSet<_> = (0..120)
            .map(|n| {
                let mut items = [0, 1, 2, 3, 4];
                shuffle(&mut Scripted(vec![n % 5, n / 5 % 4, n / 20 % 3, n / 60].into_iter()), &mut items);
                items
            })
            .collect();
        assert_eq!(orders.len(), 120);
    }
}
