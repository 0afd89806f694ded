//! What a sprint and a round share: playing hand after hand, and the review at the end.

pub mod challenge;
pub mod round;
pub mod sprint;

use super::challenge::Challenge;
use super::{Ending, InSeries, Series};
use crate::browser::events::{self, Key};
use crate::browser::taps;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::play::view::pad::Pad;
use crate::games::twenty_four::questions::EasiestAnswers;
use crate::games::twenty_four::series;
use crate::language::counted;
use crate::puzzle::Playthrough;
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::Latest;
use crate::ui::solution_guard::SolutionWarning;
use crate::ui::transfer::ShareButton;

pub const SKIP: Text = Text::new("Skip", "跳过");

#[derive(Clone, Copy)]
pub struct SeriesPlay {
    pub hand: Memo<Playthrough<Position>>,
    pub pad: Pad,
    /// Shown until the next tap.
    pub message: RwSignal<Option<Message>>,
    pub undo: Callback<()>,
    pub skip: Callback<()>,
}

impl SeriesPlay {
    /// `None` if there is no series.
    pub fn new<G: InSeries>(latest: Latest<G>) -> Option<Self> {
        let present = move || latest.read(|attempt| attempt.game.series().hand.clone());
        let first = untrack(present)?;
        let hand = memo(move || present().unwrap_or_else(|| first.clone()));
        let (message, notices) = (latest.message, use_notices());
        // What was said of an earlier series is not about this one.
        message.set(None);
        let play = Callback::new(move |step| {
            let praise = series::praise_for(hand.read_untracked().position(), step);
            let Some(outcome) = latest.change(|open| series::change(open, |series| series.play(step))) else {
                return false;
            };
            let is_played = latest.react(outcome.err(), praise.is_some());
            if let Some(praise) = praise.filter(|_| is_played) {
                notices.announce(praise.clone());
                message.set(Some(Message::good(praise)));
            }
            is_played
        });
        let action = move |edit: fn(&mut Series)| {
            Callback::new(move |()| {
                message.set(None);
                latest.change(|open| series::change(open, edit));
            })
        };
        let (undo, skip) = (action(|series| series.hand.undo()), action(Series::skip));
        on_change(memo(move || latest.read(|attempt| attempt.game.move_count())), taps::end_repeats);
        events::on_key(move |key| {
            match key {
                Key::Undo => undo.run(()),
                Key::Character('s') => skip.run(()),
                _ => return false,
            }
            true
        });
        let pad = Pad::new(memo(move || hand.read().position().clone()), play, message);
        Some(Self { hand, pad, message, undo, skip })
    }

    pub fn status(self, hint: Option<Message>) -> Option<Message> {
        self.message.get().or(hint).or_else(|| Some(self.pad.prompt(move || self.undo.run(()))))
    }
}

#[component]
pub fn UndoAndSkip(play: SeriesPlay) -> impl IntoView {
    view! {
        <ActionButton
            icon=Icon::Undo
            label=words::UNDO
            enabled=move || play.hand.read().can_undo()
            repeats=true
            on_press=play.undo
        />
        <ActionButton icon=Icon::Next label=SKIP on_press=play.skip />
    }
}

/// A mark for each hand: full if it was won unaided, half if with a hint, and struck if skipped.
#[component]
pub fn Marks(endings: Vec<Ending>, total: usize) -> impl IntoView {
    let (done, unaided) =
        (endings.len(), endings.iter().filter(|&&ending| ending == Ending::Unaided).count());
    let label = text!(
        "{done} of {total} played, {unaided} unaided",
        "共 {total} 题，已做 {done} 题，独立做对 {unaided} 题"
    );
    let mark = |place: usize| {
        let ending = endings.get(place).map(|ending| ending.letter().to_string());
        view! { <i data-ending=ending></i> }
    };
    view! {
        <div class="hand-marks" role="img" aria-label=t(label)>
            {(0..total).map(mark).collect_view()}
        </div>
    }
}

#[component]
pub fn SmallCards(hand: Hand) -> impl IntoView {
    let cards = hand.cards().iter().map(|card| {
        view! {
            <b>{card.to_string()}</b>
            " "
        }
    });
    view! { <span class="small-cards">{cards.collect_view()}</span> }
}

/// The hands that were skipped or hinted, each with its easiest solution.
#[component]
pub fn MissedAnswers(hands: Vec<Hand>, limits: Limits) -> impl IntoView {
    if hands.is_empty() {
        return None;
    }
    let asked = hands.clone();
    let answers = answer_to(move || Some(EasiestAnswers(asked.clone(), limits)));
    let guard = crate::games::twenty_four::solve::view::guard_for(hands.clone());
    guard.count_when(move || answers.read().is_some());
    let line = move |(place, hand): (usize, Hand)| {
        let answer = move || match answers.read().as_ref().and_then(|answers| answers.get(place)) {
            Some(Some(solution)) => Text::plain(format!("{solution} = {}", solution.value())),
            Some(None) => Text::new("No solution", "无解"),
            None => Text::plain("…"),
        };
        view! {
            <li>
                <SmallCards hand />
                <span>{t(answer)}</span>
            </li>
        }
    };
    Some(view! {
        <Panel title=Text::new("Answers to those you missed", "错题答案")>
            <Show when=move || !guard.is_hiding() fallback=move || view! { <SolutionWarning guard /> }>
                <ul class="hand-list">{hands.iter().cloned().enumerate().map(line).collect_view()}</ul>
            </Show>
            <FailureMessage work=answers.work />
            <Note text=Text::new(
                "They are kept under Missed hands, until you win them unaided on a day when you have not seen their answers.",
                "这些题已收进错题本。今天看过答案了，改天独立做对才会移出。",
            ) />
        </Panel>
    })
}

/// "8 of 10 hands unaided, in 2:13."
pub fn summary(challenge: &Challenge) -> Text {
    let (unaided, time) = (challenge.score.count(Ending::Unaided), words::duration(challenge.score.seconds));
    let hands = counted(challenge.hands.len(), "hand", "题");
    text!(
        "{unaided} of {hands} unaided, in {time}.",
        "{hands}中独立做对 {unaided} 题，用时 {time}。",
        hands = hands
    )
}

#[component]
pub fn ChallengeButton(challenge: Challenge) -> impl IntoView {
    let (label, dare) = if challenge.answers.is_some() {
        (Text::new("Send my result", "发送我的成绩"), Text::new("See who won.", "看看谁赢了。"))
    } else {
        (Text::new("Challenge a friend", "挑战好友"), Text::new("Can you beat that?", "你能超过我吗？"))
    };
    let boast = text!(
        "{game}: {result}",
        "{game}：{result}",
        game = crate::games::twenty_four::view::GAME.title,
        result = summary(&challenge)
    );
    view! { <ShareButton label message=boast.and(&dare) link=challenge.link() /> }
}
