//! The page of the score sheet.

pub mod editor;
mod fields;
pub mod names;
mod new_sheet;
pub mod terms;

use editor::{Scores, Task};
use names::Names;
use new_sheet::NewSheetForm;
use terms::{MATCH, MatchAnswers, MatchForm, PLAYERS, PlayersForm};

use super::summary::Row;
use super::{Evening, Line, PATH, SHEET};
use crate::browser::screen;
use crate::games::dealer::table::preset::Preset;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::transfer::ShareButton;

const SAVE: Text = Text::new("Save", "保存");
const AT_A_TIME: usize = 5;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let device = saves::device();
    let missing = Text::new("That score sheet is not on this device.", "本机没有这张记分表。");
    let named = link.get(SHEET).map(|id| Evening::with_id(&device, id).ok_or(missing)).transpose()?;
    let other =
        named.filter(|named| Evening::tonight(&device).is_none_or(|tonight| !tonight.is_same_sheet(named)));
    Ok(view! { <ScorePage other /> }.into_any())
}

/// Shows tonight's sheet, unless it is given another.
#[component]
fn ScorePage(other: Option<Evening>) -> impl IntoView {
    screen::keep_awake();
    let scores = Scores::new(other.is_none(), move || match &other {
        Some(other) => Evening::with_id(&saves::device(), &other.id).unwrap_or_else(|| other.clone()),
        None => Evening::present(&saves::device()),
    });
    let seated = memo(move || scores.evening.read().setup());
    let names = Names::of(&seated.read());
    on_change(seated, move || names.set(&seated.read()));
    remounted(move || {
        let evening = scores.evening.get();
        let sheet = if scores.is_tonights {
            view! { <TonightsSheet scores names evening /> }.into_any()
        } else {
            view! { <OtherSheet scores evening /> }.into_any()
        };
        view! { <div class="column">{sheet} <OtherEvenings scores /></div> }
    })
}

#[component]
fn TonightsSheet(scores: Scores, names: Names, evening: Evening) -> impl IntoView {
    let sheets = use_sheets();
    let next = Task { line: evening.next_line(&saves::device()), save_label: SAVE };
    let new_sheet = move || {
        sheets.open(
            Text::new("A new score sheet", "新的记分表"),
            move || view! { <NewSheetForm scores names /> },
        )
    };
    let end = move || {
        scores.evening.get().end(&saves::device());
        scores.evening.set(Evening::new(&saves::device(), &scores.evening.get().setup()));
    };
    let (has_lines, question) = (!evening.lines.is_empty(), untrack(|| scores.match_question()));
    let main_buttons = match question {
        Some(_) => view! {
            <div class="button-row">
                <MatchAnswers scores />
            </div>
        }
        .into_any(),
        None => view! {
            <Button
                kind=ButtonKind::Primary
                icon=Icon::Add
                label=Text::new("Add a deal", "记一局")
                on_press=move || scores.edit(next.clone(), || {})
            />
        }
        .into_any(),
    };
    let note = question.or(evening.standing().tribute(&evening.setup())).unwrap_or(if has_lines {
        Text::new("Choose a line’s number to correct it.", "点行号可以更正。")
    } else {
        Text::new(
            "Keep the score here for the table’s deals, or for real cards.",
            "牌桌上的牌局和真牌都可以在这里记分。",
        )
    });
    let match_button = (evening.preset == Preset::Guandan).then(|| {
        view! { <Button label=MATCH on_press=move || sheets.open(MATCH, move || view! { <MatchForm scores /> }) /> }
    });
    view! {
        <div class="figures">
            <Button kind=ButtonKind::MenuChip label=Evening::game_name(evening.preset) on_press=new_sheet />
            <p class="figure">{t(evening.date.name())}</p>
        </div>
        <ScoreTable scores evening />
        <Caption text=note />
        {main_buttons}
        <div class="button-row">
            <Button
                label=PLAYERS
                on_press=move || sheets.open(PLAYERS, move || view! { <PlayersForm scores /> })
            />
            {match_button}
        </div>
        <div class="button-row">
            <ShareButton message=move || scores.evening.read().text() enabled=has_lines />
            <Button label=Text::new("End the evening", "结束本场") enabled=has_lines on_press=end />
        </div>
    }
}

/// It can be read, corrected and shared. Only its own button makes it tonight's.
#[component]
fn OtherSheet(scores: Scores, evening: Evening) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
    let take_up = move || {
        scores.evening.get().take_up(&saves::device());
        router.open(&Link::to(PATH));
    };
    let preset = evening.preset;
    let go_on = move || {
        let tonight = Evening::tonight(&saves::device());
        if tonight.is_none_or(|tonight| tonight.lines.is_empty() || tonight.preset != preset) {
            return take_up();
        }
        let question = Confirmation {
            title: Text::new("End tonight’s sheet?", "结束今晚的记分表？"),
            consequence: Text::new(
                "It is kept under Other evenings. The next deals go on this sheet instead.",
                "它会保留在“其他记分表”里，之后的牌局改记在这一张上。",
            ),
            accept: Text::new("Go on with this one", "改用这一张"),
        };
        sheets.confirm(question, take_up);
    };
    view! {
        <h2 class="hand-title">{t(evening.title())}</h2>
        <ScoreTable scores evening />
        <LinkButton
            kind=ButtonKind::Primary
            label=Text::new("Back to tonight", "回到今晚")
            to=Link::to(PATH)
        />
        <div class="button-row">
            <ShareButton message=move || scores.evening.read().text() />
            <Button label=Text::new("Go on with this sheet", "接着记这一张") on_press=go_on />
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
fn OtherEvenings(scores: Scores) -> impl IntoView {
    let (router, mut others) = (use_router(), Evening::all(&saves::device()));
    others.retain(|other| !other.lines.is_empty() && !other.is_same_sheet(&scores.evening.read_untracked()));
    let (total, shown) = (others.len(), RwSignal::new(AT_A_TIME));
    let line = move |evening: &Evening| {
        let link = evening.link();
        view! { <ListButton title=evening.title() note=evening.result() on_press=move || router.open(&link) /> }
    };
    (total > 0).then(|| {
        view! {
            <Panel title=Text::new("Other evenings", "其他记分表")>
                <div class="list evenings">
                    {move || others.iter().take(shown.get()).map(line).collect_view()}
                </div>
                <ShowMore shown total />
            </Panel>
        }
    })
}
