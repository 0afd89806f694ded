//! The deals that have ended. A backup may bring another table's, so one number can have several.

use std::cmp::Reverse;

use rand::Rng;

use super::pbn::Board;
use super::preset::Preset;
use super::round::Round;
use super::setup::Setup;
use super::turns::Turns;
use crate::games::dealer::sealing::record::{Past, Record};
use crate::language::Text;
use crate::link::Link;
use crate::random;
use crate::saves::joining::Joining;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing, Unfinished};
use crate::saves::{self, Device, Reader, SaveMap, Saved, Writer, stamp_of, without_stamp};
use crate::sorting;

pub const PREFIX: &str = "deal:history:";
/// The latest so many are kept, which take about 0.4 MB.
const MOST_KEPT: usize = 1000;

/// A second deal of a number has a key such as `deal:history:7-2`.
pub fn number_in(key: &str) -> Option<u32> {
    key.strip_prefix(PREFIX)?.split('-').next()?.parse().ok()
}

pub fn key(number: u32) -> String {
    format!("{PREFIX}{number}")
}

/// Each deal's number and key, the latest first.
pub fn deals(device: &Device) -> Vec<(u32, String)> {
    let mut deals: Vec<_> =
        device.keys(PREFIX).into_iter().filter_map(|key| Some((number_in(&key)?, key))).collect();
    sorting::by(&mut deals, |one, other| other.cmp(one));
    deals
}

/// A longer one parts two evenings of bridge.
const LONGEST_BREAK_MS: u64 = 6 * 60 * 60 * 1000;

/// The bridge deals of the latest evening, in the order played, whatever other games came between them.
/// The deal on the table is among them once its last card is played.
pub fn bridge_evening(device: &Device) -> Vec<Record> {
    latest_boards(device, true).into_iter().map(|(record, _)| record).collect()
}

/// Gives a deal of bridge that nobody has seen today's date, and the number after the evening's last board.
pub fn with_board(device: &Device, round: Round) -> Round {
    if round.setup().preset() != Preset::Bridge || round.is_begun() {
        return round;
    }
    let is_tonights = |(_, ended): &(Record, u64)| device.clock().now().abs_diff(*ended) <= LONGEST_BREAK_MS;
    let last =
        latest_boards(device, false).pop().filter(is_tonights).map_or(0, |(record, _)| record.board.number);
    round.numbered(Board { number: last.saturating_add(1), date: Some(device.clock().today()) })
}

/// Each with when it ended.
fn latest_boards(device: &Device, with_table: bool) -> Vec<(Record, u64)> {
    let on_table =
        device.peek::<Round>(Round::KEY).filter(|_| with_table).and_then(|round| round.record_once_over());
    // Later numbers than the table's own came with a backup.
    let is_earlier = |number| on_table.as_ref().is_none_or(|record| number < record.deal.number);
    let mut own_keys = deals(device);
    own_keys.retain(|(number, own)| *own == key(*number) && is_earlier(*number));
    let revealed = own_keys.into_iter().filter_map(|(_, key)| match device.peek(&key)? {
        Past::Revealed(record) => Some((*record, key)),
        Past::Abandoned(_) => None,
    });
    let (mut records, mut later) = (Vec::new(), None);
    let deals = on_table.map(|record| (record, Round::KEY.to_owned())).into_iter().chain(revealed);
    for (record, key) in deals.filter(|(record, _)| record.deal.setup.preset() == Preset::Bridge) {
        let ended = stamp_of(&device.get(&key).unwrap_or_default());
        let is_before_break =
            later.replace(ended).is_some_and(|later: u64| later.abs_diff(ended) > LONGEST_BREAK_MS);
        if is_before_break {
            break;
        }
        records.insert(0, (record, ended));
    }
    records
}

fn last_number(device: &Device) -> u32 {
    device.keys(PREFIX).iter().filter_map(|key| number_in(key)).max().unwrap_or(0)
}

/// The deal on the table. Should its save be lost, the numbers go on from the history.
pub fn present(device: &Device, rng: &mut impl Rng) -> Round {
    device.load(Round::KEY).unwrap_or_else(|| Round::first(last_number(device), rng))
}

