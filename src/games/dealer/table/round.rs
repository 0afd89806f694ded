//! The deal that is on the table, from its seal to its last card.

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
use crate::language::joined;
use crate::saves::{Reader, SaveError, Saved, Writer};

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

    /// The same of a save, so that home need not load the code that deals and replays it.
    pub fn is_saved_in_play(save: &Reader) -> bool {
        // A save that does not say is offered once it was begun, since it may not be over.
        save.parse("in-play").unwrap_or_else(|_| {
            save.parse("seen").or(save.parse("dealt")) == Ok(true)
                || save.raw("events").is_some_and(|events| !events.is_empty())
                || save.raw("deal").is_some_and(|link| link.contains("cut1="))
        })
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

/// This save holds the unrevealed secret, and must not leave the device.
impl Saved for Round {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("deal", &self.record().link());
        save.field("checked", &self.is_checked);
        save.field("dealt", &self.is_dealt());
        save.field("events", &joined(&self.events, " "));
        save.field("seen", &self.is_seen);
        save.field("scanned", &joined(&self.scanned, " "));
        save.field("level", &self.level);
        save.field("in-play", &self.is_in_play());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let Record { deal, board, .. } = save.with("deal", |link| Record::from_text(link).ok())?;
        let dealt = save.parse::<bool>("dealt")?.then(|| deal.dealt());
        // A save that does not say may be of cards on other phones.
        let is_seen = save.parse("seen").unwrap_or(dealt.is_some());
        let scanned = save.raw("scanned").unwrap_or_default().split(' ').filter_map(|seat| seat.parse().ok());
        let mut round = Self {
            deal,
            board,
            is_checked: save.parse("checked")?,
            dealt,
            events: Vec::new(),
            is_seen,
            scanned: scanned.collect(),
            level: save.with("level", Level::parse).unwrap_or(Level::TWO),
        };
        save.with("events", |words| {
            words
                .split_whitespace()
                .all(|word| Event::parse(word).is_some_and(|event| round.apply(event)))
                .then_some(())
        })?;
        Ok(round)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::dealer::sealing::seal::hex;
    use crate::random;

    #[test]
    fn only_a_deal_that_nobody_has_seen_gives_up_its_number() {
        let replaced = |round: &Round| {
            let next = round.replaced(Setup::usual(Preset::Bridge), false, &mut random::seeded(1))?;
            Some((next.number(), next.setup().preset()))
        };
        let mut dealt = round(Preset::Doudizhu, false);
        assert_eq!(replaced(&dealt), Some((dealt.number(), Preset::Bridge)));
        dealt.note_seen();
        assert_eq!([replaced(&dealt), replaced(&round(Preset::Doudizhu, true))], [None, None]);
    }

    #[test]
    fn a_save_tells_whether_its_deal_is_in_play() {
        let told = |round: &Round| {
            let save = round.to_save();
            [save.replace("in-play", "unknown"), save]
                .map(|save| Round::is_saved_in_play(&Reader::open(&save).unwrap()))
        };
        let (mut dealt, mut sealed) = (round(Preset::Doudizhu, false), round(Preset::Doudizhu, true));
        assert_eq!([told(&dealt), told(&sealed)], [[false; 2]; 2]);
        dealt.note_seen();
        sealed.cut("seven").unwrap();
        assert_eq!([told(&dealt), told(&sealed)], [[true; 2]; 2]);
        dealt.apply(Event::Play(0, dealt.holding(0).left()));
        assert_eq!(told(&dealt), [true, false]);
    }

    pub fn round(preset: Preset, is_checked: bool) -> Round {
        let mut rng = random::seeded(1);
        Round::first(0, &mut rng).next(0, Setup::usual(preset), is_checked, &mut rng).1
    }

    #[test]
    fn the_landlord_takes_the_aside_plays_it_and_can_take_it_back() {
        let mut round = round(Preset::Doudizhu, false);
        assert!(round.common_cards().is_empty() && round.apply(Event::TurnUpAside));
        let aside = round.common_cards();
        assert!(
            !round.apply(Event::Play(1, aside.clone()))
                && round.apply(Event::GiveAside(1))
                && !round.apply(Event::GiveAside(2))
        );
        assert!(round.apply(Event::Play(1, aside.clone())) && !round.apply(Event::Play(1, aside)));
        assert!(round.apply(Event::Play(2, round.holding(2).left()[..2].to_vec())));
        assert_eq!(Round::from_save(&round.to_save()).as_ref(), Ok(&round));
        round.undo();
        assert_eq!([0, 1, 2].map(|seat| round.holding(seat).left().len()), [17, 17, 17]);
    }

    #[test]
    fn the_kitty_is_buried_unseen_and_the_level_lasts() {
        let mut round = round(Preset::Shengji, false);
        round.level = Level::ACE;
        round.apply(Event::GiveAside(1));
        let cards = round.holding(1).left()[..8].to_vec();
        assert!(!round.apply(Event::HandOver { from: 1, to: Some(1), cards: cards.clone() }));
        assert!(
            round.apply(Event::HandOver { from: 1, to: None, cards })
                && round.apply(Event::Play(1, round.holding(1).left()[..1].to_vec()))
        );
        assert_eq!((round.holding(1).left().len(), round.common_cards().len()), (24, 0));
        assert_eq!([1, 2].map(|seat| round.hand_ticket(seat).unwrap().handovers.len()), [1, 0]);
        assert_eq!(Round::from_save(&round.to_save()).as_ref(), Ok(&round));
        assert_eq!(round.next(0, round.setup().rotated(), false, &mut random::seeded(1)).1.level, Level::ACE);
    }

    #[test]
    fn a_deal_is_in_play_from_the_first_look_or_cut_until_somebody_is_out() {
        let (mut dealt, mut sealed) = (round(Preset::Doudizhu, false), round(Preset::Doudizhu, true));
        assert!(!dealt.is_in_play() && !sealed.is_in_play());
        dealt.note_seen();
        sealed.cut("7").unwrap();
        assert!(Round::from_save(&dealt.to_save()).unwrap().is_in_play() && sealed.is_in_play());
        assert!(dealt.apply(Event::Play(0, dealt.holding(0).left())) && !dealt.is_in_play());
    }

    #[test]
    fn holdem_burns_a_card_before_each_street() {
        let mut round = round(Preset::Holdem, false);
        assert_eq!([(); 4].map(|()| round.apply(Event::Street)), [true, true, true, false]);
        assert_eq!(round.common_cards(), [13, 14, 15, 17, 19].map(|place| round.deal.order()[place]));
    }

    #[test]
    fn draws_come_from_the_stock_until_it_is_empty() {
        let mut round = round(Preset::Custom, false);
        assert_eq!((0..99).filter(|turn| round.apply(Event::Draw(turn % 2))).count(), 24);
        assert_eq!(round.extra(1)[..2], [29, 31].map(|place| round.deal.order()[place]));
    }

    #[test]
    fn cuts_come_between_seal_and_deal_and_an_abandoned_seal_stays_in_the_chain() {
        let mut round = round(Preset::Bridge, true);
        assert_eq!([round.cut(" 7 "), round.cut(" ")], [Ok(()), Err(CutError::Empty)]);
        let (past, next) = round.next(0, round.setup().rotated(), true, &mut random::seeded(2));
        assert_eq!(
            (past, next.number(), next.deal.previous),
            (Past::Abandoned(round.seal_ticket().seal), 3, Some(round.deal.seal()))
        );
        assert!(round.hand_ticket(0).is_none());
        round.deal();
        assert!(round.cut("8").is_err() && round.cuts() == ["7"]);
        assert!(!round.hand_ticket(0).unwrap().link().to_string().contains(&hex(&round.deal.secret)[..8]));
    }
}
