//! The digit pad.

use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::Grid;
use crate::ui::prelude::*;

#[component]
pub fn DigitPad(
    /// With a grid, each key shows how many of its digit are still missing.
    #[prop(optional)]
    grid: Option<Memo<Grid>>,
    /// The digit that a tap on a cell will enter.
    #[prop(optional)]
    armed: RwSignal<Option<Digit>>,
    #[prop(optional)] is_marking: RwSignal<bool>,
    #[prop(into)] on_press: Callback<Digit>,
    /// The tenth key.
    children: Children,
) -> impl IntoView {
    let key = move |digit: Digit| {
        let missing =
            memo(move || grid.map(|grid| 9_usize.saturating_sub(grid.read().cells_with(digit).len())));
        let label = move || match missing.get() {
            Some(count) => text!("{digit}, {count} left", "{digit}，还差 {count} 个"),
            None => Text::plain(digit),
        };
        view! {
            <button
                type="button"
                class="digit repeats"
                data-left=move || missing.get().map(|count| count.to_string())
                aria-label=t(label)
                aria-pressed=move || (armed.get() == Some(digit)).then_some("true")
                on:click=move |_| on_press.run(digit)
            >
                {digit.to_string()}
            </button>
        }
    };
    view! {
        <div class="pad" class:marking=move || is_marking.get()>
            {Digit::all().map(key).collect_view()}
            {children()}
        </div>
    }
}
