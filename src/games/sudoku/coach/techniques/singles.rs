//! A cell with one digit left, or a digit with one cell left.

use super::prelude::*;

pub fn last_cells(found: &mut Findings) {
    let open = found.board.open_cells();
    for unit in found.board.layout.units() {
        let Some(cell) = (open & unit.cells).only() else { continue };
        if let Some(digit) = found.board.at(cell).only() {
            let candidate = Candidate { cell, digit };
            found.place(candidate, LastCell { unit, candidate });
        }
    }
}

pub fn hidden(found: &mut Findings, units: impl Iterator<Item = Unit>) {
    for (unit, digit) in units.flat_map(|unit| Digit::all().map(move |digit| (unit, digit))) {
        if let Some(cell) = found.board.places_in(unit, digit).only() {
            let candidate = Candidate { cell, digit };
            found.place(candidate, HiddenSingle { unit, candidate });
        }
    }
}

pub fn naked(found: &mut Findings) {
    for cell in Cell::all() {
        if let Some(digit) = found.board.at(cell).only() {
            let candidate = Candidate { cell, digit };
            found.place(candidate, NakedSingle { candidate, peers: found.board.layout.peers(cell) });
        }
    }
}

/// A few of the digit's cells on the grid that between them see `cells`, and any of those that none sees.
pub fn blockers(board: &Candidates, digit: Digit, mut cells: Cells) -> (Cells, Cells) {
    let (placed, mut chosen) = (board.grid().cells_with(digit), Cells::NONE);
    cells &= board.open_cells();
    let peers = |cell: Cell| board.layout.peers(cell);
    while let Some(best) =
        placed.iter().filter(|&cell| peers(cell).meets(cells)).max_by_key(|&cell| (peers(cell) & cells).len())
    {
        chosen = chosen.with(best);
        cells -= peers(best);
    }
    (chosen, cells)
}

/// From each blocker along its lines, as far as the last cell that it blocks there.
pub fn rays(board: &Candidates, blockers: Cells, blocked: Cells) -> Vec<Ray> {
    let mut rays = Vec::new();
    for from in blockers.iter() {
        for line in board.layout.units_of(from).iter().filter(|unit| !unit.is_box_or_region()) {
            let on_line = line.cells & blocked;
            let ends =
                [on_line.first().filter(|&to| to < from), on_line.iter().last().filter(|&to| to > from)];
            rays.extend(ends.into_iter().flatten().map(|to| Ray { from, to }));
        }
    }
    rays
}

/// Adds to `reason` that some candidates are gone for a reason that the grid does not show.
pub fn with_earlier(reason: Text, earlier: Marks) -> Text {
    if earlier.is_empty() {
        return reason;
    }
    text!("You already know that {gone}.", "前面已经推出：{gone}。", gone = say::absence(earlier))
        .and(&reason)
}

pub fn look_in(unit: Unit) -> Frame {
    Frame::saying(text!("Look at {unit}.", "看看{unit}。", unit = say::unit(unit)), unit.cells)
}

struct LastCell {
    unit: Unit,
    candidate: Candidate,
}

impl Pattern for LastCell {
    fn pointer(&self) -> Frame {
        look_in(self.unit)
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let digit = self.candidate.digit;
        let text = text!(
            "Only one cell of {unit} is empty, and only {digit} is missing. So {cell} is {digit}.",
            "{unit}只剩一个空格，也只缺 {digit}，所以{cell}填 {digit}。",
            unit = say::unit(self.unit),
            cell = say::cell_in_full(self.candidate.cell),
        );
        vec![Frame::saying(text, self.unit.cells)]
    }
}

struct HiddenSingle {
    unit: Unit,
    candidate: Candidate,
}

impl Pattern for HiddenSingle {
    fn pointer(&self) -> Frame {
        look_in(self.unit)
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Candidate { cell, digit } = self.candidate;
        let others = (self.unit.cells & board.open_cells()).without(cell);
        let (helpers, unexplained) = blockers(board, digit, others);
        let why = match helpers.len() {
            0 => Text::new("None of its other cells can take it", "其他格都不能填"),
            1 => text!("The marked {digit} rules out its other cells", "标出的 {digit} 排除了其他空格"),
            _ => text!("The marked {digit}s rule out its other cells", "标出的几个 {digit} 排除了其他空格"),
        };
        let text = text!(
            "Where can {digit} go in {unit}? {why}, so {cell} is {digit}.",
            "{unit}的 {digit} 能填在哪里？{why}，所以{cell}填 {digit}。",
            unit = say::unit(self.unit),
            why = why,
            cell = say::cell_in_full(cell),
        );
        let text = with_earlier(text, Marks::of_digit(unexplained, digit));
        vec![Frame {
            helpers,
            rays: rays(board, helpers, others),
            removed: Marks::of_digit(others, digit),
            ..Frame::saying(text, self.unit.cells)
        }]
    }
}

struct NakedSingle {
    candidate: Candidate,
    peers: Cells,
}

impl Pattern for NakedSingle {
    fn pointer(&self) -> Frame {
        let cell = self.candidate.cell;
        let text = text!(
            "Which digits can go into {cell}?",
            "{cell}还能填哪些数字？",
            cell = say::cell_in_full(cell)
        );
        Frame { pattern: Cells::of(cell), ..Frame::saying(text, self.peers) }
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Candidate { cell, digit } = self.candidate;
        let witness = |digit| (board.grid().cells_with(digit) & self.peers).first();
        let seen: Digits = Digit::all().filter(|&digit| witness(digit).is_some()).collect();
        let mut text = text!(
            "That leaves {digit} for {cell}.",
            "所以{cell}只能填 {digit}。",
            cell = say::cell_in_full(cell)
        );
        if !seen.is_empty() {
            let holders = if board.layout.is_plain() {
                Text::new(
                    "The row, column and box of this cell already hold",
                    "这一格所在的行、列、宫里已经有",
                )
            } else {
                Text::new("This cell already sees", "这一格已经能看到")
            };
            text = text!(
                "{holders} {seen}. {text}",
                "{holders} {seen}，{text}",
                holders = holders,
                seen = say::digits(seen),
                text = text
            );
        }
        let text =
            with_earlier(text, Marks::of(Cells::of(cell), (board.layout.digits() - seen).without(digit)));
        let helpers = seen.iter().filter_map(witness).collect();
        vec![Frame {
            helpers,
            rays: rays(board, helpers, Cells::of(cell)),
            ..Frame::saying(text, self.peers)
        }]
    }
}
