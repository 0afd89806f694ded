//! 24: combine four cards with + − × ÷ to make the target.

pub mod expression;
pub mod fraction;
pub mod hand;
pub mod questions;
pub mod rules;
pub mod solver;
mod text;

page_only! {
    pub mod view;
}
