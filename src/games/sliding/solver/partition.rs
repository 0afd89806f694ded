//! Splits the tiles into patterns. Every goal is first turned and flipped into one of a few standard
//! ones, so that goals share their tables.

use super::space::{MOST_PLACES, Places};
use crate::games::sliding::board::{Direction, Shape};

pub const MOST_PATTERNS: usize = 8;

/// One way to look at a board.
pub struct View {
    /// The shape as seen.
    pub shape: Shape,
    /// For each real place, the place as seen.
    pub places: Vec<u8>,
    pub goal_blank: usize,
    /// The goal places of each pattern's tiles, as seen.
    pub patterns: Vec<Places>,
}

/// The board as it is, and mirrored in its diagonal; a solution needs as many moves in both.
/// `None` for a board that is too large for tables.
pub fn views(shape: Shape, goal_blank: usize) -> Option<[View; 2]> {
    let (blank_row, blank_column) = shape.row_and_column(goal_blank);
    // Flipping brings the goal's blank into the last quarter.
    let flipped = |line: usize, blank_line: usize, count: usize| {
        if 2 * blank_line + 1 < count { count - 1 - line } else { line }
    };
    let view = |is_mirrored: bool| {
        let seen = if is_mirrored { shape.transposed() } else { shape };
        let place = |place| {
            let (row, column) = shape.row_and_column(place);
            let (row, column) =
                (flipped(row, blank_row, shape.height()), flipped(column, blank_column, shape.width()));
            if is_mirrored { column * seen.width() + row } else { row * seen.width() + column }
        };
        let goal_blank = place(goal_blank);
        View {
            shape: seen,
            places: (0..shape.area()).map(|real| place(real) as u8).collect(),
            goal_blank,
            patterns: patterns(seen, goal_blank),
        }
    };
    (shape.area() <= MOST_PLACES).then(|| [false, true].map(view))
}

fn patterns(shape: Shape, goal_blank: usize) -> Vec<Places> {
    let mut groups = groups_with_blank_last(shape);
    // For another goal the blank slides to its place, which keeps each group close together.
    let mut blank = shape.area() - 1;
    while blank != goal_blank {
        let direction =
            if blank % shape.width() == goal_blank % shape.width() { Direction::Up } else { Direction::Left };
        let next = shape.neighbour(blank, direction).unwrap_or(goal_blank);
        groups.swap(blank, next);
        blank = next;
    }
    let pattern = |group| {
        (0..shape.area())
            .filter(|&place| place != blank && groups[place] == group)
            .map(|place| 1 << place)
            .sum()
    };
    (0..MOST_PATTERNS).map(pattern).filter(|&places| places != 0).collect()
}

/// Each place's group. The two drawn layouts were the best of those that were measured.
fn groups_with_blank_last(shape: Shape) -> Vec<usize> {
    let drawn = |layout: &str| {
        layout.bytes().filter(u8::is_ascii_alphabetic).map(|letter| usize::from(letter - b'a')).collect()
    };
    let (width, height) = (shape.width(), shape.height());
    let size = match shape.area() {
        ..=9 => (shape.area() - 2).min(4),
        10..=16 => 6,
        17..=25 => 5,
        _ => 4,
    };
    match (width, height) {
        (4, 4) => drawn("aaaa aaab ccbb bbba"),
        (5, 5) => drawn("aaabb aabbb cccdd ccedd eeeda"),
        // Across the short side first, so that a group is not strung out.
        _ if width <= height => (0..shape.area()).map(|place| place / size).collect(),
        _ => (0..shape.area()).map(|place| (place % width * height + place / width) / size).collect(),
    }
}
