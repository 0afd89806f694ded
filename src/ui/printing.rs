//! What the pages that print have in common. A sheet lives in its link, and the last one is kept.

use super::prelude::*;
use super::{router, saves, sheet};
use crate::browser::{clock, events, transfer};
use crate::saves::LastLink;

/// A browser that prints says so well within this time.
const SIGN_OF_PRINTING_MS: u64 = 1000;
const LINK: Text = Text::new("Link", "链接");

/// The link of the sheet that this page last made or printed.
pub fn last_link(path: &str) -> Option<Link> {
    LastLink::load(&saves::device(), path).map(|last| last.link)
}

/// A reload, the tab and a later visit will all come back to this sheet.
pub fn keep(link: Link) {
    router::rewrite(&link);
    router::point_tab(link.clone());
    LastLink { link, is_own: true }.store(&saves::device());
}

fn open_link(link: Link) {
    sheet::open(LINK, move || {
        let why = Text::new(
            "This link holds the sheet and its answers. Keep it, or open it in another browser or on a computer to print.",
            "这个链接里有整份题目和答案。可以留着以后看，也可以在别的浏览器或电脑上打开来打印。",
        );
        (paragraph("", why), shareable(Text::new("Link to this sheet", "这份题目的链接"), &link)).into_any()
    });
}

/// `link` is `None` until the sheet is ready. `other` asks for other puzzles, and `story` says how their making goes.
pub fn buttons(link: Signal<Option<Link>>, other: Action, story: Signal<Option<Message>>) -> AnyView {
    let (is_awaiting_sign, is_ignored) = (RwSignal::new(false), RwSignal::new(false));
    events::on_window("beforeprint", move || {
        is_awaiting_sign.set(false);
        is_ignored.set(false);
    });
    effect(move || {
        if is_awaiting_sign.get() {
            clock::after(SIGN_OF_PRINTING_MS, move || is_ignored.set(true));
        }
    });
    let print = move || {
        if let Some(link) = link.get_untracked() {
            keep(link);
            is_awaiting_sign.set(true);
            transfer::print();
        }
    };
    let show_link = move || {
        if let Some(link) = link.get_untracked() {
            open_link(link);
        }
    };
    let is_ready = move || link.read().is_some();
    let buttons = vec![
        other.view("button"),
        Action::new("share", LINK, show_link).enabled(is_ready).view("button"),
        Action::new("print", Text::new("Print", "打印"), print).enabled(is_ready).view("button primary"),
    ];
    let advice = derived(move || {
        let advice = Text::new(
            "Nothing happened? Some browsers, such as WeChat’s, cannot print.",
            "没有反应？微信等内置浏览器不能打印。",
        );
        let advice =
            Message::problem(advice).offering(Text::new("Print elsewhere", "换个地方打印"), show_link);
        is_ignored.get().then_some(advice).filter(|_| is_ready()).or_else(|| story.get())
    });
    (group("button-row", buttons), status(advice)).into_any()
}
