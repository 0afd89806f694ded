//! A worksheet's hands on a projector.

use super::Exercise;
use crate::games::twenty_four::hand::view::numbers::Calculation;
use crate::ui::prelude::*;
use crate::ui::projector::{Projection, Projector};

#[component]
pub(super) fn ProjectedHands(
    projection: Projection,
    exercises: Vec<Exercise>,
    shows_answers: Signal<bool>,
) -> impl IntoView {
    let (count, exercises) = (exercises.len(), StoredValue::new(exercises));
    let shown = move || exercises.read_value().get(projection.question.get()?).cloned();
    let calculations = move || Some(shown()?.solution?.steps());
    // That there is no solution is one step too.
    let steps = move || if shows_answers.get() { calculations().map_or(1, |steps| steps.len()) } else { 0 };
    let question = move || {
        let hand = shown()?.hand;
        let target = hand.target();
        let cards = hand.cards().iter().map(|card| view! { <b>{card.to_string()}</b> });
        Some(view! {
            <div class="projected-cards">{cards.collect_view()}</div>
            <p>{t(text!("Make {target}", "算出 {target}"))}</p>
        })
    };
    let answer = move || {
        let revealed = Some(projection.revealed.get()).filter(|&revealed| revealed > 0)?;
        let Some(solution) = shown()?.solution else {
            return Some(view! { <p>{t(Text::new("No solution", "无解"))}</p> }.into_any());
        };
        let lines = solution.steps().into_iter().take(revealed).map(|step| view! { <Calculation step /> });
        let whole =
            (revealed >= steps()).then(|| view! { <p>{format!("{solution} = {}", solution.value())}</p> });
        Some(
            view! {
                <ol>{lines.collect_view()}</ol>
                {whole}
            }
            .into_any(),
        )
    };
    view! {
        <Projector
            projection
            count
            steps
            question=move || remounted(question)
            answer=move || remounted(answer)
        />
    }
}
