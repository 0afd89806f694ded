//! What the pages that print have in common. A printout lives in its link. The last one is kept,
//! and so are those that were printed or passed on.

use super::prelude::*;
use super::projector::Projection;
use super::router::Router;
use super::saves;
use super::transfer::ShareButton;
use crate::browser::{clock, events, transfer};
use crate::saves::{KeptPrintout, LastLink};

/// A browser that prints says so well within this time.
const SIGN_OF_PRINTING_MS: u64 = 1000;

/// A link with this parameter set to [`WITHOUT`] opens its sheet without the answers.
const ANSWERS: &str = "answers";
const WITHOUT: &str = "no";

pub fn has_answers(link: &Link) -> bool {
    link.get(ANSWERS) != Some(WITHOUT)
}

pub fn with_answers(link: Link, has_answers: bool) -> Link {
    if has_answers { link } else { link.with(ANSWERS, WITHOUT) }
}

/// The link of the printout that this page last made or printed.
pub fn last_link(path: &str) -> Option<Link> {
    LastLink::load(&saves::device(), path).map(|last| last.link)
}

/// A reload, the tab and a later visit will all come back to this printout.
pub fn keep(router: Router, link: Link) {
    router.rewrite(&link);
    router.point_tab(link.clone());
    LastLink { link, is_own: true }.store(&saves::device());
}

/// Says what a link's printout holds, so that it can be matched with its paper.
pub type Describe = fn(&Link) -> Option<Text>;

#[component]
pub fn PrintButtons(
    /// `None` until the printout is ready.
    link: Signal<Option<Link>>,
    /// How the making of the puzzles goes.
    #[prop(into)]
    progress: Signal<Option<Message>>,
    projection: Projection,
    /// The button that asks for other puzzles.
    children: Children,
) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
    let is_awaiting_sign = RwSignal::new(false);
    let is_ignored = RwSignal::new(false);
    let keep_for_later = move || {
        let link = link.get_untracked()?;
        keep(router, link.clone());
        KeptPrintout::keep(&saves::device(), &link);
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
            sheets.open(words::SHARE, move || view! { <PrintoutLink link=link.clone() /> });
        }
    };
    let project = move || {
        if keep_for_later().is_some() {
            projection.show(0);
        }
    };
    let is_ready = move || link.read().is_some();
    let message = move || {
        if !(is_ignored.get() && is_ready()) {
            return progress.get();
        }
        let advice = Text::new(
            "Nothing happened? Some browsers, such as WeChat’s, cannot print.",
            "没有反应？微信等应用的内置浏览器不能打印。",
        );
        Some(Message::problem(advice).offering(Text::new("Print elsewhere", "用其他浏览器打印"), show_link))
    };
    view! {
        <div class="button-row">
            {children()} <Button icon=Icon::Share label=words::SHARE enabled=is_ready on_press=show_link />
            <Button icon=Icon::Fit label=Text::new("Project", "投屏") enabled=is_ready on_press=project />
            <Button
                kind=ButtonKind::Primary
                icon=Icon::Print
                label=words::PRINT
                enabled=is_ready
                on_press=print
            />
        </div>
        <Status message />
    }
}

#[component]
fn PrintoutLink(link: Link) -> impl IntoView {
    const PURPOSE: Text = Text::new(
        "A link holds the whole sheet. Keep it, or open it in another browser or on a computer to print.",
        "链接里有整份题目。可以留着以后看，也可以在别的浏览器或电脑上打开来打印。",
    );
    let with = has_answers(&link).then(|| {
        view! {
            <ShareButton
                kind=ButtonKind::Primary
                label=Text::new("Share with answers", "分享题目和答案")
                link=link.clone()
            />
        }
    });
    view! {
        <p>{t(PURPOSE)}</p>
        {with}
        <ShareButton
            label=Text::new("Share without answers", "只分享题目")
            link=with_answers(link, false)
        />
    }
}

/// The way back to the printouts that were printed or passed on, once there is another than the one on show.
#[component]
pub fn EarlierPrintouts(
    path: &'static str,
    shown: Signal<Option<Link>>,
    describe: Describe,
) -> impl IntoView {
    let sheets = use_sheets();
    let earlier = move || {
        let shown = shown.get();
        let mut all = KeptPrintout::all(&saves::device(), path);
        all.retain(|printout| shown.as_ref() != Some(&printout.link));
        all
    };
    let count = memo(move || earlier().len());
    let label = move || {
        let count = count.get();
        text!("Earlier sheets: {count}", "以前的题目：{count} 份")
    };
    let open = move || {
        sheets.open(Text::new("Earlier sheets", "以前的题目"), move || {
            view! { <PrintoutList printed=earlier() describe /> }
        });
    };
    view! {
        <Show when=move || count.get() != 0>
            <Button label on_press=open />
        </Show>
    }
}

#[component]
fn PrintoutList(printed: Vec<KeptPrintout>, describe: Describe) -> impl IntoView {
    let router = use_router();
    let line = |KeptPrintout { link, date }| {
        let note = describe(&link)?;
        Some(view! { <ListButton title=date.name() note on_press=move || router.redirect(&link) /> })
    };
    view! { <div class="list earlier-sheets">{printed.into_iter().filter_map(line).collect_view()}</div> }
}
