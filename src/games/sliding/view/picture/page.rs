//! The page on which a picture is chosen.

use leptos::task::spawn_local;

use super::crop::Cropper;
use super::{TITLE, background};
use crate::browser::pictures::{self, Image, PickedFile};
use crate::browser::transfer;
use crate::games::sliding::board::{Board, Shape};
use crate::games::sliding::options::Options;
use crate::games::sliding::picture::{Photo, Picture};
use crate::games::sliding::view::play;
use crate::games::sliding::view::thumbnail::Thumbnail;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::transfer::FilePicker;

/// Enough for a sharp square at twice the zoom.
const LONGEST_SIDE: u32 = 2000;
const PRIVACY: Text = Text::new(
    "Your photo stays on this device. It is never sent, and is not in backups.",
    "照片只留在这台设备上，不会上传，也不会放进备份。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <PicturePage /> }.into_any())
}

#[component]
fn PicturePage() -> impl IntoView {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let (opened, message) = (RwSignal::new(None::<Image>), RwSignal::new(None));
    let open = Callback::new(move |file: PickedFile| {
        message.set(Some(Message::info(Text::new("Opening the photo…", "正在打开照片…"))));
        spawn_local(async move {
            let outcome = pictures::open(&file, LONGEST_SIDE).await;
            // The page may have gone by then.
            message.try_set(outcome.as_ref().err().map(|&error| Message::problem(error)));
            opened.try_set(outcome.ok());
        });
    });
    transfer::on_file(move |file| open.run(file));
    let layers = memo(move || Vec::from_iter(opened.read().is_some().then_some(0)));
    use_router().keep_layers(layers, move |_| opened.set(None));
    let keep = Callback::new(move |photo: Option<Photo>| {
        if let Some(photo) = photo {
            saves::device().store(Photo::KEY, &photo);
            options.write().picture = Picture::Photo;
        }
        opened.set(None);
    });
    let content = move || match opened.get() {
        Some(image) => view! { <Cropper image on_done=keep /> }.into_any(),
        None => view! { <Gallery options open message /> }.into_any(),
    };
    view! { <div class="column picture-page">{remounted(content)}</div> }
}

#[component]
fn Gallery(
    options: RwSignal<Options>,
    open: Callback<PickedFile>,
    message: RwSignal<Option<Message>>,
) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
    let has_photo = RwSignal::new(background(Picture::Photo).is_some());
    let chosen =
        move || Some(options.read().picture).filter(|&picture| picture != Picture::Photo || has_photo.get());
    let choice = move |picture: Picture| {
        let sample = match background(picture) {
            Some(style) => view! { <i prop:style=style></i> }.into_any(),
            None => view! { <Thumbnail board=Board::ordered(Shape::THREE_BY_THREE) /> }.into_any(),
        };
        view! {
            <button
                type="button"
                aria-pressed=move || aria(chosen().unwrap_or(Picture::Numbers) == picture)
                on:click=move |_| options.write().picture = picture
            >
                <div aria-hidden="true">{sample}</div>
                {t(picture.name())}
            </button>
        }
    };
    let choices = move || {
        Picture::ALL
            .into_iter()
            .filter(|&picture| picture != Picture::Photo || has_photo.get())
            .map(choice)
            .collect_view()
    };
    let remove_label = Text::new("Remove my photo", "删除照片");
    let question = Confirmation {
        title: Text::new("Remove your photo?", "删除这张照片？"),
        consequence: Text::new("Only the app’s copy is deleted.", "只删除应用里的副本。"),
        accept: Text::new("Remove", "删除"),
    };
    let remove = Callback::new(move |()| {
        sheets.confirm(question.clone(), move || {
            saves::device().remove(Photo::KEY);
            has_photo.set(false);
        })
    });
    // Back to the board that the player came from, which may be a level or a daily.
    let came_from = router.previous().filter(|link| link.path == play::PATH);
    view! {
        <Panel title=TITLE>
            <div class="gallery">{remounted(choices)}</div>
            <Show when=move || chosen().is_some_and(|picture| picture != Picture::Numbers)>
                <Switch
                    label=Text::new("Numbers on the picture", "图片上显示数字")
                    is_on=move || options.read().shows_numbers
                    on_change=move |is_on| options.write().shows_numbers = is_on
                />
            </Show>
            <div class="menu">
                <FilePicker
                    icon=Icon::Camera
                    label=Text::new("Use a photo", "用自己的照片")
                    accepts="image/*"
                    on_pick=open
                />
                {move || {
                    has_photo
                        .get()
                        .then(|| {
                            view! { <Button icon=Icon::Discard label=remove_label.clone() on_press=remove /> }
                        })
                }}
            </div>
            <Status message=move || message.get().or(Some(Message::info(PRIVACY))) />
            <LinkButton
                kind=ButtonKind::Primary
                label=Text::new("Play", "去玩")
                to=came_from.unwrap_or_else(|| Link::to(play::PATH))
            />
        </Panel>
    }
}
