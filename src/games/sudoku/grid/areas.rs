//! Whole units side by side. They hold each digit as often as there are units.

use super::cage::Cage;
use super::geometry::{Unit, UnitKind};
use super::layout::Layout;
use super::sets::Cells;

/// A longer run of lines tells what the lines beside it tell, and takes more adding.
const MOST_LINES: usize = 5;
const MOST_BOXES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    kind: UnitKind,
    pub count: usize,
    pub cells: Cells,
}

impl From<Unit> for Area {
    fn from(Unit { kind, cells, .. }: Unit) -> Self {
        Self { kind, count: 1, cells }
    }
}

impl Area {
    fn with(self, unit: Unit) -> Self {
        Self { count: self.count + 1, cells: self.cells | unit.cells, ..self }
    }

    pub fn units(self, layout: &Layout) -> Vec<Unit> {
        layout.units_of_kind(self.kind).filter(|unit| unit.cells.is_within(self.cells)).collect()
    }

    pub fn sum(self, layout: &Layout) -> usize {
        self.count * layout.size().unit_sum()
    }

    /// The cages that lie wholly within it, added together.
    pub fn caged(self, layout: &Layout) -> Cage {
        let within = layout.cages().iter().filter(|cage| cage.cells.is_within(self.cells));
        Cage {
            cells: within.clone().map(|cage| cage.cells).collect(),
            sum: within.map(|cage| cage.sum).sum(),
        }
    }
}

/// Runs of rows, and of columns.
pub fn of_lines(layout: &Layout) -> Vec<Area> {
    let mut areas = Vec::new();
    for kind in [UnitKind::Row, UnitKind::Column] {
        let lines = Vec::from_iter(layout.units_of_kind(kind));
        for (index, &first) in lines.iter().enumerate() {
            let mut area = Area::from(first);
            areas.push(area);
            for &next in lines[index + 1..].iter().take(MOST_LINES - 1) {
                area = area.with(next);
                areas.push(area);
            }
        }
    }
    areas
}

/// Those of lines, each diagonal, and boxes or regions that touch. The smallest come first.
pub fn all(layout: &Layout) -> Vec<Area> {
    let mut areas = Vec::from_iter(layout.boxes().map(Area::from));
    let mut grown = 0;
    while let Some(&area) = areas.get(grown).filter(|area| area.count < MOST_BOXES) {
        for unit in layout.boxes().filter(|unit| unit.cells.meets(area.cells.neighbours())) {
            if !areas[grown..].contains(&area.with(unit)) {
                areas.push(area.with(unit));
            }
        }
        grown += 1;
    }
    areas.extend(of_lines(layout));
    areas.extend(layout.units_of_kind(UnitKind::Diagonal).map(Area::from));
    areas.sort_by_key(|area| area.count);
    areas
}

/// The smallest area whose cages leave its other cells a sum that they cannot make. One of those cages is wrong.
pub fn unbalanced(layout: &Layout) -> Option<Area> {
    all(layout).into_iter().find(|area| {
        let caged = area.caged(layout);
        let others = (area.cells - caged.cells).len();
        let possible = caged.sum + others..=caged.sum + others * layout.size().side();
        !possible.contains(&area.sum(layout))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::geometry::Cell;
    use crate::games::sudoku::grid::setup::tests::{SMALL_KILLER, linked};

    #[test]
    fn a_wrong_sum_is_traced_to_its_box() {
        assert!(unbalanced(&linked(SMALL_KILLER).layout).is_none());
        let layout = linked("p=0000000000000000&cages=aabbccddeeffgghh&sums=3,7,7,3,3,7,7,4").layout;
        let area = unbalanced(&layout).unwrap();
        assert_eq!((area.cells.first(), area.count), (Some(Cell::at(2, 2)), 1));
    }
}
