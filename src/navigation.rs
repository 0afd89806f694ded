//! The way that Back should lead, and the steps that bring the browser's history into line with it.
//!
//! A browser goes back only some time after it is asked to. So the app shows what is wanted at once,
//! and the history catches up, a [`Step`] at a time.

use crate::language::joined;
use crate::link::Link;

/// Stands for an open sheet among the addresses, which all start with `#`.
const SHEET: &str = "sheet";
/// Begins the entry of a layer: something within a page that Back closes, such as the coach. Its place in itself follows.
const LAYER: &str = "layer:";

/// The app's entries in the history, up to the present one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail(Vec<String>);

#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Back(usize),
    /// Each with the trail that it leads to.
    Replace(Trail),
    Push(Trail),
}

fn is_page(entry: &str) -> bool {
    entry.starts_with('#')
}

fn game_of(address: &str) -> &str {
    address.trim_start_matches("#/").split(['/', '?']).next().unwrap_or_default()
}

impl Trail {
    /// For the state of a history entry, which outlasts a reload.
    pub fn written(&self) -> String {
        joined(&self.0, " ")
    }

    pub fn parse(text: &str) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }

    /// How many entries lie before the page on show.
    pub fn depth(&self) -> usize {
        self.0.iter().rposition(|entry| is_page(entry)).unwrap_or(0)
    }

    pub fn page(&self) -> Link {
        Link::parse(self.0.get(self.depth()).map_or("", String::as_str))
    }

    /// Whether the other is the start of this one.
    pub fn passes(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    pub fn has_sheet(&self) -> bool {
        self.0.last().is_some_and(|entry| entry == SHEET)
    }

    pub fn set_sheet(&mut self, is_open: bool) {
        self.0.pop_if(|entry| entry == SHEET);
        if is_open {
            self.0.push(SHEET.to_owned());
        }
    }

    /// The place in each of the page's open layers, the outermost first.
    pub fn layers(&self) -> Vec<usize> {
        self.0.iter().skip(self.depth()).filter_map(|entry| entry.strip_prefix(LAYER)?.parse().ok()).collect()
    }

    /// A sheet stays open above them.
    pub fn set_layers(&mut self, places: &[usize]) {
        let has_sheet = self.has_sheet();
        self.0.truncate(self.depth() + 1);
        self.0.extend(places.iter().map(|place| format!("{LAYER}{place}")));
        self.set_sheet(has_sheet);
    }

    /// The page that Back leads to, once this one has nothing open.
    pub fn previous(&self) -> Option<Link> {
        self.0[..self.depth()].iter().rfind(|entry| is_page(entry)).map(|page| Link::parse(page))
    }

    /// For an entry without a trail: a typed address, or one that an older release left. Nothing is
    /// known of what lies before it, so the app never goes back from it by itself.
    pub fn starting_at(link: &Link) -> Self {
        Self(vec![link.to_string()])
    }

    /// The trail of the entry that the browser has moved to from this one.
    pub fn after_arrival(&self, stored: Option<Self>, address: &Link) -> Self {
        match stored {
            Some(trail) => trail,
            // The same address again adds no entry.
            None if *address == self.page() => self.clone(),
            None => Self::starting_at(address),
        }
    }

    /// Whether a move to that entry leaves the page as it is. The entry under a sheet may still
    /// have an earlier address of that page.
    pub fn has_page_of(&self, stored: Option<&Self>, address: &Link) -> bool {
        let Some(other) = stored else { return *address == self.page() };
        let is_under_sheet = self.has_sheet() && !other.has_sheet() && self.page().path == other.page().path;
        self.depth() == other.depth() && (is_under_sheet || self.page() == other.page())
    }

    fn put_at(&mut self, depth: usize, link: &Link) {
        self.0.truncate(depth);
        self.0.push(link.to_string());
    }

    /// Where the page is on the way, if it is.
    pub fn depth_of(&self, link: &Link) -> Option<usize> {
        let address = link.to_string();
        self.0
            .iter()
            .rposition(|entry| is_page(entry) && Link::parse(entry).without("lang").to_string() == address)
    }

    /// Goes a level deeper, or back to a page that is on the way. Home is always on the way.
    /// The pages on the way keep their layers, so that they come back as they were left.
    pub fn open(&mut self, link: &Link) {
        self.set_sheet(false);
        match self.depth_of(link) {
            Some(depth) => {
                let layers = self.0[depth + 1..].iter().take_while(|entry| !is_page(entry)).count();
                self.0.truncate(depth + 1 + layers);
            }
            None if link.path.is_empty() => self.put_at(0, link),
            None => self.0.push(link.to_string()),
        }
    }

    /// Takes the place of all the pages of its game, so that Back leaves the game.
    pub fn switch_tab(&mut self, link: &Link) {
        let address = link.to_string();
        let is_elsewhere = |entry: &String| is_page(entry) && game_of(entry) != game_of(&address);
        self.put_at(self.0.iter().rposition(is_elsewhere).map_or(0, |depth| depth + 1), link);
    }

    /// Another address for the page on show. Its sheet and layers stay open.
    pub fn rewrite(&mut self, link: &Link) {
        let depth = self.depth();
        if let Some(page) = self.0.get_mut(depth) {
            *page = link.to_string();
        }
    }

    /// What to do next to a history that holds this trail; `None` once it is as wanted.
    pub fn step_towards(&self, wanted: &Self) -> Option<Step> {
        let shared = self.0.iter().zip(&wanted.0).take_while(|(here, there)| here == there).count();
        let next = wanted.0.get(..=shared).map(|entries| Self(entries.to_vec()));
        match (self.0.len() - shared, next) {
            // The entry under a sheet is out of reach, and gets its new address when the sheet closes.
            (2, _)
                if self.has_sheet()
                    && wanted.has_sheet()
                    && self.0.len() == wanted.0.len()
                    && self.depth() == shared =>
            {
                Some(Step::Replace(wanted.clone()))
            }
            (0, next) => next.map(Step::Push),
            (1, Some(next)) => Some(Step::Replace(next)),
            (extra, Some(_)) => Some(Step::Back(extra - 1)),
            (extra, None) => Some(Step::Back(extra)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random;

    #[test]
    fn layers_lie_between_their_page_and_its_sheet_and_outlast_a_page_opened_from_it() {
        let mut trail = Trail::parse("#/ #/sudoku sheet");
        trail.set_layers(&[2, 0]);
        trail.rewrite(&Link::to("sudoku/solve"));
        assert_eq!(trail.written(), "#/ #/sudoku/solve layer:2 layer:0 sheet");
        trail.set_sheet(false);
        assert_eq!((trail.layers(), trail.depth(), trail.previous()), (vec![2, 0], 1, Some(Link::default())));
        trail.open(&Link::to("settings"));
        assert_eq!((trail.layers(), trail.previous()), (vec![], Some(Link::to("sudoku/solve"))));
        trail.open(&Link::to("sudoku/solve"));
        assert_eq!(trail.layers(), [2, 0]);
        trail.switch_tab(&Link::to("sudoku"));
        assert_eq!(trail.written(), "#/ #/sudoku");
    }

    fn after(start: &str, deeds: &str) -> String {
        let mut trail = Trail::parse(start);
        deeds.split(' ').for_each(|deed| act(&mut trail, deed));
        trail.written()
    }

    fn act(trail: &mut Trail, deed: &str) {
        match deed.split_once(':').map(|(kind, path)| (kind, Link::parse(path))) {
            Some(("open", link)) => trail.open(&link),
            Some(("tab", link)) => trail.switch_tab(&link),
            Some(("layers", link)) => trail.set_layers(&Vec::from_iter(link.path.bytes().map(usize::from))),
            Some((_, link)) => trail.rewrite(&link),
            None => trail.set_sheet(deed == "sheet"),
        }
    }

    #[test]
    fn the_arrow_and_the_tabs_do_not_pile_up() {
        assert_eq!(
            after("#/", "open:24 open: open:deal open: open:sudoku tab:sudoku/print"),
            "#/ #/sudoku/print"
        );
        assert_eq!(after("#/?lang=zh", "open:24 tab:24/solve open:24?cards=1,2 open:"), "#/?lang=zh");
        assert_eq!(after("#/24?cards=1,2", "tab:24/solve open:"), "#/");
    }

    #[test]
    fn a_page_opened_from_another_leads_back_to_it() {
        assert_eq!(after("#/ #/deal/table", "sheet open:deal/verify"), "#/ #/deal/table #/deal/verify");
        assert_eq!(after("#/ #/deal/table #/deal/verify", "tab:deal/table"), "#/ #/deal/table");
        assert_eq!(after("#/a", "open:a?b=c open:a"), "#/a");
    }

    #[test]
    fn a_sheet_is_one_entry_however_often_it_changes() {
        assert_eq!(after("#/24", "sheet sheet rewrite:24?a=b"), "#/24?a=b sheet");
        assert_eq!(after("#/24", "sheet close close"), "#/24");
    }

    #[test]
    fn an_entry_of_an_older_release_is_another_page_from_which_the_app_does_not_go_back() {
        let game = Trail::parse("#/24");
        let home = game.after_arrival(None, &Link::to(""));
        assert!(!game.has_page_of(None, &home.page()));
        let mut wanted = home.clone();
        wanted.open(&Link::to("24"));
        assert_eq!(home.step_towards(&wanted), Some(Step::Push(Trail::parse("#/ #/24"))));
        let with_sheet = Trail::parse("#/24?a=b sheet");
        assert!(
            with_sheet.has_page_of(Some(&game), &game.page()) && !with_sheet.has_page_of(None, &game.page())
        );
    }

    #[test]
    fn the_history_catches_up_with_any_deeds_and_never_leaves_the_app() {
        let deeds = [
            "open:",
            "open:a",
            "open:a/b",
            "open:c",
            "tab:a",
            "tab:a/d",
            "rewrite:a?e=f",
            "sheet",
            "close",
            "layers:",
            "layers:a",
            "layers:ba",
        ];
        let (mut rng, mut wanted) = (random::seeded(1), Trail::parse("#/a"));
        let mut history = wanted.clone();
        for _ in 0..2000 {
            for _ in 0..=random::below(&mut rng, 3) {
                act(&mut wanted, deeds[random::below(&mut rng, deeds.len())]);
            }
            while let Some(step) = history.step_towards(&wanted) {
                let length = history.0.len();
                let (expected, next) = match step {
                    Step::Back(count) => (length - count, Trail(history.0[..length - count].to_vec())),
                    Step::Replace(next) => (length, next),
                    Step::Push(next) => (length + 1, next),
                };
                assert!(expected > 0 && next.0.len() == expected && next != history);
                history = next;
            }
            assert_eq!(history, wanted);
        }
    }
}
