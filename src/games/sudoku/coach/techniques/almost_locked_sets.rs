//! ALS-XZ. An almost locked set is a group of cells in one unit with one candidate more than cells:
//! if it loses any digit, it holds all the others.

use std::collections::HashSet;

use super::prelude::*;

#[derive(Clone, Copy)]
struct Group {
    cells: Cells,
    digits: Digits,
    /// For each digit, its candidates that see all of the group's.
    threatened: Marks,
}

fn groups(board: &Candidates) -> Vec<Group> {
    let mut seen = HashSet::new();
    let subsets = board.layout.units().flat_map(|unit| (unit.cells & board.open_cells()).subsets());
    let group = |cells: Cells| {
        let (digits, mut threatened) = (board.among(cells), Marks::default());
        for digit in digits.iter() {
            threatened[digit] = board.layout.common_peers(cells & board.places(digit)) & board.places(digit);
        }
        Group { cells, digits, threatened }
    };
    subsets
        .filter(|&cells| board.among(cells).len() == cells.len() + 1 && seen.insert(cells))
        .map(group)
        .collect()
}

pub fn find(found: &mut Findings) {
    let (board, groups) = (found.board, groups(found.board));
    for (index, a) in groups.iter().enumerate() {
        for b in &groups[index + 1..] {
            let shared = a.digits & b.digits;
            for link in
                shared.iter().filter(|&digit| (b.cells & board.places(digit)).is_within(a.threatened[digit]))
            {
                for digit in shared.without(link).iter() {
                    let targets = Marks::of_digit(a.threatened[digit] & b.threatened[digit], digit);
                    if let Some(step) =
                        found.remove(targets, AlsXz { groups: [a.cells, b.cells], link, digit })
                    {
                        step.length = a.cells.len() + b.cells.len();
                    }
                }
            }
        }
    }
}

struct AlsXz {
    groups: [Cells; 2],
    /// X: at most one of the groups holds it.
    link: Digit,
    /// Z: at least one of the groups holds it.
    digit: Digit,
}

impl Pattern for AlsXz {
    fn pointer(&self) -> Frame {
        let text = Text::new(
            "Each of these two groups has one candidate more than it has cells.",
            "这两组格子的候选数都比格数多一个。",
        );
        Frame { pattern: self.groups[0], helpers: self.groups[1], ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { groups, link, digit } = *self;
        let [a, b] = groups.map(|cells| {
            text!(
                "{cells} (candidates {digits})",
                "{cells}（候选数 {digits}）",
                cells = say::cells(cells),
                digits = say::digits(board.among(cells))
            )
        });
        let text = text!(
            "One group is {a}, the other {b}. Each uses all but one of its digits. Their {link}s all see each other, \
             so one group does without {link} and must hold {digit}. A cell that sees every {digit} of both is not {digit}.",
            "一组是 {a}，另一组是 {b}，每组都只能少用一个数。两组的 {link} 互相都能看到，所以至少有一组没有 {link}，\
             那一组就一定有 {digit}。能看到两组里所有 {digit} 的格不是 {digit}。",
            a = a,
            b = b,
        );
        let [holds, contrasts] =
            [digit, link].map(|digit| Marks::of_digit((groups[0] | groups[1]) & board.places(digit), digit));
        vec![Frame { text, holds, contrasts, ..self.pointer() }]
    }
}
