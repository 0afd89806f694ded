//! Speed mode's clock, in hundredths.

use crate::browser::clock;
use crate::games::sliding::records::hundredths;
use crate::games::sliding::rules::Position;
use crate::ui::prelude::*;
use crate::ui::session::Session;

/// Faster than anybody reads, and not a round number, so that the last digit moves too.
const REDRAW_MS: u64 = 73;

#[component]
pub fn Stopwatch(session: Session<Position>) -> impl IntoView {
    let redraw = Trigger::new();
    let is_running = memo(move || session.read(|game| game.is_started() && !game.is_won()));
    effect(move || {
        if is_running.get() {
            clock::every(REDRAW_MS, move || redraw.notify());
        }
    });
    let time = memo(move || {
        redraw.track();
        hundredths(session.elapsed_ms())
    });
    view! {
        <div class="stopwatch">
            <Figure label=Text::new("Time", "用时") value=time />
        </div>
    }
}
