//! Reads a Sudoku from a photo or a screenshot. `docs/photos.md` has the method.

mod corners;
pub mod error;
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
use error::PhotoError;
use mesh::Mesh;
use network::{Network, Opinion};
use patches::Patch;
pub use picture::{LONGEST_SIDE, Picture};
use point::Quad;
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
    let mut sight = Sight::of(picture, &as_it_lies, &network);
    let quarters = quarters_to_upright(&sight.opinions);
    let mesh = as_it_lies.turned(quarters);
    if quarters != 0 {
        sight = Sight::of(picture, &mesh, &network);
    }
    let Sight { places, patches, opinions } = sight;

    if placement.is_none() && has_higher_digits(size, &opinions) {
        return Err(PhotoError::PartOfGrid);
    }

    let (mut cells, doubtful) = settle::digits(size, &opinions);
    let written = size.cells().iter().enumerate().filter(|&(_, cell)| cells[cell].is_some());
    let inks = written.map(|(index, cell)| {
        (cell, inks::Ink::of(picture, places[index], &patches[index], &opinions[index]))
    });
    let with_own = |own: Cells| Reading { cells, own, doubtful };
    let own = inks::of_the_player(&Vec::from_iter(inks), |own| with_own(own).setup().solution().is_some());
    // In a puzzle that nobody has begun, a lone doubtful stroke is more likely a crease. It stays marked.
    if let Some(stray) = own.only().filter(|&cell| doubtful.contains(cell)) {
        cells[stray] = None;
    }
    Ok(Found { reading: Reading { cells, own: own - cells.blanks(), doubtful }, mesh })
}

/// The cells as the network sees them, in reading order.
struct Sight {
    places: Vec<Quad>,
    patches: Vec<Patch>,
    opinions: Vec<Opinion>,
}

impl Sight {
    /// Small print is enlarged, if that brings out more digits.
    fn of(picture: &Picture, mesh: &Mesh, network: &Network) -> Self {
        let look_at = |places: Vec<Quad>| {
            let patches = patches::cut(&picture.brightness, &places);
            Self { opinions: patches.iter().map(|patch| network.opinion(patch)).collect(), places, patches }
        };
        let whole = look_at(mesh.cells());
        let enlarged = patches::around_small_print(&whole.places, &whole.patches).map(look_at);
        enlarged.filter(|enlarged| enlarged.clear_digits() > whole.clear_digits()).unwrap_or(whole)
    }

    fn clear_digits(&self) -> usize {
        self.opinions.iter().filter(|opinion| opinion.digits[1..].iter().any(|&chance| chance > 0.9)).count()
    }
}

/// What the network sees, before the grid is turned upright. The training needs them.
#[cfg(not(target_arch = "wasm32"))]
pub fn patches_of(picture: &Picture) -> Result<Vec<Patch>, PhotoError> {
    let mesh = Mesh::find(&picture.brightness).ok_or(PhotoError::NoGrid)?;
    Ok(patches::cut(&picture.brightness, &mesh.cells()))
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
