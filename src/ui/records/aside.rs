//! Saves that were set aside, and the way to put them back.

use crate::app::restore::{self, NotPutBack};
use crate::games;
use crate::puzzle::library;
use crate::saves::former_key;
use crate::ui::prelude::*;
use crate::ui::{Game, notices, saves};

pub const STORAGE_FULL: Text = Text::new(
    "The browser’s storage is full or blocked, so nothing was changed.",
    "浏览器存储已满或被禁用，没有做任何更改。",
);

/// Such as "Sudoku · current (1)".
fn name(number: &str, key: &str) -> Text {
    let key = key.strip_prefix(library::PREFIX).and_then(|name| name.split('.').next()).unwrap_or(key);
    let of_game = |game: &&Game| Some((game.title.clone(), key.strip_prefix(game.slug)?.strip_prefix(':')?));
    match games::ALL.iter().find_map(of_game) {
        Some((game, part)) => text!("{game} · {part} ({number})", "{game} · {part}（{number}）", game = game),
        None => Text::plain(format!("{key} ({number})")),
    }
}

pub fn view(changed: Callback<()>) -> AnyView {
    let line = |aside: String| {
        let name = former_key(&aside).map(|(number, key)| name(number, key))?;
        let put_back = Action::new("", Text::new("Put back", "放回"), move || {
            match restore::put_back(&saves::device(), &aside) {
                Ok(()) => notices::flash(Text::new("It is back in its place.", "已放回原处。")),
                Err(NotPutBack::FullOrBlocked) => notices::show(STORAGE_FULL),
                Err(NotPutBack::Unreadable) => notices::show(Text::new(
                    "This version cannot open that save.",
                    "当前版本打不开这份存档。",
                )),
            }
            changed.run(());
        });
        Some(group("pair", vec![paragraph("note", name), put_back.view("button")]))
    };
    let mut lines: Vec<_> = saves::device().saves("aside:").into_keys().filter_map(line).collect();
    if lines.is_empty() {
        return ().into_any();
    }
    let why = Text::new(
        "These are kept unchanged, and a later version may open them. A game or record that is put back joins the others; anything else changes places with what is there now.",
        "这些存档原样保留，以后的版本也许能打开。放回的对局和战绩会与现有的合并，其他存档则与现在的互换。",
    );
    lines.insert(0, paragraph("note", why));
    section("panel", Text::new("Saves set aside", "搁置的存档"), lines)
}
