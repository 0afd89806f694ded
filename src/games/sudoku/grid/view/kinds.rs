//! The choice among the kinds of Sudoku, from pictures.

use super::picture::GridPicture;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{GridKind, Variant};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::setup::Setup;
use crate::ui::prelude::*;

pub const KIND: Text = Text::new("Kind of Sudoku", "数独类型");

/// An empty grid of the kind. A killer has only the cages of its top left corner.
fn sample(GridKind { variant, size }: GridKind) -> Setup {
    let cells = size.cells().len();
    let parts = match (variant, size) {
        (Variant::Plain, _) => String::new(),
        (Variant::Diagonal, _) => "1".to_owned(),
        (Variant::Jigsaw, Size::Six) => "/aabbbbcaaabbccaddefccdeefcfdeefffdde".to_owned(),
        (Variant::Jigsaw, _) => {
            "/aaabbbbbcaaaabccccdaebbbcffdaeeecccfddeeeeeffgdddhfffigdgdhhifigggghiiiigghhhhhii".to_owned()
        }
        (Variant::Killer, Size::Six) => format!("//{:0<cells$}/5,8", "aa0000bb"),
        (Variant::Killer, _) => format!("//{:0<cells$}/11,13,14,7", "aab000000ccb000000cdd"),
    };
    Setup::parse(&format!("{}/{parts}", "0".repeat(cells)))
        .unwrap_or_else(|_| Setup::empty(Shape::plain(size).into()))
}

#[component]
pub fn KindPicker(
    #[prop(into)] chosen: Signal<GridKind>,
    #[prop(into)] on_choose: Callback<GridKind>,
) -> impl IntoView {
    let option = move |kind: GridKind| {
        let puzzle = sample(kind);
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
