//! Solving with proof of uniqueness, beside the `sudoku` crate. Each argument is a file with a puzzle a line.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;

fn timed(solve_all: impl Fn() -> usize) -> (Duration, usize) {
    let start = Instant::now();
    let solutions = black_box(solve_all());
    (start.elapsed(), solutions)
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let lines = || text.lines().filter(|line| !line.starts_with('#'));
        let ours: Vec<_> =
            lines().map(puzzlebox::bench::Sudoku::parse).collect::<Option<_>>().ok_or("not a puzzle")?;
        let theirs: Vec<_> = lines()
            .map(sudoku::Sudoku::from_str_line)
            .collect::<Result<_, _>>()
            .map_err(|_| "not a puzzle")?;
        // The two take turns, and each is judged by its best round, so that other load cancels out.
        let mut best = [Duration::MAX; 2];
        for _ in 0..ROUNDS {
            let ours = timed(|| ours.iter().map(|puzzle| puzzle.count_solutions()).sum());
            let theirs = timed(|| theirs.iter().map(|puzzle| puzzle.solutions_up_to(2).len()).sum());
            assert_eq!(ours.1, theirs.1, "the solvers disagree");
            best = [best[0].min(ours.0), best[1].min(theirs.0)];
        }
        let [ours, theirs] = best.map(|time| time.as_secs_f64() * 1e6 / ours.len() as f64);
        println!("{path}: {ours:.2} µs a puzzle, `sudoku` {theirs:.2} µs, {:.2}× as fast", theirs / ours);
    }
    Ok(())
}
