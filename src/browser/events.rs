//! Keys, pointers and window events, as plain data. Listeners stop with the view that added them.

use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::document;

pub fn on_window(name: &str, handle: impl Fn() + 'static) {
    listen(name, Box::new(move |_| handle()));
}

fn listen(name: &str, handle: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handle);
    on_cleanup(move || listener.remove());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// One step, in rows down and columns to the right.
    Arrow(isize, isize),
    /// Letters are in lower case.
    Character(char),
    Erase,
    Escape,
    Undo,
    Redo,
}

/// Calls `handle` for keys that are meant for the game, not for a text field or an open sheet.
/// It returns whether it used the key.
pub fn on_key(handle: impl Fn(Key) -> bool + 'static) {
    listen("keydown", Box::new(move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_for_game = !event.is_composing() && !is_on(event, "input, textarea, select") && !document::is_dialog_open();
        if is_for_game && read_key(event).is_some_and(&handle) {
            event.prevent_default();
        }
    }));
}

fn read_key(event: &KeyboardEvent) -> Option<Key> {
    let key = event.key().to_ascii_lowercase();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return match key.as_str() {
            _ if event.alt_key() => None,
            "z" if !event.shift_key() => Some(Key::Undo),
            "z" | "y" => Some(Key::Redo),
            _ => None,
        };
    }
    // The code names the physical key, so the number pad gives digits even without Num Lock.
    if let Some(digit) = event.code().strip_prefix("Numpad").and_then(|digit| digit.parse().ok()) {
        return Some(Key::Character(digit));
    }
    match key.as_str() {
        "arrowup" => Some(Key::Arrow(-1, 0)),
        "arrowdown" => Some(Key::Arrow(1, 0)),
        "arrowleft" => Some(Key::Arrow(0, -1)),
        "arrowright" => Some(Key::Arrow(0, 1)),
        "backspace" | "delete" => Some(Key::Erase),
        "escape" => Some(Key::Escape),
        other => other.parse().ok().map(Key::Character),
    }
}

/// Whether the event's own target matches the selector.
pub fn is_on(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// Where the pointer is, in CSS pixels from the left and top of the window.
pub fn point(event: &MouseEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

/// Whether a click came from a key or a screen reader rather than from a pointer.
pub fn is_without_pointer(click: &MouseEvent) -> bool {
    click.detail() == 0
}

/// Enter without Shift, and not the one that confirms an input method's choice.
pub fn is_plain_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.shift_key() && !event.is_composing()
}
