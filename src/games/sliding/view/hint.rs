//! The two kinds of hint: the method that people use, and the next move of a shortest way.

use super::guide;
use super::shortest::ShortestHints;
use crate::games::sliding::board::{Direction, Shape, Tile};
use crate::games::sliding::method::guide::{Advice, Guide};
use crate::games::sliding::rules::Position;
use crate::language::joined;
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
pub struct Hints {
    pub session: Session<Position>,
    pub shortest: ShortestHints,
    /// The player's choice, once they have made one.
    wants_method: RwSignal<Option<bool>>,
    /// The set-up of the game for which the method was asked. Unlike a shortest move, it stays on show while
    /// the player follows it.
    guided: RwSignal<Option<Position>>,
    pub is_guiding: Memo<bool>,
    pub advice: Memo<Option<Advice>>,
}

impl Hints {
    pub fn new(session: Session<Position>) -> Self {
        let guided = RwSignal::new(None);
        let is_guiding =
            memo(move || guided.read().as_ref() == Some(&*session.setup.read()) && !session.is_won.get());
        on_change(session.setup, move || guided.set(None));
        let guide = guide::following(session.position, is_guiding.into());
        let stage = memo(move || guide.read().as_ref().map(|guide| joined(&guide.stage.placed, "+")));
        effect(move || {
            if let Some(name) = stage.get() {
                untrack(|| session.count_hint(name));
            }
        });
        Self {
            session,
            shortest: ShortestHints::new(session),
            wants_method: RwSignal::new(None),
            guided,
            is_guiding,
            advice: memo(move || guide.read().as_ref().and_then(Guide::advice)),
        }
    }

    pub fn is_open(self) -> bool {
        self.is_guiding.get() || self.session.hint_stage().is_some()
    }

    /// The move that is on show, and its tile.
    pub fn next(self) -> Option<(Tile, Direction)> {
        self.advice.read().as_ref().map(|advice| advice.next).or_else(|| self.shortest.shown())
    }

    /// Opens a hint. When one is on show, it returns its move.
    pub fn press(self) -> Option<Direction> {
        untrack(|| {
            // On a 3×3, a shortest way is short enough to learn from.
            let is_large = self.session.setup.read().goal().shape().area() > Shape::THREE_BY_THREE.area();
            if !self.wants_method.get().unwrap_or(is_large) {
                return self.shortest.press();
            }
            let next = self.next();
            self.guided.set(Some(self.session.setup.get()));
            next.map(|(_, direction)| direction)
        })
    }

    pub fn close(self) {
        self.guided.set(None);
        self.session.set_hint_stage(None);
    }

    pub fn change_kind(self) {
        self.wants_method.set(Some(!self.is_guiding.get_untracked()));
        self.close();
        self.press();
    }
}
