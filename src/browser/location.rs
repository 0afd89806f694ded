//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::link::Link;

pub fn current() -> Link {
    Link::parse(&window().location().hash().unwrap_or_default())
}

pub fn open(link: &Link) {
    let _ = window().location().set_hash(&link.to_string());
}

/// Changes the address to match what the page already shows, without opening it again.
pub fn rewrite(link: &Link) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string())));
}
