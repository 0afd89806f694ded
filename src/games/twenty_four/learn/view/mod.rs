//! The pages of the course and of the missed hands.

pub mod course;
pub mod lesson;
pub mod missed;
