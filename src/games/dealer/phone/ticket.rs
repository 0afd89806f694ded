//! What a player's own phone is given, and keeps: the seal, then one hand.

use super::handover::Handover;
use crate::cards::face::{self, Face};
use crate::games::dealer::cards::holding::Holding;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::sealing::links::{self, LinkError, optional, required};
use crate::games::dealer::sealing::seal::{Short, from_hex, hex};
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::setup::{LONGEST_NAME, SEATS, seat_name};
use crate::language::Text;
use crate::link::Link;
use crate::saves::{Reader, SaveError, Saved, Writer};

pub const PATH: &str = "deal/hand";
/// Four whole decks.
pub const MOST_CARDS: usize = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SealTicket {
    pub number: u32,
    pub seal: Short,
}

impl SealTicket {
    pub fn link(&self) -> Link {
        self.added_to(links::start(PATH))
    }

    pub fn added_to(&self, link: Link) -> Link {
        link.with("n", self.number).with("seal", hex(&self.seal))
    }

    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        links::check(link)?;
        Ok(Self {
            number: required(link, "n", |number| number.parse().ok())?,
            seal: required(link, "seal", from_hex)?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandTicket {
    pub sealed: SealTicket,
    pub code: Short,
    pub preset: Preset,
    pub level: Level,
    /// Whether the table showed its seal before the deal.
    pub is_checked: bool,
    pub seat: usize,
    pub name: String,
    /// The name in each seat, in a game in which cards are handed over. Older codes have none.
    pub table: Vec<String>,
    pub cards: Vec<Face>,
    /// Cards that came after the deal, by a second code.
    pub extra: Vec<Face>,
    /// Those that this seat made or received.
    pub handovers: Vec<Handover>,
    /// Saved, but not in the link.
    pub plays: Vec<Vec<Face>>,
}

impl HandTicket {
    pub const PREFIX: &str = "deal:hand:";

    pub fn key(seal: &Short, seat: usize) -> String {
        format!("{}{}:{seat}", Self::PREFIX, hex(seal))
    }

    /// What the table's code holds. The deal code comes last, so that a link that was cut short is noticed.
    pub fn link(&self) -> Link {
        let mut link = self
            .sealed
            .link()
            .with("game", self.preset.slug())
            .with("seat", self.seat)
            .with("name", &self.name);
        link = link.with("cards", face::pack(&self.cards)).with("extra", face::pack(&self.extra));
        if !self.table.is_empty() {
            link = link.with("seats", self.table.len());
        }
        for (seat, name) in
            self.table.iter().enumerate().filter(|(seat, name)| *seat != self.seat && !name.is_empty())
        {
            link = link.with(&format!("name{}", seat + 1), name);
        }
        if !self.handovers.is_empty() {
            link = link.with("handed", Handover::write_all(&self.handovers));
        }
        if self.level != Level::TWO {
            link = link.with("level", self.level);
        }
        if self.is_checked {
            link = link.with("checked", 1);
        }
        link.with("code", hex(&self.code))
    }

    /// Leads back to the hand on this phone. It holds no handover, so that one that was taken back stays so.
    pub fn own_link(&self) -> Link {
        self.link().without("handed")
    }

    /// `None` for a link with a seal alone.
    pub fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let Some(preset) = optional(link, "game", Preset::from_slug)? else { return Ok(None) };
        let cards = |letters: &str| face::unpack(letters).filter(|cards| cards.len() <= MOST_CARDS);
        let name = |name: &str| (name.chars().count() <= LONGEST_NAME).then(|| name.to_owned());
        let seat = required(link, "seat", |seat| seat.parse().ok().filter(|seat| seat < SEATS.end()))?;
        let seats =
            optional(link, "seats", |seats| seats.parse().ok().filter(|seats| SEATS.contains(seats)))?;
        let name_in = |other: usize| {
            let written =
                if other == seat { link.get("name") } else { link.get(&format!("name{}", other + 1)) };
            name(written.unwrap_or_default()).ok_or(LinkError::Damaged("name"))
        };
        let ticket = Self {
            sealed: SealTicket::from_link(link)?,
            preset,
            level: optional(link, "level", Level::parse)?.unwrap_or(Level::TWO),
            is_checked: link.get("checked").is_some(),
            seat,
            name: required(link, "name", name)?,
            table: (0..seats.unwrap_or(0)).map(name_in).collect::<Result<_, _>>()?,
            cards: required(link, "cards", cards)?,
            extra: required(link, "extra", cards)?,
            handovers: optional(link, "handed", Handover::parse_all)?.unwrap_or_default(),
            code: required(link, "code", from_hex)?,
            plays: Vec::new(),
        };
        if ticket.holding().is_sound() { Ok(Some(ticket)) } else { Err(LinkError::Damaged("handed")) }
    }

    pub fn holding(&self) -> Holding {
        let cards_of = |is_own: bool| {
            let handovers = self.handovers.iter().filter(|handover| (handover.from == self.seat) == is_own);
            Vec::from_iter(handovers.flat_map(|handover| handover.cards.iter().copied()))
        };
        Holding {
            preset: self.preset,
            level: self.level,
            cards: [&self.cards[..], &self.extra, &cards_of(false)].concat(),
            plays: self.plays.clone(),
            handed_over: cards_of(true),
        }
    }

    pub fn has_same_deal(&self, other: &Self) -> bool {
        (self.code, &self.cards) == (other.code, &other.cards)
    }

    pub fn set_extra(&mut self, extra: Vec<Face>) {
        self.extra = extra;
        self.take_back_until_sound();
    }

    pub fn name_of(&self, seat: usize) -> Text {
        seat_name(self.preset, seat, self.table.get(seat).map_or("", String::as_str))
    }

    pub fn other_seats(&self) -> Vec<usize> {
        let seats = if self.table.is_empty() { self.preset.layout().seats } else { self.table.len() };
        (0..seats).filter(|&seat| seat != self.seat).collect()
    }

    /// To a seat, or else face down.
    pub fn hand_over(&mut self, cards: Vec<Face>, to: Option<usize>) {
        let number = self.last_own_handover().map_or(0, |last| last.number.saturating_add(1));
        self.handovers.push(Handover { from: self.seat, to, number, is_face_down: to.is_none(), cards });
    }

    pub fn last_own_handover(&self) -> Option<&Handover> {
        self.handovers.iter().rfind(|handover| handover.from == self.seat)
    }

    /// A handover takes the place of one with its number, which its maker has taken back.
    pub fn note_handover(&mut self, handover: &Handover) {
        match self.handovers.iter_mut().find(|old| (old.from, old.number) == (handover.from, handover.number))
        {
            Some(old) => *old = handover.clone(),
            None => self.handovers.push(handover.clone()),
        }
        self.take_back_until_sound();
    }

    /// For one that was undone elsewhere.
    pub fn forget_handover(&mut self, handover: &Handover) {
        self.handovers.retain(|kept| kept != handover);
        self.take_back_until_sound();
    }

    /// The last play, or else the last cards that the player handed over.
    fn take_back(&mut self) {
        if self.plays.pop().is_none()
            && let Some(place) = self.handovers.iter().rposition(|handover| handover.from == self.seat)
        {
            self.handovers.remove(place);
        }
    }

    /// For when a card that the player has parted with is no longer theirs.
    fn take_back_until_sound(&mut self) {
        while !self.holding().is_sound() {
            self.take_back();
        }
    }
}

impl Saved for HandTicket {
    const VERSION: u32 = 3;

    fn write(&self, save: &mut Writer) {
        save.field("link", &self.own_link());
        save.field("plays", &face::pack_all(&self.plays));
        save.field("handed", &Handover::write_all(&self.handovers));
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let ticket = save.with("link", |link| Self::from_link(&Link::parse(link)).ok()?)?;
        let handovers = Handover::parse_all(save.raw("handed").unwrap_or_default())
            .ok_or(SaveError::BadField("handed"))?;
        save.with("plays", |plays| {
            Some(Self { plays: face::unpack_all(plays)?, handovers, ..ticket })
                .filter(|ticket| ticket.holding().is_sound())
        })
    }
}
