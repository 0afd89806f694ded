//! Checks a record against itself, and against what this device or its owner kept.

use super::record::{Past, Record};
use super::seal::Short;
use super::seals;
use crate::cards::face;
use crate::games::dealer::phone::ticket::{HandTicket, SealTicket};
use crate::games::dealer::table::history;
use crate::games::dealer::table::setup::SEATS;
use crate::saves::Device;

#[derive(Default)]
pub struct Kept {
    /// Whether the record's seal was scanned by itself, before the deal.
    pub has_seal: bool,
    /// For the record's seal.
    pub hands: Vec<HandTicket>,
    /// A seal that the player wrote down.
    pub noted: Option<Short>,
    /// Other recent seals, whose records this device has not seen.
    pub unchecked: Vec<SealTicket>,
    /// Those of them that were waiting for a hand when this record's came.
    pub passed_over: Vec<SealTicket>,
}

impl Kept {
    pub fn on(device: &Device, record: &Record, noted: Option<Short>) -> Self {
        let hand = |seat| device.peek(&HandTicket::key(&record.seal, seat));
        let shown = SealTicket { number: record.deal.number, seal: record.seal };
        let is_own_deal =
            device.peek(&history::key(shown.number)) == Some(Past::Revealed(record.clone().into()));
        // What this device met as a guest says nothing of a deal that it made itself.
        let met = if is_own_deal { Vec::new() } else { seals::all(device) };
        Self {
            has_seal: seals::was_scanned_alone(device, &record.seal),
            hands: (0..*SEATS.end()).filter_map(hand).collect(),
            noted,
            unchecked: seals::unchecked(&met, &shown),
            passed_over: seals::passed_over(&met, &shown),
        }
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
    /// The device has seals that wait for their records, and this is none of them.
    OtherSeal,
    /// The record fits the hand, but that came while another seal was waiting for one.
    SealPassedOver,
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
    checks.extend(kept.has_seal.then_some((Check::KeptSeal, record.seal == truth.seal)));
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
        _ if kept.noted.is_some() => Verdict::MatchesSeal,
        _ if !kept.hands.is_empty() && !kept.passed_over.is_empty() => Verdict::SealPassedOver,
        _ if kept.has_seal => Verdict::MatchesSeal,
        _ if !kept.hands.is_empty() => Verdict::MatchesHand,
        _ if !kept.unchecked.is_empty() => Verdict::OtherSeal,
        _ => Verdict::AgreesWithItself,
    };
    (verdict, checks)
}

/// [`examine`], against this device. A record that holds settles its seal.
pub fn check(device: &Device, record: &Record, noted: Option<Short>) -> (Verdict, Vec<(Check, bool)>, Kept) {
    let kept = Kept::on(device, record, noted);
    let (verdict, checks) = examine(record, &kept);
    if verdict != Verdict::Fails {
        seals::settle(device, &record.seal);
    }
    (verdict, checks, kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::cards::level::Level;
    use crate::games::dealer::phone::scanned;
    use crate::games::dealer::sealing::seal::Sealed;
    use crate::games::dealer::sealing::seal::tests::example;
    use crate::games::dealer::table::round::Round;
    use crate::random;
    use crate::saves::testing::Phone;

    fn failures(record: &Record, kept: &Kept) -> Vec<Check> {
        examine(record, kept).1.into_iter().filter_map(|(check, passes)| (!passes).then_some(check)).collect()
    }

    #[test]
    fn a_forged_record_agrees_with_itself_but_not_with_what_was_kept() {
        let honest = Record::of(&example());
        let hand = HandTicket {
            sealed: SealTicket { number: 2, seal: honest.seal },
            code: honest.code,
            preset: honest.deal.setup.preset(),
            level: Level::TWO,
            is_checked: true,
            seat: 1,
            name: String::new(),
            table: Vec::new(),
            cards: honest.hands[1].clone(),
            extra: honest.deal.dealt().aside,
            handovers: Vec::new(),
            plays: Vec::new(),
        };
        let mut kept = Kept { has_seal: true, hands: vec![hand], ..Kept::default() };
        assert_eq!(
            [&kept, &Kept::default()].map(|kept| examine(&honest, kept).0),
            [Verdict::MatchesSeal, Verdict::AgreesWithItself]
        );

        let other_cuts = Record::of(&Sealed { cuts: Vec::new(), ..example() });
        assert_eq!(failures(&other_cuts, &kept), [Check::KeptHand(1)]);
        kept.hands[0].extra.pop();
        assert_eq!(failures(&honest, &kept), [Check::KeptHand(1)]);
        let other_secret = Record::of(&Sealed { secret: [1; 32], ..example() });
        assert_eq!(
            failures(&other_secret, &Kept { noted: Some(honest.seal), ..Kept::default() }),
            [Check::NotedSeal]
        );
        assert_eq!(
            failures(&Record { deal: other_secret.deal, ..honest }, &Kept::default()),
            [Check::Seal, Check::Code, Check::Hands]
        );
    }

    #[test]
    fn a_hand_that_came_under_another_seal_does_not_check_green() {
        let (tab, mut rng) = (Phone::new(1).tab(), random::seeded(1));
        seals::keep(&tab, &SealTicket { number: 1, seal: [7; 16] }, false);
        let swapped = Round::first(0, &mut rng);
        seals::keep(&tab, &swapped.seal_ticket(), true);
        scanned::keep_hand(&tab, &swapped.hand_ticket(0).unwrap());
        let (Past::Revealed(record), _) = swapped.next(0, swapped.setup().clone(), false, &mut rng) else {
            panic!()
        };
        assert_eq!(check(&tab, &record, None).0, Verdict::SealPassedOver);
        seals::settle(&tab, &[7; 16]);
        assert_eq!(check(&tab, &record, None).0, Verdict::MatchesHand);
    }

    #[test]
    fn a_host_is_not_doubted_for_a_seal_that_they_scanned_as_a_guest() {
        let (tab, record) = (Phone::new(1).tab(), Record::of(&example()));
        seals::keep(&tab, &SealTicket { number: 1, seal: [7; 16] }, false);
        tab.store(&history::key(record.deal.number), &Past::Revealed(record.clone().into()));
        assert_eq!(check(&tab, &record, None).0, Verdict::AgreesWithItself);
    }

    #[test]
    fn a_record_that_matches_no_unchecked_seal_says_so_whatever_its_number() {
        let tab = Phone::new(1).tab();
        let [first_table, second_table, swapped] = [(2, 0), (2, 1), (77, 2)]
            .map(|(number, secret)| Record::of(&Sealed { number, secret: [secret; 32], ..example() }));
        for record in [&first_table, &second_table] {
            seals::keep(&tab, &SealTicket { number: 2, seal: record.seal }, false);
        }
        let verdicts = [&swapped, &first_table, &swapped, &second_table, &swapped]
            .map(|record| check(&tab, record, None).0);
        use Verdict::{AgreesWithItself, MatchesSeal, OtherSeal};
        assert_eq!(verdicts, [OtherSeal, MatchesSeal, OtherSeal, MatchesSeal, AgreesWithItself]);
    }
}
