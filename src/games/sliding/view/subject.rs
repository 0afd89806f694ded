//! The board that the solver or the lab works on: from the link or the game, typed or arranged.

use std::cell::RefCell;

use super::{menu, pickers, tiles};
use crate::games::sliding::board::{Board, Shape};
use crate::games::sliding::goal::{ChosenGoal, Goal};
use crate::games::sliding::notation;
use crate::games::sliding::rules::{Position, PositionError};
use crate::games::sliding::study;
use crate::random;
use crate::saves::LastLink;
use crate::ui::look::Curtain;
use crate::ui::prelude::*;
use crate::ui::{router, saves, sheet};

thread_local! {
    /// Where the game stood that was last on show. It may be a linked or daily one.
    static GAME: RefCell<Option<Position>> = const { RefCell::new(None) };
    /// The board that any page last showed, which follows the player from tab to tab.
    static PRESENT: RefCell<Option<Position>> = const { RefCell::new(None) };
}

pub fn note_game(position: Position) {
    GAME.set(Some(position.clone()));
    PRESENT.set(Some(position));
}

fn game_position() -> Option<Position> {
    GAME.with_borrow(Clone::clone).or_else(|| study::current_position(&saves::device()))
}

/// The link with a board in it, for a page that takes boards of any shape or of one only.
pub fn with_board(link: &Link, only_shape: Option<Shape>, example: fn() -> Position) -> Link {
    if link.get("board").is_some() {
        return link.clone();
    }
    let fits = |position: &Position| only_shape.is_none_or(|shape| position.board().shape() == shape);
    let present = PRESENT.with_borrow(Clone::clone).filter(fits).or_else(|| game_position().filter(fits));
    study::completed(&saves::device(), link, &present.unwrap_or_else(example))
}

/// Over the solution of a board that is one of the player's games.
pub fn curtain(position: Position) -> Curtain {
    Curtain::over(move |game| study::shows_game(&position, game))
}

/// The goal with the blank last goes without saying.
pub fn unusual_goal(position: &Position) -> AnyView {
    let (goal, label) = (position.goal().clone(), Text::new("Goal", "目标"));
    let picture = (goal.shape().height() <= 3).then(|| tiles::thumbnail(&goal));
    let button = || view! { <button type="button" class="chip" on:click=move |_| menu::open_goal(goal.clone())>{t(label)}{picture}</button> };
    (!position.has_usual_goal()).then(button).into_any()
}

#[derive(Clone, Copy)]
pub struct Subject {
    /// What was last submitted, as a position or the reason why it is none.
    pub position: RwSignal<Result<Position, Text>>,
    typed: RwSignal<String>,
    goal: StoredValue<ChosenGoal>,
    /// For an unsolvable board, a usual goal that it can reach.
    other_goal: RwSignal<Option<Goal>>,
    only_shape: Option<Shape>,
    /// Whether the board is the player's own, rather than a game's.
    is_own: Memo<bool>,
}

impl Subject {
    pub fn new(link: &Link, only_shape: Option<Shape>) -> Self {
        let board = link.get("board").unwrap_or_default();
        let board = notation::parse(board).map_or(board.to_owned(), |board| board.to_string());
        let position = RwSignal::new(Err(Text::default()));
        let subject = Self {
            position,
            is_own: memo(move || {
                position.read().as_ref().is_ok_and(|position| study::is_own_board(&saves::device(), position))
            }),
            typed: RwSignal::new(board),
            goal: StoredValue::new(ChosenGoal::Usual(Goal::default())),
            other_goal: RwSignal::new(None),
            only_shape,
        };
        match link.get("goal").map(notation::parse).transpose() {
            Ok(goal) => subject.submit(goal),
            Err(error) => subject.position.set(Err(PositionError::Goal(error).into())),
        }
        effect(move || {
            if let Ok(position) = position.get() {
                PRESENT.set(Some(position));
            }
        });
        subject
    }

    /// A reload, the tab and a later visit will all come back to this link.
    pub fn keep(self, link: Link) {
        router::rewrite(&link);
        LastLink { link, is_own: self.is_own.get_untracked() }.store(&saves::device());
    }

