//! A player who corrects a given, a cage or a sum plays on with the digits and notes that they had.

use super::moves::Move;
use super::rules::Position;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import::collection::Started;
use crate::language::joined;
use crate::link::Link;
use crate::puzzle::{Attempt, Playthrough, Puzzle, library};
use crate::saves::Device;

/// Opens a puzzle from the solver or a photo, with the play of the latest unfinished game that it corrects or repeats.
/// `misread` are digits that came with that game, and that the player has since taken out of the photo's reading.
pub fn link_to_play(device: &Device, started: &Started, misread: Marks) -> Link {
    let Some((key, game)) = latest_game_like(device, &started.setup) else {
        return started.link(Position::SLUG);
    };
    // A move that the game has seen is no news, even if the player has since replaced its digit.
    let brought = started.moves.split(' ').filter_map(Move::parse);
    let news = Vec::from_iter(brought.filter(|step| !game.moves().contains(step)));
    let is_misread = |step: &Move| matches!(*step, Move::Enter(entry) if misread.contains(entry));
    let (dropped, carried): (Vec<_>, Vec<_>) = moves_to(game.position()).into_iter().partition(is_misread);
    if *game.start().setup() == started.setup && news.is_empty() && dropped.is_empty() {
        let link = started.setup.link(Position::SLUG);
        return if started.moves.is_empty() { link } else { library::naming(link, &key) };
    }
    Started { setup: started.setup.clone(), moves: joined(carried.iter().chain(&news), " ") }
        .link(Position::SLUG)
}

/// With the key of its save.
fn latest_game_like(device: &Device, setup: &Setup) -> Option<(String, Playthrough<Position>)> {
    let mut saved = library::saved_games(device, &library::prefix(Position::SLUG));
    saved.retain(|saved| saved.is_unfinished());
    library::sort_latest_first(&mut saved);
    saved.into_iter().find_map(|saved| {
        let Attempt::<Playthrough<Position>> { game, .. } = device.peek(&saved.key)?;
        is_slip_of(game.start().setup(), setup).then_some((saved.key, game))
    })
}

/// Whether the two differ so little that they must be the same puzzle.
pub fn is_slip_of(old: &Setup, new: &Setup) -> bool {
    let size = new.givens.size();
    let changed_cages = new.layout.cages().iter().filter(|cage| !old.layout.cages().contains(cage)).count();
    old.givens.size() == size && old.givens.differences(&new.givens).len() + changed_cages <= size.side() / 2
}

/// Without what the coach has ruled out, which may have rested on the slip.
pub fn moves_to(position: &Position) -> Vec<Move> {
    let (notes, mut moves) = (position.notes(), Vec::new());
    let mut add = |cells: Cells, step| moves.extend((!cells.is_empty()).then_some(step));
    for digit in Digit::all() {
        add(notes.marks[digit], Move::Mark(notes.marks[digit], digit));
        add(notes.struck[digit], Move::Strike(notes.struck[digit], digit));
        add(notes.corners[digit], Move::Corner(notes.corners[digit], digit));
    }
    for (colour, cells) in notes.colours.into_iter().enumerate() {
        add(cells, Move::Colour(cells, Some(colour)));
    }
    let entries = position.grid().filled().filter(|&(cell, _)| position.givens()[cell].is_none());
    moves.extend(entries.map(|(cell, digit)| Move::Enter(Candidate { cell, digit })));
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::kind::Choice;
    use crate::puzzle::{Controller, GameRequest, MOVES};
    use crate::random;
    use crate::saves::testing::Phone;

    /// A device on which the moves have been played. They name the first blanks as `A`, `B` and `C`.
    struct Played {
        device: Device,
        setup: Setup,
    }

    impl Played {
        fn new(moves: &str) -> Self {
            let start = Position::easy(&mut random::seeded(1));
            let played = Self { device: Phone::new(1).tab(), setup: start.setup().clone() };
            let request = GameRequest { puzzle: Some(start), ..GameRequest::default() };
            let mut game = Controller::open(&played.device, request, Choice::default());
            played.spelled(moves).split(' ').for_each(|step| game.play(Move::parse(step).unwrap()).unwrap());
            played
        }

        fn spelled(&self, moves: &str) -> String {
            let named = "ABC".chars().zip(self.setup.givens.blanks().iter());
            named.fold(moves.to_owned(), |moves, (name, cell)| moves.replace(name, &cell.to_string()))
        }

        fn link(&self, setup: &Setup, brought: &str, misread: Marks) -> Link {
            link_to_play(
                &self.device,
                &Started { setup: setup.clone(), moves: self.spelled(brought) },
                misread,
            )
        }
    }

    #[test]
    fn play_goes_on_in_a_corrected_puzzle_and_in_no_other() {
        let played = Played::new("B+3 B!4 A=5");
        let (mut corrected, cell) =
            (played.setup.clone(), played.setup.givens.blanks().iter().last().unwrap());
        corrected.givens[cell] = played.setup.solution().unwrap()[cell];
        let moves = |setup| played.link(setup, "", Marks::default()).get(MOVES).map(str::to_owned);
        assert_eq!(moves(&corrected), Some(played.spelled("B+3 B!4 A=5")));
        let other = Position::easy(&mut random::seeded(2));
        assert_eq!([&played.setup, other.setup()].map(moves), [None, None]);
    }

    #[test]
    fn a_second_photo_adds_only_what_the_game_has_not_seen() {
        let played = Played::new("A=5 B=6 A=7");
        let again = played.link(&played.setup, "A=5", Marks::default());
        assert!(again.get(MOVES).is_none() && again != played.setup.link(Position::SLUG), "{again}");
        let later = played.link(&played.setup, "A=5 C=8", Marks::default());
        assert_eq!(later.get(MOVES), Some(&*played.spelled("A=7 B=6 C=8")));
    }

    #[test]
    fn a_misread_digit_that_was_taken_out_of_the_photo_stays_out() {
        let played = Played::new("A=5 B=6");
        let misread = Marks::from_iter(Candidate::parse(&played.spelled("A-5")));
        assert_eq!(played.link(&played.setup, "", misread).get(MOVES), Some(&*played.spelled("B=6")));
    }
}
