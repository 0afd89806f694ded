//! Each cell as a small square picture: straightened, with paper at 0 and ink near 1.

use std::ops::Range;

use super::picture::Plane;
use super::point::{Point, Quad};

pub const PATCH_SIDE: usize = 32;
/// Beyond each side, in cells, since handwriting strays over the lines.
const MARGIN: f32 = 0.06;
/// The pixels that are clear of the lines.
const MIDDLE: Range<usize> = 7..25;
/// A bold digit that is out of focus is one blot.
const WIDEST_STROKE: usize = 14;
/// Ink is brought to full strength only from this share of the grid's strong ink. What is fainter
/// stays faint, since it is more likely erased or shining through.
const FAINTEST_INK: f32 = 0.3;

pub type Patch = [f32; PATCH_SIDE * PATCH_SIDE];

pub fn cut(plane: &Plane, cells: &[Quad]) -> Vec<Patch> {
    let mut patches = Vec::from_iter(cells.iter().map(|&cell| straightened(plane, cell)));
    let contrasts = Vec::from_iter(patches.iter_mut().map(subtract_paper));
    let strong_ink = quantile(contrasts.clone(), 0.88).max(0.02);
    for (patch, contrast) in patches.iter_mut().zip(contrasts) {
        let scale = contrast.max(FAINTEST_INK * strong_ink);
        patch.iter_mut().for_each(|value| *value = (*value / scale).clamp(0.0, 1.5));
    }
    patches
}

/// Where a pixel of the patch lies in the picture.
fn source(cell: Quad, x: f32, y: f32) -> Point {
    let share = |pixels: f32| pixels / PATCH_SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN;
    cell.at(share(x), share(y))
}

/// The places of the pixels that are clear of the lines: in the patch, and in the picture.
pub fn middle(cell: Quad) -> impl Iterator<Item = (usize, Point)> {
    let pixels = MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y)));
    pixels.map(move |(x, y)| (y * PATCH_SIDE + x, source(cell, x as f32 + 0.5, y as f32 + 0.5)))
}

/// The first and last row of the ink that runs through the middle.
pub fn rows_of_digit(patch: &Patch) -> [usize; 2] {
    let has_ink = |&row: &usize| patch[row * PATCH_SIDE..][MIDDLE].iter().any(|&ink| ink > 0.45);
    let centre = PATCH_SIDE / 2;
    let (top, bottom) = ((0..centre).rev().take_while(has_ink), (centre..PATCH_SIDE).take_while(has_ink));
    [top.last(), bottom.last()].map(|row| row.unwrap_or(centre))
}

/// The part of each cell that holds its digit, if even the picture's larger digits are as small as pencil marks.
pub fn around_small_print(cells: &[Quad], patches: &[Patch]) -> Option<Vec<Quad>> {
    /// In pixels of a patch: the height of usual print, and the least that the network surely takes for a digit.
    const USUAL_HEIGHT: f32 = 15.0;
    const LEAST_HEIGHT: f32 = 11.5;
    /// Anything smaller is a speck.
    const SMALLEST_DIGIT: f32 = 4.0;
    let transposed = |patch: &Patch| -> Patch {
        std::array::from_fn(|pixel| patch[pixel % PATCH_SIDE * PATCH_SIDE + pixel / PATCH_SIDE])
    };
    let (mut heights, mut middles) = (Vec::new(), [Vec::new(), Vec::new()]);
    for patch in patches {
        // The grid may lie on its side.
        let spans = [rows_of_digit(&transposed(patch)), rows_of_digit(patch)];
        let height = spans.iter().map(|[first, last]| last + 1 - first).max()? as f32;
        if height >= SMALLEST_DIGIT {
            heights.push(height);
            for (middles, [first, last]) in middles.iter_mut().zip(spans) {
                middles.push((first + last + 1) as f32 / 2.0);
            }
        }
    }
    let height =
        (!heights.is_empty()).then(|| quantile(heights, 0.8)).filter(|&height| height < LEAST_HEIGHT)?;
    let [x, y] = middles.map(|middles| quantile(middles, 0.5));
    let reach = height / USUAL_HEIGHT * PATCH_SIDE as f32 / (1.0 + 2.0 * MARGIN) / 2.0;
    let corners = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)];
    Some(
        cells
            .iter()
            .map(|&cell| Quad(corners.map(|(right, down)| source(cell, x + right, y + down))))
            .collect(),
    )
}

