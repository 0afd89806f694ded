//! Playing a board.

use super::super::board::Direction;
use super::super::questions::Scramble;
use super::super::records::Records;
use super::super::rules::Position;
use super::super::text;
use super::hint::Hints;
use super::options::Options;
use super::tiles::{self, Gesture, Look};
use super::{menu, review, solve, subject};
use crate::browser::events::{self, Key};
use crate::browser::location;
use crate::browser::worker::Job;
use crate::puzzle::{Playthrough, Puzzle, Shelf, Slot};
use crate::random;
use crate::ui::answers::ask;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::saves::{self, Stored};
use crate::ui::session::Session;

pub const PATH: &str = "sliding";

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session<Position>,
    pub options: RwSignal<Options>,
    /// For the goal of the game on show.
    pub records: RwSignal<Records>,
    hints: Hints,
    scrambling: StoredValue<Option<Job>>,
}

fn change_records(position: &Position, change: &dyn Fn(&mut Records)) -> Records {
    let key = Records::key(position.goal());
    let before: Records = saves::load(&key).unwrap_or_default();
    let mut records = before.clone();
    change(&mut records);
    if records != before {
        saves::store(&key, &records);
    }
    records
}

/// A uniform scramble, which is timed for the records in place of the current game.
fn timed_scramble(options: &Options) -> Playthrough<Position> {
    let scramble = Position::scrambled(&mut random::fresh(), &options.goal);
    give_up_current();
    change_records(&scramble, &|records| records.begin(&scramble));
    Playthrough::at_level(scramble, &options.goal.shape().to_string())
}

fn give_up_current() {
    if let Some(game) = Shelf::<Position>::load(&Stored, &Slot::Current) {
        change_records(game.start(), &|records| records.end(&game));
    }
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("board").map(|board| Position::parse(board, link.get("goal"))).transpose()?;
    let options = Options::kept();
    let session = Session::open(link, linked, || timed_scramble(&options.read_untracked()))?;
    let hints = Hints::new(session.position);
    let play =
        Play { session, options, records: RwSignal::default(), hints, scrambling: StoredValue::new(None) };
    effect(move || subject::point_tabs(&session.position.read()));
    let is_won = memo(move || session.position.read().is_won());
    effect(move || {
        let count = |records: &mut Records| {
            if is_won.get() && !session.is_linked() {
                untrack(|| session.read(|game| records.end(game)));
            }
        };
        play.records.set(change_records(&session.setup.read(), &count));
    });
    events::on_key(move |key| play.press(key));
    Ok(play.view())
}

impl Play {
    pub fn start(self) {
        let Options { goal, distance, .. } = self.options.get_untracked();
        self.session.confirm_new_game(move || {
            if distance == 0 {
                return self.session.replace(timed_scramble(&self.options.read_untracked()));
            }
            let start = move |scramble: Option<Position>| {
                give_up_current();
                let game = scramble.map(|scramble| Playthrough::at_level(scramble, "other"));
                self.session.replace(game.unwrap_or_else(|| timed_scramble(&self.options.read_untracked())));
            };
            self.scrambling.set_value(Some(ask(Scramble { goal: goal.clone(), distance }, start)));
        });
    }

    pub fn open_solver(self) {
        location::open(&self.session.position.read_untracked().link(solve::PATH));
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

    /// Shows the next move; when it is on show, makes it.
    fn hint(self) {
        match untrack(|| self.hints.shown()) {
            Some((direction, _)) => self.slide(direction),
            None if self.session.is_won() => {}
            None => {
                self.session.change(Playthrough::count_hint);
                self.hints.ask();
            }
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
        let new_board = Action::new("shuffle", Text::new("New", "换一局"), move || self.start());
        let tip = move || {
            let tip = Text::new(
                "Tap or swipe to slide the tiles into order.",
                "点按或滑动方块，把数字按顺序排好。",
            );
            (!session.read(Playthrough::is_started)).then(|| Message::info(tip))
        };
        let hint = move || {
            Some(hints.message()?).map(|message| match hints.shown() {
                Some(_) => message.offering(Text::new("Play it", "走这一步"), move || self.hint()),
                None => message,
            })
        };
        effect(move || hint().into_iter().for_each(|hint| session.message.set(Some(hint))));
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
                session.status(tip),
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
