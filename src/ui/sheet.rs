//! The one modal sheet, for whatever is a tap away from the board.

use std::sync::Arc;

use leptos::prelude::*;

use super::router;
use super::widgets::{Action, Handler, icon_button, paragraph, primary_button};
use super::words::t;
use crate::browser::{document, events};
use crate::language::Text;
use crate::ui::reactive::{effect, renewed};

type Content = Arc<dyn Fn() -> AnyView + Send + Sync>;

thread_local! {
    static SHEET: ArcRwSignal<Option<(Text, Content)>> = ArcRwSignal::new(None);
}

pub fn open(title: Text, content: impl Fn() -> AnyView + Send + Sync + 'static) {
    SHEET.with(|sheet| sheet.set(Some((title, Arc::new(content)))));
    router::set_sheet(true);
}

/// Asks before something that costs the player work.
pub fn confirm(title: Text, question: Text, label: Text, proceed: impl Fn() + Send + Sync + 'static) {
    fn ask(title: Text, question: Text, label: Text, proceed: Handler) {
        open(title, move || {
            let proceed = proceed.clone();
            let accept = primary_button(label.clone(), move || {
                close();
                proceed();
            });
            let cancel = Action::new("", Text::new("Cancel", "取消"), close).view("button");
            vec![paragraph("", question.clone()), accept, cancel].into_any()
        });
    }
    ask(title, question, label, Arc::new(proceed));
}

/// A button for a sheet's menu, which closes the sheet.
pub fn item(icon: &str, label: Text, act: impl Fn() + Send + Sync + 'static) -> AnyView {
    let press = move || {
        close();
        act();
    };
    Action::new(icon, label, press).view("button")
}

pub fn is_open() -> bool {
    SHEET.with(|sheet| sheet.read_untracked().is_some())
}

pub fn close() {
    // At once, so that the page can take the focus and the next key.
    document::set_dialog_open(false);
    SHEET.with(|sheet| sheet.set(None));
    router::set_sheet(false);
}

pub fn view() -> AnyView {
    effect(|| {
        let is_open = SHEET.with(Get::get).is_some();
        document::set_dialog_open(is_open);
        // When one sheet replaces another, the focused control goes with it.
        if is_open {
            document::focus_soon(".sheet:not(:focus-within) > header button");
        }
    });
    let filled = |(title, content): (Text, Content)| {
        view! {
            <header>
                <h2 id="sheet-title">{t(title)}</h2>
                {icon_button("close", Text::new("Close", "关闭"), close)}
            </header>
            <div class="sheet-body" tabindex="0">{untrack(|| content())}</div>
        }
    };
    view! {
        <dialog
            class="sheet"
            aria-labelledby="sheet-title"
            on:cancel=|_: leptos::ev::Event| close()
            // The content fills the dialog, so a click on the dialog itself is on its backdrop.
            on:click=|click| if events::is_on(&click, "dialog") { close() }
        >
            {renewed(move || SHEET.with(Get::get).map(filled).into_any())}
        </dialog>
    }
    .into_any()
}
