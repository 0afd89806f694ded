//! Fractions and calculations, set as in a schoolbook.

use crate::games::twenty_four::expression::{Expression, Step};
use crate::games::twenty_four::fraction::Fraction;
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

/// A list in which each formula opens into its steps. The first is open.
pub fn solutions(all: Vec<Expression>) -> AnyView {
    const AT_A_TIME: usize = 30;
    let solution = |solution: &Expression, is_open: bool| {
        view! {
            <details class="solution" open=is_open>
                <summary>{format!("{solution} = {}", solution.value())}</summary>
                <ol>{solution.steps().into_iter().map(step).collect_view()}</ol>
            </details>
        }
    };
    let (count, shown) = (all.len(), RwSignal::new(AT_A_TIME));
    let list = live(move || {
        all.iter()
            .take(shown.get())
            .enumerate()
            .map(|(index, one)| solution(one, index == 0))
            .collect_view()
            .into_any()
    });
    let more = move || {
        Action::new("", Text::new("Show more", "显示更多"), move || shown.update(|shown| *shown *= 2))
            .view("button")
    };
    group("solutions", vec![list, live(move || (shown.get() < count).then(more).into_any())])
}
