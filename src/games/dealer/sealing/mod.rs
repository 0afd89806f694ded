//! Proof that nobody chose the cards: the seal, the record, and their check.

pub mod evidence;
pub mod links;
pub mod record;
pub mod seal;
pub mod seals;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
