//! Cards and hands on screen, for both card games.

pub mod choosing;
pub mod faces;

use crate::browser::events;

/// A phone that is put down must not show its hand when it is picked up.
pub fn on_put_down(hide: impl Fn() + Clone + 'static) {
    events::on_window("visibilitychange", hide.clone());
    events::on_window("pagehide", hide);
}
