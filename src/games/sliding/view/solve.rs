//! The solver at work, and its best solution played back.

use super::super::board::Direction;
use super::super::questions::Solve;
use super::super::rules::Position;
use super::super::solver::{Activity, Progress};
use super::super::text;
use super::options::Options;
use super::play;
use super::replay::Replay;
use super::subject::{self, Subject};
use crate::browser::location;
use crate::language::joined;
use crate::ui::answers::{ask, on_failure};
use crate::ui::prelude::*;
use crate::ui::sheet;

pub const PATH: &str = "sliding/solve";

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let subject = Subject::new(link, subject::present_position, None);
    let options = Options::kept();
    on_change(subject.position, move || {
        subject.position.get().into_iter().for_each(|position| location::rewrite(&position.link(PATH)))
    });
    let solution = renewed(move || match subject.position.get() {
        Ok(start) => untrack(|| solution(subject, start, options)),
        Err(_) => group("column", vec![subject.way_out(), subject.set_up_action().view("button")]),
    });
    Ok(group("with-entry", vec![subject.entry(Text::new("Solve", "求解")), solution]))
}

fn solution(subject: Subject, start: Position, options: RwSignal<Options>) -> AnyView {
    let progress = RwSignal::new(Progress::default());
    let job = RwSignal::new(Some(ask(Solve(start.clone()), move |answer| progress.set(answer))));
    let stop = move || job.set(None);
    on_failure(stop);
    let is_searching = memo(move || job.read().is_some() && progress.read().activity != Activity::Finished);

    // A solution that is being watched stays, although a better one arrives.
    let moves = RwSignal::new(Vec::new());
    let replay = Replay::new(start.clone(), moves.into());
    let best = memo(move || progress.read().moves.clone().unwrap_or_default());
    effect(move || {
        if replay.playback.step() == 0 && *moves.read() != *best.read() {
            moves.set(best.get());
        }
    });
    on_change(is_searching, move || {
        if replay.playback.step() == 0 {
            replay.playback.play_from_start();
        }
    });

    let story = derived(move || {
        if is_searching.get() {
            return Some(
                Message::info(text::search_so_far(&progress.read()))
                    .offering(Text::new("Stop", "停止"), stop),
            );
        }
        if *moves.read() != *best.read() {
            let shorter =
                Message::info(Text::new("A shorter solution has been found.", "找到了更短的解法。"));
            return Some(
                shorter.offering(Text::new("Show it", "查看"), move || replay.playback.play_from_start()),
            );
        }
        let (tile, direction) = replay.next()?;
        Some(Message::info(text!("Next: {slide}", "下一步：{slide}", slide = text::slide(tile, direction))))
    });
    let lower_bound = live(move || {
        let progress = progress.read();
        let bound = || figure(Text::new("At least", "已证明至少"), progress.lower_bound.to_string().into());
        (progress.moves.is_some() && !progress.is_proven()).then(bound).into_any()
    });
    let goal = subject::unusual_goal(&start);
    let copy = Action::new("copy", Text::new("Copy", "复制"), move || {
        open_copy(start.clone(), best.get_untracked())
    });
    let heading = words(move || match progress.read() {
        progress if progress.moves.is_none() && !is_searching.get() => Text::new("Stopped", "已停止"),
        progress => text::solution(&progress),
    });
    let stage = Stage {
        figures: vec![view! { <h2 aria-live="polite">{heading}</h2> }.into_any(), lower_bound, goal],
        board: replay.board(options),
        controls: vec![
            status(story),
            group(
                "figures",
                vec![replay.progress(), subject.set_up_action().view("chip"), copy.view("chip")],
            ),
            replay.playback.view(),
        ],
    };
    stage.view()
}

fn open_copy(start: Position, moves: Vec<Direction>) {
    sheet::open(Text::new("Copy the solution", "复制解法"), move || {
        let of_blank = moves.iter().map(|direction| direction.opposite());
        vec![
            copyable(
                Text::new("Tiles to move", "依次移动的数字"),
                joined(start.board().tiles_moved_by(&moves), " "),
            ),
            copyable(
                Text::new("The tile’s way (speed solvers)", "方块的方向（竞速记法）"),
                joined(&moves, ""),
            ),
            copyable(
                Text::new("The blank’s way (contest judges)", "空格的方向（OJ 记法）"),
                joined(of_blank, "").to_ascii_lowercase(),
            ),
            copyable(
                Text::new("Link to play this board", "试玩这个局面的链接"),
                location::address_of(&start.link(play::PATH)),
            ),
        ]
        .into_any()
    });
}
