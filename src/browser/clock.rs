//! Time. Timers stop with the view that started them.

use std::time::Duration;

use leptos::prelude::*;

use crate::date::Date;

/// By the device's calendar, so a new day begins at the player's own midnight.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST)
}

/// Milliseconds on a clock that is never set back.
pub fn now() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

pub fn every(ms: u64, tick: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(tick, Duration::from_millis(ms)) {
        on_cleanup(move || timer.clear());
    }
}

pub fn after(ms: u64, action: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(action, Duration::from_millis(ms)) {
        on_cleanup(move || timer.clear());
    }
}
