//! The hands that a player's own phone has scanned.

use super::handover::Gift;
use super::ticket::HandTicket;
use crate::games::dealer::table::setup::SEATS;
use crate::games::dealer::text::card_count;
use crate::language::Text;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing, Unfinished};
use crate::saves::{Device, Reader, Saved, Writer, stamp_of, without_stamp};

pub const LAST_HAND: &str = "deal:last-hand";
/// A hand is evidence until its deal has been checked, which is usually the same evening.
const KEPT_MS: u64 = 30 * 24 * 60 * 60 * 1000;
/// A hand of version 1 does not say when it was scanned, so its time runs from when it is first found.
const FOUND: &str = "found";
/// Marks a hand whose table has moved on to a later deal. In most games its cards are never played on the phone.
const OVER: &str = "over";

/// Returns the hand as it is kept: the first one scanned for its seat, with any cards added since.
pub fn keep_hand(device: &Device, scanned: &HandTicket) -> HandTicket {
    let key = HandTicket::key(&scanned.sealed.seal, scanned.seat);
    let mut kept = device.load(&key).unwrap_or_else(|| scanned.clone());
    if kept.has_same_deal(scanned) && scanned.extra.starts_with(&kept.extra) {
        kept.set_extra(scanned.extra.clone());
    }
    if kept.has_same_deal(scanned) {
        kept.level = scanned.level;
        scanned.handovers.iter().for_each(|handover| kept.note_handover(handover));
    }
    device.together(|| {
        device.store(&key, &kept);
        device.store(LAST_HAND, scanned);
        end_hands_before(device, scanned.sealed.number);
    });
    drop_old_hands(device, &key);
    kept
}

/// The hands on this device that could take the cards: those of the same deal that they are meant for.
pub fn takers(device: &Device, gift: &Gift) -> Vec<HandTicket> {
    let seats = (0..*SEATS.end()).filter(|&seat| gift.is_for(seat));
    seats.filter_map(|seat| device.peek(&HandTicket::key(&gift.sealed.seal, seat))).collect()
}

pub fn take_gift(device: &Device, gift: &Gift, mut hand: HandTicket) {
    hand.note_handover(&gift.handover);
    device.store(&HandTicket::key(&hand.sealed.seal, hand.seat), &hand);
}

fn end_hands_before(device: &Device, number: u32) {
    for key in device.keys(HandTicket::PREFIX) {
        let save = device.get(&key).unwrap_or_default();
        if in_play(&save).is_some_and(|hand| hand.sealed.number < number) {
            let mut over = Writer::after(without_stamp(&save).to_owned());
            over.field(OVER, &true);
            device.put(&key, Some(&over.stamped(stamp_of(&save))));
        }
    }
}

fn drop_old_hands(device: &Device, except: &str) {
    let now = device.clock().now();
    for key in device.keys(HandTicket::PREFIX).into_iter().filter(|key| key != except) {
        let save = device.get(&key).unwrap_or_default();
        let Ok(found) = Reader::open(&save).map(|save| save.parse(FOUND).unwrap_or(0)) else { continue };
        match stamp_of(&save).max(found) {
            0 => {
                let mut save = Writer::after(save);
                save.field(FOUND, &now);
                device.put(&key, Some(&save.finish()));
            }
            since if now > since.saturating_add(KEPT_MS) => discard(device, &key),
            _ => {}
        }
    }
}

fn discard(device: &Device, key: &str) {
    device.remove(key);
    if device
        .peek(LAST_HAND)
        .is_some_and(|last: HandTicket| HandTicket::key(&last.sealed.seal, last.seat) == key)
    {
        device.remove(LAST_HAND);
    }
}

/// The hand that a save holds, unless its deal is over.
fn in_play(save: &str) -> Option<HandTicket> {
    let is_over = Reader::open(save).ok()?.raw(OVER).is_some();
    HandTicket::from_save(save).ok().filter(|_| !is_over)
}

fn hand_with_cards_left(device: &Device, key: &str) -> Option<Unfinished> {
    let save = device.get(key).filter(|_| key != LAST_HAND)?;
    let hand = in_play(&save)?;
    let cards_left = Some(hand.holding().left().len()).filter(|&left| left > 0)?;
    Some(Unfinished {
        key: key.to_owned(),
        link: hand.own_link(),
        stamp: stamp_of(&save),
        note: Some(Text::new("My hand", "我的手牌").dotted(&card_count(cards_left))),
        cost_of_discarding: Text::new(
            "This phone will no longer show the hand, or check it.",
            "这部手机将不再显示这手牌，也不能再用它验证。",
        ),
    })
}

