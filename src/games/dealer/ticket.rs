//! What a player's own phone is given, and keeps: the seal, then one hand.

use super::face::{self, Face};
use super::holding::Holding;
use super::links::{self, LinkError, optional, required};
use super::preset::Preset;
use super::seal::{Short, from_hex, hex};
use super::setup::{LONGEST_NAME, SEATS};
use crate::link::Link;
use crate::save::{Reader, SaveError, Saved, Writer};

pub const PATH: &str = "deal/hand";
/// Four whole decks.
const MOST_CARDS: usize = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SealTicket {
    pub number: u32,
    pub seal: Short,
}

impl SealTicket {
    /// The seal that this device met last, alone or with a hand.
    pub const LATEST_KEY: &str = "deal:latest";

    pub fn key(seal: &Short) -> String {
        format!("deal:seal:{}", hex(seal))
    }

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

    /// One deal cannot have two seals.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.number == other.number && self.seal != other.seal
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
    pub fn key(seal: &Short, seat: usize) -> String {
        format!("deal:hand:{}:{seat}", hex(seal))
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

    /// Takes the extra cards of a later code. Returns whether the two agree on the hand as dealt; the first one stands.
    pub fn merge(&mut self, later: Self) -> bool {
        let agrees = (self.code, &self.cards) == (later.code, &later.cards);
        if agrees && later.extra.len() >= self.extra.len() {
            self.extra = later.extra;
            while !self.holding().is_sound() {
                self.plays.pop();
            }
        }
        agrees
    }
}

impl Saved for SealTicket {
    fn write(&self, save: &mut Writer) {
        save.field("link", &self.link());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.with("link", |link| Self::from_link(&Link::parse(link)).ok())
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
