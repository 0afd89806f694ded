//! The choice among the kinds of Sudoku, from pictures.

use super::picture::GridPicture;
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::kind::{GridKind, Variant};
use crate::games::sudoku::grid::setup::Setup;
use crate::ui::prelude::*;

pub const KIND: Text = Text::new("Kind of Sudoku", "数独类型");

#[component]
pub fn KindPicker(
    #[prop(into)] chosen: Signal<GridKind>,
    #[prop(into)] on_choose: Callback<GridKind>,
) -> impl IntoView {
    let option = move |kind: GridKind| {
        let puzzle = Setup::empty(generate::sample(kind));
        // A whole killer's cages would be too small to make out.
        let crop = (kind.variant == Variant::Killer).then(|| kind.size.side() / 3);
        view! {
            <button
                type="button"
                aria-pressed=move || aria(chosen.get() == kind)
                on:click=move |_| on_choose.run(kind)
            >
                <div aria-hidden="true">
                    <GridPicture grid=puzzle.givens puzzle crop />
                </div>
                {t(kind.name())}
            </button>
        }
    };
    view! {
        <div class="kinds" role="group" aria-label=t(KIND)>
            {GridKind::ALL.into_iter().map(option).collect_view()}
            <Caption text=move || chosen.get().rule() />
        </div>
    }
}
