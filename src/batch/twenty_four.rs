use std::io::Read;
use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Answers, Arguments, Fault, each_line, read_as_typed};
use crate::games::twenty_four::coach::difficulty::features::{self, Sink};
use crate::games::twenty_four::coach::{difficulty, paths};
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::notation;
use crate::games::twenty_four::hand::{MOST_CARDS_LISTED, MOST_CARDS_PLAYED};
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::solve::{self, Outcome};

#[derive(Serialize)]
struct Solved {
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<String>,
    solutions: Vec<String>,
}

pub fn solve(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let (target, first) = (arguments.value("target"), arguments.switch("first"));
    arguments.finish()?;
    Ok(each_line(&read_as_typed(input)?, move |line| {
        let hand = notation::read(line, target.as_deref())?;
        let is_complete = !first && hand.cards().len() <= MOST_CARDS_LISTED;
        let solved = match solve::outcome(&hand) {
            Some(Outcome::Nearest(nearest)) => {
                Solved { nearest: Some(nearest.ascii()), solutions: Vec::new() }
            }
            outcome => {
                let most = if is_complete { usize::MAX } else { 1 };
                let solutions = outcome.iter().flat_map(Outcome::solutions).take(most);
                Solved { nearest: None, solutions: solutions.map(Expression::ascii).collect() }
            }
        };
        serde_json::to_string(&solved).map_err(|error| Fault(error.to_string()))
    }))
}

pub fn rate(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let with_features = arguments.switch("features");
    arguments.finish()?;
    Ok(each_line(&read_as_typed(input)?, move |line| {
        let position = Position::new(notation::read(line, None)?, Limits::NONE);
        if position.hand().cards().len() > MOST_CARDS_PLAYED {
            return Err(Fault(format!("only hands of up to {MOST_CARDS_PLAYED} cards are rated")));
        }
        let difficulty = difficulty::rate(&position);
        if !with_features {
            return Ok(json!({ "difficulty": difficulty }).to_string());
        }
        let mut of_paths = Vec::new();
        let _ = paths::each(&position, &mut |path| {
            of_paths.push(listed(|sink| features::of_path(path, position.hand().target(), sink)));
            ControlFlow::Continue(())
        });
        let of_hand = listed(|sink| features::of_hand(position.hand(), Limits::NONE, sink));
        Ok(json!({ "difficulty": difficulty, "hand": of_hand, "paths": of_paths }).to_string())
    }))
}

fn listed(describe: impl FnOnce(&mut Sink)) -> Vec<Value> {
    let mut list = Vec::new();
    describe(&mut |group, variant, amount| {
        list.push(json!([features::NAMES[group as usize], variant, amount]))
    });
    list
}
