use super::guide::Guide;
use super::order::Region::{Column, LastSquare, Row};
use super::*;
use crate::games::sliding::board::{Board, Shape};
use crate::games::sliding::goal::Goal;
use crate::games::sliding::scramble::Scramble;
use crate::puzzle::{Controller, GameRequest, Puzzle};
use crate::random;
use crate::saves::testing::Phone;

fn position(board: &str) -> Position {
    Position::parse(board, None).unwrap()
}

/// Returns the number of moves.
fn assert_is_solved_tile_by_tile(start: &Position) -> usize {
    let (mut position, mut home, mut count) = (start.clone(), Vec::new(), 0);
    for stage in stages(start) {
        let moves = Vec::from_iter(stage.moves());
        assert!(position.board().tiles_moved_by(&moves).iter().all(|tile| !home.contains(tile)), "{start:?}");
        moves.iter().for_each(|direction| position.play(direction).unwrap());
        let is_home = |&tile: &Tile| position.board().place_of(tile) == position.goal().place_of(tile);
        assert!(stage.placed.iter().all(is_home), "{start:?}");
        home.extend(stage.placed);
        count += moves.len();
    }
    assert!(position.is_won() && home.len() == start.goal().shape().area() - 1, "{start:?}");
    count
}

#[test]
fn every_board_of_the_narrowest_shapes_is_solved() {
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (2, 4)] {
        let goal = Board::ordered(Shape::new(width, height).unwrap());
        let (mut seen, mut open) = (std::collections::HashSet::from([goal.clone()]), vec![goal.clone()]);
        while let Some(board) = open.pop() {
            let position = Position::new(board, goal.clone()).unwrap();
            assert_is_solved_tile_by_tile(&position);
            let nexts = Direction::ALL.map(|direction| position.after(&[direction]).board().clone());
            open.extend(nexts.into_iter().filter(|next| seen.insert(next.clone())));
        }
    }
}

#[test]
fn so_is_every_size_towards_any_goal() {
    let mut rng = random::seeded(17);
    for shape in (2..=10).flat_map(|width| (2..=10).filter_map(move |height| Shape::new(width, height))) {
        let mut typed = Board::ordered(shape);
        typed.shuffle(&mut rng);
        for goal in Goal::ALL.map(|goal| goal.board(shape)).into_iter().chain([typed]) {
            for _ in 0..(2000 / shape.area().pow(2)).max(1) {
                assert_is_solved_tile_by_tile(&Position::scrambled(&mut rng, &goal));
            }
        }
    }
}

#[test]
fn a_4x4_takes_under_120_moves_on_average() {
    let (mut rng, goal) = (random::seeded(4), Board::ordered(Shape::FOUR_BY_FOUR));
    let total: usize =
        (0..500).map(|_| assert_is_solved_tile_by_tile(&Position::scrambled(&mut rng, &goal))).sum();
    assert!(total < 120 * 500, "{total}");
}

#[test]
fn rows_come_before_the_last_columns_and_a_spiral_goes_round() {
    let parts = |goal: Goal| {
        Vec::from_iter(order::lines(&goal.board(Shape::FOUR_BY_FOUR)).iter().map(|line| line.part))
    };
    assert_eq!(parts(Goal::BlankLast), [Row(1), Row(2), Column(1), Column(2), LastSquare]);
    assert_eq!(parts(Goal::Spiral), [Row(1), Column(4), Row(4), Column(1), LastSquare]);
    assert_eq!(parts(Goal::BlankFirst), [Row(4), Row(3), Column(4), Column(3), LastSquare]);
}

#[test]
fn where_everybody_gets_stuck_it_says_why_3_must_move() {
    let guide = Guide::at(&position("1 2 3 7/5 6 11 8/9 4 10 0/14 13 15 12"), None).unwrap();
    let advice = guide.advice().unwrap();
    assert_eq!((guide.stage.placed, advice.targets, advice.route), (vec![3, 4], vec![(3, 3)], vec![2, 3]));
    assert_eq!(advice.reason.en, "4 cannot go in alone without moving 3, so they go in together.");
    assert_eq!(advice.blanks_route, [11, 7, 3]);
}

#[test]
fn what_is_nearly_home_takes_no_detour_and_the_final_turn_is_named_rightly() {
    let aims =
        |board| Vec::from_iter(stages(&position(board)).flat_map(|stage| stage.steps).map(|step| step.aim));
    assert_eq!(aims("1 2 0/4 5 3/7 8 6"), [Aim::StraightIn(3), Aim::FinalTurn { is_clockwise: false }]);
    assert_eq!(aims("1 2 3/4 5 6/7 0 8"), [Aim::FinalTurn { is_clockwise: true }]);
}

#[test]
fn following_the_guide_a_move_at_a_time_reaches_the_goal() {
    let mut rng = random::seeded(5);
    for goal in Goal::ALL.map(|goal| goal.board(Shape::FOUR_BY_FOUR)).iter().cycle().take(90) {
        let start = Position::scrambled(&mut rng, goal);
        let whole = Vec::from_iter(stages(&start));
        let (mut position, mut known, mut played) = (start.clone(), None, 0);
        while let Some(guide) = Guide::at(&position, known.as_ref()) {
            position.play(&guide.advice().unwrap().next.1).unwrap();
            (known, played) = (Some(guide), played + 1);
            assert!(played <= whole.iter().flat_map(Stage::moves).count());
        }
        assert!(position.is_won());
        assert_eq!(Guide::within(&start, &whole, 0), Guide::at(&start, None));
    }
}

#[test]
fn a_win_is_split_by_its_lines_with_their_times_and_the_moves_lost() {
    let (phone, start) = (Phone::new(1), position("1 2 0/4 5 3/7 8 6"));
    let request = GameRequest { puzzle: Some(start.clone()), ..GameRequest::default() };
    let mut game = Controller::open(&phone.tab(), request, Scramble::new(start.goal().clone(), 0));
    // The first row is finished, broken and finished again. Then the final turn has two idle moves.
    for letter in "U D U R L U".split(' ') {
        phone.wait(1000);
        game.play(Position::read_move(letter).unwrap()).unwrap();
    }
    let splits = review::splits(&start, game.game().moves(), &game.attempt().splits_ms);
    let figures = Vec::from_iter(splits.iter().map(|split| (split.moves, split.methods_moves, split.ms)));
    assert_eq!(figures, [(3, 1, Some(2000)), (0, 0, Some(0)), (3, 1, Some(3000))]);
    assert_eq!(review::costliest(&start, &splits), Some((Row(1), 2)));
}

#[test]
fn a_slip_that_is_undone_leaves_the_times_of_the_lines() {
    use crate::games::sliding::board::Direction::{Down, Up};
    let (phone, start) = (Phone::new(1), position("1 0 3/4 2 6/7 5 8"));
    let request = GameRequest { puzzle: Some(start.clone()), ..GameRequest::default() };
    let mut game = Controller::open(&phone.tab(), request, Scramble::new(start.goal().clone(), 0));
    game.play(Up).unwrap();
    let times = game.attempt().splits_ms.clone();
    phone.wait(900);
    game.play(Down).unwrap();
    game.undo();
    assert!(!times.is_empty() && game.attempt().elapsed_ms > times[0] && game.attempt().splits_ms == times);
}
