//! A line of feedback, and what it offers.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Button, ButtonKind, Icon, IconImage};
use crate::language::Text;
use crate::ui::words::t;

/// A way on. It holds no `Callback`, which would go with the view that made it.
#[derive(Clone)]
pub struct Offer {
    label: Text,
    accept: Arc<dyn Fn() + Send + Sync>,
    takes_focus: bool,
}

impl Offer {
    pub fn new(label: Text, accept: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label, accept: Arc::new(accept), takes_focus: false }
    }
}

#[derive(Clone, Copy)]
enum Tone {
    Good,
    Problem,
}

#[derive(Clone)]
pub struct Message {
    text: Text,
    tone: Option<Tone>,
    offer: Option<Offer>,
}

impl Message {
    pub fn info(text: Text) -> Self {
        Self { text, tone: None, offer: None }
    }

    pub fn good(text: Text) -> Self {
        Self { tone: Some(Tone::Good), ..Self::info(text) }
    }

    pub fn problem(text: impl Into<Text>) -> Self {
        Self { tone: Some(Tone::Problem), ..Self::info(text.into()) }
    }

    pub fn offering(self, label: Text, accept: impl Fn() + Send + Sync + 'static) -> Self {
        Self { offer: Some(Offer::new(label, accept)), ..self }
    }

    pub fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    /// Moves the focus to its offer, and so scrolls that into view.
    pub fn focused(self) -> Self {
        Self { offer: self.offer.map(|offer| Offer { takes_focus: true, ..offer }), ..self }
    }
}

#[component]
pub fn OfferButton(offer: Offer) -> impl IntoView {
    let Offer { label, accept, takes_focus } = offer;
    view! { <Button kind=ButtonKind::Offer label takes_focus on_press=move || accept() /> }
}

#[component]
pub fn MessageLine(message: Message) -> impl IntoView {
    // An icon too, so that the tone does not rest on colour alone.
    let tone = message.tone.map(|tone| match tone {
        Tone::Good => ("good", Icon::Check),
        Tone::Problem => ("problem", Icon::Warning),
    });
    let (tone, icon) = tone.unzip();
    view! {
        <div class="message" data-tone=tone>
            {icon.map(|icon| view! { <IconImage icon /> })}
            <p>{t(message.text)}</p>
            {message.offer.map(|offer| view! { <OfferButton offer /> })}
        </div>
    }
}

/// Takes no room while there is no message.
#[component]
pub fn PassingMessage(#[prop(into)] message: Signal<Option<Message>>) -> impl IntoView {
    move || message.get().map(|message| view! { <MessageLine message /> })
}

/// A message in space that is reserved for it. Screen readers read each new one.
#[component]
pub fn Status(#[prop(into)] message: Signal<Option<Message>>) -> impl IntoView {
    view! {
        <div class="status" role="status">
            <PassingMessage message />
        </div>
    }
}

/// In the place of a page that cannot be shown. Its children are the way on.
#[component]
pub fn DeadEnd(title: Text, cause: Text, children: Children) -> impl IntoView {
    view! {
        <section class="column dead-end">
            <h2>{t(title)}</h2>
            <IconImage icon=Icon::Warning />
            <p>{t(cause)}</p>
            {children()}
        </section>
    }
}
