//! The seals that a player's own phone has met. A deal's number cannot tell tables apart, since a dealer
//! can choose it. So a seal stays open until the phone has seen what became of that very seal.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::seal::{Short, from_hex, hex};
use crate::games::dealer::phone::ticket::SealTicket;
use crate::language::joined;
use crate::saves::joining::both;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};
use crate::sorting;

const HOUR_MS: u64 = 60 * 60 * 1000;
/// How long a seal waits for its hand, and for its record.
const WAITS_FOR_HAND_MS: u64 = 6 * HOUR_MS;
const WAITS_FOR_RECORD_MS: u64 = 30 * 24 * HOUR_MS;

/// Those of one deal number, from any table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seals {
    /// Scanned by themselves, before the deal.
    scanned: BTreeSet<Short>,
    with_hands: BTreeSet<Short>,
    /// When each was first met. Version 1 did not say.
    met: BTreeMap<Short, u64>,
    /// When each one's first hand came.
    hands_met: BTreeMap<Short, u64>,
    /// A record has matched it, or the player has said that it was another deal's.
    settled: BTreeSet<Short>,
}

impl Seals {
    pub const PREFIX: &str = "deal:seals:";

    fn key(number: u32) -> String {
        format!("{}{number}", Self::PREFIX)
    }

    pub fn joined(mut self, other: Self) -> Self {
        self.scanned.extend(other.scanned);
        self.with_hands.extend(other.with_hands);
        self.settled.extend(other.settled);
        for (own, theirs) in [(&mut self.met, other.met), (&mut self.hands_met, other.hands_met)] {
            for (seal, ms) in theirs {
                own.entry(seal).and_modify(|own| *own = ms.min(*own)).or_insert(ms);
            }
        }
        self
    }

    fn change(device: &Device, number: u32, edit: impl FnOnce(&mut Self)) {
        let mut seals = device.load(&Self::key(number)).unwrap_or_default();
        edit(&mut seals);
        device.store(&Self::key(number), &seals);
    }
}

/// One seal that this device has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Met {
    pub ticket: SealTicket,
    pub is_scanned_alone: bool,
    has_hand: bool,
    is_settled: bool,
    age_ms: Option<u64>,
    hand_age_ms: Option<u64>,
}

/// The latest first.
pub fn all(device: &Device) -> Vec<Met> {
    let mut all = Vec::new();
    let age = |ms: &u64| device.clock().now().saturating_sub(*ms);
    for key in device.keys(Seals::PREFIX) {
        let (Ok(number), Some(seals)) = (key[Seals::PREFIX.len()..].parse(), device.peek::<Seals>(&key))
        else {
            continue;
        };
        all.extend(seals.scanned.union(&seals.with_hands).map(|seal| Met {
            ticket: SealTicket { number, seal: *seal },
            is_scanned_alone: seals.scanned.contains(seal),
            has_hand: seals.with_hands.contains(seal),
            is_settled: seals.settled.contains(seal),
            age_ms: seals.met.get(seal).map(age),
            hand_age_ms: seals.hands_met.get(seal).map(age),
        }));
    }
    sorting::by_key(&mut all, |met| met.age_ms.unwrap_or(u64::MAX));
    all
}

pub fn keep(device: &Device, sealed: &SealTicket, is_with_hand: bool) {
    // A seal that is shown after its hand proves no more than the hand did.
    let is_late = all(device).iter().any(|met| met.ticket.seal == sealed.seal && met.has_hand);
    let now = device.clock().now();
    Seals::change(device, sealed.number, |seals| {
        if is_with_hand {
            seals.with_hands.insert(sealed.seal);
            seals.hands_met.entry(sealed.seal).or_insert(now);
        } else if !is_late {
            seals.scanned.insert(sealed.seal);
        }
        seals.met.entry(sealed.seal).or_insert(now);
    });
}

pub fn settle(device: &Device, seal: &Short) {
    for met in all(device).into_iter().filter(|met| met.ticket.seal == *seal && !met.is_settled) {
        Seals::change(device, met.ticket.number, |seals| _ = seals.settled.insert(*seal));
    }
}

