//! The table's deal and score sheet as signals, for all its views.

use crate::games::dealer::cards::view::options;
use crate::games::dealer::evening::Evening;
use crate::games::dealer::evening::view::editor::{Scores, Task};
use crate::games::dealer::evening::view::names::Names;
use crate::games::dealer::sealing::record::Past;
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::history as deals;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::Setup;
use crate::games::dealer::table::turns::Turns;
use crate::games::dealer::text::deal_name;
use crate::random;
use crate::ui::feedback::{self, Cue};
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;

#[derive(Clone, Copy)]
pub struct Table {
    pub round: RwSignal<Round>,
    pub turns: Memo<Turns>,
    /// On any sheet, from either view.
    pub is_scored: Memo<bool>,
    pub scores: Scores,
    pub names: Names,
    pub sheets: Sheets,
    notices: Notices,
}

impl Table {
    pub fn open() -> Self {
        options::put_into_effect();
        let (device, rng) = (saves::device(), &mut random::system());
        let round = saves::keep(Round::KEY, Evening::lay_table(&device, &deals::present(&device, rng), rng));
        let scores = Scores::new(true, move || Evening::at_table(&saves::device(), &round.read_untracked()));
        on_change(scores.evening, move || {
            let laid = Evening::lay_table(&saves::device(), &round.read(), &mut random::system());
            if laid != *round.read() {
                round.set(laid);
                scores.evening.set(Evening::at_table(&saves::device(), &round.read()));
            }
        });
        // A deal that is under way keeps the names that were sealed with it. The form has those of the next.
        let seated = memo(move || scores.evening.read().setup());
        let names = Names::of(&seated.read());
        on_change(seated, move || names.set(&seated.read()));
        let seal = memo(move || round.read().seal_ticket());
        Self {
            round,
            turns: memo(move || Turns::of(&round.read())),
            is_scored: memo(move || {
                scores.evening.track();
                seal.track();
                Evening::scoring(&saves::device(), &round.read_untracked()).is_some()
            }),
            scores,
            names,
            sheets: use_sheets(),
            notices: use_notices(),
        }
    }

    pub fn is_played_elsewhere(self) -> bool {
        self.round.read().are_all_hands_elsewhere()
    }

    pub fn whose_turn(self) -> Option<usize> {
        self.turns.read().next.filter(|_| !self.is_played_elsewhere())
    }

    pub fn apply(self, event: Event) {
        self.round.write().apply(event);
        feedback::give(if self.turns.read().is_over() { Cue::Win } else { Cue::Move });
    }

    /// The hand goes face down for the next seat. The last card leads on to the score, unless all want to see the
    /// showdown first.
    pub fn end_turn(self, event: Event) {
        self.apply(event);
        let has_showdown = self.round.read().setup().preset().has_showdown();
        if self.turns.read().is_over() && !has_showdown && !self.is_scored.get() {
            self.score()
        } else {
            self.sheets.close()
        }
    }

    pub fn give_kitty(self, seat: usize) {
        self.round.write().give_aside(seat);
    }

    pub fn score(self) {
        let line = self.scores.evening.read().line_for(&saves::device(), &self.round.read());
        let save_label = Text::new("Save, and deal again", "保存，发下一局");
        self.scores.edit(Task { line, save_label }, move || drop(self.deal_again()));
    }

    /// Reveals or abandons this deal, begins the next, and returns what became of this one.
    fn begin(self, setup: Setup, is_checked: bool) -> Past {
        let (past, next) =
            deals::end(&saves::device(), &self.round.read(), setup, is_checked, &mut random::system());
        self.lay_out(next);
        past
    }

    /// Choosing the game or the names before play uses up no deal's number.
    pub fn set_up(self, setup: Setup, is_checked: bool) {
        Evening::sit_down(&saves::device(), &setup);
        let replaced = self.round.read().replaced(setup.clone(), is_checked, &mut random::system());
        match replaced {
            Some(round) => self.lay_out(round),
            None => drop(self.begin(setup, is_checked)),
        }
    }

    fn lay_out(self, round: Round) {
        self.sheets.close();
        self.notices.announce(deal_name(round.number()));
        let round = Evening::lay_table(&saves::device(), &round, &mut random::system());
        self.scores.evening.set(Evening::at_table(&saves::device(), &round));
        self.round.set(round);
    }

    fn deal_again(self) -> Past {
        let (setup, is_checked) =
            self.round.with(|round| (self.scores.evening.read().setup_after(round), round.is_checked));
        self.begin(setup, is_checked)
    }

    /// The table asks first in the middle of a game.
    pub fn next_deal(self, then: impl Fn(Past) + Send + Sync + 'static) {
        let begin = move || then(self.deal_again());
        let Some(consequence) = self.cost_of_ending() else { return begin() };
        let (title, accept) =
            (Text::new("End this deal?", "结束这一局？"), Text::new("End the deal", "结束这一局"));
        self.sheets.confirm(Confirmation { title, consequence, accept }, begin);
    }

    /// `None` if nothing is lost by it.
    pub fn cost_of_ending(self) -> Option<Text> {
        let round = self.round.read();
        if self.is_scored.get() {
            return None;
        }
        if self.scores.evening.read().lacks(&round) {
            return Some(Text::new("This deal is not on the score sheet yet.", "这一局还没有记分。"));
        }
        round.is_in_play().then_some(if round.is_dealt() {
            Text::new(
                "Players may still hold cards, here or on their own phones. The next deal reveals them.",
                "大家手里（包括各自的手机上）可能还有牌。发下一局会揭晓这一局的全部手牌。",
            )
        } else {
            Text::new("This deal’s seal and cuts will be abandoned.", "这一局的封条和切牌都会作废。")
        })
    }
}
