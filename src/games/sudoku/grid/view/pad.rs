//! The digit pad.

use leptos::ev::MouseEvent;

use crate::browser::{clock, events};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::play::tools::Tool;
use crate::ui::prelude::*;

const HOLD_MS: u64 = 450;

#[component]
pub fn DigitPad(
    /// The highest digit.
    side: Memo<usize>,
    /// With a grid, each key shows how many of its digit are still missing.
    #[prop(optional)]
    grid: Option<Memo<Grid>>,
    /// The digit that a tap on a cell will enter.
    #[prop(optional)]
    armed: RwSignal<Option<Digit>>,
    #[prop(optional)] tool: RwSignal<Tool>,
    #[prop(into)] on_press: Callback<Digit>,
    /// For a long press, which is then no press.
    #[prop(optional, into)]
    on_hold: Option<Callback<Digit>>,
    /// Whether a press may choose another cell, which the second half of a double tap must not fill.
    #[prop(optional)]
    moves_on: bool,
    /// The last keys.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (held, was_held) = (RwSignal::new(None), StoredValue::new(false));
    effect(move || {
        if let Some((digit, on_hold)) = held.get().zip(on_hold) {
            clock::after(HOLD_MS, move || {
                was_held.set_value(true);
                on_hold.run(digit);
            });
        }
    });
    let key = move |digit: Digit| {
        let count_missing =
            move |grid: &Grid| grid.size().side().saturating_sub(grid.cells_with(digit).len());
        let missing =
            memo(move || grid.filter(|_| tool.get() != Tool::Colour).map(|grid| count_missing(&grid.read())));
        let label = move || match missing.get() {
            Some(count) => text!("{digit}, {count} left", "{digit}，还差 {count} 个"),
            None if tool.get() == Tool::Colour => text!("Colour {digit}", "颜色 {digit}"),
            None => Text::plain(digit),
        };
        let hold = move |_| {
            was_held.set_value(false);
            held.set(Some(digit));
        };
        let press = move |click: MouseEvent| {
            if !was_held.get_value() || events::is_without_pointer(&click) {
                on_press.run(digit);
            }
        };
        view! {
            <button
                type="button"
                class=if moves_on { "digit" } else { "digit repeats" }
                data-left=move || missing.get().map(|count| count.to_string())
                aria-label=t(label)
                aria-pressed=move || (armed.get() == Some(digit)).then_some("true")
                on:pointerdown=hold
                on:click=press
            >
                {digit.to_string()}
            </button>
        }
    };
    view! {
        <div
            class="pad"
            class:marking=move || !matches!(tool.get(), Tool::Digit | Tool::Colour)
            class:colouring=move || tool.get() == Tool::Colour
            data-side=move || side.get().to_string()
            on:pointerup=move |_| held.set(None)
            on:pointerout=move |_| held.set(None)
            // A phone would open its own menu at a long press.
            on:contextmenu=|menu| menu.prevent_default()
        >
            {remounted(move || Digit::all().take(side.get()).map(key).collect_view())}
            {children.map(|children| children())}
        </div>
    }
}
