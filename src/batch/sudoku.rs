use std::io::Read;

use serde_json::json;

use super::{Answers, Arguments, Fault, each_line, read_text};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::{generate, solver};
use crate::random;

pub fn solve(arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    arguments.finish()?;
    Ok(each_line(&read_text(input)?, |line| {
        let puzzle = Grid::parse(line)?;
        let solutions = solver::solve(&puzzle);
        let mut answer = json!({ "puzzle": puzzle.to_string(), "count": solutions.count() });
        if let Some(solution) = solutions.any() {
            answer["solution"] = solution.to_string().into();
        }
        Ok(answer)
    }))
}

pub fn generate(mut arguments: Arguments) -> Result<Answers, Fault> {
    let (level, count) = (arguments.word("a level")?, arguments.count()?);
    arguments.finish()?;
    if level != "classic" {
        return Err(Fault(format!("unknown level “{level}”; there is: classic")));
    }
    let mut rng = random::fresh();
    Ok(Box::new((0..count).map(move |_| Ok(json!({ "puzzle": generate::classic(&mut rng).to_string() })))))
}
