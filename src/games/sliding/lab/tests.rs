use std::collections::HashSet;

use super::heuristics::Estimator;
use super::*;
use crate::games::sliding::board::Shape;
use crate::games::sliding::breadth_first::Search;
use crate::games::sliding::breadth_first::tests::every_board;
use crate::games::sliding::goal::Goal;
use crate::random;

fn experiment(board: &str, algorithm: Algorithm, heuristic: Heuristic) -> Experiment {
    Experiment::new(&Position::parse(board, None).unwrap(), algorithm, heuristic).unwrap()
}

fn at(timeline: &mut Timeline, step: usize) -> Snapshot {
    while !timeline.approach(step) {}
    timeline.snapshot()
}

#[test]
fn every_heuristic_is_admissible_and_consistent_on_all_181440_boards() {
    for goal in [Goal::BlankLast, Goal::Spiral].map(|goal| goal.board(Shape::THREE_BY_THREE)) {
        let (mut search, solved) = (Search::new(&goal).unwrap(), Position::new(goal.clone(), goal).unwrap());
        let estimators = Heuristic::ALL
            .map(|heuristic| Estimator::new(&Experiment::new(&solved, Algorithm::AStar, heuristic).unwrap()));
        let mut count = 0;
        for board in every_board(Shape::THREE_BY_THREE) {
            let Some(distance) = search.distance(&board) else { continue };
            let tiles = Tiles::of(&board).unwrap();
            let [misplaced, manhattan, conflict] = estimators.map(|estimator| estimator.estimate(tiles));
            assert!(misplaced <= manhattan && manhattan <= conflict && conflict <= distance, "{board}");
            let is_consistent = |h: &Estimator| {
                tiles.neighbours().all(|next| h.estimate(next).abs_diff(h.estimate(tiles)) <= 1)
            };
            assert!(estimators.iter().all(is_consistent), "{board}");
            count += 1;
        }
        assert_eq!(count, 181_440);
    }
}

#[test]
fn the_blank_is_not_counted_and_a_tile_in_two_conflicts_leaves_once() {
    let estimates = |board| {
        Heuristic::ALL.map(|heuristic| {
            Timeline::new(experiment(board, Algorithm::AStar, heuristic)).snapshot().current.h
        })
    };
    assert_eq!(estimates("123456708"), [1, 1, 1]);
    assert_eq!(estimates("870654321"), [7, 20, 26]);
}

#[test]
fn every_search_finds_a_real_path_and_the_optimal_ones_a_shortest() {
    let mut rng = random::seeded(1);
    for (distance, heuristic) in
        [0, 1, 2, 7, 12, 15, 18, 19, 20].into_iter().zip(Heuristic::ALL.into_iter().cycle())
    {
        let mut goal = Goal::Spiral.board(Shape::THREE_BY_THREE);
        goal.shuffle(&mut rng);
        let position =
            Position::new(Search::new(&goal).unwrap().draw_at(distance, &mut rng).unwrap(), goal).unwrap();
        let rows = compare(Experiment::new(&position, Algorithm::AStar, heuristic).unwrap()).last().unwrap();
        assert_eq!(rows.len(), 7);
        for Row { algorithm, tally, is_shortest } in rows {
            let (experiment, moves) =
                (Experiment::new(&position, algorithm, heuristic).unwrap(), tally.moves().unwrap());
            assert_eq!(is_shortest, Some(moves == usize::from(distance)));
            assert!(
                moves == usize::from(distance)
                    || matches!(algorithm, Algorithm::DepthFirst | Algorithm::Greedy),
                "{algorithm:?}"
            );
            let path = at(&mut Timeline::new(experiment), usize::MAX).path;
            assert!(
                path[0].tiles == experiment.start
                    && path.get(moves).is_none_or(|last| last.tiles == experiment.goal)
            );
            assert!(path.windows(2).all(|pair| pair[0].tiles.neighbours().any(|next| next == pair[1].tiles)));
        }
    }
}

#[test]
fn stepping_back_shows_what_stepping_forward_showed() {
    for algorithm in Algorithm::ALL {
        let mut timeline = Timeline::new(experiment("867254301", algorithm, Heuristic::Misplaced));
        let steps = [0, 1, 40, 399_999, 400_000, 900_001];
        let forwards = steps.map(|step| at(&mut timeline, step));
        for index in [4, 2, 5, 3, 0, 1] {
            assert_eq!(at(&mut timeline, steps[index]), forwards[index], "{algorithm:?}");
        }
    }
}

#[test]
fn the_picture_agrees_with_the_tally_and_no_nodes_overlap() {
    for algorithm in Algorithm::ALL {
        let mut timeline = Timeline::new(experiment("867254301", algorithm, Heuristic::Manhattan));
        for step in 0..45 {
            let Snapshot { tally, tree, depths, open, .. } = at(&mut timeline, step);
            let (tree, _) = tree.unwrap();
            assert_eq!(tree.iter().filter(|node| node.role == Role::Open).count(), tally.frontier);
            assert_eq!(depths.iter().map(|depth| depth.open).sum::<usize>(), tally.frontier);
            assert!(open.first().is_none_or(|&next| next == at(&mut timeline, step + 1).current));
            let halves = tree
                .iter()
                .zip(layout::columns(&tree))
                .flat_map(|(node, column)| [(node.card.g, column - 1), (node.card.g, column)]);
            assert_eq!(halves.collect::<HashSet<_>>().len(), 2 * tree.len());
        }
    }
}

#[test]
fn links_may_spell_names_out() {
    assert_eq!(["A*", "a-star", "astar"].map(Algorithm::from_slug), [Some(Algorithm::AStar); 3]);
    assert_eq!(
        (Algorithm::from_slug("breadth-first"), Heuristic::from_slug("euclid")),
        (Some(Algorithm::BreadthFirst), None)
    );
}
