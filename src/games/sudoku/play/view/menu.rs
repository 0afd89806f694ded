//! The sheets of the play page: levels, and all that is not needed at every move.

use super::input::Play;
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::kinds::KindPicker;
use crate::games::sudoku::import::view::{IMPORT, PATH as IMPORT_PATH};
use crate::games::sudoku::play::moves::Move;
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::print::PATH as PRINT_PATH;
use crate::games::sudoku::{photo, solve};
use crate::puzzle::Controller;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::{CopyButton, ShareButton};

pub const PAUSE: Text = Text::new("Pause", "暂停");
const ELSEWHERE: Text = Text::new("Share, print or solve", "分享、打印、求解");

#[component]
pub fn LevelList(session: Session<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let current = untrack(|| session.recipe());
    let kind = RwSignal::new(current.kind);
    let line = move |choice: Choice| {
        let start = move || {
            sheets.close();
            session.new_game(choice);
        };
        view! {
            <ListButton
                title=choice.level.name()
                note=choice.needs()
                is_current=choice == current
                on_press=start
            />
        }
    };
    view! {
        <KindPicker chosen=kind on_choose=move |chosen| kind.set(chosen) />
        <div class="list levels">
            {remounted(move || Choice::at_each_level(kind.get()).map(line).collect_view())}
        </div>
        <div class="menu">
            <PageItem icon=Icon::Camera label=photo::view::FROM_A_PHOTO path=photo::view::PATH />
            <PageItem icon=Icon::Open label=IMPORT path=IMPORT_PATH />
        </div>
    }
}

#[component]
pub fn MoreMenu(play: Play) -> impl IntoView {
    let (sheets, session) = (use_sheets(), play.session);
    let history = session.history();
    let is_playing = memo(move || !session.is_paused());
    let open_elsewhere = move || sheets.open(ELSEWHERE, move || view! { <Elsewhere session /> });
    let make = move |step| {
        session.play(step);
    };
    view! {
        <div class="menu">
            <MenuItem
                icon=Icon::Redo
                label=words::REDO
                enabled=history.can_redo
                on_press=move || session.change(Controller::redo)
            />
            <MenuItem icon=Icon::Check label=words::CHECK enabled=is_playing on_press=move || play.check() />
            <MenuItem
                icon=Icon::Marks
                label=Text::new("Fill in marks", "填写候选数")
                on_press=move || make(Move::FillMarks)
            />
            <MenuItem
                icon=Icon::First
                label=Text::new("Back to my first mistake", "回到出错前")
                enabled=is_playing
                on_press=move || play.rewind_to_first_mistake()
            />
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || make(Move::Reset) />
            <MenuItem icon=Icon::Pause label=PAUSE on_press=move || play.toggle_pause() />
            <Button icon=Icon::Share label=ELSEWHERE on_press=open_elsewhere />
        </div>
    }
}

#[component]
fn Elsewhere(session: Session<Position>) -> impl IntoView {
    let (router, puzzle) = (use_router(), session.setup.read_untracked().setup().clone());
    let way = |icon, label, path| {
        let link = puzzle.link(path);
        view! { <MenuItem icon label on_press=move || router.open(&link) /> }
    };
    view! {
        <div class="menu">
            <PassOnButtons puzzle=puzzle.clone() link=session.link() />
            {way(Icon::Print, words::PRINT, PRINT_PATH)}
            {way(Icon::Steps, words::OPEN_IN_SOLVER, solve::view::PATH)}
        </div>
    }
}

/// Cells alone are read back only as a plain 9×9, so any other kind has just its link.
#[component]
pub fn PassOnButtons(puzzle: Setup, link: Link) -> impl IntoView {
    let enabled = !puzzle.is_blank();
    let cells = puzzle.layout.is_classic().then(|| puzzle.givens.to_string());
    view! {
        <ShareButton link enabled />
        {cells
            .map(|text| {
                view! { <CopyButton label=Text::new("Copy as text", "复制为文本") text enabled /> }
            })}
    }
}
