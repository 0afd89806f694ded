//! Steps that rest on the puzzle having one solution.

use super::prelude::*;

/// Four empty cells in two rows, columns and boxes. If they all held `pair`, its digits could swap.
#[derive(Clone, Copy)]
struct Rectangle {
    corners: Cells,
    pair: Digits,
    /// The corners that have other candidates too.
    roof: Cells,
    kind: RectangleType,
}

#[derive(Clone, Copy)]
enum RectangleType {
    /// Type 1.
    OneRoof,
    /// Types 2 and 5.
    OneExtra(Digit),
    /// Type 3: the roof's extra candidates act as one cell of a naked subset.
    Subset { unit: Unit, others: Cells, digits: Digits },
    /// Type 4: in `unit`, the digit fits only the roof.
    Locked { unit: Unit, digit: Digit },
    /// Type 6: in two of its lines, the digit fits only the rectangle.
    Diagonal { lines: [Unit; 2], digit: Digit },
}

pub fn rectangles(found: &mut Findings) {
    let board = found.board;
    for corner in board.cells_with_count(2).iter() {
        let pair = board.at(corner);
        let able: Cells = pair.iter().map(|digit| board.places(digit)).collect();
        for opposite in
            able.iter().filter(|cell| cell.row() != corner.row() && cell.column() != corner.column())
        {
            let others =
                [Cell::at(corner.row(), opposite.column()), Cell::at(opposite.row(), corner.column())];
            let corners = Cells::from_iter(others).with(corner).with(opposite);
            let roof: Cells = corners.iter().filter(|&cell| board.at(cell) != pair).collect();
            let in_two_boxes = board.layout.boxes().filter(|unit| unit.cells.meets(corners)).count() == 2;
            // The first corner of the floor stands for the rectangle, so that it is met once.
            if in_two_boxes && corners.is_within(able) && (corners - roof).first() == Some(corner) {
                examine(found, Rectangle { corners, pair, roof, kind: RectangleType::OneRoof });
            }
        }
    }
}

fn examine(found: &mut Findings, rectangle: Rectangle) {
    let (board, Rectangle { corners, pair, roof, .. }) = (found.board, rectangle);
    let extras = board.among(roof) - pair;
    let mut add = |kind, marks, surcharge: usize| {
        if let Some(step) = found.remove(marks, Rectangle { kind, ..rectangle }) {
            step.rating.0 += surcharge as u8;
        }
    };
    if roof.len() == 1 {
        return add(RectangleType::OneRoof, Marks::of(roof, pair), 0);
    }
    if let Some(digit) = extras.only() {
        let holders = roof & board.places(digit);
        add(
            RectangleType::OneExtra(digit),
            Marks::of_digit(board.layout.common_peers(holders), digit),
            usize::from(board.layout.units_around(roof).count() == 0),
        );
    }
    let Some([first, _]) = roof.pair() else { return };
    for unit in board.layout.units_around(roof) {
        for digit in pair.iter().filter(|&digit| board.places_in(unit, digit) == roof) {
            add(RectangleType::Locked { unit, digit }, Marks::of(roof, pair.without(digit)), 0);
        }
        for others in ((unit.cells & board.open_cells()) - roof).subsets().filter(|others| others.len() <= 3)
        {
            let digits = board.among(others) | extras;
            if digits.len() == others.len() + 1 && extras.len() > 1 {
                add(
                    RectangleType::Subset { unit, others, digits },
                    Marks::of(unit.cells - roof - others, digits),
                    others.len(),
                );
            }
        }
    }
    if let Some(second) =
        roof.without(first).only().filter(|&second| !board.layout.peers(first).contains(second))
    {
        for (digit, kind) in pair.iter().flat_map(|digit| [(digit, 1), (digit, 2)]) {
            let lines = [first, second].map(|cell| board.layout.units_of(cell)[kind]);
            if lines.iter().all(|&line| board.places_in(line, digit) == corners & line.cells) {
                add(RectangleType::Diagonal { lines, digit }, Marks::of_digit(roof, digit), 1);
            }
        }
    }
}

