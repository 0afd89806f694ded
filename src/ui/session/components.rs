//! What every puzzle's page shows of its session.

use crate::date::Date;
use crate::ui::prelude::*;
use crate::ui::transfer::Shareable;

#[derive(Clone, Copy)]
pub struct MoveHistory {
    pub can_undo: Memo<bool>,
    pub can_redo: Memo<bool>,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
}

#[component]
pub fn UndoRedo(history: MoveHistory) -> impl IntoView {
    let MoveHistory { can_undo, can_redo, undo, redo } = history;
    view! {
        <ActionButton icon=Icon::Undo label=words::UNDO enabled=can_undo repeats=true on_press=undo />
        <ActionButton
            icon=Icon::Redo
            label=Text::new("Redo", "重做")
            enabled=can_redo
            repeats=true
            on_press=redo
        />
    }
}

#[component]
pub fn PlayTime(seconds: RwSignal<u64>) -> impl IntoView {
    view! { <Figure label=Text::new("Time", "用时") value=move || words::duration(seconds.get()) /> }
}

/// The date of a daily puzzle, or else its children, which name the level.
#[component]
pub fn DayOrLevel(day: Option<Date>, children: Children) -> impl IntoView {
    match day {
        Some(date) => {
            view! { <Figure label=Text::new("Daily", "每日一题") value=t(date.name()) /> }.into_any()
        }
        None => children(),
    }
}

#[component]
pub fn PuzzleLink(link: Link) -> impl IntoView {
    view! { <Shareable label=Text::new("Link to this puzzle", "本题链接") link /> }
}
