//! What a player writes beside the digits: pencil marks, colours and links.

use crate::games::sudoku::coach::lesson::Arrow;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::sets::{Cells, Digits};

pub const COLOURS: usize = 4;

/// A cell keeps its notes under a digit, where they do not show, and has them again when that is taken out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// What each cell may be.
    pub marks: Marks,
    /// Marks that the player wrote and then took out. One that was never written is not among them.
    pub struck: Marks,
    /// Marks that their peers' digits cleared.
    cleared: Marks,
    cleared_corners: Marks,
    /// Candidates that the coach has disproved, kept whether or not the player keeps marks.
    ruled_out: Marks,
    /// Where a digit may go in its box. They are the player's own affair: the coach does not read them.
    pub corners: Marks,
    pub colours: [Cells; COLOURS],
    /// The candidates that have a colour of their own, and its number.
    pub tints: Vec<(Candidate, usize)>,
    pub links: Vec<Arrow>,
}

impl Notes {
    /// The candidates that the coach may take as gone.
    pub fn removed(&self) -> Marks {
        self.struck | self.ruled_out
    }

    /// For the peers of a digit that has been entered.
    pub fn clear(&mut self, peers: Cells, digit: Digit) {
        self.cleared[digit] |= self.marks[digit] & peers;
        self.cleared_corners[digit] |= self.corners[digit] & peers;
        self.marks[digit] -= peers;
        self.corners[digit] -= peers;
    }

    /// Gives back those of the marks that a digit cleared and that are `candidates` again.
    pub fn restore(&mut self, marks: Marks, candidates: impl FnOnce(&Self) -> Marks) {
        // Working out the candidates is what makes a long game slow to replay.
        if (marks & (self.cleared | self.cleared_corners)).is_empty() {
            return;
        }
        let free = marks & candidates(self);
        for (shown, cleared) in
            [(&mut self.marks, &mut self.cleared), (&mut self.corners, &mut self.cleared_corners)]
        {
            (*shown, *cleared) = (*shown | (*cleared & free), *cleared - free);
        }
    }

    pub fn erase(&mut self, cells: Cells) {
        for marks in [
            &mut self.marks,
            &mut self.struck,
            &mut self.cleared,
            &mut self.corners,
            &mut self.cleared_corners,
        ] {
            *marks = marks.outside(cells);
        }
        self.tints.retain(|(tinted, _)| !cells.contains(tinted.cell));
        self.links.retain(|link| !cells.contains(link.from.cell) && !cells.contains(link.to.cell));
    }

    pub fn mark(&mut self, cells: Cells, digit: Digit) {
        self.marks[digit] |= cells;
        self.struck[digit] -= cells;
    }

    pub fn unmark(&mut self, cells: Cells, digit: Digit) {
        self.strike(cells & self.marks[digit], digit);
        // Taking out a cell's last mark is tidying up, not a claim about its digit.
        self.struck = self.struck.outside(cells - self.marks.cells());
    }

    pub fn strike(&mut self, cells: Cells, digit: Digit) {
        self.struck[digit] |= cells;
        self.marks[digit] -= cells;
    }

    /// Cells without marks get their `candidates`, so that the step leaves something to see.
    pub fn rule_out(&mut self, gone: &[Candidate], candidates: Marks) {
        let gone: Marks = gone.iter().copied().collect();
        let unmarked = Marks::of(gone.cells() - self.marks.cells(), Digits::ALL);
        self.marks = (self.marks | (unmarked & candidates)) - gone;
        self.ruled_out = self.ruled_out | gone;
    }

    /// Takes the mark out if all the cells have it.
    pub fn toggle_corner(&mut self, cells: Cells, digit: Digit) {
        let marked = self.corners[digit];
        self.corners[digit] = if cells.is_within(marked) { marked - cells } else { marked | cells };
    }

    /// All get the colour after that of the first.
    pub fn tint(&mut self, cells: Cells, digit: Digit) {
        let is_chosen =
            |(tinted, _): &(Candidate, usize)| tinted.digit == digit && cells.contains(tinted.cell);
        let next = self.tints.iter().find(|tint| is_chosen(tint)).map_or(0, |(_, colour)| colour + 1);
        self.tints.retain(|tint| !is_chosen(tint));
        for cell in cells.iter().filter(|_| next < COLOURS) {
            self.tints.push((Candidate { cell, digit }, next));
        }
    }

    pub fn link(&mut self, from: Candidate, to: Candidate) {
        let joins_them =
            |link: &Arrow| (link.from, link.to) == (from, to) || (link.to, link.from) == (from, to);
        match self.links.iter().position(joins_them) {
            None => self.links.push(Arrow { from, to, is_strong: true }),
            Some(place) if self.links[place].is_strong => self.links[place].is_strong = false,
            Some(place) => _ = self.links.remove(place),
        }
    }

    pub fn colour(&mut self, cells: Cells, colour: Option<usize>) {
        for (index, coloured) in self.colours.iter_mut().enumerate() {
            *coloured = if colour == Some(index) { *coloured | cells } else { *coloured - cells };
        }
    }
}
