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
