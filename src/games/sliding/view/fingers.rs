//! One finger drags, and two also zoom.

use leptos::ev::PointerEvent;

use crate::browser::events;

type Point = (f32, f32);

pub struct Motion {
    /// In pixels, right and down.
    pub shift: [f32; 2],
    pub zoom: f32,
}

/// The pointers that are down, each with its id and where it last was.
#[derive(Default)]
pub struct Fingers(Vec<(i32, Point)>);

fn point(event: &PointerEvent) -> Point {
    let (x, y) = events::point(event);
    (x as f32, y as f32)
}

impl Fingers {
    pub fn press(&mut self, down: &PointerEvent) {
        self.0.push((down.pointer_id(), point(down)));
    }

    pub fn lift(&mut self, up: &PointerEvent) {
        self.0.retain(|&(id, _)| id != up.pointer_id());
    }

    /// `None` for a pointer that is not down.
    pub fn follow(&mut self, moved: &PointerEvent) -> Option<Motion> {
        let index = self.0.iter().position(|&(id, _)| id == moved.pointer_id())?;
        let (to, count) = (point(moved), self.0.len() as f32);
        let from = std::mem::replace(&mut self.0[index].1, to);
        let gap = |a: Point, b: Point| ((a.0 - b.0).abs() + (a.1 - b.1).abs()).max(1.0);
        let other = self.0.get(usize::from(index == 0));
        let zoom = other.map_or(1.0, |&(_, other)| gap(to, other) / gap(from, other));
        Some(Motion { shift: [(to.0 - from.0) / count, (to.1 - from.1) / count], zoom })
    }
}
