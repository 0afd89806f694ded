//! Fractions and calculations, set as in a schoolbook.

use crate::games::twenty_four::hand::expression::{Expression, Step};
use crate::games::twenty_four::hand::fraction::Fraction;
use crate::ui::prelude::*;

const AT_A_TIME: usize = 30;

#[component]
pub fn Number(value: Fraction) -> impl IntoView {
    if value.is_whole() {
        return view! { <span class="number">{value.to_string()}</span> }.into_any();
    }
    let (above, below) = (value.numerator().abs(), value.denominator());
    view! {
        <span class="number">
            {value.is_negative().then_some("−")}
            <span class="fraction" role="img" aria-label=format!("({above}/{below})")>
                <span>{above.to_string()}</span>
                <span class="visually-hidden">"/"</span>
                <span>{below.to_string()}</span>
            </span>
        </span>
    }
    .into_any()
}

#[component]
pub fn Calculation(step: Step) -> impl IntoView {
    let Step { left, operator, right, result } = step;
    let bracket = |bracket: &'static str| right.is_negative().then_some(bracket);
    view! {
        <li>
            <Number value=left />
            {format!(" {} ", operator.symbol())}
            {bracket("(")}
            <Number value=right />
            {bracket(")")}
            " = "
            <Number value=result />
        </li>
    }
}

/// Each formula opens into its steps. The first is open.
#[component]
pub fn SolutionList(solutions: Vec<Expression>) -> impl IntoView {
    let (total, shown) = (solutions.len(), RwSignal::new(AT_A_TIME));
    let item = |(index, solution): (usize, &Expression)| {
        let steps = solution.steps().into_iter().map(|step| view! { <Calculation step /> });
        view! {
            <details class="solution" open=index == 0>
                <summary>{format!("{solution} = {}", solution.value())}</summary>
                <ol>{steps.collect_view()}</ol>
            </details>
        }
    };
    view! {
        <div class="solutions">
            {move || solutions.iter().take(shown.get()).enumerate().map(item).collect_view()}
            <ShowMore shown total />
        </div>
    }
}
