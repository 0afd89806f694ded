//! The page of the score sheet.

pub mod editor;
mod fields;
pub mod names;
mod new_sheet;

use editor::{Scores, Task};
use new_sheet::NewSheetForm;

use super::outcome::Outcome;
use super::summary::Row;
use super::{Evening, Line};
use crate::browser::screen;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::Setup;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::transfer::ShareButton;
use names::Names;

const SAVE: Text = Text::new("Save", "保存");
const AT_A_TIME: usize = 5;

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <ScorePage /> }.into_any())
}

/// Without an open sheet, a blank one for the game at the table.
fn present() -> Evening {
    let device = saves::device();
    Evening::open(&device).unwrap_or_else(|| {
        let at_table = device.peek::<Round>(Round::KEY).map(|round| round.setup().clone());
        Evening::new(&device, at_table.unwrap_or_else(|| Setup::usual(Preset::Doudizhu)))
    })
}

#[component]
fn ScorePage() -> impl IntoView {
    screen::keep_awake();
    let scores = Scores::new(present);
    let names = Names::of(&scores.evening.read().setup);
    remounted(move || {
        let evening = scores.evening.get();
        view! {
            <div class="column">
                <Sheet scores names evening />
                <EarlierEvenings scores />
            </div>
        }
    })
}

#[component]
fn Sheet(scores: Scores, names: Names, evening: Evening) -> impl IntoView {
    let sheets = use_sheets();
    let blank =
        Task { line: Line::new(&saves::device(), None, Outcome::blank(&evening.setup)), save_label: SAVE };
    let new_sheet = move || {
        sheets.open(
            Text::new("A new score sheet", "新的记分表"),
            move || view! { <NewSheetForm scores names /> },
        )
    };
    let end = move || {
        scores.evening.get().ended().store(&saves::device());
        scores.evening.set(Evening::new(&saves::device(), scores.evening.get().setup));
    };
    let has_lines = !evening.lines.is_empty();
    let note = evening.standing(None).tribute(&evening.setup).unwrap_or(if has_lines {
        Text::new("Choose a line’s number to correct it.", "点行号可以更正。")
    } else {
        Text::new(
            "Keep the score here for the table’s deals, or for real cards.",
            "牌桌上的牌局和真牌都可以在这里记分。",
        )
    });
    view! {
        <div class="figures">
            <Button
                kind=ButtonKind::MenuChip
                label=Evening::game_name(evening.setup.preset())
                on_press=new_sheet
            />
            <p class="figure">{t(evening.date.name())}</p>
        </div>
        <ScoreTable scores evening />
        <Caption text=note />
        <Button
            kind=ButtonKind::Primary
            icon=Icon::Add
            label=Text::new("Add a deal", "记一局")
            on_press=move || scores.edit(blank.clone(), || {})
        />
        <div class="button-row">
            <ShareButton message=move || scores.evening.read().text() enabled=has_lines />
            <Button label=Text::new("End the evening", "结束本场") enabled=has_lines on_press=end />
        </div>
    }
}

/// The totals, then the lines from the latest.
#[component]
fn ScoreTable(scores: Scores, evening: Evening) -> impl IntoView {
    let cells = |cells: Vec<Text>| cells.into_iter().map(|cell| view! { <td>{t(cell)}</td> }).collect_view();
    let row = |(place, (Row { cells: points, note }, line)): (usize, (Row, &Line))| {
        let (number, task) = (place + 1, Task { line: line.clone(), save_label: SAVE });
        view! {
            <tr>
                <th scope="row">
                    <button
                        type="button"
                        aria-label=t(text!("Correct deal {number}", "更正第 {number} 局"))
                        on:click=move |_| scores.edit(task.clone(), || {})
                    >
                        {number.to_string()}
                        <IconImage icon=Icon::Pencil />
                        <small>{t(note)}</small>
                    </button>
                </th>
                {cells(points)}
            </tr>
        }
    };
    let columns = evening.columns().into_iter().map(|name| view! { <th scope="col">{t(name)}</th> });
    let rows = evening.rows().into_iter().zip(evening.lines.iter()).enumerate().rev().map(row).collect_view();
    view! {
        <div class="panel score-sheet" tabindex="0" role="group" aria-label=t(evening.title())>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t(Text::new("Deal", "局"))}</th>
                        {columns.collect_view()}
                    </tr>
                </thead>
                <tbody>
                    <tr class="totals">
                        <th scope="row">{t(Text::new("Total", "合计"))}</th>
                        {cells(evening.totals())}
                    </tr>
                    {rows}
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn EarlierEvenings(scores: Scores) -> impl IntoView {
    let mut earlier = Evening::all(&saves::device());
    earlier.retain(|evening| evening.is_over && !evening.lines.is_empty());
    let (total, shown) = (earlier.len(), RwSignal::new(AT_A_TIME));
    let line = move |evening: &Evening| {
        let reopened = evening.clone().reopened();
        view! {
            <ListButton
                title=evening.title()
                note=evening.result()
                on_press=move || scores.store(reopened.clone())
            />
        }
    };
    (total > 0).then(|| {
        view! {
            <Panel title=Text::new("Earlier evenings", "以往的记分")>
                <div class="list evenings">
                    {move || earlier.iter().take(shown.get()).map(line).collect_view()}
                </div>
                <ShowMore shown total />
            </Panel>
        }
    })
}
