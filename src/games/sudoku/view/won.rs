//! After a win.

use super::{GAME, review};
use crate::games::sudoku::rules::Position;
use crate::ui::prelude::*;
use crate::ui::session::{Session, Win, WinPanel};

lazy_component!(Review = review::Review(review::ReviewProps) in more_sudoku);

#[component]
pub fn WonPuzzle(session: Session<Position>, win: Win) -> impl IntoView {
    let summary = move || {
        let time = words::duration(session.seconds.get());
        text!("Your time: {time}", "用时 {time}")
    };
    view! {
        <WinPanel game=&GAME win summary new_icon=Icon::New new_label=Text::new("New puzzle", "再来一题")>
            <div class="review">
                <Review session />
            </div>
        </WinPanel>
    }
}
