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
    between(board, Unit::is_box_or_region, Unit::is_row_or_column)
}

pub fn claiming(board: &Candidates) -> Vec<Intersection> {
    between(board, Unit::is_row_or_column, Unit::is_box_or_region)
}

pub fn with_diagonals(board: &Candidates) -> Vec<Intersection> {
    let is_diagonal = |unit: Unit| unit.kind == UnitKind::Diagonal;
    [between(board, Unit::is_box_or_region, is_diagonal), between(board, is_diagonal, Unit::is_box_or_region)]
        .concat()
}

fn between(board: &Candidates, is_base: fn(Unit) -> bool, is_cover: fn(Unit) -> bool) -> Vec<Intersection> {
    let intersection = |base, digit| {
        let cells = Some(board.places_in(base, digit)).filter(|cells| cells.len() > 1)?;
        Some(Intersection {
            digit,
            cells,
            base,
            cover: board.layout.units_around(cells).find(|&unit| is_cover(unit))?,
        })
    };
    let bases = board.layout.units().filter(|&unit| is_base(unit));
    bases.flat_map(|base| Digit::all().filter_map(move |digit| intersection(base, digit))).collect()
}

pub fn find(found: &mut Findings, intersections: Vec<Intersection>) {
    for intersection in intersections {
        found.remove(intersection.excluded(), intersection);
    }
}

impl Intersection {
    pub fn excluded(&self) -> Marks {
        Marks::of_digit(self.cover.cells - self.base.cells, self.digit)
    }
}

impl Pattern for Intersection {
    fn pointer(&self) -> Frame {
        ask_for_places(self.base, self.digit)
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
            ..Frame::saying(text, base.cells | cover.cells)
        }]
    }

    fn premises(&self) -> Marks {
        Marks::of_digit(self.base.cells - self.cover.cells, self.digit)
    }
}

fn ask_for_places(unit: Unit, digit: Digit) -> Frame {
    let text =
        text!("Where can {digit} go in {unit}?", "{unit}的 {digit} 能填在哪里？", unit = say::unit(unit));
    Frame::saying(text, unit.cells)
}

/// Beyond the plain grid, a cell can see all of a digit's places in a unit though they share no other.
pub fn common_peers(found: &mut Findings) {
    let board = found.board;
    for unit in board.layout.units() {
        for digit in board.among(unit.cells).iter() {
            let cells = board.places_in(unit, digit);
            let seeing_all = Marks::of_digit(board.layout.common_peers(cells), digit);
            if let Some(step) = found.remove(seeing_all, CommonPeer { unit, digit, cells }) {
                step.length = cells.len();
            }
        }
    }
}

struct CommonPeer {
    unit: Unit,
    digit: Digit,
    cells: Cells,
}

impl Pattern for CommonPeer {
    fn pointer(&self) -> Frame {
        ask_for_places(self.unit, self.digit)
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let Self { unit, digit, cells } = *self;
        let text = text!(
            "In {unit}, the digit {digit} fits only {cells}. A cell that sees them all would leave it no place.",
            "{unit}的 {digit} 只能填在 {cells}。同时看到这些格的格如果是 {digit}，它就没有位置了。",
            unit = say::unit(unit),
            cells = say::cells(cells),
        );
        vec![Frame {
            pattern: cells,
            holds: Marks::of_digit(cells, digit),
            ..Frame::saying(text, unit.cells)
        }]
    }

    fn premises(&self) -> Marks {
        Marks::of_digit(self.unit.cells - self.cells, self.digit)
    }
}
