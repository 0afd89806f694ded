//! Controls for copying text out and opening a file.

use leptos::prelude::*;

use super::{Action, icon};
use crate::browser::location;
use crate::browser::transfer::{self, FileError};
use crate::language::Text;
use crate::link::Link;
use crate::typed;
use crate::ui::share::SHARE;
use crate::ui::words::{t, words};

/// The text stays on show, to be selected by hand where there is no clipboard.
pub fn copyable(label: Text, text: String) -> AnyView {
    passable(label, text, false)
}

/// A [`copyable`] link, which goes to the system's share sheet where there is one.
pub fn shareable(label: Text, link: &Link) -> AnyView {
    passable(label, location::address_of(link), transfer::has_share_sheet())
}

fn passable(label: Text, text: String, is_shared: bool) -> AnyView {
    let (outcome, passed) = (RwSignal::new(Text::default()), text.clone());
    let report = move |is_copied| {
        outcome.set(if is_copied {
            Text::new("Copied.", "已复制。")
        } else {
            Text::new("Select the text to copy it.", "请选中文字后手动复制。")
        });
    };
    let copy = if is_shared {
        Action::new("share", SHARE, move || {
            let copied = passed.clone();
            transfer::share("", &passed, move || transfer::copy(&copied, report));
        })
    } else {
        Action::new("copy", Text::new("Copy", "复制"), move || transfer::copy(&passed, report))
    };
    view! {
        <div class="copyable">
            <h3>{t(label)}</h3>
            <p role="status">{words(move || outcome.get())}</p>
            <code tabindex="0">{text}</code>
            {copy.view("button")}
        </div>
    }
    .into_any()
}

pub fn file_button(label: Text, take: Callback<Result<Vec<u8>, Text>>) -> AnyView {
    let explain = |error| match error {
        FileError::TooLarge => typed::too_large(),
        FileError::Unreadable => Text::new("The file could not be read.", "无法读取这个文件。"),
    };
    let read = move |change| {
        transfer::read_chosen_file(&change, move |bytes| _ = take.try_run(bytes.map_err(explain)))
    };
    view! {
        <label class="button file">{icon("open")}{t(label)}<input type="file" class="visually-hidden" on:change=read /></label>
    }
    .into_any()
}
