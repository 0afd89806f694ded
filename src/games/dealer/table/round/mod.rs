//! The deal that is on the table, from its seal to its last card.

mod saving;
#[cfg(test)]
pub mod tests;

use rand::Rng;

use super::event::Event;
use super::pbn::Board;
use super::preset::{Flow, Preset, STREETS};
use super::setup::{Dealt, Setup};
use super::turns::Turns;
use crate::cards::face::{self, Face};
use crate::games::dealer::cards::holding::Holding;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::phone::handover::Handover;
use crate::games::dealer::phone::ticket::{HandTicket, SealTicket};
use crate::games::dealer::sealing::record::{Past, Record};
use crate::games::dealer::sealing::seal::{LONGEST_CUT, MOST_CUTS, Sealed, short};

/// Far more than any game takes. Passes alone could go on for ever.
const MOST_EVENTS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutError {
    Empty,
    TooLong,
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    deal: Sealed,
    /// Whether the table sees the seal, and may cut, before the cards are dealt.
    pub is_checked: bool,
    dealt: Option<Dealt>,
    events: Vec<Event>,
    /// Whether a seat was opened. Cards that went to players' own phones leave no other trace here.
    is_seen: bool,
    /// The seats whose codes were shown.
    scanned: Vec<usize>,
    pub level: Level,
    board: Board,
}

impl Round {
    pub const KEY: &str = "deal:table";
    pub const PATH: &str = "deal/table";

    fn begin(deal: Sealed, is_checked: bool) -> Self {
        Self {
            dealt: (!is_checked).then(|| deal.dealt()),
            board: Board::of_deal(deal.number),
            deal,
            is_checked,
            events: Vec::new(),
            is_seen: false,
            scanned: Vec::new(),
            level: Level::TWO,
        }
    }

    /// `last` is the number of the latest deal in the history.
    pub fn first(last: u32, rng: &mut impl Rng) -> Self {
        Self::begin(Sealed::new(Setup::usual(Preset::Doudizhu), last.saturating_add(1), None, rng), false)
    }

    /// This round's line in the history, and the round that follows both it and deal `last`, which a
    /// backup may have brought.
    pub fn next(&self, last: u32, setup: Setup, is_checked: bool, rng: &mut impl Rng) -> (Past, Self) {
        let past = if self.is_dealt() {
            Past::Revealed(self.record().into())
        } else {
            Past::Abandoned(short(self.deal.seal()))
        };
        let level = self.level_at(&setup);
        let deal = Sealed::new(setup, self.number().max(last).saturating_add(1), Some(self.deal.seal()), rng);
        (past, Self { level, ..Self::begin(deal, is_checked) })
    }

    /// Another deal under the same number, if nobody has seen a card or the seal of this one.
    pub fn replaced(&self, setup: Setup, is_checked: bool, rng: &mut impl Rng) -> Option<Self> {
        (!self.is_checked && !self.is_begun()).then(|| Self {
            level: self.level_at(&setup),
            ..Self::begin(Sealed::new(setup, self.number(), self.deal.previous, rng), is_checked)
        })
    }

    /// Shengji keeps its level from deal to deal. Guandan's comes from the score sheet.
    fn level_at(&self, next: &Setup) -> Level {
        if [next.preset(), self.setup().preset()] == [Preset::Shengji; 2] { self.level } else { Level::TWO }
    }

    pub fn setup(&self) -> &Setup {
        &self.deal.setup
    }

    pub fn number(&self) -> u32 {
        self.deal.number
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn numbered(self, board: Board) -> Self {
        Self { board, ..self }
    }

    fn record(&self) -> Record {
        Record { board: self.board, ..Record::of(&self.deal) }
    }

    /// Whether anybody has looked at a card.
    pub fn is_begun(&self) -> bool {
        self.is_seen || !self.events.is_empty()
    }

    pub fn cuts(&self) -> &[String] {
        &self.deal.cuts
    }

    pub fn is_dealt(&self) -> bool {
        self.dealt.is_some()
    }

    /// After the deal, a cut changes nothing.
    pub fn cut(&mut self, words: &str) -> Result<(), CutError> {
        match words.trim() {
            "" => return Err(CutError::Empty),
            words if words.chars().count() > LONGEST_CUT => return Err(CutError::TooLong),
            _ if self.is_dealt() || self.cuts().len() == MOST_CUTS => return Err(CutError::TooMany),
            words => self.deal.cuts.push(words.to_owned()),
        }
        Ok(())
    }

    pub fn deal(&mut self) {
        self.dealt = Some(self.deal.dealt());
    }

    pub fn seal_ticket(&self) -> SealTicket {
        SealTicket { number: self.number(), seal: short(self.deal.seal()) }
    }

    pub fn hand_ticket(&self, seat: usize) -> Option<HandTicket> {
        Some(HandTicket {
            sealed: self.seal_ticket(),
            code: short(self.deal.code()),
            preset: self.setup().preset(),
            level: self.level,
            is_checked: self.is_checked,
            seat,
            name: self.setup().names().get(seat)?.clone(),
            table: if self.setup().preset().has_handovers() {
                self.setup().names().to_vec()
            } else {
                Vec::new()
            },
            cards: self.dealt.as_ref()?.hands.get(seat)?.clone(),
            extra: self.extra(seat),
            handovers: self.handovers(seat),
            plays: Vec::new(),
        })
    }

    fn count(&self, is_such: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_such(event)).count()
    }

