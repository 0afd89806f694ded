//! The page that reads a puzzle from a picture: choosing one, checking the reading, and placing the corners.

mod check;
mod choose;
mod corners;
mod state;

use check::CheckReading;
use choose::ChoosePicture;
use corners::PlaceCorners;
use state::{Photo, Screen};

use super::reading::Reading;
use crate::browser::pictures::{Image, PickedFile};
use crate::games::sudoku::import;
use crate::games::sudoku::import::view::Source;
use crate::ui::prelude::*;
use crate::ui::router::Router;

pub const PATH: &str = "sudoku/photo";
pub const FROM_A_PHOTO: Text = Text::new("From a photo", "拍照识别");

thread_local! {
    /// On its way here from another page. No link can hold it.
    static ARRIVING: std::cell::Cell<Option<PickedFile>> = const { std::cell::Cell::new(None) };
}

pub fn open_with(router: Router, picture: PickedFile) {
    ARRIVING.set(Some(picture));
    router.open(&Link::to(PATH));
}

/// The link holds the digits as corrected so far, and never the picture.
pub fn route(link: &Link) -> Result<AnyView, Text> {
    let linked = Reading::from_link(link)?;
    let wants_corners = link.get(state::CORNERS).is_some();
    Ok(view! { <PhotoPage linked wants_corners /> }.into_any())
}

#[component]
fn PhotoPage(linked: Option<Reading>, wants_corners: bool) -> impl IntoView {
    let photo = Photo::new(linked, wants_corners);
    if let Some(picture) = ARRIVING.take() {
        photo.read(picture);
    }
    let router = use_router();
    import::view::listen(Callback::new(move |source| match source {
        Source::File(file) => photo.read(file),
        text => import::view::open_with(router, text),
    }));
    let screen = memo(move || photo.screen.get());
    remounted(move || match screen.get() {
        Screen::Choose => view! { <ChoosePicture photo /> }.into_any(),
        Screen::Check => view! { <CheckReading photo /> }.into_any(),
        Screen::Corners => view! { <PlaceCorners photo /> }.into_any(),
    })
}

/// Pixels from the reader.
#[component]
fn Pixels(image: Image) -> impl IntoView {
    let canvas = NodeRef::<leptos::html::Canvas>::new();
    canvas.on_load(move |canvas| image.paint_on(&canvas));
    view! { <canvas node_ref=canvas aria-hidden="true"></canvas> }
}
