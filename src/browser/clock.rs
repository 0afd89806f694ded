//! Time. Timers stop with the view that started them.

use std::time::Duration;

use leptos::prelude::*;

use crate::date::Date;
use crate::saves::Clock;

pub struct SystemClock;

impl Clock for SystemClock {
    fn ticks(&self) -> u64 {
        window().performance().map_or(0.0, |performance| performance.now()) as u64
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::FIRST)
    }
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

/// Runs once the views have caught up with the state, even if the view that asked has gone.
pub fn before_paint(action: impl FnOnce() + 'static) {
    request_animation_frame(Box::new(action) as Box<dyn FnOnce()>);
}

/// For work that the player should not wait for. Like [`before_paint`], it outlives the view.
pub fn after_paint(action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    before_paint(move || set_timeout(action, Duration::ZERO));
}
