//! The rule of 45. An area's sum is known, and so are its cages'. That gives the sum of the cells that
//! its whole cages leave over (innies), and of those by which its cages stick out (outies).

use super::prelude::*;
use crate::games::sudoku::grid::areas::{self, Area};

const MOST_CELLS: usize = 4;
/// More would not be read, so each removal then gets its own reason.
const MOST_WAYS_LISTED: usize = 6;

/// A few empty cells whose sum an area gives.
#[derive(Clone)]
struct Balance {
    area: Area,
    cells: Cells,
    are_outies: bool,
    /// The cages whose sums are counted.
    cages: Vec<Cage>,
    area_sum: usize,
    /// The digits of those cages that stand outside the area.
    outside_sum: usize,
    /// The digits in the area that are in none of those cages.
    loose_sum: usize,
}

/// Those of so many cells. Each set of cells comes once, with the smallest area that gives its sum.
fn balances(board: &Candidates, counts: std::ops::RangeInclusive<usize>) -> Vec<Balance> {
    let mut balances: Vec<Balance> = Vec::new();
    for area in areas::all(&board.layout) {
        // The empty cells of the cages that have all of theirs in the area, and of those that have some.
        let (mut within, mut crossing) = (Cells::NONE, Cells::NONE);
        for open in board.layout.cages().iter().map(|cage| cage.cells & board.blanks()) {
            if open.is_within(area.cells) {
                within |= open;
            } else if open.meets(area.cells) {
                crossing |= open;
            }
        }
        let innies = (area.cells & board.blanks()) - within;
        let outies = if innies.is_within(crossing) { crossing - area.cells } else { Cells::NONE };
        for (cells, counted) in [(innies, within), (outies, within | crossing)] {
            if counts.contains(&cells.len()) && balances.iter().all(|other| other.cells != cells) {
                balances.push(Balance::new(board, area, cells, counted));
            }
        }
    }
    balances
}

impl Balance {
    /// `counted` has the empty cells of the cages to count. Full cages within the area count too.
    fn new(board: &Candidates, area: Area, cells: Cells, counted: Cells) -> Self {
        let is_full_within = |cage: &Cage| cage.cells.is_within(area.cells - board.blanks());
        let mut cages = board.layout.cages().to_vec();
        cages.retain(|cage| cage.cells.meets(counted) || is_full_within(cage));
        let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
        Self {
            area,
            cells,
            are_outies: !cells.meets(area.cells),
            cages,
            area_sum: area.count * board.layout.size().unit_sum(),
            outside_sum: board.grid().sum_of(caged - area.cells),
            loose_sum: board.grid().sum_of(area.cells - caged),
        }
    }

    fn cage_sum(&self) -> usize {
        self.cages.iter().map(|cage| cage.sum).sum()
    }

    /// What is added, and what is taken away, to get the cells' sum.
    fn terms(&self) -> [[usize; 2]; 2] {
        let (whole, parts) = ([self.area_sum, self.outside_sum], [self.cage_sum(), self.loose_sum]);
        if self.are_outies { [parts, whole] } else { [whole, parts] }
    }

    fn sum(&self) -> usize {
        let [added, taken] = self.terms().map(|[a, b]| a + b);
        added.saturating_sub(taken)
    }

    /// More units take more adding.
    fn surcharge(&self) -> u8 {
        [0, 2, 2, 5, 5][self.area.count - 1]
    }

    fn pointer(&self) -> Frame {
        let text = Text::new(
            "What must the shaded cells add up to? Compare that with their cages.",
            "涂色的格子加起来应该是多少？和其中虚线框的和比一比。",
        );
        Frame::saying(text, self.area.cells)
    }

