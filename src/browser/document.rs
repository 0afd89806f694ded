//! The document as a whole: its language, theme, focus and dialog.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::taps;
use crate::language::Language;

/// The first of the browser's languages that the app speaks.
pub fn preferred_language() -> Option<Language> {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?))
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn is_hidden() -> bool {
    document().hidden()
}

fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Width and height, in CSS pixels.
pub fn size_of(selector: &str) -> Option<(i32, i32)> {
    find::<HtmlElement>(selector).map(|element| (element.client_width(), element.client_height()))
}

pub fn focus(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let _ = element.focus();
        taps::note_focus_given();
    }
}

pub fn is_focused(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// Waits for the views to catch up with the state, since the element may not exist yet.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || focus(selector));
}

/// Not on a touch screen, whose keyboard would cover the app's own keys.
pub fn focus_soon_for_typing(selector: &'static str) {
    if window().navigator().max_touch_points() == 0 {
        focus_soon(selector);
    }
}

pub fn scroll_position() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn scroll_to(position: f64) {
    window().scroll_to_with_x_and_y(0.0, position);
}

/// Waits, like [`focus_soon`], for what is being added.
pub fn scroll_to_end(selector: &'static str) {
    request_animation_frame(move || {
        _ = find::<HtmlElement>(selector).map(|element| element.set_scroll_top(i32::MAX))
    });
}

pub fn is_dialog_open() -> bool {
    find::<HtmlDialogElement>("dialog[open]").is_some()
}

pub fn set_dialog_open(open: bool) {
    match find::<HtmlDialogElement>("dialog") {
        Some(dialog) if open && !dialog.open() => drop(dialog.show_modal()),
        Some(dialog) if !open && dialog.open() => dialog.close(),
        _ => return,
    }
    taps::note_focus_given();
}
