//! The records page: wins and times, and the care of all saves.

mod aside;
mod backup;
mod storage;
mod wins;

use aside::SavesSetAside;
use backup::BackupPanel;
use storage::StorageButton;
use wins::AllWins;

use crate::app::stored;
use crate::ui::preferences::use_preferences;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "records";
pub const TITLE: Text = Text::new("Records", "战绩");
const STORAGE_FULL: Text = Text::new(
    "The browser’s storage is full or blocked, so nothing was changed.",
    "浏览器存储已满或被禁用，没有做任何更改。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <RecordsPage /> }.into_any())
}

#[component]
fn RecordsPage() -> impl IntoView {
    let preferences = use_preferences();
    let stored = Trigger::new();
    saves::follow_other_tabs(move || stored.notify());
    // Only now is a damaged record set aside: one that comes later may be a newer version's, in use.
    stored::tidy(&saves::device());
    let on_change = Callback::new(move |()| {
        preferences.reload();
        stored.notify();
    });
    view! {
        <div class="column records-page">
            {move || {
                stored.track();
                view! { <AllWins /> }
            }} <BackupPanel on_change />
            {move || {
                stored.track();
                view! { <SavesSetAside on_change /> }
            }} <StorageButton on_change />
        </div>
    }
}
