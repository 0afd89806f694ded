//! What a player's own phone is given, and keeps: the seal, then one hand.

use super::face::{self, Face};
use super::holding::Holding;
use super::links::{self, LinkError, optional, required};
use super::preset::Preset;
use super::seal::{Short, from_hex, hex};
use super::setup::{LONGEST_NAME, SEATS};
use crate::language::joined;
use crate::link::Link;
use crate::saves::{Reader, SaveError, Saved, Writer};

pub const PATH: &str = "deal/hand";
/// Four whole decks.
const MOST_CARDS: usize = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SealTicket {
    pub number: u32,
    pub seal: Short,
}

impl SealTicket {
    pub fn link(&self) -> Link {
        links::start(PATH).with("n", self.number).with("seal", hex(&self.seal))
    }

    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        links::check(link)?;
        Ok(Self {
            number: required(link, "n", |number| number.parse().ok())?,
            seal: required(link, "seal", from_hex)?,
        })
    }
}

/// Every seal that a device has met for one deal number. Two mean two tables, or a swap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seals {
    /// Scanned by themselves, before the deal.
    pub scanned: Vec<Short>,
    pub with_hands: Vec<Short>,
}

impl Seals {
    pub const PREFIX: &str = "deal:seals:";

    pub fn key(number: u32) -> String {
        format!("{}{number}", Self::PREFIX)
    }

    pub fn add(&mut self, seal: Short, is_with_hand: bool) {
        let seals = if is_with_hand { &mut self.with_hands } else { &mut self.scanned };
        seals.extend((!seals.contains(&seal)).then_some(seal));
    }

    /// Those of both, in an order that depends on neither.
    pub fn joined(mut self, other: Self) -> Self {
        for (seals, more) in [(&mut self.scanned, other.scanned), (&mut self.with_hands, other.with_hands)] {
            seals.extend(more);
            seals.sort_unstable();
            seals.dedup();
        }
        self
    }

    pub fn has_other_than(&self, seal: &Short) -> bool {
        self.scanned.iter().chain(&self.with_hands).any(|other| other != seal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandTicket {
    pub sealed: SealTicket,
    pub code: Short,
    pub preset: Preset,
    pub seat: usize,
    pub name: String,
    pub cards: Vec<Face>,
    /// Cards that came after the deal, by a second code.
    pub extra: Vec<Face>,
    /// Saved, but not in the link.
    pub plays: Vec<Vec<Face>>,
}

impl HandTicket {
    pub const PREFIX: &str = "deal:hand:";

    pub fn key(seal: &Short, seat: usize) -> String {
        format!("{}{}:{seat}", Self::PREFIX, hex(seal))
    }

    /// The code comes last, so that a link that was cut short is noticed.
    pub fn link(&self) -> Link {
        let link = self
            .sealed
            .link()
            .with("game", self.preset.slug())
            .with("seat", self.seat)
            .with("name", &self.name);
        link.with("cards", face::pack(&self.cards))
            .with("extra", face::pack(&self.extra))
            .with("code", hex(&self.code))
    }

    /// `None` for a link with a seal alone.
    pub fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(preset) = optional(link, "game", Preset::from_slug)? else { return Ok(None) };
        let cards = |letters: &str| face::unpack(letters).filter(|cards| cards.len() <= MOST_CARDS);
        Ok(Some(Self {
            sealed: SealTicket::from_link(link)?,
            preset,
            seat: required(link, "seat", |seat| seat.parse().ok().filter(|seat| seat < SEATS.end()))?,
            name: required(link, "name", |name| {
                (name.chars().count() <= LONGEST_NAME).then(|| name.to_owned())
            })?,
            cards: required(link, "cards", cards)?,
            extra: required(link, "extra", cards)?,
            code: required(link, "code", from_hex)?,
            plays: Vec::new(),
        }))
    }

    pub fn holding(&self) -> Holding {
        Holding {
            preset: self.preset,
            cards: [&self.cards[..], &self.extra].concat(),
            plays: self.plays.clone(),
        }
    }

    pub fn has_same_deal(&self, other: &Self) -> bool {
        (self.code, &self.cards) == (other.code, &other.cards)
    }

    /// Takes back any plays that need a card that is now gone.
    pub fn set_extra(&mut self, extra: Vec<Face>) {
        self.extra = extra;
        while !self.holding().is_sound() {
            self.plays.pop();
        }
    }
}

impl Saved for Seals {
    fn write(&self, save: &mut Writer) {
        for (name, seals) in [("scanned", &self.scanned), ("with-hands", &self.with_hands)] {
            save.field(name, &joined(seals.iter().map(|seal| hex(seal)), " "));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let seals = |words: &str| words.split_whitespace().map(from_hex).collect();
        Ok(Self { scanned: save.with("scanned", seals)?, with_hands: save.with("with-hands", seals)? })
    }
}

impl Saved for HandTicket {
    fn write(&self, save: &mut Writer) {
        save.field("link", &self.link());
        save.field("plays", &face::pack_all(&self.plays));
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let ticket = save.with("link", |link| Self::from_link(&Link::parse(link)).ok()?)?;
        save.with("plays", |plays| {
            Some(Self { plays: face::unpack_all(plays)?, ..ticket })
                .filter(|ticket| ticket.holding().is_sound())
        })
    }
}
