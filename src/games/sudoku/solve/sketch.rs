//! A puzzle that is being entered: typed a cell after another, with its cages or regions drawn, and with undo.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::kind::{GridKind, Variant};
use crate::games::sudoku::grid::layout::{MOST_CAGES, Shape};
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import::collection::Started;
use crate::games::sudoku::play::corrections::is_slip_of;
use crate::sorting;

const MOST_UNDOS: usize = 500;
const HIGHEST_SUM: usize = 45;

/// What a drag draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Cage,
    Region,
}

impl Outline {
    pub fn of(kind: GridKind) -> Option<Self> {
        match kind.variant {
            Variant::Killer => Some(Self::Cage),
            Variant::Jigsaw => Some(Self::Region),
            Variant::Plain | Variant::Diagonal => None,
        }
    }
}

pub struct Sketch {
    now: Started,
    /// As it was imported. Its moves stay for as long as the puzzle is only corrected.
    imported: Started,
    /// Each with the cell at which it was changed.
    earlier: Vec<(Started, Option<Cell>)>,
    /// While typing goes on: the cell that was typed last, or the one whose cage's sum has been begun.
    typed: Option<Cell>,
}

impl Sketch {
    pub fn new(puzzle: Started) -> Self {
        Self { imported: puzzle.clone(), now: puzzle, earlier: Vec::new(), typed: None }
    }

    pub fn puzzle(&self) -> &Started {
        &self.now
    }

    fn shape(&self) -> Shape {
        self.now.setup.layout.shape().clone()
    }

    fn cells(&self) -> Cells {
        self.now.setup.givens.size().cells()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Returns the cell to go back to.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell;
        (self.now, cell) = self.earlier.pop()?;
        self.typed = None;
        if cell.is_none() {
            self.imported = self.now.clone();
        }
        cell
    }

    fn change(&mut self, at: Option<Cell>, puzzle: Started) {
        self.typed = None;
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push((std::mem::replace(&mut self.now, puzzle), at));
    }

    pub fn replace(&mut self, puzzle: Started) {
        if puzzle != self.now {
            self.imported = puzzle.clone();
            self.change(None, puzzle);
        }
    }

    fn with_moves(&self, setup: Setup) -> Started {
        let is_same = is_slip_of(&self.imported.setup, &setup);
        Started { setup, moves: if is_same { self.imported.moves.clone() } else { String::new() } }
    }

    fn set_givens(&mut self, at: Cell, givens: Grid) {
        self.change(Some(at), self.with_moves(Setup { givens, ..self.now.setup.clone() }));
    }

    fn set_shape(&mut self, at: Cell, mut shape: Shape) {
        shape.cages.retain(|cage| !cage.cells.is_empty());
        sorting::by_key(&mut shape.cages, |cage| cage.cells.first());
        if let Some(regions) = &mut shape.regions {
            regions.retain(|region| !region.is_empty());
            sorting::by_key(regions, |region| region.first());
        }
        // A link has no letter for more.
        let is_writable = shape.cages.len().max(shape.regions.as_ref().map_or(0, Vec::len)) <= MOST_CAGES;
        if is_writable && shape != self.shape() {
            let setup = Setup { layout: shape.into(), ..self.now.setup };
            self.change(Some(at), self.with_moves(setup));
        }
    }

    /// The givens stay if the size does, and so do the outlines that the kind has.
    pub fn set_kind(&mut self, GridKind { variant, size }: GridKind) {
        let (old, mut givens) = (self.shape(), self.now.setup.givens);
        let old = if size == old.size { old } else { Shape::plain(size) };
        if size != givens.size() {
            givens = Grid::empty(size);
        }
        let shape = match variant {
            Variant::Plain => Shape::plain(size),
            Variant::Diagonal => Shape { has_diagonals: true, ..Shape::plain(size) },
            Variant::Jigsaw => Shape { regions: Some(old.regions.unwrap_or_default()), ..Shape::plain(size) },
            Variant::Killer => Shape { cages: old.cages, ..Shape::plain(size) },
        };
        self.replace(self.with_moves(Setup { layout: shape.into(), givens }));
    }

    /// Leaves the size, any diagonals, and whether it has regions.
    pub fn cleared(&self) -> Started {
        let shape = self.shape();
        let regions = shape.regions.map(|_| Vec::new());
        Setup::empty(Shape { regions, cages: Vec::new(), ..shape }.into()).into()
    }

    /// The player has chosen a cell.
    pub fn stop_typing(&mut self) {
        self.typed = None;
    }

    fn before(&self, cell: Cell) -> Option<Cell> {
        self.cells().iter().take_while(|&other| other < cell).last()
    }

