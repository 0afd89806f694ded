//! The page that lists every unfinished game.

use super::prelude::*;
use super::{Game, Page, home, lazy, router, saves, sheet};
use crate::app::stored;
use crate::app::unfinished::{self, Kind, Unfinished};

pub static PAGE: Page = Page {
    path: "unfinished",
    tab: Text::new("Unfinished games", "未完成的对局"),
    view: lazy!(records, view),
};

const AT_A_TIME: usize = 20;
const DISCARD: Text = Text::new("Discard", "放弃");

fn view(_: &Link) -> Result<AnyView, Text> {
    stored::tidy(&saves::device());
    let (changed, shown) = (Trigger::new(), RwSignal::new(AT_A_TIME));
    saves::follow_other_tabs(move || changed.notify());
    let list = renewed(move || {
        changed.track();
        let mut rest = unfinished::all(&saves::device());
        let latest = unfinished::take_latest(&mut rest, shown.get());
        if latest.is_empty() {
            let none = paragraph("note", Text::new("No game is unfinished.", "没有未完成的对局。"));
            return group(
                "panel",
                vec![none, link_button(Text::new("All games", "全部游戏"), &Link::default())],
            );
        }
        let mut rows: Vec<_> = latest
            .into_iter()
            .filter_map(|game| Some(row(router::game_of(&game.link)?, game, changed)))
            .collect();
        if !rest.is_empty() {
            rows.push(
                Action::new("", Text::new("Show more", "显示更多"), move || *shown.write() *= 2)
                    .view("button"),
            );
        }
        rows.into_any()
    });
    Ok(group("column unfinished", vec![list]))
}

fn row(game: &'static Game, unfinished: Unfinished, changed: Trigger) -> AnyView {
    let (key, href, note) =
        (unfinished.key.clone(), unfinished.link.to_string(), home::note(game, &unfinished));
    let picture =
        lazy::view(game.picture, Box::new(move |picture| picture(&key).unwrap_or_else(game.miniature)));
    let name = text!("{game} · {note}", "{game} · {note}", game = game.title, note = note);
    let label = text!("Discard {name}", "放弃{name}", name = name);
    let discard =
        icon_button("discard", label, move || ask_to_discard(name.clone(), unfinished.clone(), changed));
    view! {
        <div class="unfinished-game" data-game=game.slug>
            <a href=href>
                <div class="picture" aria-hidden="true">{picture}</div>
                <b>{t(game.title.clone())}</b>
                <small>{t(note)}</small>
            </a>
            {discard}
        </div>
    }
    .into_any()
}

fn ask_to_discard(name: Text, unfinished: Unfinished, changed: Trigger) {
    let outcome = match unfinished.kind {
        Kind::Game(_) => Text::new("Its moves will be deleted.", "这一局的进度会被删除。"),
        Kind::Table => Text::new(
            "The deal ends, and its hands are revealed in the history.",
            "这一局会结束，手牌在“记录”里揭晓。",
        ),
        Kind::ScannedHand { .. } => Text::new(
            "This phone will no longer show the hand, or check it.",
            "这部手机将不再显示这手牌，也不能再用它验证。",
        ),
    };
    let question = text!("{name}.", "{name}。", name = name).and(&outcome);
    sheet::confirm(Text::new("Discard this game?", "放弃这一局？"), question, DISCARD, move || {
        unfinished.discard(&saves::device());
        changed.notify();
    });
}
