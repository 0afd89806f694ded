//! What the page asks the worker about 24.

use serde::{Deserialize, Serialize};

use super::expression::Expression;
use super::hand::Hand;
use super::solver;
use crate::work::{Question, Slices, at_once};

/// The simplest solution of a hand, if it has any.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Hand);

impl Question for Solve {
    type Answer = Option<Expression>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || solver::simplest(&self.0))
    }
}
