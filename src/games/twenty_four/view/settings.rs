//! The preferences for 24.

use crate::games::twenty_four::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Settings() -> impl IntoView {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    view! {
        <Switch
            label=Text::new("Show playing cards", "显示为扑克牌")
            is_on=move || options.read().shows_playing_cards
            on_change=move |is_on| options.write().shows_playing_cards = is_on
        />
    }
}