    /// Without a `goal`, the last one holds.
    fn submit(self, goal: Option<Board>) {
        goal.iter().for_each(|goal| self.goal.set_value(ChosenGoal::of(goal)));
        let position =
            notation::parse(&self.typed.read_untracked()).map_err(PositionError::Board).and_then(|board| {
                let goal = goal.unwrap_or_else(|| self.goal.read_value().board(board.shape()));
                Position::new(board, goal)
            });
        self.other_goal.set(match &position {
            Err(PositionError::Unsolvable(board, _)) => Goal::reachable_from(board),
            _ => None,
        });
        let position = position.map_err(|error| match (&error, &*self.goal.read_value()) {
            (PositionError::Unsolvable(..), ChosenGoal::Usual(goal)) if *goal != Goal::default() => {
                text!("The goal is: {goal}.", "当前目标：{goal}。", goal = goal.name()).and(&error.into())
            }
            _ => error.into(),
        });
        self.position
            .set(position.and_then(|position| self.check_shape(position.board().shape()).map(|()| position)));
    }

    fn check_shape(self, shape: Shape) -> Result<(), Text> {
        match self.only_shape {
            Some(only) if only != shape => Err(text!(
                "The lab takes {only} boards, and this one is {shape}. The solver takes any size.",
                "实验室只接受 {only} 的棋盘，这个是 {shape}。其他大小请用“求解”。"
            )),
            _ => Ok(()),
        }
    }

    pub fn entry(self, submit_label: Text) -> AnyView {
        let (fault, submit) =
            (derived(move || self.position.get().err()), Callback::new(move |()| self.submit(None)));
        let label = Text::new("Board, with 0 for the blank", "棋盘（空格用 0 表示）");
        Entry { label, example: "8 6 7/2 5 4/3 0 1", submit_label, typed: self.typed, fault, submit }.view()
    }

    pub fn way_out(self) -> AnyView {
        let offer = move |goal: Goal| {
            let label =
                text!("Use a goal it can reach: {goal}", "改用它能到达的目标：{goal}", goal = goal.name());
            primary_button(label, move || {
                self.goal.set_value(ChosenGoal::Usual(goal));
                self.submit(None);
            })
        };
        live(move || self.other_goal.get().map(offer).into_any())
    }

    pub fn set_up_action(self) -> Action {
        Action::new("grid", Text::new("Set up", "摆棋盘"), move || self.open_set_up())
    }

    pub fn open_set_up(self) {
        sheet::open(Text::new("Board and goal", "摆棋盘与目标"), move || {
            let typed = notation::parse(&self.typed.read())
                .ok()
                .filter(|board| self.check_shape(board.shape()).is_ok());
            let board = RwSignal::new(typed.unwrap_or_else(|| Board::ordered(Shape::THREE_BY_THREE)));
            let goal = RwSignal::new(self.goal.read_value().board(board.read().shape()));
            let resize = Callback::new(move |shape| {
                goal.update(|goal| *goal = ChosenGoal::of(goal).board(shape));
                board.set(goal.get());
            });
            let aim = Callback::new(move |typed: Board| {
                self.check_shape(typed.shape())?;
                if typed.shape() != board.get().shape() {
                    board.set(typed.clone());
                }
                goal.set(typed);
                Ok(())
            });
            let scramble =
                move || board.set(Position::scrambled(&mut random::fresh(), &goal.read()).board().clone());
            let apply = move || {
                sheet::close();
                self.typed.set(board.read().to_string());
                self.submit(Some(goal.get()));
            };
            let game = game_position().filter(|game| self.check_shape(game.board().shape()).is_ok());
            let from_game = game.map(|game| {
                let take = move || {
                    board.set(game.board().clone());
                    goal.set(game.goal().clone());
                };
                Action::new("", Text::new("Take the board of my game", "取用我正在玩的局面"), take)
                    .view("button")
            });
            let buttons = vec![
                Action::new("shuffle", Text::new("Scramble", "打乱"), scramble).view("button"),
                primary_button(Text::new("Use this board", "使用这个局面"), apply),
            ];
            vec![
                self.only_shape
                    .is_none()
                    .then(|| pickers::size(derived(move || board.read().shape()), resize))
                    .into_any(),
                pickers::arrangement(board),
                from_game.into_any(),
                pickers::goal(goal.into(), aim),
                group("sheet-footer", vec![group("button-row", buttons)]),
            ]
            .into_any()
        });
    }
}
