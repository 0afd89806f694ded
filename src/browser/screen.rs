//! Keeping the screen awake.

use js_sys::Promise;
use leptos::prelude::{SetValue, StoredValue, WithValue};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::events;

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Until the view has gone. A browser may refuse, as it does over plain http and on a low battery.
pub fn keep_awake() {
    let held = StoredValue::new_local(None);
    let ask = move || {
        if held.with_value(|held: &Option<Lock>| held.as_ref().is_some_and(|lock| !lock.0.released())) {
            return;
        }
        let Ok(asked) = request("screen") else { return };
        spawn_local(async move {
            if let Ok(granted) = asked.await {
                held.try_set_value(Some(Lock(granted.unchecked_into())));
            }
        });
    };
    ask();
    // The browser lets go whenever the page is hidden.
    events::on_window("visibilitychange", ask);
    // WebKit grants it only after a tap, and a scanned code opens its page without one.
    events::on_window("pointerup", ask);
}
