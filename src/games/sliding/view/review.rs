//! After a win: the player's moves beside the solver's, and their times.

use super::GAME;
use super::replay::ReplayOfWin;
use super::splits::Splits;
use super::times::Averages;
use crate::games::sliding::options::Options;
use crate::games::sliding::path::{self, Level, MOST_STARS};
use crate::games::sliding::questions::Solve;
use crate::games::sliding::records;
use crate::games::sliding::rules::Position;
use crate::games::sliding::text;
use crate::ui::answers::{FailureMessage, answer_within};
use crate::ui::course::Stars;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{Session, WinPanel};

/// The hardest boards take minutes to prove, and nobody has asked for that.
const SEARCH_MS: u64 = 10_000;
const REPLAY: Text = Text::new("Replay", "回放");
const STAGES: Text = Text::new("Stages", "分段");
const NO_TIME: Text = Text::new(
    "A solve with help counts as the worst time in your averages.",
    "借助提示的一局，在平均成绩里算作最慢的一次。",
);

/// What another star would take.
fn verdict_on_level(level: &Level, stars: usize) -> Text {
    let [for_two, for_three] = level.marks().map(text::moves);
    match stars {
        1 => text!("For two stars, take {moves} or fewer.", "{moves}以内得两颗星。", moves = for_two),
        2 => text!(
            "For three stars, take {moves} or fewer, and no hint.",
            "不用提示、{moves}以内得三颗星。",
            moves = for_three
        ),
        _ => text!("The shortest way has {moves}.", "最少要 {moves}。", moves = text::moves(level.shortest)),
    }
}

#[component]
pub fn WonBoard(session: Session<Position>, options: RwSignal<Options>, is_speed: bool) -> impl IntoView {
    let (sheets, win) = (use_sheets(), session.win());
    let won = memo(move || session.is_won.get().then(|| session.setup.get()));
    let best = answer_within(Some(SEARCH_MS), move || won.get().map(Solve));
    let level = untrack(|| session.grade().and_then(Level::numbered));
    let summary = move || {
        let (count, ms) = session.attempt(|attempt| (attempt.game.moves().len(), attempt.elapsed_ms));
        let moves = text::moves(count);
        let own = match records::moves_a_second(count, ms).filter(|_| is_speed) {
            Some(pace) => text!("{moves}, {pace} a second.", "共 {moves}，每秒 {pace} 步。", moves = moves),
            None => text!("{moves}.", "共 {moves}。", moves = moves),
        };
        if let Some(level) = level {
            return own.and(&verdict_on_level(
                level,
                session.attempt(|attempt| level.stars_for(count, attempt.help)),
            ));
        }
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
    let is_averaged = move |level: &str| is_speed && records::is_averaged(level);
    let has_no_time = move || session.attempt(|attempt| attempt.help.is_any() && is_averaged(&attempt.level));
    let times = move || {
        let standing = win.verdict.get().standing;
        (is_averaged(&standing.level) && records::average_of(&standing, 5).is_some()).then(|| {
            view! {
                <div class="win-figures">
                    <Averages standing />
                </div>
            }
        })
    };
    let stars = level.map(|level| {
        let count =
            untrack(|| session.attempt(|attempt| level.stars_for(attempt.game.moves().len(), attempt.help)));
        view! { <Stars count most=MOST_STARS /> }
    });
    let next = level.map(|level| match Level::numbered(level.number() + 1) {
        Some(next) => next.way_in(&saves::device()),
        None => (super::levels::TITLE, Link::to(path::PATH)),
    });
    view! {
        <WinPanel
            game=&GAME
            win
            summary
            next
            write_time=if is_speed { records::hundredths } else { words::whole_seconds }
            new_label=Text::new("New", "下一局")
            more_buttons=move || {
                view! {
                    {is_speed.then(|| view! { <Button label=STAGES on_press=open_splits /> })}
                    <Button label=REPLAY on_press=open_replay />
                }
            }
        >
            {stars}
            <Show when=has_no_time>
                <Note text=NO_TIME />
            </Show>
            {times}
            <FailureMessage work=best.work />
        </WinPanel>
    }
}