    /// Returns the cell to go on to, so that a puzzle can be typed in one go. `None` for a key after the last cell.
    pub fn type_given(&mut self, cell: Cell, digit: Option<Digit>) -> Option<Cell> {
        let mut givens = self.now.setup.givens;
        if self.typed == Some(cell) && self.cells().iter().last() == Some(cell) {
            return None;
        }
        if digit.is_some_and(|digit| digit.value() > givens.size().side()) {
            return Some(cell);
        }
        givens[cell] = digit;
        self.set_givens(cell, givens);
        self.typed = Some(cell);
        Some(self.cells().iter().find(|&next| next > cell).unwrap_or(cell))
    }

    /// Erases what was just typed, as in a text. Otherwise the chosen given, or on a blank the cell before.
    /// Returns the cell that it erased.
    pub fn backspace(&mut self, chosen: Cell) -> Cell {
        let mut givens = self.now.setup.givens;
        let is_blank = givens[chosen].is_none();
        let cell = self.typed.or(self.before(chosen).filter(|_| is_blank)).unwrap_or(chosen);
        let was_typing = self.typed.is_some();
        givens[cell] = None;
        self.set_givens(cell, givens);
        self.typed = self.before(cell).filter(|_| was_typing);
        cell
    }

    /// For a cell that was skipped: the givens from here on move one cell further.
    pub fn insert_blank(&mut self, at: Cell) {
        let mut givens = self.now.setup.givens;
        let mut carried = None;
        for cell in self.cells().iter().filter(|&cell| cell >= at) {
            carried = std::mem::replace(&mut givens[cell], carried);
        }
        self.set_givens(at, givens);
    }

    /// For a cell too many: the givens after it move one cell back.
    pub fn delete_cell(&mut self, at: Cell) {
        let (mut givens, mut carried) = (self.now.setup.givens, None);
        for cell in Vec::from_iter(self.cells().iter().filter(|&cell| cell >= at)).into_iter().rev() {
            carried = std::mem::replace(&mut givens[cell], carried);
        }
        self.set_givens(at, givens);
    }

    /// A drag that starts in an outline adds its cells to that, and any other makes a new one.
    /// Cells that a drag has only reached across a corner are left out.
    pub fn draw(&mut self, outline: Outline, start: Cell, cells: Cells) {
        let (mut shape, cells) = (self.shape(), cells.piece_with(start));
        let redraw = |old: Cells| if old.contains(start) { old | cells } else { old - cells };
        match outline {
            Outline::Cage => {
                let is_new = !shape.caged_cells().contains(start);
                shape.cages =
                    shape.cages.iter().flat_map(|&cage| redrawn(cage, redraw(cage.cells))).collect();
                shape.cages.extend(is_new.then_some(Cage { cells, sum: 0 }));
            }
            Outline::Region => {
                let regions = shape.regions.get_or_insert_default();
                let is_new = regions.iter().all(|region| !region.contains(start));
                regions.iter_mut().for_each(|region| *region = redraw(*region));
                regions.extend(is_new.then_some(cells));
            }
        }
        self.set_shape(start, shape);
    }

    /// Takes away the last figure of a cage's sum, or else the whole outline that the cell is in.
    pub fn rub_out(&mut self, outline: Outline, cell: Cell) {
        let mut shape = self.shape();
        let summed = shape.cages.iter_mut().find(|cage| cage.cells.contains(cell) && cage.has_sum());
        if let Some(cage) = summed.filter(|_| outline == Outline::Cage) {
            cage.sum /= 10;
            self.set_shape(cell, shape);
            self.typed = Some(cell);
            return;
        }
        match (outline, &mut shape.regions) {
            (Outline::Cage, _) => shape.cages.retain(|cage| !cage.cells.contains(cell)),
            (Outline::Region, Some(regions)) => regions.retain(|region| !region.contains(cell)),
            (Outline::Region, None) => {}
        }
        self.set_shape(cell, shape);
    }

    /// `figure` is from 0 to 9. It follows the one just typed if that makes a sum, and else starts anew.
    /// A cell that is in no cage gets one of its own.
    pub fn type_sum(&mut self, cell: Cell, figure: usize) {
        if self.now.setup.layout.cage_of(cell).is_none() {
            self.draw(Outline::Cage, cell, Cells::of(cell));
        }
        let mut shape = self.shape();
        let Some(cage) = shape.cages.iter_mut().find(|cage| cage.cells.contains(cell)) else { return };
        let longer = 10 * cage.sum + figure;
        cage.sum = if self.typed == Some(cell) && longer <= HIGHEST_SUM { longer } else { figure };
        self.set_shape(cell, shape);
        self.typed = Some(cell);
    }
}

