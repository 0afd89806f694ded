//! The whole picture, with four corners to drag onto the grid.

use leptos::ev::PointerEvent;
use leptos::html::Div;

use super::Pixels;
use super::state::Photo;
use crate::browser::events::{self, Key, Press};
use crate::browser::pictures::Image;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::photo::{Corners, PARTS, Placement};
use crate::language::joined;
use crate::ui::prelude::*;

const SIZES: [Size; 3] = [Size::Nine, Size::Six, Size::Four];
const NAMES: [Text; 4] = [
    Text::new("Top left corner", "左上角"),
    Text::new("Top right corner", "右上角"),
    Text::new("Bottom right corner", "右下角"),
    Text::new("Bottom left corner", "左下角"),
];
/// How far an arrow key moves a corner, without Shift and with it.
const KEY_STEPS: [i32; 2] = [5, 40];

#[component]
pub fn PlaceCorners(photo: Photo) -> impl IntoView {
    let decoded = photo.to_outline.get_untracked();
    let start = decoded.as_ref().map_or(Placement::GUESS, |decoded| decoded.placement);
    let corners = RwSignal::new(start.corners);
    let size = RwSignal::new(SIZES.iter().position(|&size| size == start.size).unwrap_or(0));
    let message = move || {
        if !corners.get().could_hold_a_grid() {
            return Some(Message::problem(Text::new(
                "The outline is crossed, dented or too small.",
                "框线交叉、内凹或太小了。",
            )));
        }
        let instruction =
            Text::new("Drag the four circles onto the grid’s corners.", "请把四个圆点拖到盘面的四个角上。");
        photo.news().or(Some(Message::info(instruction)))
    };
    let picture = decoded.map(|decoded| view! { <Outlined image=decoded.whole corners /> });
    let read = move || photo.read_within(Placement { corners: corners.get(), size: SIZES[size.get()] });
    let size_name = |size: Size| Text::plain(format!("{0}×{0}", size.side()));
    view! {
        <Stage>
            <Figures slot>
                <h2>{t(Text::new("Where is the grid?", "盘面在哪里？"))}</h2>
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Camera
                    label=Text::new("Another", "换一张")
                    on_press=move || photo.choose_another()
                />
            </Figures>
            <BoardRoom slot>{picture}</BoardRoom>
            <Controls slot>
                <Status message />
                <Picker label=Text::new("Size", "盘面大小") options=SIZES.map(size_name) chosen=size />
                <div class="button-row">
                    <Show when=move || photo.has_reading.get()>
                        <Button
                            label=Text::new("Cancel", "取消")
                            on_press=move || photo.return_to_reading()
                        />
                    </Show>
                    <Button
                        kind=ButtonKind::Primary
                        label=Text::new("Read", "识别")
                        enabled=move || corners.get().could_hold_a_grid() && !photo.is_reading()
                        on_press=read
                    />
                </div>
            </Controls>
        </Stage>
    }
}

#[derive(Clone, Copy)]
struct Drag {
    corner: usize,
    /// From the pointer to the corner. It is kept, so that a finger need not hide what it moves.
    offset: (i32, i32),
}

#[component]
fn Outlined(image: Image, corners: RwSignal<Corners>) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let (drag, focused) = (StoredValue::new(None::<Drag>), StoredValue::new(None::<usize>));
    let place_of =
        move |pointer: &PointerEvent| Some(events::place_on(pointer, &*frame.get_untracked()?, PARTS));
    let grab = move |down: PointerEvent| {
        let Some((x, y)) = place_of(&down).filter(|_| down.is_primary() && down.button() == 0) else {
            return;
        };
        events::capture(&down);
        let corner = corners.get_untracked().nearest_to((x, y));
        let place = corners.get_untracked().0[corner];
        drag.set_value(Some(Drag { corner, offset: (place.0 - x, place.1 - y) }));
    };
    let follow = move |moved: PointerEvent| {
        if let Some((Drag { corner, offset }, (x, y))) = drag.get_value().zip(place_of(&moved))
            && moved.is_primary()
        {
            corners.write().place(corner, (x + offset.0, y + offset.1));
        }
    };
    events::on_press(move |Press { key, shift, .. }| {
        let (Key::Arrow(down, across), Some(corner)) = (key, focused.get_value()) else { return false };
        let ((x, y), step) = (corners.get_untracked().0[corner], KEY_STEPS[usize::from(shift)]);
        corners.write().place(corner, (x + across as i32 * step, y + down as i32 * step));
        true
    });
    let handle = move |(corner, name): (usize, Text)| {
        let style = move || {
            let (x, y) = corners.get().0[corner];
            format!("--x: {x}; --y: {y}")
        };
        view! {
            <button
                type="button"
                prop:style=style
                aria-label=t(
                    text!("{name}: move with the arrow keys", "{name}：用方向键移动", name = name),
                )
                on:focus=move |_| focused.set_value(Some(corner))
                on:blur=move |_| _ = focused.try_set_value(None)
            ></button>
        }
    };
    let outline = move || joined(corners.get().0.map(|(x, y)| format!("{x},{y}")), " ");
    let proportions = format!("--width: {}; --height: {}; --parts: {PARTS}", image.width(), image.height());
    view! {
        <div
            node_ref=frame
            class="outlined repeats"
            prop:style=proportions
            on:pointerdown=grab
            on:pointermove=follow
            on:pointerup=move |_| drag.set_value(None)
            on:pointercancel=move |_| drag.set_value(None)
            on:touchmove=events::claim_drag
        >
            <Pixels image />
            <svg viewBox=format!("0 0 {PARTS} {PARTS}") preserveAspectRatio="none" aria-hidden="true">
                <polygon points=outline />
            </svg>
            {NAMES.into_iter().enumerate().map(handle).collect_view()}
        </div>
    }
}
