//! The digit pad.

use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::Grid;
use crate::ui::prelude::*;

pub struct Pad {
    /// With a grid, each key shows how many of its digit are still missing.
    pub counting: Option<Signal<Grid>>,
    /// The digit that a tap on a cell will enter.
    pub armed: Signal<Option<Digit>>,
    pub is_marking: Signal<bool>,
    pub press: Callback<Digit>,
    /// The tenth key.
    pub other: Action,
}

impl Pad {
    pub fn plain(press: Callback<Digit>, other: Action) -> Self {
        Self { counting: None, armed: Signal::stored(None), is_marking: false.into(), press, other }
    }

    pub fn view(self) -> AnyView {
        let Self { counting, armed, is_marking, press, other } = self;
        let key = |digit: Digit| {
            let missing = memo(move || {
                counting.map(|grid| 9_usize.saturating_sub(grid.read().cells_with(digit).len()))
            });
            let label = move || {
                missing.get().map_or(Text::plain(digit), |count| {
                    text!("{digit}, {count} left", "{digit}，还差 {count} 个")
                })
            };
            view! {
                <button
                    type="button"
                    class="digit repeats"
                    data-left=move || missing.get().map(|count| count.to_string())
                    aria-label=words(label)
                    aria-pressed=move || (armed.get() == Some(digit)).then_some("true")
                    on:click=move |_| press.run(digit)
                >
                    {digit.to_string()}
                </button>
            }
        };
        view! { <div class="pad" class:marking=is_marking>{Digit::all().map(key).collect_view()}{other.view("icon-button")}</div> }.into_any()
    }
}
