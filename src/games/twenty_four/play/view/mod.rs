//! Playing a hand.

pub mod choose;
pub mod menu;
pub mod pad;
pub mod won;

use super::rules::Position;
use crate::browser::events::{self, Key};
use crate::games::twenty_four::coach::paths;
use crate::games::twenty_four::coach::view::Hints;
use crate::games::twenty_four::duel::view as duel;
use crate::games::twenty_four::hand::limits::{self, Limits};
use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::options::{Level, Options, Variant};
use crate::games::twenty_four::series::view::sprint;
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::{GAME, MAKE};
use crate::language::joined;
use crate::puzzle::library::{self, RETURNED_LEVEL};
use crate::puzzle::{Controller, GameRequest, Playthrough};
use crate::typed;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{self, DayOrLevel, PlayTime, Session, UndoRedo};
use choose::HandsForm;
use menu::{MoreMenu, TypedExpression};
use pad::{Operators, Pad, PadCards, PadNotes};
use won::WonHand;

const NEW_HAND: Text = Text::new("New hand", "换一题");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let request = session::request_in(link, linked_position(link)?)?;
    Ok(view! { <PlayPage request /> }.into_any())
}

fn linked_position(link: &Link) -> Result<Option<Position>, Text> {
    let Some(cards) = link.get("cards") else { return Ok(None) };
    let (hand, rules) = (Hand::parse(cards, link.get("target"))?, link.get("rules").unwrap_or_default());
    let limits = Limits::parse(rules).ok_or_else(|| {
        let (rules, known) = (typed::excerpt(rules), joined(limits::WORDS, ", "));
        text!("“{rules}” are not rules of this game. Use {known}.", "无法识别规则“{rules}”，可用：{known}。")
    })?;
    if hand.cards().len() > MOST_CARDS_PLAYED {
        return Err(text!(
            "Up to {MOST_CARDS_PLAYED} cards can be played. The solver takes more.",
            "游戏最多 {MOST_CARDS_PLAYED} 张牌，更多的牌请用“求解”。"
        ));
    }
    let position = Position::new(hand, limits);
    if limits.may_be_impossible || paths::can_be_won(&position) {
        Ok(Some(position))
    } else {
        Err(text::count(position.hand(), 0).and(&text::limits(limits)))
    }
}

#[component]
fn PlayPage(request: GameRequest<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let session =
        Session::open(request, options.get_untracked().hands, move |hands| options.write().hands = hands);
    let pad = Pad::new(session.position, Callback::new(move |step| session.play(step)), session.message());
    let hints = Hints::in_session(session, pad);

    // It outlives the sheet, so that closing that loses nothing.
    let typed = RwSignal::new(String::new());
    on_change(session.setup, move || typed.set(String::new()));
    let open_typing = move || {
        let title = Text::new("Type the whole expression", "输入完整算式");
        sheets.open(title, move || view! { <TypedExpression session typed /> });
    };
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu session /> });
    events::on_key(move |key| {
        match key {
            Key::Character('h') => hints.advance(),
            Key::Character('t' | '(' | '=') if !session.is_won.get_untracked() => open_typing(),
            _ => return false,
        }
        true
    });
    let undo = move || session.change(Controller::undo);
    let status = move || {
        let notice = hints.message().or_else(|| first_word(session).filter(|_| !pad.has_choice()));
        session.status(notice, || Some(pad.prompt(undo)))
    };
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel game=&GAME day=session.day()>
                    <LevelChip session />
                </DayOrLevel>
                <Figure label=MAKE value=move || session.setup.read().hand().target().to_string() />
                <PlayTime clock_ms=session.clock_ms() />
            </Figures>
            <BoardRoom slot>
                <PadCards pad options />
            </BoardRoom>
            <Controls slot>
                <PadNotes pad message=status />
                <div class="operators">
                    <Operators pad />
                    <ActionButton
                        icon=Icon::Keyboard
                        label=Text::new("Type it", "写算式")
                        on_press=open_typing
                    />
                </div>
                <div class="actions">
                    <UndoRedo history=session.history() />
                    <ActionButton icon=Icon::Hint label=words::HINT on_press=move || hints.advance() />
                    <ActionButton icon=Icon::New label=NEW_HAND on_press=move || session.another() />
                    <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
                </div>
            </Controls>
            <AfterWin slot when=session.is_won>
                <WonHand session />
            </AfterWin>
        </Stage>
    }
}

fn is_returned(session: Session<Position>) -> bool {
    session.attempt(|attempt| attempt.level == RETURNED_LEVEL)
}

/// Before the first move, why this hand is not simply one of the player's choice.
fn first_word(session: Session<Position>) -> Option<Message> {
    if session.read(Playthrough::is_started) {
        return None;
    }
    let is_daily = session.day().is_some();
    Some(Message::info(match session.recipe().variant {
        Variant { limits: Limits { is_whole: true, .. }, .. } if is_daily => Text::new(
            "The daily hand is the same for all, so fractions are allowed.",
            "每日一题人人相同，可以用分数。",
        ),
        variant if is_daily && variant != Variant::USUAL => Text::new(
            "The daily hand is the same for all, whatever hands you have chosen.",
            "每日一题人人相同，不受出题方式影响。",
        ),
        _ if is_returned(session) => {
            Text::new("You missed this hand before. Can you win it now?", "这是你以前的错题，再试一次！")
        }
        _ => return None,
    }))
}

#[component]
fn OtherWaysToPlay() -> impl IntoView {
    view! {
        <div class="menu">
            <PageItem icon=Icon::Speed label=sprint::TITLE path=sprint::PATH />
            <PageItem icon=Icon::TwoPlayers label=duel::TITLE path=duel::PATH />
        </div>
    }
}

/// It describes the hand on the table, and changes only with it.
#[component]
fn LevelChip(session: Session<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let on_choose = Callback::new(move |hands| session.new_game(hands));
    let form = move || {
        view! {
            <OtherWaysToPlay />
            <HandsForm hands=session.recipe() on_choose />
        }
    };
    let open_form = move || sheets.open(choose::TITLE, form);
    let level = memo(move || match session.recipe().level {
        _ if let Some(grade) = session.grade() => library::grade_name(grade),
        _ if !session.is_own() && is_returned(session) => text::MISSED_HANDS,
        _ if !session.is_own() => Text::new("From a link", "来自链接"),
        Level::Fractions => Text::new("Fractions", "分数"),
        level => level.name(),
    });
    view! { <Button kind=ButtonKind::MenuChip label=level on_press=open_form /> }
}
