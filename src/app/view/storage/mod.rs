//! The page, under Settings, for the care of all saves.

mod aside;
mod backup;
mod usage;

use aside::SavesSetAside;
use backup::BackupPanel;
use usage::StorageButton;

use crate::app::stored;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "storage";
pub const TITLE: Text = Text::new("Backup and storage", "备份与存储");
const STORAGE_FULL: Text = Text::new(
    "The browser’s storage is full or blocked, so nothing was changed.",
    "浏览器存储已满或被禁用，没有做任何更改。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <StoragePage /> }.into_any())
}

#[component]
fn StoragePage() -> impl IntoView {
    let preferences = use_preferences();
    let stored = Trigger::new();
    saves::follow_other_tabs(move || stored.notify());
    stored::tidy(&saves::device());
    let on_change = Callback::new(move |()| {
        preferences.reload();
        stored.notify();
    });
    let set_aside = move || {
        stored.track();
        view! { <SavesSetAside on_change /> }
    };
    view! {
        <div class="column storage-page">
            <BackupPanel on_change />
            {set_aside}
            <StorageButton on_change />
        </div>
    }
}
