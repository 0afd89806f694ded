//! What a new puzzle is made by, and the puzzles that the worker has made in advance.

use rand::Rng;

use super::Puzzle;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};
use crate::work::Question;

/// The player's choice for a new game, such as a level or a size.
pub trait Recipe<P: Puzzle>: Clone + PartialEq + Send + Sync + 'static {
    /// Has the worker make one puzzle, and write it on one line. `None` if no puzzle fits.
    type Question: Question<Answer = Option<String>>;

    /// Without spaces.
    fn written(&self) -> String;
    fn parse(text: &str) -> Option<Self>;
    /// For a game from before recipes were saved: the one that fits, as near to `self` as can be.
    fn fitted_to(&self, start: &P, level: &str) -> Self;
    /// Names the record that its games count for, without spaces.
    fn level(&self) -> String;

    /// The same, for a game in which that depends on the player's settings too.
    fn level_on(&self, _device: &Device) -> String {
        self.level()
    }

    /// A first puzzle must not wait for the worker. This is the nearest recipe that need not, with its puzzle.
    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, P);
    /// Whether this very recipe needs no worker.
    fn is_quick(&self) -> bool;

    /// `last` is the puzzle that the new one will follow.
    fn question(&self, last: &P) -> Self::Question;

    /// Reads the worker's answer.
    fn read_puzzle(&self, text: &str) -> Option<P> {
        P::read_setup(text)
    }

    /// A puzzle that the player has missed before, if one is due and fits.
    fn returning(&self, _device: &Device) -> Option<P> {
        None
    }

    /// What to have ready while a game of this recipe is played, the likeliest first.
    fn likely_next(&self) -> Vec<Self> {
        vec![self.clone()]
    }
}

/// Written puzzles by their written recipes, the oldest first.
#[derive(Default)]
pub struct Stock(Vec<(String, String)>);

impl Stock {
    /// More than any game has ready at a time.
    const MOST: usize = 24;

    fn key(game: &str) -> String {
        format!("{game}:next")
    }

    pub fn of(device: &Device, game: &str) -> Self {
        device.load(&Self::key(game)).unwrap_or_default()
    }

    pub fn find(&self, recipe: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == recipe).map(|(_, puzzle)| puzzle.as_str())
    }

    /// The stock is read just before it is written, so that two tabs do not get the same puzzle.
    pub fn take(device: &Device, game: &str, recipe: &str) -> Option<String> {
        let mut stock = Self::of(device, game);
        let (_, puzzle) = stock.0.remove(stock.0.iter().position(|(other, _)| other == recipe)?);
        device.store(&Self::key(game), &stock);
        Some(puzzle)
    }

    pub fn add(device: &Device, game: &str, recipe: String, puzzle: String) {
        let mut stock = Self::of(device, game);
        stock.0.retain(|(other, _)| *other != recipe);
        if stock.0.len() >= Self::MOST {
            stock.0.remove(0);
        }
        stock.0.push((recipe, puzzle));
        device.store(&Self::key(game), &stock);
    }
}

impl Saved for Stock {
    fn write(&self, save: &mut Writer) {
        for (recipe, puzzle) in &self.0 {
            save.field(recipe, puzzle);
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self(save.fields().map(|(recipe, puzzle)| (recipe.to_owned(), puzzle.to_owned())).collect()))
    }
}

impl Kept for Stock {
    const KEYS: Keys = Keys::Where(|key| key.ends_with(":next"));
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
