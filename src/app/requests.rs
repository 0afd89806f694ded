//! Every question that a worker answers.

use crate::games::{dealer, landlord, sliding, sudoku, twenty_four};
use crate::work::{self, Listed, Program, Slices};

/// The page and the worker are always of one build, so the numbers may change from release to release.
macro_rules! requests {
    ($start:ident in $program:expr; $($number:literal => $question:ty,)*) => {
        $(impl Listed for $question {
            const PROGRAM: Program = $program;
            const NUMBER: u8 = $number;
        })*

        /// Begins the answer to an encoded question.
        pub fn $start(number: u8, question: &[u8]) -> Option<Slices<Vec<u8>>> {
            match number {
                $($number => work::start::<$question>(question),)*
                _ => None,
            }
        }
    };
}

requests! {
    start in Program::Solvers;
    1 => twenty_four::questions::Solve,
    2 => twenty_four::questions::Ways,
    3 => twenty_four::questions::Help,
    4 => twenty_four::questions::Deal,
    5 => twenty_four::questions::NextHand,
    6 => twenty_four::questions::Answers,
    7 => twenty_four::questions::Levels,
    8 => dealer::questions::Qr,
    9 => dealer::questions::Trial,
    10 => dealer::questions::RiffleDistances,
    11 => dealer::questions::WasThatLuck,
    12 => sudoku::questions::NewPuzzles,
    13 => sudoku::questions::NextPuzzle,
    14 => sudoku::questions::Hint,
    15 => sudoku::questions::Analyse,
    16 => sudoku::questions::Practise,
    17 => sudoku::import::collection::Import,
    18 => sudoku::import::collection::Reopen,
    19 => sliding::questions::Solve,
    20 => sliding::scramble::Scramble,
    21 => sliding::questions::Watch,
    22 => sliding::questions::Compare,
    23 => work::Measure,
    24 => sudoku::questions::TechniquesTaken,
    25 => sudoku::questions::PuzzleNeeding,
    26 => sudoku::questions::Explain,
    27 => sudoku::coach::techniques::InnerProof,
    28 => twenty_four::questions::DealRound,
    29 => twenty_four::questions::Ideas,
    30 => twenty_four::questions::EasiestAnswers,
    31 => sliding::questions::Teach,
    32 => super::dailies::MakeDaily,
    33 => landlord::questions::BestPlay,
    34 => landlord::questions::NewEndgame,
    35 => sudoku::questions::JudgeReading,
    36 => super::ten_minutes::making::MakeGraded,
}

requests! {
    start_landlord in Program::Landlord;
    101 => landlord::questions::Choose,
    102 => landlord::questions::PlayTyped,
    103 => landlord::questions::Advise,
    104 => landlord::questions::Review,
    105 => landlord::questions::GetReady,
}
