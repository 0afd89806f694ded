//! A game ID of Simon Tatham's Solo, such as `3x3x:c7b8_1…`: the kind, then the givens, any regions, and any cages and
//! their sums, with commas between them.

use super::drawing::{self, cage_with_sum, digit_or_blank};
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::{Grid, GridError};
use crate::games::sudoku::import::Fault;
use crate::games::sudoku::import::one_line::Read;

const NAME: &str = "Solo";

struct Kind<'a> {
    /// In rows and columns. A jigsaw names only its side, as the first.
    box_shape: (usize, usize),
    /// `x` for diagonals, `j` for regions and `k` for cages.
    flags: &'a str,
}

impl<'a> Kind<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let numbers = text.trim_end_matches(['x', 'j', 'k']);
        let flags = &text[numbers.len()..];
        let (high, wide) = numbers.split_once('x').or(flags.contains('j').then_some((numbers, "1")))?;
        let side = |number: &str| number.parse::<u8>().ok().map(usize::from);
        Some(Self { box_shape: (side(high)?, side(wide)?), flags })
    }
}

pub fn read(word: &str) -> Option<Read> {
    let line = percent_encoding::percent_decode_str(word).decode_utf8_lossy();
    line.match_indices([':', '#']).take(8).find_map(|(at, _)| {
        let kind = Kind::parse(line[..at].rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?)?;
        // After `#` comes only a seed for its generator.
        if line[at..].starts_with('#') {
            return Some(Err(Fault::Packed(NAME)));
        }
        let is_of_id = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
        let id = line[at + 1..].split(|c| !is_of_id(c)).next()?;
        // A label such as `3x3:` may stand before 81 cells too, with `x` for a blank.
        let has_runs = id.split(',').next()?.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
        (has_runs && id.contains(|c: char| c.is_ascii_digit())).then(|| puzzle(&kind, id))
    })
}

fn puzzle(&Kind { box_shape: (high, wide), flags }: &Kind, id: &str) -> Read {
    let (size, mut parts) = (drawing::size_with_side(high * wide)?, id.split(','));
    let mut next = || parts.next().ok_or(Fault::Damaged(NAME));
    let mut givens = Grid::empty(size);
    for (cell, value) in size.cells().iter().zip(numbers(next()?, size)?) {
        givens[cell] = digit_or_blank(value, size).ok_or(Fault::Damaged(NAME))?;
    }
    let box_of = |cell: Cell| (cell.row() / high, cell.column() / wide);
    let regions = if flags.contains('j') {
        walled(next()?, size)?
    } else {
        drawing::regions(size, size.cells().iter().map(box_of))
    };
    let mut shape =
        Shape { has_diagonals: flags.contains('x'), regions: Some(regions), ..Shape::plain(size) };
    if flags.contains('k') {
        let (caged, sums) = (walled(next()?, size)?, numbers(next()?, size).or(Err(Fault::Damaged(NAME)))?);
        let sum_in = |cell: Cell| sums[cell.row() * size.side() + cell.column()];
        shape.cages = caged.into_iter().map(|cells| cage_with_sum(cells, sum_in)).collect();
    }
    drawing::puzzle(NAME, shape, givens)
}

/// One for each cell. `a` to `z` stand for 1 to 26 zeros, and `_` parts two numbers.
fn numbers(text: &str, size: Size) -> Result<Vec<usize>, Fault> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()).take(1000)
    {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => numbers.extend((b'a'..=letter).map(|_| 0)),
            _ => numbers.push(String::from_utf8_lossy(run).parse().map_err(|_| Fault::Damaged(NAME))?),
        }
    }
    match (size, numbers.len()) {
        (_, count) if count == size.cells().len() => Ok(numbers),
        (Size::Nine, count) => Err(GridError::WrongCount(count).into()),
        _ => Err(Fault::Damaged(NAME)),
    }
}

/// The borders between cells come row by row, and then column by column. A character tells how many are open before the
/// next wall: `_` none, and `a` to `y` 1 to 25. After the 25 of a `z` comes no wall. One more wall ends the list.
fn walled(text: &str, size: Size) -> Result<Vec<Cells>, Fault> {
    let steps = || (0..size.side()).flat_map(|line| (1..size.side()).map(move |step| (line, step)));
    let in_rows =
        steps().map(|(row, column)| Cells::of(Cell::at(row, column - 1)).with(Cell::at(row, column)));
    let in_columns =
        steps().map(|(column, row)| Cells::of(Cell::at(row - 1, column)).with(Cell::at(row, column)));
    let borders = Vec::from_iter(in_rows.chain(in_columns));
    let mut are_open = Vec::new();
    for sign in text.bytes().take(borders.len() + 2) {
        are_open.extend((b'a'..=sign.min(b'y')).map(|_| true));
        are_open.extend((sign != b'z').then_some(false));
    }
    if are_open.len() != borders.len() + 1 {
        return Err(Fault::Damaged(NAME));
    }
    let mut groups = Vec::from_iter(size.cells().iter().map(Cells::of));
    for (pair, _) in borders.into_iter().zip(are_open).filter(|&(_, is_open)| is_open) {
        let joined = groups.extract_if(.., |group| group.meets(pair)).collect();
        groups.push(joined);
    }
    Ok(groups)
}