/// Keeps a scanned seal, and returns those that it [may have taken the place of](passed_over).
pub fn scan(device: &Device, sealed: &SealTicket, is_with_hand: bool) -> Vec<SealTicket> {
    keep(device, sealed, is_with_hand);
    passed_over(&all(device), sealed)
}

/// The player says that these seals, which a scan has named, were those of other deals.
pub fn settle_all(device: &Device, named: &[SealTicket]) {
    device.together(|| named.iter().for_each(|other| settle(device, &other.seal)));
}

pub fn was_scanned_alone(device: &Device, seal: &Short) -> bool {
    all(device).iter().any(|met| met.ticket.seal == *seal && met.is_scanned_alone)
}

/// The other open seals whose ages are in this range. One of version 1 has only its number to go by.
fn open_beside(all: &[Met], shown: &SealTicket, ages_ms: RangeInclusive<u64>) -> impl Iterator<Item = Met> {
    let is_recent =
        move |met: &Met| met.age_ms.map_or(met.ticket.number == shown.number, |age| ages_ms.contains(&age));
    all.iter().copied().filter(move |met| met.ticket.seal != shown.seal && !met.is_settled && is_recent(met))
}

/// The seals whose records this phone has yet to see.
pub fn unchecked(all: &[Met], shown: &SealTicket) -> Vec<SealTicket> {
    open_beside(all, shown, 0..=WAITS_FOR_RECORD_MS).map(|met| met.ticket).collect()
}

/// The seals that `shown` may have taken the place of: they were scanned before a deal, and no hand has followed.
/// For a hand, they are those scanned in the hours before it, but after its own seal. A seal alone can
/// still be cut, so it is compared only with those of its own number.
pub fn passed_over(all: &[Met], shown: &SealTicket) -> Vec<SealTicket> {
    let all_of = |seal: Short| all.iter().filter(move |met| met.ticket.seal == seal);
    let has_hand = |seal| all_of(seal).any(|met| met.has_hand);
    let hand_age = all_of(shown.seal).filter_map(|met| met.hand_age_ms).max().unwrap_or(0);
    let scanned_first = all_of(shown.seal).find(|met| met.is_scanned_alone && has_hand(shown.seal));
    let oldest =
        scanned_first.and_then(|met| met.age_ms).unwrap_or(hand_age.saturating_add(WAITS_FOR_HAND_MS));
    open_beside(all, shown, hand_age..=oldest)
        .filter(|met| !has_hand(met.ticket.seal))
        // Version 1 did not note which of two seals came first.
        .filter(|met| met.age_ms.is_some() || scanned_first.is_none())
        .filter(|met| has_hand(shown.seal) || met.ticket.number == shown.number)
        .map(|met| met.ticket)
        .collect()
}

impl Saved for Seals {
    fn write(&self, save: &mut Writer) {
        for (name, seals) in
            [("scanned", &self.scanned), ("with-hands", &self.with_hands), ("settled", &self.settled)]
        {
            save.field(name, &joined(seals.iter().map(|seal| hex(seal)), " "));
        }
        for (name, times) in [("met", &self.met), ("hands-met", &self.hands_met)] {
            save.field(name, &joined(times.iter().map(|(seal, ms)| format!("{}:{ms}", hex(seal))), " "));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let seals = |words: &str| words.split_whitespace().map(from_hex).collect();
        let time =
            |word: &str| word.split_once(':').and_then(|(seal, ms)| from_hex(seal).zip(ms.parse().ok()));
        let times = |name| {
            let words = save.raw(name).unwrap_or_default().split_whitespace();
            words.map(time).collect::<Option<_>>().ok_or(SaveError::BadField(name))
        };
        Ok(Self {
            scanned: save.with("scanned", seals)?,
            with_hands: save.with("with-hands", seals)?,
            met: times("met")?,
            hands_met: times("hands-met")?,
            settled: seals(save.raw("settled").unwrap_or_default()).ok_or(SaveError::BadField("settled"))?,
        })
    }
}

impl Kept for Seals {
    const KEYS: Keys = Keys::Under(Self::PREFIX);
    const CATEGORY: Category = Category::ScannedHands;
    const JOIN: Join =
        Join::Both(|later, earlier| both(later, earlier, |own: Self, other| Some(own.joined(other))));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::testing::{DAY_MS, Phone};

