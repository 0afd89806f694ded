//! The app's parsers and solvers on the command line; `docs/solve.md` lists the commands.
//!
//!     echo "3 3 8 8" | cargo run --release --example solve -- 24

use std::io::{BufWriter, stdin, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzlebox::solve(
        std::env::args_os().skip(1),
        stdin().lock(),
        BufWriter::with_capacity(1 << 16, stdout().lock()),
    )
}
