//! Tiles that show a picture: one of ours, or the player's own photo.

use super::board::{Board, Shape, Tile};
use crate::language::Text;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Numbers,
    Cat,
    Rocket,
    Fish,
    House,
    Photo,
}

impl Picture {
    pub const ALL: [Self; 6] = [Self::Numbers, Self::Cat, Self::Rocket, Self::Fish, Self::House, Self::Photo];

    /// Saves hold it, and a drawing's file in `public/pictures` has this name.
    pub fn slug(self) -> &'static str {
        ["numbers", "cat", "rocket", "fish", "house", "photo"][self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::Numbers => Text::new("Numbers", "数字"),
            Self::Cat => Text::new("Cat", "小猫"),
            Self::Rocket => Text::new("Rocket", "火箭"),
            Self::Fish => Text::new("Fish", "小鱼"),
            Self::House => Text::new("House", "小屋"),
            Self::Photo => Text::new("My photo", "我的照片"),
        }
    }
}

/// How many tiles wide the picture is. It is square, and a board that is not shows its middle.
pub fn side(shape: Shape) -> usize {
    shape.width().max(shape.height())
}

/// Which piece of the picture a tile shows: across and down, in thousandths of the way from the first piece to the last.
pub fn piece(goal: &Board, tile: Tile) -> [usize; 2] {
    let shape = goal.shape();
    let (row, column) = shape.row_and_column(goal.place_of(tile));
    let along = |place: usize, count: usize| 500 * (2 * place + side(shape) - count) / (side(shape) - 1);
    [along(column, shape.width()), along(row, shape.height())]
}

/// The square of a photo that the player is choosing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// Of the photo, in its pixels like the rest.
    pub size: [f64; 2],
    centre: [f64; 2],
    /// In percent. At 100 the square is as large as fits.
    pub zoom: f64,
}

impl Crop {
    pub const MOST_ZOOM: f64 = 400.0;

    pub fn of(width: usize, height: usize) -> Self {
        let size = [width as f64, height as f64];
        Self { size, centre: size.map(|length| length / 2.0), zoom: 100.0 }
    }

    fn length(self) -> f64 {
        self.size[0].min(self.size[1]) * 100.0 / self.zoom
    }

    /// Its left, its top and its length.
    pub fn square(self) -> [f64; 3] {
        let [left, top] = self.centre.map(|middle| middle - self.length() / 2.0);
        [left, top, self.length()]
    }

    pub fn zoomed(self, zoom: f64) -> Self {
        Self { zoom: zoom.clamp(100.0, Self::MOST_ZOOM), ..self }.dragged([0.0; 2])
    }

    /// The photo moves by these parts of the square's length, as far as it still fills that.
    pub fn dragged(mut self, by: [f64; 2]) -> Self {
        let half = self.length() / 2.0;
        for axis in [0, 1] {
            self.centre[axis] =
                (self.centre[axis] - by[axis] * self.length()).min(self.size[axis] - half).max(half);
        }
        self
    }
}

/// The player's photo as it was cropped: a JPEG, written as an address.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo(String);

impl Photo {
    pub const KEY: &str = "device:sliding-photo";
    /// In pixels: sharp on a phone, and about 100 KB in the storage.
    pub const SIDE: u32 = 720;

    /// Anything else could point to another place, or break out of the style that shows it.
    pub fn from_address(address: &str) -> Option<Self> {
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        address
            .strip_prefix("data:image/jpeg;base64,")?
            .bytes()
            .all(is_base64)
            .then(|| Self(address.to_owned()))
    }

    pub fn address(self) -> String {
        self.0
    }
}

impl Saved for Photo {
    fn write(&self, save: &mut Writer) {
        save.field("jpeg", &self.0);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.with("jpeg", Self::from_address)
    }
}

/// Backups get mailed, and a photo must not leave the device.
impl Kept for Photo {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::goal::Goal;

    #[test]
    fn a_tile_shows_the_piece_at_its_home_and_a_flat_board_the_middle() {
        let square = Goal::BlankFirst.board(Shape::THREE_BY_THREE);
        assert_eq!([0, 1, 8].map(|tile| piece(&square, tile)), [[0, 0], [500, 0], [1000, 1000]]);
        let flat = Board::ordered(Shape::new(3, 2).unwrap());
        assert_eq!([1, 0].map(|tile| piece(&flat, tile)), [[0, 250], [1000, 750]]);
    }

    #[test]
    fn the_square_stays_within_the_photo() {
        let crop = Crop::of(400, 200);
        assert_eq!(crop.square(), [100.0, 0.0, 200.0]);
        assert_eq!(crop.dragged([0.25, 9.0]).square(), [50.0, 0.0, 200.0]);
        let corner = crop.zoomed(999.0).dragged([-99.0, -99.0]);
        assert_eq!(
            [corner.square(), corner.zoomed(0.0).square()],
            [[350.0, 150.0, 50.0], [200.0, 0.0, 200.0]]
        );
    }

    #[test]
    fn a_photo_is_a_jpeg_and_nothing_else() {
        let addresses = [
            "data:image/jpeg;base64,/9j+A==",
            "https://example.org/a.jpg",
            "data:image/jpeg;base64,a);b:url(c",
        ];
        assert_eq!(addresses.map(|address| Photo::from_address(address).is_some()), [true, false, false]);
    }
}