    fn ticket(number: u32, seal: u8) -> SealTicket {
        SealTicket { number, seal: [seal; 16] }
    }

    fn scan(phone: &Phone, sealed: SealTicket, is_with_hand: bool) -> Vec<SealTicket> {
        phone.wait(1000);
        super::scan(&phone.tab(), &sealed, is_with_hand)
    }

    #[test]
    fn a_doubt_that_the_player_settles_stays_settled() {
        let phone = Phone::new(1);
        scan(&phone, ticket(4, 1), false);
        assert_eq!(scan(&phone, ticket(4, 2), true), [ticket(4, 1)]);
        settle_all(&phone.tab(), &[ticket(4, 1)]);
        assert_eq!(scan(&phone, ticket(4, 2), true), []);
    }

    #[test]
    fn a_hand_under_an_earlier_seal_is_noticed_but_not_one_after_an_abandoned_seal() {
        let doubts_at_hand_under = |seal: u8| {
            let phone = Phone::new(1);
            assert_eq!([1, 2].map(|seal: u8| scan(&phone, ticket(seal.into(), seal), false)), [[]; 2]);
            scan(&phone, ticket(seal.into(), seal), true)
        };
        assert_eq!([1, 2].map(doubts_at_hand_under), [vec![ticket(2, 2)], vec![]]);
    }

    #[test]
    fn later_scans_neither_raise_nor_clear_a_doubt() {
        let phone = Phone::new(1);
        scan(&phone, ticket(4, 1), false);
        scan(&phone, ticket(4, 2), true);
        scan(&phone, ticket(5, 3), false);
        assert_eq!(scan(&phone, ticket(4, 2), false), [ticket(4, 1)]);
    }

    #[test]
    fn honest_hands_from_two_tables_raise_no_doubt() {
        let phone = Phone::new(1);
        for (seal, is_with_hand) in [(1, false), (1, true), (2, false), (2, true), (3, true), (1, true)] {
            assert_eq!(scan(&phone, ticket(1, seal), is_with_hand), []);
        }
    }

    #[test]
    fn a_hand_under_another_seal_is_noticed_whatever_its_number() {
        let phone = Phone::new(1);
        scan(&phone, ticket(4, 1), false);
        assert_eq!([ticket(4, 2), ticket(9, 3)].map(|hand| scan(&phone, hand, true)), [[ticket(4, 1)]; 2]);
        settle(&phone.tab(), &ticket(4, 1).seal);
        assert_eq!(scan(&phone, ticket(9, 3), true), []);
    }

    #[test]
    fn a_seal_waits_an_evening_for_its_hand_and_a_month_for_its_record() {
        let phone = Phone::new(1);
        scan(&phone, ticket(4, 1), false);
        phone.wait(DAY_MS);
        assert_eq!(scan(&phone, ticket(4, 2), true), []);
        assert_eq!(unchecked(&all(&phone.tab()), &ticket(4, 2)), [ticket(4, 1)]);
        phone.wait(30 * DAY_MS);
        assert_eq!(unchecked(&all(&phone.tab()), &ticket(4, 2)), []);
    }

    #[test]
    fn a_seal_of_version_1_counts_for_its_own_number() {
        let save = format!("puzzlebox 1\nscanned {}\nwith-hands \n", hex(&[1; 16]));
        let all = all(&Phone::holding(1, [(Seals::key(4), save)]).tab());
        assert_eq!([4, 5].map(|number| unchecked(&all, &ticket(number, 2)).len()), [1, 0]);
    }
}
