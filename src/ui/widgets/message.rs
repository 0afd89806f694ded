//! A line of feedback, in space that is reserved for it.

use leptos::prelude::*;

use super::{Action, icon};
use crate::language::Text;
use crate::ui::words::t;

#[derive(Clone)]
pub struct Message {
    text: Text,
    /// Both a class and an icon, so that the tone does not rest on colour alone.
    tone: Option<&'static str>,
    offer: Option<(Text, super::Handler)>,
}

impl Message {
    pub fn info(text: Text) -> Self {
        Self { text, tone: None, offer: None }
    }

    pub fn good(text: Text) -> Self {
        Self { tone: Some("check"), ..Self::info(text) }
    }

    pub fn problem(text: impl Into<Text>) -> Self {
        Self { tone: Some("warning"), ..Self::info(text.into()) }
    }

    pub fn offering(self, label: Text, press: impl Fn() + Send + Sync + 'static) -> Self {
        Self { offer: Some((label, std::sync::Arc::new(press))), ..self }
    }

    pub fn view(self) -> AnyView {
        let offer = self.offer.map(|(label, press)| Action::new("", label, move || press()).view("offer"));
        view! { <div class="message" data-tone=self.tone>{self.tone.map(icon)}<p>{t(self.text)}</p>{offer}</div> }.into_any()
    }
}

/// In the place of a page that cannot be shown.
pub fn dead_end(title: Text, cause: Text, way_on: AnyView) -> AnyView {
    super::section("column dead-end", title, vec![icon("warning"), super::paragraph("", cause), way_on])
}

pub fn status(message: Signal<Option<Message>>) -> AnyView {
    view! { <div class="status" role="status">{move || message.get().map(Message::view)}</div> }.into_any()
}
