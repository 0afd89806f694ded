//! What `public/start.js` does for the page: it knows the build, changes release and reports a panic.

use wasm_bindgen::prelude::*;

use super::events;

/// A download of code that neither ends nor fails would otherwise keep the player waiting for ever.
pub const LONGEST_DOWNLOAD_MS: u64 = 30_000;

#[wasm_bindgen(js_namespace = puzzlebox)]
extern "C" {
    /// The address of this build's files, with a final slash. No other build has files there.
    pub fn folder() -> String;

    /// The frame in `index.html` stands in for the app until that is shown.
    #[wasm_bindgen(js_name = removeFrame)]
    pub fn remove_frame();

    /// With one, a release keeps its files after the host has replaced them, and a newer one is offered.
    #[wasm_bindgen(js_name = hasOfflineCopy)]
    pub fn has_offline_copy() -> bool;

    /// Into the newest release that has been downloaded.
    pub fn reload();

    /// Should the page panic, the player is offered to set this save aside.
    #[wasm_bindgen(js_name = noteOpened)]
    pub fn note_opened(key: &str);

    /// Another page is about to open, so the saves read so far are not to blame for a panic.
    #[wasm_bindgen(js_name = forgetOpened)]
    pub fn forget_opened();

    /// Asks the browser not to clear the storage by itself, unless that would put a question to the player.
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();

    /// From now on, the offline copy holds this one of the service worker's `EXTRAS` too.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline(extra: &str);

    /// After a panic, timers still run, on state that cannot be trusted.
    #[wasm_bindgen(js_name = hasStopped)]
    pub fn has_stopped() -> bool;

    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}

pub fn on_new_release(offer: impl Fn() + 'static) {
    events::on_window("puzzlebox-release", offer);
}
