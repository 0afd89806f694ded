//! What a killer's cage tells by itself.

use super::prelude::*;
use crate::games::sudoku::grid::cage;

/// A cage with empty cells, and the sets of digits that are left for them.
#[derive(Clone)]
struct OpenCage {
    cage: Cage,
    cells: Cells,
    /// What they must add up to.
    rest: usize,
    sets: Vec<Digits>,
    /// The candidates that they have lost.
    absent: Marks,
}

fn open_cages(board: &Candidates) -> impl Iterator<Item = OpenCage> {
    board.layout.cages().iter().filter_map(|&cage| {
        let cells = Some(cage.cells & board.blanks()).filter(|cells| !cells.is_empty())?;
        let absent = Marks::of(cells, board.layout.digits()) - board.marks();
        Some(OpenCage { cage, cells, rest: cage.rest(board.grid())?, sets: cage.combinations(board), absent })
    })
}

/// Whether each of the cells can take one of the digits, and no two the same.
fn can_fill(board: &Candidates, cells: Cells, digits: Digits) -> bool {
    let Some(cell) = cells.iter().min_by_key(|&cell| (board.at(cell) & digits).len()) else { return true };
    (board.at(cell) & digits).iter().any(|digit| can_fill(board, cells.without(cell), digits.without(digit)))
}

/// The cages that have several empty cells, with only the sets that can be shared out among those.
fn with_fitting_sets(board: &Candidates) -> impl Iterator<Item = OpenCage> {
    open_cages(board).filter(|open| open.cells.len() > 1).map(|mut open| {
        open.sets.retain(|&set| can_fill(board, open.cells, set));
        open
    })
}

impl OpenCage {
    fn digits_in_every_set(&self) -> Digits {
        self.sets.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
    }

    /// Every set that its digits make, whether or not the cells can share it out. Explanations start from these.
    fn sets_of_digits_left(&self, board: &Candidates) -> Vec<Digits> {
        cage::combinations(board.among(self.cells), self.cells.len(), self.rest)
    }

    /// Two sentences: what it needs, and the ways to make that.
    fn ways(&self, board: &Candidates, sets: &[Digits]) -> Text {
        let (count, rest, cage) = (self.cells.len(), self.rest, say::cage(self.cage));
        let need = if self.cells == self.cage.cells {
            text!("This cage makes {rest} in {count} cells.", "这个虚线框有 {count} 格，加起来是 {rest}。")
        } else {
            let cells = counted(count, "empty cell", "个空格");
            text!(
                "In {cage}, {cells} must still make {rest}.",
                "{cage}还有 {cells}，要凑出 {rest}。",
                cage = cage,
                cells = cells
            )
        };
        let of_any_set = Digits::from_iter(cage::combinations(board.layout.digits(), count, rest));
        let lacking = of_any_set - board.among(self.cells);
        need.and(&match sets {
            [] => Text::new("No digits that are left do that.", "剩下的数字凑不出来。"),
            _ if lacking.is_empty() => {
                text!("For that, only {sets} will do.", "只能是 {sets}。", sets = say::sums(sets))
            }
            _ => text!(
                "With no room for {lacking}, only {sets} will do.",
                "这些格不能填 {lacking}，所以只能是 {sets}。",
                lacking = say::either(lacking.iter().map(Text::plain)),
                sets = say::sums(sets)
            ),
        })
    }
}

/// What the other cells must hold if one has the digit.
fn rests_beside(sets: &[Digits], digit: Digit) -> Vec<Digits> {
    sets.iter().filter(|set| set.contains(digit)).map(|set| set.without(digit)).collect()
}

pub fn last_cells(found: &mut Findings) {
    let board = found.board;
    for &cage in board.layout.cages() {
        if let Some(cell) = (cage.cells & board.blanks()).only()
            && let Some(digit) =
                board.at(cell).iter().find(|digit| Some(digit.value()) == cage.rest(board.grid()))
        {
            found.place(Candidate { cell, digit }, LastCell { cage, last: Candidate { cell, digit } });
        }
    }
}

pub fn combinations(found: &mut Findings) {
    for open in open_cages(found.board) {
        let (used, length) = (Digits::from_iter(open.sets.iter().copied()), open.sets.len());
        let unused = Marks::of(open.cells, Digits::ALL - used);
        if let Some(step) = found.remove(unused, InCage { open, conclusion: Conclusion::UnusedDigits }) {
            step.length = length.max(1);
        }
    }
}

