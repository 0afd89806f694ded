//! Buttons, and links that look like them.

use leptos::html;
use leptos::prelude::*;

use super::{Icon, IconImage};
use crate::browser::document;
use crate::language::Text;
use crate::link::Link;
use crate::ui::words::t;

#[derive(Clone, Copy, Default)]
pub enum ButtonKind {
    #[default]
    Plain,
    Primary,
    /// A button whose label is for screen readers only.
    Icon,
    /// In the row under a board, with its icon above its label.
    Action,
    MainAction,
    /// Among the figures above a board.
    Chip,
    MenuChip,
    ToggleChip,
    Choice,
    Switch,
    /// At the end of a message.
    Offer,
    /// Sums up the choices in the sheet that it opens.
    Summary,
    /// One of a row of keys, which its game's style sheet draws.
    Key,
}

impl ButtonKind {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Icon => "icon-button",
            Self::Action => "action",
            Self::MainAction => "action main",
            Self::Chip => "chip",
            Self::MenuChip => "chip menu-chip",
            Self::ToggleChip => "chip toggle",
            Self::Choice => "choice",
            Self::Switch => "switch",
            Self::Offer => "offer",
            Self::Summary => "button summary",
            Self::Key => "key",
        }
    }
}

#[component]
pub fn Button(
    #[prop(optional)] kind: ButtonKind,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(into)] label: Signal<Text>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Lets it be tapped in quick succession. Any other button takes a double tap as one.
    #[prop(optional)]
    repeats: bool,
    /// For a button that appears where the focused control was.
    #[prop(optional)]
    takes_focus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    if takes_focus {
        document::focus_soon(node_ref);
    }
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    let press = move |_| {
        if untrack(is_enabled) {
            on_press.run(());
        }
    };
    view! {
        <button
            node_ref=node_ref
            type="button"
            class=[kind.class(), if repeats { " repeats" } else { "" }].concat()
            // Unlike `disabled`, this keeps the focus when the last undo disables the button.
            aria-disabled=move || (!is_enabled()).then_some("true")
            aria-pressed=move || pressed.map(|pressed| aria(pressed.get()))
            on:click=press
        >
            {icon.map(|icon| view! { <IconImage icon /> })}
            <span>{t(label)}</span>
        </button>
    }
}

/// ARIA spells its states out. Given a `bool`, Leptos would add or remove the attribute instead.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

#[component]
pub fn IconButton(
    icon: Icon,
    label: Text,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    view! { <Button kind=ButtonKind::Icon icon label nostrip:enabled=enabled repeats on_press /> }
}

/// One of the row under a board.
#[component]
pub fn ActionButton(
    icon: Icon,
    #[prop(into)] label: Signal<Text>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional)] repeats: bool,
) -> impl IntoView {
    view! {
        <Button
            kind=ButtonKind::Action
            icon
            label
            nostrip:enabled=enabled
            nostrip:pressed=pressed
            repeats
            on_press
        />
    }
}

#[component]
pub fn LinkButton(#[prop(optional)] kind: ButtonKind, label: Text, to: Link) -> impl IntoView {
    view! {
        <a class=kind.class() href=to.to_string()>
            {t(label)}
        </a>
    }
}

/// A line of a list.
#[component]
pub fn ListButton(
    title: Text,
    note: Text,
    #[prop(optional)] is_current: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="list-item"
            aria-current=is_current.then_some("true")
            on:click=move |_| on_press.run(())
        >
            <b>{t(title)}</b>
            <small>{t(note)}</small>
        </button>
    }
}

/// Doubles the number of items on show, until all are.
#[component]
pub fn ShowMore(shown: RwSignal<usize>, total: usize) -> impl IntoView {
    view! {
        <Show when=move || total.gt(&shown.get())>
            <Button label=Text::new("Show more", "显示更多") on_press=move || *shown.write() *= 2 />
        </Show>
    }
}
