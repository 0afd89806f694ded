use std::io::Read;

use serde_json::json;

use super::{Answers, Arguments, Fault, each_line, read_text};
use crate::games::landlord::endgame::analysis::{Analysis, MOST_BYTES, Verdict};
use crate::games::landlord::endgame::solver::{Endgame, Solver};
use crate::games::landlord::player::Level;
use crate::games::landlord::questions::PlayTyped;
use crate::games::landlord::rules::notation;
use crate::language::joined;

pub fn play(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let slug = arguments.value("level").unwrap_or_else(|| Level::Master.slug().to_owned());
    let seed = arguments.value("seed").unwrap_or_else(|| "0".to_owned());
    arguments.finish()?;
    let level = Level::from_slug(&slug).ok_or_else(|| {
        Fault(format!("unknown level “{slug}”; there are: {}", joined(Level::ALL.map(Level::slug), ", ")))
    })?;
    let seed = seed.parse().map_err(|_| Fault(format!("the seed “{seed}” is not a whole number from 0")))?;
    Ok(each_line(&read_text(input)?, move |line| {
        Ok(json!({ "play": PlayTyped { level, seed, position: line.to_owned() }.play()? }).to_string())
    }))
}

pub fn endgame(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let wants_all = arguments.switch("all");
    arguments.finish()?;
    Ok(each_line(&read_text(input)?, move |line| {
        let [first, second] = notation::two_hands(line)?;
        let endgame = Endgame::of_two(first, second);
        if !wants_all {
            return Ok(match Solver::new(MOST_BYTES).winning_play(&endgame) {
                Some(play) => json!({ "wins": true, "play": play.to_string() }).to_string(),
                None => json!({ "wins": false }).to_string(),
            });
        }
        Ok(match Analysis::new(endgame).finish() {
            Verdict::Wins(mut plays) => {
                // The output does not tell the readings of the same cards apart.
                plays.sort_by_key(|play| play.cards);
                plays.dedup_by_key(|play| play.cards);
                json!({ "wins": true, "plays": Vec::from_iter(plays.iter().map(ToString::to_string)) })
                    .to_string()
            }
            Verdict::Loses(play) => json!({ "wins": false, "stubborn": play.to_string() }).to_string(),
        })
    }))
}
