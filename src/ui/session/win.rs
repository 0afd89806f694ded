//! A win: what it adds to the records, and what the win panel offers.

use super::Session;
use super::new_game::MY_GAME;
use crate::browser::{clock, storage};
use crate::date::Date;
use crate::puzzle::daily::Days;
use crate::puzzle::records::{Category, Tally};
use crate::puzzle::{Playthrough, Puzzle, Shelf, Slot};
use crate::ui::prelude::*;
use crate::ui::saves::{self, Stored};
use crate::ui::{records, router, share};

/// The moves of a day's puzzle are kept this long, and longer if it is unfinished. Its time stays in the records.
const DAILY_KEPT_DAYS: usize = 30;

/// Returns what is special about this win, if anything is.
fn record(category: Category, ms: u64, slot: &Slot) -> Option<Text> {
    // Read just before it is written, since another tab may have added a win.
    let mut tally: Tally = saves::load(&category.key()).unwrap_or_default();
    let is_best = tally.add(ms) && !category.is_hinted && !matches!(slot, Slot::Linked { .. });
    saves::store(&category.key(), &tally);
    let streak = if let &Slot::Daily(date) = slot { add_day(category.game, date) } else { 0 };
    let streak = (streak > 1).then(|| records::streak(streak));
    is_best.then_some(Text::new("New best time", "新纪录")).or(streak)
}

fn add_day(game: &str, date: Date) -> usize {
    let mut days: Days = saves::load(Days::KEY).unwrap_or_default();
    days.count_win(date, clock::today());
    saves::store(Days::KEY, &days);
    let earliest =
        std::iter::successors(Some(date.min(clock::today())), |date| date.previous()).nth(DAILY_KEPT_DAYS);
    let is_old = |key: &&String| Slot::date_of(key, game).is_some_and(|date| Some(date) < earliest);
    let is_done = |key: &&String| saves::glance(key).is_some_and(|game| !game.is_unfinished());
    storage::keys().iter().filter(is_old).filter(is_done).for_each(|key| storage::remove(key));
    days.streak(clock::today())
}

impl<P: Puzzle> Session<P> {
    /// Called once for each win, by the tab in which the last move was made.
    pub(super) fn count_win(self) {
        let game = self.game.read_untracked();
        let category = Category { game: P::SLUG, level: game.level(), is_hinted: game.hints() > 0 };
        self.honour.set(record(category, game.elapsed_ms(), &self.slot.read_value()));
        // To win another game is to have let the previous one go.
        if !self.is_linked() {
            Shelf::<P>::store(&mut Stored, &Slot::Previous, None);
            self.has_other_game.set(false);
        }
    }

    pub fn win(self, summary: Signal<Text>, details: Option<Details>, new_game: Action) -> Win {
        let tell = move || {
            let (link, time) = untrack(|| (self.link(), self.time()));
            let game = router::game_of(&link).map(|game| game.title.clone()).unwrap_or_default();
            share::share(
                text!(
                    "{game}: I took {time}. Your turn!",
                    "{game}：我用了 {time}，你也来试试！",
                    game = game
                ),
                &link,
            );
        };
        Win {
            is_won: derived(move || self.is_won()),
            honour: self.honour.into(),
            summary,
            details,
            share: Action::new("share", share::SHARE, tell),
            next: self.ways_on(new_game),
        }
    }

    /// After a link, the way on is not `new_game` if that would replace the player's own.
    fn ways_on(self, new_game: Action) -> Vec<Action> {
        let onward = if self.is_linked() && self.has_other_game.get_untracked() {
            Action::new("", MY_GAME, Self::open_current)
        } else {
            new_game
        };
        let again = move || {
            Shelf::<P>::store(&mut Stored, &self.slot.read_value(), None);
            self.show(Playthrough::at_level(self.setup.get_untracked(), Slot::LINKED_LEVEL));
        };
        match self.slot.get_value() {
            Slot::Linked { .. } => vec![onward, Action::new("", Text::new("Play again", "再玩一遍"), again)],
            _ => vec![onward],
        }
    }
}