/// Reveals or abandons the round, and puts the next on the table.
pub fn end(
    device: &Device,
    round: &Round,
    setup: Setup,
    is_checked: bool,
    rng: &mut impl Rng,
) -> (Past, Round) {
    let (past, next) = round.next(last_number(device), setup, is_checked, rng);
    let is_free = |key: &str| device.get(key).is_none_or(|save| Past::from_save(&save).as_ref() == Ok(&past));
    // A deal that was played out belongs to the evening of its last card, however long it lay on the table.
    let ended = match device.get(Round::KEY).filter(|_| Turns::of(round).is_over()) {
        Some(on_table) => stamp_of(&on_table),
        None => device.clock().now(),
    };
    let save = Writer::after(past.to_save()).stamped(ended);
    // The table's save has the only other copy of the secret.
    device.together(|| {
        device.put(&saves::numbered_key(&key(round.number()), &is_free), Some(&save));
        device.store(Round::KEY, &next);
    });
    drop_oldest(device);
    (past, next)
}

fn drop_oldest(device: &Device) {
    let mut deals = deals(device);
    sorting::by_key(&mut deals, |(_, key)| Reverse(stamp_of(&device.get(key).unwrap_or_default())));
    deals.iter().skip(MOST_KEPT).for_each(|(_, key)| device.remove(key));
}

fn add_all(joining: &mut Joining, deals: &SaveMap) {
    for (old_key, save) in deals {
        let Some(number) = number_in(old_key) else {
            joining.set_aside(old_key, save);
            continue;
        };
        let is_free =
            |key: &str| joining.saves.get(key).is_none_or(|here| without_stamp(here) == without_stamp(save));
        joining.saves.entry(saves::numbered_key(&key(number), &is_free)).or_insert_with(|| save.clone());
    }
}

fn table_in_play(device: &Device, key: &str) -> Option<Unfinished> {
    Round::is_saved_in_play(&Reader::open(&device.get(key)?).ok()?).then(|| Unfinished {
        key: key.to_owned(),
        link: Link::to(Round::PATH),
        stamp: Unfinished::BEFORE_ALL,
        note: Some(Text::new("At the table", "牌桌")),
        cost_of_discarding: Text::new(
            "The deal ends, and its hands are revealed in the history.",
            "这一局会结束，手牌在“记录”里揭晓。",
        ),
    })
}

impl Kept for Past {
    const KEYS: Keys = Keys::Under(PREFIX);
    const CATEGORY: Category = Category::Deals;
    const JOIN: Join = Join::Placed(add_all);
    const EXPIRY: Expiry = Expiry::By(drop_oldest);
    const LISTING: Listing = Listing::Never;
}

/// The present deal holds the unrevealed secret.
impl Kept for Round {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Deals;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::While(table_in_play);

