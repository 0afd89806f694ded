//! Everything that the player has begun and can go on with.

use crate::games::dealer::round::Round;
use crate::games::dealer::score::Evening;
use crate::games::dealer::ticket::HandTicket;
use crate::games::dealer::{history, scanned};
use crate::link::Link;
use crate::puzzle::{SavedGame, library};
use crate::random;
use crate::saves::{Device, Saved, stamp_of};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A puzzle or a sprint.
    Game(SavedGame),
    /// The deal on this device's table.
    Table,
    /// A score sheet.
    Evening {
        deals: usize,
    },
    ScannedHand {
        cards_left: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub key: String,
    pub link: Link,
    pub kind: Kind,
    stamp: u64,
}

/// The latest first. The table and its scores come before all, since people may be sitting at it.
pub fn all(device: &Device) -> Vec<Unfinished> {
    let mut all = Vec::from_iter(device.keys("").into_iter().filter_map(|key| read(device, key)));
    all.sort_by(|one, other| (other.stamp, &other.key).cmp(&(one.stamp, &one.key)));
    all
}

/// Where an evening of cards goes on, if one is in progress.
pub fn evening_page(device: &Device) -> Option<&'static str> {
    device.keys(Evening::PREFIX).iter().find_map(|key| Evening::under_way(device, key)?.page())
}

fn read(device: &Device, key: String) -> Option<Unfinished> {
    let (link, kind, stamp) = if key.starts_with(library::PREFIX) {
        let saved = SavedGame::at(device, &key).filter(SavedGame::is_unfinished)?;
        (saved.link(), Kind::Game(saved.clone()), saved.stamp)
    } else if key.starts_with(HandTicket::PREFIX) {
        let save = device.get(&key)?;
        let hand = scanned::in_play(&save)?;
        let cards_left = Some(hand.holding().left().len()).filter(|&left| left > 0)?;
        (hand.own_link(), Kind::ScannedHand { cards_left }, stamp_of(&save))
    } else if key.starts_with(Evening::PREFIX) {
        let evening = Evening::under_way(device, &key)?;
        (Link::to(evening.page()?), Kind::Evening { deals: evening.lines.len() }, u64::MAX)
    } else if key == Round::KEY && Round::from_save(&device.get(&key)?).ok()?.is_in_play() {
        (Link::to(Round::PATH), Kind::Table, u64::MAX)
    } else {
        return None;
    };
    Some(Unfinished { key, link, kind, stamp })
}

impl Unfinished {
    /// The table's deal is ended as by "Next deal", so that its record is kept.
    pub fn discard(&self, device: &Device) {
        match self.kind {
            Kind::Game(_) => library::discard(device, &self.key),
            Kind::ScannedHand { .. } => scanned::discard(device, &self.key),
            Kind::Evening { .. } => {
                if let Some(evening) = device.load::<Evening>(&self.key) {
                    evening.ended().store(device);
                }
            }
            Kind::Table => {
                if let Some(round) = device.load::<Round>(Round::KEY) {
                    history::end(
                        device,
                        &round,
                        round.setup().rotated(),
                        round.is_checked,
                        &mut random::system(),
                    );
                }
            }
        }
    }
}
