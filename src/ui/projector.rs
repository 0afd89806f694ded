//! A printed sheet for a class: a question at a time, large, with its answer revealed beside it.

use super::prelude::*;
use crate::browser::events::{self, Key};
use crate::browser::{clock, screen};

/// In seconds. The first is none.
const COUNTDOWNS: [u64; 5] = [0, 30, 60, 180, 600];

/// Which question is on show. It is a layer of its page, so Back closes it and a reload keeps it.
#[derive(Clone, Copy)]
pub struct Projection {
    pub question: RwSignal<Option<usize>>,
    /// How many steps of its answer are on show.
    pub revealed: RwSignal<usize>,
}

impl Projection {
    /// As `revealed`: the whole answer, however many steps it turns out to have.
    pub const WHOLE: usize = usize::MAX;

    pub fn new() -> Self {
        let router = use_router();
        let (question, revealed) = (RwSignal::new(router.layers().first().copied()), RwSignal::new(0));
        router.keep_layers(memo(move || Vec::from_iter(question.get())), move |_| question.set(None));
        Self { question, revealed }
    }

    pub fn is_on(self) -> bool {
        self.question.read().is_some()
    }

    /// The answer is hidden first, so that no part of the next is seen.
    pub fn show(self, question: usize) {
        self.revealed.set(0);
        self.question.set(Some(question));
    }
}

#[component]
pub fn Projector(
    projection: Projection,
    count: usize,
    /// How many steps the answer on show has; none on a sheet without answers.
    #[prop(into)]
    steps: Signal<usize>,
    #[prop(into)] question: ViewFn,
    #[prop(into)] answer: ViewFn,
) -> impl IntoView {
    screen::keep_awake();
    let revealed = projection.revealed;
    let place = memo(move || projection.question.get().unwrap_or(0));
    let go_by = move |by: isize| {
        if let Some(next) = place.get().checked_add_signed(by).filter(|&next| next < count) {
            projection.show(next);
        }
    };
    // A presenter's remote has two keys, so they go through the steps and then on to the next question.
    let step_by = move |by: isize| match revealed
        .get()
        .min(steps.get())
        .checked_add_signed(by)
        .filter(|&next| next <= steps.get())
    {
        Some(next) => revealed.set(next),
        None => go_by(by),
    };
    events::on_key(move |key| {
        match key {
            Key::Arrow(0, by) | Key::Page(by) => step_by(by),
            Key::Arrow(by, _) => go_by(by),
            Key::Escape => projection.question.set(None),
            _ => return false,
        }
        true
    });
    let has_more = move || revealed.get() < steps.get();
    let title = move || {
        let number = place.get() + 1;
        text!("Question {number} of {count}", "第 {number} 题，共 {count} 题")
    };
    view! {
        <div class="projector">
            <div class="figures">
                <h2>{t(title)}</h2>
                <Countdown place />
                <IconButton
                    icon=Icon::Close
                    label=words::CLOSE
                    on_press=move || projection.question.set(None)
                />
            </div>
            <div class="question">{question.run()}</div>
            <div class="revealed" aria-live="polite">
                {answer.run()}
            </div>
            <div class="actions">
                <ActionButton
                    icon=Icon::Previous
                    label=Text::new("Previous", "上一题")
                    enabled=move || place.get() != 0
                    repeats=true
                    on_press=move || go_by(-1)
                />
                <Button
                    kind=ButtonKind::MainAction
                    icon=Icon::Steps
                    label=Text::new("Next step", "揭晓一步")
                    enabled=has_more
                    repeats=true
                    on_press=move || step_by(1)
                />
                <ActionButton
                    icon=Icon::Check
                    label=Text::new("Whole answer", "全部揭晓")
                    enabled=has_more
                    on_press=move || revealed.set(Projection::WHOLE)
                />
                <ActionButton
                    icon=Icon::Next
                    label=Text::new("Next question", "下一题")
                    enabled=move || place.get() + 1 != count
                    repeats=true
                    on_press=move || go_by(1)
                />
            </div>
        </div>
    }
}

/// Each press sets a longer time, and each question starts it again.
#[component]
fn Countdown(place: Memo<usize>) -> impl IntoView {
    let (chosen, seconds_left) = (RwSignal::new(0), RwSignal::new(0));
    effect(move || {
        place.track();
        seconds_left.set(COUNTDOWNS[chosen.get()]);
    });
    effect(move || {
        if seconds_left.get() > 0 {
            clock::after(1000, move || *seconds_left.write() -= 1);
        }
    });
    let label = move || match seconds_left.get() {
        _ if chosen.get() == 0 => Text::new("Countdown", "倒计时"),
        0 => Text::new("Time is up", "时间到"),
        seconds => Text::plain(words::duration(seconds)),
    };
    let next = move || chosen.set((chosen.get() + 1) % COUNTDOWNS.len());
    view! { <Button kind=ButtonKind::Chip icon=Icon::Speed label repeats=true on_press=next /> }
}
