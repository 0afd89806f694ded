//! Playing a puzzle.

use super::super::digits::Digit;
use super::super::generate;
use super::super::geometry::Cell;
use super::super::grid::Grid;
use super::super::rules::{Move, Position, Verdict};
use super::board::{self, Look};
use crate::browser::events::{self, Key};
use crate::random;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
struct Play {
    session: Session<Position>,
    chosen: RwSignal<Option<Cell>>,
    /// The wrong digits that Check found; each stays marked until it is changed.
    found_wrong: RwSignal<Vec<(Cell, Option<Digit>)>>,
}

fn new_position() -> Position {
    Position::new(generate::classic(&mut random::fresh())).expect("a generated puzzle has one solution")
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("p").map(Grid::parse).transpose()?.map(Position::new).transpose()?;
    let session = Session::open(link, linked, new_position);
    let play = Play { session, chosen: RwSignal::new(None), found_wrong: RwSignal::default() };
    on_change(session.setup, move || play.found_wrong.set(Vec::new()));
    events::on_key(move |key| play.press(key).is_some());

    let new_puzzle = Action::new("new", Text::new("New", "换一题"), move || session.start(new_position()));
    let digits = Digit::all().map(|digit| Action::new("", Text::plain(digit), move || play.enter(Some(digit))).view("digit"));
    let erase = Action::new("erase", Text::new("Erase", "擦除"), move || play.enter(None)).view("digit erase");
    let blanks = Signal::derive(move || session.position.read().grid().blanks().to_string());
    let stage = Stage {
        figures: vec![figure(Text::new("Empty cells", "剩余空格"), blanks), session.clock()],
        board: board::view(Callback::new(move |cell| play.look(cell)), play.chosen),
        controls: vec![
            session.status(move || play.full_but_wrong()),
            view! { <div class="pad">{digits.collect_view()}{erase}</div> }.into_any(),
            actions(vec![
                session.undo_action(),
                session.redo_action(),
                Action::new("check", Text::new("Check", "检查"), move || play.check()),
                Action::new("reset", Text::new("Reset", "重来"), move || _ = session.play(Move::Reset)),
                new_puzzle.clone(),
            ]),
        ],
    };
    let summary = Signal::derive(move || text!("Your time: {time}", "用时 {time}", time = Text::plain(session.time())));
    Ok(stage.with_win(Win { is_won: Signal::derive(move || session.is_won()), summary, next: vec![new_puzzle] }))
}

impl Play {
    fn look(self, cell: Cell) -> Look {
        let (position, chosen) = (self.session.position.read(), self.chosen.get());
        let digit = position.grid()[cell];
        Look {
            digit,
            is_given: position.is_given(cell),
            is_wrong: self.found_wrong.read().contains(&(cell, digit)),
            is_peer: chosen.is_some_and(|chosen| chosen.sees(cell)),
            has_chosen_digit: digit.is_some() && chosen.is_some_and(|chosen| position.grid()[chosen] == digit),
        }
    }

    fn enter(self, digit: Option<Digit>) {
        let Some(cell) = self.chosen.get_untracked() else {
            return self.session.message.set(Some(Message::info(Text::new("Choose a cell first.", "请先选一个格子。"))));
        };
        if self.session.play(digit.map_or(Move::Erase(cell), |digit| Move::Enter(cell, digit))) {
            announce(self.look(cell).label(cell));
        }
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => {
                board::focus(self.chosen.get_untracked().map_or(Cell::at(0, 0), |cell| cell.shifted(rows, columns)));
            }
            Key::Erase | Key::Character('0') => self.enter(None),
            Key::Character(typed) => self.enter(Some(Digit::from_char(typed)?)),
            _ => return None,
        }
        Some(())
    }

    fn check(self) {
        let position = self.session.position.get_untracked();
        let verdict = position.check();
        self.session.message.set(Some(match &verdict {
            Verdict::Wrong(cells) => {
                self.found_wrong.set(cells.iter().map(|&cell| (cell, position.grid()[cell])).collect());
                Message::problem(&verdict)
            }
            _ => Message::good((&verdict).into()),
        }));
    }

    fn full_but_wrong(self) -> Option<Message> {
        let is_stuck = self.session.position.read().grid().blanks() == 0 && !self.session.is_won();
        is_stuck.then(|| Message::problem(Text::new("The grid is full, but not right. Check shows where.", "已经填满，但有错误。点“检查”看看错在哪里。")))
    }
}
