//! Which page a link opens, and where the tabs lead.

use std::cell::Cell;

use leptos::prelude::*;

use super::{Game, Page, records};
use crate::games;
use crate::link::Link;

thread_local! {
    static TAB_LINKS: ArcRwSignal<Vec<Link>> = ArcRwSignal::default();
    static PAGES_SHOWN: Cell<u32> = const { Cell::new(0) };
}

/// Changes whenever a page is replaced.
pub fn pages_shown() -> u32 {
    PAGES_SHOWN.get()
}

pub fn count_page() {
    PAGES_SHOWN.set(pages_shown().wrapping_add(1));
}

/// The game that the link's first segment names.
pub fn game_of(link: &Link) -> Option<&'static Game> {
    games::ALL.into_iter().find(|game| link.path.split('/').next() == Some(game.slug))
}

pub fn page_of(link: &Link) -> Option<&'static Page> {
    games::ALL
        .into_iter()
        .flat_map(|game| game.pages)
        .chain([&records::PAGE])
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
