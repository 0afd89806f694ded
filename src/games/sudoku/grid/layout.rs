//! The rules of one puzzle as data: its size, units and cages, and which cells see each other.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::Grid;
use super::cage::Cage;
use super::candidates::{Candidate, Marks};
use super::geometry::{Cell, Size, Unit, UnitKind};
use super::sets::{Cells, Digits};

/// A link has a letter for each, small or capital.
pub const MOST_CAGES: usize = 52;

/// What is drawn on an empty grid. While it is being drawn it may not make sense: see [`Shape::check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub size: Size,
    pub has_diagonals: bool,
    /// A jigsaw's regions replace the boxes.
    pub regions: Option<Vec<Cells>>,
    pub cages: Vec<Cage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    RegionSize {
        region: Cells,
        wanted: usize,
    },
    WithoutRegion(Cells),
    CageTooLarge {
        cage: Cage,
        most: usize,
    },
    ImpossibleSum {
        cage: Cage,
        least: usize,
        most: usize,
    },
    MissingSum(Cage),
    /// The cages cover the grid, but their sums do not add up to its digits.
    Total {
        total: usize,
        wanted: usize,
    },
}

impl ShapeError {
    /// Those at fault.
    pub fn cells(self) -> Cells {
        match self {
            Self::RegionSize { region: cells, .. } | Self::WithoutRegion(cells) => cells,
            Self::CageTooLarge { cage, .. } | Self::ImpossibleSum { cage, .. } | Self::MissingSum(cage) => {
                cage.cells
            }
            Self::Total { .. } => Cells::NONE,
        }
    }
}

impl Shape {
    pub fn plain(size: Size) -> Self {
        Self { size, has_diagonals: false, regions: None, cages: Vec::new() }
    }

    pub fn caged_cells(&self) -> Cells {
        self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// What is wrong comes before what is only missing.
    pub fn check(&self) -> Result<(), ShapeError> {
        let side = self.size.side();
        if let Some(&region) = self.regions.iter().flatten().find(|region| region.len() != side) {
            return Err(ShapeError::RegionSize { region, wanted: side });
        }
        for &cage in &self.cages {
            let count = cage.cells.len();
            if count > side {
                return Err(ShapeError::CageTooLarge { cage, most: side });
            }
            let least = count * (count + 1) / 2;
            let most = least + count * (side - count);
            if cage.has_sum() && !(least..=most).contains(&cage.sum) {
                return Err(ShapeError::ImpossibleSum { cage, least, most });
            }
        }
        if let Some(&cage) = self.cages.iter().find(|cage| !cage.has_sum()) {
            return Err(ShapeError::MissingSum(cage));
        }
        if let Some(regions) = &self.regions {
            let left_out = self.size.cells() - regions.iter().copied().collect();
            if !left_out.is_empty() {
                return Err(ShapeError::WithoutRegion(left_out));
            }
        }
        let (total, wanted) = (self.cages.iter().map(|cage| cage.sum).sum(), side * self.size.unit_sum());
        if self.caged_cells() == self.size.cells() && total != wanted {
            return Err(ShapeError::Total { total, wanted });
        }
        Ok(())
    }

    /// Boxes come first, since that is where people look first.
    fn units(&self) -> Vec<Unit> {
        let (size, side) = (self.size, self.size.side());
        let mut units = Vec::new();
        let mut add = |kind, count: usize, is_in: &dyn Fn(Cell, usize) -> bool| {
            for index in 0..count {
                let cells = size.cells().iter().filter(|&cell| is_in(cell, index)).collect();
                units.push(Unit { kind, number: index + 1, cells });
            }
        };
        match &self.regions {
            Some(regions) => {
                add(UnitKind::Region, regions.len(), &|cell, index| regions[index].contains(cell))
            }
            None => add(UnitKind::Box, side, &|cell, index| size.box_index(cell) == index),
        }
        add(UnitKind::Row, side, &|cell, index| cell.row() == index);
        add(UnitKind::Column, side, &|cell, index| cell.column() == index);
        if self.has_diagonals {
            add(UnitKind::Diagonal, 2, &|cell, index| {
                cell.column() == [cell.row(), side - 1 - cell.row()][index]
            });
        }
        units
    }
}

/// A shape with its tables. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Shape", from = "Shape")]
pub struct Layout(Arc<Tables>);

#[derive(Debug, PartialEq, Eq)]
struct Tables {
    shape: Shape,
    units: Vec<Unit>,
    /// By cell, as are the peers.
    units_of: Vec<Vec<Unit>>,
    peers: [Cells; 81],
}

impl From<Shape> for Layout {
    fn from(shape: Shape) -> Self {
        let (units, mut units_of, mut peers) = (shape.units(), vec![Vec::new(); 81], [Cells::NONE; 81]);
        for &unit in &units {
            for cell in unit.cells.iter() {
                units_of[cell.index()].push(unit);
                peers[cell.index()] |= unit.cells.without(cell);
            }
        }
        for cage in &shape.cages {
            for cell in cage.cells.iter() {
                peers[cell.index()] |= cage.cells.without(cell);
            }
        }
        Self(Arc::new(Tables { shape, units, units_of, peers }))
    }
}

impl From<Layout> for Shape {
    fn from(layout: Layout) -> Self {
        layout.shape().clone()
    }
}

impl Layout {
    /// The plain 9×9.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Shape::plain(Size::Nine).into());
        CLASSIC.clone()
    }

    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    pub fn size(&self) -> Size {
        self.shape().size
    }

