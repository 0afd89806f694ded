//! The page on which a puzzle is played.

use super::board::SudokuBoard;
use super::coach::CoachedControls;
use super::input::Play;
use super::pad::DigitPad;
use super::{import, menu, solve, won};
use crate::browser::transfer;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::rules::Position;
use crate::puzzle::{self, Wish};
use crate::ui::lazy::LazyCalls;
use crate::ui::prelude::*;
use crate::ui::session::{self, DayOrLevel, PlayTime, UndoRedo};

pub const PATH: &str = "sudoku";

lazy_component!(LevelList = menu::LevelList(menu::LevelListProps) in more_sudoku);
lazy_component!(MoreMenu = menu::MoreMenu(menu::MoreMenuProps) in more_sudoku);
lazy_component!(WonPuzzle = won::WonPuzzle(won::WonPuzzleProps) in results);

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let givens = link.get("p").map(Grid::parse).transpose()?;
    let linked = givens.and_then(|givens| Position::new(givens, None));
    if givens.is_some() && linked.is_none() {
        // The solver says what is wrong with it.
        use_router().redirect(&link.clone().leading_to(solve::PATH));
        return Ok(().into_any());
    }
    let wish = Wish { moves: puzzle::moves_in::<Position>(link)?, ..session::wish_in(link, linked)? };
    Ok(view! { <PlayPage wish /> }.into_any())
}

type ImportRequest = Callback<Option<String>>;

/// The importer is downloaded, and made a part of this page, when it is first asked for.
fn lazy_importer() -> ImportRequest {
    let (calls, page, made) = (LazyCalls::for_this_view(), Owner::current(), StoredValue::new(None));
    Callback::new(move |pasted| {
        let page = page.clone().unwrap_or_default();
        calls.call(lazy!(more_sudoku, import::to_play, fn() -> ImportRequest), move |make| {
            let importer = made.get_value().unwrap_or_else(|| page.with(make));
            made.set_value(Some(importer));
            importer.run(pasted);
        });
    })
}

#[component]
fn PlayPage(wish: Wish<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let play = Play::open(wish);
    let Play { session, coach, selector, .. } = play;
    let win = session.win();
    let level = move || {
        let level = session.attempt(|attempt| Level::from_slug(&attempt.level));
        level.map_or(Text::new("Own puzzle", "自选题"), Level::name)
    };
    let importer = lazy_importer();
    transfer::on_paste(move |text| importer.run(Some(text)));
    let open_levels = move || {
        sheets.open(Text::new("New puzzle", "换一题"), move || view! { <LevelList session importer /> })
    };
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel day=session.day()>
                    <Figure value=t(level) />
                </DayOrLevel>
                <PlayTime seconds=session.seconds />
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::New
                    label=Text::new("New", "换一题")
                    on_press=open_levels
                />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene=memo(move || play.scene()) selector on_tap=move || play.tap_cell() />
            </BoardRoom>
            <Controls slot>
                <CoachedControls is_open=coach.is_open panel=move || coach.panel()>
                    <PlayControls play />
                </CoachedControls>
            </Controls>
            <AfterWin slot when=session.is_won>
                <WonPuzzle session win />
            </AfterWin>
        </Stage>
    }
}

#[component]
fn PlayControls(play: Play) -> impl IntoView {
    let sheets = use_sheets();
    let Play { session, armed, is_marking, .. } = play;
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu play /> });
    view! {
        <Status message=move || session.status(None, || play.remark()) />
        <DigitPad
            grid=memo(move || *session.position.read().grid())
            armed
            is_marking
            on_press=move |digit| play.press_pad(digit)
        >
            <IconButton
                icon=Icon::Erase
                label=Text::new("Erase", "擦除")
                repeats=true
                on_press=move || play.erase()
            />
        </DigitPad>
        <div class="actions">
            <UndoRedo history=session.history() />
            <ActionButton
                icon=Icon::Pencil
                label=Text::new("Marks", "笔记")
                pressed=is_marking
                on_press=move || play.toggle_marking()
            />
            <ActionButton icon=Icon::Hint label=words::HINT on_press=move || play.coach.advance() />
            <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
        </div>
    }
}
