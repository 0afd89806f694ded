//! Every question that the worker answers.

use serde::{Deserialize, Serialize};

use super::{dealer, sliding, sudoku, twenty_four};
use crate::work::{Question, Slices, encode};

macro_rules! requests {
    ($($name:ident($question:ty),)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($name($question),)*
        }

        impl Request {
            pub fn start(self) -> Slices<Vec<u8>> {
                match self {
                    $(Self::$name(question) => Box::new(question.answer().map(|slice| slice.as_ref().map(encode))),)*
                }
            }
        }

        $(impl From<$question> for Request {
            fn from(question: $question) -> Self {
                Self::$name(question)
            }
        })*
    };
}

requests! {
    SolveHand(twenty_four::questions::Solve),
    WaysOfHand(twenty_four::questions::Ways),
    HelpWithHand(twenty_four::questions::Help),
    DealHands(twenty_four::questions::Deal),
    NextHand(twenty_four::questions::NextHand),
    AnswerHands(twenty_four::questions::Answers),
    LevelsOfHands(twenty_four::questions::Levels),
    DrawQr(dealer::questions::Qr),
    TryShuffle(dealer::questions::Trial),
    RiffleDistances(dealer::questions::RiffleDistances),
    WasThatLuck(dealer::questions::WasThatLuck),
    NewSudokus(sudoku::questions::NewPuzzles),
    NextSudoku(sudoku::questions::NextPuzzle),
    SudokuHint(sudoku::questions::Hint),
    AnalyseSudoku(sudoku::questions::Analyse),
    PractiseSudoku(sudoku::questions::Practise),
    ImportSudokus(sudoku::questions::Import),
    ReopenSudokus(sudoku::questions::Reopen),
    SolveBoard(sliding::questions::Solve),
    ScrambleBoard(sliding::scramble::Scramble),
    WatchSearch(sliding::questions::Watch),
    CompareSearches(sliding::questions::Compare),
    MeasureCache(crate::work::Measure),
}
