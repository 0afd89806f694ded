//! All that knows every game: the care of what is stored, the worker's questions, and the shell.

pub mod courses;
pub mod dailies;
pub mod family;
mod kinds;
#[cfg(target_arch = "wasm32")]
pub mod reader;
pub mod requests;
pub mod restore;
pub mod stored;
pub mod ten_minutes;
#[cfg(test)]
mod tests;
pub mod unfinished;
pub mod upgrade;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
