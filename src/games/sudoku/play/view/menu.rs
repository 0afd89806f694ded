//! The sheets of the play page: levels, and all that is not needed at every move.

use super::input::Play;
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::kinds::KindPicker;
use crate::games::sudoku::import::view::{IMPORT, Source};
use crate::games::sudoku::options::Options;
use crate::games::sudoku::play::moves::Move;
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::print::PATH as PRINT_PATH;
use crate::games::sudoku::{photo, solve};
use crate::puzzle::Controller;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::{CopyButton, ShareButton};

#[component]
pub fn LevelList(session: Session<Position>, importer: Callback<Source>) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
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
            <MenuItem
                icon=Icon::Camera
                label=photo::view::FROM_A_PHOTO
                on_press=move || router.open(&Link::to(photo::view::PATH))
            />
            <Button icon=Icon::Open label=IMPORT on_press=move || importer.run(Source::Sheet) />
        </div>
    }
}

#[component]
pub fn MoreMenu(play: Play) -> impl IntoView {
    let (router, session) = (use_router(), play.session);
    let history = session.history();
    let is_playing = memo(move || !session.is_paused());
    let puzzle = move || session.setup.read_untracked().setup().clone();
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
            <MenuItem
                icon=Icon::Steps
                label=words::OPEN_IN_SOLVER
                on_press=move || router.open(&puzzle().link(solve::view::PATH))
            />
            <PassOnButtons puzzle=puzzle() link=session.link() />
            <MenuItem
                icon=Icon::Print
                label=words::PRINT
                on_press=move || router.open(&puzzle().link(PRINT_PATH))
            />
            <MenuItem
                icon=Icon::Pause
                label=Text::new("Pause", "暂停")
                on_press=move || play.toggle_pause()
            />
        </div>
        <OptionSwitches options=play.options />
    }
}

#[component]
fn OptionSwitches(options: RwSignal<Options>) -> impl IntoView {
    let switch = move |label: Text, setting: fn(&mut Options) -> &mut bool| {
        view! {
            <Switch
                label
                is_on=move || *setting(&mut options.get())
                on_change=move |is_on| *setting(&mut options.write()) = is_on
            />
        }
    };
    let switches = [
        switch(Text::new("Digit first, then cells", "先选数字，再点格子"), |options| {
            &mut options.digit_first
        }),
        switch(Text::new("Show rule conflicts", "标出违反规则的重复数字"), |options| {
            &mut options.shows_conflicts
        }),
        switch(Text::new("Show wrong digits at once", "立即标出与答案不符的数字"), |options| {
            &mut options.shows_wrong
        }),
        switch(Text::new("Show the clock", "显示用时"), |options| &mut options.shows_clock),
        switch(Text::new("Automatic candidates", "自动候选数"), |options| {
            &mut options.has_automatic_marks
        }),
        switch(Text::new("Corner and centre marks", "区分角注和中注"), |options| {
            &mut options.has_corner_marks
        }),
        switch(Text::new("Cell colours", "给格子涂色"), |options| &mut options.has_colours),
    ];
    view! { <div>{Vec::from(switches)}</div> }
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
