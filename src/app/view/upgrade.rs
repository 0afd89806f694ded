//! Brings in the games of version 1. Only a device that has some loads the code for it.

use crate::browser::events;
use crate::puzzle::upgrade;
use crate::saves::Device;
use crate::ui::lazy::{LazyCalls, Loader, when_loaded};
use crate::ui::prelude::*;
use crate::ui::saves;

/// Returns whether it changed anything.
type Upgrade = fn(&Device) -> bool;

const UPGRADE: Loader<Upgrade> = lazy!(results, upgrade::run, Upgrade);

/// Shows the page once the saves are up to date.
pub fn then(page: impl FnOnce() -> AnyView + Send + Sync + 'static) -> AnyView {
    if !upgrade::is_needed(&saves::device()) {
        return page();
    }
    when_loaded(UPGRADE, move |upgrade| {
        upgrade(&saves::device());
        page()
    })
}

/// Brings in what a tab of version 1 plays meanwhile.
pub fn follow_old_tabs() {
    let calls = LazyCalls::for_this_view();
    saves::follow_other_tabs(move || {
        if upgrade::is_needed(&saves::device()) {
            calls.call(UPGRADE, |upgrade| {
                if upgrade(&saves::device()) {
                    events::send("storage");
                }
            });
        }
    });
}