/// Why the cells cannot take the digits.
fn misfit_reason(board: &Candidates, cells: Cells, digits: Digits) -> Text {
    let sum = say::sums(&[digits]);
    if let Some(digit) = (digits - board.among(cells)).first() {
        if let Some(cell) = cells.only() {
            return text!(
                "{cell} would be {digit}, which it cannot be",
                "{cell} 就得是 {digit}，可它不能是 {digit}",
                cell = say::cell(cell)
            );
        }
        return text!(
            "the rest would be {sum}, but no other cell can be {digit}",
            "其余格就得是 {sum}，可它们都不能是 {digit}",
            sum = sum
        );
    }
    text!(
        "the rest would be {sum}, but {why}",
        "其余格就得是 {sum}，可 {why}",
        sum = sum,
        why = crowding(board, cells, digits)
    )
}

/// Why the cells cannot share out the digits, although each digit has a place.
fn crowding(board: &Candidates, cells: Cells, digits: Digits) -> Text {
    if let Some(cell) = cells.iter().find(|&cell| !board.at(cell).meets(digits)) {
        return text!("{cell} can be none of these", "{cell} 填不了其中任何一个", cell = say::cell(cell));
    }
    // Some digits must then be squeezed into fewer cells than there are of them.
    let places = |some: Digits| Cells::from_iter(some.iter().map(|digit| board.places(digit) & cells));
    let crowded =
        digits.subsets().filter(|&some| places(some).len() < some.len()).min_by_key(|some| some.len());
    let crowded = crowded.unwrap_or(digits);
    text!(
        "{digits} fit only {places}",
        "{digits} 都只能填在 {places}",
        digits = say::digits(crowded),
        places = say::cells(places(crowded)),
    )
}

pub fn fits(found: &mut Findings) {
    let board = found.board;
    for open in open_cages(board) {
        // In a pair it is seen at a glance. In a larger cage, people try other things first.
        let surcharge = match open.cells.len() {
            ..=2 => 0,
            3 => 6,
            _ => 9,
        };
        for misfit in board.marks().within(open.cells).iter() {
            let rests = rests_beside(&open.sets, misfit.digit);
            if rests.iter().any(|&rest| can_fill(board, open.cells.without(misfit.cell), rest)) {
                continue;
            }
            let pattern = InCage { open: open.clone(), conclusion: Conclusion::Misfit(misfit) };
            if let Some(step) = found.remove(Marks::from_iter([misfit]), pattern) {
                (step.rating.0, step.length) = (step.rating.0 + surcharge, rests.len().max(1));
            }
        }
    }
}

pub fn singles(found: &mut Findings) {
    let board = found.board;
    for open in with_fitting_sets(board) {
        for digit in open.digits_in_every_set().iter() {
            if let Some(cell) = (open.cells & board.places(digit)).only() {
                let single = Candidate { cell, digit };
                found.place(single, InCage { open: open.clone(), conclusion: Conclusion::Single(single) });
            }
        }
    }
}

pub fn needed_digits(found: &mut Findings) {
    let board = found.board;
    for open in with_fitting_sets(board) {
        for digit in open.digits_in_every_set().iter() {
            let seeing_all = board.layout.common_peers(open.cells & board.places(digit)) - open.cells;
            let pattern = InCage { open: open.clone(), conclusion: Conclusion::InEverySet(digit) };
            found.remove(Marks::of_digit(seeing_all, digit), pattern);
        }
        for unit in board.layout.units().filter(|unit| (unit.cells & open.cells).len() > 1) {
            for digit in board.among(unit.cells & open.cells).iter() {
                if board.places_in(unit, digit).is_within(open.cells) {
                    let used: Digits = open.sets.iter().copied().filter(|set| set.contains(digit)).collect();
                    let pattern =
                        InCage { open: open.clone(), conclusion: Conclusion::ForUnit { unit, digit } };
                    found.remove(Marks::of(open.cells, Digits::ALL - used), pattern);
                }
            }
        }
    }
}

fn look_at(cage: Cage) -> Frame {
    Frame::saying(text!("Look at {cage}.", "看看 {cage}。", cage = say::cage(cage)), cage.cells)
}

struct LastCell {
    cage: Cage,
    last: Candidate,
}

impl Pattern for LastCell {
    fn pointer(&self) -> Frame {
        look_at(self.cage)
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let (sum, digit, cell) = (self.cage.sum, self.last.digit, say::cell_in_full(self.last.cell));
        let others = joined(self.cage.cells.iter().filter_map(|cell| board.grid()[cell]), " − ");
        let text = if others.is_empty() {
            text!(
                "This cage has just one cell, so {cell} is {digit}.",
                "这个虚线框只有一格，所以{cell}填 {digit}。",
                cell = cell
            )
        } else {
            text!(
                "This cage adds up to {sum}, and has one empty cell. {sum} − {others} = {digit}, so {cell} is {digit}.",
                "这个虚线框的和是 {sum}，只剩一个空格。{sum} − {others} = {digit}，所以{cell}填 {digit}。",
                cell = cell,
            )
        };
        vec![Frame::saying(text, self.cage.cells)]
    }
}

