//! Pointing and claiming: a digit whose places in one unit all lie in another.

use super::prelude::*;

#[derive(Clone, Copy)]
pub struct Intersection {
    pub digit: Digit,
    /// The digit's places in `base`, all of which are in `cover` too.
    pub cells: Cells,
    pub base: Unit,
    pub cover: Unit,
}

pub fn pointing(board: &Candidates) -> Vec<Intersection> {
    with_bases(board, Unit::boxes())
}

pub fn claiming(board: &Candidates) -> Vec<Intersection> {
    with_bases(board, Unit::lines())
}

fn with_bases(board: &Candidates, bases: impl Iterator<Item = Unit>) -> Vec<Intersection> {
    let intersection = |base, digit| {
        let cells = Some(board.places_in(base, digit)).filter(|cells| matches!(cells.len(), 2 | 3))?;
        Some(Intersection { digit, cells, base, cover: Unit::around(cells).find(|&unit| unit != base)? })
    };
    bases.flat_map(|base| Digit::all().filter_map(move |digit| intersection(base, digit))).collect()
}

pub fn find(found: &mut Findings, intersections: Vec<Intersection>) {
    for intersection in intersections {
        found.remove(intersection.excluded(), intersection);
    }
}

impl Intersection {
    pub fn excluded(&self) -> Marks {
        Marks::of_digit(self.cover.cells() - self.base.cells(), self.digit)
    }
}

impl Pattern for Intersection {
    fn pointer(&self) -> Frame {
        let digit = self.digit;
        let text = text!(
            "Where can {digit} go in {base}?",
            "{base}的 {digit} 能填在哪里？",
            base = say::unit(self.base)
        );
        Frame::saying(text, self.base.cells())
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let Self { digit, cells, base, cover } = *self;
        let text = text!(
            "In {base}, the digit {digit} fits only {cells}. They lie in {cover}, so the rest of {cover} has no {digit}.",
            "{base}的 {digit} 只能填在 {cells}，它们都在{cover}，所以{cover}的其他格不能是 {digit}。",
            base = say::unit(base),
            cells = say::cells(cells),
            cover = say::unit(cover),
        );
        vec![Frame {
            pattern: cells,
            holds: Marks::of_digit(cells, digit),
            ..Frame::saying(text, base.cells() | cover.cells())
        }]
    }

    fn premises(&self) -> Marks {
        Marks::of_digit(self.base.cells() - self.cover.cells(), self.digit)
    }
}
