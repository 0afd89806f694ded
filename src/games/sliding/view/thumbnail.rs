//! Small pictures of boards.

use super::tiles::size_style;
use crate::games::sliding::board::{BLANK, Board, Shape, Tile};
use crate::games::sliding::goal::Goal;
use crate::games::sliding::rules::Position;
use crate::language::joined;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

pub const GOAL: Text = Text::new("Goal", "目标");

pub fn picture_of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    Some(view! { <Thumbnail board=game.position().board().clone() /> }.into_any())
}

#[component]
pub fn Thumbnail(board: Board) -> impl IntoView {
    view! { <TilesThumbnail shape=board.shape() tiles=board.tiles().to_vec() /> }
}

#[component]
pub fn TilesThumbnail(shape: Shape, tiles: Vec<Tile>) -> impl IntoView {
    let tile = |&tile: &Tile| view! { <b>{(tile != BLANK).then(|| tile.to_string())}</b> };
    let class = if tiles.len() > 10 { "thumbnail two-digit" } else { "thumbnail" };
    view! {
        <div class=class prop:style=size_style(shape) role="img" aria-label=joined(&tiles, ", ")>
            {tiles.iter().map(tile).collect_view()}
        </div>
    }
}

/// Beside a board that is played. A tap enlarges it.
#[component]
pub fn GoalInSight(goal: Board, #[prop(optional_no_strip)] picture: Option<String>) -> impl IntoView {
    let sheets = use_sheets();
    let shown = StoredValue::new((goal, picture));
    let draw = move || match shown.get_value() {
        (goal, Some(picture)) => {
            view! { <i class="goal-image" prop:style=format!("{};{picture}", size_style(goal.shape()))></i> }
                .into_any()
        }
        (board, None) => view! { <Thumbnail board /> }.into_any(),
    };
    let enlarge = move |_| sheets.open(GOAL, move || view! { <div class="goal-picture">{draw()}</div> });
    view! {
        <button type="button" class="goal-in-sight" aria-label=t(GOAL) on:click=enlarge>
            <span>{t(GOAL)}</span>
            {draw()}
        </button>
    }
}

/// For the solver and the lab. Nothing for the goal with the blank last, which goes without saying.
#[component]
pub fn GoalChip(position: Position, #[prop(optional)] is_named: bool) -> impl IntoView {
    let sheets = use_sheets();
    let goal = StoredValue::new(position.goal().clone());
    let picture = move || view! { <Thumbnail board=goal.get_value() /> };
    let enlarge = move |_| sheets.open(GOAL, move || view! { <div class="goal-picture">{picture()}</div> });
    let label = match Goal::of(position.goal()).filter(|_| is_named) {
        Some(goal) => text!("Goal: {goal}", "目标：{goal}", goal = goal.name()),
        None => GOAL,
    };
    let fits_the_line = position.goal().shape().height() <= 3;
    (!position.has_usual_goal()).then(|| {
        view! {
            <button type="button" class="chip" on:click=enlarge>
                {t(label)}
                {fits_the_line.then(picture)}
            </button>
        }
    })
}