    /// Whether rows, columns and boxes are its only rules.
    pub fn is_plain(&self) -> bool {
        *self.shape() == Shape::plain(self.size())
    }

    pub fn is_classic(&self) -> bool {
        self.size() == Size::Nine && self.is_plain()
    }

    pub fn digits(&self) -> Digits {
        self.size().digits()
    }

    pub fn cages(&self) -> &[Cage] {
        &self.shape().cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages().iter().copied().find(|cage| cage.cells.contains(cell))
    }

    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.0.units.iter().copied()
    }

    pub fn units_of_kind(&self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone {
        self.units().filter(move |unit| unit.kind == kind)
    }

    /// Or a jigsaw's regions.
    pub fn boxes(&self) -> impl Iterator<Item = Unit> + Clone {
        self.units().filter(|unit| unit.is_box_or_region())
    }

    /// Rows, columns and any diagonals.
    pub fn lines(&self) -> impl Iterator<Item = Unit> + Clone {
        self.units().filter(|unit| !unit.is_box_or_region())
    }

    /// In a shape that makes sense: its box or region, its row, its column, and then any diagonals.
    pub fn units_of(&self, cell: Cell) -> &[Unit] {
        &self.0.units_of[cell.index()]
    }

    /// The units that hold all of the cells.
    pub fn units_around(&self, cells: Cells) -> impl Iterator<Item = Unit> {
        let of_first = cells.first().map_or(&[][..], |cell| self.units_of(cell));
        of_first.iter().copied().filter(move |unit| cells.is_within(unit.cells))
    }

    /// The other cells of its units and its cage.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.0.peers[cell.index()]
    }

    /// The cells that see every one of these.
    pub fn common_peers(&self, cells: Cells) -> Cells {
        cells.iter().fold(Cells::ALL, |common, cell| common & self.peers(cell))
    }

    /// Everything that cannot be true together with the candidate, sums apart.
    pub fn conflicting(&self, Candidate { cell, digit }: Candidate) -> Marks {
        let mut marks = Marks::in_cell(cell);
        marks[digit] = self.peers(cell);
        marks
    }

    /// The digits that stand again among their peers, and those of a cage that cannot reach its sum with them.
    pub fn clashes(&self, grid: &Grid) -> Cells {
        let mut clashes = Cells::NONE;
        for digit in self.digits().iter() {
            let cells = grid.cells_with(digit);
            clashes |= cells.iter().filter(|&cell| self.peers(cell).meets(cells)).collect();
        }
        for cage in self.cages().iter().filter(|cage| cage.has_sum() && cage.is_spoiled_in(grid)) {
            clashes |= cage.cells - grid.blanks();
        }
        clashes
    }

    pub fn is_solved(&self, grid: &Grid) -> bool {
        grid.blanks().is_empty() && self.clashes(grid).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::digits::Digit;
    use crate::games::sudoku::grid::setup::tests::{SMALL_KILLER, linked};

    #[test]
    fn a_cell_sees_its_units_and_its_cage() {
        let peers = |layout: Layout, row, column| layout.peers(Cell::at(row, column)).len();
        let diagonal = || Layout::from(Shape { has_diagonals: true, ..Shape::plain(Size::Nine) });
        assert_eq!(
            [peers(Layout::classic(), 4, 4), peers(diagonal(), 4, 4), peers(diagonal(), 0, 1)],
            [20, 32, 20]
        );
        assert_eq!(peers(Shape::plain(Size::Six).into(), 5, 5), 12);
        assert_eq!(peers(linked(SMALL_KILLER).layout, 2, 3), 7);
        assert_eq!(peers(linked(SMALL_KILLER).layout, 3, 2), 7);
        assert_eq!(peers(linked("p=0000000000000000&cages=0000aaa000a00000&sums=10").layout, 2, 2), 9);
    }

    #[test]
    fn rows_columns_and_boxes_all_count() {
        for (other, clashes) in
            [(Cell::at(0, 8), 2), (Cell::at(8, 0), 2), (Cell::at(2, 2), 2), (Cell::at(3, 3), 0)]
        {
            let mut grid = Grid::EMPTY;
            grid[Cell::at(0, 0)] = Digit::from_char('7');
            grid[other] = Digit::from_char('7');
            assert_eq!(Layout::classic().clashes(&grid).len(), clashes, "{other}");
        }
    }

    #[test]
    fn a_latin_square_with_wrong_boxes_is_not_solved() {
        let shifted_rows: String = (0..81).map(|i| Digit::from_index((i / 9 + i) % 9).to_char()).collect();
        assert!(!Layout::classic().is_solved(&Grid::parse(&shifted_rows).unwrap()));
    }

    #[test]
    fn a_cage_clashes_once_its_digits_reach_its_sum_early_or_miss_it() {
        let clashes = |first_row: &str| {
            let setup = linked(&format!("p={first_row}000000000000&cages=aaa0000000000000&sums=7"));
            setup.layout.clashes(&setup.givens).len()
        };
        assert_eq!(["4000", "4300", "1230", "1240"].map(clashes), [0, 2, 3, 0]);
    }
}
