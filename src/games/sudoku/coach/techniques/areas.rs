//! Whole units side by side. They hold each digit as often as there are units.

use super::prelude::*;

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

    pub fn name(self, layout: &Layout) -> Text {
        let units = layout.units_of_kind(self.kind).filter(|unit| unit.cells.is_within(self.cells));
        say::units(&Vec::from_iter(units))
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
