//! The toolkit that the games' views share. It knows no game: `app/view` is the shell that lists them.

pub mod answers;
pub mod cards;
pub mod components;
pub mod course;
pub mod dailies;
pub mod feedback;
pub mod game;
pub mod lazy;
pub mod main_area;
pub mod notices;
pub mod preferences;
pub mod printing;
pub mod projector;
pub mod reactive;
pub mod router;
pub mod saves;
pub mod session;
pub mod sheets;
pub mod solution_guard;
pub mod ten_minutes;
pub mod transfer;
pub mod words;

/// What a view usually needs.
pub mod prelude {
    pub use leptos::prelude::*;

    pub use super::components::*;
    pub(crate) use super::lazy::lazy;
    pub use super::notices::use_notices;
    pub use super::preferences::{is_for_a_child, use_preferences};
    pub use super::reactive::{effect, memo, on_change, remounted};
    pub use super::router::use_router;
    pub use super::sheets::{Confirmation, MenuItem, PageItem, use_sheets};
    pub use super::words::{self, t};
    pub use crate::language::Text;
    pub use crate::link::Link;
}