#[derive(Clone, Copy)]
enum Conclusion {
    /// A digit that is in no set goes.
    UnusedDigits,
    /// Beside this candidate, the other cells cannot take the rest of any set.
    Misfit(Candidate),
    /// A digit of every set has one place.
    Single(Candidate),
    /// A cell that sees all the places of a digit of every set loses it.
    InEverySet(Digit),
    /// The unit has the digit only in the cage, so the sets without it go.
    ForUnit { unit: Unit, digit: Digit },
}

struct InCage {
    open: OpenCage,
    conclusion: Conclusion,
}

impl InCage {
    /// Whether the conclusion would be false if the cage could hold this set.
    fn is_undone_by(&self, set: Digits) -> bool {
        let used = |with: Digits| {
            Digits::from_iter(self.open.sets.iter().copied().filter(|set| with.is_within(*set)))
        };
        match self.conclusion {
            Conclusion::UnusedDigits => !set.is_within(used(Digits::NONE)),
            // Its own sentence goes through every set.
            Conclusion::Misfit(_) => false,
            Conclusion::Single(Candidate { digit, .. }) | Conclusion::InEverySet(digit) => {
                !set.contains(digit)
            }
            Conclusion::ForUnit { digit, .. } => {
                set.contains(digit) && !set.is_within(used(Digits::of(digit)))
            }
        }
    }

    /// The sets, and why each that stands in the conclusion's way is out.
    fn sets_in_words(&self, board: &Candidates, sets: &[Digits]) -> Text {
        sets.iter().filter(|&&set| self.is_undone_by(set)).fold(self.open.ways(board, sets), |text, &set| {
            text.and(&text!(
                "{sum} is out: {why}.",
                "{sum} 不行：{why}。",
                sum = say::sums(&[set]),
                why = crowding(board, self.open.cells, set),
            ))
        })
    }
}

impl Pattern for InCage {
    fn pointer(&self) -> Frame {
        look_at(self.open.cage)
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let OpenCage { cage, cells, .. } = self.open;
        let sets = self.open.sets_of_digits_left(board);
        let mut frame = Frame::saying(self.sets_in_words(board, &sets), cage.cells);
        let places = |digit| cells & board.places(digit);
        let conclusion = match self.conclusion {
            Conclusion::UnusedDigits => return vec![frame],
            Conclusion::Misfit(Candidate { cell, digit }) => {
                frame.pattern = Cells::of(cell);
                let rests = rests_beside(&sets, digit).into_iter();
                let reasons = rests.map(|rest| misfit_reason(board, cells.without(cell), rest));
                let Some(reasons) = reasons.reduce(|a, b| text!("{a}; or {b}", "{a}；或者{b}", a = a, b = b))
                else {
                    return vec![frame];
                };
                text!(
                    "If {cell} were {digit}, {reasons}.",
                    "如果 {cell} 是 {digit}，{reasons}。",
                    cell = say::cell(cell),
                    reasons = reasons
                )
            }
            Conclusion::Single(Candidate { cell, digit }) => text!(
                "So it must hold {digit}, and only {cell} can take that.",
                "所以框里一定有 {digit}，而只有 {cell} 能填它。",
                cell = say::cell(cell),
            ),
            Conclusion::InEverySet(digit) => {
                (frame.pattern, frame.holds) = (places(digit), Marks::of_digit(places(digit), digit));
                text!(
                    "So {digit} is in one of the green cells, and no cell that sees them all can be {digit}.",
                    "所以框里一定有 {digit}，能看到框里所有 {digit} 的格就不能是 {digit}。"
                )
            }
            Conclusion::ForUnit { unit, digit } => {
                frame.area |= unit.cells;
                (frame.pattern, frame.holds) = (cells, Marks::of_digit(board.places_in(unit, digit), digit));
                text!(
                    "But in {unit}, {digit} fits only this cage. So it must hold {digit}.",
                    "而{unit}的 {digit} 只能填在这个框里，所以框里一定有 {digit}。",
                    unit = say::unit(unit),
                )
            }
        };
        vec![Frame { text: frame.text.and(&conclusion), ..frame }]
    }

    fn premises(&self) -> Marks {
        match self.conclusion {
            Conclusion::ForUnit { unit, digit } => {
                self.open.absent | Marks::of_digit(unit.cells - self.open.cells, digit)
            }
            _ => self.open.absent,
        }
    }

    fn scope(&self) -> Cells {
        match self.conclusion {
            Conclusion::ForUnit { unit, .. } => self.open.cells | unit.cells,
            _ => self.open.cells,
        }
    }
}
