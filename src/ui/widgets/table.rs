//! A small table of figures.

use leptos::prelude::*;

use crate::language::Text;
use crate::ui::words::t;

/// Each row has a heading, then its cells.
pub fn table(headings: &[Text], rows: Vec<(Text, Vec<Text>)>) -> AnyView {
    let headings =
        headings.iter().map(|heading| view! { <th scope="col">{t(heading.clone())}</th> }).collect_view();
    let row = |(heading, cells): (Text, Vec<Text>)| {
        view! { <tr><th scope="row">{t(heading)}</th>{cells.into_iter().map(|cell| view! { <td>{t(cell)}</td> }).collect_view()}</tr> }
    };
    view! { <table><thead><tr>{headings}</tr></thead><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}
