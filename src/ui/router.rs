//! Which page is on show, where the tabs lead, and where Back does.

use std::time::Duration;

use leptos::prelude::*;

use super::reactive::{effect, on_change, track_while_shown};
use crate::browser::{document, events, location};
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
    pages_shown: u32,
    /// By the depth of the page that was left.
    scroll_positions: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Router {
    history: StoredValue<History>,
    /// Set whenever another page is to be shown: how far down it should open.
    arrival: RwSignal<f64>,
    has_sheet: RwSignal<bool>,
    tab_links: RwSignal<Vec<Link>>,
    /// Set when Back has closed a layer: how many stay open.
    layers_left: RwSignal<usize>,
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    /// Takes over the browser's history and the app's links.
    pub fn provide() -> Self {
        let trail = stored_trail().unwrap_or_else(|| Trail::starting_at(&location::address()));
        location::adopt(&trail);
        let router = Self {
            history: StoredValue::new(History { wanted: trail.clone(), actual: trail, ..History::default() }),
            arrival: RwSignal::new(0.0),
            has_sheet: RwSignal::new(false),
            tab_links: RwSignal::default(),
            layers_left: RwSignal::new(0),
        };
        // A reload has closed any sheet.
        router.set_sheet(false);
        events::on_window("popstate", move || router.arrive());
        location::on_link(move |link, is_tab| {
            if link != router.current().without("lang") {
                router.go(&|trail| if is_tab { trail.switch_tab(&link) } else { trail.open(&link) });
            }
        });
        provide_context(router);
        router
    }

    pub fn current(self) -> Link {
        self.history.read_value().wanted.page()
    }

    /// [`current`](Self::current), for a view that is built anew with each page.
    pub fn shown(self) -> Link {
        self.arrival.track();
        self.current()
    }

    /// Calls `settle` with the scroll position of each page that is opened after the first.
    pub fn on_arrival(self, settle: impl Fn(f64) + 'static) {
        on_change(self.arrival, move || settle(self.arrival.get()));
    }

    /// Back will return to the present page.
    pub fn open(self, link: &Link) {
        self.go(&|trail| trail.open(link));
    }

    /// Opens the link in place of the present page.
    pub fn redirect(self, link: &Link) {
        self.go(&|trail| {
            trail.set_layers(&[]);
            trail.rewrite(link);
        });
    }

    /// Changes the address to match what the page already shows, without opening it again.
    pub fn rewrite(self, link: &Link) {
        self.history.write_value().wanted.rewrite(link);
        self.catch_up();
    }

    /// Makes the tab for the link's page open this link, so that a puzzle follows the player from tab to tab.
    pub fn point_tab(self, link: Link) {
        let mut links = self.tab_links.write();
        links.retain(|other| other.path != link.path);
        links.push(link.without("lang"));
    }

    pub fn tab_link(self, path: &str) -> Link {
        track_while_shown(self.tab_links);
        let links = self.tab_links.read_untracked();
        links.iter().find(|link| link.path == path).cloned().unwrap_or_else(|| Link::to(path))
    }

    pub fn previous(self) -> Option<Link> {
        self.history.read_value().wanted.previous()
    }

    /// Whether Back leads through that page.
    pub fn has_come_by(self, link: &Link) -> bool {
        self.history.read_value().wanted.depth_of(link).is_some()
    }

    /// For another player, whose tabs must not open the last one's puzzles.
    pub fn forget_tabs(self) {
        self.tab_links.write().clear();
    }

    /// The places in the page's open layers. After a reload, the page opens them again.
    pub fn layers(self) -> Vec<usize> {
        self.history.read_value().wanted.layers()
    }

    /// Gives each of the `places` an entry in the history, while the view lasts. `keep` hears how many Back has left open.
    pub fn keep_layers(self, places: Memo<Vec<usize>>, keep: impl Fn(usize) + 'static) {
        let own_page = self.history.read_value().pages_shown;
        let set = move |places: &[usize]| {
            let mut history = self.history.write_value();
            // The view goes only after the next page has arrived, whose layers are not its to close.
            if history.pages_shown == own_page {
                history.wanted.set_layers(places);
            }
            queue_microtask(move || self.catch_up());
        };
        effect(move || set(&places.read()));
        on_change(self.layers_left, move || keep(self.layers_left.get()));
        on_cleanup(move || set(&[]));
    }

    pub(super) fn has_sheet(self) -> bool {
        self.has_sheet.get()
    }

    /// An open sheet has an entry of its own, so that Back closes it.
    pub(super) fn set_sheet(self, is_open: bool) {
        self.history.write_value().wanted.set_sheet(is_open);
        self.has_sheet.set(is_open);
        // A sheet often closes only to make way for a page or another sheet, which can then take its entry.
        queue_microtask(move || self.catch_up());
    }

    fn go(self, change: &dyn Fn(&mut Trail)) {
        let mut trail = self.history.read_value().wanted.clone();
        change(&mut trail);
        self.show(trail);
    }

    fn show(self, trail: Trail) {
        let scroll_position = self.history.write_value().leave_for(trail, document::scroll_position());
        self.set_sheet(false);
        self.arrival.set(scroll_position);
    }

    /// The browser has moved to another entry.
    fn arrive(self) {
        let (stored, address) = (stored_trail(), location::address());
        let mut history = self.history.write_value();
        let is_own_doing = std::mem::take(&mut history.is_going_back) && stored.is_some();
        let is_same_page = history.wanted.has_page_of(stored.as_ref(), &address);
        let arrived = history.actual.after_arrival(stored, &address);
        location::adopt(&arrived);
        history.actual = arrived.clone();
        drop(history);
        if is_own_doing {
            self.catch_up();
        } else if is_same_page {
            let layers_left = arrived.layers().len();
            if layers_left < self.layers().len() {
                self.history.write_value().wanted.set_layers(&arrived.layers());
                self.layers_left.set(layers_left);
            }
            self.set_sheet(false);
        } else {
            self.show(arrived);
        }
    }

    /// Brings the browser's history into line with the wanted one. A step back ends in [`arrive`](Self::arrive).
    fn catch_up(self) {
        let mut history = self.history.write_value();
        while let Some(step) = history.actual.step_towards(&history.wanted) {
            if history.is_going_back || !location::take(&step) {
                return;
            }
            match step {
                Step::Replace(trail) | Step::Push(trail) => history.actual = trail,
                Step::Back(_) => {
                    history.is_going_back = true;
                    history.times_back = history.times_back.wrapping_add(1);
                    let times_back = history.times_back;
                    set_timeout(
                        move || self.history.write_value().stay_if_stuck(times_back),
                        LONGEST_WAY_BACK,
                    );
                }
            }
        }
    }
}

impl History {
    /// Notes how far the present page is scrolled, and returns how far the next should be.
    fn leave_for(&mut self, trail: Trail, scroll_position: f64) -> f64 {
        let (depth_left, depth) = (self.wanted.depth(), trail.depth());
        let is_return = depth < depth_left && self.wanted.passes(&trail);
        self.scroll_positions.resize(depth_left, 0.0);
        self.scroll_positions.push(scroll_position);
        self.wanted = trail;
        self.pages_shown = self.pages_shown.wrapping_add(1);
        if is_return { self.scroll_positions[depth] } else { 0.0 }
    }

    fn stay_if_stuck(&mut self, times_back: u32) {
        if self.is_going_back && self.times_back == times_back {
            self.is_going_back = false;
            self.actual = self.wanted.clone();
            location::take(&Step::Replace(self.wanted.clone()));
        }
    }
}

fn stored_trail() -> Option<Trail> {
    location::trail().filter(|trail| *trail != Trail::default() && trail.page() == location::address())
}
