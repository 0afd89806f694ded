//! Which digits are the player's: the handwritten ones or, on a screen, those of a second colour or weight.

use std::cmp::Reverse;

use super::network::Opinion;
use super::patches::{self, Patch};
use super::picture::{Picture, Plane};
use super::point::{Point, Quad};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Cells;

/// Two inks differ so much in how colourful they are, of 255. Light and shadow make less.
const OTHER_COLOUR: f32 = 45.0;

/// Every choice of givens among so many red digits is tried, the largest first.
const MOST_RED: usize = 10;

/// So many odd digits may be chance.
const FEW: usize = 2;

/// Printed digits start and end on the same rows of their patches, within so many pixels in all.
const OUT_OF_LINE: usize = 3;
/// The chance of handwriting that makes a digit the player's: for one in line with the print, and for one that is not.
const SURE: f32 = 0.95;
const SUSPECT: f32 = 0.02;

/// Something of which an app's givens have more, and the least gap between them and the player's digits.
type Sign = (fn(&Ink) -> f32, f32);
/// Bolder, farther from grey, or on a shaded cell.
const SIGNS_OF_GIVENS: [Sign; 3] = [
    (|ink| ink.stroke_width.ln(), 0.1),
    (|ink| (ink.brightness - MID_GREY).abs(), 35.0),
    (|ink| -(ink.paper - MID_GREY).abs(), 12.0),
];
/// Measured from here, a sign is the same in a light theme and a dark one.
const MID_GREY: f32 = 128.0;

#[derive(Clone, Copy)]
pub struct Ink {
    /// The network's chance.
    handwritten: f32,
    /// The digit's first and last row in its patch.
    rows: [usize; 2],
    /// From the weakest of red, green and blue to the strongest.
    colourfulness: f32,
    /// By how much red is stronger than both green and blue.
    redness: f32,
    stroke_width: f32,
    brightness: f32,
    /// The brightness of its cell.
    paper: f32,
}

impl Ink {
    pub fn of(picture: &Picture, cell: Quad, patch: &Patch, opinion: &Opinion) -> Self {
        // The heart of a stroke has least of the cell's own colour, but in a small picture this share of it.
        const HEART: usize = 12;
        const BLEEDING: f32 = 0.3;
        let mut pixels = Vec::from_iter(patches::middle(cell));
        pixels.sort_by(|one, other| patch[other.0].total_cmp(&patch[one.0]));
        let (heart, around) = (&pixels[..HEART], &pixels[pixels.len() * 3 / 4..]);
        let colour = |pixels| picture.colours.each_ref().map(|plane| mean(plane, pixels));
        let colourfulness =
            |[red, green, blue]: [f32; 3]| red.max(green).max(blue) - red.min(green).min(blue);
        let [red, green, blue] = colour(heart);
        Self {
            handwritten: opinion.handwritten,
            rows: patches::rows_of_digit(patch),
            colourfulness: (colourfulness([red, green, blue]) - BLEEDING * colourfulness(colour(around)))
                .max(0.0),
            redness: red - green.max(blue),
            stroke_width: patches::stroke_width(patch),
            brightness: mean(&picture.brightness, heart),
            paper: mean(&picture.brightness, around),
        }
    }
}

fn mean(plane: &Plane, pixels: &[(usize, Point)]) -> f32 {
    pixels.iter().map(|&(_, point)| plane.at(point)).sum::<f32>() / pixels.len() as f32
}

fn cells_where(inks: &[(Cell, Ink)], test: impl Fn(&Ink) -> bool) -> Cells {
    inks.iter().filter(|(_, ink)| test(ink)).map(|(cell, _)| *cell).collect()
}

/// `leaves_a_puzzle` tells whether the digits outside these cells have exactly one solution.
pub fn of_the_player(inks: &[(Cell, Ink)], leaves_a_puzzle: impl Fn(Cells) -> bool) -> Cells {
    let handwritten = handwritten(inks);
    // A puzzle that was copied out by hand has no print, and still has givens.
    if inks.len() - handwritten.len() < inks.len() / 8 {
        return Cells::NONE;
    }
    let coloured = coloured(inks, handwritten);
    let plainly = handwritten | coloured;
    // Print that is a little out of line passes for neat handwriting, and the puzzle then lacks a given.
    let without_the_neat =
        |least: f32| coloured | (handwritten & cells_where(inks, |ink| ink.handwritten > least));
    let mut readings = vec![plainly, without_the_neat(0.5), without_the_neat(SURE)];
    // Apps show both digits of a clash in red, though one may be a given.
    let red = cells_where(inks, |ink| ink.redness > OTHER_COLOUR);
    if red.len() <= MOST_RED {
        let mut choices = Vec::from_iter(red.subsets());
        choices.sort_by_key(|givens| Reverse(givens.len()));
        readings.extend(choices.into_iter().map(|givens| plainly - givens));
    }
    // Or a few digits in all, where light or a fold has changed their colour or shape.
    if plainly.len() <= FEW {
        readings.push(Cells::NONE);
    }
    // On a screen, a hint may have coloured some of the player's digits, and left the others only thinner or paler.
    if handwritten.is_empty() {
        let uncoloured = Vec::from_iter(inks.iter().copied().filter(|&(cell, _)| !plainly.contains(cell)));
        let groups = SIGNS_OF_GIVENS.iter().flat_map(|&sign| lacking(&uncoloured, sign));
        let mut weaker = Vec::from_iter(
            groups.filter(|group| plainly.is_empty() || group.len() > FEW).map(|group| group | plainly),
        );
        weaker.sort_by_key(|cells| Reverse(cells.len()));
        readings.splice(..0, weaker);
    }
    readings.into_iter().find(|&cells| leaves_a_puzzle(cells)).unwrap_or(plainly)
}

