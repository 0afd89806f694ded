//! All that happens between a puzzle's rules and its page: which game opens, its moves and hints,
//! and the next puzzle.

mod new_game;
mod opening;
#[cfg(test)]
mod tests;

pub use opening::{GameRequest, MOVES, moves_in};

use super::hint::{Hint, ShownHint};
use super::library::{self, Origin};
use super::playthrough::Refused;
use super::{Attempt, OpenGame, PageEvent, PlayEvent, Playthrough, Puzzle, Running};
use crate::link::Link;
use crate::saves::Device;

pub struct Controller<P: Puzzle> {
    open: OpenGame<Playthrough<P>>,
    hint: Hint<P::Move>,
    /// The player's last choice, for a new game after one that they did not choose.
    preferred: P::Recipe,
    /// A new game that the worker has yet to make.
    awaited: Option<P::Recipe>,
    /// Recipes for which the worker found no puzzle.
    failed_recipes: Vec<P::Recipe>,
}

impl<P: Puzzle> Controller<P> {
    /// Resumes or begins what is requested; without a request, the player's own game.
    pub fn open(device: &Device, request: GameRequest<P>, preferred: P::Recipe) -> Self {
        let (open, awaited) = match opening::open(device, request) {
            Some(open) => (open, None),
            None => new_game::first(device, &preferred),
        };
        Self { open, hint: Hint::CLOSED, preferred, awaited, failed_recipes: Vec::new() }
    }

    pub fn attempt(&self) -> &Attempt<Playthrough<P>> {
        self.open.attempt()
    }

    pub fn game(&self) -> &Playthrough<P> {
        &self.attempt().game
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.open.elapsed_ms()
    }

    pub fn origin(&self) -> &Origin {
        self.open.origin()
    }

    /// Opens this puzzle from its start, for somebody else.
    pub fn link(&self) -> Link {
        let link = self.game().start().play_link();
        match self.origin().day() {
            Some(daily) => daily.added_to(link),
            None => link,
        }
    }

    /// Opens this very game again: after midnight too, and beside other attempts at the same puzzle.
    pub fn address(&self) -> Link {
        if *self.origin() == Origin::Own {
            Link::to(P::SLUG)
        } else if self.open.device().keys(&self.origin().key(P::SLUG, "")).len() > 1 {
            library::naming(self.link(), self.open.key())
        } else {
            self.link()
        }
    }

    pub fn is_paused(&self) -> bool {
        self.attempt().is_paused
    }

    /// A paused game takes no move, undo or hint, so that nobody plays with the clock stopped.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.open.change(|attempt| attempt.is_paused = is_paused);
        self.hint = Hint::CLOSED;
    }

    pub fn play(&mut self, step: P::Move) -> Result<(), Refused<P::Illegal>> {
        let key = self.open.key().to_owned();
        self.notice(PageEvent::OtherTab);
        if self.open.key() != key {
            // The move was meant for the game that another tab has just replaced.
            return Ok(());
        }
        if self.is_paused() {
            return Err(Refused::Paused);
        }
        let milestones_before = self.game().position().milestones();
        let was_shown =
            !self.game().is_started() && self.game().start().was_solution_shown(self.open.device());
        let play = |attempt: &mut Attempt<Playthrough<P>>| {
            attempt.help.has_looked |= was_shown;
            let played = attempt.game.moves().len();
            attempt.game.play(step)?;
            note_splits(attempt, milestones_before);
            attempt.hinted_after.take_if(|hinted_after| played < *hinted_after);
            Ok(())
        };
        self.open.change(play).unwrap_or(Err(Refused::AlreadyWon))?;
        self.remember(PlayEvent::Move);
        // Whoever plays on no longer expects the puzzle to be swapped.
        (self.hint, self.awaited) = (Hint::CLOSED, None);
        Ok(())
    }

    /// Goes to the position after so many moves, keeping the later ones for redo.
    pub fn seek(&mut self, played: usize) {
        self.move_through(&|game| game.seek(played));
    }

    pub fn undo(&mut self) {
        self.move_through(&Playthrough::undo);
    }

    pub fn redo(&mut self) {
        self.move_through(&Playthrough::redo);
    }

    fn move_through(&mut self, go: &dyn Fn(&mut Playthrough<P>)) {
        self.open.change(|attempt| {
            if !attempt.is_paused {
                go(&mut attempt.game);
                note_splits(attempt, usize::MAX);
            }
        });
        self.hint = Hint::CLOSED;
    }

    pub fn hint_stage(&self) -> Option<usize> {
        self.hint.stage()
    }

    /// Opens the hint, or its next stage. After the last, it returns the move for the player to make.
    pub fn press_hint(&mut self) -> Option<P::Move> {
        if self.game().is_won() || self.is_paused() { None } else { self.hint.press() }
    }

    /// The move that the open hint leads to.
    pub fn hinted_move(&self) -> Option<&P::Move> {
        self.hint.step()
    }

    /// `None` closes the hint.
    pub fn set_hint_stage(&mut self, stage: Option<usize>) {
        self.hint.go_to(stage);
    }

    /// A hint counts when it is shown, however far or often it is opened: once for a position, and once for a name.
    pub fn show_hint(&mut self, ShownHint { stages, step, name }: ShownHint<P::Move>) {
        self.notice(PageEvent::OtherTab);
        if self.hint.arrive(stages, step) {
            self.count_hint(name);
        }
    }

    /// For a hint that the page opens and closes by itself.
    pub fn count_hint(&mut self, name: Option<String>) {
        self.open.change(|attempt| {
            let played = Some(attempt.game.moves().len());
            if name.as_ref().is_some_and(|name| attempt.hints_shown.contains(name)) {
                return;
            }
            attempt.hints_shown.extend(name);
            if attempt.hinted_after != played {
                (attempt.hinted_after, attempt.help.hints) = (played, attempt.help.hints.saturating_add(1));
            }
        });
        self.remember(PlayEvent::Help);
    }

    /// The player is shown the whole solution.
    pub fn count_look(&mut self) {
        if self.open.change(|attempt| attempt.help.has_looked = true).is_some() {
            self.remember(PlayEvent::Help);
        }
    }

    /// The player is told which of their moves agree with the solution.
    pub fn count_check(&mut self) {
        if !self.attempt().help.has_checked {
            self.open.change(|attempt| attempt.help.has_checked = true);
        }
    }

    fn remember(&self, event: PlayEvent) {
        P::remember(self.open.device(), self.attempt(), event);
    }
}

impl<P: Puzzle> Running for Controller<P> {
    fn notice(&mut self, page_event: PageEvent) -> bool {
        let before = self.game().position().clone();
        self.open.notice(page_event);
        let has_moved_on = *self.game().position() != before;
        // A hint is for one position, whichever tab leaves it.
        if has_moved_on {
            self.hint = Hint::CLOSED;
        }
        has_moved_on
    }

    fn clock_ms(&self) -> u64 {
        self.attempt().elapsed_ms / 1000 * 1000
    }

    fn is_finished(&self) -> bool {
        self.game().is_won()
    }
}

/// The milestones beyond the first `kept` that stand now get the present time. One that is lost keeps its time
/// until a move reaches it again, so that a slip and an undo change nothing.
fn note_splits<P: Puzzle>(attempt: &mut Attempt<Playthrough<P>>, kept: usize) {
    let (reached, splits) = (attempt.game.position().milestones(), &mut attempt.splits_ms);
    if reached > kept {
        splits.truncate(kept);
    }
    splits.resize(reached.max(splits.len()), attempt.elapsed_ms);
}
