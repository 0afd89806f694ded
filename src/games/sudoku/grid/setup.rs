//! A puzzle of any kind, and how links and saves write it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cage::Cage;
use super::candidates::{Candidates, Marks};
use super::geometry::Size;
use super::layout::{Layout, Shape};
use super::sets::Cells;
use super::{Grid, GridError};
use crate::games::sudoku::solve::solver::{self, Solutions};
use crate::language::joined;
use crate::link::{BadPart, Link};

/// No plain 9×9 with fewer givens has a unique solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_GIVENS: usize = 17;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// For a cell that is in no region or cage.
const NO_LETTER: char = '0';
/// The parameters of a link that follow its cells, in the order in which one line holds them too.
const PARTS: [&str; 4] = ["diagonal", "regions", "cages", "sums"];

/// Written on one line: its cells, then a `/` before each of [`PARTS`] up to the last that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub layout: Layout,
    pub givens: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    Cells(GridError),
    Part(BadPart),
}

impl From<BadPart> for SetupError {
    fn from(part: BadPart) -> Self {
        Self::Part(part)
    }
}

impl Setup {
    pub fn classic(givens: Grid) -> Self {
        Self { layout: Layout::classic(), givens }
    }

    pub fn empty(layout: Layout) -> Self {
        Self { givens: Grid::empty(layout.size()), layout }
    }

    pub fn board(&self) -> Candidates {
        Candidates::new(&self.layout, &self.givens, Marks::default())
    }

    /// For a plain grid or a puzzle of the generator's. Any other may give `None`: see [`solver::decide`].
    pub fn solve(&self) -> Option<Solutions> {
        solver::solve_within(&self.layout, &self.givens, solver::MOST_GUESSES)
    }

    pub fn solution(&self) -> Option<Grid> {
        self.solve()?.unique()
    }

    /// Whether nothing has been typed or drawn.
    pub fn is_blank(&self) -> bool {
        let Shape { regions, cages, .. } = self.layout.shape();
        self.givens.filled().next().is_none()
            && cages.is_empty()
            && regions.as_ref().is_none_or(Vec::is_empty)
    }

    /// Whether it has enough to be meant as a puzzle, rather than being half entered.
    pub fn looks_whole(&self) -> bool {
        let (size, givens) = (self.givens.size(), self.givens.filled().count());
        if !self.layout.cages().is_empty() {
            return !(size.cells() - self.layout.shape().caged_cells()).has_several();
        }
        givens >= if self.layout.is_classic() { FEWEST_GIVENS } else { size.side() }
    }

    /// `None` for a link without a puzzle.
    pub fn from_link(link: &Link) -> Result<Option<Self>, SetupError> {
        let parts = PARTS.map(|name| link.get(name).unwrap_or_default());
        link.get("p").map(|cells| Self::from_parts(cells, parts)).transpose()
    }

    /// Whether the link has more to it than cells.
    pub fn has_parts(link: &Link) -> bool {
        PARTS.iter().any(|name| link.get(name).is_some())
    }

    pub fn parse(line: &str) -> Result<Self, SetupError> {
        let mut parts = line.splitn(1 + PARTS.len(), '/');
        let mut next = || parts.next().unwrap_or_default();
        Self::from_parts(next(), [next(), next(), next(), next()])
    }

    fn from_parts(cells: &str, [diagonal, regions, cages, sums]: [&str; 4]) -> Result<Self, SetupError> {
        let givens = Grid::parse_any_size(cells).map_err(SetupError::Cells)?;
        let mut shape = Shape::plain(givens.size());
        shape.has_diagonals = match diagonal {
            "" | "0" => false,
            "1" => true,
            _ => return Err(BadPart("diagonal").into()),
        };
        if !regions.is_empty() {
            shape.regions = Some(read_groups(regions, shape.size).ok_or(BadPart("regions"))?);
        }
        if !cages.is_empty() || !sums.is_empty() {
            let groups = read_groups(cages, shape.size).ok_or(BadPart("cages"))?;
            shape.cages = with_sums(groups, sums).ok_or(BadPart("sums"))?;
            // Setters leave one cell without a sum so as not to give its digit away. It is no cage.
            let sumless = shape.cages.iter().filter(|cage| !cage.has_sum()).count();
            if sumless == 1 && shape.caged_cells() == shape.size.cells() {
                shape.cages.retain(|cage| cage.has_sum() || cage.cells.has_several());
            }
        }
        Ok(Self { layout: shape.into(), givens })
    }

    /// Each is empty where the puzzle has no such thing.
    fn parts(&self, between_sums: &str) -> [String; 4] {
        let Shape { size, has_diagonals, regions, cages } = self.layout.shape();
        let caged = Vec::from_iter(cages.iter().map(|cage| cage.cells));
        [
            if *has_diagonals { "1".to_owned() } else { String::new() },
            regions.as_ref().map(|regions| write_groups(regions, *size)).unwrap_or_default(),
            if caged.is_empty() { String::new() } else { write_groups(&caged, *size) },
            joined(cages.iter().map(|cage| cage.sum), between_sums),
        ]
    }

