//! Fractions and calculations, set as in a schoolbook.

use super::super::expression::{Expression, Step};
use super::super::fraction::Fraction;
use crate::ui::prelude::*;

pub fn number(value: Fraction) -> AnyView {
    if value.is_whole() {
        return view! { <span class="number">{value.to_string()}</span> }.into_any();
    }
    view! {
        <span class="number">
            {value.is_negative().then_some("−")}
            <span class="fraction" role="img" aria-label=format!("({}/{})", value.numerator().abs(), value.denominator())>
                <span>{value.numerator().abs().to_string()}</span>
                <span class="visually-hidden">"/"</span>
                <span>{value.denominator().to_string()}</span>
            </span>
        </span>
    }
    .into_any()
}

fn step(Step { left, operator, right, result }: Step) -> AnyView {
    let right = if right.is_negative() { ("(", number(right), ")").into_any() } else { number(right) };
    view! { <li>{number(left)}{format!(" {} ", operator.symbol())}{right}" = "{number(result)}</li> }
        .into_any()
}

/// The whole formula, then its steps.
pub fn solution(solution: &Expression) -> AnyView {
    view! {
        <div class="solution">
            <p class="formula">{format!("{solution} = {}", solution.value())}</p>
            <ol>{solution.steps().into_iter().map(step).collect_view()}</ol>
        </div>
    }
    .into_any()
}
