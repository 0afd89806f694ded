//! The table's page: the present deal, and the way to the next.

pub mod extras;
pub mod felt;
pub mod history;
pub mod names;
pub mod prompt;
pub mod seat;
pub mod set_up;

use super::event::Event;
use super::history as deals;
use super::round::Round;
use super::setup::Setup;
use super::turns::Turns;
use crate::browser::screen;
use crate::games::dealer::cards::view::options;
use crate::games::dealer::evening::Evening;
use crate::games::dealer::evening::view::editor::{Scores, Task};
use crate::games::dealer::options::Options;
use crate::games::dealer::phone::view::ScannedHandLink;
use crate::games::dealer::sealing::record::Past;
use crate::games::dealer::sealing::view::ceremony::Ceremony;
use crate::random;
use crate::ui::feedback::{self, Cue};
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;
use extras::Extras;
use felt::Felt;
use names::Names;
use prompt::Prompt;
use set_up::SetUpForm;

pub fn deal_name(number: u32) -> Text {
    text!("Deal {number}", "第 {number} 局")
}

#[derive(Clone, Copy)]
pub struct Table {
    pub round: RwSignal<Round>,
    pub turns: Memo<Turns>,
    pub scores: Scores,
    pub names: Names,
    pub options: RwSignal<Options>,
    pub sheets: Sheets,
    notices: Notices,
}

impl Table {
    fn open() -> Self {
        let round = saves::keep(Round::KEY, deals::present(&saves::device(), &mut random::system()));
        let scores = Scores::new(move || Evening::at_table(&saves::device(), round.read_untracked().setup()));
        effect(move || {
            let level = scores.evening.read().level_for(&round.read());
            if let Some(level) = level.filter(|&level| level != round.read().level) {
                round.write().level = level;
            }
        });
        Self {
            round,
            turns: memo(move || Turns::of(&round.read())),
            scores,
            names: Names::of(round.read().setup()),
            options: options::kept(),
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

    /// The hand goes face down for the next seat. The last card leads on to the score.
    pub fn end_turn(self, event: Event) {
        self.apply(event);
        if self.turns.read().is_over() { self.score() } else { self.sheets.close() }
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
        let replaced = self.round.read().replaced(setup.clone(), is_checked, &mut random::system());
        match replaced {
            Some(round) => self.lay_out(round),
            None => drop(self.begin(setup, is_checked)),
        }
    }

    fn lay_out(self, round: Round) {
        self.sheets.close();
        self.notices.announce(deal_name(round.number()));
        let evening = Evening::at_table(&saves::device(), round.setup());
        // So that new names reach the page of scores at once.
        if !evening.lines.is_empty() {
            evening.clone().store(&saves::device());
        }
        self.scores.evening.set(evening);
        self.round.set(round);
    }

    fn deal_again(self) -> Past {
        let (setup, is_checked) =
            self.round.with(|round| (self.scores.evening.read().setup_after(round), round.is_checked));
        self.begin(setup, is_checked)
    }

    /// It asks first in the middle of a game.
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

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <TablePage /> }.into_any())
}

#[component]
fn TablePage() -> impl IntoView {
    screen::keep_awake();
    let table = Table::open();
    // Each deal has a seal of its own, so the page is built anew for each.
    let phase = memo(move || table.round.with(|round| (round.seal_ticket(), round.is_dealt())));
    on_change(phase, move || table.sheets.close());
    remounted(move || {
        let (_, is_dealt) = phase.get();
        if is_dealt {
            view! { <DealtTable table /> }.into_any()
        } else {
            view! { <Ceremony table /> }.into_any()
        }
    })
}

#[component]
pub fn TableHeading(table: Table) -> impl IntoView {
    let (game, number) = table.round.with(|round| (round.setup().preset().name(), round.number()));
    let open_set_up = move || {
        table.sheets.open(Text::new("Set up the table", "牌桌设置"), move || view! { <SetUpForm table /> })
    };
    let open_extras = move || table.sheets.open(words::MORE, move || view! { <Extras table /> });
    view! {
        <Button kind=ButtonKind::MenuChip label=game on_press=open_set_up />
        <p class="figure">{t(deal_name(number))}</p>
        <Button kind=ButtonKind::Chip label=words::MORE on_press=open_extras />
    }
}

#[component]
fn DealtTable(table: Table) -> impl IntoView {
    view! {
        <Stage>
            <Figures slot>
                <TableHeading table />
            </Figures>
            <BoardRoom slot>
                <Felt table />
            </BoardRoom>
            <Controls slot>
                <Prompt table />
                <ScannedHandLink />
            </Controls>
        </Stage>
    }
}
