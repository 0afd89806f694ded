//! Alternating chains. Suppose the first candidate false: a strong link makes the next true, a weak
//! link the next false, and so on to a last one that is true. So one of the two ends is true.

use std::collections::VecDeque;

use super::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// An X-Chain.
    OneDigit,
    /// An XY-Chain.
    TwoCandidateCells,
    Any,
}

/// For each candidate, by its index, those that it is linked to.
struct Graph {
    strong: Vec<Vec<Candidate>>,
    weak: Vec<Vec<Candidate>>,
}

impl Graph {
    fn new(board: &Candidates, links: Links) -> Self {
        let mut graph =
            Self { strong: vec![Vec::new(); Candidate::COUNT], weak: vec![Vec::new(); Candidate::COUNT] };
        for from @ Candidate { cell, digit } in board.marks().iter() {
            let in_cell = board.at(cell).without(digit).only().filter(|_| links != Links::OneDigit);
            let in_units =
                board.layout.units_of(cell).iter().copied().filter(|_| links != Links::TwoCandidateCells);
            let in_units = in_units.filter_map(|unit| board.places_in(unit, digit).without(cell).only());
            let strong = in_cell.map(|digit| Candidate { cell, digit }).into_iter();
            graph.strong[from.index()] =
                strong.chain(in_units.map(|cell| Candidate { cell, digit })).collect();
        }
        for from in board.marks().iter() {
            let conflicting = (board.layout.conflicting(from) & board.marks()).iter();
            // A weak link is of use only if a strong one leads on from it.
            let useful = |to: &Candidate| {
                (links == Links::Any || to.digit == from.digit) && !graph.strong[to.index()].is_empty()
            };
            graph.weak[from.index()] = conflicting.filter(useful).collect();
        }
        graph
    }

    /// Calls `visit` for each candidate that is true if `start` is false, with a way to get the shortest chain to it.
    fn search(&self, start: Candidate, mut visit: impl FnMut(Candidate, &dyn Fn() -> Vec<Candidate>)) {
        // By candidate and truth: the candidate that it was reached from.
        let mut reached_from = [[None; 2]; Candidate::COUNT];
        reached_from[start.index()] = [Some(start); 2];
        let mut queue = VecDeque::from([(start, false)]);
        while let Some((from, is_true)) = queue.pop_front() {
            if is_true {
                visit(from, &|| {
                    let back = |&(node, is_true): &(Candidate, bool)| {
                        Some((
                            reached_from[node.index()][usize::from(is_true)].filter(|_| node != start)?,
                            !is_true,
                        ))
                    };
                    let mut chain: Vec<_> =
                        std::iter::successors(Some((from, true)), back).map(|(node, _)| node).collect();
                    chain.reverse();
                    chain
                });
            }
            for &to in &(if is_true { &self.weak } else { &self.strong })[from.index()] {
                let origin = &mut reached_from[to.index()][usize::from(!is_true)];
                if origin.is_none() {
                    *origin = Some(from);
                    queue.push_back((to, !is_true));
                }
            }
        }
    }
}

pub fn find(found: &mut Findings, links: Links) {
    let (layout, marks, graph) = (&found.board.layout, found.board.marks(), Graph::new(found.board, links));
    for start in marks.iter() {
        let conflicting = layout.conflicting(start) & marks;
        graph.search(start, |end, chain| {
            // Each chain is also found from its other end.
            if end < start || (links != Links::Any && end.digit != start.digit) {
                return;
            }
            let targets = conflicting & layout.conflicting(end);
            let Some(chain) = (!targets.is_empty()).then(chain).filter(|chain| chain.len() >= 4) else {
                return;
            };
            let length = chain.len();
            if let Some(step) = found.remove(targets, Chain(chain)) {
                (step.rating, step.length) = (rating(length), length);
            }
        });
    }
}

/// By the number of candidates in the chain.
fn rating(length: usize) -> Rating {
    Rating(match length {
        ..=4 => 65,
        5..=6 => 67,
        7..=8 => 70,
        9..=10 => 72,
        11..=12 => 73,
        13..=16 => 74,
        _ => 75,
    })
}

/// A chain on the board, without words.
pub fn drawing(chain: &[Candidate]) -> Frame {
    let arrow = |(index, link): (usize, &[Candidate])| Arrow {
        from: link[0],
        to: link[1],
        is_strong: index % 2 == 0,
    };
    Frame {
        pattern: chain.first().into_iter().chain(chain.last()).map(|end| end.cell).collect(),
        holds: chain.iter().copied().skip(1).step_by(2).collect(),
        contrasts: chain.iter().copied().step_by(2).collect(),
        arrows: chain.windows(2).enumerate().map(arrow).collect(),
        ..Frame::default()
    }
}

/// What follows from one of a chain's ends being true.
fn either_way(start: Candidate, end: Candidate) -> Text {
    let (a, b) = (start.digit, end.digit);
    match (start.cell == end.cell, a == b) {
        (true, _) => {
            Text::new("Either way, that cell takes no other digit.", "无论哪种，这一格都不会是别的数字。")
        }
        (_, true) => {
            text!("Either way, a cell that sees both is not {a}.", "无论哪种，同时看到这两格的格都不是 {a}。")
        }
        _ => text!(
            "The two see each other, so {b} in {first} or {a} in {last} would rule out both.",
            "这两格互相能看到，{first} 填 {b} 或 {last} 填 {a}，都会让两者同时不成立。",
            first = say::cell(start.cell),
            last = say::cell(end.cell),
        ),
    }
}

struct Chain(Vec<Candidate>);

impl Pattern for Chain {
    fn pointer(&self) -> Frame {
        let text = text!(
            "Suppose that {start}. What follows?",
            "假设 {start}，能推出什么？",
            start = say::is_not(self.0[0])
        );
        Frame { pattern: Cells::of(self.0[0].cell), ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let (start, end) = (self.0[0], self.0[self.0.len() - 1]);
        let mut text = text!(
            "If {start}, then {next}",
            "如果 {start}，则 {next}",
            start = say::is_not(start),
            next = say::is(self.0[1])
        );
        for &[off, on] in self.0[2..].as_chunks().0 {
            text = text!(
                "{text}; so {off}, and {on}",
                "{text}；于是 {off}，{on}",
                text = text,
                off = say::is_not(off),
                on = say::is(on)
            );
        }
        let text = text!(
            "{text}. So {start}, or {end}. {outcome}",
            "{text}。所以“{start}”和“{end}”至少有一个成立。{outcome}",
            text = text,
            start = say::is(start),
            end = say::is(end),
            outcome = either_way(start, end),
        );
        vec![Frame { text, ..drawing(&self.0) }]
    }
}
