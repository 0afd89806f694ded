//! The page that lists every unfinished game.

use super::{games, labels};
use crate::app::stored;
use crate::app::unfinished;
use crate::saves::kept::Unfinished;
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "unfinished";
const AT_A_TIME: usize = 20;

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <UnfinishedPage /> }.into_any())
}

#[component]
fn UnfinishedPage() -> impl IntoView {
    stored::tidy(&saves::device());
    let changed = Trigger::new();
    saves::follow_other_tabs(move || changed.notify());
    let shown = RwSignal::new(AT_A_TIME);
    let row = move |(game, unfinished, note)| view! { <UnfinishedGame game unfinished note changed /> };
    let list = move || {
        changed.track();
        let mut all = unfinished::all(&saves::device());
        let total = all.len();
        if total == 0 {
            return view! { <NothingUnfinished /> }.into_any();
        }
        all.truncate(shown.get());
        view! {
            {labels::told_apart(all).into_iter().map(row).collect_view()}
            <ShowMore shown total />
        }
        .into_any()
    };
    view! { <div class="column unfinished">{remounted(list)}</div> }
}

#[component]
fn NothingUnfinished() -> impl IntoView {
    view! {
        <div class="panel">
            <Note text=Text::new("No game is unfinished.", "没有未完成的对局。") />
            <LinkButton kind=ButtonKind::Primary label=words::ALL_GAMES to=Link::default() />
        </div>
    }
}

#[component]
fn UnfinishedGame(
    game: &'static Game,
    unfinished: Unfinished,
    note: Text,
    changed: Trigger,
) -> impl IntoView {
    let sheets = use_sheets();
    let href = unfinished.link.to_string();
    let picture = games::picture_of_save(game, &unfinished.key);
    let name = game.title.dotted(&note);
    let label = text!("Discard {name}", "放弃{name}", name = name);
    let discard = move || {
        let key = unfinished.key.clone();
        sheets.confirm(discarding(&name, &unfinished), move || {
            unfinished::discard(&saves::device(), &key);
            changed.notify();
        });
    };
    view! {
        <div class="unfinished-game" data-game=game.slug>
            <a href=href>
                <div class="picture" aria-hidden="true">
                    {picture}
                </div>
                <b>{t(game.title.clone())}</b>
                <small>{t(note)}</small>
            </a>
            <IconButton icon=Icon::Discard label on_press=discard />
        </div>
    }
}

fn discarding(name: &Text, unfinished: &Unfinished) -> Confirmation {
    Confirmation {
        title: Text::new("Discard this game?", "放弃这一局？"),
        consequence: text!("{name}.", "{name}。", name = name).and(&unfinished.cost_of_discarding),
        accept: Text::new("Discard", "放弃"),
    }
}