    fn frame(&self, layout: &Layout) -> Frame {
        let Self { area, cells, area_sum, outside_sum, loose_sum, .. } = *self;
        let mut text = text!(
            "The digits of {area} add up to {area_sum}.",
            "{area}的数字加起来是 {area_sum}。",
            area = say::units(&area.units(layout))
        );
        let (sums, cage_sum) = (joined(self.cages.iter().map(|cage| cage.sum), " + "), self.cage_sum());
        match self.cages.len() {
            0 => {}
            1 => {
                text =
                    text.and(&text!("The marked cage makes {cage_sum}.", "标出的虚线框的和是 {cage_sum}。"))
            }
            _ => {
                text = text.and(&text!(
                    "The marked cages make {sums} = {cage_sum}.",
                    "标出的虚线框的和是 {sums} = {cage_sum}。"
                ))
            }
        }
        if outside_sum > 0 {
            text = text.and(&text!(
                "Of that, {outside_sum} is filled in outside.",
                "其中有 {outside_sum} 已经填在外面。"
            ));
        }
        if loose_sum > 0 {
            text = text.and(&text!(
                "The other digits inside make {loose_sum}.",
                "里面其余已填的数字共 {loose_sum}。"
            ));
        }
        let [added, taken] = self.terms().map(|terms| terms.into_iter().filter(|&term| term > 0));
        let (sum, working) = (
            self.sum(),
            joined([joined(added, " + ")].into_iter().chain(taken.map(|term| term.to_string())), " − "),
        );
        let outcome = if self.are_outies {
            text!(
                "So what sticks out, {cells}, makes {working} = {sum}.",
                "所以伸到外面的 {cells} 是 {working} = {sum}。",
                cells = say::cells(cells)
            )
        } else {
            text!(
                "That leaves {working} = {sum} for {cells}.",
                "所以剩下的 {cells} 是 {working} = {sum}。",
                cells = say::cells(cells)
            )
        };
        let caged: Cells = self.cages.iter().map(|cage| cage.cells).collect();
        Frame { pattern: cells, helpers: caged - cells, ..Frame::saying(text.and(&outcome), area.cells) }
    }
}

pub fn singles(found: &mut Findings) {
    let board = found.board;
    for balance in balances(board, 1..=1) {
        let surcharge = balance.surcharge();
        if let Some(single) =
            board.marks().within(balance.cells).iter().find(|mark| mark.digit.value() == balance.sum())
        {
            found.place(single, Single(balance)).rating.0 += surcharge;
        }
    }
}

struct Single(Balance);

impl Pattern for Single {
    fn pointer(&self) -> Frame {
        self.0.pointer()
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        vec![self.0.frame(&board.layout)]
    }
}

/// Calls `visit` with each way to go on from `chosen`, so that the cells add up to `sum` and peers differ.
fn each_way(
    board: &Candidates,
    cells: Cells,
    sum: usize,
    chosen: &mut Vec<Candidate>,
    visit: &mut dyn FnMut(&[Candidate]),
) {
    let Some(cell) = cells.first() else {
        if sum == 0 {
            visit(chosen);
        }
        return;
    };
    let peers = chosen.iter().filter(|other| board.layout.peers(cell).contains(other.cell));
    for digit in (board.at(cell) - peers.map(|peer| peer.digit).collect()).iter() {
        if let Some(rest) = sum.checked_sub(digit.value()).filter(|&rest| rest <= 9 * (cells.len() - 1)) {
            chosen.push(Candidate { cell, digit });
            each_way(board, cells.without(cell), rest, chosen, visit);
            chosen.pop();
        }
    }
}

pub fn innies_and_outies(found: &mut Findings) {
    let board = found.board;
    for balance in balances(board, 2..=MOST_CELLS) {
        let (cells, mut used, mut ways) = (balance.cells, Marks::default(), 0);
        each_way(board, cells, balance.sum(), &mut Vec::new(), &mut |way| {
            way.iter().for_each(|&candidate| used.insert(candidate));
            ways += 1;
        });
        let surcharge = balance.surcharge() + [0, 5, 9][cells.len() - 2];
        let absent = Marks::of(cells, board.layout.digits()) - board.marks();
        let unused = board.marks().within(cells) - used;
        if let Some(step) = found.remove(unused, Several { balance, absent, unused }) {
            (step.rating.0, step.length) = (step.rating.0 + surcharge, ways);
        }
    }
}

struct Several {
    balance: Balance,
    /// The candidates that its cells have lost.
    absent: Marks,
    /// Those that are in no way to make the sum.
    unused: Marks,
}

