//! The command line behind `examples/solve.rs`: cases in, one JSON object a line out.

mod arguments;
mod dealer;
mod landlord;
#[cfg(not(target_arch = "wasm32"))]
mod photo;
pub mod sliding;
mod sudoku;
mod twenty_four;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use arguments::Arguments;
use serde_json::json;

use crate::language::Text;
use crate::typed;

const USAGE: &str = "usage: solve COMMAND, with the cases on standard input
  24 [--target N] [--first]          a hand a line
  24-rate [--features]               the same
  sudoku                             any text or file of puzzles
  sudoku-explain                     the same
  sudoku-find TECHNIQUE              a position a line
  sudoku-new LEVEL N [--kind plain|diagonal|jigsaw|killer] [--size 4|6|9]
  sudoku-photo [--patches]           one JPEG or PNG
  sliding [--goal BOARD] [--seconds S] [--lines]
                                     one board, or a board a line
  sliding-steps [--goal BOARD] [--lines]
                                     the same
  deal PRESET N
  landlord-play [--level easy|medium|master] [--seed N]
                                     a position a line
  landlord-endgame [--all]           two hands a line";

/// Runs one command of the `solve` example, as described in `docs/solve.md`.
///
/// The exit code is 1 if any line of the output is an error.
///
/// ```
/// let mut output = Vec::new();
/// puzzlebox::solve(["24", "--first"], "3 3 8 8".as_bytes(), &mut output);
/// assert_eq!(output, b"{\"solutions\":[\"8/(3-8/3)\"]}\n");
/// ```
pub fn solve(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    mut input: impl Read,
    mut output: impl Write,
) -> ExitCode {
    let answers = Arguments::parse(arguments).and_then(|arguments| answer(arguments, &mut input));
    let answers = answers.unwrap_or_else(|fault| Box::new(std::iter::once(Err(fault))));
    match write(answers, &mut output) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

/// Why a case, or the whole command, has no answer.
pub struct Fault(String);

impl<E: Into<Text>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.into().en.into_owned())
    }
}

/// A JSON object, written on one line.
type Answer = Result<String, Fault>;
type Answers = Box<dyn Iterator<Item = Answer>>;

fn answer(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    match arguments.word("a command")?.as_str() {
        "24" => twenty_four::solve(arguments, input),
        "24-rate" => twenty_four::rate(arguments, input),
        "sudoku" => sudoku::solve(arguments, input),
        "sudoku-explain" => sudoku::explain(arguments, input),
        "sudoku-find" => sudoku::find(arguments, input),
        "sudoku-new" => sudoku::generate(arguments),
        #[cfg(not(target_arch = "wasm32"))]
        "sudoku-photo" => photo::read(arguments, input),
        "sliding" => sliding::solve(arguments, input),
        "sliding-steps" => sliding::steps(arguments, input),
        "deal" => dealer::deal(arguments),
        "landlord-play" => landlord::play(arguments, input),
        "landlord-endgame" => landlord::endgame(arguments, input),
        other => Err(Fault(format!("unknown command “{other}”\n{USAGE}"))),
    }
}

/// Returns whether every case had an answer.
fn write(answers: Answers, output: &mut dyn Write) -> io::Result<bool> {
    let mut all_answered = true;
    for answer in answers {
        all_answered &= answer.is_ok();
        let line = answer.unwrap_or_else(|Fault(error)| json!({ "error": error }).to_string());
        output.write_all(line.as_bytes())?;
        output.write_all(b"\n")?;
    }
    output.flush().map(|()| all_answered)
}

/// Reads one byte more than `limit`, so that the caller can tell an input that is too large.
fn read_bytes(input: &mut dyn Read, limit: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let read = input.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Fault(format!("the input cannot be read: {error}")))?;
    Ok(bytes)
}

fn read_raw_text(input: &mut dyn Read) -> Result<String, Fault> {
    let bytes = read_bytes(input, typed::MAX_BYTES)?;
    if bytes.len() > typed::MAX_BYTES {
        return Err(typed::too_large().into());
    }
    Ok(typed::decode(&bytes).into_owned())
}

/// With plain line ends, but with its own punctuation, which tells `7、1 2 6 10` from five cards.
fn read_as_typed(input: &mut dyn Read) -> Result<String, Fault> {
    let text = typed::without_invisibles(&read_raw_text(input)?).replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{2028}'], "\n");
    if text.trim().is_empty() { Err(Fault("the input is empty".into())) } else { Ok(text) }
}

fn read_text(input: &mut dyn Read) -> Result<String, Fault> {
    Ok(typed::normalize(&read_as_typed(input)?))
}

/// Answers each line that is not empty; a fault names its line.
fn each_line(text: &str, mut answer: impl FnMut(&str) -> Answer + 'static) -> Answers {
    let (text, mut start, mut number) = (text.to_owned(), 0, 0_usize);
    Box::new(std::iter::from_fn(move || {
        for line in text[start..].split_inclusive('\n') {
            (start, number) = (start + line.len(), number + 1);
            if !line.trim().is_empty() {
                let answer = answer(line.trim_end_matches('\n'));
                return Some(answer.map_err(|Fault(error)| Fault(format!("line {number}: {error}"))));
            }
        }
        None
    }))
}
