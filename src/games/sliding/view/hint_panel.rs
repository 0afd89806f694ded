//! The open hint, in words.

use super::guide::AdviceText;
use super::hint::Hints;
use crate::ui::prelude::*;

#[component]
pub fn HintPanel(hints: Hints) -> impl IntoView {
    let is_guiding = move || hints.is_guiding.get();
    let other_kind = move || {
        if is_guiding() { Text::new("Shortest", "最短解") } else { Text::new("Method", "看思路") }
    };
    view! {
        <div class="advice">
            <div role="status">
                <Show
                    when=is_guiding
                    fallback=move || view! { <PassingMessage message=move || hints.shortest.message() /> }
                >
                    <AdviceText advice=hints.advice />
                </Show>
            </div>
            <IconButton
                icon=Icon::Close
                label=Text::new("Close the hint", "关闭提示")
                on_press=move || hints.close()
            />
            <Button kind=ButtonKind::Offer label=other_kind on_press=move || hints.change_kind() />
        </div>
    }
}