/// In pixels. A stroke's area is its length times its width, and it has two edges of that length.
pub fn stroke_width(patch: &Patch) -> f32 {
    let ink = |x: usize, y: usize| patch[y * PATCH_SIDE + x].min(1.0);
    let (mut area, mut edges) = (0.0, f32::EPSILON);
    for (x, y) in MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y))) {
        area += ink(x, y);
        edges += Point::new(ink(x + 1, y) - ink(x, y), ink(x, y + 1) - ink(x, y)).length();
    }
    2.0 * area / edges
}

fn straightened(plane: &Plane, cell: Quad) -> Patch {
    // Enough samples that no thin stroke falls between them.
    let samples = (cell.area().abs().sqrt() / PATCH_SIDE as f32).ceil().clamp(1.0, 4.0) as usize;
    let offset = |sample: usize| (sample as f32 + 0.5) / samples as f32;
    std::array::from_fn(|pixel| {
        let (x, y) = ((pixel % PATCH_SIDE) as f32, (pixel / PATCH_SIDE) as f32);
        let sample = |index| plane.at(source(cell, x + offset(index % samples), y + offset(index / samples)));
        (0..samples * samples).map(sample).sum::<f32>() / (samples * samples) as f32
    })
}

/// Makes ink positive, be it dark or light, and returns how strong it is. Both are in shares of the
/// brightness there, so a shadow changes nothing.
fn subtract_paper(patch: &mut Patch) -> f32 {
    if has_light_ink(patch) {
        patch.iter_mut().for_each(|value| *value = 255.0 - *value);
    }
    // Spreading the light over the strokes, and then the dark back, keeps only what is wider than they.
    let paper = spread(&spread(patch, f32::max), f32::min);
    for (value, paper) in patch.iter_mut().zip(paper) {
        *value = (paper - *value) / (paper + 20.0);
    }
    let grain = quantile(within(patch, MIDDLE), 0.3);
    patch.iter_mut().for_each(|value| *value -= grain);
    quantile(within(patch, MIDDLE), 0.985)
}

/// The lit side of a shadow reaches the cell's edge, and a light digit does not.
fn has_light_ink(patch: &Patch) -> bool {
    let [darkest, lightest] = [0.015, 0.985].map(|share| quantile(within(patch, MIDDLE), share));
    let (near, far) = (MIDDLE.start - 2, MIDDLE.end + 1);
    let ring = (near..=far).flat_map(|along| [(along, near), (along, far), (near, along), (far, along)]);
    let ring = Vec::from_iter(ring.map(|(x, y)| patch[y * PATCH_SIDE + x]));
    let [paper, lit_paper] = [0.5, 0.85].map(|share| quantile(ring.clone(), share));
    lightest - lit_paper > 2.0 * (paper - darkest).max(0.0) + 25.0
}

/// Each pixel becomes the `extreme` of those within a stroke's width.
fn spread(patch: &Patch, extreme: impl Fn(f32, f32) -> f32) -> Patch {
    let along_rows_and_transposed = |patch: &Patch| -> Patch {
        std::array::from_fn(|pixel| {
            let (x, row) = (pixel / PATCH_SIDE, &patch[pixel % PATCH_SIDE * PATCH_SIDE..][..PATCH_SIDE]);
            let near = &row[x.saturating_sub(WIDEST_STROKE / 2)..(x + WIDEST_STROKE / 2 + 1).min(PATCH_SIDE)];
            near.iter().copied().fold(row[x], &extreme)
        })
    };
    along_rows_and_transposed(&along_rows_and_transposed(patch))
}

fn within(patch: &Patch, range: Range<usize>) -> Vec<f32> {
    range.clone().flat_map(|y| &patch[y * PATCH_SIDE..][range.clone()]).copied().collect()
}

fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let place = (share * (values.len() - 1) as f32).round() as usize;
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}
