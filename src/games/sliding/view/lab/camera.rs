//! Pan and zoom over a drawing. Left alone, the camera shows all of it, or else follows one point.

use leptos::ev::{PointerEvent, WheelEvent};

use crate::browser::{document, events};
use crate::ui::prelude::*;

type Point = (f32, f32);

/// Pixels a unit.
const SCALES: (f32, f32) = (0.05, 6.0);
const BUTTON_ZOOM: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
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
    scene: Signal<Scene>,
    /// Set once the player has moved it.
    chosen: RwSignal<Option<Shot>>,
    pointers: StoredValue<Vec<(i32, Point)>>,
}

fn frame() -> Point {
    let (width, height) =
        document::size_of(".lab-picture").filter(|size| size.0.min(size.1) > 0).unwrap_or((320, 240));
    (width as f32, height as f32)
}

fn point(event: &PointerEvent) -> Point {
    let (x, y) = events::point(event);
    (x as f32, y as f32)
}

impl Camera {
    fn fitted(self, least_scale: f32) -> Shot {
        let (Scene { size, focus, least_scale: readable }, frame) = (self.scene.get(), frame());
        let scale = (frame.0 / size.0).min(frame.1 / size.1).min(2.0 * readable).max(least_scale);
        let follow = |focus: f32, size: f32, frame: f32| {
            let half = (frame / scale).min(size) / 2.0;
            focus.max(half).min(size - half)
        };
        Shot { centre: (follow(focus.0, size.0, frame.0), follow(focus.1, size.1, frame.1)), scale }
    }

    fn shot(self) -> Shot {
        self.chosen.get().unwrap_or_else(|| self.fitted(self.scene.get().least_scale))
    }

    fn shift(self, by: Point, zoom: f32) {
        let Shot { centre, scale } = self.shot();
        let centre = (centre.0 - by.0 / scale, centre.1 - by.1 / scale);
        self.chosen.set(Some(Shot { centre, scale: (scale * zoom).max(SCALES.0).min(SCALES.1) }));
    }

    /// One finger pans; two also zoom.
    fn follow(self, event: &PointerEvent) {
        let mut pointers = self.pointers.get_value();
        let Some(index) = pointers.iter().position(|&(id, _)| id == event.pointer_id()) else { return };
        let (to, share) = (point(event), pointers.len() as f32);
        let from = std::mem::replace(&mut pointers[index].1, to);
        let gap = |a: Point, b: Point| ((a.0 - b.0).abs() + (a.1 - b.1).abs()).max(1.0);
        let zoom = pointers
            .get(usize::from(index == 0))
            .filter(|_| share > 1.0)
            .map_or(1.0, |&(_, other)| gap(to, other) / gap(from, other));
        self.pointers.set_value(pointers);
        self.shift(((to.0 - from.0) / share, (to.1 - from.1) / share), zoom);
    }

    fn view_box(self) -> String {
        let (Shot { centre, scale }, frame) = (self.shot(), frame());
        let (width, height) = (frame.0 / scale, frame.1 / scale);
        crate::language::joined(
            [centre.0 - width / 2.0, centre.1 - height / 2.0, width, height].map(|number| number as i32),
            " ",
        )
    }
}

/// `markup` holds no text of the user's.
pub fn view(label: Text, markup: Signal<String>, scene: Signal<Scene>) -> AnyView {
    let camera = Camera { scene, chosen: RwSignal::new(None), pointers: StoredValue::new(Vec::new()) };
    let lift =
        move |event: PointerEvent| camera.pointers.write_value().retain(|&(id, _)| id != event.pointer_id());
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        camera.shift((0.0, 0.0), if event.delta_y() < 0.0 { 1.12 } else { 1.0 / 1.12 });
    };
    let whole_or_follow = move || camera.chosen.set(camera.chosen.get().xor(Some(camera.fitted(SCALES.0))));
    let buttons = vec![
        icon_button("add", Text::new("Zoom in", "放大"), move || camera.shift((0.0, 0.0), BUTTON_ZOOM)),
        icon_button("subtract", Text::new("Zoom out", "缩小"), move || {
            camera.shift((0.0, 0.0), 1.0 / BUTTON_ZOOM)
        }),
        Action::new("fit", Text::new("Follow the search", "跟随搜索"), whole_or_follow)
            .pressed(move || camera.chosen.read().is_none())
            .view("icon-button"),
    ];
    view! {
        <svg
            class="tree"
            role="img"
            aria-label=t(label)
            viewBox=move || camera.view_box()
            inner_html=markup
            on:pointerdown=move |event| camera.pointers.write_value().push((event.pointer_id(), point(&event)))
            on:pointermove=move |event| camera.follow(&event)
            on:pointerup=lift
            on:pointerleave=lift
            on:wheel=wheel
        ></svg>
        {group("zoom repeats", buttons)}
    }
    .into_any()
}
