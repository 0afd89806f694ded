//! Playing a hand.

use super::hint::Hints;
use super::pad::{Operators, Pad, PadCards, PadNotes};
use super::{GAME, MAKE, choose, menu};
use crate::browser::events::{self, Key};
use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::limits::{self, Limits};
use crate::games::twenty_four::options::{Level, Options};
use crate::games::twenty_four::questions::Ways;
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::{paths, text};
use crate::language::{counted, joined};
use crate::puzzle::{Controller, Puzzle, Wish};
use crate::typed;
use crate::ui::answers::{Failure, answer_to};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{self, DayOrLevel, PlayTime, Session, UndoRedo, Win, WinPanel};

/// How many other ways the win panel has room for.
const WAYS_SHOWN: usize = 3;
const NEW_HAND: Text = Text::new("New hand", "换一手");

lazy_component!(HandsForm = choose::HandsForm(choose::HandsFormProps) in more_24);
lazy_component!(MoreMenu = menu::MoreMenu(menu::MoreMenuProps) in more_24);
lazy_component!(Solutions = menu::Solutions(menu::SolutionsProps) in more_24);
lazy_component!(TypedExpression = menu::TypedExpression(menu::TypedExpressionProps) in more_24);

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let wish = session::wish_in(link, linked_position(link)?)?;
    Ok(view! { <PlayPage wish /> }.into_any())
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
fn PlayPage(wish: Wish<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let session = Session::open(wish, options.get_untracked().hands, move |hands| options.write().hands = hands);
    let pad = Pad::new(session.position, Callback::new(move |step| session.play(step)), session.message);
    let hints = Hints::new(session, pad);
    let win = session.win();

    // It outlives the sheet, so that closing that loses nothing.
    let typed = RwSignal::new(String::new());
    on_change(session.setup, move || typed.set(String::new()));
    let open_typing = move || {
        let title = Text::new("Type the whole expression", "输入完整算式");
        sheets.open(title, move || view! { <TypedExpression session typed /> });
    };
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu session options /> });
    events::on_key(move |key| {
        match key {
            Key::Character('h') => hints.advance(),
            Key::Character('t' | '(' | '=') if !session.is_won.get_untracked() => open_typing(),
            _ => return false,
        }
        true
    });
    let undo = move || session.change(Controller::undo);
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel day=session.day()><LevelChips session /></DayOrLevel>
                <Figure label=MAKE value=move || session.setup.read().hand().target().to_string() />
                <PlayTime seconds=session.seconds />
            </Figures>
            <BoardRoom slot><PadCards pad options /></BoardRoom>
            <Controls slot>
                <PadNotes pad message=move || session.status(hints.message(), || Some(pad.prompt(undo))) />
                <div class="operators">
                    <Operators pad />
                    <ActionButton icon=Icon::Keyboard label=Text::new("Type it", "写算式") on_press=open_typing />
                </div>
                <div class="actions">
                    <UndoRedo history=session.history() />
                    <ActionButton icon=Icon::Hint label=words::HINT on_press=move || hints.advance() />
                    <ActionButton icon=Icon::New label=NEW_HAND on_press=move || session.another() />
                    <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
                </div>
            </Controls>
            <AfterWin slot when=session.is_won><WonHand session win /></AfterWin>
        </Stage>
    }
}

/// The level and Children. They describe the hand on the table, and change only with it.
#[component]
fn LevelChips(session: Session<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let on_choose = Callback::new(move |hands| session.new_game(hands));
    let open_form =
        move || sheets.open(choose::TITLE, move || view! { <HandsForm hands=session.recipe() on_choose /> });
    let level = memo(move || match session.recipe().level {
        _ if !session.is_own() => Text::new("From a link", "来自链接"),
        Level::Fractions => Text::new("Fractions", "分数"),
        level => level.name(),
    });
    let is_for_children = move || session.setup.read().limits().is_whole;
    let flip = move || session.new_game(untrack(|| session.recipe().for_children(!is_for_children())));
    view! {
        <Button kind=ButtonKind::MenuChip label=level on_press=open_form />
        <Button kind=ButtonKind::ToggleChip label=choose::CHILDREN pressed=is_for_children on_press=flip />
    }
}

#[component]
fn WonHand(session: Session<Position>, win: Win) -> impl IntoView {
    // `None` for a hand that was won by saying that it has no solution.
    let made = memo(move || {
        Some(session.position.get()).filter(|position| position.is_won() && !position.is_shown_impossible())
    });
    let summary = move || match made.read().as_ref().and_then(Position::last_card) {
        Some(card) => Text::plain(format!("{card} = {}", card.value())),
        None => text::count(session.setup.read().hand(), 0),
    };
    view! {
        <WinPanel game=&GAME win summary new_icon=Icon::New new_label=NEW_HAND>
            <OtherWays session made />
        </WinPanel>
    }
}

#[component]
fn OtherWays(session: Session<Position>, made: Memo<Option<Position>>) -> impl IntoView {
    let sheets = use_sheets();
    let others = answer_to(move || {
        let position = made.get()?;
        Some(Ways(position.hand().clone(), position.limits(), position.last_card().cloned()))
    });
    let open_all = move || sheets.open(menu::SOLUTIONS, move || view! { <Solutions session /> });
    move || match others.get() {
        None => view! { <Failure work=others.work /> }.into_any(),
        Some(none) if none.is_empty() => {
            view! { <Note text=Text::new("That is the only way.", "这是唯一的解法。") /> }.into_any()
        }
        Some(others) => {
            let label = text!("{ways}:", "另有 {ways}：", ways = counted(others.len(), "other way", "种解法"));
            let listed = others.iter().take(WAYS_SHOWN).map(|other| view! { <p>{other.to_string()}</p> });
            view! {
                <div class="other-ways">
                    <Note text=label />
                    {listed.collect_view()}
                    <Button kind=ButtonKind::Chip label=Text::new("All, with steps", "查看全部步骤") on_press=open_all />
                </div>
            }
            .into_any()
        }
    }
}
