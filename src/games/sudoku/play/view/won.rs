//! After a win.

use super::review::Review;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::learn::course::{KEY, PARTS, PATH, Topic, course};
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::view::GAME;
use crate::puzzle::course::CourseProgress;
use crate::ui::course::{ALL_LESSONS, NEXT_LESSON};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{Session, WinPanel};

/// The way on from the lesson that ends with this puzzle, if there is one.
fn finish_lesson(puzzle: &Setup) -> Option<(Text, Link)> {
    let topic = Topic::ending_with(puzzle, &CourseProgress::at(&saves::device(), KEY))?;
    let course = course();
    CourseProgress::change(&saves::device(), KEY, |progress| {
        progress.reach(topic.slug(), PARTS);
        let next = course.after(topic.slug(), progress);
        Some(next.map_or((ALL_LESSONS, Link::to(PATH)), |next| (NEXT_LESSON, course.link(next))))
    })
}

#[component]
pub fn WonPuzzle(session: Session<Position>) -> impl IntoView {
    let next = finish_lesson(session.setup.read_untracked().setup());
    let review = match next {
        Some(_) => t(Text::new("That finishes the lesson.", "这一课学完了。")).into_any(),
        // The review is a list of terms.
        None if is_for_a_child() => ().into_any(),
        None => view! { <Review session /> }.into_any(),
    };
    view! {
        <WinPanel game=&GAME win=session.win() new_label=Text::new("New puzzle", "下一题") next>
            <div class="review">{review}</div>
        </WinPanel>
    }
}
