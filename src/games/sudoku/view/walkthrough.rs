//! A puzzle's whole path, to step through.

use super::board::SudokuBoard;
use super::hint::{BEYOND_THE_COACH, Reason};
use super::scene::Scene;
use super::selector::Selector;
use crate::games::sudoku::questions::Walkthrough;
use crate::games::sudoku::setup::Setup;
use crate::ui::prelude::*;

const FRAME_MS: u64 = 3000;

/// A lesson, and one of its frames. The lesson after the last is the end.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    lesson: usize,
    frame: usize,
}

#[component]
pub fn Steps(puzzle: Setup, walkthrough: Walkthrough, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let mut places = Vec::new();
    for (lesson, explained) in walkthrough.lessons.iter().enumerate() {
        places.extend((0..explained.frames.len()).map(|frame| Place { lesson, frame }));
    }
    let (count, hardest) = (walkthrough.lessons.len(), walkthrough.hardest());
    let hardest_step = places.iter().position(|place| Some(place.lesson) == hardest).unwrap_or(0);
    let playback = Playback::new(places.len().into(), FRAME_MS);
    let place =
        memo(move || places.get(playback.step()).copied().unwrap_or(Place { lesson: count, frame: 0 }));
    let walkthrough = StoredValue::new(walkthrough);
    let scene = memo(move || scene_at(place.get(), &puzzle, &walkthrough.read_value()));
    let reason = move || {
        let (heading, text) = words_at(place.get(), &walkthrough.read_value());
        view! { <Reason heading text /> }
    };
    view! {
        <Stage>
            <Figures slot>
                <Figure
                    label=Text::new("Step", "步骤")
                    value=move || format!("{}/{count}", (place.get().lesson + 1).min(count))
                />
                <Button
                    kind=ButtonKind::Chip
                    label=Text::new("Hardest step", "最难一步")
                    on_press=move || playback.go_to(hardest_step)
                />
                <Button kind=ButtonKind::Chip label=words::CLOSE on_press=on_close />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene selector=Selector::of_one_cell() />
            </BoardRoom>
            <Controls slot>
                <div class="reason-room" aria-live="polite">
                    {remounted(reason)}
                </div>
                <PlaybackControls playback />
            </Controls>
        </Stage>
    }
}

fn scene_at(place: Place, puzzle: &Setup, walkthrough: &Walkthrough) -> Scene {
    let mut grid = puzzle.givens;
    for placed in walkthrough.lessons[..place.lesson].iter().filter_map(|lesson| lesson.place) {
        grid[placed.cell] = Some(placed.digit);
    }
    let lesson = walkthrough.lessons.get(place.lesson);
    Scene {
        marks: lesson.and_then(|lesson| lesson.candidates).unwrap_or_default(),
        frame: lesson.map(|lesson| lesson.frames[place.frame].clone()),
        grid,
        ..Scene::new(puzzle)
    }
}

/// The heading and the reason.
fn words_at(place: Place, walkthrough: &Walkthrough) -> (Text, Text) {
    match (walkthrough.lessons.get(place.lesson), walkthrough.rating) {
        (Some(lesson), _) => {
            let mut heading = lesson.technique.name().dotted(&Text::plain(lesson.rating));
            if lesson.frames.len() > 1 {
                heading =
                    heading.dotted(&Text::plain(format!("{}/{}", place.frame + 1, lesson.frames.len())));
            }
            (heading, lesson.frames[place.frame].text.clone())
        }
        (None, Some(rating)) => (
            Text::new("Solved", "完成"),
            text!("The hardest step rates {rating}.", "最难的一步难度为 {rating}。"),
        ),
        (None, None) => (
            BEYOND_THE_COACH,
            Text::new(
                "No technique that it knows finds a step here. In play, a hint can reveal a cell.",
                "已知的技巧在这里找不到下一步。游戏中可以用提示揭示一格。",
            ),
        ),
    }
}
