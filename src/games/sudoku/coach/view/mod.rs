//! What the coach shows: a hint, its inner proofs, and a whole path.

pub mod detour;
pub mod hint;
pub mod walkthrough;
