//! The score sheet as a page holds it, and the sheet in which one line is filled in.

use super::fields::{ContractFields, FinishFields};
use crate::browser::events;
use crate::games::dealer::evening::outcome::{Outcome, read_points};
use crate::games::dealer::evening::{Evening, Line, MOST_LINES, Terms};
use crate::games::dealer::table::setup::SEATS;
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;

/// A line that is to be added or corrected.
#[derive(Clone, PartialEq)]
pub struct Task {
    pub line: Line,
    pub save_label: Text,
}

/// What is filled in lives here, so that it outlasts its sheet.
#[derive(Clone, Copy)]
pub struct Scores {
    pub evening: RwSignal<Evening>,
    /// Whether it is tonight's, or becomes so with its first change. Any other is only read or corrected.
    pub is_tonights: bool,
    sheets: Sheets,
    is_form_open: StoredValue<bool>,
    task: StoredValue<Option<Task>>,
    outcome: RwSignal<Outcome>,
    typed_points: StoredValue<Vec<RwSignal<String>>>,
}

impl Scores {
    /// `find` reads the evening from the device, now and whenever another tab may have changed it.
    pub fn new(is_tonights: bool, find: impl Fn() -> Evening + Clone + 'static) -> Self {
        let scores = Self {
            evening: RwSignal::new(find()),
            is_tonights,
            is_form_open: StoredValue::new(false),
            sheets: use_sheets(),
            task: StoredValue::new(None),
            outcome: RwSignal::new(Outcome::Points(Vec::new())),
            typed_points: StoredValue::new(SEATS.map(|_| RwSignal::new(String::new())).collect()),
        };
        let notices = use_notices();
        let find_later = find.clone();
        saves::follow_other_tabs(move || scores.follow(find(), notices));
        // These pages keep the screen awake, so one can stay on show until the next night.
        events::on_window("pointerdown", move || {
            if scores.evening.read_untracked().has_lapsed(&saves::device()) {
                scores.follow(find_later(), notices);
            }
        });
        scores
    }

    /// Shows the sheet as another tab has left it. A form does not outlast its line or its sheet.
    fn follow(self, found: Evening, notices: Notices) {
        let shown = self.evening.get_untracked();
        if (&found.lines, found.preset, &found.terms) == (&shown.lines, shown.preset, &shown.terms) {
            return;
        }
        let ended = self.task.write_value().take_if(|task| !found.has_kept(&shown, &task.line));
        if ended.is_some() && self.is_form_open.get_value() {
            self.sheets.close();
            notices.show(Text::new(
                "The score sheet was changed in another tab. Please look at it, and enter the deal again.",
                "记分表在另一个标签页里改过了，请看一下再重新记这一局。",
            ));
        }
        self.evening.set(found);
    }

    pub fn store(self, evening: Evening) {
        let device = saves::device();
        self.evening.set(if self.is_tonights { evening.take_up(&device) } else { evening.store(&device) });
        self.task.set_value(None);
    }

    pub fn arrange(self, change: impl FnOnce(&mut Terms)) {
        let mut evening = self.evening.get_untracked();
        evening.arrange(&saves::device(), change);
        self.store(evening);
    }

    pub fn edit(self, task: Task, then: impl Fn() + Copy + Send + Sync + 'static) {
        if self.task.read_value().as_ref() != Some(&task) {
            self.fill_in(&task.line.outcome);
            self.task.set_value(Some(task.clone()));
        }
        let number = self
            .evening
            .with_untracked(|evening| evening.lines.place_of(&task.line).unwrap_or(evening.lines.len()))
            + 1;
        let title = text!("Score of deal {number}", "记分：第 {number} 局");
        self.sheets.open(title, move || view! { <LineForm scores=self task=task.clone() on_saved=then /> });
    }

