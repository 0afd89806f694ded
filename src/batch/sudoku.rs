use std::fmt::Write;
use std::io::Read;

use serde_json::{Value, json};

use super::{Answer, Answers, Arguments, Fault, each_line, read_raw_text, read_text};
use crate::games::sudoku::coach::techniques::{self, Step, Technique};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::{Candidate, Candidates};
use crate::games::sudoku::grid::kind::{Choice, GridKind};
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::solve::solver::{self, Solutions};
use crate::games::sudoku::{coach, generate, import};
use crate::language::joined;
use crate::{random, typed};

/// About a minute. A script has no button to stop the search.
const MOST_POSITIONS: usize = 20_000_000;

fn each_puzzle(
    arguments: Arguments,
    input: &mut dyn Read,
    answer: fn(Setup) -> Answer,
) -> Result<Answers, Fault> {
    arguments.finish()?;
    Ok(Box::new(import::read(&read_raw_text(input)?).into_iter().map(move |puzzle| answer(puzzle?.setup()))))
}

fn solutions(puzzle: &Setup) -> Result<Solutions, Fault> {
    puzzle.layout.shape().check()?;
    let mut slices = solver::decide(puzzle).take(MOST_POSITIONS / solver::POSITIONS_PER_SLICE);
    slices
        .find_map(|progress| progress.solutions)
        .ok_or_else(|| Fault(format!("undecided after {MOST_POSITIONS} positions: {}", link(puzzle))))
}

fn link(puzzle: &Setup) -> String {
    puzzle.link("sudoku").to_string()
}

pub fn solve(arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    each_puzzle(arguments, input, |puzzle| {
        let solutions = solutions(&puzzle)?;
        // Building a JSON value would take a third as long as solving. Only the link can need escaping.
        let mut answer = String::with_capacity(256);
        let _ = write!(answer, r#"{{"count":{}"#, solutions.count());
        if !puzzle.layout.is_classic() {
            let _ = write!(answer, r#","link":{}"#, json!(link(&puzzle)));
        }
        let _ = write!(answer, r#","puzzle":"{}""#, puzzle.givens);
        if let Some(solution) = solutions.any() {
            let _ = write!(answer, r#","solution":"{solution}""#);
        }
        Ok(answer + "}")
    })
}

pub fn explain(arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    each_puzzle(arguments, input, |puzzle| {
        let coach::Explanation { steps, rating } = coach::explain(unique(&puzzle)?);
        let steps: Vec<_> = steps.iter().map(step).collect();
        Ok(
            json!({ "rating": rating.map(|rating| f64::from(rating.0) / 10.0), "complete": rating.is_some(), "steps": steps }).to_string(),
        )
    })
}

fn unique(puzzle: &Setup) -> Result<&Setup, Fault> {
    match solutions(puzzle)?.count() {
        0 => Err(Fault(format!("{puzzle} has no solution"))),
        1 => Ok(puzzle),
        _ => Err(Fault(format!("{puzzle} has more than one solution"))),
    }
}

fn step(step: &Step) -> Value {
    let triple = |Candidate { cell, digit }| [cell.row() + 1, cell.column() + 1, digit.index() + 1];
    json!({
        "technique": step.technique.family(),
        "rating": f64::from(step.rating.0) / 10.0,
        "place": Vec::from_iter(step.place.map(triple)),
        "remove": Vec::from_iter(step.remove.iter().map(triple)),
    })
}

pub fn find(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let name = arguments.word("a technique")?;
    arguments.finish()?;
    let wanted: Vec<_> = Technique::ALL
        .into_iter()
        .filter(|technique| [technique.slug(), technique.family()].contains(&&*name))
        .collect();
    if wanted.is_empty() {
        return Err(Fault(format!(
            "unknown technique “{name}”; there are: {}",
            joined(Technique::ALL.map(Technique::slug), ", ")
        )));
    }
    Ok(each_line(&read_text(input)?, move |line| {
        let mut words = line.split_whitespace();
        let grid = Grid::parse(words.next().unwrap_or_default())?;
        let removed = |word| {
            Candidate::parse(word)
                .ok_or_else(|| Fault(format!("“{}” is not a candidate such as r3c6-4", typed::excerpt(word))))
        };
        let board = Candidates::new(&Layout::classic(), &grid, words.map(removed).collect::<Result<_, _>>()?);
        let steps = wanted.iter().flat_map(|&technique| techniques::find(technique, &board));
        Ok(json!({ "steps": Vec::from_iter(steps.map(|found| step(&found))) }).to_string())
    }))
}

pub fn generate(mut arguments: Arguments) -> Result<Answers, Fault> {
    let (name, count) = (arguments.word("a level")?, arguments.count()?);
    let (variant, side) = (arguments.value("kind"), arguments.value("size"));
    arguments.finish()?;
    let kind = kind(variant.as_deref().unwrap_or("plain"), side.as_deref().unwrap_or("9"))?;
    let Some(choice) = Choice::at_each_level(kind).find(|choice| choice.level.slug() == name) else {
        let levels = joined(kind.levels().iter().map(|level| level.slug()), ", ");
        return Err(Fault(format!("unknown level “{name}”; there are: {levels}")));
    };
    let puzzles = generate::attempts(choice, random::fresh()).flatten().take(count);
    Ok(Box::new(
        puzzles.map(|puzzle| {
            Ok(json!({ "puzzle": puzzle.givens.to_string(), "link": link(&puzzle) }).to_string())
        }),
    ))
}

fn kind(variant: &str, side: &str) -> Result<GridKind, Fault> {
    let name = |kind: GridKind| format!("{} {}", kind.variant.slug(), kind.size.side());
    let wanted = format!("{variant} {side}");
    GridKind::ALL.into_iter().find(|&kind| name(kind) == wanted).ok_or_else(|| {
        Fault(format!(
            "unknown kind and size “{wanted}”; there are: {}",
            joined(GridKind::ALL.map(name), ", ")
        ))
    })
}
