use std::io::Read;

use serde_json::{Value, json};

use super::{Answers, Arguments, Fault, each_line, read_raw_text, read_text};
use crate::games::sudoku::candidates::{Candidate, Candidates};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::techniques::{self, Step, Technique};
use crate::games::sudoku::{coach, generate, import, solver};
use crate::language::joined;
use crate::{random, typed};

fn each_puzzle(
    arguments: Arguments,
    input: &mut dyn Read,
    answer: fn(Grid) -> Result<Value, Fault>,
) -> Result<Answers, Fault> {
    arguments.finish()?;
    Ok(Box::new(import::read(&read_raw_text(input)?).into_iter().map(move |puzzle| answer(puzzle?.givens))))
}

pub fn solve(arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    each_puzzle(arguments, input, |puzzle| {
        let solutions = solver::solve(&puzzle);
        let mut answer = json!({ "puzzle": puzzle.to_string(), "count": solutions.count() });
        if let Some(solution) = solutions.any() {
            answer["solution"] = solution.to_string().into();
        }
        Ok(answer)
    })
}

pub fn explain(arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    each_puzzle(arguments, input, |puzzle| {
        let coach::Explanation { steps, rating } = coach::explain(unique(&puzzle)?);
        let steps: Vec<_> = steps.iter().map(step).collect();
        Ok(
            json!({ "rating": rating.map(|rating| f64::from(rating.0) / 10.0), "complete": rating.is_some(), "steps": steps }),
        )
    })
}

fn unique(puzzle: &Grid) -> Result<&Grid, Fault> {
    match solver::solve(puzzle).count() {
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
        let board = Candidates::new(&grid, words.map(removed).collect::<Result<_, _>>()?);
        let steps = wanted.iter().flat_map(|&technique| techniques::find(technique, &board));
        Ok(json!({ "steps": Vec::from_iter(steps.map(|found| step(&found))) }))
    }))
}

pub fn generate(mut arguments: Arguments) -> Result<Answers, Fault> {
    let (name, count) = (arguments.word("a level")?, arguments.count()?);
    arguments.finish()?;
    let unknown =
        || Fault(format!("unknown level “{name}”; there are: {}", joined(Level::ALL.map(Level::slug), ", ")));
    let puzzles = generate::attempts(Level::from_slug(&name).ok_or_else(unknown)?, random::fresh()).flatten();
    Ok(Box::new(puzzles.take(count).map(|puzzle| Ok(json!({ "puzzle": puzzle.to_string() })))))
}
