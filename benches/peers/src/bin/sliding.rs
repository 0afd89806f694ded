//! Shortest 4×4 solutions beside `slidy`, on one thread: for seeded random boards, and for each
//! argument, a file with a board in the first column of each line.

use std::error::Error;
use std::time::Instant;

use puzzlebox::bench::SlidingSolver;
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::size4x4::stm::solver::Solver as Slidy;
use slidy::solver::solver::Solver;

/// Needs no search, so the first solver to take it spends its time on its tables.
const WARM_UP: &str = "1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 0";

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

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
    let mut ours = SlidingSolver::default();
    let (_, our_tables) = timed(|| ours.fewest_moves(WARM_UP));
    let (mut theirs, their_tables) = timed(Slidy::default);
    println!("tables: {our_tables:.2} s, `slidy` {their_tables:.2} s");
    for (name, boards) in sets {
        let puzzles: Vec<Puzzle> = boards.iter().map(|board| board.parse()).collect::<Result<_, _>>()?;
        let (our_lengths, our_time) =
            timed(|| boards.iter().map(|board| ours.fewest_moves(board)).collect::<Vec<_>>());
        let solve = |puzzle| theirs.solve(puzzle).ok().map(|moves| moves.len_stm() as usize);
        let (their_lengths, their_time) = timed(|| puzzles.iter().map(solve).collect::<Vec<_>>());
        assert_eq!(our_lengths, their_lengths, "the solvers disagree");
        let (ready, counted) = (their_time / our_time, (their_time + their_tables) / (our_time + our_tables));
        println!(
            "{name}: {our_time:.2} s, `slidy` {their_time:.2} s; {ready:.1}× as fast, {counted:.1}× with tables counted"
        );
    }
    Ok(())
}
