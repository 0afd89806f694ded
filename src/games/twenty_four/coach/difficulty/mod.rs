//! How long people take over a hand: −log Σ exp(−cost) over its winning paths, plus terms for its cards.

pub mod features;

use std::ops::ControlFlow;
use std::sync::LazyLock;

use features::{Group, NAMES, Sink};

use super::paths::{self, Turn};
use crate::games::twenty_four::play::rules::Position;

/// By group and variant. The file has a line for each group, with weights in thousandths.
static WEIGHTS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let line_of = |name: &&str| {
        include_str!("weights.txt").lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    };
    let weights = |line: &str| {
        line.split(' ')
            .filter_map(|word| word.parse::<i16>().ok())
            .map(|weight| f32::from(weight) / 1000.0)
            .collect()
    };
    NAMES.iter().map(|name| line_of(name).map_or(Vec::new(), weights)).collect()
});

fn weigh(describe: impl FnOnce(&mut Sink)) -> f32 {
    let (weights, mut sum) = (&*WEIGHTS, 0.0);
    describe(&mut |group: Group, variant, amount| {
        sum += amount * weights[group as usize].get(variant).unwrap_or(&0.0)
    });
    sum
}

/// The lower, the sooner people see it.
pub fn cost(path: &[Turn], target: u16) -> f32 {
    weigh(|sink| features::of_path(path, target, sink))
}

/// Higher is harder. `None` without a solution.
pub fn rate(position: &Position) -> Option<f64> {
    let mut ease = 0.0;
    let _ = paths::each(position, &mut |path| {
        ease += f64::from(-cost(path, position.hand().target())).exp();
        ControlFlow::Continue(())
    });
    (ease > 0.0).then(|| {
        f64::from(weigh(|sink| features::of_hand(position.hand(), position.limits(), sink))) - ease.ln()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn every_group_has_weights_and_famous_hands_come_in_order() {
        assert!(WEIGHTS.iter().all(|weights| !weights.is_empty()));
        let ratings = ["1,1,1,1", "6,6,6,6", "2,5,7,8", "3,3,8,8"]
            .map(|cards| rate(&Position::read_setup(&format!("{cards}=24")).unwrap()));
        assert!(ratings[0].is_none() && ratings.is_sorted(), "{ratings:?}");
    }
}
