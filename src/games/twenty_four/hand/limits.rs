//! The rules that a hand is played under, beyond the usual ones.

use serde::{Deserialize, Serialize};

use super::fraction::Operator;
use crate::language::joined;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// No step may give a fraction or a negative number.
    pub is_whole: bool,
    /// Only + and −.
    pub is_sums_only: bool,
    /// The hand may have no solution, and saying so wins it.
    pub may_be_impossible: bool,
}

pub const WORDS: [&str; 3] = ["whole", "sums", "maybe"];

impl Limits {
    pub const NONE: Self = Self { is_whole: false, is_sums_only: false, may_be_impossible: false };
    pub const WHOLE: Self = Self { is_whole: true, ..Self::NONE };

    pub fn allows(self, operator: Operator) -> bool {
        !self.is_sums_only || !operator.binds_tightly()
    }

    /// Rules under which the hands of both can be played.
    pub fn loosest(self, other: Self) -> Self {
        Self {
            is_whole: self.is_whole && other.is_whole,
            is_sums_only: self.is_sums_only && other.is_sums_only,
            may_be_impossible: self.may_be_impossible || other.may_be_impossible,
        }
    }

    /// As in links and saves: `whole,sums`, or nothing.
    pub fn written(self) -> String {
        let flags = [self.is_whole, self.is_sums_only, self.may_be_impossible];
        joined(WORDS.into_iter().zip(flags).filter_map(|(word, is_on)| is_on.then_some(word)), ",")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let words = || text.split(',').filter(|word| !word.is_empty());
        let [is_whole, is_sums_only, may_be_impossible] =
            WORDS.map(|known| words().any(|word| word == known));
        words().all(|word| WORDS.contains(&word)).then_some(Self {
            is_whole,
            is_sums_only,
            may_be_impossible,
        })
    }
}