    fn fill_in(self, outcome: &Outcome) {
        if let Outcome::Points(points) = outcome {
            for (typed, &points) in self.typed_points.read_value().iter().zip(points) {
                typed.set(if points == 0 { String::new() } else { points.to_string() });
            }
        }
        self.outcome.set(outcome.clone());
    }

    fn filled_in(self) -> Result<Outcome, Text> {
        let Outcome::Points(seats) = self.outcome.get() else { return Ok(self.outcome.get()) };
        let typed = self.typed_points.get_value().into_iter().take(seats.len());
        typed.map(|typed| read_points(&typed.read())).collect::<Result<_, _>>().map(Outcome::Points)
    }
}

#[component]
fn LineForm(scores: Scores, task: Task, #[prop(into)] on_saved: Callback<()>) -> impl IntoView {
    let Scores { evening, outcome, sheets, .. } = scores;
    let Task { line, save_label } = task;
    let line = StoredValue::new(line);
    let place = move || evening.read().lines.place_of(&line.read_value());
    scores.is_form_open.set_value(true);
    // The page may go before its sheet does.
    on_cleanup(move || _ = scores.is_form_open.try_set_value(false));
    let setup = evening.read().setup_for(&line.read_value().seating);
    let fields = match outcome.get() {
        Outcome::Contract(contract) => {
            let contract = RwSignal::new(contract);
            on_change(contract, move || outcome.set(Outcome::Contract(contract.get())));
            view! { <ContractFields setup contract /> }.into_any()
        }
        Outcome::Finish(finish) => {
            let finish = RwSignal::new(finish);
            on_change(finish, move || outcome.set(Outcome::Finish(finish.get())));
            view! { <FinishFields setup finish /> }.into_any()
        }
        Outcome::Points(_) => {
            let field = |seat| view! { <Field label=setup.seat_name(seat) typed=scores.typed_points.read_value()[seat] /> };
            view! { <div class="names">{(0..setup.layout().seats).map(field).collect_view()}</div> }
                .into_any()
        }
    };
    let preview = memo(move || {
        if place().is_none() && evening.read().lines.len() == MOST_LINES {
            return Err(text!(
                "A sheet holds {MOST_LINES} deals. Please begin another.",
                "一张记分表最多 {MOST_LINES} 局，请另开一张。"
            ));
        }
        let mut filled_in = line.get_value();
        filled_in.outcome = scores.filled_in()?;
        Ok(evening.read().preview(&filled_in))
    });
    let message = move || match preview.get() {
        Ok(preview) => Message::info(preview.unwrap_or_else(|| outcome.read().question())),
        Err(fault) => Message::problem(fault),
    };
    let save = move || {
        let (mut changed, mut line) = (evening.get(), line.get_value());
        let Ok(outcome) = scores.filled_in() else { return };
        line.outcome = outcome;
        if changed.lines.put(line, saves::device().clock().now()) {
            scores.store(changed);
            on_saved.run(());
        }
    };
    let delete = place().map(|_| {
        // Its own copy, since the question replaces this form.
        let line = line.get_value();
        let delete = move || {
            let mut changed = evening.get();
            changed.lines.delete(&line, saves::device().clock().now());
            scores.store(changed);
        };
        let question = Confirmation {
            title: Text::new("Delete this line?", "删除这一行？"),
            consequence: Text::new("The totals are worked out again without it.", "总分会重新计算。"),
            accept: Text::new("Delete", "删除"),
        };
        view! {
            <Button
                label=Text::new("Delete", "删除")
                on_press=move || sheets.confirm(question.clone(), delete.clone())
            />
        }
    });
    view! {
        {fields}
        <div class="sheet-footer">
            <Status message=move || Some(message()) />
            <div class="button-row">
                {delete}
                <MenuItem
                    kind=ButtonKind::Primary
                    label=save_label
                    enabled=move || matches!(*preview.read(), Ok(Some(_)))
                    on_press=save
                />
            </div>
        </div>
    }
}
