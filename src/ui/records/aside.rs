//! Saves that were set aside, and the way to put them back.

use std::collections::BTreeSet;

use crate::browser::storage;
use crate::ui::prelude::*;
use crate::ui::{Game, notices, saves};
use crate::{games, save};

pub const STORAGE_FULL: Text = Text::new(
    "The browser’s storage is full or blocked, so nothing was changed.",
    "浏览器存储已满或被禁用，没有做任何更改。",
);

/// A record is merged with the one that has taken its place, and any other save is swapped with it.
fn put_back(aside: &str, key: &str) -> Result<(), Text> {
    let (save, here) = (storage::get(aside).unwrap_or_default(), storage::get(key));
    let outcome = match here.as_ref().zip(games::merge_for(key)) {
        Some((here, merge)) => {
            let unreadable = Text::new("This version cannot open that record.", "当前版本打不开这份战绩。");
            storage::change_all(&[(aside, None), (key, Some(&merge(here, &save).ok_or(unreadable)?))])
        }
        None => storage::change_all(&[
            (aside, None),
            (key, Some(&save)),
            (&saves::free_aside_key(key), here.as_deref()),
        ]),
    };
    outcome.map_err(|_| STORAGE_FULL)
}

/// Such as "Sudoku · current (1)".
fn name(number: &str, key: &str) -> Text {
    let of_game = |game: &&Game| Some((game.title.clone(), key.strip_prefix(game.slug)?.strip_prefix(':')?));
    match games::ALL.iter().find_map(of_game) {
        Some((game, part)) => text!("{game} · {part} ({number})", "{game} · {part}（{number}）", game = game),
        None => Text::plain(format!("{key} ({number})")),
    }
}

pub fn view(changed: Callback<()>) -> AnyView {
    let line = |aside: String| {
        let (name, key) =
            save::former_key(&aside).map(|(number, key)| (name(number, key), key.to_owned()))?;
        let put_back = Action::new("", Text::new("Put back", "放回"), move || {
            match put_back(&aside, &key) {
                Ok(()) => notices::flash(Text::new("It is back in its place.", "已放回原处。")),
                Err(fault) => notices::show(fault),
            }
            changed.run(());
        });
        Some(group("pair", vec![paragraph("note", name), put_back.view("button")]))
    };
    let mut lines: Vec<_> = BTreeSet::from_iter(storage::keys()).into_iter().filter_map(line).collect();
    if lines.is_empty() {
        return ().into_any();
    }
    let why = Text::new(
        "These are kept unchanged, and a later version may open them. Putting a game back sets aside the one that took its place.",
        "这些存档原样保留，以后的版本也许能打开。放回一局时，占了它位置的那一局会被搁置。",
    );
    lines.insert(0, paragraph("note", why));
    section("panel", Text::new("Saves set aside", "搁置的存档"), lines)
}
