//! Solving with proof of uniqueness, beside the `sudoku` crate. Each argument is a file with a puzzle a line.

use std::error::Error;

use puzzlebox_peers::{act_as_command, race, race_commands};
use sudoku::Sudoku;

const ROUNDS: usize = 21;

fn answer_of_peer(line: &str) -> String {
    let puzzle = Sudoku::from_str_line(line).expect("a puzzle");
    let solutions = puzzle.solutions_up_to(2);
    let (count, solution) = (solutions.len(), solutions.first().unwrap_or(&puzzle).to_str_line());
    format!(r#"{{"count":{count},"puzzle":"{line}","solution":"{solution}"}}"#)
}

fn main() -> Result<(), Box<dyn Error>> {
    act_as_command("sudoku", answer_of_peer)?;
    for path in std::env::args().skip(1) {
        let text = std::fs::read_to_string(&path)?;
        let lines = || text.lines().filter(|line| !line.starts_with('#'));
        let ours: Vec<_> =
            lines().map(puzzlebox::bench::Sudoku::parse).collect::<Option<_>>().ok_or("not a puzzle")?;
        let theirs: Vec<_> =
            lines().map(Sudoku::from_str_line).collect::<Result<_, _>>().map_err(|_| "not a puzzle")?;
        let in_process = race(
            ROUNDS,
            || ours.iter().map(|puzzle| puzzle.count_solutions()).sum::<usize>(),
            || theirs.iter().map(|puzzle| puzzle.solutions_up_to(2).len()).sum(),
        );
        for (how, times) in
            [("in process", in_process), ("as commands", race_commands(ROUNDS, path.as_ref()))]
        {
            let [ours, theirs] = times.map(|time| time * 1e6 / ours.len() as f64);
            println!(
                "{path}, {how}: {ours:.2} µs a puzzle, `sudoku` {theirs:.2} µs, {:.2}× as fast",
                theirs / ours
            );
        }
    }
    Ok(())
}
