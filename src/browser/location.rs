//! The address bar, and the history behind it.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, ScrollRestoration};

use super::events;
use crate::link::Link;
use crate::navigation::{Step, Trail};

pub fn address() -> Link {
    Link::parse(&window().location().hash().unwrap_or_default())
}

/// The trail that the present entry was given. One that the browser made has none.
pub fn trail() -> Option<Trail> {
    Some(Trail::parse(&window().history().ok()?.state().ok()?.as_string()?))
}

/// Gives the present entry its trail, and leaves its address as it is.
pub fn adopt(trail: &Trail) {
    if let Ok(history) = window().history() {
        // Pages are built anew, so the router restores their scroll position.
        let _ = history.set_scroll_restoration(ScrollRestoration::Manual);
        let _ = history.replace_state(&trail.written().into(), "");
    }
}

/// Returns whether the browser agreed: Safari limits how often the history may change.
pub fn take(step: &Step) -> bool {
    let outcome = window().history().and_then(|history| match step {
        Step::Back(count) => history.go_with_delta(-(*count as i32)),
        Step::Replace(trail) => {
            history.replace_state_with_url(&trail.written().into(), "", Some(&trail.page().to_string()))
        }
        Step::Push(trail) => {
            history.push_state_with_url(&trail.written().into(), "", Some(&trail.page().to_string()))
        }
    });
    outcome.is_ok()
}

/// Takes over the app's own links, but not a click that asks for a new tab or window.
/// `follow` also hears whether the link is one of a game's tabs.
pub fn on_link(follow: impl Fn(Link, bool) + 'static) {
    let take_over = move |event: &MouseEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
        let anchor = event.target()?.dyn_into::<Element>().ok()?.closest("a[href^='#/']").ok()??;
        let href = anchor.get_attribute("href").filter(|_| is_plain)?;
        event.prevent_default();
        follow(Link::parse(&href), anchor.matches(".tabs a") == Ok(true));
        Some(())
    };
    events::listen("click", Box::new(move |event| _ = take_over(event.unchecked_ref())));
}

/// The whole address, for use outside the app.
pub fn address_of(link: &Link) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{link}", href.split('#').next().unwrap_or_default())
}
