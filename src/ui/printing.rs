//! What the pages that print have in common. A sheet lives in its link. The last one is kept,
//! and so are those that were printed or passed on.

use super::prelude::*;
use super::{router, saves, sheet};
use crate::browser::{clock, events, transfer};
use crate::language::counted;
use crate::saves::{LastLink, PrintedSheet};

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

fn open_earlier(sheets: Vec<PrintedSheet>, describe: Describe) {
    sheet::open(Text::new("Earlier sheets", "以前打印的题目"), move || {
        let line = |PrintedSheet { link, date }: &PrintedSheet| {
            let (note, link) = (describe(link)?, link.clone());
            Some(
                view! {
                    <button type="button" class="list-item" on:click=move |_| router::redirect(&link)>
                        <b>{t(date.name())}</b>
                        <small>{t(note)}</small>
                    </button>
                }
                .into_any(),
            )
        };
        group("list earlier-sheets", sheets.iter().filter_map(line).collect())
    });
}

/// Says what a link's sheet holds, so that it can be matched with its paper.
pub type Describe = fn(&Link) -> Option<Text>;

/// The way back to the sheets that were printed or passed on, once there is another than the one on show.
pub fn earlier(path: &'static str, shown: Signal<Option<Link>>, describe: Describe) -> AnyView {
    live(move || {
        let (shown, mut sheets) = (shown.get(), PrintedSheet::all(&saves::device(), path));
        sheets.retain(|sheet| shown.as_ref() != Some(&sheet.link));
        if sheets.is_empty() {
            return ().into_any();
        }
        let label = text!(
            "Printed before: {count}",
            "以前打印过 {count}",
            count = counted(sheets.len(), "sheet", "份")
        );
        Action::new("", label, move || open_earlier(sheets.clone(), describe)).view("button")
    })
}

/// `link` is `None` until the sheet is ready. `other` asks for other puzzles, and `story` says how their making goes.
pub fn buttons(link: Signal<Option<Link>>, other: Action, story: Signal<Option<Message>>) -> AnyView {
    let (is_awaiting_sign, is_ignored) = (RwSignal::new(false), RwSignal::new(false));
    let keep_for_later = move || {
        let link = link.get_untracked()?;
        keep(link.clone());
        PrintedSheet::keep(&saves::device(), &link);
        Some(link)
    };
    events::on_window("beforeprint", move || {
        // The browser's own menu prints too.
        keep_for_later();
        is_awaiting_sign.set(false);
        is_ignored.set(false);
    });
    effect(move || {
        if is_awaiting_sign.get() {
            clock::after(SIGN_OF_PRINTING_MS, move || is_ignored.set(true));
        }
    });
    let print = move || {
        if keep_for_later().is_some() {
            is_awaiting_sign.set(true);
            transfer::print();
        }
    };
    let show_link = move || {
        if let Some(link) = keep_for_later() {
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
            Message::problem(advice).offering(Text::new("Print elsewhere", "用其他浏览器打印"), show_link);
        is_ignored.get().then_some(advice).filter(|_| is_ready()).or_else(|| story.get())
    });
    (group("button-row", buttons), status(advice)).into_any()
}
