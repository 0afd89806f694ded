//! Which of a cage's sets of digits its cells can share out. Each set has a lane of a vector, so eight are tried at
//! once and without a branch.

use wide::u16x8;

use crate::games::sudoku::grid::sets::Digits;

const LANES: usize = 8;
/// A cage with more is a unit.
const MOST_CELLS: usize = 8;

/// A lane that is left over holds no digit, and so never fits.
pub struct Sets(Vec<u16x8>);

pub struct Fit {
    /// For each cell, what it can hold in some set that fits.
    pub kept: [Digits; MOST_CELLS],
    /// The digits of every set that fits.
    pub needed: Digits,
}

impl Sets {
    pub fn new(sets: &[Digits]) -> Self {
        let lanes = |some: &[Digits]| std::array::from_fn(|lane| some.get(lane).map_or(0, |set| set.bits()));
        Self(sets.chunks(LANES).map(|some| u16x8::from(lanes(some))).collect())
    }

    /// Takes the candidates of each cell.
    #[inline(always)]
    pub fn fit(&self, candidates: impl ExactSizeIterator<Item = Digits> + Clone) -> Fit {
        let count = candidates.len().min(MOST_CELLS);
        let (mut fit, mut avoidable) = (Fit { kept: Default::default(), needed: Digits::NONE }, u16x8::ZERO);
        for &sets in &self.0 {
            let mut cells = [u16x8::ZERO; MOST_CELLS];
            for (cell, digits) in cells.iter_mut().zip(candidates.clone()) {
                *cell = u16x8::splat(digits.bits()) & sets;
            }
            let fits = share_out(sets, &mut cells[..count]);
            for (kept, &cell) in fit.kept.iter_mut().zip(&cells[..count]) {
                *kept |= in_any_lane(cell & fits);
            }
            avoidable |= !sets & fits;
        }
        Fit { needed: Digits::ALL - in_any_lane(avoidable), ..fit }
    }
}

fn in_any_lane(lanes: u16x8) -> Digits {
    Digits::from_bits(lanes.to_array().into_iter().fold(0, |all, lane| all | lane))
}

/// All ones in each lane that is empty.
fn is_empty(lanes: u16x8) -> u16x8 {
    lanes.simd_eq(u16x8::ZERO)
}

fn has_at_most_one(lanes: u16x8) -> u16x8 {
    is_empty(lanes & (lanes - u16x8::ONE))
}

/// Applies naked and hidden singles until there are none, and marks the lanes that have met no contradiction.
#[inline(always)]
fn share_out(sets: u16x8, cells: &mut [u16x8]) -> u16x8 {
    loop {
        let [mut once, mut twice, mut placed, mut faults] = [u16x8::ZERO; 4];
        for &cell in cells.iter() {
            let single = cell & has_at_most_one(cell);
            faults |= (placed & single) | is_empty(cell);
            placed |= single;
            twice |= once & cell;
            once |= cell;
        }
        let fits = is_empty(faults | (once ^ sets));
        let hidden = sets & !twice & !placed;
        if (hidden | (twice & placed)) & fits == u16x8::ZERO {
            return fits;
        }
        for cell in cells.iter_mut() {
            let own = *cell & hidden;
            let without_placed = *cell & (has_at_most_one(*cell) | !placed);
            // A cell with two hidden singles is left empty.
            *cell = (own & has_at_most_one(own)) | (without_placed & is_empty(own));
        }
    }
}
