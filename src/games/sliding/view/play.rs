//! Playing a board.

use super::clock::Stopwatch;
use super::hint::Hints;
use super::hint_panel::HintPanel;
use super::menu::{MoreMenu, NewGameForm};
use super::review::WonBoard;
use super::thumbnail::GoalInSight;
use super::tiles::{Gesture, SlidingBoard, direction_of};
use super::{GAME, carried, picture};
use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::path::{self, LEVEL};
use crate::games::sliding::rules::Position;
use crate::games::sliding::{records, study, text};
use crate::puzzle::{GameRequest, Playthrough, Puzzle, library};
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{self, DayOrLevel, PlayTime, Session, UndoRedo};

pub const PATH: &str = "sliding";
const NEW_BOARD: Text = Text::new("New", "换一局");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("board").map(|board| Position::parse(board, link.get("goal"))).transpose()?;
    let request = path::fitted(&saves::device(), link, session::request_in(link, linked)?)?;
    if let Some(start) = request.puzzle.as_ref().filter(|_| link.get(LEVEL).is_some()) {
        // So that a reload shows the next win, and does not begin the level again.
        use_router().rewrite(&start.play_link());
    }
    Ok(view! { <PlayPage request /> }.into_any())
}

#[component]
fn PlayPage(request: GameRequest<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let prefer = move |scramble| options.write().scramble = scramble;
    let session = Session::open(request, options.get_untracked().scramble, prefer);
    let hints = Hints::new(session);
    let play = Play { session, options, hints, notices: use_notices() };
    effect(move || carried::note_game(session.read(study::board_of)));
    events::on_key(move |key| play.press(key));

    let open_new_game =
        move || sheets.open(Text::new("New game", "新的一局"), move || view! { <NewGameForm session /> });
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu session /> });
    let (goal, picture) = (memo(move || session.setup.read().goal().clone()), picture::chosen(options));
    let is_child = is_for_a_child();
    let message = move || {
        let aim = aim(picture.read().is_some(), session.setup.read().has_usual_goal());
        let tip = || Message::info(tip(options.read().moves_by_hover, &aim));
        session.status(None, || (is_child || !session.read(Playthrough::is_started)).then(tip))
    };
    let level_or_size =
        move || session.grade().map_or_else(|| Text::plain(goal.read().shape()), library::grade_name);
    // The path counts moves, and hurries nobody.
    let is_on_path = untrack(|| session.grade().is_some());
    let is_speed = !is_on_path && records::is_speed_mode(&saves::device());
    let clock = (!is_on_path && use_preferences().shows_times()).then(|| {
        if is_speed {
            view! { <Stopwatch session /> }.into_any()
        } else {
            view! { <PlayTime clock_ms=session.clock_ms() /> }.into_any()
        }
    });
    let marked = memo(move || hints.next().map(|(tile, _)| tile));
    let hint_label = move || if marked.get().is_some() { words::PLAY_IT } else { words::HINT };
    let shows_hint = memo(move || hints.is_open() && !session.is_awaiting());
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel game=&GAME day=session.day()>
                    <Button kind=ButtonKind::MenuChip label=level_or_size on_press=open_new_game />
                </DayOrLevel>
                {remounted(move || view! { <GoalInSight goal=goal.get() picture=picture.get() /> })}
                <Figure
                    label=Text::new("Moves", "步数")
                    value=move || session.read(|game| game.moves().len()).to_string()
                />
                {clock}
            </Figures>
            <BoardRoom slot>
                <SlidingBoard
                    position=session.position
                    options
                    marked
                    advice=hints.advice
                    picture
                    on_gesture=move |gesture| play.follow(gesture)
                />
            </BoardRoom>
            <Controls slot>
                <div class="hint-room">
                    <Show when=move || shows_hint.get() fallback=move || view! { <Status message /> }>
                        <HintPanel hints />
                    </Show>
                </div>
                <div class="actions">
                    <UndoRedo history=session.history() />
                    <ActionButton icon=Icon::Hint label=hint_label on_press=move || play.hint() />
                    <ActionButton icon=Icon::New label=NEW_BOARD on_press=move || session.another() />
                    <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
                </div>
            </Controls>
            <AfterWin slot when=session.is_won>
                <WonBoard session options is_speed />
            </AfterWin>
        </Stage>
    }
}

fn aim(has_picture: bool, has_usual_goal: bool) -> Text {
    match (has_picture, has_usual_goal) {
        (true, _) => Text::new("put the picture together", "把图片拼完整"),
        (_, true) => Text::new("slide the tiles into order", "把数字按顺序排好"),
        _ => Text::new("slide the tiles into the pattern under Goal", "排成“目标”里的样子"),
    }
}

/// How to move on this device, and where to.
fn tip(moves_by_hover: bool, aim: &Text) -> Text {
    let how = match () {
        _ if moves_by_hover => {
            return Text::new(
                "Point at the blank, and it follows the mouse.",
                "把鼠标移到空格上，空格就会跟着走。",
            );
        }
        _ if document::has_touch_screen() => Text::new("Tap or swipe", "点按或滑动方块"),
        _ => Text::new("Click or use the arrow keys", "点击方块或按方向键"),
    };
    text!("{how} to {aim}.", "{how}，{aim}。", how = how, aim = aim)
}

/// Turns gestures and keys into moves.
#[derive(Clone, Copy)]
struct Play {
    session: Session<Position>,
    options: RwSignal<Options>,
    hints: Hints,
    notices: Notices,
}

impl Play {
    fn slide(self, direction: Direction) {
        let tile = self.session.position.read_untracked().board().clone().slide(direction);
        if let Some(tile) = tile
            && !self.session.is_won.get_untracked()
            && self.session.play(direction)
        {
            self.notices.announce(text::slide(tile, direction));
        }
    }

    fn follow(self, gesture: Gesture) {
        let moves = gesture.moves(self.session.position.read_untracked().board());
        moves.into_iter().for_each(|direction| self.slide(direction));
    }

    fn hint(self) {
        if let Some(direction) = self.hints.press() {
            self.slide(direction);
        }
    }

    /// Returns whether the key meant anything.
    fn press(self, key: Key) -> bool {
        match (key, direction_of(key, self.options)) {
            (_, Some(direction)) => self.slide(direction),
            (Key::Character('h'), _) => self.hint(),
            (Key::Character('n'), _) => self.session.another(),
            (Key::Escape, _) => self.hints.close(),
            _ => return false,
        }
        true
    }
}
