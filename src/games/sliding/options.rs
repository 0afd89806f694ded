//! The player's choices for the sliding puzzle.

use super::board::{BLANK, Board, Shape, Tile};
use super::notation;
use super::picture::Picture;
use super::scramble::Scramble;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

/// Tiles that go home together have one colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Colouring {
    Plain,
    ByRow,
    /// A row and a column together, as speed solvers take them.
    ByFringe,
}

impl Colouring {
    pub const ALL: [Self; 3] = [Self::Plain, Self::ByRow, Self::ByFringe];

    /// Numbers the groups. Fringes are counted from the corner that is farthest from the blank's home.
    pub fn group(self, goal: &Board, tile: Tile) -> usize {
        let shape = goal.shape();
        let ((row, column), blank) =
            (shape.row_and_column(goal.place_of(tile)), shape.row_and_column(goal.place_of(BLANK)));
        let from_far_edge =
            |at: usize, blank: usize, side: usize| if 2 * blank < side - 1 { side - 1 - at } else { at };
        match self {
            Self::Plain => 0,
            Self::ByRow => row,
            Self::ByFringe => {
                from_far_edge(row, blank.0, shape.height()).min(from_far_edge(column, blank.1, shape.width()))
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Options {
    /// Of the last new game.
    pub scramble: Scramble,
    pub keys_move_blank: bool,
    pub moves_by_hover: bool,
    pub colouring: Colouring,
    pub shows_lists: bool,
    pub has_large_type: bool,
    pub picture: Picture,
    /// On the tiles of a picture.
    pub shows_numbers: bool,
    /// `None` until the player has chosen. See [`is_speed_mode`](super::records::is_speed_mode).
    pub wants_speed: Option<bool>,
}

impl Options {
    pub const KEY: &str = "sliding:options";
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scramble: Scramble { goal: Board::ordered(Shape::THREE_BY_THREE), distance: 0 },
            keys_move_blank: false,
            moves_by_hover: false,
            colouring: Colouring::Plain,
            shows_lists: false,
            has_large_type: false,
            picture: Picture::Numbers,
            shows_numbers: true,
            wants_speed: None,
        }
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("goal", &self.scramble.goal.written(","));
        save.field("distance", &self.scramble.distance);
        save.field("move-blank", &self.keys_move_blank);
        save.field("hover", &self.moves_by_hover);
        save.field("row-colours", &(self.colouring == Colouring::ByRow));
        save.field("fringe-colours", &(self.colouring == Colouring::ByFringe));
        save.field("lists", &self.shows_lists);
        save.field("large", &self.has_large_type);
        save.field("picture", &self.picture.slug());
        save.field("numbers", &self.shows_numbers);
        if let Some(wants_speed) = self.wants_speed {
            save.field("speed", &wants_speed);
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let goal = save.with("goal", |goal| notation::parse(goal).ok())?;
        let picture = Picture::ALL.into_iter().find(|picture| save.raw("picture") == Some(picture.slug()));
        Ok(Self {
            scramble: Scramble::new(goal, save.parse("distance")?),
            keys_move_blank: save.parse("move-blank")?,
            moves_by_hover: save.parse("hover").unwrap_or(false),
            colouring: match (save.parse("row-colours")?, save.parse("fringe-colours").unwrap_or(false)) {
                (true, _) => Colouring::ByRow,
                (_, true) => Colouring::ByFringe,
                _ => Colouring::Plain,
            },
            shows_lists: save.parse("lists")?,
            has_large_type: save.parse("large")?,
            picture: picture.unwrap_or(Picture::Numbers),
            shows_numbers: save.parse("numbers").unwrap_or(true),
            wants_speed: save.parse("speed").ok(),
        })
    }
}

impl Kept for Options {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::goal::Goal;

    #[test]
    fn a_fringe_is_a_row_and_a_column_from_the_far_corner() {
        let groups = |goal: Goal| {
            let goal = goal.board(Shape::THREE_BY_THREE);
            Vec::from_iter(goal.tiles().iter().map(|&tile| Colouring::ByFringe.group(&goal, tile)))
        };
        assert_eq!(groups(Goal::BlankLast), [0, 0, 0, 0, 1, 1, 0, 1, 2]);
        assert_eq!(groups(Goal::BlankFirst), [2, 1, 0, 1, 1, 0, 0, 0, 0]);
    }
}
