//! The page on which a puzzle is played.

pub mod coach;
pub mod input;
pub mod menu;
pub mod review;
pub mod ripple;
pub mod solution;
pub mod won;

use super::rules::Position;
use super::tools::Tool;
use crate::games::sudoku::coach::view::hint::GameAdvice;
use crate::games::sudoku::grid::kind::{Choice, GridKind};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::pad::DigitPad;
use crate::games::sudoku::view::GAME;
use crate::games::sudoku::{import, solve};
use crate::puzzle::{self, GameRequest};
use crate::ui::prelude::*;
use crate::ui::session::{self, DayOrLevel, PlayTime, RedoButton, UndoButton};
use coach::CoachedControls;
use input::Play;
use menu::{LevelList, MoreMenu};
use ripple::Ripple;
use won::WonPuzzle;

pub const PATH: &str = "sudoku";

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let setup = Setup::from_link(link)?;
    let linked = setup.clone().and_then(Position::to_play);
    if setup.is_some() && linked.is_none() {
        // The solver says what is wrong with it.
        use_router().redirect(&link.clone().leading_to(solve::view::PATH));
        return Ok(().into_any());
    }
    let request =
        GameRequest { moves: puzzle::moves_in::<Position>(link)?, ..session::request_in(link, linked)? };
    Ok(view! { <PlayPage request /> }.into_any())
}

#[component]
fn PlayPage(request: GameRequest<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let play = Play::open(request);
    let Play { session, coach, selector, .. } = play;
    let level_slug = memo(move || session.attempt(|attempt| attempt.level.clone()));
    let level =
        move || match (Choice::from_slug(&level_slug.read()), GridKind::of(session.setup.read().layout())) {
            (Some(choice), _) => choice.name(),
            (None, GridKind::CLASSIC) if session.grade().is_none() => Text::new("Own puzzle", "自定义"),
            (None, kind) => kind.name(),
        };
    let is_paused = memo(move || session.is_paused());
    let router = use_router();
    import::view::listen(Callback::new(move |source| import::view::open_with(router, source)));
    let open_levels = Callback::new(move |()| {
        sheets.open(Text::new("New puzzle", "换一题"), move || view! { <LevelList session /> })
    });
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel game=&GAME day=session.day()>
                    <Button kind=ButtonKind::MenuChip label=level on_press=open_levels />
                </DayOrLevel>
                <Show when=move || play.options.read().shows_clock>
                    <PlayTime clock_ms=session.clock_ms() />
                </Show>
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene=memo(move || play.scene()) selector on_tap=move || play.tap_cell() />
                <Show when=move || is_paused.get()>
                    <PauseCover on_resume=move || play.toggle_pause() />
                </Show>
                <Ripple position=session.position />
            </BoardRoom>
            <Controls slot>
                <CoachedControls is_open=coach.is_open panel=move || view! { <GameAdvice play /> }>
                    <PlayControls play on_new=open_levels />
                </CoachedControls>
            </Controls>
            <AfterWin slot when=session.is_won>
                <WonPuzzle session />
            </AfterWin>
        </Stage>
    }
}

#[component]
fn PauseCover(#[prop(into)] on_resume: Callback<()>) -> impl IntoView {
    view! {
        <div class="pause-cover">
            <h2>{t(Text::new("Paused", "已暂停"))}</h2>
            <Button
                kind=ButtonKind::Primary
                icon=Icon::Play
                label=Text::new("Go on", "继续")
                takes_focus=true
                on_press=on_resume
            />
        </div>
    }
}

#[component]
fn PlayControls(play: Play, on_new: Callback<()>) -> impl IntoView {
    let sheets = use_sheets();
    let Play { session, armed, tool, .. } = play;
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu play /> });
    let tool_button = |own: Tool| {
        view! { <Button label=own.name() pressed=move || tool.get() == own on_press=move || tool.set(own) /> }
    };
    let history = session.history();
    view! {
        <Status message=move || session.status(play.foremost_remark(), || play.remark()) />
        <div class="tools roomy">{Vec::from(Tool::ALL.map(tool_button))}</div>
        <DigitPad
            side=play.side()
            grid=memo(move || *session.position.read().grid())
            armed
            tool
            on_press=move |digit| play.press_pad(digit)
            on_hold=move |digit| play.write(digit, Tool::Mark)
        >
            <IconButton
                icon=Icon::Erase
                label=Text::new("Erase", "擦除")
                repeats=true
                on_press=move || play.erase()
            />
        </DigitPad>
        <div class="actions">
            <UndoButton history />
            <div class="roomy">
                <RedoButton history />
                <ActionButton icon=Icon::Check label=words::CHECK on_press=move || play.check() />
                <ActionButton icon=Icon::Pause label=menu::PAUSE on_press=move || play.toggle_pause() />
            </div>
            <div class="cramped">
                <ActionButton
                    icon=Icon::Pencil
                    label=move || play.tool_name()
                    pressed=move || tool.get() != Tool::Digit
                    on_press=move || play.next_tool()
                />
            </div>
            <ActionButton icon=Icon::Hint label=words::HINT on_press=move || play.coach.advance() />
            <ActionButton icon=Icon::New label=Text::new("New", "换一题") on_press=on_new />
            <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
        </div>
    }
}
