//! Playing a round, and its result.

use super::challenge::{self, BothScores};
use super::{ChallengeButton, Marks, MissedAnswers, SeriesPlay, UndoAndSkip, summary};
use crate::browser::events::{self, Key};
use crate::browser::{host, taps};
use crate::games::twenty_four::coach::view::{HintControls, Hints};
use crate::games::twenty_four::learn::course::MOST_STARS;
use crate::games::twenty_four::learn::view::course;
use crate::games::twenty_four::learn::view::missed;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::rules::Move;
use crate::games::twenty_four::play::view::pad::{Operators, PadCards, PadNotes};
use crate::games::twenty_four::series::challenge::Challenge;
use crate::games::twenty_four::series::round::{Purpose, Round};
use crate::games::twenty_four::series::{self, Series};
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::{GAME, MAKE};
use crate::puzzle::ShownHint;
use crate::puzzle::hint::Hint;
use crate::ui::course::Stars;
use crate::ui::prelude::*;
use crate::ui::session::{Latest, PlayTime};
use crate::ui::{saves, ten_minutes};

pub const PATH: &str = "24/round";

pub fn route(link: &Link) -> Result<AnyView, Text> {
    Ok(view! { <RoundPage link=link.clone() /> }.into_any())
}

#[component]
fn RoundPage(link: Link) -> impl IntoView {
    let latest = Latest::<Round>::open(GAME.slug, &series::round::ORIGIN, &link);
    // Another tab may begin another round.
    let shown = memo(move || latest.read(|attempt| (attempt.id.clone(), attempt.is_finished())));
    on_change(shown, || {
        // The result's buttons appear under the player's last taps.
        taps::ignore_for_a_moment();
        host::keep_storage();
    });
    remounted(move || {
        shown.track();
        match untrack(|| (shown.get(), latest.read(|attempt| attempt.game.clone()))) {
            (Some((_, false)), Some(round)) => view! { <Playing latest round /> }.into_any(),
            (_, Some(round)) => view! { <RoundResult round /> }.into_any(),
            _ => view! { <course::Course /> }.into_any(),
        }
    })
}

/// `round` is as it was when the view was made.
#[component]
fn Playing(latest: Latest<Round>, round: Round) -> impl IntoView {
    let options = saves::kept::<Options>(Options::KEY);
    let play @ SeriesPlay { pad, hand, .. } = SeriesPlay::new(latest)?;
    let hints = hints(latest, play);
    events::on_key(move |key| {
        if key == Key::Character('h') {
            hints.advance();
        }
        key == Key::Character('h')
    });
    let endings = memo(move || latest.read(|attempt| attempt.game.series.endings()).unwrap_or_default());
    let total = round.series.hands().len();
    // A child is not hurried. A challenge is a race.
    let clock = matches!(round.purpose, Purpose::Challenge(_)).then(|| {
        view! { <PlayTime clock_ms=latest.clock_ms /> }
    });
    Some(view! {
        <Stage>
            <Figures slot>
                <h2>{t(round.purpose.name())}</h2>
                {clock}
                <Figure label=MAKE value=move || hand.read().start().hand().target().to_string() />
                {move || view! { <Marks endings=endings.get() total /> }}
            </Figures>
            <BoardRoom slot>
                <PadCards pad options />
            </BoardRoom>
            <Controls slot>
                <PadNotes pad message=move || play.status(hints.message()) />
                <div class="operators">
                    <Operators pad />
                </div>
                <div class="actions">
                    <UndoAndSkip play />
                    <ActionButton icon=Icon::Hint label=words::HINT on_press=move || hints.advance() />
                </div>
            </Controls>
        </Stage>
    })
}

fn hints(latest: Latest<Round>, play: SeriesPlay) -> Hints {
    let edit = move |edit: &dyn Fn(&mut Series)| latest.change(|open| series::change(open, edit));
    let open_hint = RwSignal::new(Hint::<Move>::CLOSED);
    on_change(play.hand, move || open_hint.set(Hint::CLOSED));
    let controls = HintControls {
        game: play.hand,
        stage: memo(move || open_hint.read().stage()),
        press: Callback::new(move |()| {
            play.message.set(None);
            open_hint.write().press()
        }),
        seek: Callback::new(move |played| {
            edit(&|series| series.hand.seek(played));
        }),
    };
    let hints = Hints::new(play.pad, controls);
    effect(move || {
        if let Some(ShownHint { stages, step, .. }) = hints.shown() {
            let is_wanted = open_hint.write().arrive(stages, step);
            if is_wanted {
                edit(&|series| series.is_hinted = true);
            }
        }
    });
    hints
}

#[component]
fn RoundResult(round: Round) -> impl IntoView {
    let mut challenge = Challenge::of(&round.series)?;
    let (stars, limits) = (round.stars(), challenge.limits);
    let marks = view! { <Marks endings=round.series.endings() total=challenge.hands.len() /> };
    let result = if use_preferences().shows_times() {
        summary(&challenge)
    } else {
        let (unaided, hands) = (challenge.score.count(series::Ending::Unaided), challenge.hands.len());
        text!("{unaided} of {hands} without a hint.", "{hands} 题中独立做对 {unaided} 题。")
    };
    let said = result.clone();
    let (heading, outcome, ways_on) = match &round.purpose {
        Purpose::Course(stage) => (
            stage.title(),
            view! {
                <Stars count=stars most=MOST_STARS />
                {marks}
                <p>{t(result)}</p>
            }
            .into_any(),
            view! { <course::WaysOn stage stars /> }.into_any(),
        ),
        Purpose::Missed => (
            text::MISSED_HANDS,
            view! {
                {marks}
                <p>{t(result)}</p>
            }
            .into_any(),
            view! { <LinkButton kind=ButtonKind::Primary label=DONE to=Link::to(missed::PATH) /> }.into_any(),
        ),
        Purpose::Challenge(friend) => (
            challenge::who_won(&challenge.score, friend),
            view! {
                <BothScores
                    names=[Text::new("You", "你"), Text::new("Friend", "好友")]
                    scores=[challenge.score.clone(), friend.clone()]
                />
            }
            .into_any(),
            view! { <LinkButton kind=ButtonKind::Primary label=DONE to=Link::to(GAME.slug) /> }.into_any(),
        ),
    };
    use_notices().announce(heading.and(&said));
    if let Purpose::Challenge(friend) = &round.purpose {
        challenge.answers = Some(friend.clone());
    }
    Some(view! {
        <div class="column">
            <section class="panel lobby round-result">
                <h2>{t(heading)}</h2>
                <ReadAloud selector=".round-result > :is(h2, p)" />
                {outcome}
                {ten_minutes::way_on_or(|| ways_on)}
                <ChallengeButton challenge />
            </section>
            <MissedAnswers hands=round.series.missed() limits />
        </div>
    })
}

pub const DONE: Text = Text::new("Done", "完成");
