//! The pages of a family: its players, a child's ten minutes, and the week for a parent.

pub mod players;
pub mod switcher;
pub mod today;
pub mod week;

use crate::profiles::{COLOURS, Profile};
use crate::ui::prelude::*;

/// The profile's colour, with its initial.
#[component]
pub fn Avatar(profile: Profile) -> impl IntoView {
    let (colour, _) = COLOURS[profile.colour];
    view! {
        <i class="avatar" data-colour=colour aria-hidden="true">
            {t(profile.initial())}
        </i>
    }
}
