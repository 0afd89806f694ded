//! The shell around the games, and the pieces that their views share.

pub mod answers;
mod home;
pub mod notices;
pub mod reactive;
pub mod router;
pub mod saves;
pub mod session;
pub mod settings;
pub mod sheet;
mod shell;
pub mod widgets;
pub mod words;

use leptos::prelude::*;

use crate::browser;
use crate::language::Text;
use crate::link::Link;

/// What a view usually needs.
pub mod prelude {
    pub use leptos::prelude::*;

    // By name, since Leptos has an `Action` too.
    pub use super::reactive::{effect, live, on_change, renewed};
    pub use super::widgets::{Action, *};
    pub use super::words::{t, words};
    pub use crate::language::Text;
    pub use crate::link::Link;
}

/// A game's entry in the app.
pub struct Game {
    pub slug: &'static str,
    pub title: Text,
    pub tagline: Text,
    pub miniature: fn() -> AnyView,
    /// The paragraphs of "How to play".
    pub help: &'static [Text],
    /// The keys, and what they do.
    pub keys: &'static [(Text, Text)],
    /// In the order of the tabs; the first is the game itself.
    pub pages: &'static [Page],
}

pub struct Page {
    pub path: &'static str,
    pub tab: Text,
    /// The error says what is wrong with the link.
    pub view: fn(&Link) -> Result<AnyView, Text>,
}

impl Page {
    /// For a page that only links lead to.
    pub const NO_TAB: Text = Text::new("", "");
}

/// Shows the app in the document's body. Call it once.
pub fn start_page() {
    browser::log_panics();
    browser::document::remove(".loading");
    leptos::mount::mount_to_body(shell::shell);
}
