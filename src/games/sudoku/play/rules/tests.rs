use super::*;
use crate::games::sudoku::grid::setup::tests::{SMALL_KILLER, linked};
use crate::random;

fn solution(position: &Position) -> Grid {
    position.setup.solution().unwrap()
}

/// A puzzle, with the right and a wrong candidate of one of its cells.
fn start() -> (Position, Candidate, Candidate) {
    let position = Position::easy(&mut random::seeded(3));
    let wrong = position
        .board()
        .marks()
        .iter()
        .find(|mark| solution(&position)[mark.cell] != Some(mark.digit))
        .unwrap();
    let right = Candidate::new(wrong.cell, solution(&position)[wrong.cell].unwrap());
    (position, right, wrong)
}

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    moves.iter().for_each(|step| position.play(step).unwrap());
    position
}

fn answers(position: &Position) -> Vec<Move> {
    let answer = |cell| Move::Enter(Candidate::new(cell, solution(position)[cell].unwrap()));
    position.grid.blanks().iter().map(answer).collect()
}

#[test]
fn check_tells_apart_unfinished_wrong_and_solved() {
    let (start, right, wrong) = start();
    let blanks = start.grid.blanks().len() - 1;
    assert_eq!(after(&start, &[Move::Enter(right)]).check(&solution(&start)), Verdict::Unfinished { blanks });
    assert_eq!(
        after(&start, &[Move::Enter(wrong)]).check(&solution(&start)),
        Verdict::Wrong(Cells::of(wrong.cell))
    );
    let solved = after(&start, &answers(&start));
    assert!(solved.is_won() && solved.check(&solution(&start)) == Verdict::Solved);
}

#[test]
fn a_check_or_a_rewind_is_help_once_there_is_a_digit_to_judge() {
    use crate::puzzle::results::Log;
    use crate::puzzle::{Controller, GameRequest, Help};
    let check: fn(&mut Controller<Position>, &Grid) = |game, grid| _ = checking::check(game, grid);
    let rewind: fn(&mut Controller<Position>, &Grid) =
        |game, grid| _ = checking::rewind_to_first_mistake(game, grid);
    for (consult, digits_before) in [(check, 0), (check, 1), (rewind, 0), (rewind, 1)] {
        let (tab, (start, ..)) = (crate::saves::testing::Phone::new(1).tab(), start());
        let open = || {
            let request = GameRequest { puzzle: Some(start.clone()), ..GameRequest::default() };
            Controller::open(&tab, request, crate::games::sudoku::options::Options::default().choice)
        };
        let (mut game, mut moves) = (open(), answers(&start).into_iter());
        moves.by_ref().take(digits_before).for_each(|step| game.play(step).unwrap());
        consult(&mut game, &solution(&start));
        let mut game = open();
        moves.for_each(|step| game.play(step).unwrap());
        assert_eq!(
            Log::of(&tab).entries()[0].help,
            Help { has_checked: digits_before > 0, ..Help::default() }
        );
    }
}

#[test]
fn givens_are_locked_and_reset_leaves_only_them() {
    let (start, right, _) = start();
    assert_eq!(start.clone().play(&Move::Erase(Cells::ALL - start.grid.blanks())), Err(Illegal::Given));
    assert_eq!(start.clone().play(&Move::Reset), Err(Illegal::ChangesNothing));
    assert_eq!(after(&start, &[Move::FillMarks, Move::Enter(right), Move::Reset]), start);
    assert_eq!(Position::read_setup(&start.write_setup()), Some(start));
}

#[test]
fn a_small_killer_is_saved_and_won_and_takes_nothing_beyond_its_size() {
    let start = Position::new(linked(SMALL_KILLER), Some(Level::Easy)).unwrap();
    assert_eq!(Position::read_setup(&start.write_setup()).as_ref(), Some(&start));
    assert!(after(&start, &answers(&start)).is_won());
    for text in ["r1c1=5", "r1c1+5", "r5c5=1", "r1c5+1", "r9c9@1"] {
        assert!(start.clone().play(&Move::parse(text).unwrap()).is_err(), "{text}");
    }
}

