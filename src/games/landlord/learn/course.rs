//! The list of lessons. Home reads it, so it holds none of their content.

use crate::language::Text;
use crate::puzzle::course::{Course, Lesson, Measure};

pub const KEY: &str = "course:landlord";
pub const PATH: &str = "landlord/learn";
pub const LESSON: &str = "lesson";

/// Each with its slug and how many parts it has.
static LESSONS: [(&str, usize, Text); 10] = [
    ("combinations", 7, Text::new("The combinations", "认识牌型")),
    ("splitting", 3, Text::new("Splitting a hand", "拆牌理牌")),
    ("lead", 3, Text::new("Keeping the lead", "守住出牌权")),
    ("counting", 3, Text::new("Counting the high cards", "记住大牌")),
    ("partner", 3, Text::new("Helping a partner", "配合队友")),
    ("bidding", 3, Text::new("Bidding", "叫分")),
    ("easy", 3, Text::new("Easy endgames", "简单残局")),
    ("medium", 3, Text::new("Medium endgames", "中等残局")),
    ("hard", 3, Text::new("Hard endgames", "困难残局")),
    ("expert", 3, Text::new("Expert endgames", "专家残局")),
];

pub fn course() -> Course {
    let lesson = |(slug, most, title): &(&'static str, usize, Text)| Lesson {
        slug,
        title: title.clone(),
        most: *most,
        ..Lesson::default()
    };
    let lessons = LESSONS.iter().map(lesson).collect();
    Course { key: KEY, path: PATH, parameter: LESSON, measure: Measure::Parts, lessons }
}
