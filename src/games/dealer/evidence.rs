//! Checks a record against itself, and against what this device or its owner kept.

use super::face;
use super::record::Record;
use super::seal::Short;
use super::ticket::{HandTicket, SealTicket};

#[derive(Default)]
pub struct Kept {
    /// Whether the record's seal was scanned by itself, before the deal.
    pub has_seal: bool,
    pub hands: Vec<HandTicket>,
    pub latest: Option<SealTicket>,
    /// A seal that the player wrote down.
    pub noted: Option<Short>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Seal,
    Code,
    Hands,
    KeptSeal,
    NotedSeal,
    /// With the deal code that came with it.
    KeptHand(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fails,
    AgreesWithItself,
    /// The seal is known only from a hand, which came after the cuts.
    MatchesHand,
    MatchesSeal,
}

/// Each check that could be made, and whether it passed.
pub fn examine(record: &Record, kept: &Kept) -> (Verdict, Vec<(Check, bool)>) {
    let (truth, dealt) = (Record::of(&record.deal), record.deal.dealt());
    let mut checks = vec![
        (Check::Seal, record.seal == truth.seal),
        (Check::Code, record.code == truth.code),
        (Check::Hands, record.hands == truth.hands),
    ];
    let is_contradicted = kept.latest.is_some_and(|latest| {
        latest.contradicts(&SealTicket { number: record.deal.number, seal: record.seal })
    });
    checks.extend(
        (kept.has_seal || is_contradicted)
            .then_some((Check::KeptSeal, kept.has_seal && record.seal == truth.seal)),
    );
    checks.extend(kept.noted.map(|noted| (Check::NotedSeal, noted == truth.seal)));
    for hand in &kept.hands {
        let are_extras_real =
            face::without(&[&dealt.aside[..], &dealt.stock].concat(), &hand.extra).is_some();
        checks.push((
            Check::KeptHand(hand.seat),
            hand.code == truth.code && dealt.hands.get(hand.seat) == Some(&hand.cards) && are_extras_real,
        ));
    }
    let verdict = match () {
        _ if checks.iter().any(|(_, passes)| !passes) => Verdict::Fails,
        _ if kept.has_seal || kept.noted.is_some() => Verdict::MatchesSeal,
        _ if !kept.hands.is_empty() => Verdict::MatchesHand,
        _ => Verdict::AgreesWithItself,
    };
    (verdict, checks)
}

#[cfg(test)]
mod tests {
    use super::super::seal::Sealed;
    use super::super::seal::tests::example;
    use super::*;

    fn failures(record: &Record, kept: &Kept) -> Vec<Check> {
        examine(record, kept).1.into_iter().filter_map(|(check, passes)| (!passes).then_some(check)).collect()
    }

    #[test]
    fn a_forged_record_agrees_with_itself_but_not_with_what_was_kept() {
        let honest = Record::of(&example());
        let sealed = SealTicket { number: 2, seal: honest.seal };
        let preset = honest.deal.setup.preset();
        let hand = HandTicket {
            sealed,
            code: honest.code,
            preset,
            seat: 1,
            name: String::new(),
            cards: honest.hands[1].clone(),
            extra: honest.deal.dealt().aside,
            plays: Vec::new(),
        };
        let kept = Kept { has_seal: true, hands: vec![hand], latest: Some(sealed), noted: None };
        assert_eq!(
            [&kept, &Kept::default()].map(|kept| examine(&honest, kept).0),
            [Verdict::MatchesSeal, Verdict::AgreesWithItself]
        );

        let other_cuts = Record::of(&Sealed { cuts: Vec::new(), ..example() });
        assert_eq!(failures(&other_cuts, &kept), [Check::KeptHand(1)]);
        let other_secret = Record::of(&Sealed { secret: [1; 32], ..example() });
        assert_eq!(
            failures(
                &other_secret,
                &Kept { latest: Some(sealed), noted: Some(honest.seal), ..Kept::default() }
            ),
            [Check::KeptSeal, Check::NotedSeal]
        );
        assert_eq!(
            failures(&Record { deal: other_secret.deal, ..honest }, &Kept::default()),
            [Check::Seal, Check::Code, Check::Hands]
        );
    }
}
