//! Stands in for the first page on a device that has saves of an earlier release, and brings them in.

use super::routes::LinkedPage;
use crate::app::upgrade;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    upgrade::run(&saves::device());
    Ok(view! { <LinkedPage link=link.clone() /> }.into_any())
}
