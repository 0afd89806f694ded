//! The worker's making of a session's puzzle.

use serde::{Deserialize, Serialize};

use super::subject::{GRIDS, HANDS, Subject};
use crate::games::sudoku::questions::NewPuzzles;
use crate::games::twenty_four::questions::Deal;
use crate::games::{sudoku, twenty_four};
use crate::link::Link;
use crate::puzzle::{Puzzle, library};
use crate::work::{Question, Slices, at_once};

#[derive(Clone, Serialize, Deserialize)]
pub struct MakeGraded {
    pub subject: Subject,
    pub grade: usize,
}

impl Question for MakeGraded {
    /// The link that opens it. The sliding puzzle's levels need no making.
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        let place = self.subject.place_of(self.grade);
        let graded = move |link: Link| link.with(library::FROM, library::graded_level(place + 1)).to_string();
        match self.subject {
            Subject::TwentyFour => {
                let hands = HANDS[place].kind;
                let link = move |hand| {
                    twenty_four::play::rules::Position::new(hand, hands.variant.limits).play_link()
                };
                let slices = Deal { hands, count: 1 }.answer();
                Box::new(slices.map(move |slice| slice.map(|mut dealt| dealt.pop().map(link).map(graded))))
            }
            Subject::Sudoku => {
                let path = sudoku::play::rules::Position::SLUG;
                let slices = NewPuzzles { choice: GRIDS[place].kind, count: 1 }.answer();
                Box::new(slices.map(move |slice| slice.map(|(puzzle, _)| Some(graded(puzzle.link(path))))))
            }
            Subject::Sliding => at_once(|| None),
        }
    }
}
