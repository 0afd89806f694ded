//! The page's `<main>`, which takes the focus when the focused control has gone.

use leptos::html::Main;
use leptos::prelude::*;

use crate::browser::{clock, document};

#[derive(Clone, Copy)]
pub struct MainArea(pub NodeRef<Main>);

pub fn use_main_area() -> MainArea {
    expect_context()
}

impl MainArea {
    /// Once the views have caught up, unless one of its controls has the focus by then.
    pub fn catch_focus(self) {
        clock::before_paint(move || {
            if let Some(main) = self.0.get_untracked().filter(|main| !document::has_focus_within(main)) {
                document::focus(&main);
            }
        });
    }
}
