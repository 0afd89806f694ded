use serde_json::json;

use super::{Answers, Arguments, Fault};
use crate::cards::Card;
use crate::games::dealer::deal::{Deal, USUAL_COUNT};
use crate::random;

pub fn deal(mut arguments: Arguments) -> Result<Answers, Fault> {
    let (preset, count) = (arguments.word("a preset")?, arguments.count()?);
    arguments.finish()?;
    if preset != "simple" {
        return Err(Fault(format!("unknown preset “{preset}”; there is: simple")));
    }
    let codes = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>();
    Ok(Box::new((0..count).map(move |_| {
        let deal = Deal::shuffled(&mut random::system(), USUAL_COUNT);
        Ok(json!({ "hands": [codes(deal.hand())], "rest": codes(deal.rest()) }))
    })))
}
