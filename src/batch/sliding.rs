use std::collections::HashMap;
use std::io::Read;

use serde_json::{Value, json};

use super::{Answers, Arguments, Fault, each_line, read_text};
use crate::games::sliding::board::Board;
use crate::games::sliding::breadth_first::Search;
use crate::games::sliding::rules::{Position, PositionError};
use crate::games::sliding::text;

pub fn solve(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let (goal, by_line) = (arguments.value("goal"), arguments.switch("lines"));
    arguments.finish()?;
    // A search from the goal serves every later board of that shape.
    let mut searches: HashMap<Board, Option<Search>> = HashMap::new();
    let mut answer = move |typed: &str| -> Result<Value, Fault> {
        let position = match Position::parse(typed, goal.as_deref()) {
            Err(PositionError::Unsolvable(board, _)) => {
                return Ok(json!({ "board": board.to_string(), "solvable": false }));
            }
            other => other?,
        };
        let search = searches.entry(position.goal().clone()).or_insert_with_key(Search::new);
        let path = search
            .as_mut()
            .and_then(|search| search.path_to_root(position.board()))
            .ok_or_else(text::too_large)?;
        let tiles = position.board().tiles_moved_by(&path);
        Ok(
            json!({ "board": position.board().to_string(), "solvable": true, "tiles": tiles, "optimal": true }),
        )
    };
    let text = read_text(input)?;
    Ok(if by_line { each_line(&text, answer) } else { Box::new(std::iter::once(answer(&text))) })
}
