//! Taking or choosing the picture.

use super::FROM_A_PHOTO;
use super::state::Photo;
use crate::browser::document;
use crate::ui::prelude::*;
use crate::ui::transfer::FilePicker;

const PICTURES: &str = "image/*";

#[component]
pub fn ChoosePicture(photo: Photo) -> impl IntoView {
    let has_camera = document::has_touch_screen();
    let advice = if has_camera {
        Text::new(
            "A newspaper, a book or a screenshot, blank or partly solved. Include the whole grid.",
            "报纸、书本或截图都可以，已经填了一部分也行。请把整个盘面拍进去。",
        )
    } else {
        Text::new(
            "A photo or a screenshot, blank or partly solved. You can also paste it, or drop it here.",
            "照片或截图都可以，已经填了一部分也行。也可以直接粘贴，或把文件拖到这里。",
        )
    };
    let read = Callback::new(move |file| photo.read(file));
    let camera = has_camera.then(|| {
        view! {
            <FilePicker
                icon=Icon::Camera
                label=Text::new("Take a photo", "拍照")
                accepts=PICTURES
                opens_camera=true
                is_primary=true
                on_pick=read
            />
        }
    });
    view! {
        <section class="column choose-picture" class:reading=move || photo.is_reading()>
            <Viewfinder />
            <h2>{t(FROM_A_PHOTO)}</h2>
            <Note text=advice />
            <Status message=move || photo.news() />
            {camera}
            <FilePicker
                icon=Icon::Open
                label=Text::new("Choose a picture", "选择图片")
                accepts=PICTURES
                is_primary=!has_camera
                on_pick=read
            />
            <Show when=move || photo.has_reading.get()>
                <Button
                    label=Text::new("Back to the last reading", "回到上次的识别结果")
                    on_press=move || photo.return_to_reading()
                />
            </Show>
            <Caption text=Text::new(
                "The picture is read on this device, and never stored or sent.",
                "识别在本机完成，图片不会保存，也不会上传。",
            ) />
        </section>
    }
}

#[component]
fn Viewfinder() -> impl IntoView {
    view! {
        <svg viewBox="0 0 48 48" aria-hidden="true">
            <path class="marks" d="M2 12V2h10M36 2h10v10M46 36v10H36M12 46H2V36" />
            <path d="M9 9h30v30H9zM19 9v30M29 9v30M9 19h30M9 29h30" />
            <path class="marks beam" d="M5 9h38" />
        </svg>
    }
}