    /// As by "Next deal", so that its record is kept.
    fn discard(device: &Device, key: &str) {
        if let Some(round) = device.load::<Self>(key) {
            end(device, &round, round.setup().rotated(), round.is_checked, &mut random::system());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::event::Event;
    use crate::saves::testing::Phone;

    #[test]
    fn boards_count_from_1_each_evening_and_outlast_another_game() {
        let (phone, mut rng) = (Phone::new(1), random::seeded(1));
        let tab = phone.tab();
        let mut play = |presets: &[Preset]| {
            for &preset in presets {
                let round = with_board(&tab, present(&tab, &mut rng));
                end(&tab, &round, Setup::usual(preset), false, &mut rng);
            }
            Vec::from_iter(bridge_evening(&tab).iter().map(|record| (record.board.number, record.board.date)))
        };
        let today = Some(tab.clock().today());
        let boards = play(&[
            Preset::Bridge,
            Preset::Bridge,
            Preset::Holdem,
            Preset::Bridge,
            Preset::Holdem,
            Preset::Holdem,
        ]);
        assert_eq!(boards, [(1, today), (2, today), (3, today)]);
        phone.wait(crate::saves::testing::DAY_MS);
        assert_eq!(play(&[Preset::Bridge, Preset::Bridge]), [(1, Some(tab.clock().today()))]);
    }

    #[test]
    fn an_evening_of_bridge_goes_back_to_a_long_break() {
        let (phone, mut rng) = (Phone::new(1), random::seeded(1));
        let tab = phone.tab();
        let mut boards_after = |deals| {
            for _ in 0..deals {
                end(&tab, &present(&tab, &mut rng), Setup::usual(Preset::Bridge), false, &mut rng);
            }
            Vec::from_iter(bridge_evening(&tab).iter().map(|record| record.deal.number))
        };
        assert_eq!([boards_after(1), boards_after(2)], [vec![], vec![2, 3]]);
        phone.wait(crate::saves::testing::DAY_MS);
        assert_eq!(boards_after(2), [4, 5]);
    }

    #[test]
    fn the_board_on_the_table_joins_the_evening_with_its_last_card_and_stays_in_it() {
        let (phone, mut rng) = (Phone::new(1), random::seeded(1));
        let tab = phone.tab();
        let mut next_deal =
            || end(&tab, &present(&tab, &mut rng), Setup::usual(Preset::Bridge), false, &mut rng).1;
        let evening = || Vec::from_iter(bridge_evening(&tab).iter().map(|record| record.deal.number));
        next_deal();
        let mut round = next_deal();
        let boards = [0, 1, 2, 3].map(|seat| {
            round.apply(Event::Play(seat, round.holding(seat).left()));
            tab.store(Round::KEY, &round);
            evening()
        });
        assert_eq!(boards, [vec![2], vec![2], vec![2], vec![2, 3]]);

        tab.put(&key(3), tab.get(&key(2)).as_deref());
        assert_eq!(evening(), [2, 3], "a restored deal of that number is left out");
        tab.remove(&key(3));

        phone.wait(crate::saves::testing::DAY_MS);
        assert_eq!((next_deal().number(), evening()), (4, vec![2, 3]));
        assert_eq!((next_deal().number(), evening()), (5, vec![4]));
    }

    #[test]
    fn with_storage_full_the_secret_stays_until_its_record_is_stored() {
        let (phone, mut rng) = (Phone::new(1), random::seeded(1));
        let (tab, round) = (phone.tab(), present(&phone.tab(), &mut rng));
        tab.store(Round::KEY, &round);
        phone.leave_room_for(100);
        let (_, mut next) = end(&tab, &round, round.setup().clone(), false, &mut rng);
        next.note_seen();
        tab.store(Round::KEY, &next);
        assert_eq!((present(&phone.tab(), &mut rng), present(&tab, &mut rng)), (round, next.clone()));
        phone.leave_room_for(10_000);
        tab.store(Round::KEY, &next);
        assert_eq!((present(&phone.tab(), &mut rng), deals(&phone.tab()).len()), (next, 1));
    }

    #[test]
    fn only_the_latest_deals_are_kept() {
        let saves = (1..=MOST_KEPT as u32).map(|number| (key(number), format!("puzzlebox 1\nat {number}\n")));
        let (tab, mut rng) = (Phone::holding(1, saves).tab(), random::seeded(1));
        end(&tab, &present(&tab, &mut rng), Setup::usual(Preset::Bridge), false, &mut rng);
        let numbers = Vec::from_iter(deals(&tab).into_iter().map(|(number, _)| number));
        assert_eq!(numbers, Vec::from_iter((2..=MOST_KEPT as u32 + 1).rev()));
    }

    #[test]
    fn a_deal_never_takes_the_place_of_another_of_its_number() {
        let (tab, mut rng) = (Phone::new(1).tab(), random::seeded(1));
        let rounds = [present(&tab, &mut rng), present(&tab, &mut rng)];
        for round in [&rounds[0], &rounds[1], &rounds[1]] {
            end(&tab, round, round.setup().clone(), false, &mut rng);
        }
        assert_eq!(deals(&tab), [(1, "deal:history:1-2".into()), (1, "deal:history:1".into())]);
        assert_eq!(present(&tab, &mut rng).number(), 2);
    }
}
