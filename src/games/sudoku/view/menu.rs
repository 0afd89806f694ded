//! The sheets of the play page: levels, and all that is not needed at every move.

use super::import::IMPORT;
use super::input::{FIRST_MISTAKE, Play};
use super::solve;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::options::Options;
use crate::games::sudoku::printout::PATH as PRINT_PATH;
use crate::games::sudoku::rules::Position;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::{Copyable, Shareable};

pub const COPY_OR_SHARE: Text = Text::new("Copy or share", "复制与分享");

#[component]
pub fn LevelList(session: Session<Position>, importer: Callback<Option<String>>) -> impl IntoView {
    let sheets = use_sheets();
    let line = move |level: Level| {
        let start = move || {
            sheets.close();
            session.new_game(level);
        };
        view! {
            <ListButton
                title=level.name()
                note=level.needs()
                is_current=session.recipe() == level
                on_press=start
            />
        }
    };
    view! {
        <div class="list">{Level::ALL.into_iter().map(line).collect_view()}</div>
        <Button icon=Icon::Open label=IMPORT on_press=move || importer.run(None) />
    }
}

#[component]
pub fn MoreMenu(play: Play) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
    let (session, givens) = (play.session, *play.session.setup.read().givens());
    let make = move |step| {
        session.play(step);
    };
    let open_copy = move || {
        sheets.open(COPY_OR_SHARE, move || view! { <PuzzleCopies puzzle=givens link=session.link() /> })
    };
    view! {
        <div class="menu">
            <MenuItem icon=Icon::Check label=words::CHECK on_press=move || play.check() />
            <MenuItem
                icon=Icon::Marks
                label=Text::new("Fill in marks", "填写候选数")
                on_press=move || make(Move::FillMarks)
            />
            <MenuItem icon=Icon::First label=FIRST_MISTAKE on_press=move || play.rewind_to_first_mistake() />
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || make(Move::Reset) />
            <MenuItem
                icon=Icon::Steps
                label=words::OPEN_IN_SOLVER
                on_press=move || router.open(&givens.link(solve::PATH))
            />
            <MenuItem icon=Icon::Share label=COPY_OR_SHARE on_press=open_copy />
            <MenuItem
                icon=Icon::Print
                label=words::PRINT
                on_press=move || router.open(&givens.link(PRINT_PATH))
            />
        </div>
        <OptionSwitches options=play.options />
    }
}

#[component]
fn OptionSwitches(options: RwSignal<Options>) -> impl IntoView {
    view! {
        <div>
            <Switch
                label=Text::new("Digit first, then cells", "先选数字，再点格子")
                is_on=move || options.read().digit_first
                on_change=move |is_on| options.write().digit_first = is_on
            />
            <Switch
                label=Text::new("Show rule conflicts", "标出违反规则的重复数字")
                is_on=move || options.read().shows_conflicts
                on_change=move |is_on| options.write().shows_conflicts = is_on
            />
            <Switch
                label=Text::new("Show wrong digits at once", "立即标出与答案不符的数字")
                is_on=move || options.read().shows_wrong
                on_change=move |is_on| options.write().shows_wrong = is_on
            />
        </div>
    }
}

#[component]
pub fn PuzzleCopies(puzzle: Grid, link: Link) -> impl IntoView {
    view! {
        <Shareable label=words::LINK link />
        <Copyable label=Text::new("Text", "文本") text=puzzle.to_string() />
    }
}