/// A cage that has been cut apart becomes a cage for each piece. They have no sums, and so are marked.
fn redrawn(cage: Cage, mut cells: Cells) -> Vec<Cage> {
    if cells.is_connected() || !cage.cells.is_connected() {
        return vec![Cage { cells, ..cage }];
    }
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        pieces.push(Cage { cells: cells.piece_with(first), sum: 0 });
        cells -= cells.piece_with(first);
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::geometry::Size;
    use crate::games::sudoku::grid::setup::tests::linked;

    const FIRST: Cell = Cell::at(0, 0);

    fn sketch(cells: &str) -> Sketch {
        Sketch::new(linked(&format!("p={cells}")).into())
    }

    fn written(sketch: &Sketch) -> String {
        sketch.puzzle().setup.to_string()
    }

    fn cells(names: &str) -> Cells {
        names.split(' ').filter_map(Cell::parse).collect()
    }

    #[test]
    fn backspace_after_overtyping_erases_what_was_typed_and_not_the_next_given() {
        let mut sketch = sketch("1234000000000000");
        let next = sketch.type_given(Cell::at(0, 1), Digit::from_char('4')).unwrap();
        assert_eq!((sketch.backspace(next), written(&sketch).as_str()), (Cell::at(0, 1), "1.34............"));
        sketch.stop_typing();
        assert_eq!((sketch.backspace(next), written(&sketch).as_str()), (next, "1..4............"));
    }

    #[test]
    fn a_skipped_cell_is_put_in_without_typing_the_rest_again() {
        let mut sketch = sketch("1234200000000030");
        sketch.insert_blank(Cell::at(0, 3));
        assert_eq!(written(&sketch), "123.42.........3");
        sketch.delete_cell(FIRST);
        assert_eq!(written(&sketch), "23.42.........3.");
        assert_eq!([sketch.undo(), sketch.undo()], [Some(FIRST), Some(Cell::at(0, 3))]);
        assert_eq!((written(&sketch).as_str(), sketch.can_undo()), ("12342.........3.", false));
    }

    #[test]
    fn cages_are_drawn_extended_given_sums_and_rubbed_out() {
        let mut sketch = sketch(&"0".repeat(16));
        sketch.draw(Outline::Cage, Cell::at(0, 3), cells("r1c3 r1c4"));
        sketch.type_sum(Cell::at(0, 3), 3);
        sketch.draw(Outline::Cage, FIRST, cells("r1c1 r2c1 r3c2"));
        sketch.draw(Outline::Cage, FIRST, cells("r1c1 r1c2 r1c3"));
        [9, 1, 0].into_iter().for_each(|figure| sketch.type_sum(FIRST, figure));
        assert_eq!(written(&sketch), "................///aaaba00000000000/10-3");
        sketch.rub_out(Outline::Cage, FIRST);
        sketch.type_sum(FIRST, 1);
        assert_eq!(written(&sketch), "................///aaaba00000000000/11-3");
        (0..3).for_each(|_| sketch.rub_out(Outline::Cage, FIRST));
        assert_eq!(written(&sketch), "................///000a000000000000/3");
    }

    #[test]
    fn a_cage_that_is_cut_in_two_loses_its_sum() {
        let mut sketch = sketch("0000000000000000&cages=aaa0000000000000&sums=7");
        sketch.draw(Outline::Cage, Cell::at(1, 1), cells("r2c2 r1c2"));
        assert_eq!(written(&sketch), "................///abc00b0000000000/0-0-0");
    }

    #[test]
    fn a_key_after_the_last_cell_changes_nothing() {
        let (mut sketch, last) = (sketch(&"0".repeat(16)), Cell::at(3, 3));
        assert_eq!(['1', '2'].map(|key| sketch.type_given(last, Digit::from_char(key))), [Some(last), None]);
        assert_eq!(written(&sketch), "...............1");
    }

    #[test]
    fn imported_digits_outlast_a_correction_but_not_another_puzzle() {
        let mut sketch = Sketch::new(Started { setup: linked("p=1234000000000000"), moves: "r4c4=1".into() });
        let mut next = FIRST;
        let has_moves = ['4', '3', '2'].map(|key| {
            next = sketch.type_given(next, Digit::from_char(key)).unwrap();
            !sketch.puzzle().moves.is_empty()
        });
        assert_eq!(has_moves, [true, true, false]);
    }

    #[test]
    fn a_change_of_kind_keeps_the_givens_and_one_of_size_can_be_undone() {
        let mut sketch = sketch("1234000000000000");
        sketch.set_kind(GridKind::new(Variant::Jigsaw, Size::Four));
        sketch.draw(Outline::Region, FIRST, cells("r1c1 r1c2"));
        let jigsaw = written(&sketch);
        assert_eq!(jigsaw, "1234............//aa00000000000000");
        sketch.set_kind(GridKind::CLASSIC);
        assert_eq!(sketch.puzzle().setup, Setup::classic(Grid::EMPTY));
        sketch.undo();
        assert_eq!(written(&sketch), jigsaw);
    }
}
