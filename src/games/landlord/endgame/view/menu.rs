//! The sheets of the page of endgames.

use super::{Duel, NEW};
use crate::games::landlord::endgame::position::Position;
use crate::games::landlord::endgame::puzzles::Difficulty;
use crate::games::landlord::solve;
use crate::puzzle::{Controller, Playthrough};
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::ShareButton;

#[component]
pub fn LevelList(session: Session<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let line = move |difficulty: Difficulty| {
        let (fewest, most) = difficulty.sizes().into_inner();
        let begin = move || {
            sheets.close();
            session.new_game(difficulty);
        };
        view! {
            <ListButton
                title=difficulty.name()
                note=text!("{fewest}–{most} cards each", "每人 {fewest}–{most} 张")
                is_current=session.is_own() && session.recipe() == difficulty
                on_press=begin
            />
        }
    };
    view! { <div class="list">{Difficulty::ALL.into_iter().map(line).collect_view()}</div> }
}

#[component]
pub(super) fn MoreMenu(duel: Duel) -> impl IntoView {
    let (router, session) = (use_router(), duel.session);
    let open_solver = move || router.open(&session.setup.read_untracked().link(solve::PATH));
    view! {
        <div class="menu">
            <MenuItem icon=Icon::New label=NEW on_press=move || session.another() />
            <MenuItem
                icon=Icon::Redo
                label=words::REDO
                enabled=move || session.read(Playthrough::can_redo)
                on_press=move || session.change(Controller::redo)
            />
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || duel.start_over() />
            <MenuItem icon=Icon::Steps label=words::OPEN_IN_SOLVER on_press=open_solver />
            <ShareButton link=session.link() />
        </div>
    }
}
