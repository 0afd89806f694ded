//! Checks a record against itself, and against what this device or its owner kept.

use super::face;
use super::record::Record;
use super::seal::Short;
use super::setup::SEATS;
use super::ticket::{HandTicket, Seals};
use crate::saves::Device;

#[derive(Default)]
pub struct Kept {
    /// For the record's number.
    pub seals: Seals,
    /// For the record's seal.
    pub hands: Vec<HandTicket>,
    /// A seal that the player wrote down.
    pub noted: Option<Short>,
}

impl Kept {
    pub fn on(device: &Device, record: &Record, noted: Option<Short>) -> Self {
        let hand = |seat| device.peek(&HandTicket::key(&record.seal, seat));
        let seals = device.peek(&Seals::key(record.deal.number)).unwrap_or_default();
        Self { seals, hands: (0..*SEATS.end()).filter_map(hand).collect(), noted }
    }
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
    /// The device kept a seal for this number, but not this one.
    OtherSeal,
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
    let has_seal = kept.seals.scanned.contains(&record.seal);
    checks.extend(has_seal.then_some((Check::KeptSeal, record.seal == truth.seal)));
    checks.extend(kept.noted.map(|noted| (Check::NotedSeal, noted == truth.seal)));
    for hand in &kept.hands {
        // The record does not say who drew what, so a draw need only come from the stock.
        let drawn = hand.extra.strip_prefix(&dealt.aside[..]).unwrap_or(&hand.extra);
        let are_extras_real = drawn.is_empty()
            || record.deal.setup.layout().may_draw && face::without(&dealt.stock, drawn).is_some();
        checks.push((
            Check::KeptHand(hand.seat),
            hand.code == truth.code && dealt.hands.get(hand.seat) == Some(&hand.cards) && are_extras_real,
        ));
    }
    let verdict = match () {
        _ if checks.iter().any(|(_, passes)| !passes) => Verdict::Fails,
        _ if has_seal || kept.noted.is_some() => Verdict::MatchesSeal,
        _ if kept.seals.scanned.iter().any(|seal| *seal != record.seal) => Verdict::OtherSeal,
        _ if !kept.hands.is_empty() => Verdict::MatchesHand,
        _ if kept.seals.has_other_than(&record.seal) => Verdict::OtherSeal,
        _ => Verdict::AgreesWithItself,
    };
    (verdict, checks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::seal::Sealed;
    use crate::games::dealer::seal::tests::example;
    use crate::games::dealer::ticket::SealTicket;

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
        let mut kept = Kept {
            seals: Seals { scanned: vec![honest.seal], with_hands: Vec::new() },
            hands: vec![hand],
            noted: None,
        };
        assert_eq!(
            [&kept, &Kept::default()].map(|kept| examine(&honest, kept).0),
            [Verdict::MatchesSeal, Verdict::AgreesWithItself]
        );

        let other_cuts = Record::of(&Sealed { cuts: Vec::new(), ..example() });
        assert_eq!(failures(&other_cuts, &kept), [Check::KeptHand(1)]);
        kept.hands[0].extra.pop();
        assert_eq!(failures(&honest, &kept), [Check::KeptHand(1)]);
        kept.hands.clear();
        let other_secret = Record::of(&Sealed { secret: [1; 32], ..example() });
        assert_eq!(examine(&other_secret, &kept).0, Verdict::OtherSeal);
        assert_eq!(
            failures(&other_secret, &Kept { noted: Some(honest.seal), ..Kept::default() }),
            [Check::NotedSeal]
        );
        assert_eq!(
            failures(&Record { deal: other_secret.deal, ..honest }, &Kept::default()),
            [Check::Seal, Check::Code, Check::Hands]
        );
    }
}