    /// What the seat got after the deal.
    pub fn extra(&self, seat: usize) -> Vec<Face> {
        let Some(Dealt { aside, stock, .. }) = &self.dealt else { return Vec::new() };
        let drawers = self
            .events
            .iter()
            .filter_map(|event| if let Event::Draw(seat) = event { Some(*seat) } else { None });
        let drawn = drawers.zip(stock).filter(|&(drawer, _)| drawer == seat).map(|(_, face)| face);
        aside.iter().filter(|_| self.aside_holder() == Some(seat)).chain(drawn).copied().collect()
    }

    /// Those that this seat made or received.
    pub fn handovers(&self, seat: usize) -> Vec<Handover> {
        let mut made = vec![0; self.setup().layout().seats];
        let mut own = Vec::new();
        for event in &self.events {
            let &Event::HandOver { from, to, ref cards } = event else { continue };
            if from == seat || to == Some(seat) {
                own.push(Handover {
                    from,
                    to: None,
                    number: made[from],
                    is_face_down: to.is_none(),
                    cards: cards.clone(),
                });
            }
            made[from] += 1;
        }
        own
    }

    pub fn holding(&self, seat: usize) -> Holding {
        let hand = self.dealt.as_ref().and_then(|dealt| dealt.hands.get(seat).cloned()).unwrap_or_default();
        let mut holding = Holding {
            preset: self.setup().preset(),
            level: self.level,
            cards: [hand, self.extra(seat)].concat(),
            plays: Vec::new(),
            handed_over: Vec::new(),
        };
        for event in &self.events {
            match event {
                Event::Play(player, cards) if *player == seat => holding.plays.push(cards.clone()),
                Event::HandOver { from, cards, .. } if *from == seat => holding.handed_over.extend(cards),
                Event::HandOver { to, cards, .. } if *to == Some(seat) => holding.cards.extend(cards),
                _ => {}
            }
        }
        holding
    }

    pub fn aside_holder(&self) -> Option<usize> {
        self.events
            .iter()
            .find_map(|event| if let Event::GiveAside(seat) = event { Some(*seat) } else { None })
    }

    /// The cards that lie face up for all: those set aside once they are turned, or Hold'em's.
    pub fn common_cards(&self) -> Vec<Face> {
        let Some(Dealt { aside, stock, .. }) = &self.dealt else { return Vec::new() };
        let mut stock = stock.iter();
        let streets = STREETS
            .iter()
            .take(self.streets())
            .flat_map(|&shown| Vec::from_iter(stock.by_ref().skip(1).take(shown)));
        aside.iter().filter(|_| self.events.contains(&Event::TurnUpAside)).chain(streets).copied().collect()
    }

    pub fn streets(&self) -> usize {
        self.count(|event| *event == Event::Street)
    }

    pub fn stock_left(&self) -> usize {
        self.dealt.as_ref().map_or(0, |dealt| dealt.stock.len())
            - self.count(|event| matches!(event, Event::Draw(_)))
    }

    pub fn note_seen(&mut self) {
        self.is_seen = true;
    }

    pub fn note_scanned(&mut self, seat: usize) {
        if !self.scanned.contains(&seat) {
            self.scanned.push(seat);
        }
    }

    /// Whether the seat's code was shown, and it has not played here.
    pub fn is_elsewhere(&self, seat: usize) -> bool {
        self.scanned.contains(&seat) && self.holding(seat).plays.is_empty()
    }

    pub fn are_all_hands_elsewhere(&self) -> bool {
        (0..self.setup().layout().seats).all(|seat| self.is_elsewhere(seat))
    }

    pub fn has_hands_elsewhere(&self) -> bool {
        self.scanned.iter().any(|&seat| self.is_elsewhere(seat))
    }

    /// Whether the players have begun on this deal, and not finished it.
    pub fn is_in_play(&self) -> bool {
        if !self.is_dealt() {
            return !self.cuts().is_empty();
        }
        (self.is_begun() || !self.cuts().is_empty()) && !Turns::of(self).is_over()
    }

    /// A record shows every hand, so there is none until the deal is over.
    pub fn record_once_over(&self) -> Option<Record> {
        Turns::of(self).is_over().then(|| self.record())
    }

    pub fn allows(&self, event: &Event) -> bool {
        let layout = self.setup().layout();
        let holds = |seat, cards: &[Face]| {
            !cards.is_empty() && face::without(&self.holding(seat).left(), cards).is_some()
        };
        self.is_dealt()
            && self.events.len() < MOST_EVENTS
            && match event {
                Event::Play(seat, cards) => holds(*seat, cards),
                Event::Pass(seat) => *seat < layout.seats && self.setup().preset().flow() != Flow::Tricks,
                Event::HandOver { from, to, cards } => {
                    holds(*from, cards) && to.is_none_or(|to| to < layout.seats && to != *from)
                }
                Event::Draw(seat) => *seat < layout.seats && layout.may_draw && self.stock_left() > 0,
                Event::TurnUpAside => layout.aside > 0 && !self.events.contains(event),
                Event::GiveAside(seat) => {
                    *seat < layout.seats && layout.aside > 0 && self.aside_holder().is_none()
                }
                Event::Street => self.setup().preset() == Preset::Holdem && self.streets() < STREETS.len(),
            }
    }

    /// Returns whether the event was allowed.
    pub fn apply(&mut self, event: Event) -> bool {
        self.allows(&event).then(|| self.events.push(event)).is_some()
    }

    /// A landlord's kitty is for all to see.
    pub fn give_aside(&mut self, seat: usize) {
        if self.setup().preset().has_landlord() {
            self.apply(Event::TurnUpAside);
        }
        self.apply(Event::GiveAside(seat));
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn undo(&mut self) {
        self.events.pop();
    }
}
