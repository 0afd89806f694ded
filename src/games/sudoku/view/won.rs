//! After a win.

use super::GAME;
use super::review::Review;
use crate::games::sudoku::rules::Position;
use crate::ui::prelude::*;
use crate::ui::session::{Session, WinPanel};

#[component]
pub fn WonPuzzle(session: Session<Position>) -> impl IntoView {
    view! {
        <WinPanel game=&GAME win=session.win() new_label=Text::new("New puzzle", "下一题")>
            <div class="review">
                <Review session />
            </div>
        </WinPanel>
    }
}
