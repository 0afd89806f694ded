//! The deal on show: who may see a hand, and the computer's turns.

use crate::browser::clock;
use crate::games::landlord::options::Options;
use crate::games::landlord::play::round::Round;
use crate::games::landlord::play::sitting::Sitting;
use crate::games::landlord::questions::{Choose, GetReady};
use crate::games::landlord::rules::{Game, Seat};
use crate::games::landlord::table::place::Turn;
use crate::games::landlord::table::view::opponent::Opponent;
use crate::ui::answers::Work;
use crate::ui::cards::on_put_down;
use crate::ui::prelude::*;
use crate::ui::session::Opened;

/// Long enough to read that nobody has bid.
const DEAL_AGAIN_MS: u64 = 1500;

#[derive(Clone, Copy)]
pub struct Table {
    pub opened: Opened<Round>,
    pub round: Memo<Round>,
    pub game: Memo<Game>,
    pub is_over: Memo<bool>,
    pub is_own: bool,
    /// False while the page shows the result that it was opened with.
    pub has_seen_play: StoredValue<bool>,
    pub options: RwSignal<Options>,
    pub computer: Opponent,
    /// Among several people: who has asked for their cards in this turn.
    asker: RwSignal<Option<Seat>>,
}

impl Table {
    pub fn new(sitting: Sitting, options: RwSignal<Options>) -> Self {
        let (is_own, opened) = (sitting.is_own(), Opened::of(sitting));
        let round = memo(move || opened.read(|sitting| sitting.round().clone()));
        let table = Self {
            opened,
            round,
            game: memo(move || round.read().game().clone()),
            is_over: memo(move || opened.read(|sitting| sitting.attempt().is_finished())),
            is_own,
            has_seen_play: StoredValue::new(false),
            options,
            computer: computer(opened, round),
            asker: RwSignal::new(None),
        };
        on_change(memo(move || round.read().seat_in_turn()), move || table.asker.set(None));
        on_put_down(move || table.asker.set(None));
        effect(move || {
            if !table.is_over.get() {
                table.has_seen_play.set_value(true);
            }
        });
        effect(move || {
            if round.read().is_passed_out() {
                clock::after(DEAL_AGAIN_MS, move || table.deal_again());
            }
        });
        table.keep_address();
        Work::new(|work| work.ask(GetReady, drop));
        table
    }

    fn keep_address(self) {
        let (router, address) = (use_router(), memo(move || self.opened.read(Sitting::address)));
        effect(move || {
            let address = address.get();
            if untrack(|| router.current()).without("lang") != address {
                router.rewrite(&address);
            }
            router.point_tab(address);
        });
    }

    pub fn viewer(self) -> Option<Seat> {
        self.round.read().viewer(self.asker.get())
    }

    pub fn uncover(self) {
        self.asker.set(self.round.read_untracked().person_in_turn());
    }

    pub fn take(self, turn: Turn) {
        take(self.opened, &self.round.get_untracked(), turn);
    }

    pub fn take_back(self) {
        self.opened.change(Sitting::take_back);
    }

    pub fn hurry(self) {
        if self.round.read_untracked().person_in_turn().is_none() {
            self.computer.hurry();
        }
    }

    pub fn deal_again(self) {
        self.asker.set(None);
        self.opened.change(|sitting| sitting.deal_again(self.options.get_untracked().seating));
    }
}

fn take(opened: Opened<Round>, seen: &Round, turn: Turn) {
    if let Err(illegal) = opened.change(|sitting| sitting.take(seen, turn)) {
        opened.react(Some(illegal.into()), false);
    }
}

/// It is given the view of the seat in turn, and nothing else.
fn computer(opened: Opened<Round>, round: Memo<Round>) -> Opponent {
    Opponent::new(move |work, ready| {
        let round = round.get();
        let Some(seat) = round.seat_in_turn().filter(|&seat| !round.seating.is_person(seat)) else {
            return false;
        };
        work.ask(Choose { view: round.game().view(seat), level: round.seating.level }, move |step| {
            if let Some(turn) = round.turn_for(step) {
                let seen = round.clone();
                ready.to(move || take(opened, &seen, turn.clone()));
            }
        });
        true
    })
}
