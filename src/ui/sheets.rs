//! The one modal sheet, for whatever is a tap away from the board.

use std::sync::Arc;

use leptos::ev::Event;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::components::{Button, ButtonKind, Icon};
use super::reactive::{effect, remounted};
use super::router::{Router, use_router};
use super::words::{self, t};
use crate::browser::{document, events};
use crate::language::Text;
use crate::link::Link;

#[derive(Clone, Copy)]
pub struct Sheets {
    /// The router knows whether a sheet is open, since Back and every change of page close one.
    router: Router,
    latest: StoredValue<(Text, ViewFn)>,
    dialog: NodeRef<Dialog>,
}

pub fn use_sheets() -> Sheets {
    expect_context()
}

/// A question before something that costs the player work.
#[derive(Clone)]
pub struct Confirmation {
    pub title: Text,
    pub consequence: Text,
    pub accept: Text,
}

impl Sheets {
    pub fn new(router: Router) -> Self {
        Self { router, latest: StoredValue::default(), dialog: NodeRef::new() }
    }

    /// The new sheet replaces an open sheet, whose signals and callbacks go with it.
    pub fn open(self, title: Text, content: impl Into<ViewFn>) {
        self.show(title, content.into());
    }

    fn show(self, title: Text, content: ViewFn) {
        self.latest.set_value((title, content));
        self.router.set_sheet(true);
    }

    pub fn confirm(self, question: Confirmation, proceed: impl Fn() + Send + Sync + 'static) {
        self.ask(question, Arc::new(proceed));
    }

    fn ask(
        self,
        Confirmation { title, consequence, accept }: Confirmation,
        proceed: Arc<dyn Fn() + Send + Sync>,
    ) {
        self.open(title, move || {
            let (consequence, accept, proceed) = (consequence.clone(), accept.clone(), proceed.clone());
            view! {
                <p>{t(consequence)}</p>
                <MenuItem kind=ButtonKind::Primary label=accept on_press=move || proceed() />
                <Button label=Text::new("Cancel", "取消") on_press=move || self.close() />
            }
        });
    }

    pub fn close(self) {
        // At once, so that the page can take the focus and the next key.
        self.set_dialog_open(false);
        self.router.set_sheet(false);
    }

    fn set_dialog_open(self, is_open: bool) {
        if let Some(dialog) = self.dialog.get_untracked() {
            document::set_dialog_open(&dialog, is_open);
        }
    }
}

#[component]
pub fn SheetDialog() -> impl IntoView {
    let sheets = use_sheets();
    let close_button = NodeRef::new();
    effect(move || {
        let is_open = sheets.router.has_sheet();
        sheets.set_dialog_open(is_open);
        if is_open {
            // When one sheet replaces another, the focused control goes with it.
            document::keep_focus_within(sheets.dialog, close_button);
        }
    });
    let content = move || {
        let (title, content) = sheets.router.has_sheet().then(|| sheets.latest.get_value())?;
        Some(view! {
            <header>
                <h2 id="sheet-title">{t(title)}</h2>
                <Button
                    kind=ButtonKind::Icon
                    icon=Icon::Close
                    label=words::CLOSE
                    node_ref=close_button
                    on_press=move || sheets.close()
                />
            </header>
            <div class="sheet-body" tabindex="0">
                {untrack(|| content.run())}
            </div>
        })
    };
    // The content fills the dialog, so a click on the dialog itself is on its backdrop.
    let close_on_backdrop = move |click: leptos::ev::MouseEvent| {
        if events::is_on(&click, "dialog") {
            sheets.close();
        }
    };
    view! {
        <dialog
            node_ref=sheets.dialog
            class="sheet"
            aria-labelledby="sheet-title"
            on:cancel=move |_: Event| sheets.close()
            on:click=close_on_backdrop
        >
            {remounted(content)}
        </dialog>
    }
}

/// A button that closes the sheet, and then acts.
#[component]
pub fn MenuItem(
    #[prop(optional)] kind: ButtonKind,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(into)] label: Signal<Text>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let sheets = use_sheets();
    let on_press = move || {
        sheets.close();
        on_press.run(());
    };
    view! { <Button kind nostrip:icon=icon label nostrip:enabled=enabled on_press /> }
}

/// A button that opens a page.
#[component]
pub fn PageItem(icon: Icon, label: Text, path: &'static str) -> impl IntoView {
    let router = use_router();
    view! { <Button icon label on_press=move || router.open(&Link::to(path)) /> }
}
