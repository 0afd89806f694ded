//! Shortest 4×4 solutions beside `slidy`, on one thread: for seeded random boards, and for each
//! argument, a file with a board in the first column of each line.

use std::error::Error;

use puzzlebox::bench::SlidingSolver;
use puzzlebox_peers::race;
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::size4x4::stm::solver::Solver as Slidy;
use slidy::solver::solver::Solver;

/// Needs no search, so the first solver to take it spends its time on its tables.
const WARM_UP: &str = "1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0";

const ROUNDS: usize = 3;

fn random_boards(count: usize) -> Vec<String> {
    let mut state = 2026_u64;
    let mut shuffled = move || {
        let mut tiles: Vec<usize> = (0..16).collect();
        for place in (1..16).rev() {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            tiles.swap(place, (state >> 33) as usize % (place + 1));
        }
        tiles
    };
    let is_solvable = |tiles: &Vec<usize>| {
        let score = |place: usize| {
            if tiles[place] == 0 {
                3 - place / 4
            } else {
                tiles[..place].iter().filter(|&&tile| tile > tiles[place]).count()
            }
        };
        (0..16).map(score).sum::<usize>().is_multiple_of(2)
    };
    let written = |tiles: Vec<usize>| {
        tiles
            .chunks(4)
            .map(|row| format!("{} {} {} {}", row[0], row[1], row[2], row[3]))
            .collect::<Vec<_>>()
            .join("/")
    };
    std::iter::repeat_with(&mut shuffled).filter(is_solvable).take(count).map(written).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut sets = vec![("100 seeded random boards".to_owned(), random_boards(100))];
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let boards =
            text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split('\t').next());
        sets.push((path, boards.map(str::to_owned).collect()));
    }
    let (mut ours, mut theirs) = (SlidingSolver::default(), Slidy::default());
    let build_ours = || {
        ours = SlidingSolver::default();
        ours.fewest_moves(WARM_UP);
    };
    let [our_tables, their_tables] = race(ROUNDS, build_ours, || theirs = Slidy::default());
    println!("tables: {our_tables:.2} s, `slidy` {their_tables:.2} s");
    for (name, boards) in sets {
        let puzzles: Vec<Puzzle> = boards.iter().map(|board| board.parse()).collect::<Result<_, _>>()?;
        let mut solve = |puzzle| theirs.solve(puzzle).ok().map(|moves| moves.len_stm() as usize);
        let [our_time, their_time] = race(
            ROUNDS,
            || Vec::from_iter(boards.iter().map(|board| ours.fewest_moves(board))),
            || Vec::from_iter(puzzles.iter().map(&mut solve)),
        );
        let (ready, counted) = (their_time / our_time, (their_time + their_tables) / (our_time + our_tables));
        println!(
            "{name}: {our_time:.2} s, `slidy` {their_time:.2} s; {ready:.1}× as fast, {counted:.1}× with tables counted"
        );
    }
    Ok(())
}