/// The last hands of two devices may be of different deals, and then the later stands.
fn with_more_play(later: &str, earlier: &str) -> Option<String> {
    let (one, other) = (HandTicket::from_save(later).ok()?, HandTicket::from_save(earlier).ok()?);
    let play = |hand: &HandTicket| (hand.extra.len(), hand.handovers.len(), hand.plays.len());
    let is_same_hand = (one.sealed, one.seat) == (other.sealed, other.seat);
    Some(if is_same_hand && play(&other) > play(&one) { earlier } else { later }.to_owned())
}

impl Kept for HandTicket {
    const KEYS: Keys = Keys::Where(|key| key.starts_with(Self::PREFIX) || key == LAST_HAND);
    const CATEGORY: Category = Category::ScannedHands;
    const JOIN: Join = Join::Both(with_more_play);
    const EXPIRY: Expiry = Expiry::By(|device| drop_old_hands(device, ""));
    const LISTING: Listing = Listing::While(hand_with_cards_left);

    fn discard(device: &Device, key: &str) {
        discard(device, key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::round::Round;
    use crate::link::Link;
    use crate::random;
    use crate::saves::testing::{DAY_MS, Phone};

    fn hand(seed: u64) -> HandTicket {
        Round::first(0, &mut random::seeded(seed)).hand_ticket(0).unwrap()
    }

    #[test]
    fn hands_go_after_a_month_and_those_of_version_1_a_month_after_they_are_found() {
        let phone = Phone::holding(1, [(HandTicket::key(&hand(0).sealed.seal, 0), hand(0).to_save())]);
        let kept_after = |days, seed| {
            phone.wait(days * DAY_MS);
            keep_hand(&phone.tab(), &hand(seed));
            phone.tab().keys(HandTicket::PREFIX).len()
        };
        assert_eq!([kept_after(90, 1), kept_after(29, 2), kept_after(2, 3)], [2, 3, 2]);
    }

    #[test]
    fn the_next_deal_ends_a_hand_but_another_tables_does_not() {
        let tab = Phone::new(1).tab();
        let in_play_after = |last_number, seed| {
            keep_hand(&tab, &Round::first(last_number, &mut random::seeded(seed)).hand_ticket(0).unwrap());
            tab.saves(HandTicket::PREFIX).values().filter_map(|save| in_play(save)).count()
        };
        assert_eq!([in_play_after(0, 1), in_play_after(0, 2), in_play_after(1, 3)], [1, 2, 1]);
        assert_eq!(tab.keys(HandTicket::PREFIX).len(), 3);
    }

    #[test]
    fn cards_go_from_phone_to_phone_once_however_often_the_code_is_scanned() {
        let mut round = Round::first(0, &mut random::seeded(1));
        let (tab, mut giver) = (Phone::new(1).tab(), round.hand_ticket(0).unwrap());
        let give = |giver: &mut HandTicket, count| {
            giver.hand_over(giver.cards[..count].to_vec(), Some(1));
            let gift = Gift { sealed: giver.sealed, handover: giver.last_own_handover().unwrap().clone() };
            Gift::from_link(&Link::parse(&gift.link().to_string())).unwrap().unwrap()
        };
        let left_after = |gift: &Gift| {
            take_gift(&tab, gift, takers(&tab, gift).remove(0));
            takers(&tab, gift)[0].holding().left().len()
        };
        let gift = give(&mut giver, 2);
        assert_eq!((giver.holding().left().len(), takers(&tab, &gift).len()), (15, 0));
        keep_hand(&tab, &round.hand_ticket(2).unwrap());
        assert_eq!(takers(&tab, &gift), [], "it is not for this seat");
        keep_hand(&tab, &round.hand_ticket(1).unwrap());
        assert_eq!([left_after(&gift), left_after(&gift)], [19, 19]);
        giver.forget_handover(&gift.handover);
        let gift = give(&mut giver, 1);
        assert_eq!(left_after(&gift), 18);

        // The table may hear of it too, and then tell the phone again.
        assert!(gift.give_at_table(&mut round, 1) && gift.give_at_table(&mut round, 1));
        let again = HandTicket::from_link(&round.hand_ticket(1).unwrap().link()).unwrap().unwrap();
        assert_eq!([keep_hand(&tab, &again).holding().left().len(), round.holding(1).left().len()], [18, 18]);
    }

    #[test]
    fn a_hand_in_play_is_read_with_its_plays() {
        let mut hand = hand(1);
        hand.plays = vec![hand.cards[..2].to_vec(), hand.cards[2..5].to_vec()];
        let read = in_play(&hand.to_save()).unwrap();
        assert_eq!((read.own_link(), read.holding().left().len()), (hand.link(), 12));
    }
}
