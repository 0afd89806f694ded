//! Keys, pointers and window events, as plain data. Listeners stop with the view that added them.

use leptos::prelude::{on_cleanup, window, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent};

use super::document;

pub fn on_window(name: &str, handle: impl Fn() + 'static) {
    listen(name, Box::new(move |_| handle()));
}

pub(super) fn listen(name: &str, handle: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handle);
    on_cleanup(move || listener.remove());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// One step, in rows down and columns to the right.
    Arrow(isize, isize),
    /// Page Up is −1 and Page Down 1, as presenters' remotes send them.
    Page(isize),
    /// Letters are in lower case.
    Character(char),
    Erase,
    Escape,
    Undo,
    Redo,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub shift: bool,
    /// The key is being held down.
    pub is_repeat: bool,
    /// The digit on the key, if Shift has made it type a sign instead.
    pub shifted_digit: Option<char>,
}

/// Calls `handle` for keys that are meant for the game, not for a text field or an open sheet.
/// `handle` returns whether it used the key.
pub fn on_key(handle: impl Fn(Key) -> bool + 'static) {
    on_press(move |press| handle(press.key));
}

/// [`on_key`], for a game in which Shift matters.
pub fn on_press(handle: impl Fn(Press) -> bool + 'static) {
    listen(
        "keydown",
        Box::new(move |event| {
            if read_press(&event).is_some_and(&handle) {
                event.prevent_default();
            }
        }),
    );
}

fn read_press(event: &Event) -> Option<Press> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let (code, typed) = (event.code(), event.key());
    let controls = match typed.as_str() {
        " " => "input, textarea, button",
        // A presenter's remote must work wherever the focus is.
        "PageUp" | "PageDown" => "select",
        _ => "input, textarea",
    };
    if event.is_composing() || is_on(event, controls) || document::is_dialog_open() {
        return None;
    }
    let types_digit = typed.starts_with(|c: char| c.is_ascii_digit());
    let digit_key =
        |prefix| code.strip_prefix(prefix).and_then(|digit| digit.parse().ok()).filter(|_| !types_digit);
    // Windows hides Shift on the number pad, and sends the key as an arrow instead.
    let on_pad = digit_key("Numpad").filter(|_| event.shift_key() || event.get_modifier_state("NumLock"));
    let shifted_digit = on_pad.or(digit_key("Digit").filter(|_| event.shift_key()));
    Some(Press { key: read_key(event)?, shift: event.shift_key(), is_repeat: event.repeat(), shifted_digit })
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
        "pageup" => Some(Key::Page(-1)),
        "pagedown" => Some(Key::Page(1)),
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
    event.key() == "Enter" && !event.shift_key() && !is_composing(event)
}

/// Safari ends the composition before it sends the confirming key, and marks that key only by its code.
fn is_composing(event: &KeyboardEvent) -> bool {
    const INPUT_METHOD: u32 = 229;
    event.is_composing() || event.key_code() == INPUT_METHOD
}

/// Where the pointer is on a square of so many units that covers the element, unless it is outside.
pub fn place_within(event: &MouseEvent, element: &Element, units: usize) -> Option<(usize, usize)> {
    let (x, y) = place_on(event, element, units as i32);
    let inside = |place: i32| usize::try_from(place).ok().filter(|&place| place < units);
    inside(x).zip(inside(y))
}

/// Where the pointer is, in so many parts of the element's width and height. It may be outside.
pub fn place_on(event: &MouseEvent, element: &Element, parts: i32) -> (i32, i32) {
    let (frame, (x, y)) = (element.get_bounding_client_rect(), point(event));
    let along = |point: i32, start: f64, length: f64| {
        ((f64::from(point) - start) / length * f64::from(parts)).floor() as i32
    };
    (along(x, frame.left(), frame.width()), along(y, frame.top(), frame.height()))
}

/// The element on which the pointer came down hears of it until it lifts, wherever it goes.
pub fn capture(down: &PointerEvent) {
    if let Some(target) = down.target().and_then(|target| target.dyn_into::<Element>().ok()) {
        let _ = target.set_pointer_capture(down.pointer_id());
    }
}

/// How long ago the event really happened, since it may have waited its turn.
pub fn age_ms(event: &Event) -> u64 {
    window().performance().map_or(0.0, |performance| performance.now() - event.time_stamp()) as u64
}

/// The value of an attribute on whatever lies at this point of the window, or on an element around that.
pub fn attribute_at((x, y): (i32, i32), name: &str) -> Option<String> {
    let element = window().document()?.element_from_point(x as f32, y as f32)?;
    element.closest(&format!("[{name}]")).ok()??.get_attribute(name)
}

pub fn target_id(event: &Event) -> String {
    event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok())
        .map(|element| element.id())
        .unwrap_or_default()
}

/// Keeps a one-finger drag from ending in a fling, after which phones swallow the next tap.
pub fn claim_drag(event: TouchEvent) {
    if event.touches().length() == 1 && event.cancelable() {
        event.prevent_default();
    }
}
