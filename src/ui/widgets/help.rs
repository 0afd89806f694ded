//! The sheet that says how to play.

use leptos::prelude::*;

use super::paragraph;
use crate::language::Text;
use crate::ui::words::t;

pub const UNDO_KEYS: (Text, Text) =
    (Text::new("Ctrl+Z, Ctrl+Y", "Ctrl+Z、Ctrl+Y"), Text::new("Undo, redo", "撤销、恢复"));

pub fn how_to_play(paragraphs: &[Text], keys: &[(Text, Text)]) -> AnyView {
    let key = |(keys, effect): &(Text, Text)| view! { <dt><kbd>{t(keys.clone())}</kbd></dt><dd>{t(effect.clone())}</dd> };
    view! {
        {paragraphs.iter().map(|text| paragraph("", text.clone())).collect_view()}
        <section class="keyboard-help">
            <h3>{t(Text::new("Keyboard", "键盘"))}</h3>
            <dl class="keys">{keys.iter().map(key).collect_view()}</dl>
        </section>
    }
    .into_any()
}
