//! Short patterns on one digit, built from lines in which it has just two places.

use super::chains;
use super::prelude::*;

pub fn skyscrapers(found: &mut Findings) {
    two_links(found, |first, second, joint| first.kind == second.kind && joint.is_row_or_column());
}

pub fn kites(found: &mut Findings) {
    two_links(found, |first, second, joint| first.kind != second.kind && joint.is_box_or_region());
}

fn links_in_lines(board: &Candidates, digit: Digit) -> Vec<(Unit, Cell, Cell)> {
    board.strong_links(digit).filter(|(unit, ..)| unit.is_row_or_column()).collect()
}

fn two_links(found: &mut Findings, has_shape: fn(Unit, Unit, Unit) -> bool) {
    let layout = &found.board.layout;
    for digit in Digit::all() {
        let links = links_in_lines(found.board, digit);
        for (index, &(first, a, b)) in links.iter().enumerate() {
            for &(second, d, c) in &links[index + 1..] {
                let cells = [a, b, c, d];
                let joint =
                    layout.units_around(Cells::of(b).with(c)).find(|&joint| has_shape(first, second, joint));
                if let Some(joint) = joint.filter(|_| Cells::from_iter(cells).len() == 4) {
                    let pattern = TwoLinks { digit, lines: [first, second], joint, cells };
                    found.remove(Marks::of_digit(layout.peers(a) & layout.peers(d), digit), pattern);
                }
            }
        }
    }
}

fn look_at_digit(digit: Digit, [first, second]: [Unit; 2]) -> Frame {
    let text = text!(
        "Where can {digit} go in {first}, and in {second}?",
        "{first}和{second}的 {digit} 能填在哪里？",
        first = say::unit(first),
        second = say::unit(second),
    );
    Frame::saying(text, first.cells | second.cells)
}

struct TwoLinks {
    digit: Digit,
    lines: [Unit; 2],
    /// The unit that the two inner cells share.
    joint: Unit,
    cells: [Cell; 4],
}

impl Pattern for TwoLinks {
    fn pointer(&self) -> Frame {
        look_at_digit(self.digit, self.lines)
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let (digit, [a, b, c, d]) = (self.digit, self.cells.map(say::cell));
        let text = text!(
            "{digit} has two places in {first} and two in {second}. {b} and {c} share {joint}, so they are not both {digit}. \
             Then {a} or {d} is, and a cell that sees both is not.",
            "{digit} 在{first}和{second}都只有两个位置。{b} 和 {c} 同在{joint}，不能都是 {digit}，\
             所以 {a} 和 {d} 至少有一个是，同时看到它们的格就不是。",
            first = say::unit(self.lines[0]),
            second = say::unit(self.lines[1]),
            joint = say::unit(self.joint),
            a = a,
            b = b,
            c = c,
            d = d,
        );
        vec![Frame {
            text,
            area: self.pointer().area,
            ..chains::drawing(&self.cells.map(|cell| Candidate { cell, digit }))
        }]
    }
}

pub fn empty_rectangles(found: &mut Findings) {
    let layout = &found.board.layout;
    for digit in Digit::all() {
        for (line, near, far) in links_in_lines(found.board, digit) {
            // Seen with the link as a column: `near` shares a row with the box, and `far` one with the target.
            let is_column = line.kind == UnitKind::Column;
            let [across, along] = if is_column { [1, 2] } else { [2, 1] };
            let entry = layout.units_of(near)[across];
            for target in (found.board.places_in(layout.units_of(far)[across], digit)).without(far).iter() {
                let exit = layout.units_of(target)[along];
                let Some(crossing) = (entry.cells & exit.cells).only() else { continue };
                let home = layout.units_of(crossing)[0];
                let cells = found.board.places_in(home, digit);
                let is_cross =
                    cells.is_within(entry.cells | exit.cells) && layout.units_around(cells).count() == 1;
                if is_cross && !home.cells.meets(Cells::from_iter([near, far, target])) {
                    let pattern = EmptyRectangle { digit, home, entry, exit, line, near, far, target };
                    found.remove(Marks::of_digit(Cells::of(target), digit), pattern);
                }
            }
        }
    }
}

struct EmptyRectangle {
    digit: Digit,
    /// The box, in which the digit lies on `entry` and `exit` only.
    home: Unit,
    entry: Unit,
    exit: Unit,
    /// The digit's only places in `line` are `near`, on `entry`, and `far`.
    line: Unit,
    near: Cell,
    far: Cell,
    target: Cell,
}

impl Pattern for EmptyRectangle {
    fn pointer(&self) -> Frame {
        look_at_digit(self.digit, [self.home, self.line])
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { digit, home, entry, exit, line, near, far, target } = *self;
        let text = text!(
            "In {line}, {digit} is at {far} or {near}. If at {near}, then {home} cannot have it in {entry} and must have it \
             in {exit}. Either way, {target} sees it.",
            "{line}的 {digit} 不在 {far} 就在 {near}。如果在 {near}，{home}的 {digit} 就不能在{entry}，只能在{exit}。\
             无论哪种情况，{target} 都能看到一个 {digit}。",
            line = say::unit(line),
            home = say::unit(home),
            entry = say::unit(entry),
            exit = say::unit(exit),
            near = say::cell(near),
            far = say::cell(far),
            target = say::cell(target),
        );
        let (cross, link) = (board.places_in(home, digit), [far, near].map(|cell| Candidate { cell, digit }));
        vec![Frame {
            pattern: cross,
            helpers: Cells::of(near).with(far),
            holds: Marks::of_digit(cross, digit),
            contrasts: link.into_iter().collect(),
            arrows: vec![Arrow { from: link[0], to: link[1], is_strong: true }],
            ..Frame::saying(text, self.pointer().area)
        }]
    }
}
