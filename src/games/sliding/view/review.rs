//! After a win: the player's moves beside the solver's, and their times.

use super::GAME;
use super::replay::ReplayOfWin;
use super::splits::Splits;
use super::times::Averages;
use crate::games::sliding::options::Options;
use crate::games::sliding::questions::Solve;
use crate::games::sliding::records;
use crate::games::sliding::rules::Position;
use crate::games::sliding::text;
use crate::puzzle::library::is_ranked;
use crate::ui::answers::{FailureMessage, answer_within};
use crate::ui::prelude::*;
use crate::ui::session::{Session, WinPanel};

/// The hardest boards take minutes to prove, and nobody has asked for that.
const SEARCH_MS: u64 = 10_000;
const REPLAY: Text = Text::new("Replay", "回放");
const STAGES: Text = Text::new("Stages", "分段");
const NO_TIME: Text = Text::new(
    "A solve with help counts as the worst time in your averages.",
    "借助提示的一局，在平均成绩里算作最慢的一次。",
);

#[component]
pub fn WonBoard(session: Session<Position>, options: RwSignal<Options>) -> impl IntoView {
    let (sheets, win) = (use_sheets(), session.win());
    let won = memo(move || session.is_won.get().then(|| session.setup.get()));
    let best = answer_within(Some(SEARCH_MS), move || won.get().map(Solve));
    let summary = move || {
        let (count, ms) = session.attempt(|attempt| (attempt.game.moves().len(), attempt.elapsed_ms));
        let moves = text::moves(count);
        let own = match records::moves_a_second(count, ms) {
            Some(pace) => text!("{moves}, {pace} a second.", "共 {moves}，每秒 {pace} 步。", moves = moves),
            None => text!("{moves}.", "共 {moves}。", moves = moves),
        };
        own.and(&best.read().as_ref().and_then(|best| text::solvers_way(best, count)).unwrap_or_default())
    };
    let open_replay = move || {
        let (start, own) = session.read(|game| (game.start().clone(), game.moves().to_vec()));
        sheets.open(
            REPLAY,
            move || view! { <ReplayOfWin start=start.clone() own=own.clone() best=*best options /> },
        );
    };
    let open_splits = move || {
        let attempt = session.attempt(Clone::clone);
        sheets.open(STAGES, move || view! { <Splits attempt=attempt.clone() /> });
    };
    let has_no_time = move || session.attempt(|attempt| attempt.help.is_any() && is_ranked(&attempt.level));
    let times = move || {
        let standing = win.verdict.get().standing;
        (is_ranked(&standing.level) && records::average_of(&standing, 5).is_some()).then(|| {
            view! {
                <div class="win-figures">
                    <Averages standing />
                </div>
            }
        })
    };
    view! {
        <WinPanel
            game=&GAME
            win
            summary
            new_label=Text::new("New", "下一局")
            more_buttons=move || {
                view! {
                    <Button label=STAGES on_press=open_splits />
                    <Button label=REPLAY on_press=open_replay />
                }
            }
        >
            <Show when=has_no_time>
                <Note text=NO_TIME />
            </Show>
            {times}
            <FailureMessage work=best.work />
        </WinPanel>
    }
}