impl Pattern for Rectangle {
    fn pointer(&self) -> Frame {
        let text = text!(
            "Look at the rectangle {corners}.",
            "看看 {corners} 组成的矩形。",
            corners = say::cells(self.corners)
        );
        Frame { pattern: self.corners, ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { corners, pair, roof, kind } = *self;
        let threat = text!(
            "If these four cells held only {pair}, the two could swap, and the puzzle would have two solutions.",
            "如果这四格只填 {pair}，两个数就能互换，题目会有两个解。",
            pair = say::digits(pair),
        );
        let roof_cells = say::cells(roof);
        let (mut area, mut helpers) = (Cells::NONE, Cells::NONE);
        let escape = match kind {
            RectangleType::OneRoof => text!(
                "The other three have nothing else, so {roof} must take another digit (type 1).",
                "另外三格没有别的候选数，所以 {roof} 必须填其他数字（1 型）。",
                roof = roof_cells
            ),
            RectangleType::OneExtra(digit) => {
                let number = if board.layout.units_around(roof).count() > 0 { 2 } else { 5 };
                text!(
                    "So one of {holders} is {digit}, and a cell that sees them all is not (type {number}).",
                    "所以 {holders} 中必有一个是 {digit}，同时看到它们的格就不是（{number} 型）。",
                    holders = say::cells(roof & board.places(digit)),
                )
            }
            RectangleType::Subset { unit, others, digits } => {
                (area, helpers) = (unit.cells, others);
                text!(
                    "So one of {roof} takes another digit. With {others}, it uses up {digits} for {unit} (type 3).",
                    "所以 {roof} 中必有一格填别的数，它和 {others} 一起用完了{unit}的 {digits}（3 型）。",
                    roof = roof_cells,
                    others = say::cells(others),
                    digits = say::digits(digits),
                    unit = say::unit(unit),
                )
            }
            RectangleType::Locked { unit, digit } => {
                area = unit.cells;
                text!(
                    "In {unit}, {digit} fits only {roof}. One of them is {digit}, so {other} in the other would complete the swap (type 4).",
                    "{unit}的 {digit} 只能填在 {roof}。其中一格必是 {digit}，另一格再填 {other} 就正好造成这种情况（4 型）。",
                    unit = say::unit(unit),
                    roof = roof_cells,
                    other = say::digits(pair.without(digit)),
                )
            }
            RectangleType::Diagonal { lines, digit } => {
                area = lines[0].cells | lines[1].cells;
                text!(
                    "In {lines}, {digit} fits only the rectangle. In one of {roof}, it would be in both, and force just that (type 6).",
                    "{lines}的 {digit} 只能填在矩形里。{roof} 中只要有一格是 {digit}，另一格也是，就正好造成这种情况（6 型）。",
                    lines = say::units(&lines),
                    roof = roof_cells,
                )
            }
        };
        let holds = Marks::of(corners, pair) & board.marks();
        let contrasts = board.marks().within(corners | helpers) - holds;
        vec![Frame {
            pattern: corners,
            helpers,
            holds,
            contrasts,
            ..Frame::saying(threat.and(&escape), area)
        }]
    }
}

/// A grid in which each cell has two candidates, and each candidate two places in each of its
/// units, has no solution or two. A single candidate that averts this is true.
pub fn bug_plus_one(found: &mut Findings) {
    let board = found.board;
    let Some(cell) =
        (board.open_cells() - board.cells_with_count(2)).only().filter(|&cell| board.at(cell).len() == 3)
    else {
        return;
    };
    for candidate in board.at(cell).iter().map(|digit| Candidate { cell, digit }) {
        let mut without = board.clone();
        without.remove(candidate);
        if board
            .layout
            .units()
            .all(|unit| Digit::all().all(|digit| matches!(without.places_in(unit, digit).len(), 0 | 2)))
        {
            found.place(candidate, BugPlusOne(candidate));
        }
    }
}

struct BugPlusOne(Candidate);

impl Pattern for BugPlusOne {
    fn pointer(&self) -> Frame {
        let text = Text::new(
            "All empty cells but this one have two candidates.",
            "除了这一格，其余空格都只有两个候选数。",
        );
        Frame { pattern: Cells::of(self.0.cell), ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Candidate { cell, digit } = self.0;
        let text = text!(
            "{cell} has the candidates {all}. Without its {digit}, every cell would have two candidates, each with two places in every unit. \
             Such a grid never has exactly one solution. So {cell} is {digit}.",
            "{cell} 的候选数是 {all}。如果没有 {digit}，每个空格都只剩两个候选数，且每个候选数在各行、列、宫里都恰好出现两次。\
             这样的盘面不可能只有一个解，所以 {cell} 是 {digit}。",
            cell = say::cell(cell),
            all = say::digits(board.at(cell)),
        );
        vec![Frame {
            holds: Marks::of_digit(board.places(digit) & board.layout.peers(cell), digit),
            ..Frame::saying(text, board.layout.peers(cell))
        }]
    }
}
