//! Saves that were set aside, and the way to put them back.

use std::collections::BTreeSet;

use crate::browser::storage;
use crate::ui::prelude::*;
use crate::ui::{notices, saves};

pub const STORAGE_FULL: Text = Text::new(
    "The browser’s storage is full or blocked, so nothing was changed.",
    "浏览器存储已满或被禁用，没有做任何更改。",
);

pub fn view(changed: Callback<()>) -> AnyView {
    let line = |key: String| {
        let name = Text::plain(saves::former_key(&key)?);
        let put_back = Action::new("", Text::new("Put back", "放回"), move || {
            match saves::put_back(&key) {
                Ok(()) => notices::flash(Text::new("It is back in its place.", "已放回原处。")),
                Err(_) => notices::show(STORAGE_FULL),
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
        "These are kept unchanged, and a later version may open them. Putting one back sets aside the save that took its place.",
        "这些存档原样保留，以后的版本也许能打开。放回一份时，占了它位置的存档会被搁置。",
    );
    lines.insert(0, paragraph("note", why));
    section("panel", Text::new("Saves set aside", "搁置的存档"), lines)
}
