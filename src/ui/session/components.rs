//! What every puzzle's page shows of its session.

use crate::puzzle::daily::Daily;
use crate::ui::dailies;
use crate::ui::game::Game;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct MoveHistory {
    pub can_undo: Memo<bool>,
    pub can_redo: Memo<bool>,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
}

#[component]
pub fn UndoButton(history: MoveHistory) -> impl IntoView {
    view! {
        <ActionButton
            icon=Icon::Undo
            label=words::UNDO
            enabled=history.can_undo
            repeats=true
            on_press=history.undo
        />
    }
}

#[component]
pub fn UndoRedo(history: MoveHistory) -> impl IntoView {
    view! {
        <UndoButton history />
        <RedoButton history />
    }
}

#[component]
pub fn RedoButton(history: MoveHistory) -> impl IntoView {
    view! {
        <ActionButton
            icon=Icon::Redo
            label=words::REDO
            enabled=history.can_redo
            repeats=true
            on_press=history.redo
        />
    }
}

#[component]
pub fn PlayTime(clock_ms: RwSignal<u64>) -> impl IntoView {
    let time = move || words::whole_seconds(clock_ms.get());
    use_preferences().shows_times().then(|| view! { <Figure label=Text::new("Time", "用时") value=time /> })
}

/// Which daily puzzle it is, as a way to the day's others. Or else its children, which name the level.
#[component]
pub fn DayOrLevel(game: &'static Game, day: Option<Daily>, children: Children) -> impl IntoView {
    let Some(Daily { date, part }) = day else { return children() };
    // Where a day has only one, the date says it all.
    let label = if game.dailies.len() > 1 { date.name().dotted(&game.part_name(part)) } else { date.name() };
    view! { <LinkButton kind=ButtonKind::MenuChip label to=dailies::day_link(date) /> }.into_any()
}
