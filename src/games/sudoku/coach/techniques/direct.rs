//! Steps for players without pencil marks. A pattern reveals a hidden single, which is placed;
//! the pattern's removals are not kept.

use super::intersections::Intersection;
use super::prelude::*;
use super::{singles, subsets};

/// The single lies in another box for pointing, and in a parallel line for claiming.
pub fn intersections(found: &mut Findings, intersections: Vec<Intersection>) {
    for cause in intersections {
        let blocked = cause.excluded()[cause.digit];
        for unit in found.board.layout.units_of_kind(cause.base.kind).filter(|unit| unit.cells.meets(blocked))
        {
            reveal(found, cause, unit, cause.digit, blocked);
        }
    }
}

pub fn hidden_subsets(found: &mut Findings, size: usize) {
    for cause in subsets::hidden_subsets(found.board, size) {
        for digit in (Digits::ALL - cause.digits).iter() {
            reveal(found, cause, cause.unit, digit, cause.cells);
        }
    }
}

fn reveal(found: &mut Findings, cause: impl Pattern + 'static, unit: Unit, digit: Digit, blocked: Cells) {
    let places = found.board.places_in(unit, digit);
    if let Some(cell) = (places - blocked).only().filter(|_| places.meets(blocked)) {
        let single = Candidate { cell, digit };
        found.place(single, Revealed { cause: Box::new(cause), unit, single });
    }
}

struct Revealed {
    cause: Box<dyn Pattern>,
    unit: Unit,
    single: Candidate,
}

impl Pattern for Revealed {
    fn pointer(&self) -> Frame {
        self.cause.pointer()
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Candidate { cell, digit } = self.single;
        let blocked = Marks::of_digit(board.places_in(self.unit, digit).without(cell), digit);
        // Without marks, the player needs to see which digits on the grid make the pattern.
        let absent = (self.cause.premises() | Marks::of_digit(self.unit.cells, digit)) - board.marks();
        let (mut helpers, mut earlier, mut rays) = (Cells::NONE, Marks::default(), Vec::new());
        for digit in absent.digits().iter() {
            let (blockers, unexplained) = singles::blockers(board, digit, absent[digit]);
            (helpers, earlier[digit]) = (helpers | blockers, unexplained);
            rays.extend(singles::rays(board, blockers, absent[digit] & board.blanks()));
        }
        let single = text!(
            "That leaves one place for {digit} in {unit}: {cell}.",
            "这样，{unit}的 {digit} 就只能填在 {cell}。",
            unit = say::unit(self.unit),
            cell = say::cell(cell),
        );
        let extend = |frame: Frame| Frame {
            text: singles::with_earlier(frame.text.and(&single), earlier),
            area: frame.area | self.unit.cells,
            helpers,
            rays: rays.clone(),
            removed: blocked,
            ..frame
        };
        self.cause.frames(board).into_iter().map(extend).collect()
    }
}
