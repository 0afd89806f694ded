//! Playing a board.

use super::hint::Hints;
use super::tiles::{self, Gesture, Look};
use super::{menu, review, solve, subject};
use crate::browser::events::{self, Key};
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::games::sliding::study;
use crate::games::sliding::text;
use crate::puzzle::Playthrough;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::{router, saves};

pub const PATH: &str = "sliding";

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session<Position>,
    pub options: RwSignal<Options>,
    hints: Hints,
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("board").map(|board| Position::parse(board, link.get("goal"))).transpose()?;
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let prefer = move |scramble| options.write().scramble = scramble;
    let session = Session::open(link, linked, options.get_untracked().scramble, prefer)?;
    let play = Play { session, options, hints: Hints::new(session) };
    effect(move || subject::note_game(session.read(study::board_of)));
    events::on_key(move |key| play.press(key));
    Ok(play.view())
}

impl Play {
    pub fn open_solver(self) {
        router::open(&self.session.position.read_untracked().link(solve::PATH));
    }

    fn slide(self, direction: Direction) {
        let tile = self.session.position.read_untracked().board().clone().slide(direction);
        if let Some(tile) = tile.filter(|_| !self.session.is_won() && self.session.play(direction)) {
            announce(text::slide(tile, direction));
        }
    }

    fn gesture(self, Gesture { place, swipe }: Gesture) {
        let run = self.session.position.read_untracked().board().run_from(place);
        match swipe {
            // A swipe that cannot push the tile under the finger moves the one that can go that way.
            Some(direction) if run.first() != Some(&direction) => self.slide(direction),
            _ => run.into_iter().for_each(|direction| self.slide(direction)),
        }
    }

    fn hint(self) {
        if let Some(direction) = self.hints.press() {
            self.slide(direction);
        }
    }

    fn press(self, key: Key) -> bool {
        let direction = match key {
            Key::Arrow(down, right) => Direction::towards(down, right),
            Key::Character('w') => Direction::Up,
            Key::Character('a') => Direction::Left,
            Key::Character('s') => Direction::Down,
            Key::Character('d') => Direction::Right,
            Key::Character('h') => {
                self.hint();
                return true;
            }
            _ => return false,
        };
        self.slide(if self.options.read_untracked().keys_move_blank {
            direction.opposite()
        } else {
            direction
        });
        true
    }

    fn view(self) -> AnyView {
        let Self { session, hints, .. } = self;
        let new_board = Action::new("shuffle", Text::new("New", "换一局"), move || session.another());
        let tip = move || {
            let tip = Text::new(
                "Tap or swipe to slide the tiles into order.",
                "点按或滑动方块，把数字按顺序排好。",
            );
            (!session.read(Playthrough::is_started)).then(|| Message::info(tip))
        };
        let size = move || {
            let shape = Text::plain(session.setup.read().goal().shape());
            Action::new("grid", shape, move || open_from!(more_sliding, menu::open_new_game, self as Play))
                .view("chip")
        };
        let look = Look {
            colours_rows: derived(move || self.options.read().colours_rows),
            marked: derived(move || hints.shown().map(|(_, tile)| tile)),
        };
        let stage = Stage {
            figures: vec![
                session.day_figure().unwrap_or_else(|| live(size)),
                live(move || subject::unusual_goal(&session.setup.read())),
                figure(
                    Text::new("Moves", "步数"),
                    derived(move || session.read(|game| game.moves().len()).to_string()),
                ),
                session.clock(),
            ],
            board: tiles::view(
                session.position,
                look,
                Some(Callback::new(move |gesture| self.gesture(gesture))),
            ),
            controls: vec![
                session.story(move || hints.message(move |direction| self.slide(direction)), tip),
                actions(vec![
                    session.undo_action(),
                    session.redo_action(),
                    Action::new("hint", Text::new("Hint", "提示"), move || self.hint()),
                    new_board.clone(),
                    Action::new("more", Text::new("More", "更多"), move || {
                        open_from!(more_sliding, menu::open_more, self as Play)
                    }),
                ]),
            ],
        };
        stage.with_win(review::win(self, new_board))
    }
}
