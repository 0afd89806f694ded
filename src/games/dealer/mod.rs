//! The dealer: fair deals for a real table, which anyone can check. `docs/sealed-deals.md` has the scheme.

pub mod cards;
pub mod evening;
pub mod lab;
pub mod options;
pub mod phone;
pub mod questions;
pub mod sealing;
pub mod simple;
pub mod table;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
