//! Beside the felt: what the table waits for, and the buttons for that.

use super::extras::MoreButton;
use super::seat::{self, SeatChoice};
use super::state::Table;
use crate::games::dealer::evening::landlord::Contract;
use crate::games::dealer::evening::outcome::Outcome;
use crate::games::dealer::evening::view::terms::MatchAnswers;
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::preset::STREETS;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::text::SCORE;
use crate::ui::main_area::use_main_area;
use crate::ui::prelude::*;

const TIP: Text = Text::new(
    "Choose your seat to see your cards here, or to get them on your own phone.",
    "点自己的座位看牌，或扫码把牌拿到自己的手机上。",
);
const NEXT_DEAL: Text = Text::new("Next deal", "下一局");
const STREET_NAMES: [Text; STREETS.len()] = [
    Text::new("Deal the flop", "发翻牌"),
    Text::new("Deal the turn", "发转牌"),
    Text::new("Deal the river", "发河牌"),
];

#[component]
pub fn Prompt(table: Table) -> impl IntoView {
    let last = memo(move || {
        table.round.with(|round| round.events().last().map(|event| event.undoing(round.setup())))
    });
    // The button that was pressed goes with the step that it took.
    let main_area = use_main_area();
    on_change(last, move || main_area.catch_focus());
    let next_steps = move || {
        if table.is_scored.get() {
            view! { <Button kind=ButtonKind::Primary label=NEXT_DEAL on_press=move || table.next_deal(drop) /> }.into_any()
        } else if table.scores.match_question().is_some() {
            view! { <MatchAnswers scores=table.scores /> }.into_any()
        } else {
            view! { <NextSteps table round=table.round.get() /> }.into_any()
        }
    };
    view! {
        <Status message=move || Some(Message::info(message(table))) />
        <div class="button-row next-steps">{remounted(next_steps)}</div>
        <div class="button-row chores">
            <Button
                icon=Icon::Undo
                label=move || last.get().unwrap_or(words::UNDO)
                enabled=move || last.read().is_some()
                on_press=move || table.round.write().undo()
            />
            <Show when=move || !table.is_scored.get()>
                <Show when=move || !table.turns.read().is_over() && table.scores.match_question().is_none()>
                    <Button label=SCORE on_press=move || table.score() />
                </Show>
                <Button label=NEXT_DEAL on_press=move || table.next_deal(drop) />
            </Show>
            <MoreButton table />
        </div>
    }
}

fn message(table: Table) -> Text {
    let (round, turns, evening) = (table.round.read(), table.turns.read(), table.scores.evening.read());
    let name = |seat| round.setup().seat_name(seat);
    match (evening.tribute_due(&round), table.whose_turn()) {
        _ if table.is_scored.get() => Text::new("This deal is on the score sheet.", "这一局已经记过分了。"),
        _ if let Some(question) = table.scores.match_question() => question,
        (Some(tribute), _) => tribute,
        _ if turns.is_over() => match Outcome::seen_in(&round) {
            Outcome::Contract(Contract { has_won: Some(true), .. }) => {
                Text::new("The landlord wins.", "地主赢了。")
            }
            Outcome::Contract(Contract { has_won: Some(false), .. }) => {
                Text::new("The farmers win.", "农民赢了。")
            }
            _ => Text::new("The deal is over.", "这一局打完了。"),
        },
        _ if table.is_played_elsewhere() => Text::new(
            "The hands are on the players’ own phones. Score the deal here when it is over.",
            "手牌都在各自的手机上。打完后在这里记分。",
        ),
        _ if round.events().is_empty() => TIP,
        (_, Some(seat)) if round.is_elsewhere(seat) => text!(
            "{name} plays from their own phone. Then choose the next seat.",
            "{name} 用自己的手机出牌，出牌后请点下家的座位。",
            name = name(seat)
        ),
        (_, Some(seat)) => text!("Pass the phone to {name}.", "请把手机交给 {name}。", name = name(seat)),
        (_, None) if round.allows(&Event::Street) => {
            Text::new("Deal the rest of the board.", "请发完剩下的公共牌。")
        }
        (_, None) if turns.has_begun => {
            Text::new("Whoever won the trick chooses their seat.", "这一轮谁大，就点谁的座位。")
        }
        (_, None) => TIP,
    }
}

/// As they are at one moment.
#[component]
fn NextSteps(table: Table, round: Round) -> impl IntoView {
    let turns = table.turns.get();
    if turns.is_over()
        || table.is_played_elsewhere() && !round.allows(&Event::GiveAside(0)) && !round.allows(&Event::Street)
    {
        let label = Text::new("Score this deal", "给这一局记分");
        return view! { <Button kind=ButtonKind::Primary label on_press=move || table.score() /> }.into_any();
    }
    let button = |label: Text, event: Event| {
        round.allows(&event).then(|| view! { <Button label on_press=move || table.apply(event.clone()) /> })
    };
    let aside = round.setup().layout().aside;
    let awaits_kitty = round.allows(&Event::GiveAside(0));
    let turn_up = button(text!("Turn up the kitty ({aside})", "翻开 {aside} 张底牌"), Event::TurnUpAside)
        .filter(|_| awaits_kitty);
    let give = awaits_kitty.then(|| {
        let (label, question) = if round.setup().preset().has_landlord() {
            (Text::new("Name the landlord", "确定地主"), Text::new("Who is the landlord?", "谁是地主？"))
        } else {
            (Text::new("Give the kitty to…", "底牌给…"), Text::new("Who takes the kitty?", "底牌给谁？"))
        };
        view! { <Button kind=ButtonKind::Primary label on_press=move || choose_taker(table, question.clone()) /> }
    });
    let street = STREET_NAMES.into_iter().nth(round.streets()).and_then(|name| button(name, Event::Street));
    let pass = table
        .whose_turn()
        .filter(|&seat| turns.may_pass(seat))
        .and_then(|seat| button(round.setup().preset().pass_name(), Event::Pass(seat)));
    let look = table.whose_turn().filter(|&seat| !round.is_elsewhere(seat)).map(|seat| {
        let label = text!("{name}: look", "{name} 看牌", name = round.setup().seat_name(seat));
        let kind = if awaits_kitty { ButtonKind::default() } else { ButtonKind::Primary };
        view! { <Button kind label on_press=move || seat::open(table, seat, true) /> }
    });
    (turn_up, give, street, pass, look).into_any()
}

fn choose_taker(table: Table, question: Text) {
    let give = move |seat| {
        table.give_kitty(seat);
        if table.round.read().is_elsewhere(seat) {
            seat::open_code(table, seat);
        } else {
            seat::open(table, seat, false);
        }
    };
    table.sheets.open(question, move || view! { <SeatChoice table on_choose=give /> });
}
