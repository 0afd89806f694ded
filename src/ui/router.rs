//! Which page a link opens, where the tabs lead, and where Back does.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;

use super::{Game, Page, records, sheet, unfinished};
use crate::browser::{document, events, location};
use crate::games;
use crate::link::Link;
use crate::navigation::{Step, Trail};

/// A browser that has forgotten the entry does not say so.
const LONGEST_WAY_BACK: Duration = Duration::from_secs(1);

#[derive(Default)]
struct History {
    /// What the app shows.
    wanted: Trail,
    /// What the browser holds.
    actual: Trail,
    /// Whether the browser is on its way back, and how often it has been.
    is_going_back: bool,
    times_back: u32,
    /// By the depth of the page that was left.
    scroll_positions: Vec<f64>,
}

thread_local! {
    static HISTORY: RefCell<History> = RefCell::default();
    /// Fires when another page is to be shown.
    static NEW_PAGE: ArcTrigger = ArcTrigger::new();
    static TAB_LINKS: ArcRwSignal<Vec<Link>> = ArcRwSignal::default();
    static PAGES_SHOWN: Cell<u32> = const { Cell::new(0) };
}

/// Call it once.
pub fn start() {
    let trail = stored_trail().unwrap_or_else(|| Trail::starting_at(&location::address()));
    location::adopt(&trail);
    HISTORY.with_borrow_mut(|history| (history.wanted, history.actual) = (trail.clone(), trail));
    // A reload has closed any sheet.
    set_sheet(false);
    events::on_window("popstate", arrive);
    location::on_link(|link, is_tab| {
        if link != current().without("lang") {
            go(&|trail| if is_tab { trail.switch_tab(&link) } else { trail.open(&link) });
        }
    });
}

pub fn current() -> Link {
    HISTORY.with_borrow(|history| history.wanted.page())
}

/// [`current`], for a view that is built anew with each page.
pub fn shown() -> Link {
    NEW_PAGE.with(Track::track);
    current()
}

/// Back will return to the present page.
pub fn open(link: &Link) {
    go(&|trail| trail.open(link));
}

/// Opens the link in place of the present page.
pub fn redirect(link: &Link) {
    go(&|trail| trail.rewrite(link));
}

/// Changes the address to match what the page already shows, without opening it again.
pub fn rewrite(link: &Link) {
    HISTORY.with_borrow_mut(|history| history.wanted.rewrite(link));
    catch_up();
}

/// An open sheet has an entry of its own, so that Back closes it.
pub(super) fn set_sheet(is_open: bool) {
    HISTORY.with_borrow_mut(|history| history.wanted.set_sheet(is_open));
    // A sheet often closes only to make way for a page or another sheet, which can then take its entry.
    queue_microtask(catch_up);
}

fn go(change: &dyn Fn(&mut Trail)) {
    let mut trail = HISTORY.with_borrow(|history| history.wanted.clone());
    change(&mut trail);
    show(trail);
}

fn show(trail: Trail) {
    let scroll_position = HISTORY.with_borrow_mut(|history| {
        let (left, depth) = (history.wanted.depth(), trail.depth());
        let is_return = depth < left && history.wanted.passes(&trail);
        history.scroll_positions.resize(left, 0.0);
        history.scroll_positions.push(document::scroll_position());
        history.wanted = trail;
        if is_return { history.scroll_positions[depth] } else { 0.0 }
    });
    PAGES_SHOWN.set(pages_shown().wrapping_add(1));
    sheet::close();
    NEW_PAGE.with(Notify::notify);
    request_animation_frame(move || {
        document::focus("main");
        document::scroll_to(scroll_position);
    });
}

fn stored_trail() -> Option<Trail> {
    location::trail().filter(|trail| *trail != Trail::default() && trail.page() == location::address())
}

/// The browser has moved to another entry.
fn arrive() {
    let (stored, address) = (stored_trail(), location::address());
    let mut history = HISTORY.take();
    let is_own_doing = std::mem::take(&mut history.is_going_back) && stored.is_some();
    let is_same_page = history.wanted.has_page_of(stored.as_ref(), &address);
    history.actual = history.actual.after_arrival(stored, &address);
    location::adopt(&history.actual);
    let arrived = history.actual.clone();
    HISTORY.set(history);
    if is_own_doing {
        catch_up();
    } else if is_same_page {
        sheet::close();
    } else {
        show(arrived);
    }
}

fn catch_up() {
    HISTORY.with_borrow_mut(|history| {
        while let Some(step) = history.actual.step_towards(&history.wanted) {
            if history.is_going_back || !location::take(&step) {
                return;
            }
            match step {
                Step::Replace(trail) | Step::Push(trail) => history.actual = trail,
                Step::Back(_) => {
                    (history.is_going_back, history.times_back) = (true, history.times_back.wrapping_add(1));
                    let times_back = history.times_back;
                    set_timeout(move || stay_if_stuck(times_back), LONGEST_WAY_BACK);
                }
            }
        }
    });
}

fn stay_if_stuck(times_back: u32) {
    HISTORY.with_borrow_mut(|history| {
        if history.is_going_back && history.times_back == times_back {
            (history.is_going_back, history.actual) = (false, history.wanted.clone());
            location::take(&Step::Replace(history.wanted.clone()));
        }
    });
}

/// Changes whenever a page is replaced.
pub fn pages_shown() -> u32 {
    PAGES_SHOWN.get()
}

/// The game that the link's first segment names.
pub fn game_of(link: &Link) -> Option<&'static Game> {
    games::ALL.into_iter().find(|game| link.path.split('/').next() == Some(game.slug))
}

pub fn page_of(link: &Link) -> Option<&'static Page> {
    games::ALL
        .into_iter()
        .flat_map(|game| game.pages)
        .chain([&records::PAGE, &unfinished::PAGE])
        .find(|page| page.path == link.path)
}

/// Makes the tab for the link's page open this link, so that a puzzle follows the player from tab to tab.
pub fn point_tab(link: Link) {
    TAB_LINKS.with(|links| {
        links.update(|links| {
            links.retain(|other| other.path != link.path);
            links.push(link.without("lang"));
        });
    });
}

pub fn tab_link(path: &str) -> Link {
    let pointed =
        TAB_LINKS.with(|links| links.with(|links| links.iter().find(|link| link.path == path).cloned()));
    pointed.unwrap_or_else(|| Link::to(path))
}
