//! The sprint: as many hands as can be won against the clock.

use super::{ChallengeButton, MissedAnswers, SeriesPlay, UndoAndSkip};
use crate::browser::{host, taps};
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::view::choose::HandsButton;
use crate::games::twenty_four::play::view::pad::{Operators, PadCards, PadNotes};
use crate::games::twenty_four::questions::Deal;
use crate::games::twenty_four::series::challenge::Challenge;
use crate::games::twenty_four::series::sprint::{self, HANDS, MINUTES, Sprint};
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::{GAME, MAKE};
use crate::language::counted;
use crate::puzzle::Attempt;
use crate::puzzle::results::Log;
use crate::ui::answers::Work;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Latest;

pub const PATH: &str = "24/sprint";
pub const TITLE: Text = Text::new("Sprint", "限时赛");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    Ok(view! { <SprintPage link=link.clone() /> }.into_any())
}

#[component]
fn SprintPage(link: Link) -> impl IntoView {
    let sheets = use_sheets();
    let options = saves::kept(Options::KEY);
    let latest = Latest::open(GAME.slug, &sprint::ORIGIN, &link);
    let is_running = memo(move || latest.is_running());
    on_change(is_running, move || {
        // An open sheet belongs to the view that is about to go.
        sheets.close();
        if !is_running.get() {
            // The player is in the middle of fast taps, and Start is about to appear under them.
            taps::ignore_for_a_moment();
            host::keep_storage();
        }
    });
    view! {
        <Show when=move || is_running.get() fallback=move || view! { <Lobby latest options /> }>
            <Race latest options />
        </Show>
    }
}

#[component]
fn Lobby(latest: Latest<Sprint>, options: RwSignal<Options>) -> impl IntoView {
    let hands = memo(move || options.read().hands);
    let log = RwSignal::new(Log::of(&saves::device()));
    saves::follow_other_tabs(move || log.set(Log::of(&saves::device())));
    let is_dealing = RwSignal::new(false);
    let dealing = Work::new(move |work| {
        if is_dealing.get() {
            let hands = hands.get();
            work.ask(Deal { hands, count: HANDS }, move |dealt| {
                is_dealing.set(false);
                if let Some(begun) = sprint::begin(&saves::device(), &hands, dealt) {
                    latest.replace(Some(begun));
                }
            });
        }
    });
    let message = move || {
        if is_dealing.get() {
            return Some(dealing.waiting(text::DEALING));
        }
        latest.read(|attempt| last_result(attempt, sprint::is_best(&log.read(), attempt, &hands.get())))
    };
    let series = memo(move || latest.read(|attempt| attempt.game.series.clone()));
    let challenge = move || {
        let is_fair = latest.read(|attempt| !attempt.help.has_looked)?;
        Challenge::of_sprint(&series.get()?)
            .filter(|_| is_fair)
            .map(|challenge| view! { <ChallengeButton challenge /> })
    };
    let answers = move || {
        series.get().map(
            |series| view! { <MissedAnswers hands=series.missed() limits=series.hand.start().limits() /> },
        )
    };
    let rules = text!(
        "Win as many hands as you can in {MINUTES} minutes. You may skip a hand, and none comes twice.",
        "看你 {MINUTES} 分钟能做对多少题。可以跳过，题目不会重复。"
    );
    view! {
        <div class="column">
            <div class="panel lobby">
                <h2>{t(TITLE)}</h2>
                <Status message />
                <p>{t(move || rules.and(&text::limits(hands.get().variant.limits)))}</p>
                <Figure
                    label=Text::new("Your best with these hands", "这种出题方式的最好成绩")
                    value=move || sprint::best(&log.read(), &hands.get()).to_string()
                />
                <HandsButton hands on_choose=move |hands| options.write().hands = hands />
                <Button kind=ButtonKind::Primary label=words::START on_press=move || is_dealing.set(true) />
                {remounted(challenge)}
            </div>
            {remounted(answers)}
        </div>
    }
}

fn last_result(attempt: &Attempt<Sprint>, is_best: bool) -> Message {
    let Sprint { won, skipped, ref series, .. } = attempt.game;
    let mut result = text!(
        "Last sprint: {won} won, {skipped} skipped.",
        "上一轮：做对 {won}，跳过 {skipped} 题。",
        won = counted(won as usize, "hand", "题")
    );
    if series.has_run_out {
        let ran_out =
            Text::new("It ended early: there are no more such hands.", "这类牌已经全部出完，本轮提前结束。");
        result = result.and(&ran_out);
    }
    if attempt.help.has_looked {
        let no_record =
            Text::new("It sets no record, since you saw a solution.", "因为看过答案，不计入纪录。");
        Message::info(result.and(&no_record))
    } else if is_best {
        Message::good(result.and(&Text::new("A personal best!", "新纪录！")))
    } else {
        Message::info(result)
    }
}

#[component]
fn Race(latest: Latest<Sprint>, options: RwSignal<Options>) -> impl IntoView {
    let sheets = use_sheets();
    let play @ SeriesPlay { pad, hand, .. } = SeriesPlay::new(latest)?;
    let won = memo(move || latest.read(|attempt| attempt.game.won).unwrap_or(0));
    let seconds = memo(move || (MINUTES * 60_000).saturating_sub(latest.clock_ms.get()).div_ceil(1000));
    let end = move || {
        let question = Confirmation {
            title: Text::new("End this sprint?", "结束这一轮？"),
            consequence: Text::new("The hands won so far will be its result.", "已做对的题数就是本轮成绩。"),
            accept: Text::new("End the sprint", "结束这一轮"),
        };
        sheets.confirm(question, move || {
            latest.change(|open| open.change(|attempt| attempt.game.end()));
        });
    };
    Some(view! {
        <Stage>
            <Figures slot>
                <Figure label=Text::new("Won", "已做对") value=move || won.get().to_string() />
                <Figure label=MAKE value=move || hand.read().start().hand().target().to_string() />
                <Figure
                    label=Text::new("Time left", "剩余时间")
                    value=move || words::duration(seconds.get())
                />
            </Figures>
            <BoardRoom slot>
                <PadCards pad options />
            </BoardRoom>
            <Controls slot>
                <PadNotes pad message=move || play.status(None) />
                <div class="operators">
                    <Operators pad />
                </div>
                <div class="actions">
                    <UndoAndSkip play />
                    <ActionButton icon=Icon::Stop label=Text::new("End", "结束") on_press=end />
                </div>
            </Controls>
        </Stage>
    })
}
