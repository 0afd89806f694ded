//! Reads a Sudoku from a photo or a screenshot. `docs/photos.md` has the method.

mod corners;
pub mod file;
mod inks;
mod lattice;
mod mesh;
mod network;
mod patches;
mod picture;
mod point;
pub mod reading;
mod seeds;
mod settle;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

pub use corners::{Corners, PARTS};
use file::PhotoError;
use mesh::Mesh;
use network::{Network, Opinion};
pub use picture::{LONGEST_SIDE, Picture};
use reading::Reading;
use serde::{Deserialize, Serialize};

use super::grid::geometry::Size;
use super::grid::sets::Cells;

/// In pixels: twice a phone's board.
pub const STRAIGHTENED_SIDE: usize = 720;

/// Where the player says that the grid lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub corners: Corners,
    pub size: Size,
}

impl Placement {
    /// Where the player starts from if no grid was found.
    pub const GUESS: Self = Self { corners: Corners::INSET, size: Size::Nine };
}

/// What the reader's worker tells the page.
pub type Answer = Result<(Reading, Corners), PhotoError>;

/// A grid that has been read.
pub struct Found {
    pub reading: Reading,
    /// Upright.
    mesh: Mesh,
}

impl Found {
    pub fn corners(&self, picture: &Picture) -> Corners {
        Corners::of(self.mesh.most_upright().outline(), &picture.brightness)
    }

    /// The grid alone, square and upright, as rows of red, green, blue and opacity.
    pub fn straightened(&self, picture: &Picture) -> Vec<u8> {
        let cell_side = STRAIGHTENED_SIDE / self.mesh.side;
        let share = |pixel: usize| ((pixel % cell_side) as f32 + 0.5) / cell_side as f32;
        let mut pixels = Vec::new();
        for y in 0..STRAIGHTENED_SIDE {
            for x in 0..STRAIGHTENED_SIDE {
                let point = self.mesh.cell(y / cell_side, x / cell_side).at(share(x), share(y));
                pixels.extend(picture.colours.iter().map(|plane| plane.at(point) as u8));
                pixels.push(u8::MAX);
            }
        }
        pixels
    }
}

/// Without a placement, it looks for the grid.
pub fn read(picture: &Picture, placement: Option<Placement>) -> Result<Found, PhotoError> {
    let as_it_lies = match placement {
        None => Mesh::find(&picture.brightness),
        Some(Placement { corners, size }) => corners
            .could_hold_a_grid()
            .then(|| Mesh::between(corners.within(&picture.brightness), size.side(), &picture.brightness)),
    };
    let as_it_lies = as_it_lies.ok_or(PhotoError::NoGrid)?;
    let size = Size::with_cell_count(as_it_lies.side * as_it_lies.side).ok_or(PhotoError::NoGrid)?;
    let network = Network::trained();
    let look_at = |mesh: &Mesh| {
        let patches = patches::cut(&picture.brightness, mesh);
        let opinions = Vec::from_iter(patches.iter().map(|patch| network.opinion(patch)));
        (patches, opinions)
    };
    let (mut patches, mut opinions) = look_at(&as_it_lies);
    let quarters = quarters_to_upright(&opinions);
    let mesh = as_it_lies.turned(quarters);
    if quarters != 0 {
        (patches, opinions) = look_at(&mesh);
    }

    if placement.is_none() && has_higher_digits(size, &opinions) {
        return Err(PhotoError::PartOfGrid);
    }

    let (cells, doubtful) = settle::digits(size, &opinions);
    let written =
        size.cells().iter().zip(patches.iter().zip(&opinions)).filter(|(cell, _)| cells[*cell].is_some());
    let inks = written.map(|(cell, (patch, opinion))| {
        (cell, inks::Ink::of(picture, mesh.cell(cell.row(), cell.column()), patch, opinion))
    });
    let with_own = |own: Cells| Reading { cells, own, doubtful };
    let own = inks::of_the_player(&Vec::from_iter(inks), |own| with_own(own).setup().solution().is_some());
    Ok(Found { reading: with_own(own), mesh })
}

/// What the network sees, before the grid is turned upright. The training needs them.
#[cfg(not(target_arch = "wasm32"))]
pub fn patches_of(picture: &Picture) -> Result<Vec<patches::Patch>, PhotoError> {
    let mesh = Mesh::find(&picture.brightness).ok_or(PhotoError::NoGrid)?;
    Ok(patches::cut(&picture.brightness, &mesh))
}

/// Part of a 9×9 looks like a small grid, but for its digits. One alone may be misread.
fn has_higher_digits(size: Size, opinions: &[Opinion]) -> bool {
    let is_higher = |opinion: &&Opinion| opinion.digits.iter().skip(1 + size.side()).sum::<f32>() > 0.9;
    opinions.iter().filter(is_higher).count() > 1
}

/// Every digit has a vote. A grid without any stays as it lies.
fn quarters_to_upright(opinions: &[Opinion]) -> usize {
    let support = |quarters: usize| -> f32 {
        let votes = opinions.iter().filter(|opinion| opinion.digits[0] < 0.5);
        votes.map(|opinion| (opinion.turns[quarters] + 0.02).ln()).sum()
    };
    (0..4).rev().max_by(|&one, &other| support(one).total_cmp(&support(other))).unwrap_or(0)
}
