//! Pan and zoom over a drawing. Left alone, the camera shows all of it, or else follows one point.

use leptos::ev::{PointerEvent, WheelEvent};
use leptos::html::Div;

use crate::browser::document;
use crate::games::sliding::view::fingers::{Fingers, Motion};
use crate::language::joined;
use crate::ui::prelude::*;

type Point = (f32, f32);

/// Pixels a unit.
const SCALES: (f32, f32) = (0.05, 6.0);
const BUTTON_ZOOM: f32 = 1.5;
const WHEEL_ZOOM: f32 = 1.12;

/// Of the drawing, in its own units.
#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    pub size: Point,
    pub focus: Point,
    /// Below this scale the drawing cannot be read.
    pub least_scale: f32,
}

#[derive(Clone, Copy)]
struct Shot {
    centre: Point,
    scale: f32,
}

#[derive(Clone, Copy)]
struct Camera {
    extent: Signal<Extent>,
    frame: NodeRef<Div>,
    /// Set once the player has moved it.
    chosen: RwSignal<Option<Shot>>,
    fingers: StoredValue<Fingers>,
}

impl Camera {
    /// A guess, until the frame is on the page.
    fn frame_size(self) -> Point {
        let size = self.frame.get_untracked().map(|frame| document::size_of(&frame));
        let (width, height) = size.filter(|size| size.0.min(size.1) > 0).unwrap_or((320, 240));
        (width as f32, height as f32)
    }

    fn fitted(self, least_scale: f32) -> Shot {
        let (Extent { size, focus, least_scale: readable }, frame) = (self.extent.get(), self.frame_size());
        let scale = (frame.0 / size.0).min(frame.1 / size.1).min(2.0 * readable).max(least_scale);
        let follow = |focus: f32, size: f32, frame: f32| {
            let half = (frame / scale).min(size) / 2.0;
            focus.max(half).min(size - half)
        };
        Shot { centre: (follow(focus.0, size.0, frame.0), follow(focus.1, size.1, frame.1)), scale }
    }

    fn shot(self) -> Shot {
        self.chosen.get().unwrap_or_else(|| self.fitted(self.extent.get().least_scale))
    }

    fn shift(self, by: Point, zoom: f32) {
        let Shot { centre, scale } = self.shot();
        let centre = (centre.0 - by.0 / scale, centre.1 - by.1 / scale);
        self.chosen.set(Some(Shot { centre, scale: (scale * zoom).max(SCALES.0).min(SCALES.1) }));
    }

    fn follow(self, moved: &PointerEvent) {
        let motion = self.fingers.write_value().follow(moved);
        if let Some(Motion { shift: [right, down], zoom }) = motion {
            self.shift((right, down), zoom);
        }
    }

    fn view_box(self) -> String {
        let (Shot { centre, scale }, frame) = (self.shot(), self.frame_size());
        let (width, height) = (frame.0 / scale, frame.1 / scale);
        joined(
            [centre.0 - width / 2.0, centre.1 - height / 2.0, width, height].map(|number| number as i32),
            " ",
        )
    }
}

/// The camera's children are the drawing, as SVG.
#[component]
pub fn PanAndZoom(
    label: Text,
    #[prop(into)] extent: Signal<Extent>,
    frame: NodeRef<Div>,
    children: Children,
) -> impl IntoView {
    let camera = Camera { extent, frame, chosen: RwSignal::new(None), fingers: StoredValue::default() };
    let zoom = move |factor| camera.shift((0.0, 0.0), factor);
    let press = move |down| camera.fingers.write_value().press(&down);
    let lift = move |up| camera.fingers.write_value().lift(&up);
    let wheel = move |wheel: WheelEvent| {
        wheel.prevent_default();
        zoom(if wheel.delta_y() < 0.0 { WHEEL_ZOOM } else { 1.0 / WHEEL_ZOOM });
    };
    let is_following = move || camera.chosen.read().is_none();
    let whole_or_follow = move || camera.chosen.set(is_following().then(|| camera.fitted(SCALES.0)));
    view! {
        <svg
            class="tree"
            role="img"
            aria-label=t(label)
            viewBox=move || camera.view_box()
            on:pointerdown=press
            on:pointermove=move |moved| camera.follow(&moved)
            on:pointerup=lift
            on:pointerleave=lift
            on:wheel=wheel
        >
            {children()}
        </svg>
        <div class="zoom repeats">
            <IconButton
                icon=Icon::Add
                label=Text::new("Zoom in", "放大")
                on_press=move || zoom(BUTTON_ZOOM)
            />
            <IconButton
                icon=Icon::Subtract
                label=Text::new("Zoom out", "缩小")
                on_press=move || zoom(1.0 / BUTTON_ZOOM)
            />
            <Button
                kind=ButtonKind::Icon
                icon=Icon::Fit
                label=Text::new("Follow the search", "跟随搜索")
                pressed=is_following
                on_press=whole_or_follow
            />
        </div>
    }
}
