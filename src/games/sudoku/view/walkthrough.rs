//! A puzzle's whole path, to step through.

use super::board::Board;
use super::hint;
use super::scene::Scene;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::questions::Walkthrough;
use crate::ui::prelude::*;

const FRAME_MS: u64 = 3000;

pub fn view(puzzle: Grid, walkthrough: Walkthrough, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let (hardest, Walkthrough { lessons, rating }) = (walkthrough.hardest(), walkthrough);
    // Each frame of each lesson, as their two indices; one step beyond them is the end.
    let frames: Vec<_> = lessons
        .iter()
        .enumerate()
        .flat_map(|(index, lesson)| (0..lesson.frames.len()).map(move |frame| (index, frame)))
        .collect();
    let (count, playback) = (lessons.len(), Playback::new(frames.len().into(), FRAME_MS));
    let hardest = frames.iter().position(|&(index, _)| Some(index) == hardest).unwrap_or(0);
    let lessons = StoredValue::new(lessons);
    let place = memo(move || frames.get(playback.step()).copied().unwrap_or((count, 0)));

    let scene = memo(move || {
        let ((index, frame), lessons, mut grid) = (place.get(), lessons.read_value(), puzzle);
        lessons[..index]
            .iter()
            .filter_map(|lesson| lesson.place)
            .for_each(|placed| grid[placed.cell] = Some(placed.digit));
        let lesson = lessons.get(index);
        let marks = lesson.and_then(|lesson| lesson.candidates).unwrap_or_default();
        Scene {
            marks,
            frame: lesson.map(|lesson| lesson.frames[frame].clone()),
            ..Scene::new(&grid, &puzzle)
        }
    });
    let reason = renewed(move || match (lessons.read_value().get(place.get().0), rating) {
        (Some(lesson), _) => {
            let (number, count) = (place.get().1 + 1, lesson.frames.len());
            let part = if count > 1 { format!(" · {number}/{count}") } else { String::new() };
            let heading = text!(
                "{name} · {rating}{part}",
                "{name} · {rating}{part}",
                name = lesson.technique.name(),
                rating = Text::plain(lesson.rating)
            );
            hint::reason(heading, lesson.frames[place.get().1].text.clone())
        }
        (None, Some(rating)) => hint::reason(
            Text::new("Solved", "完成"),
            text!("The hardest step rates {rating}.", "最难的一步难度为 {rating}。"),
        ),
        (None, None) => hint::reason(
            Text::new("Beyond the coach", "超出教练的能力"),
            Text::new(
                "No technique that it knows finds a step here. In play, a hint can reveal a cell.",
                "已知的技巧在这里找不到下一步。游戏中可以用提示揭示一格。",
            ),
        ),
    });
    let stage = Stage {
        figures: vec![
            figure(
                Text::new("Step", "步骤"),
                derived(move || format!("{}/{count}", (place.get().0 + 1).min(count))),
            ),
            Action::new("", Text::new("Hardest step", "最难一步"), move || playback.go_to(hardest))
                .view("chip"),
            Action::new("", Text::new("Close", "关闭"), close).view("chip"),
        ],
        board: Board::new(false).view(scene, Callback::new(|_| ())),
        controls: vec![
            view! { <div class="reason-room" aria-live="polite">{reason}</div> }.into_any(),
            playback.view(),
        ],
    };
    stage.view()
}
