//! A step made ready for a person: words, and what to draw beside them.

use serde::{Deserialize, Serialize};

use super::level::Rating;
use super::techniques::{InnerProof, Technique};
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Cells;
use crate::language::{Text, joined};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub technique: Technique,
    pub rating: Rating,
    /// Where to look, without giving the step away.
    pub pointer: Frame,
    /// The reason: one frame, or for a forcing chain one for each inference.
    pub frames: Vec<Frame>,
    /// The candidates to show; none for a step that needs no pencil marks.
    pub candidates: Option<Marks>,
    pub place: Option<Candidate>,
    pub remove: Marks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub text: Text,
    /// The units that the reason is about.
    pub area: Cells,
    pub pattern: Cells,
    /// Cells with a second role, such as fins, or the digits that block a unit.
    pub helpers: Cells,
    /// Cells in which the player has slipped.
    pub wrong: Cells,
    /// Candidates of the pattern, or those that a chain supposes true.
    pub holds: Marks,
    /// Candidates with a second role, or those that a chain supposes false.
    pub contrasts: Marks,
    pub removed: Marks,
    pub placed: Option<Candidate>,
    pub arrows: Vec<Arrow>,
    pub rays: Vec<Ray>,
    /// For an inference that a chain of its own proves.
    pub inner: Option<Box<InnerProof>>,
}

/// A line from a digit over the cells that it blocks, as a teacher draws it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ray {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    /// A strong link makes `to` true; a weak one makes it false.
    pub is_strong: bool,
}

impl Lesson {
    /// Whether it places or removes the candidate.
    pub fn concludes(&self, candidate: Candidate) -> bool {
        self.place == Some(candidate) || self.remove.contains(candidate)
    }

    /// Tells it from every other hint of a game, as in `pointing:r3c6-4`.
    pub fn key(&self) -> String {
        let conclusion = self.place.or(self.remove.iter().next());
        format!("{}:{}", self.technique.slug(), joined(conclusion, ""))
    }

    pub fn technique_in(key: &str) -> Option<Technique> {
        Technique::from_slug(key.split_once(':')?.0)
    }
}

impl Frame {
    pub fn saying(text: Text, area: Cells) -> Self {
        Self { text, area, ..Self::default() }
    }
}
