//! Stands before a game's page while the worker makes one of a day's puzzles.

use crate::app::dailies::MakeDaily;
use crate::app::view::routes::BrokenLink;
use crate::link::BadPart;
use crate::puzzle::daily::{self, Daily, PART};
use crate::ui::answers::answer_to;
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn WithDailyMade(game: &'static Game, wanted: Daily, #[prop(into)] page: ViewFn) -> impl IntoView {
    let made =
        answer_to(move || Some(MakeDaily { game: game.puzzle_slug().to_owned(), daily: wanted.to_string() }));
    let setup = memo(move || made.get());
    remounted(move || match setup.get() {
        None => view! {
            <div class="column making">
                <Status message=move || Some(made.work.waiting(words::MAKING_A_PUZZLE)) />
            </div>
        }
        .into_any(),
        Some(None) => view! { <BrokenLink game=Some(game) fault=BadPart(PART).into() /> }.into_any(),
        Some(Some(setup)) => untrack(|| {
            daily::keep(&saves::device(), game.puzzle_slug(), wanted, setup);
            page.run()
        }),
    })
}
