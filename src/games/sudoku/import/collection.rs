//! The puzzles of an imported text, as the worker hands them to the page.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::Imported;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::Candidate;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import;
use crate::games::sudoku::play::moves::Move;
use crate::language::{Text, joined};
use crate::link::Link;
use crate::puzzle::MOVES;
use crate::work::{self, Question, Slices, at_once, until_answers};

/// Later faults are counted, but their reasons would only weigh a large file down.
const MOST_REASONS: usize = 1000;

/// A collection may be too large for a save, so it is in the worker's cache.
const LAST_COLLECTION: &str = "file/sudoku";

/// A puzzle, and the moves that a player had made in it, as a link writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Started {
    pub setup: Setup,
    pub moves: String,
}

impl From<Setup> for Started {
    fn from(setup: Setup) -> Self {
        Self { setup, moves: String::new() }
    }
}

impl Started {
    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        let mut grid = self.setup.givens;
        for step in self.moves.split(' ').filter_map(Move::parse) {
            if let Move::Enter(Candidate { cell, digit }) = step
                && self.setup.givens[cell].is_none()
            {
                grid[cell] = Some(digit);
            }
        }
        grid
    }

    pub fn link(&self, path: &str) -> Link {
        let link = self.setup.link(path);
        if self.moves.is_empty() { link } else { link.with(MOVES, &self.moves) }
    }
}

/// A puzzle that cannot be read keeps its place, so that each has the number that it has in the file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// 81 characters for each readable puzzle: as one string, even 100,000 reach the page without a pause.
    cells: String,
    /// The places of the others, in order.
    faults: Vec<usize>,
    reasons: Vec<Text>,
    /// By place, for the puzzles that have any.
    moves: Vec<(usize, String)>,
    /// By place, those that are no plain 9×9, each written on a line. Their 81 characters are blank.
    others: Vec<(usize, String)>,
}

impl Collection {
    fn of(puzzles: Vec<Imported>) -> Self {
        let mut collection = Self::default();
        for (place, puzzle) in puzzles.into_iter().enumerate() {
            match puzzle {
                Ok(found) => {
                    if found.layout.is_some() {
                        collection.cells += &Grid::EMPTY.to_string();
                        collection.others.push((place, found.setup().to_string()));
                    } else {
                        collection.cells += &found.givens.to_string();
                    }
                    let moves = found.moves();
                    if !moves.is_empty() {
                        collection.moves.push((place, joined(moves, " ")));
                    }
                }
                Err(error) => {
                    collection.faults.push(place);
                    if collection.reasons.len() < MOST_REASONS {
                        collection.reasons.push(error.into());
                    }
                }
            }
        }
        collection
    }

    /// With those that cannot be read.
    pub fn len(&self) -> usize {
        self.readable() + self.faults.len()
    }

    pub fn readable(&self) -> usize {
        self.cells.len() / 81
    }

    pub fn first_fault(&self) -> Option<usize> {
        self.faults.first().copied()
    }

    pub fn get(&self, place: usize) -> Result<Started, Text> {
        let unreadable = || Text::new("This puzzle cannot be read.", "这道题无法读取。");
        let index = match self.faults.binary_search(&place) {
            Ok(fault) => return Err(self.reasons.get(fault).cloned().unwrap_or_else(unreadable)),
            Err(faults_before) => place - faults_before,
        };
        let cells = self.cells.get(index * 81..(index + 1) * 81).ok_or_else(unreadable)?;
        let setup = Setup::parse(at_place(&self.others, place).unwrap_or(cells))?;
        Ok(Started { setup, moves: at_place(&self.moves, place).unwrap_or_default().to_owned() })
    }

    /// Version 1 kept other fields after the cells.
    fn from_cache(bytes: &[u8]) -> Option<Self> {
        let (whole, cells) = (work::decode::<Self>(bytes), work::decode(bytes)?);
        let is_whole = |whole: &Self| work::encode(whole) == bytes;
        Some(whole.filter(is_whole).unwrap_or(Self { cells, ..Self::default() }))
    }
}

fn at_place(list: &[(usize, String)], place: usize) -> Option<&str> {
    list.iter().find(|(other, _)| *other == place).map(|(_, text)| text.as_str())
}

/// The puzzles in a file or in pasted text.
#[derive(Clone, Serialize, Deserialize)]
pub struct Import(pub String);

impl Question for Import {
    type Answer = Collection;

    fn answer(self) -> Slices<Collection> {
        at_once(move || {
            let found = Collection::of(import::read(&self.0));
            if found.readable() > 1 {
                work::cache().put(LAST_COLLECTION, &work::encode(&found));
            }
            found
        })
    }
}

/// The last import that had several puzzles, or an empty collection.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reopen;

impl Question for Reopen {
    type Answer = Collection;

    fn answer(self) -> Slices<Collection> {
        let fetch = || match work::cache().fetch(LAST_COLLECTION) {
            Poll::Ready(bytes) => {
                Some(bytes.and_then(|bytes| Collection::from_cache(&bytes)).unwrap_or_default())
            }
            Poll::Pending => None,
        };
        until_answers(1, std::iter::repeat_with(fetch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::setup::tests::{SMALL_KILLER, linked};

    const FIRST: &str = "1.3.5...9.........7.9..3..6.3.5.7.9..6.....3...1.3.5.73..6..9.2.78...34.9.2.4...8";

    #[test]
    fn a_bad_line_keeps_its_number() {
        let last = FIRST.replacen('1', "+1", 1);
        let collection = Collection::of(import::read(&format!("{FIRST}\n{}\n{last}", &FIRST[1..])));
        assert_eq!((collection.len(), collection.readable(), collection.first_fault()), (3, 2, Some(1)));
        assert_eq!(collection.get(1).unwrap_err().en, "Line 2: A Sudoku has 81 cells, but this has 80.");
        assert_eq!(collection.get(2).unwrap().moves, "r1c1=1");
        assert!(collection.get(3).is_err());
    }

    #[test]
    fn links_to_other_kinds_are_read_among_plain_puzzles() {
        let text = format!(
            "{FIRST}\nTry https://example.org/#/sudoku?{SMALL_KILLER}.\n#/sudoku?p=0100020400000020\n#/sudoku?p={FIRST}&regions=ab"
        );
        let collection = Collection::of(import::read(&text));
        assert_eq!(collection.get(1).unwrap().setup, linked(SMALL_KILLER));
        assert_eq!(collection.get(2).unwrap().setup.to_string(), ".1...2.4......2.");
        assert!(collection.get(3).unwrap_err().en.starts_with("Line 4: The link’s “regions” part"));
    }

    #[test]
    fn the_file_that_version_1_cached_still_opens() {
        for (faults, first_fault) in [(0_usize, None), (1, Some(Text::new("Line 2", "第 2 行")))] {
            let collection = Collection::from_cache(&work::encode(&(FIRST.repeat(2), faults, first_fault)));
            let collection = collection.unwrap();
            assert_eq!((collection.len(), collection.get(1).unwrap().setup.to_string()), (2, FIRST.into()));
        }
    }
}
