//! The players' names, as they are typed.

use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::setup::{SEATS, Setup, seat_name};
use crate::ui::prelude::*;

/// A page holds them, for the most seats, so that a name outlasts its sheet and a change in their number.
#[derive(Clone, Copy)]
pub struct Names(StoredValue<Vec<RwSignal<String>>>);

impl Names {
    pub fn of(setup: &Setup) -> Self {
        let name = |seat| RwSignal::new(setup.names().get(seat).cloned().unwrap_or_default());
        Self(StoredValue::new((0..*SEATS.end()).map(name).collect()))
    }

    /// For when the people in the seats have changed.
    pub fn set(self, setup: &Setup) {
        for (field, name) in self.0.read_value().iter().zip(setup.names()) {
            field.set(name.clone());
        }
    }

    pub fn typed(self) -> Vec<String> {
        self.0.read_value().iter().map(|name| name.read().trim().to_owned()).collect()
    }
}

#[component]
pub fn NameFields(names: Names, #[prop(into)] preset: Signal<Preset>, seats: Memo<usize>) -> impl IntoView {
    remounted(move || {
        let field = |seat| view! { <Field label=seat_name(preset.get(), seat, "") typed=names.0.read_value()[seat] /> };
        view! { <div class="names">{(0..seats.get()).map(field).collect_view()}</div> }
    })
}
