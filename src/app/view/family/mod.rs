//! The pages of a family: its players, a child's ten minutes, and the week for a parent.

pub mod players;
pub mod switcher;
pub mod today;
pub mod week;

use crate::profiles::{COLOURS, Profile};
use crate::ui::prelude::*;

/// The profile's colour, with the first letter of its name.
#[component]
pub fn Avatar(profile: Profile) -> impl IntoView {
    let (colour, _) = COLOURS[profile.colour];
    let initial = profile.typed_name().chars().next().map_or_else(|| profile.name(), Text::plain);
    view! {
        <i class="avatar" data-colour=colour aria-hidden="true">
            {t(initial)}
        </i>
    }
}
