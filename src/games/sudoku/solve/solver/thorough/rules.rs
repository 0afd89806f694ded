//! A layout as rules to narrow by: its units, its cages, and the sums that the rule of 45 draws from them.

use super::fitting::Sets;
use crate::games::sudoku::grid::areas::{self, Area};
use crate::games::sudoku::grid::cage::{self, Cage};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::Cells;

/// A bit for each rule.
pub type RuleSet = u128;

/// A longer equation hardly ever rules anything out.
const LONGEST_EQUATION: usize = 7;

pub enum Kind {
    /// The cells hold every digit.
    Unit,
    /// The cells hold one of these sets.
    Sets(Sets),
    /// The first `added` members, less the others, make `sum`. Digits may repeat.
    Equation { added: usize, sum: isize },
}

pub struct Rule {
    pub kind: Kind,
    pub cells: Cells,
    /// The same cells, which are quicker to go through.
    pub members: Vec<Cell>,
}

impl Rule {
    fn distinct(layout: &Layout, Cage { cells, sum }: Cage) -> Self {
        let is_whole = (cells.len(), sum) == (layout.size().side(), layout.size().unit_sum());
        let sets = || Kind::Sets(Sets::new(&cage::combinations(layout.digits(), cells.len(), sum)));
        Self { kind: if is_whole { Kind::Unit } else { sets() }, cells, members: cells.iter().collect() }
    }

    /// `None` if it would say too little.
    fn summing(layout: &Layout, added: Cells, taken: Cells, sum: isize) -> Option<Self> {
        if added.is_empty() {
            return if taken.is_empty() { None } else { Self::summing(layout, taken, added, -sum) };
        }
        let all_differ = added.iter().all(|cell| added.without(cell).is_within(layout.peers(cell)));
        if taken.is_empty() && all_differ {
            return Some(Self::distinct(layout, Cage { cells: added, sum: sum.max(0) as usize }));
        }
        let cells = added | taken;
        (cells.len() <= LONGEST_EQUATION).then(|| Self {
            kind: Kind::Equation { added: added.len(), sum },
            cells,
            members: added.iter().chain(taken.iter()).collect(),
        })
    }

    /// An area's sum, less that of its cages. A cage that crosses the border leaves either its innies to be added,
    /// or its outies to be taken away.
    fn of_area(layout: &Layout, area: Area, takes_outies: fn(Cells, Cells) -> bool) -> Option<Self> {
        let (mut added, mut taken, mut sum) = (area.cells, Cells::NONE, area.sum(layout) as isize);
        for cage in layout.cages().iter().filter(|cage| cage.cells.meets(area.cells)) {
            let (innies, outies) = (cage.cells & area.cells, cage.cells - area.cells);
            if outies.is_empty() || takes_outies(innies, outies) {
                added -= innies;
                taken |= outies;
                sum -= cage.sum as isize;
            }
        }
        Self::summing(layout, added, taken, sum)
    }

    pub fn is_equation(&self) -> bool {
        matches!(self.kind, Kind::Equation { .. })
    }
}

pub struct Rules {
    pub layout: Layout,
    pub all: Vec<Rule>,
    /// By cell, as are the peers.
    pub watching: [RuleSet; 81],
    pub peers: Vec<Vec<Cell>>,
}

impl Rules {
    pub fn of(layout: &Layout) -> Self {
        let units = layout.units().map(|unit| Cage { cells: unit.cells, sum: layout.size().unit_sum() });
        let stated = units.chain(layout.cages().iter().copied());
        let mut all = Vec::from_iter(stated.map(|cage| Rule::distinct(layout, cage)));
        for rule in derived(layout) {
            if all.len() < RuleSet::BITS as usize && all.iter().all(|known| known.cells != rule.cells) {
                all.push(rule);
            }
        }
        let mut watching = [0; 81];
        for (index, rule) in all.iter().enumerate() {
            rule.cells.iter().for_each(|cell| watching[cell.index()] |= 1 << index);
        }
        let peers = Cell::all().map(|cell| layout.peers(cell).iter().collect()).collect();
        Self { layout: layout.clone(), all, watching, peers }
    }
}

/// The strongest first.
fn derived(layout: &Layout) -> Vec<Rule> {
    let choices: [fn(Cells, Cells) -> bool; 3] =
        [|_, _| false, |_, _| true, |innies, outies| outies.len() < innies.len()];
    let mut rules = Vec::new();
    for area in areas::all(layout) {
        rules.extend(choices.into_iter().filter_map(|choice| Rule::of_area(layout, area, choice)));
    }
    rules.sort_by_cached_key(|rule| (rule.is_equation(), rule.members.len()));
    rules
}
