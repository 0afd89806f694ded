//! Reads a Sudoku from a photo or a screenshot. `docs/photos.md` has the method.

mod inks;
mod lattice;
mod mesh;
mod network;
mod patches;
mod picture;
mod point;
mod seeds;
mod settle;
#[cfg(test)]
mod tests;

use mesh::Mesh;
use network::{Network, Opinion};
pub use patches::Patch;
pub use picture::{LONGEST_SIDE, Picture};

use super::geometry::Size;
use super::grid::Grid;
use super::sets::Cells;
use crate::language::Text;

pub const MOST_BYTES: usize = 50_000_000;
pub const MOST_PIXELS: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels,
    Unsupported,
    Damaged,
    NoGrid,
}

impl From<PhotoError> for Text {
    fn from(error: PhotoError) -> Self {
        let (megabytes, megapixels) = (MOST_BYTES / 1_000_000, MOST_PIXELS / 1_000_000);
        match error {
            PhotoError::TooManyBytes => text!(
                "That picture is too large: the limit is {megabytes} MB.",
                "图片太大：最多 {megabytes} MB。"
            ),
            PhotoError::TooManyPixels => text!(
                "That picture is too large: the limit is {megapixels} megapixels.",
                "图片太大：最多 {megapixels}00 万像素。",
            ),
            PhotoError::Unsupported => {
                Text::new("That is not a JPEG or PNG picture.", "这不是 JPEG 或 PNG 图片。")
            }
            PhotoError::Damaged => Text::new("That picture is damaged or cut short.", "图片已损坏或不完整。"),
            PhotoError::NoGrid => {
                Text::new("No Sudoku grid was found in that picture.", "图片里没有找到数独。")
            }
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Reading {
    /// The givens and the player's digits together.
    pub cells: Grid,
    pub givens: Grid,
    /// For the player to look over.
    pub doubtful: Cells,
}

pub fn read(picture: &Picture) -> Result<Reading, PhotoError> {
    let found = Mesh::find(&picture.brightness).ok_or(PhotoError::NoGrid)?;
    let size = Size::with_cell_count(found.side * found.side).ok_or(PhotoError::NoGrid)?;
    let network = Network::trained();
    let look_at = |mesh: &Mesh| {
        let patches = patches::cut(&picture.brightness, mesh);
        let opinions = Vec::from_iter(patches.iter().map(|patch| network.opinion(patch)));
        (patches, opinions)
    };
    let (mut patches, mut opinions) = look_at(&found);
    let quarters = quarters_to_upright(&opinions);
    let mesh = found.turned(quarters);
    if quarters != 0 {
        (patches, opinions) = look_at(&mesh);
    }

    let (cells, doubtful) = settle::digits(size, &opinions);
    let written =
        size.cells().iter().zip(patches.iter().zip(&opinions)).filter(|(cell, _)| cells[*cell].is_some());
    let inks = written.map(|(cell, (patch, opinion))| {
        (cell, inks::Ink::of(picture, mesh.cell(cell.row(), cell.column()), patch, opinion))
    });
    let mut givens = cells;
    for cell in inks::of_the_player(&Vec::from_iter(inks)).iter() {
        givens[cell] = None;
    }
    Ok(Reading { cells, givens, doubtful })
}

/// What the network sees, before the grid is turned upright. The training needs them.
pub fn patches_of(picture: &Picture) -> Result<Vec<Patch>, PhotoError> {
    let mesh = Mesh::find(&picture.brightness).ok_or(PhotoError::NoGrid)?;
    Ok(patches::cut(&picture.brightness, &mesh))
}

/// Every digit has a vote. A grid without any stays as it lies.
fn quarters_to_upright(opinions: &[Opinion]) -> usize {
    let support = |quarters: usize| -> f32 {
        let votes = opinions.iter().filter(|opinion| opinion.digits[0] < 0.5);
        votes.map(|opinion| (opinion.turns[quarters] + 0.02).ln()).sum()
    };
    (0..4).rev().max_by(|&one, &other| support(one).total_cmp(&support(other))).unwrap_or(0)
}
