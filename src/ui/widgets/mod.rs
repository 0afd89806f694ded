//! The controls that make the games one family. None is generic in more than a thin wrapper,
//! since every instance of a generic view is compiled, and downloaded, again.

mod buttons;
mod entry;
mod help;
mod message;
mod playback;
mod playing_card;
mod stage;
mod table;
mod transfer;

use std::sync::Arc;

pub use buttons::{
    Action, actions, choice_row, choices, group, icon, icon_button, link_button, link_view, picker,
    primary_button, range, section, setting, stepper, switch,
};
pub use entry::{Entry, field};
pub use help::{UNDO_KEYS, how_to_play};
use leptos::prelude::*;
pub use message::{Message, dead_end, status};
pub use playback::Playback;
pub use playing_card::playing_card;
pub use stage::{Details, Stage, Win, figure};
pub use table::table;
pub use transfer::{copyable, file_button, shareable};

use super::words::t;
use crate::language::Text;

pub type Handler = Arc<dyn Fn() + Send + Sync>;

pub fn paragraph(class: &'static str, text: Text) -> AnyView {
    view! { <p class=class>{t(text)}</p> }.into_any()
}
