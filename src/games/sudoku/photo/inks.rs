//! Which digits are the player's: the handwritten ones or, on a screen, those of a second colour.

use super::network::Opinion;
use super::patches::{self, Patch};
use super::picture::{Picture, Plane};
use super::point::Quad;
use crate::games::sudoku::geometry::Cell;
use crate::games::sudoku::sets::Cells;

/// Two inks differ so much in how colourful they are, of 255. Light and shadow make less.
const OTHER_COLOUR: f32 = 45.0;

/// Printed digits start and end on the same rows of their patches, within so many pixels in all.
const OUT_OF_LINE: usize = 3;
/// The chance of handwriting that makes a digit the player's: for one in line with the print, and for one that is not.
const SURE: f32 = 0.95;
const SUSPECT: f32 = 0.02;

pub struct Ink {
    /// The network's chance.
    handwritten: f32,
    /// The digit's first and last row in its patch.
    rows: [usize; 2],
    /// From the weakest of red, green and blue to the strongest.
    colourfulness: f32,
}

impl Ink {
    pub fn of(picture: &Picture, cell: Quad, patch: &Patch, opinion: &Opinion) -> Self {
        // The heart of a stroke has none of the cell's own colour.
        let mut pixels = Vec::from_iter(patches::middle(cell));
        pixels.sort_by(|one, other| patch[other.0].total_cmp(&patch[one.0]));
        pixels.truncate(12);
        let mean = |plane: &Plane| {
            pixels.iter().map(|&(_, point)| plane.at(point)).sum::<f32>() / pixels.len() as f32
        };
        let [red, green, blue] = picture.colours.each_ref().map(mean);
        let colourfulness = red.max(green).max(blue) - red.min(green).min(blue);
        Self { handwritten: opinion.handwritten, rows: patches::rows_of_digit(patch), colourfulness }
    }
}

/// The network sees one cell, so neat handwriting can pass for print. Beside the real print it seldom does.
fn handwritten(inks: &[(Cell, Ink)]) -> Cells {
    let usual = [0, 1].map(|end| {
        let printed = inks.iter().filter(|(_, ink)| ink.handwritten < 0.5);
        let mut rows = Vec::from_iter(printed.map(|(_, ink)| ink.rows[end]));
        rows.sort_unstable();
        rows.get(rows.len() / 2).copied().unwrap_or(0)
    });
    let is_handwritten = |ink: &Ink| {
        let is_in_line = ink.rows[0].abs_diff(usual[0]) + ink.rows[1].abs_diff(usual[1]) < OUT_OF_LINE;
        ink.handwritten > if is_in_line { SURE } else { SUSPECT }
    };
    inks.iter().filter(|(_, ink)| is_handwritten(ink)).map(|(cell, _)| *cell).collect()
}

pub fn of_the_player(inks: &[(Cell, Ink)]) -> Cells {
    let handwritten = handwritten(inks);
    // A puzzle that was copied out by hand has no print, and still has givens.
    if inks.len() - handwritten.len() < inks.len() / 8 {
        return Cells::NONE;
    }
    let printed = inks.iter().filter(|(cell, _)| !handwritten.contains(*cell));
    let mut colourfulness = Vec::from_iter(printed.map(|(_, ink)| ink.colourfulness));
    colourfulness.sort_by(f32::total_cmp);
    // Apps write givens in the plainer colour, and at least a fifth of the digits are givens.
    let Some(of_givens) = colourfulness.get(colourfulness.len() / 8) else { return handwritten };
    let coloured = inks.iter().filter(|(_, ink)| ink.colourfulness > of_givens + OTHER_COLOUR);
    handwritten | coloured.map(|(cell, _)| *cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `p` is black print, `b` blue print, `h` handwriting, and `n` handwriting that is neat but tall.
    fn players(kinds: &str) -> usize {
        let ink = |kind| match kind {
            'p' => Ink { handwritten: 0.1, rows: [9, 22], colourfulness: 10.0 },
            'b' => Ink { handwritten: 0.1, rows: [9, 22], colourfulness: 150.0 },
            'n' => Ink { handwritten: 0.1, rows: [6, 25], colourfulness: 10.0 },
            _ => Ink { handwritten: 0.99, rows: [9, 22], colourfulness: 10.0 },
        };
        of_the_player(&Vec::from_iter(Cell::all().zip(kinds.chars().map(ink)))).len()
    }

    #[test]
    fn a_second_kind_of_ink_is_the_players_and_a_single_kind_is_given() {
        assert_eq!(["ppppnhhhh", "ppbbbbbbb"].map(players), [5, 7]);
        assert_eq!(["ppppppppp", "bbbbbbbbb", "hhhhhhhhh", ""].map(players), [0; 4]);
    }
}
