//! The shell around the games, and the pieces that their views share.

pub mod answers;
mod home;
pub mod lazy;
pub mod look;
pub mod notices;
pub mod printing;
pub mod reactive;
mod records;
pub mod router;
pub mod saves;
pub mod session;
pub mod settings;
mod share;
pub mod sheet;
mod shell;
mod unfinished;
pub mod widgets;
pub mod words;

use leptos::prelude::*;

use crate::browser;
use crate::language::Text;

/// What a view usually needs.
pub mod prelude {
    pub use leptos::prelude::*;

    // By name, since Leptos has an `Action` too.
    pub(crate) use super::lazy::{lazy, open_from};
    pub use super::reactive::{derived, effect, live, memo, on_change, renewed};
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
    /// Names the levels under which its wins are counted. A game that is no puzzle has none, and no puzzle of the day.
    pub levels: Option<Levels>,
    /// For the list of unfinished games.
    pub picture: lazy::Loader<Picture>,
    /// "How to play".
    pub help: lazy::Loader,
    /// In the order of the tabs; the first is the game itself.
    pub pages: &'static [Page],
}

impl Game {
    pub fn is_puzzle(&self) -> bool {
        self.levels.is_some()
    }
}

/// Draws the saved game under a key. Without a drawing, the game's miniature stands in.
pub type Picture = fn(&str) -> Option<AnyView>;

/// A level's place in the order of the records page, and its name.
pub type Levels = fn(&str) -> Option<(usize, Text)>;

pub struct Page {
    pub path: &'static str,
    pub tab: Text,
    pub view: lazy::Loader,
}

impl Page {
    /// For a page that only links lead to.
    pub const NO_TAB: Text = Text::new("", "");
}

/// Shows the app in the document's body. Call it once.
pub fn start_page() {
    browser::host::report_panics();
    leptos::mount::mount_to_body(shell::shell);
}