/// What the cells can add up to, beside any candidate that has been chosen.
fn reachable(board: &Candidates, cells: Cells, beside: Option<Candidate>) -> Vec<usize> {
    let can_make = |&sum: &usize| {
        let mut has_way = false;
        each_way(board, cells, sum, &mut Vec::from_iter(beside), &mut |_| has_way = true);
        has_way
    };
    (1..=9 * cells.len()).filter(can_make).collect()
}

/// "3 to 6, 8 or 10".
fn in_ranges(sums: &[usize]) -> Text {
    if sums.is_empty() {
        return Text::new("nothing", "无");
    }
    say::either(sums.chunk_by(|sum, next| sum + 1 == *next).map(|run| match *run {
        [first, .., last] => text!("{first} to {last}", "{first} 到 {last}"),
        _ => Text::plain(joined(run, "")),
    }))
}

impl Several {
    /// Why each unused candidate of the cell leaves the others a rest that they cannot make.
    fn reasons_in(&self, board: &Candidates, cell: Cell) -> Text {
        let (others, sum) = (self.balance.cells.without(cell), self.balance.sum());
        let within_reach = reachable(board, others, None);
        let is_out_of_reach = |digit: &Digit| !within_reach.iter().any(|rest| rest + digit.value() == sum);
        let unused = Digits::from_iter(self.unused.within(Cells::of(cell)).iter().map(|mark| mark.digit));
        let plainly = Digits::from_iter(unused.iter().filter(is_out_of_reach));
        let (named, sums) = (say::cells(others), in_ranges(&within_reach));
        let mut text = match others.only() {
            Some(_) => {
                text!("{others} can be only {sums}.", "{others} 只能是 {sums}。", others = named, sums = sums)
            }
            None => text!(
                "{others} can make only {sums}.",
                "{others} 加起来只能是 {sums}。",
                others = named,
                sums = sums
            ),
        };
        if !plainly.is_empty() {
            text = text.and(&text!(
                "So {cell} is not {digits}: the total would miss {sum}.",
                "所以 {cell} 不能是 {digits}，否则凑不出 {sum}。",
                cell = say::cell(cell),
                digits = say::either(plainly.iter().map(Text::plain)),
            ));
        }
        for digit in (unused - plainly).iter() {
            if let Some(other) = others.only() {
                text = text.and(&text!(
                    "If {cell} were {digit}, {other} would be too, but they see each other.",
                    "如果 {cell} 是 {digit}，{other} 也得是 {digit}，可它们不能相同。",
                    cell = say::cell(cell),
                    other = say::cell(other),
                ));
                continue;
            }
            let rest = sum.saturating_sub(digit.value());
            text = text.and(&text!(
                "If {cell} were {digit}, they would need {rest}, but with no {digit} in a cell that sees it they make only {sums}.",
                "如果 {cell} 是 {digit}，它们就得是 {rest}；可看得到它的格不能再填 {digit}，加起来就只能是 {sums}。",
                cell = say::cell(cell),
                sums = in_ranges(&reachable(board, others, Some(Candidate { cell, digit }))),
            ));
        }
        text
    }
}

impl Pattern for Several {
    fn pointer(&self) -> Frame {
        self.balance.pointer()
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let (cells, sum, mut ways) = (self.balance.cells, self.balance.sum(), Vec::new());
        each_way(board, cells, sum, &mut Vec::new(), &mut |way| {
            ways.push(Text::plain(joined(way.iter().map(|candidate| candidate.digit), "+")));
        });
        let balance = self.balance.frame(&board.layout);
        let saying = |text| Frame { text, helpers: Cells::NONE, ..balance.clone() };
        let mut frames = vec![balance.clone()];
        if (1..=MOST_WAYS_LISTED).contains(&ways.len()) {
            frames.push(saying(text!(
                "In this order, {cells} can make {sum} only as {ways}.",
                "{cells} 要凑出 {sum}，依次只能是 {ways}。",
                cells = say::cells(cells),
                ways = say::either(ways),
            )));
        } else {
            frames.extend(self.unused.cells().iter().map(|cell| Frame {
                removed: self.unused.within(Cells::of(cell)),
                ..saying(self.reasons_in(board, cell))
            }));
        }
        frames
    }

    fn premises(&self) -> Marks {
        self.absent
    }

    fn scope(&self) -> Cells {
        self.balance.cells
    }
}
