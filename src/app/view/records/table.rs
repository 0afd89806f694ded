//! A table of levels, each with its figures and a small chart.

use crate::language::{grouped, joined};
use crate::puzzle::results::Trend;
use crate::ui::prelude::*;

const NONE: &str = "–";

pub struct Row {
    pub name: Text,
    pub count: u32,
    pub best: u64,
    pub trend: Trend,
    /// Writes one of its times or scores.
    pub write: fn(u64) -> String,
    /// The smallest part that it writes.
    pub step: u64,
}

const COLUMNS: [Text; 4] = [
    Text::new("Wins", "次数"),
    Text::new("Best", "最佳"),
    Text::new("Average, last 20", "近 20 次平均"),
    Text::new("Trend", "趋势"),
];

#[component]
pub fn TrendTable(heading: Text, rows: Vec<Row>) -> impl IntoView {
    let headings = [heading].into_iter().chain(COLUMNS);
    view! {
        <table class="trends">
            <thead>
                <tr>{headings.map(|name| view! { <th scope="col">{t(name)}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(|row| view! { <TrendRow row /> }).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn TrendRow(row: Row) -> impl IntoView {
    let Row { name, count, best, trend, write, step } = row;
    // Version 1 kept a best for each goal of the sliding puzzle, but counted the wins by size alone.
    let count = if count == 0 { NONE.to_owned() } else { grouped(count as usize) };
    let latest_first = joined(trend.0.iter().rev().map(|&figure| write(figure)), ", ");
    let chart = match trend.line() {
        Some(points) => view! {
            <svg class="trend" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polyline points=points />
            </svg>
        }
        .into_any(),
        None => view! { <span aria-hidden="true">{NONE}</span> }.into_any(),
    };
    // Under large text the rows are stacked, and each figure has its column's name beside it.
    let figures = [count, write(best), trend.mean(step).map_or(NONE.to_owned(), write)];
    let cell = |(figure, column): (String, Text)| view! { <td data-column=t(column)>{figure}</td> };
    let shows_values = RwSignal::new(false);
    let label = text!("{name}: the latest results", "{name}：最近的成绩", name = name);
    let values = text!("The latest first: {latest_first}", "从最近一次起：{latest_first}");
    view! {
        <tr>
            <th scope="row">{t(name)}</th>
            {figures.into_iter().zip(COLUMNS).map(cell).collect_view()}
            <td>
                <button
                    type="button"
                    aria-label=t(label)
                    aria-expanded=move || aria(shows_values.get())
                    on:click=move |_| shows_values.set(!shows_values.get())
                >
                    {chart}
                </button>
            </td>
        </tr>
        <tr class="values" hidden=move || !shows_values.get()>
            <td colspan="5">{t(values)}</td>
        </tr>
    }
}