#[test]
fn a_full_grid_cannot_be_played() {
    let (start, ..) = start();
    assert_eq!(Position::to_play(Setup::classic(solution(&start))), None);
    assert!(Position::to_play(start.setup).is_some());
}

#[test]
fn a_digit_clears_the_marks_that_it_contradicts() {
    let (start, right, _) = start();
    let position = after(&start, &[Move::FillMarks, Move::Enter(right)]);
    assert_eq!((position.marks(), position.notes.removed()), (position.board().marks(), Marks::default()));
}

#[test]
fn taking_a_digit_out_gives_its_cell_and_its_peers_their_marks_back() {
    let (start, _, wrong) = start();
    let corners = Move::Corner(start.board().places(wrong.digit), wrong.digit);
    let (marked, cell) = (after(&start, &[Move::FillMarks, corners]), Cells::of(wrong.cell));
    assert_eq!(after(&marked, &[Move::Enter(wrong), Move::TakeOut(cell)]), marked);
    // As older saves have it.
    assert_eq!(
        after(&marked, &[Move::Enter(wrong), Move::Erase(cell)]).marks(),
        marked.marks().outside(cell)
    );
}

#[test]
fn marks_come_back_in_whatever_order_digits_are_taken_out() {
    let marked = after(&start().0, &[Move::FillMarks]);
    let entered = answers(&marked)[..20].to_vec();
    let mut cells = Vec::from_iter(marked.grid.blanks().iter().take(20));
    random::shuffle(&mut random::seeded(1), &mut cells);
    let taken_out = Vec::from_iter(cells.into_iter().map(|cell| Move::TakeOut(Cells::of(cell))));
    assert_eq!(after(&marked, &[entered, taken_out].concat()), marked);
}

#[test]
fn only_a_mark_that_was_written_can_be_wrongly_removed() {
    let (start, right, wrong) = start();
    let cell = Cells::of(right.cell);
    let (write, strike) = (Move::Mark(cell, right.digit), Move::Unmark(cell, right.digit));
    assert_eq!(after(&start, &[Move::Mark(cell, wrong.digit)]).mistake(&solution(&start)), None);
    assert_eq!(after(&start, &[write, strike.clone()]).mistake(&solution(&start)), None);
    let mistaken = after(&start, &[Move::FillMarks, strike]);
    assert_eq!(mistaken.mistake(&solution(&start)), Some(Mistake::StruckAnswer(right)));
    assert_eq!(after(&mistaken, &[Mistake::StruckAnswer(right).remedy()]).mistake(&solution(&start)), None);
}

#[test]
fn a_step_that_was_written_by_hand_does_not_mislead_the_coach() {
    let (start, right, wrong) = start();
    let position = after(&start, &[Move::RuleOut(vec![wrong, right])]);
    assert_eq!(position.safely_removed(&solution(&start)), Marks::from_iter([wrong]));
}

#[test]
fn a_mistake_that_was_mended_is_not_the_first_one() {
    let (start, right, wrong) = start();
    let moves = [Move::Enter(wrong), Move::Enter(right), Move::Enter(wrong), Move::FillMarks];
    assert_eq!(
        [1, 2, 4].map(|count| start.moves_before_first_mistake(&moves[..count], &solution(&start))),
        [0, 2, 2]
    );
}

#[test]
fn going_back_keeps_every_move_that_check_calls_right() {
    let (start, right, wrong) = start();
    let slip = vec![Move::FillMarks, Move::Unmark(Cells::of(right.cell), right.digit)];
    let good = answers(&start).into_iter().filter(|step| *step != Move::Enter(right)).take(17).collect();
    let moves = [slip, good, vec![Move::Enter(wrong)]].concat();
    assert!(matches!(after(&start, &moves[..19]).check(&solution(&start)), Verdict::Unfinished { .. }));
    assert_eq!(start.moves_before_first_mistake(&moves, &solution(&start)), 19);
}
