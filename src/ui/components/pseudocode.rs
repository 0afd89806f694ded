//! A few lines of an algorithm, for a lab.

use leptos::prelude::*;

use super::aria;
use crate::language::Text;
use crate::ui::words::t;

#[component]
pub fn Pseudocode(
    /// Spaces at the start of a line indent it.
    lines: Vec<Text>,
    /// The line that was carried out last.
    #[prop(into)]
    present: Signal<usize>,
) -> impl IntoView {
    let line = |(place, text): (usize, Text)| view! { <li aria-current=move || aria(present.get() == place)>{t(text)}</li> };
    view! {
        <ol class="pseudocode" aria-label=t(Text::new("The algorithm", "算法"))>
            {lines.into_iter().enumerate().map(line).collect_view()}
        </ol>
    }
}
