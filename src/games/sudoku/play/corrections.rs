//! A player who corrects a given, a cage or a sum plays on with the digits and notes that they had.

use super::moves::Move;
use super::rules::Position;
use crate::games::sudoku::grid::candidates::Candidate;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::puzzle::{Attempt, Playthrough, Puzzle, library};
use crate::saves::Device;

/// The moves that bring the play of the latest unfinished game that `setup` corrects into it.
/// There are none if `setup` has itself been begun.
pub fn carried_moves(device: &Device, setup: &Setup) -> Vec<Move> {
    let mut saved = library::saved_games(device, &library::prefix(Position::SLUG));
    saved.retain(|saved| saved.is_unfinished());
    library::sort_latest_first(&mut saved);
    let attempts = saved.iter().filter_map(|saved| device.peek::<Attempt<Playthrough<Position>>>(&saved.key));
    let mut positions = attempts.map(|attempt| attempt.game.position().clone());
    let latest = positions.find(|position| is_slip_of(position.setup(), setup));
    latest
        .filter(|position| position.setup() != setup)
        .map(|position| moves_to(&position))
        .unwrap_or_default()
}

/// Whether the two differ so little that they must be the same puzzle.
fn is_slip_of(old: &Setup, new: &Setup) -> bool {
    let size = new.givens.size();
    let changed_cages = new.layout.cages().iter().filter(|cage| !old.layout.cages().contains(cage)).count();
    old.givens.size() == size && old.givens.differences(&new.givens).len() + changed_cages <= size.side() / 2
}

/// Without what the coach has ruled out, which may have rested on the slip.
fn moves_to(position: &Position) -> Vec<Move> {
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
    use crate::language::joined;
    use crate::puzzle::{Controller, GameRequest};
    use crate::random;
    use crate::saves::testing::Phone;

    #[test]
    fn play_goes_on_in_a_corrected_puzzle_and_in_no_other() {
        let (device, start) = (Phone::new(1).tab(), Position::easy(&mut random::seeded(1)));
        let blanks = Vec::from_iter(start.givens().blanks().iter());
        let request = GameRequest { puzzle: Some(start.clone()), ..GameRequest::default() };
        let mut game = Controller::open(&device, request, Choice::default());
        let moves = format!("{0}+3 {0}!4 {1}=5", blanks[1], blanks[0]);
        moves.split(' ').for_each(|step| game.play(Move::parse(step).unwrap()).unwrap());

        let mut corrected = start.setup().clone();
        corrected.givens[blanks[2]] = start.solution()[blanks[2]];
        assert_eq!(joined(carried_moves(&device, &corrected), " "), moves);
        for other in [start.setup(), Position::easy(&mut random::seeded(2)).setup()] {
            assert_eq!(carried_moves(&device, other), []);
        }
    }
}
