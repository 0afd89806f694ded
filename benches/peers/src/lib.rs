//! Times two contestants in turns, so that a busy machine slows both alike.

use std::error::Error;
use std::fs::File;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

/// Makes a benchmark's own program act as a whole command, ours or the peer's.
const ROLE: &str = "PUZZLEBOX_BENCH_ROLE";

pub fn seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median seconds of each, once it is seen that they agree.
pub fn race<T: PartialEq>(
    rounds: usize,
    mut ours: impl FnMut() -> T,
    mut theirs: impl FnMut() -> T,
) -> [f64; 2] {
    let round = |_| {
        let ((our_result, our_time), (their_result, their_time)) = (seconds(&mut ours), seconds(&mut theirs));
        assert!(our_result == their_result, "the solvers disagree");
        (our_time, their_time)
    };
    let (ours, theirs) = (0..rounds).map(round).unzip();
    [median(ours), median(theirs)]
}

/// In a process that [`race_commands`] has started: does the work, and ends the process.
/// `peer` answers one line, with JSON like ours.
pub fn act_as_command(command: &str, peer: impl Fn(&str) -> String) -> Result<(), Box<dyn Error>> {
    use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

    let Ok(role) = std::env::var(ROLE) else { return Ok(()) };
    let mut output = BufWriter::with_capacity(1 << 16, stdout().lock());
    if role == "ours" {
        if puzzlebox::solve([command], stdin().lock(), &mut output) != ExitCode::SUCCESS {
            return Err("`solve` refused its input".into());
        }
    } else {
        for line in read_to_string(stdin())?.lines().filter(|line| !line.starts_with('#')) {
            writeln!(output, "{}", peer(line))?;
        }
    }
    output.flush()?;
    std::process::exit(0)
}

/// [`race`] for whole commands, from their start to their exit, with the file as input.
pub fn race_commands(rounds: usize, input: &std::path::Path) -> [f64; 2] {
    let run = |role| {
        let mut command = Command::new(std::env::current_exe().expect("the program knows its file"));
        command.env(ROLE, role).stdin(File::open(input).expect("the input opens")).stdout(Stdio::null());
        assert!(command.status().is_ok_and(|status| status.success()), "the command failed");
    };
    race(rounds, || run("ours"), || run("theirs"))
}
