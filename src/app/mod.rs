//! The care of what is stored, for which all the games must be known. It needs no browser.

pub mod requests;
pub mod restore;
pub mod stored;
#[cfg(test)]
mod tests;
pub mod unfinished;
