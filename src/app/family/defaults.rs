//! What a profile's stage sets in each game. The player can change any of it afterwards.

use crate::games::landlord::endgame::puzzles::Difficulty;
use crate::games::landlord::play::seating::Seating;
use crate::games::sliding::board::{Board, Shape};
use crate::games::sliding::picture::Picture;
use crate::games::sliding::scramble::Scramble;
use crate::games::sudoku::coach::level::Level as SudokuLevel;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{Choice, GridKind, Variant as Rules};
use crate::games::twenty_four::options::{Hands, Level, Variant};
use crate::games::{landlord, sliding, sudoku, twenty_four};
use crate::profiles::Age;
use crate::puzzle::library::Current;
use crate::puzzle::{Recipe, Stock};
use crate::saves::kept::Listed;
use crate::saves::{Device, Saved};
use crate::settings::Settings;

/// A child's words need no setting: the views ask for the stage.
pub fn apply(device: &Device, age: Age) {
    edit(device, Settings::KEY, |settings: &mut Settings| {
        settings.shows_times = !age.is_child();
        settings.can_read_aloud = age.is_child();
    });
    let hands = match age {
        Age::YoungChild => Hands::FIRST_STEPS,
        Age::OlderChild => Hands { level: Level::Easy, variant: Variant::CHILDREN },
        Age::Adult => Hands::USUAL,
    };
    edit(device, twenty_four::options::Options::KEY, |options: &mut twenty_four::options::Options| {
        options.hands = hands
    });
    let small = |size| Choice { kind: GridKind::new(Rules::Plain, size), level: SudokuLevel::Beginner };
    let grids = match age {
        Age::YoungChild => small(Size::Four),
        Age::OlderChild => small(Size::Six),
        Age::Adult => Choice::default(),
    };
    edit(device, sudoku::options::Options::KEY, |options: &mut sudoku::options::Options| {
        options.choice = grids
    });
    edit(device, sliding::options::Options::KEY, |options: &mut sliding::options::Options| {
        let (distance, picture) = match age {
            Age::YoungChild => (6, Picture::Cat),
            Age::OlderChild => (12, Picture::Numbers),
            Age::Adult => (0, Picture::Numbers),
        };
        options.scramble = Scramble::new(Board::ordered(Shape::THREE_BY_THREE), distance);
        options.wants_speed = age.is_child().then_some(false);
        if options.picture == Picture::Numbers {
            options.picture = picture;
        }
    });
    edit(device, landlord::options::Options::KEY, |options: &mut landlord::options::Options| {
        options.seating =
            if age.is_child() { Seating::alone(landlord::player::Level::Easy) } else { Seating::USUAL };
        options.difficulty = Difficulty::Easy;
    });
    // Otherwise an adult's puzzle would stand in until the worker has been downloaded.
    if let Some([hand, grid]) = first_puzzles(age) {
        Stock::add(device, "24", hands.written(), hand.to_owned());
        Stock::add(device, "sudoku", grids.written(), grid.to_owned());
    }
    // New would repeat the choice of the game on show. Unfinished games stay listed.
    for key in device.keys(Current::PREFIX) {
        device.remove(&key);
    }
}

/// A hand of 24 and a Sudoku, as the worker would write them.
fn first_puzzles(age: Age) -> Option<[&'static str; 2]> {
    match age {
        Age::YoungChild => Some(["10,5,9=24:whole,sums", ".421.2....1.214."]),
        Age::OlderChild => Some(["3,1,4,2=24:whole", "612.3..3...21.34....53.63...4..2.653"]),
        Age::Adult => None,
    }
}

fn edit<T: Saved + Listed + Default>(device: &Device, key: &str, change: impl FnOnce(&mut T)) {
    let mut value = device.load(key).unwrap_or_default();
    change(&mut value);
    device.store(key, &value);
}
