//! Playing a deal.

mod hint;
mod menu;
mod result;
pub mod review;
mod table;

use hint::Hints;
use menu::{MoreMenu, SeatingForm};
use result::DealResult;
use table::Table;

use super::sitting::Sitting;
use crate::browser::events::{self, Key};
use crate::browser::worker::Failure;
use crate::cards::landlord::SPRING;
use crate::games::landlord::options::Options;
use crate::games::landlord::rules::{Move, Phase};
use crate::games::landlord::table::place::Turn;
use crate::games::landlord::table::view::felt::{Felt, Kitty, Moment};
use crate::games::landlord::table::view::hand::{BidButtons, Cards, Hand, PlayButtons};
use crate::games::landlord::text;
use crate::ui::answers::Work;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let sitting = Sitting::open(&saves::device(), link, options.get_untracked().seating)?;
    Ok(view! { <PlayPage table=Table::new(sitting, options) /> }.into_any())
}

#[component]
fn PlayPage(table: Table) -> impl IntoView {
    let Table { round, game, options, .. } = table;
    let holding = memo(move || table.viewer().map(|seat| round.read().holding(seat)).unwrap_or_default());
    let hand = Hand::new(holding, move |laid| table.take(Turn::Play(laid)));
    let hints = Hints::new(table, hand);
    let places = memo(move || round.read().places(round.read().next_person(), table.is_over.get()));
    let unseen = memo(move || {
        let seat = table.viewer().filter(|_| options.read().shows_counter && !table.is_over.get())?;
        Some(game.read().view(seat).unseen())
    });
    let is_spring = memo(move || game.read().table().is_some_and(|table| table.stake().is_spring));
    let message = move || {
        let of_table = table.opened.message.get().or_else(|| failure(table.computer.work));
        of_table.or_else(|| hand.message(hints.message())).or_else(|| Some(Message::info(prompt(table))))
    };
    let is_covered = memo(move || table.viewer().is_none());
    view! {
        <Stage>
            <Figures slot>
                <Chips table />
            </Figures>
            <BoardRoom slot>
                <Felt places unseen on_tap=move || table.hurry()>
                    <Kitty game />
                    <Show when=move || is_spring.get()>
                        <Moment class="spring" name=SPRING />
                    </Show>
                </Felt>
            </BoardRoom>
            <Controls slot>
                <Status message />
                <Show when=move || is_covered.get() fallback=move || view! { <Cards hand /> }>
                    <Cover table />
                </Show>
                <Actions table hand hints />
            </Controls>
            <AfterWin slot when=table.is_over>
                <DealResult table />
            </AfterWin>
        </Stage>
    }
}

/// To a player of cards, the worker is their opponent and no solver.
fn failure(work: Work) -> Option<Message> {
    let cause = match work.cause()? {
        Failure::NotLoaded => Text::new(
            "The computer player must be downloaded once, so check your connection. Your cards are kept.",
            "电脑对手第一次需要联网下载，请检查网络。这局牌还在。",
        ),
        Failure::Died => {
            Text::new("The computer player has stopped. Your cards are kept.", "电脑对手卡住了，这局牌还在。")
        }
    };
    Some(Message::problem(cause).offering(work.failure_words()?.1, move || work.recover()))
}

/// What is going on, or what the player should do.
fn prompt(table: Table) -> Text {
    let round = table.round.get();
    let Some(seat) = round.seat_in_turn() else {
        let again = Text::new("Nobody bid, so the cards are dealt again.", "都不叫，重新发牌。");
        return if round.is_passed_out() { again } else { Text::default() };
    };
    let name = round.seating.name_of(seat);
    if !round.seating.is_person(seat) {
        return Text::new(
            "The computer is thinking. Tap the table to hurry it.",
            "电脑在想…点桌面可以快一点。",
        );
    }
    if table.viewer().is_none() {
        return text!("Pass the phone to {name}.", "请把手机交给 {name}。", name = name);
    }
    let Some((role, at_table)) = round.game().role(seat).zip(round.game().table()) else {
        return Text::new(
            "The highest bidder is the landlord: they take the kitty, and play against the other two.",
            "叫分最高的当地主，拿三张底牌，一个打两个。",
        );
    };
    match at_table.last {
        None => Text::new("Your lead: play any combination.", "该你出牌，出什么牌型都行。"),
        Some((player, to_beat)) => text!(
            "{who} played: {play}. Your turn.",
            "{who}出了{play}，该你了。",
            who = text::other_player(player, role),
            play = text::combination(to_beat)
        ),
    }
}

#[component]
fn Chips(table: Table) -> impl IntoView {
    let (sheets, options) = (use_sheets(), table.options);
    let open_seating = move || {
        sheets.open(Text::new("Opponents", "选择对手"), move || view! { <SeatingForm table /> });
    };
    let label = move || {
        let seating = table.round.read().seating.name();
        match table.round.read().rival {
            _ if table.is_own => seating,
            Some(rival) => {
                let points = text::points(rival.points.into());
                text!("To beat: {points}", "对方得了 {points} 分")
            }
            None => Text::new("Replay", "重打").dotted(&seating),
        }
    };
    view! {
        <Button kind=ButtonKind::MenuChip label on_press=open_seating />
        <Button
            kind=ButtonKind::ToggleChip
            label=Text::new("Counter", "记牌器")
            pressed=move || options.read().shows_counter
            on_press=move || options.update(|options| options.shows_counter = !options.shows_counter)
        />
    }
}

/// In the place of the hand, until its owner has the phone.
#[component]
fn Cover(table: Table) -> impl IntoView {
    let person = memo(move || table.round.read().person_in_turn());
    let button = move || {
        let name = table.round.read_untracked().seating.name_of(person.get()?);
        let label = text!("I am {name}: show my cards", "我是 {name}，看牌", name = name);
        Some(
            view! { <Button kind=ButtonKind::Primary label takes_focus=true on_press=move || table.uncover() /> },
        )
    };
    view! { <div class="fan cover">{remounted(button)}</div> }
}

#[component]
fn Actions(table: Table, hand: Hand, hints: Hints) -> impl IntoView {
    let (sheets, game) = (use_sheets(), table.game);
    let is_bidding = memo(move || game.read().landlord().is_none());
    let bids = move || {
        let is_in_turn = table.viewer().is_some_and(|seat| game.read().phase() == Phase::Bidding(seat));
        let bid = |step| if let Move::Bid(bid) = step { Some(bid) } else { None };
        Vec::from_iter(game.read().legal_plays().into_iter().filter_map(bid).filter(|_| is_in_turn))
    };
    events::on_key(move |key| {
        match key {
            Key::Undo => table.take_back(),
            Key::Arrow(0, 1) => table.hurry(),
            _ => return false,
        }
        true
    });
    let in_play = move || {
        view! {
            <ActionButton
                icon=Icon::Undo
                label=Text::new("Take back", "悔牌")
                enabled=move || table.round.read().turn_to_take_back().is_some()
                on_press=move || table.take_back()
            />
            <PlayButtons hand on_hint=move || hints.press() />
        }
    };
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu table /> });
    view! {
        <div class="actions">
            <Show when=move || is_bidding.get() fallback=in_play>
                <BidButtons allowed=bids on_bid=move |bid| table.take(Turn::Bid(bid)) />
            </Show>
            <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
        </div>
    }
}
