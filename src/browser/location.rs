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
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string())));
}

/// Opens the link in place of the present one, so that Back does not return here.
pub fn redirect(link: &Link) {
    let _ = window().location().replace(&link.to_string());
}

/// The whole address, for use outside the app.
pub fn address_of(link: &Link) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{link}", href.split('#').next().unwrap_or_default())
}
