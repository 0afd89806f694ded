//! The home page: a card for each game.

use super::Game;
use super::prelude::*;
use crate::games;

pub fn view() -> AnyView {
    let card = |game: &Game| {
        view! {
            <a class="game-card" data-game=game.slug href=Link::to(game.slug).to_string()>
                <div class="miniature" aria-hidden="true">{(game.miniature)()}</div>
                <h2>{t(game.title.clone())}</h2>
                {paragraph("", game.tagline.clone())}
            </a>
        }
    };
    let lead = Text::new(
        "Four classic games, with solvers that show their reasoning.",
        "四款经典游戏，不只给答案，还讲思路。",
    );
    view! {
        <section class="home">
            {paragraph("lead", lead)}
            <div class="game-cards">{games::ALL.into_iter().map(card).collect_view()}</div>
        </section>
    }
    .into_any()
}
