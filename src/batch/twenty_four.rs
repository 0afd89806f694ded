use std::io::Read;

use serde_json::json;

use super::{Answers, Arguments, Fault, each_line, read_text};
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::solver;

pub fn solve(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let (target, first) = (arguments.value("target"), arguments.switch("first"));
    arguments.finish()?;
    if !first {
        return Err(Fault("the solver gives one solution for each hand, not all: pass --first".into()));
    }
    Ok(each_line(&read_text(input)?, move |line| {
        let solution = solver::simplest(&Hand::parse(line, target.as_deref())?);
        Ok(json!({ "solutions": Vec::from_iter(solution.map(|solution| solution.ascii())) }))
    }))
}
