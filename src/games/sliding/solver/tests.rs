use std::cell::RefCell;
use std::collections::HashMap;

use super::*;
use crate::games::sliding::board::{Board, Shape};
use crate::games::sliding::breadth_first::Search;
use crate::games::sliding::goal::Goal;
use crate::puzzle::Puzzle;
use crate::random;
use crate::work::{Cache, NoCache};

fn shape(width: usize, height: usize) -> Shape {
    Shape::new(width, height).unwrap()
}

fn random_goal(rng: &mut impl rand::Rng, shape: Shape) -> Board {
    let mut goal = Board::ordered(shape);
    goal.shuffle(rng);
    goal
}

/// Runs for at most so many slices, checking each solution and that neither bound ever gets worse.
fn solve(position: &Position, library: &mut Library, slices: usize) -> Progress {
    let (mut solver, mut last) = (Solver::new(position, library), Progress::default());
    for _ in 0..slices {
        let progress = solver.advance(library);
        assert!(
            progress.to_beat() <= last.to_beat()
                && (last.lower_bound..=progress.to_beat()).contains(&progress.lower_bound)
        );
        assert!(
            progress.moves == last.moves || position.after(progress.moves.as_ref().unwrap()).is_won(),
            "{}",
            position.board()
        );
        last = progress.clone();
        if last.activity == Activity::Finished {
            break;
        }
    }
    last
}

#[test]
fn small_boards_get_the_length_that_breadth_first_search_finds_for_any_goal() {
    let (mut rng, mut library) = (random::seeded(1), Library::new(Rc::new(NoCache)));
    for shape in [shape(2, 2), shape(3, 2), shape(2, 4), shape(4, 2), shape(3, 3)].repeat(4) {
        let goal = random_goal(&mut rng, shape);
        let mut search = Search::new(&goal).unwrap();
        for _ in 0..150 {
            let position = Position::scrambled(&mut rng, &goal);
            let progress = solve(&position, &mut library, usize::MAX);
            assert_eq!(
                (progress.is_proven(), Some(progress.lower_bound)),
                (true, search.distance(position.board()))
            );
        }
    }
}

#[test]
fn a_4x4_solution_is_as_long_backwards_although_that_uses_other_tables() {
    let (mut rng, mut library) = (random::seeded(2), Library::new(Rc::new(NoCache)));
    for _ in 0..3 {
        let forwards = Position::scrambled(&mut rng, &Goal::BlankFirst.board(shape(4, 4)));
        let backwards = Position::new(forwards.goal().clone(), forwards.board().clone()).unwrap();
        let [there, back] = [forwards, backwards].map(|position| solve(&position, &mut library, usize::MAX));
        assert!(there.is_proven() && back.is_proven() && there.lower_bound == back.lower_bound);
    }
}

#[test]
fn every_shape_is_solved_line_by_line_for_any_goal() {
    let mut rng = random::seeded(3);
    for (width, height) in
        (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))).cycle().take(81 * 4)
    {
        let goal = random_goal(&mut rng, shape(width, height));
        let position = Position::scrambled(&mut rng, &goal);
        assert!(
            position.after(&by_lines::solve(&Problem::new(&position))).is_won(),
            "{} to {goal}",
            position.board()
        );
    }
}

#[test]
fn beams_improve_on_the_first_solution_of_large_boards() {
    let (mut rng, mut library) = (random::seeded(4), Library::new(Rc::new(NoCache)));
    for shape in [shape(7, 4), shape(10, 10)] {
        let position = Position::scrambled(&mut rng, &Goal::Spiral.board(shape));
        let [first, later] = [1, 400].map(|slices| solve(&position, &mut library, slices));
        assert!(
            later.to_beat() * 10 < first.to_beat() * 8 && !later.is_proven(),
            "{} after {}",
            later.to_beat(),
            first.to_beat()
        );
    }
}

#[derive(Default)]
struct Memory {
    tables: RefCell<HashMap<String, Vec<u8>>>,
    writes: RefCell<usize>,
}

impl Cache for Memory {
    fn fetch(&self, name: &str) -> Poll<Option<Vec<u8>>> {
        Poll::Ready(self.tables.borrow().get(name).cloned())
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        self.tables.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        *self.writes.borrow_mut() += 1;
    }
}

#[test]
fn cached_tables_are_used_unless_they_are_damaged() {
    let cache = Rc::new(Memory::default());
    let position = Position::parse("9 8/7 6/5 4/3 2/1 0", None).unwrap();
    let tables_built = || {
        assert_eq!(solve(&position, &mut Library::new(cache.clone()), usize::MAX).lower_bound, 54);
        cache.writes.take()
    };
    assert_eq!([tables_built(), tables_built()], [4, 0]);
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes[0] += 1, |bytes| bytes[100] ^= 4, |bytes| bytes.truncate(2)];
    for damage in damages {
        damage(cache.tables.borrow_mut().values_mut().next().unwrap());
        assert_eq!([tables_built(), tables_built()], [1, 0]);
    }
}

#[test]
fn a_three_by_three_board_is_proven_in_its_first_slice() {
    let mut library = Library::new(Rc::new(NoCache));
    let position = Position::parse("8 6 7/2 5 4/3 0 1", None).unwrap();
    let progress = Solver::new(&position, &mut library).advance(&mut library).clone();
    assert_eq!(
        (progress.is_proven(), progress.lower_bound, progress.activity),
        (true, 31, Activity::Finished)
    );
}
