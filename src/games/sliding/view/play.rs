//! Playing a board.

use super::clock::Stopwatch;
use super::hint::Hints;
use super::hint_panel::HintPanel;
use super::menu::{MoreMenu, NewGameForm};
use super::review::WonBoard;
use super::thumbnail::GoalChip;
use super::tiles::{Gesture, SlidingBoard, direction_of};
use super::{GAME, carried};
use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::games::sliding::{study, text};
use crate::puzzle::{GameRequest, Playthrough};
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{self, DayOrLevel, Session, UndoRedo};

pub const PATH: &str = "sliding";
const NEW_BOARD: Text = Text::new("New", "换一局");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("board").map(|board| Position::parse(board, link.get("goal"))).transpose()?;
    let request = session::request_in(link, linked)?;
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
    let message = move || {
        let tip = || Message::info(tip(options.read().moves_by_hover, session.setup.read().has_usual_goal()));
        session.status(None, || (!session.read(Playthrough::is_started)).then(tip))
    };
    let marked = memo(move || hints.next().map(|(tile, _)| tile));
    let hint_label = move || if marked.get().is_some() { words::PLAY_IT } else { words::HINT };
    let shows_hint = memo(move || hints.is_open() && !session.is_awaiting());
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel game=&GAME day=session.day()>
                    <Button
                        kind=ButtonKind::MenuChip
                        label=move || Text::plain(session.setup.read().goal().shape())
                        on_press=open_new_game
                    />
                </DayOrLevel>
                {move || view! { <GoalChip position=session.setup.get() /> }}
                <Figure
                    label=Text::new("Moves", "步数")
                    value=move || session.read(|game| game.moves().len()).to_string()
                />
                <Stopwatch session />
            </Figures>
            <BoardRoom slot>
                <SlidingBoard
                    position=session.position
                    options
                    marked
                    advice=hints.advice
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
                <WonBoard session options />
            </AfterWin>
        </Stage>
    }
}

/// How to move on this device, and where to.
fn tip(moves_by_hover: bool, has_usual_goal: bool) -> Text {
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
    if has_usual_goal {
        text!("{how} to slide the tiles into order.", "{how}，把数字按顺序排好。", how = how)
    } else {
        text!(
            "{how} to slide the tiles into the pattern under Goal.",
            "{how}，排成“目标”里的样子。",
            how = how
        )
    }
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
