//! Choosing the square of a photo.

use leptos::ev::PointerEvent;
use leptos::html::{Canvas, Div};

use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::browser::pictures::{self, Image};
use crate::games::sliding::picture::{Crop, Photo};
use crate::games::sliding::view::fingers::Fingers;
use crate::ui::prelude::*;

/// How far an arrow key moves the photo, as a part of the square.
const KEY_STEP: f64 = 0.05;
const ADVICE: Text =
    Text::new("Drag the photo and zoom, to choose your square.", "拖动照片、调整大小，选出要拼的部分。");

/// `on_done` hears of no photo if the player gives up.
#[component]
pub fn Cropper(image: Image, on_done: Callback<Option<Photo>>) -> impl IntoView {
    let crop = RwSignal::new(Crop::of(image.width(), image.height()));
    let (frame, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    canvas.on_load(move |canvas| image.paint_on(&canvas));
    let drag = move |by| crop.update(|crop| *crop = crop.dragged(by));
    let fingers = StoredValue::new(Fingers::default());
    let press = move |down: PointerEvent| {
        events::capture(&down);
        fingers.write_value().press(&down);
    };
    let follow = move |moved: PointerEvent| {
        let Some((motion, frame)) = fingers.write_value().follow(&moved).zip(frame.get_untracked()) else {
            return;
        };
        let width = document::size_of(&frame).0.max(1) as f32;
        let zoom = crop.get_untracked().zoom * f64::from(motion.zoom);
        crop.update(|crop| *crop = crop.zoomed(zoom));
        drag(motion.shift.map(|pixels| f64::from(pixels / width)));
    };
    events::on_key(move |key| {
        let Key::Arrow(down, right) = key else { return false };
        drag([right, down].map(|steps| steps as f64 * KEY_STEP));
        true
    });
    let style = move || {
        let ([left, top, length], [width, _]) = (crop.get().square(), crop.get().size);
        let [left, top, width] = [left, top, width].map(|pixels| (pixels / length * 1000.0) as i32);
        format!("--left:{left};--top:{top};--width:{width}")
    };
    let message = RwSignal::new(Some(Message::info(ADVICE)));
    let accept = move || {
        let square = |canvas| pictures::square_of(&canvas, crop.get_untracked().square(), Photo::SIDE);
        match canvas.get_untracked().and_then(square).and_then(|address| Photo::from_address(&address)) {
            Some(photo) => on_done.run(Some(photo)),
            None => message.set(Some(Message::problem(Text::new(
                "This browser would not make a JPEG of the photo.",
                "这个浏览器无法把照片存成 JPEG。",
            )))),
        }
    };
    view! {
        <section class="panel cropper">
            <div
                node_ref=frame
                class="crop repeats"
                on:pointerdown=press
                on:pointermove=follow
                on:lostpointercapture=move |up| fingers.write_value().lift(&up)
            >
                <canvas
                    node_ref=canvas
                    role="img"
                    aria-label=t(Text::new("Your photo", "你的照片"))
                    prop:style=style
                ></canvas>
            </div>
            <Status message />
            <Slider
                label=Text::new("Zoom", "缩放")
                least=100
                most=Crop::MOST_ZOOM as usize
                value=move || crop.get().zoom as usize
                on_change=move |zoom: usize| crop.update(|crop| *crop = crop.zoomed(zoom as f64))
            />
            <div class="button-row">
                <Button label=Text::new("Cancel", "取消") on_press=move || on_done.run(None) />
                <Button kind=ButtonKind::Primary label=Text::new("Use it", "就用这张") on_press=accept />
            </div>
        </section>
    }
}
