//! Wings: a few cells with two or three candidates, one of which must take a certain digit.

use super::chains;
use super::prelude::*;

/// XY-Wings for a pivot with two candidates, XYZ-Wings for one with three.
pub fn with_pivot(found: &mut Findings, pivot_size: usize) {
    let board = found.board;
    let bivalue = board.cells_with_count(2);
    for pivot in board.cells_with_count(pivot_size).iter() {
        let wings = (bivalue & board.layout.peers(pivot)).iter();
        for (a, b) in wings.clone().flat_map(|a| wings.clone().filter(move |&b| a < b).map(move |b| (a, b))) {
            let Some(digit) = (board.at(a) & board.at(b)).only() else { continue };
            if board.at(pivot).without(digit) == (board.at(a) | board.at(b)).without(digit) {
                let holders = Cells::from_iter([pivot, a, b]) & board.places(digit);
                found.remove(
                    Marks::of_digit(board.layout.common_peers(holders), digit),
                    Wing { pivot, peers: board.layout.peers(pivot), wings: [a, b], digit },
                );
            }
        }
    }
}

struct Wing {
    pivot: Cell,
    /// The pivot's.
    peers: Cells,
    wings: [Cell; 2],
    digit: Digit,
}

impl Pattern for Wing {
    fn pointer(&self) -> Frame {
        let text = text!(
            "Start from {pivot}, and the two-candidate cells that it sees.",
            "从 {pivot} 入手，看看它能看到哪些只有两个候选数的格。",
            pivot = say::cell(self.pivot),
        );
        Frame { pattern: Cells::of(self.pivot), ..Frame::saying(text, self.peers) }
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { pivot, wings, digit, .. } = *self;
        let cells = Cells::from_iter(wings).with(pivot);
        let mut frame =
            Frame { pattern: Cells::from_iter(wings), helpers: Cells::of(pivot), ..Frame::default() };
        frame.holds = Marks::of_digit(cells & board.places(digit), digit);
        frame.contrasts = board.marks().within(cells) - frame.holds;
        let [first, second] = wings.map(|wing| {
            let link = board.at(wing).without(digit).first().unwrap_or(digit);
            let from = Candidate::new(pivot, link);
            frame.arrows.push(Arrow { from, to: Candidate::new(wing, link), is_strong: false });
            text!(
                "If {case}, {result}.",
                "如果 {case}，则 {result}。",
                case = say::is(from),
                result = say::is(Candidate::new(wing, digit))
            )
        });
        let conclusion = if board.at(pivot).contains(digit) {
            text!(
                "Otherwise it is {digit} itself. So a cell that sees all three is not {digit}.",
                "否则它自己就是 {digit}。所以同时看到这三格的格不是 {digit}。"
            )
        } else {
            text!(
                "It has no other candidate, so a cell that sees both wings is not {digit}.",
                "它没有别的候选数，所以同时看到两翼的格不是 {digit}。"
            )
        };
        vec![Frame { text: first.and(&second).and(&conclusion), ..frame }]
    }
}

pub fn w_wings(found: &mut Findings) {
    let board = found.board;
    let bivalue = board.cells_with_count(2);
    for link in Digit::all() {
        let ends = bivalue & board.places(link);
        for (unit, b, c) in board.strong_links(link).filter(|(_, b, c)| b < c) {
            for a in (ends & board.layout.peers(b)).without(c).iter() {
                let Some(digit) = board.at(a).without(link).only() else { continue };
                for d in ((ends & board.layout.peers(c) & board.places(digit)) - Cells::of(a).with(b)).iter()
                {
                    found.remove(
                        Marks::of_digit(board.layout.peers(a) & board.layout.peers(d), digit),
                        WWing { cells: [a, b, c, d], unit, link, digit },
                    );
                }
            }
        }
    }
}

struct WWing {
    /// A wing, the two places of `link` in `unit`, and the other wing.
    cells: [Cell; 4],
    unit: Unit,
    link: Digit,
    digit: Digit,
}

impl Pattern for WWing {
    fn pointer(&self) -> Frame {
        let wings = Cells::of(self.cells[0]).with(self.cells[3]);
        let text = text!(
            "{wings} have the same two candidates. What connects them?",
            "{wings} 的两个候选数相同，它们之间有什么联系？",
            wings = say::cells(wings)
        );
        Frame { pattern: wings, ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let Self { cells: [a, b, c, d], unit, link, digit } = *self;
        let text = text!(
            "{a} and {d} are each {link} or {digit}. If both were {link}, {unit} would have no place left for {link}. \
             So one is {digit}, and a cell that sees both is not.",
            "{a} 和 {d} 都只能是 {link} 或 {digit}。如果都是 {link}，{unit}就没有地方填 {link} 了。\
             所以至少有一个是 {digit}，同时看到它们的格就不是。",
            a = say::cell(a),
            d = say::cell(d),
            unit = say::unit(unit),
        );
        let chain = [(a, digit), (a, link), (b, link), (c, link), (d, link), (d, digit)]
            .map(|(cell, digit)| Candidate { cell, digit });
        vec![Frame { text, area: unit.cells, ..chains::drawing(&chain) }]
    }
}
