//! After a win: the player's moves beside the solver's, and a replay of either.

use super::play::Play;
use super::replay::Replay;
use super::times;
use crate::games::sliding::board::Direction;
use crate::games::sliding::questions::Solve;
use crate::games::sliding::records::Time;
use crate::games::sliding::rules::Position;
use crate::games::sliding::solver::Progress;
use crate::games::sliding::text;
use crate::puzzle::library::is_ranked;
use crate::ui::answers::answer_within;
use crate::ui::prelude::*;
use crate::ui::sheet;

/// The hardest boards take minutes to prove, and nobody has asked for that.
const SEARCH_MS: u64 = 10_000;

pub fn win(play: Play, new_board: Action) -> Win {
    let session = play.session;
    let won = memo(move || session.is_won().then(|| session.setup.get()));
    let best = answer_within(Some(SEARCH_MS), move || won.get().map(Solve));
    let summary = derived(move || {
        let (moves, ms) =
            session.attempt(|attempt| (text::moves(attempt.game.moves().len()), attempt.elapsed_ms));
        let time = text::time(Time::Milliseconds(ms));
        let own = text!("{moves} in {time}.", "共 {moves}，用时 {time}。", moves = moves, time = time);
        own.and(&best.read().as_ref().map(text::solution).unwrap_or_default())
    });
    let replay = Action::new("", Text::new("Replay", "回放"), move || {
        let own = session.read(|game| game.moves().to_vec());
        let (start, best) = (session.setup.get_untracked(), best.get_untracked());
        open_from!(
            more_sliding,
            open_replay,
            play as Play,
            start as Position,
            own as Vec<Direction>,
            best as Option<Progress>
        );
    });
    let verdict = session.verdict();
    let details = Callback::new(move |()| {
        let standing = verdict.get().map(|verdict| verdict.standing);
        let standing =
            standing.filter(|standing| is_ranked(&standing.level) && standing.unaided.best_ms.is_some());
        let is_dnf = session.attempt(|attempt| attempt.help.is_any() && is_ranked(&attempt.level));
        let dnf = is_dnf.then(|| {
            paragraph(
                "note",
                Text::new(
                    "Your averages count a helped solve as a DNF (did not finish).",
                    "借助提示的一局在平均成绩中记为未完成（DNF）。",
                ),
            )
        });
        (dnf, standing.as_ref().map(times::view), best.work.failure_view()).into_any()
    });
    let mut win = session.win(verdict, summary, Some(details), new_board);
    win.next.push(replay);
    win
}

fn open_replay(play: Play, start: Position, own: Vec<Direction>, best: Option<Progress>) {
    sheet::open(Text::new("Replay", "回放"), move || {
        let (mut names, mut ways) = (
            vec![text!("Yours: {moves}", "你的解法：{moves}", moves = text::moves(own.len()))],
            vec![own.clone()],
        );
        if let Some(best) = &best {
            names.push(text::solution(best));
            ways.extend(best.moves.clone());
        }
        let chosen = RwSignal::new(0);
        let replay =
            Replay::new(start.clone(), derived(move || ways.get(chosen.get()).cloned().unwrap_or_default()));
        replay.playback.play_from_start();
        let choose = move |index| {
            chosen.set(index);
            replay.playback.play_from_start();
        };
        vec![
            choices(Text::new("Moves", "解法"), names, derived(move || Some(chosen.get())), choose),
            group("board-room replay", vec![replay.board(play.options)]),
            group("", vec![replay.progress(), replay.playback.view()]),
        ]
        .into_any()
    });
}
