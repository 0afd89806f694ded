//! A move that is made while a hint is open, which is often the player's answer to its question.

use super::moves::Move;
use super::rules::checking::{self, Checked};
use super::rules::{Mistake, Position};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::sets::Cells;
use crate::language::Text;
use crate::puzzle::Controller;

/// A move closes the hint, unless it tells the coach nothing new: then the player is working on the question.
/// A wrong answer must not look as if it had been accepted, so it comes back with a check.
pub fn play(
    controller: &mut Controller<Position>,
    step: Move,
    solution: Option<&Grid>,
) -> Result<Option<Checked>, Text> {
    let step = as_hinted(step, controller.hinted_move());
    let is_entry = matches!(step, Move::Enter(_));
    let open_hint = controller.hint_stage().map(|stage| (stage, controller.game().position().board()));
    controller.play(step)?;
    let Some((stage, board_before)) = open_hint else { return Ok(None) };
    let position = controller.game().position();
    if position.board() == board_before {
        controller.set_hint_stage(Some(stage));
    } else if is_entry
        && let Some(solution) = solution
        && matches!(position.mistake(solution), Some(Mistake::WrongDigit(_)))
    {
        return Ok(Some(checking::check(controller, solution)));
    }
    Ok(None)
}

/// Whoever presses the digit that the open hint would enter, in its cell, means to enter it and not to strike it.
fn as_hinted(step: Move, hinted: Option<&Move>) -> Move {
    match hinted {
        Some(&Move::Enter(answer)) if step == Move::Strike(Cells::of(answer.cell), answer.digit) => {
            Move::Enter(answer)
        }
        _ => step,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::candidates::Candidate;
    use crate::games::sudoku::grid::digits::Digit;
    use crate::games::sudoku::options::Options;
    use crate::games::sudoku::play::rules::Verdict;
    use crate::puzzle::{GameRequest, Puzzle, ShownHint};
    use crate::random;
    use crate::saves::testing::Phone;

    fn play(game: &mut Controller<Position>, step: Move) -> Result<Option<Checked>, Text> {
        let solution = game.game().start().setup().solution();
        super::play(game, step, solution.as_ref())
    }

    /// A game with an open hint, and the digit that the hint asks for.
    fn hinted() -> (Controller<Position>, Candidate) {
        let start = Position::daily(&mut random::seeded(1));
        let cell = start.grid().blanks().first().unwrap();
        let answer = Candidate { cell, digit: start.setup().solution().unwrap()[cell].unwrap() };
        let request = GameRequest { puzzle: Some(start), ..GameRequest::default() };
        let mut game = Controller::open(&Phone::new(1).tab(), request, Options::default().choice);
        game.press_hint();
        game.show_hint(ShownHint::new(3, Some(Move::Enter(answer))));
        (game, answer)
    }

    #[test]
    fn the_right_digit_is_entered_where_a_mark_would_strike_it() {
        let (mut game, Candidate { cell, digit }) = hinted();
        assert!(play(&mut game, Move::Strike(Cells::of(cell), digit)).unwrap().is_none());
        assert_eq!((game.game().position().grid()[cell], game.hint_stage()), (Some(digit), None));
    }

    #[test]
    fn any_other_mark_is_left_as_it_is() {
        for step in ["r1c1!3", "r1c2!2", "r1c1+2"].map(|step| Move::parse(step).unwrap()) {
            assert_eq!(as_hinted(step.clone(), Move::parse("r1c1=2").as_ref()), step);
        }
    }

    #[test]
    fn a_wrong_digit_is_pointed_out_and_that_counts_as_a_check() {
        let (mut game, Candidate { cell, digit }) = hinted();
        let wrong = Candidate { cell, digit: Digit::from_index((digit.index() + 1) % 9) };
        let checked = play(&mut game, Move::Enter(wrong)).unwrap().unwrap();
        assert!(checked.verdict == Verdict::Wrong(Cells::of(cell)) && game.attempt().help.has_checked);
    }

    #[test]
    fn a_wrong_digit_without_a_hint_is_not_judged() {
        let (mut game, Candidate { cell, digit }) = hinted();
        game.set_hint_stage(None);
        let wrong = Candidate { cell, digit: Digit::from_index((digit.index() + 1) % 9) };
        assert!(play(&mut game, Move::Enter(wrong)).unwrap().is_none() && !game.attempt().help.has_checked);
    }

    #[test]
    fn a_note_leaves_the_hint_open() {
        let (mut game, Candidate { cell, .. }) = hinted();
        play(&mut game, Move::Colour(Cells::of(cell), Some(0))).unwrap();
        assert_eq!(game.hint_stage(), Some(0));
    }
}