    /// With 0 for a blank, since chat apps clip the dots from the end of a link.
    pub fn link(&self, path: &str) -> Link {
        let mut link = Link::to(path).with("p", self.givens.to_string().replace('.', "0"));
        for (name, part) in PARTS.into_iter().zip(self.parts(",")) {
            if !part.is_empty() {
                link = link.with(name, part);
            }
        }
        link
    }
}

/// Without commas, which part the puzzles of a printout.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = format!("{}/{}", self.givens, joined(self.parts("-"), "/"));
        f.write_str(line.trim_end_matches('/'))
    }
}

/// The cells of each letter, in the order in which the letters first appear.
fn read_groups(letters: &str, size: Size) -> Option<Vec<Cells>> {
    if letters.len() != size.cells().len() {
        return None;
    }
    let (mut seen, mut groups) = (String::new(), Vec::<Cells>::new());
    for (cell, letter) in size.cells().iter().zip(letters.chars()) {
        match seen.find(letter) {
            Some(index) => groups[index] |= Cells::of(cell),
            None if letter.is_ascii_alphabetic() => {
                seen.push(letter);
                groups.push(Cells::of(cell));
            }
            None if letter == NO_LETTER => {}
            None => return None,
        }
    }
    Some(groups)
}

/// The groups are in the order of their first cells.
fn write_groups(groups: &[Cells], size: Size) -> String {
    let letter = |cell| {
        let mut lettered = LETTERS.chars().zip(groups);
        lettered.find(|(_, cells)| cells.contains(cell)).map_or(NO_LETTER, |(letter, _)| letter)
    };
    size.cells().iter().map(letter).collect()
}

fn with_sums(groups: Vec<Cells>, sums: &str) -> Option<Vec<Cage>> {
    let (mut sums, mut cages) = (sums.split_terminator([',', '-']), Vec::new());
    for cells in groups {
        cages.push(Cage { cells, sum: sums.next()?.parse::<u8>().ok()?.into() });
    }
    sums.next().is_none().then_some(cages)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::sudoku::grid::layout::ShapeError;
    use crate::language::Text;

    pub const SMALL_KILLER: &str = "p=0000000000000000&cages=aabcadbcedbfedff&sums=9,8,3,7,4,9";

    fn read(parameters: &str) -> Result<Setup, SetupError> {
        Setup::from_link(&Link::parse(&format!("#/sudoku?{parameters}"))).map(Option::unwrap)
    }

    pub fn linked(parameters: &str) -> Setup {
        read(parameters).unwrap()
    }

    #[test]
    fn every_kind_is_read_back_from_its_link_and_its_line() {
        let diagonal = format!("p={}&diagonal=1", "0".repeat(81));
        let unfinished = "p=1000000000000000&regions=aa00000000000000&cages=00a0000000000bb0&sums=0,5";
        for parameters in [SMALL_KILLER, "p=0100020400000020", &diagonal, unfinished] {
            let setup = linked(parameters);
            assert_eq!(setup.link("sudoku").to_string(), format!("#/sudoku?{parameters}"));
            assert_eq!(Setup::parse(&setup.to_string()), Ok(setup));
        }
        assert_eq!(Setup::classic(Grid::EMPTY).to_string(), ".".repeat(81));
    }

    #[test]
    fn sums_go_by_the_order_in_which_letters_appear() {
        let shuffled = linked("p=0000000000000000&cages=zzBazdBaedBfedff&sums=9,8,3,7,4,9");
        assert_eq!(shuffled, linked(SMALL_KILLER));
    }

    #[test]
    fn a_damaged_part_is_named() {
        for (parts, name) in [
            ("diagonal=yes", "diagonal"),
            ("regions=aabb", "regions"),
            ("regions=aabbaabbccddccé", "regions"),
            ("sums=3", "cages"),
            ("cages=aabb000000000000&sums=3", "sums"),
            ("cages=aabb000000000000&sums=3,7,4", "sums"),
            ("cages=aabb000000000000&sums=3,x", "sums"),
        ] {
            assert_eq!(read(&format!("p=0000000000000000&{parts}")), Err(BadPart(name).into()), "{parts}");
        }
        let too_high = Text::from(read("p=5000000000000000").unwrap_err());
        assert!(too_high.en.contains("1 to 4"), "{too_high:?}");
    }

    #[test]
    fn a_shape_that_makes_no_sense_is_named() {
        let fault = |parts: &str| -> ShapeError {
            linked(&format!("p=0000000000000000&{parts}")).layout.shape().check().unwrap_err()
        };
        for (parts, words) in [
            ("regions=aaabaabbccddccdd", "The region at r1c1 has 5 cells, but needs 4."),
            ("regions=aabbaabb00000000", "8 cells are in no region yet."),
            (
                "cages=aaaaa00000000000&sums=15",
                "The cage at r1c1 has 5 cells, but there are only 4 different digits.",
            ),
            (
                "cages=0aa0000000000000&sums=8",
                "The cage at r1c2 cannot add up to 8: with 2 cells, it makes 3 to 7.",
            ),
            ("cages=0aa0000000000000&sums=0", "The cage at r1c2 has no sum yet."),
            (
                "cages=aabcadbcedbfedff&sums=9,8,3,7,4,8",
                "The cages add up to 39, but the whole grid makes 40. Check their sums.",
            ),
        ] {
            assert_eq!(Text::from(fault(parts)).en, words);
        }
    }
}
