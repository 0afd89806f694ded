//! The solver at work, and its best solution played back.

use super::play;
use super::replay::Replay;
use super::subject::{self, Subject};
use crate::browser::location;
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::questions::Solve;
use crate::games::sliding::rules::Position;
use crate::games::sliding::solver::Activity;
use crate::games::sliding::study::{self, Followed};
use crate::games::sliding::text;
use crate::language::joined;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};

pub const PATH: &str = "sliding/solve";

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let link = subject::with_board(link, None, study::solver_example);
    let (subject, options) = (Subject::new(&link, None), saves::kept(Options::KEY));
    let followed =
        subject.position.get_untracked().ok().map(|start| Followed::from_link(&link, &start)).transpose()?;
    // It holds only for the link's own board.
    let followed = StoredValue::new(followed);
    let solution = renewed(move || match subject.position.get() {
        Ok(start) => {
            untrack(|| solution(subject, start, followed.write_value().take().unwrap_or_default(), options))
        }
        Err(_) => group("column", vec![subject.way_out(), subject.set_up_action().view("button")]),
    });
    Ok(group("with-entry", vec![subject.entry(Text::new("Solve", "求解")), solution]))
}

fn solution(subject: Subject, start: Position, followed: Followed, options: RwSignal<Options>) -> AnyView {
    let is_under_way = study::is_under_way(&saves::device(), &start);
    let (curtain, start) = (subject::curtain(start.clone()), StoredValue::new(start));
    let hides_length = move || is_under_way && curtain.is_closed();
    let search = answer_to(move || Some(Solve(start.get_value())));
    let progress = memo(move || search.get().unwrap_or_default());
    curtain.count_when(move || progress.read().moves.is_some());
    let is_searching =
        memo(move || !search.work.is_stopped() && progress.read().activity != Activity::Finished);

    // A solution that is being watched stays, although a better one arrives.
    let moves = RwSignal::new(followed.moves);
    let shown_moves = derived(move || if curtain.is_closed() { Vec::new() } else { moves.get() });
    let replay = Replay::new(start.get_value(), shown_moves);
    replay.playback.go_to(followed.step);
    let best = memo(move || progress.read().moves.clone().unwrap_or_default());
    effect(move || {
        if !curtain.is_closed() && replay.playback.step() == 0 && *moves.read() != *best.read() {
            moves.set(best.get());
        }
    });
    let is_ready = memo(move || !is_searching.get() && !curtain.is_closed());
    on_change(is_ready, move || {
        if is_ready.get() && replay.playback.step() == 0 {
            replay.playback.play_from_start();
        }
    });
    effect(move || {
        let followed = Followed { moves: moves.get(), step: replay.playback.step() };
        subject.keep(followed.added_to(start.read_value().link(PATH)));
    });

    let story = derived(move || {
        if let Some(failure) = search.work.failure() {
            return Some(failure);
        }
        if is_searching.get() {
            let so_far = Message::info(text::search_so_far(&progress.read()));
            return Some(so_far.offering(Text::new("Stop", "停止"), move || search.work.stop()));
        }
        if progress.read().moves.as_ref().is_some_and(|best| best.len() < moves.read().len()) {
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
        (!hides_length() && progress.moves.is_some() && !progress.is_proven()).then(bound).into_any()
    });
    let goal = subject::unusual_goal(&start.read_value());
    let copy = Action::new("copy", Text::new("Copy", "复制"), move || {
        open_copy(start.get_value(), best.get_untracked())
    });
    let heading = words(move || match progress.read() {
        _ if hides_length() => Text::new("Your game", "你的这一局"),
        progress if progress.moves.is_none() && !is_searching.get() => Text::new("Stopped", "已停止"),
        progress => text::solution(&progress),
    });
    let withheld = move || {
        (search.work.failure_view(), curtain.notice(), subject.set_up_action().view("button")).into_any()
    };
    let controls = move || {
        let chips = vec![replay.progress(), subject.set_up_action().view("chip"), copy.clone().view("chip")];
        (status(story), group("figures", chips), replay.playback.view()).into_any()
    };
    let stage = Stage {
        figures: vec![view! { <h2 aria-live="polite">{heading}</h2> }.into_any(), lower_bound, goal],
        board: replay.board(options),
        controls: vec![renewed(move || if curtain.is_closed() { withheld() } else { untrack(&controls) })],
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
