//! A child's short session of each day, and what their results tell a parent.

pub mod choosing;
pub mod edge;
pub mod making;
mod sitting;
pub mod subject;
#[cfg(test)]
mod tests;
pub mod week;

pub use sitting::{Sitting, Task};
