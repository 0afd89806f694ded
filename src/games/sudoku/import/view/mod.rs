//! The page that imports a puzzle to play it, and the way there for what is pasted or dropped elsewhere.

pub mod form;

use form::{ImportForm, Importer};

use super::collection::Started;
use crate::browser::pictures::PickedFile;
use crate::browser::transfer;
use crate::games::sudoku::{photo, play};
use crate::ui::prelude::*;
use crate::ui::router::Router;

pub const PATH: &str = "sudoku/import";
pub const IMPORT: Text = Text::new("Import a puzzle", "导入题目");

thread_local! {
    /// On its way here from another page. No link can hold it.
    static ARRIVING: std::cell::Cell<Option<Source>> = const { std::cell::Cell::new(None) };
}

/// Where a puzzle is to come from.
pub enum Source {
    Ask,
    Pasted(String),
    /// A picture, or a file of text.
    File(PickedFile),
}

/// Hands on whatever is pasted or dropped onto the page.
pub fn listen(read: Callback<Source>) {
    transfer::on_paste(move |text| read.run(Source::Pasted(text)));
    transfer::on_file(move |file| read.run(Source::File(file)));
}

pub fn open_with(router: Router, source: Source) {
    match source {
        Source::File(file) if file.is_picture() => photo::view::open_with(router, file),
        _ => {
            ARRIVING.set(Some(source));
            router.open(&Link::to(PATH));
        }
    }
}

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <ImportPage /> }.into_any())
}

#[component]
fn ImportPage() -> impl IntoView {
    let router = use_router();
    let play = move |puzzle: Started| router.redirect(&puzzle.link(play::view::PATH));
    let importer = Importer::new(Callback::new(play));
    listen(Callback::new(move |source| importer.read(source)));
    // After the form is on show, and after the importer has begun to watch for a source.
    effect(move || {
        if let Some(source) = ARRIVING.take() {
            untrack(|| importer.read(source));
        }
    });
    view! {
        <div class="column">
            <Panel title=IMPORT>
                <ImportForm importer />
            </Panel>
        </div>
    }
}
