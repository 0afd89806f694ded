//! The board that the solver and the search work on: from the link, the game in progress, or typed.

use super::super::board::{Board, Shape};
use super::super::breadth_first::Search;
use super::super::rules::Position;
use super::super::text;
use super::{lab, solve, tiles};
use crate::browser::location;
use crate::puzzle::{Shelf, Slot};
use crate::random;
use crate::ui::prelude::*;
use crate::ui::router;
use crate::ui::saves::Stored;

pub fn point_tabs(position: &Position) {
    [solve::PATH, lab::PATH].into_iter().for_each(|path| router::point_tab(position.link(path)));
}

/// The goal goes without saying unless a link has set another.
pub fn unusual_goal(position: &Position) -> AnyView {
    let goal = || view! { <div class="figure">{t(Text::new("Goal", "目标"))}{tiles::thumbnail(position.goal())}</div> };
    (!position.has_usual_goal()).then(goal).into_any()
}

pub struct Subject {
    /// The last text that was submitted, as a position or the reason why it is none.
    pub position: RwSignal<Result<Position, Text>>,
    pub entry: AnyView,
}

impl Subject {
    pub fn new(link: &Link, path: &'static str, submit_label: Text) -> Self {
        let (board, goal) = match link.get("board") {
            Some(board) => (board.replace(',', " "), link.get("goal").map(str::to_owned)),
            None => {
                let position = present_position();
                (
                    position.board().to_string(),
                    (!position.has_usual_goal()).then(|| position.goal().to_string()),
                )
            }
        };
        let typed = RwSignal::new(board);
        let read = move || {
            let position = Position::parse(&typed.read_untracked(), goal.as_deref())?;
            point_tabs(&position);
            if Search::can_search(position.board().shape()) { Ok(position) } else { Err(text::too_large()) }
        };
        let position = RwSignal::new(read());
        let submit = Callback::new(move |()| {
            position.set(read().inspect(|position| location::rewrite(&position.link(path))))
        });
        let fault = Signal::derive(move || position.get().err());
        let label = Text::new("Board, with 0 for the blank", "棋盘（空格用 0 表示）");
        Self {
            position,
            entry: Entry { label, example: "8 6 7/2 5 4/3 0 1", submit_label, typed, fault, submit }.view(),
        }
    }
}

fn present_position() -> Position {
    match Shelf::<Position>::load(&Stored, &Slot::Current) {
        Some(game) => game.position().clone(),
        None => Position::scrambled(&mut random::fresh(), &Board::ordered(Shape::THREE_BY_THREE)),
    }
}
