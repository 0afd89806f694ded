use serde_json::json;

use super::{Answers, Arguments, Fault};
use crate::cards::face::Face;
use crate::games::dealer::sealing::seal::Sealed;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::setup::{Dealt, Setup};
use crate::language::joined;
use crate::random;

pub fn deal(mut arguments: Arguments) -> Result<Answers, Fault> {
    let (slug, count) = (arguments.word("a preset")?, arguments.count()?);
    arguments.finish()?;
    let unknown = || {
        Fault(format!("unknown preset “{slug}”; there are: {}", joined(Preset::ALL.map(Preset::slug), ", ")))
    };
    let setup = Setup::usual(Preset::from_slug(&slug).ok_or_else(unknown)?);
    let codes = |faces: &Vec<Face>| Vec::from_iter(faces.iter().map(Face::to_string));
    Ok(Box::new((0..count).map(move |_| {
        let Dealt { hands, aside, stock } = Sealed::new(setup.clone(), 1, None, &mut random::system()).dealt();
        Ok(json!({ "hands": Vec::from_iter(hands.iter().map(codes)), "rest": codes(&[aside, stock].concat()) }).to_string())
    })))
}
