//! The way back to a child's ten minutes, from a puzzle or a lesson that is one of their steps.

use super::prelude::*;

pub const PATH: &str = "today";
pub const TITLE: Text = Text::new("Today’s ten minutes", "今天的十分钟");

/// For the end of a puzzle or a lesson: the way on in the session if it was opened from there, or else its own buttons.
pub fn way_on_or(own_buttons: impl FnOnce() -> AnyView) -> AnyView {
    let (router, session) = (use_router(), Link::to(PATH));
    if !router.has_come_by(&session) {
        return own_buttons();
    }
    let label = Text::new("Go on", "继续");
    view! { <Button kind=ButtonKind::Primary label takes_focus=true on_press=move || router.open(&session) /> }.into_any()
}
