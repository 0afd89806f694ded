//! Playing a board.

use super::super::board::{Board, Direction, Shape};
use super::super::rules::Position;
use super::super::text;
use super::tiles::{self, Gesture};
use super::{solve, subject};
use crate::browser::events::{self, Key};
use crate::browser::location;
use crate::puzzle::Playthrough;
use crate::random;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::session::Session;

pub const PATH: &str = "sliding";

fn scramble() -> Position {
    Position::scrambled(&mut random::fresh(), &Board::ordered(Shape::THREE_BY_THREE))
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("board").map(|board| Position::parse(board, link.get("goal"))).transpose()?;
    let session = Session::open(link, linked, scramble);
    effect(move || subject::point_tabs(&session.position.read()));

    let slide = move |direction| {
        let tile = session.position.read_untracked().board().clone().slide(direction);
        if let Some(tile) = tile.filter(|_| !session.is_won() && session.play(direction)) {
            announce(text::slide(tile, direction));
        }
    };
    let on_gesture = move |Gesture { place, swipe }| {
        let run = session.position.read_untracked().board().run_from(place);
        match swipe {
            // A swipe that cannot push the tile under the finger moves the one that can go that way.
            Some(direction) if run.first() != Some(&direction) => slide(direction),
            _ => run.into_iter().for_each(slide),
        }
    };
    events::on_key(move |key| {
        let Key::Arrow(down, right) = key else { return false };
        slide(Direction::towards(down, right));
        true
    });

    let move_count = move || session.read(|game| game.moves().len());
    let new_board = Action::new("shuffle", Text::new("New", "换一局"), move || session.start(scramble()));
    let restart = Action::new("reset", Text::new("Restart", "重新开始"), move || {
        session.change(|game| game.seek(0))
    });
    let solve = Action::new("hint", Text::new("Solve", "看解法"), move || {
        session.change(Playthrough::count_hint);
        location::open(&session.position.read_untracked().link(solve::PATH));
    });
    let goal = live(move || subject::unusual_goal(&session.setup.read()));
    let tip = move || {
        let tip =
            Text::new("Tap or swipe to slide the tiles into order.", "点按或滑动方块，把数字按顺序排好。");
        (!session.read(Playthrough::is_started)).then(|| Message::info(tip))
    };
    let stage = Stage {
        figures: vec![
            figure(Text::new("Moves", "步数"), Signal::derive(move || move_count().to_string())),
            goal,
            session.clock(),
        ],
        board: tiles::view(session.position, Some(Callback::new(on_gesture))),
        controls: vec![
            session.status(tip),
            actions(vec![
                session.undo_action(),
                session.redo_action(),
                restart.enabled(move || move_count() > 0),
                solve,
                new_board.clone(),
            ]),
        ],
    };
    let summary = Signal::derive(move || {
        let time = session.time();
        text!("{moves} in {time}", "共 {moves}，用时 {time}", moves = text::moves(move_count()))
    });
    let shortest = Action::new("", Text::new("Shortest solution", "看最短解法"), move || {
        location::open(&session.setup.read_untracked().link(solve::PATH));
    });
    Ok(stage.with_win(Win {
        is_won: Signal::derive(move || session.is_won()),
        summary,
        next: [session.ways_on(new_board), vec![shortest]].concat(),
    }))
}
