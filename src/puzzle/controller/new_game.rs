//! A new game in the place of the one on show, and the way back.

use super::{Controller, opening};
use crate::puzzle::hint::Hint;
use crate::puzzle::library::{Current, Origin, RETURNED_LEVEL, SavedGame};
use crate::puzzle::stock::Stock;
use crate::puzzle::{Attempt, OpenGame, PageEvent, PlayEvent, Playthrough, Puzzle, Recipe, Running};
use crate::random;
use crate::saves::Device;

fn make_at_once<P: Puzzle>(device: &Device, recipe: &P::Recipe) -> (P::Recipe, P) {
    recipe.make_at_once(&mut random::seeded(device.random()))
}

fn ready_puzzle<P: Puzzle>(device: &Device, recipe: &P::Recipe) -> Option<P> {
    if recipe.is_quick() {
        return Some(make_at_once(device, recipe).1);
    }
    recipe.read_puzzle(&Stock::take(device, P::SLUG, &recipe.written())?)
}

fn begin_own<P: Puzzle>(
    device: &Device,
    recipe: &P::Recipe,
    level: &str,
    puzzle: P,
) -> OpenGame<Playthrough<P>> {
    let attempt = Attempt::new(device.new_id(), level, &recipe.written(), Playthrough::new(puzzle));
    OpenGame::begin(device, P::SLUG, Origin::Own, attempt)
}

/// A game for a player who has none, and the recipe to wait for if that one only stands in.
pub(super) fn first<P: Puzzle>(
    device: &Device,
    preferred: &P::Recipe,
) -> (OpenGame<Playthrough<P>>, Option<P::Recipe>) {
    let (recipe, puzzle) = match ready_puzzle(device, preferred) {
        Some(puzzle) => (preferred.clone(), puzzle),
        None => make_at_once(device, preferred),
    };
    (
        begin_own(device, &recipe, &recipe.level_on(device), puzzle),
        (recipe != *preferred).then(|| preferred.clone()),
    )
}

impl<P: Puzzle> Controller<P> {
    /// What the player's own game was made by. After a link or a daily puzzle, their last choice.
    pub fn recipe(&self) -> P::Recipe {
        let Attempt { recipe, level, game, .. } = self.attempt();
        if *self.origin() != Origin::Own {
            return self.preferred.clone();
        }
        P::Recipe::parse(recipe).unwrap_or_else(|| self.preferred.fitted_to(game.start(), level))
    }

    /// Changes only when a new game has really begun.
    pub fn preferred(&self) -> &P::Recipe {
        &self.preferred
    }

    /// Begins at once if a puzzle is at hand, and otherwise when it is [received](Self::receive).
    pub fn new_game(&mut self, recipe: P::Recipe) {
        // Never two in a row, so that a bad day does not take the next one over. A new choice gets a puzzle of its own.
        let may_return = self.attempt().level != RETURNED_LEVEL && recipe == self.recipe();
        if let Some(puzzle) = may_return.then(|| recipe.returning(self.open.device())).flatten() {
            return self.begin(RETURNED_LEVEL, recipe, puzzle);
        }
        match ready_puzzle(self.open.device(), &recipe) {
            Some(puzzle) => self.begin(&recipe.level_on(self.open.device()), recipe, puzzle),
            None => self.awaited = Some(recipe),
        }
    }

    pub fn is_awaiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// What the worker should make now: the puzzle that the player waits for, or one for the stock.
    pub fn to_fetch(&self) -> Option<P::Recipe> {
        if self.awaited.is_some() {
            return self.awaited.clone();
        }
        let stock = Stock::of(self.open.device(), P::SLUG);
        let is_missing = |recipe: &P::Recipe| {
            !recipe.is_quick()
                && stock.find(&recipe.written()).is_none()
                && !self.failed_recipes.contains(recipe)
        };
        self.recipe().likely_next().into_iter().find(is_missing)
    }

    /// Takes the worker's answer. Returns false if the player has waited for a puzzle that does not exist.
    pub fn receive(&mut self, recipe: P::Recipe, answer: Option<String>) -> bool {
        let is_awaited = self.awaited.take_if(|awaited| *awaited == recipe).is_some();
        let Some((puzzle, text)) = answer.and_then(|text| Some((recipe.read_puzzle(&text)?, text))) else {
            self.failed_recipes.push(recipe);
            return !is_awaited;
        };
        if is_awaited {
            self.begin(&recipe.level_on(self.open.device()), recipe, puzzle);
        } else {
            Stock::add(self.open.device(), P::SLUG, recipe.written(), text);
        }
        true
    }

    fn begin(&mut self, level: &str, recipe: P::Recipe, puzzle: P) {
        self.open.notice(PageEvent::Hidden);
        // Time that went into choosing other settings says nothing of the puzzle.
        if self.game().is_started() || recipe == self.recipe() {
            self.remember(PlayEvent::Left);
        }
        self.show(begin_own(self.open.device(), &recipe, level, puzzle));
        self.preferred = recipe;
    }

    fn show(&mut self, open: OpenGame<Playthrough<P>>) {
        (self.open, self.hint, self.awaited) = (open, Hint::CLOSED, None);
    }

    /// The unfinished game that this one has displaced: the one before it, or for a link the player's own.
    pub fn displaced(&self) -> Option<SavedGame> {
        let Current { key, replaced } = Current::of(self.open.device(), P::SLUG, &Origin::Own);
        let key = if *self.origin() == Origin::Own { replaced } else { key };
        SavedGame::at(self.open.device(), &key).filter(SavedGame::is_unfinished)
    }

    pub fn resume_displaced(&mut self) {
        self.open.notice(PageEvent::Hidden);
        match self.displaced().and_then(|saved| OpenGame::resume(self.open.device(), P::SLUG, &saved.key)) {
            Some(open) => self.show(open),
            // Another tab has won or discarded it since it was offered.
            None if self.game().is_won() => self.new_game(self.preferred.clone()),
            None => _ = self.notice(PageEvent::Shown),
        }
    }

    /// For a linked puzzle that has turned out to be faulty: it is not kept, and counts for nothing.
    pub fn withdraw(&mut self) {
        if matches!(self.origin(), Origin::Linked(_)) {
            self.open.notice(PageEvent::Hidden);
            self.open.device().remove(self.open.key());
        }
    }

    /// A fresh attempt at a linked puzzle that has been won.
    pub fn play_again(&mut self) {
        if self.game().is_won() && matches!(self.origin(), Origin::Linked(_)) {
            self.open.device().remove(self.open.key());
            let game = Playthrough::new(self.game().start().clone());
            self.show(opening::begin(self.open.device(), self.origin().clone(), &self.attempt().level, game));
        }
    }
}
