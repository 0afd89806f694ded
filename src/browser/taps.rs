//! Stops the second half of a double tap before any control hears of it. [`Taps`] tells which that is.
//! A control that is made for quick repeats has the class `repeats`, or lies in an element that has.

use std::cell::{Cell, RefCell};

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, TouchEvent};

use super::clock::SystemClock;
use super::events;
use crate::saves::Clock;
use crate::taps::{Screen, Tap, Taps};

const BUTTONS: &str = "button, a, summary";
/// A dialog is one too, since a tap on its backdrop closes it.
const CONTROLS: &str = "button, a, summary, input, textarea, label, code, [role=gridcell], dialog, .repeats";
/// A double click selects text in these.
const FOR_REPEATS: &str = ".repeats, input, textarea, code";

thread_local! {
    static TAPS: RefCell<Taps<Element>> = const { RefCell::new(Taps::NONE) };
    static GIVEN_FOCUS: RefCell<Option<Element>> = const { RefCell::new(None) };
    /// Whether the rest of the present tap must be stopped too.
    static IS_IGNORING: Cell<bool> = const { Cell::new(false) };
}

struct Page;

impl Screen<Element> for Page {
    fn still_has(&self, control: &Element) -> bool {
        control.is_connected()
    }

    fn control_at(&self, (x, y): (i32, i32)) -> Option<Element> {
        document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()?
    }

    fn was_given_focus(&self, control: &Element) -> bool {
        GIVEN_FOCUS.with_borrow(|given| given.as_ref() == Some(control))
    }
}

pub(super) fn note_focus_given() {
    GIVEN_FOCUS.set(document().active_element());
}

/// For controls that are about to change with no tap to cause it.
pub fn ignore_for_a_moment() {
    TAPS.with_borrow_mut(|taps| taps.surprise(SystemClock.ticks()));
}

/// For a board that has just been given another puzzle.
pub fn end_repeats() {
    TAPS.with_borrow_mut(Taps::end_repeats);
}

/// For `touchend`. Browsers make no click of a tap while another finger is on the screen, as an opponent's
/// may be. This takes the place of their click, for every tap on a button that fits the selector.
///
/// Cancelling and clicking happen in one handler. A click at an earlier event may redraw the button, whose `touchend`
/// then reaches nobody who could cancel it, and the browser clicks the new button as well.
pub fn click_for_touch(end: &TouchEvent, buttons: &str) {
    // The touch has scrolled the page.
    if !end.cancelable() {
        return;
    }
    end.prevent_default();
    let Some(button) = closest(end, buttons) else { return };
    // Other fingers that lift at the same moment are listed too.
    let touches = end.changed_touches();
    let mut lifts = (0..touches.length()).filter_map(|index| touches.get(index));
    let is_tapped =
        lifts.any(|lift| Page.control_at((lift.client_x(), lift.client_y())).as_ref() == Some(&button));
    if is_tapped && !IS_IGNORING.get() {
        button.unchecked_into::<HtmlElement>().click();
    }
}

/// Call it once.
pub fn guard() {
    let listener = Closure::<dyn Fn(Event)>::new(|event: Event| {
        if is_ignored(&event) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    let listener = listener.into_js_value();
    for name in
        ["pointerdown", "mousedown", "pointerup", "pointercancel", "click", "keydown", "keyup", "beforeinput"]
    {
        let _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
    }
}

fn is_ignored(event: &Event) -> bool {
    let ms = event.time_stamp() as u64;
    match event.type_().as_str() {
        "pointerdown" => IS_IGNORING.set(!press(event, Some(events::point(event.unchecked_ref())))),
        "keydown" => IS_IGNORING.set(!press_key(event)),
        "pointercancel" => TAPS.with_borrow_mut(Taps::forget),
        // Dictated or pasted text comes without keys, and the Enter after it is no second tap.
        "beforeinput" => {
            TAPS.with_borrow_mut(Taps::forget);
            return false;
        }
        "pointerup" if !IS_IGNORING.get() => TAPS.with_borrow_mut(|taps| taps.lift(ms)),
        // A screen reader or a script clicks without a press.
        "click" if events::is_without_pointer(event.unchecked_ref::<MouseEvent>()) => return false,
        _ => {}
    }
    IS_IGNORING.get()
}

fn press_key(event: &Event) -> bool {
    let key = event.dyn_ref::<KeyboardEvent>().map(|key| (key.key(), key.repeat()));
    match key {
        // A key that is held down would press one button after another.
        Some((key, true)) if key == "Enter" && events::is_on(event, BUTTONS) => is_for_repeats(event),
        Some((key, _)) if key == "Enter" || key == " " && events::is_on(event, BUTTONS) => press(event, None),
        _ => {
            TAPS.with_borrow_mut(Taps::forget);
            true
        }
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn is_for_repeats(event: &Event) -> bool {
    closest(event, FOR_REPEATS).is_some()
}

/// Returns whether it counts.
fn press(event: &Event, point: Option<(i32, i32)>) -> bool {
    let Some(control) = closest(event, CONTROLS) else { return true };
    let tap = Tap { ms: event.time_stamp() as u64, point, control, is_for_repeats: is_for_repeats(event) };
    TAPS.with_borrow_mut(|taps| taps.press(tap, &Page))
}
