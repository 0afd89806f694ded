//! Where to start looking for a grid: light patches, nearly square, that ink closes in.

use super::picture::Plane;
use super::point::{Point, Quad};

/// Ink is so much darker than its surroundings. The first finds faint lines, and the second bears noise.
const INK_SHARES: [f32; 2] = [0.985, 0.93];
const SMALLEST_AREA: usize = 100;

/// The squarest first.
pub fn find(plane: &Plane) -> Vec<Quad> {
    let surroundings = plane.blurred(plane.width.max(plane.height) / 60 + 1);
    let mut seeds = Vec::new();
    for share in INK_SHARES {
        let is_paper = |(value, around): (&f32, &f32)| *value >= around * share;
        let mut unvisited = Vec::from_iter(plane.values.iter().zip(&surroundings.values).map(is_paper));
        for start in 0..unvisited.len() {
            if unvisited[start] {
                seeds.extend(as_square(&flood(&mut unvisited, plane.width, start)));
            }
        }
    }
    seeds.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    seeds.into_iter().map(|(_, quad)| quad).collect()
}

/// The patch around `start`, as stretches of rows: the row, and the first and last column.
fn flood(unvisited: &mut [bool], width: usize, start: usize) -> Vec<[usize; 3]> {
    let (mut stretches, mut open) = (Vec::new(), vec![start]);
    while let Some(pixel) = open.pop() {
        if !unvisited[pixel] {
            continue;
        }
        let (y, x) = (pixel / width, pixel % width);
        let row = &mut unvisited[y * width..][..width];
        let first = row[..x].iter().rposition(|is_open| !is_open).map_or(0, |ink| ink + 1);
        let last = row[x..].iter().position(|is_open| !is_open).map_or(width, |ink| x + ink) - 1;
        row[first..=last].fill(false);
        stretches.push([y, first, last]);
        for beside in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < unvisited.len() / width) {
            let pixels = beside * width + first..=beside * width + last;
            let starts_stretch = |&pixel: &usize| {
                unvisited[pixel] && (pixel == beside * width + first || !unvisited[pixel - 1])
            };
            open.extend(pixels.filter(starts_stretch));
        }
    }
    stretches
}

/// With how far it is from a square. `None` if it is too far.
fn as_square(stretches: &[[usize; 3]]) -> Option<(f32, Quad)> {
    let area: usize = stretches.iter().map(|[_, first, last]| last - first + 1).sum();
    if area < SMALLEST_AREA {
        return None;
    }
    let ends =
        stretches.iter().flat_map(|&[y, first, last]| [first, last].map(|x| Point::new(x as f32, y as f32)));
    let outline = Vec::from_iter(ends);
    let extreme = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&one, &other| measure(one).total_cmp(&measure(other)))
    };
    // One diagonal joins the two points farthest apart, and the other corners lie farthest from it.
    let first = extreme(&|point| (point - outline[outline.len() / 2]).length())?;
    let third = extreme(&|point| (point - first).length())?;
    let second = extreme(&|point| (point - first).cross(third - first))?;
    let fourth = extreme(&|point| (third - first).cross(point - first))?;
    let quad = Quad([first, second, third, fourth]);

    let [top, right, bottom, left] = quad.sides();
    let side = quad.area().sqrt();
    let unevenness = ((top + bottom).length() + (right + left).length()) / side;
    let stretch = (top.length() / right.length()).ln().abs();
    let filling = area as f32 / quad.area();
    let is_square = unevenness < 0.5 && stretch < 0.5 && (0.6..1.3).contains(&filling);
    is_square.then_some((unevenness + stretch / 2.0 + (1.0 - filling).abs() + 3.0 / side, quad))
}
