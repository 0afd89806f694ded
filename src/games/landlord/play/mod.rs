//! Deals against the computer, or among people who pass the phone.

pub mod links;
pub mod records;
pub mod round;
mod saving;
pub mod seating;
mod showing;
pub mod sitting;
#[cfg(test)]
pub mod tests;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

/// Of its page, its saves and its results.
pub const SLUG: &str = "landlord";