/// The network sees one cell, so neat handwriting can pass for print. Beside the real print it seldom does.
fn handwritten(inks: &[(Cell, Ink)]) -> Cells {
    let usual = [0, 1].map(|end| {
        let printed = inks.iter().filter(|(_, ink)| ink.handwritten < 0.5);
        let mut rows = Vec::from_iter(printed.map(|(_, ink)| ink.rows[end]));
        rows.sort_unstable();
        rows.get(rows.len() / 2).copied().unwrap_or(0)
    });
    cells_where(inks, |ink| {
        let is_in_line = ink.rows[0].abs_diff(usual[0]) + ink.rows[1].abs_diff(usual[1]) < OUT_OF_LINE;
        ink.handwritten > if is_in_line { SURE } else { SUSPECT }
    })
}

/// Apps write givens in the plainer colour, and at least a fifth of the digits are givens.
fn coloured(inks: &[(Cell, Ink)], handwritten: Cells) -> Cells {
    let printed = inks.iter().filter(|(cell, _)| !handwritten.contains(*cell));
    let mut colourfulness = Vec::from_iter(printed.map(|(_, ink)| ink.colourfulness));
    colourfulness.sort_by(f32::total_cmp);
    let Some(of_givens) = colourfulness.get(colourfulness.len() / 8) else { return Cells::NONE };
    cells_where(inks, |ink| ink.colourfulness > of_givens + OTHER_COLOUR)
}

/// For each clear gap in a sign, the digits below it.
fn lacking(inks: &[(Cell, Ink)], (measure, least_gap): Sign) -> Vec<Cells> {
    let mut values = Vec::from_iter(inks.iter().map(|(_, ink)| measure(ink)));
    values.sort_by(f32::total_cmp);
    let spread = |group: &[f32]| group[group.len() * 3 / 4] - group[group.len() / 4];
    let mut groups = Vec::new();
    for place in 1..values.len() {
        let (below, above) = values.split_at(place);
        let gap = above[0] - below[place - 1];
        // A photo's light changes by degrees, and leaves no gap that is wider than the groups.
        if gap > least_gap && gap > spread(below).max(spread(above)) {
            groups.push(cells_where(inks, |ink| measure(ink) < above[0]));
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    const PRINT: Ink = Ink {
        handwritten: 0.01,
        rows: [9, 22],
        colourfulness: 10.0,
        redness: 0.0,
        stroke_width: 3.0,
        brightness: 20.0,
        paper: 250.0,
    };

    /// How many digits are the player's, in a puzzle that needs so many givens.
    fn players(kinds: &str, givens_needed: usize) -> usize {
        let ink = |kind| match kind {
            'p' => PRINT,
            'b' => Ink { colourfulness: 150.0, ..PRINT },
            'r' => Ink { colourfulness: 150.0, redness: 150.0, ..PRINT },
            't' => Ink { stroke_width: 2.2, ..PRINT },
            'g' => Ink { brightness: 110.0, ..PRINT },
            's' => Ink { paper: 222.0, ..PRINT },
            'n' => Ink { handwritten: 0.1, rows: [6, 25], ..PRINT },
            _ => Ink { handwritten: 0.99, ..PRINT },
        };
        let inks = Vec::from_iter(Cell::all().zip(kinds.chars().map(ink)));
        of_the_player(&inks, |players| kinds.len() - players.len() >= givens_needed).len()
    }

    #[test]
    fn handwriting_and_blue_print_are_the_players_and_a_single_kind_is_given() {
        assert_eq!(["ppppnhhhh", "ppbbbbbbb"].map(|kinds| players(kinds, 2)), [5, 7]);
        assert_eq!(["ppppppppp", "bbbbbbbbb", "hhhhhhhhh", ""].map(|kinds| players(kinds, 2)), [0; 4]);
    }

    #[test]
    fn thin_grey_or_unshaded_digits_are_the_players_if_the_rest_make_a_puzzle() {
        for kinds in ["ppppttt", "ppppggg", "ssssppp"] {
            assert_eq!([4, 5].map(|givens_needed| players(kinds, givens_needed)), [3, 0], "{kinds}");
        }
    }

    #[test]
    fn thin_digits_are_the_players_beside_coloured_ones_too() {
        assert_eq!(players("pppptttb", 4), 4);
    }

    #[test]
    fn a_red_digit_is_given_if_the_puzzle_needs_it() {
        assert_eq!([4, 5].map(|givens_needed| players("pppprbb", givens_needed)), [3, 2]);
    }

    #[test]
    fn a_neat_digit_is_given_if_the_puzzle_needs_it() {
        assert_eq!([4, 5, 6].map(|givens_needed| players("ppppnhh", givens_needed)), [3, 2, 3]);
    }
}
