//! The seats round the felt, and the cards that all may see.

use super::seat;
use super::state::Table;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::evening::view::terms::{MATCH, MatchForm};
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::role::{role, state};
use crate::games::dealer::table::round::Round;
use crate::games::dealer::text::{BOARD, KITTY};
use crate::ui::cards::faces::{FaceRow, Pile};
use crate::ui::prelude::*;

/// How many sit at the first side of the table, and at the three that follow in the order of play.
fn sides(seats: usize) -> [usize; 4] {
    let at_each_end = match seats {
        0..=2 => 0,
        3..=8 => 1,
        _ => 2,
    };
    let others = seats - 2 * at_each_end;
    [others.div_ceil(2), at_each_end, others / 2, at_each_end]
}

#[component]
pub fn Felt(table: Table) -> impl IntoView {
    let (seats, preset) = table.round.with(|round| (round.setup().layout().seats, round.setup().preset()));
    let mut unseated = 0..seats;
    let side = |(class, count): (&'static str, usize)| {
        let places = unseated.by_ref().take(count).map(|seat| view! { <Place table seat /> }).collect_view();
        view! { <div class=class>{places}</div> }
    };
    let seated = ["seats first", "seats second", "seats third", "seats fourth"].into_iter().zip(sides(seats));
    let seated = seated.map(side).collect_view();
    view! {
        <div
            class="felt table"
            class:clockwise=preset.is_clockwise()
            class:crowded=seats.gt(&4)
            class:three=seats == 3
            prop:style=format!("--seats:{seats}")
            tabindex="0"
            role="group"
            aria-label=t(Text::new("Table", "牌桌"))
        >
            {seated}
            {remounted(move || view! { <Middle table round=table.round.get() /> })}
            <div class="cut" aria-hidden="true">
                <i class="stock"></i>
                <i class="stock"></i>
            </div>
        </div>
    }
}

/// A seat, and what lies before it.
#[component]
fn Place(table: Table, seat: usize) -> impl IntoView {
    let Table { round, turns, scores, .. } = table;
    let setup = round.read().setup().clone();
    let turn = (seat + setup.layout().seats - setup.first()) % setup.layout().seats;
    let is_next = move || table.whose_turn() == Some(seat);
    let preset = setup.preset();
    let latest = memo(move || turns.read().latest_of(seat));
    let played = move || {
        latest.get().map(|faces| match faces.len() {
            0 => view! { <p class="word">{t(preset.pass_name())}</p> }.into_any(),
            _ => view! { <FaceRow faces /> }.into_any(),
        })
    };
    let total = move || {
        scores.evening.read().total_at(&round.read(), seat).map(|total| view! { <em>{t(total)}</em> })
    };
    let held = memo(move || turns.read().cards_held(seat));
    let is_only_a_count = move || held.get() > 0 && !round.read().is_elsewhere(seat);
    view! {
        <div class="place">
            <button
                type="button"
                class="seat badge"
                aria-current=move || is_next().then_some("true")
                prop:style=format!("--turn:{turn}")
                on:click=move |_| seat::open(table, seat, false)
            >
                <b>{t(setup.seat_name(seat))}</b>
                <span
                    class="state"
                    class:cards-left=is_only_a_count
                    data-count=move || held.get().to_string()
                >
                    <span class:visually-hidden=is_only_a_count>
                        {t(move || state(&round.read(), &turns.read(), seat))}
                    </span>
                </span>
                <small>{t(move || role(&round.read(), seat))}</small>
                {total}
            </button>
            <div class="backs" aria-hidden="true" prop:style=move || format!("--held:{}", held.get())></div>
            <div class="played" class:beaten=move || turns.read().is_beaten(seat)>
                {remounted(played)}
            </div>
        </div>
    }
}

#[component]
fn Middle(table: Table, round: Round) -> impl IntoView {
    let (preset, stock) = (round.setup().preset(), round.stock_left());
    let common_name = if preset == Preset::Holdem { BOARD } else { KITTY };
    let notes = [
        round.setup().layout().may_draw.then(|| text!("Stock: {stock}", "牌堆剩 {stock} 张")),
        (preset == Preset::Bridge).then(|| round.board().name().dotted(&round.board().vulnerable().1)),
    ];
    let choose_level = move || match preset {
        Preset::Guandan => table.sheets.open(MATCH, move || view! { <MatchForm scores=table.scores /> }),
        _ => table.sheets.open(LEVEL, move || view! { <LevelChoice table /> }),
    };
    let is_kitty_down = round.allows(&Event::GiveAside(0)) && round.common_cards().is_empty();
    let kitty = is_kitty_down.then(|| {
        view! {
            <div
                class="backs"
                aria-hidden="true"
                prop:style=format!("--held:{}", round.setup().layout().aside)
            ></div>
        }
    });
    let level =
        preset.has_level().then(|| view! { <Button label=round.level.name() on_press=choose_level /> });
    view! {
        <div class="middle">
            {level} {kitty} <Pile label=common_name faces=round.common_cards() />
            {notes.into_iter().flatten().map(|note| view! { <p>{t(note)}</p> }).collect_view()}
        </div>
    }
}

const LEVEL: Text = Text::new("The level card", "级牌");

#[component]
fn LevelChoice(table: Table) -> impl IntoView {
    let Table { round, sheets, .. } = table;
    let choose = move |place| {
        round.write().level = Level::all().nth(place).unwrap_or(Level::TWO);
        sheets.close();
    };
    view! {
        <Choices
            label=Text::new(
                "It ranks above the aces in every hand. Choose it before players scan.",
                "级牌比 A 大。请在大家扫码之前选好。",
            )
            options=Vec::from_iter(Level::all().map(Text::plain))
            chosen=move || Level::all().position(|level| level == round.read().level)
            on_choose=choose
        />
    }
}
