//! The start of a round: its idea, and one hand that is worked a step at a time.

use crate::games::twenty_four::hand::view::cards::{Cards, Flight, Layout};
use crate::games::twenty_four::learn::course::{Dealt, Stage as CourseStage};
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::questions::DealRound;
use crate::games::twenty_four::series::round::{Purpose, begin, under_way};
use crate::games::twenty_four::series::view::round;
use crate::games::twenty_four::text;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Lesson(stage: &'static CourseStage) -> impl IntoView {
    let dealt = answer_to(move || Some(DealRound(stage.slug.to_owned())));
    remounted(move || match dealt.get().flatten() {
        Some(dealt) => view! { <WorkedHand stage dealt /> }.into_any(),
        None => view! {
            <div class="column">
                <MessageLine message=dealt.work.waiting(text::DEALING) />
            </div>
        }
        .into_any(),
    })
}

#[component]
fn WorkedHand(stage: &'static CourseStage, dealt: Dealt) -> impl IntoView {
    let router = use_router();
    let Dealt { example, steps, hands } = dealt;
    let layout = Layout { count: example.cards().len(), as_playing_cards: false, in_a_row: false };
    let (start, step_count) = (Position::new(example, stage.limits()), steps.len());
    let steps = StoredValue::new(steps);
    let after = StoredValue::new(Vec::from_iter(
        (0..=step_count).map(|played| start.after(&steps.read_value()[..played])),
    ));
    let (played, flight) = (RwSignal::new(0), RwSignal::new(None));
    let position = memo(move || after.read_value()[played.get()].clone());
    let is_worked = move || played.get() == step_count;
    let advance = move || {
        let before = position.get_untracked();
        // After the last step, it starts over.
        let step = steps.read_value().get(played.get_untracked()).copied();
        flight.set(step.map(|step| Flight {
            after: before.after(&[step]),
            before,
            from: step.left,
            to: step.right,
        }));
        played.update(|played| *played = (*played + 1) % (step_count + 1));
    };
    let message = move || {
        let step = |number: usize| {
            after.read_value()[number].card(steps.read_value()[number - 1].right)?.steps().pop()
        };
        Some(match played.get() {
            0 => Message::info(Text::new("An example.", "先看一道例题。").and(&text::aim(step(step_count)?))),
            _ if is_worked() => {
                let made = position.read().last_card()?.clone();
                Message::good(Text::plain(format!("{made} = {}", made.value())))
            }
            number => Message::info(Text::plain(step(number)?)),
        })
    };
    let begin_round = Callback::new(move |()| {
        let unfinished = under_way(&saves::device()).into_iter().find(|round| round.stage.slug == stage.slug);
        if unfinished.is_none() {
            begin(&saves::device(), Purpose::Course(stage), hands.clone(), stage.limits());
        }
        router.redirect(&unfinished.map_or_else(|| Link::to(round::PATH), |round| round.link));
    });
    let step_label = move || {
        if is_worked() {
            Text::new("Show again", "再看一遍")
        } else {
            Text::new("Next step", "下一步")
        }
    };
    view! {
        <Stage>
            <Figures slot>
                <h2>{t(stage.title())}</h2>
            </Figures>
            <BoardRoom slot>
                <Cards layout position chosen=memo(|| None) flight on_tap=Callback::new(move |_| advance()) />
            </BoardRoom>
            <Controls slot>
                <div class="worked-hand" class:worked=is_worked>
                    <Status message />
                    <p>{t(stage.lesson.clone())}</p>
                    <div class="button-row">
                        <Button label=step_label repeats=true on_press=advance />
                        <Button label=Text::new("My turn", "我来试试") on_press=begin_round />
                    </div>
                </div>
            </Controls>
        </Stage>
    }
}
