//! One player's half of the table.

use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};

use super::table::{BUZZ_KEYS, Match};
use crate::browser::{events, taps};
use crate::games::twenty_four::duel::{Duel, POINTS_TO_WIN, Phase, Player};
use crate::games::twenty_four::hand::view::cards::StillCards;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::view::pad::{Operators, PadCards};
use crate::games::twenty_four::series::view::SKIP;
use crate::ui::prelude::*;

/// "Player 1 wins, 5–3."
pub fn result(duel: &Duel) -> Option<Text> {
    let winner = duel.winner()?;
    let (own, other) = (duel.points[winner as usize], duel.points[winner.other() as usize]);
    Some(text!("{name} wins, {own}–{other}.", "{name} 以 {own}:{other} 获胜。", name = winner.name()))
}

#[component]
pub fn Half(game: Match, options: RwSignal<Options>, player: Player) -> impl IntoView {
    let Match { duel, phase, pad, .. } = game;
    let is_building = memo(move || phase.get().builder() == Some(player));
    // The other player goes on thinking, in case the hand passes to them.
    let start = memo(move || duel.read().hand.start().clone());
    let as_dealt = move || view! { <StillCards start as_playing_cards=options.get().shows_playing_cards /> };
    // An offer to skip must not redraw the other player's button, which may be under a finger.
    let phase_of_keys = memo(move || match phase.get() {
        Phase::Open(_) => Phase::Open(None),
        other => other,
    });
    let points = memo(move || duel.read().points[player as usize]);
    let point = move |place: u8| view! { <i data-ending=move || points.get().gt(&place).then_some("w")></i> };
    let seconds_left = memo(move || duel.read().ms_left(game.now()).map(|ms| ms.div_ceil(1000).max(1)));
    let time_left = move || seconds_left.get().map(|seconds| text!("{seconds} s", "{seconds} 秒"));
    let score = move || {
        text!("{points} of {POINTS_TO_WIN} points", "{points} 分", points = Text::plain(points.get()))
    };
    view! {
        <section
            class="half"
            aria-label=t(player.name())
            class:building=is_building
            class:face-down=move || phase.get() == Phase::Countdown
            class:winner=move || duel.read().winner() == Some(player)
            on:touchend=|end| taps::click_for_touch(&end, "button:not(.buzzer)")
        >
            <header>
                <h2>{t(player.name())}</h2>
                <b class="seconds">{t(move || time_left().unwrap_or_default())}</b>
                <div class="hand-marks" role="img" aria-label=t(score)>
                    {(0..POINTS_TO_WIN).map(point).collect_view()}
                </div>
            </header>
            <div class="board-room">
                <Show when=move || is_building.get() fallback=as_dealt>
                    <PadCards pad options in_a_row=true />
                </Show>
            </div>
            <Status message=move || Some(message(game, player)) />
            <div class="duel-keys">
                <Buzzer game player />
                {remounted(move || keys(game, player, phase_of_keys.get()))}
            </div>
        </section>
    }
}

/// The button stays on the page while it is hidden, to keep the touch that pressed it from tapping what takes its place.
#[component]
fn Buzzer(game: Match, player: Player) -> impl IntoView {
    let seconds_asleep = memo(move || match game.phase.get() {
        Phase::Open(_) => Some(game.duel.read().ms_asleep(player, game.now()).div_ceil(1000)),
        _ => None,
    });
    let label = move || match seconds_asleep.get() {
        Some(seconds @ 1..) => text!("Buzz in {seconds} s", "{seconds} 秒后可抢答"),
        _ => Text::new("Got it!", "抢答！"),
    };
    // After the other's buzz too, since a touch that was as early may yet arrive.
    let is_shown = move || match game.phase.get() {
        Phase::Countdown | Phase::Open(_) => true,
        phase => phase == Phase::Buzzed(player.other()),
    };
    let click = move |click: MouseEvent| {
        if events::is_without_pointer(&click) {
            game.buzz(player, 0);
        }
    };
    // The operators take its place, and a buzzer gets hammered.
    let press = move |down: PointerEvent| {
        game.buzz(player, events::age_ms(&down));
        if game.phase.get_untracked() == Phase::Buzzed(player) {
            taps::end_repeats();
        }
    };
    view! {
        <button
            type="button"
            class="buzzer repeats"
            hidden=move || !is_shown()
            aria-disabled=move || (seconds_asleep.get() != Some(0)).then_some("true")
            on:pointerdown=press
            on:touchstart=|touch: TouchEvent| touch.prevent_default()
            on:click=click
        >
            {t(label)}
            <kbd aria-hidden="true">{BUZZ_KEYS[player as usize].to_ascii_uppercase().to_string()}</kbd>
        </button>
    }
}

fn keys(game: Match, player: Player, phase: Phase) -> AnyView {
    match phase {
        Phase::Open(_) => view! {
            <Button
                label=SKIP
                pressed=move || game.phase.get() == Phase::Open(Some(player))
                on_press=move || game.change(|duel, now| duel.offer_to_skip(player, now))
            />
        }
        .into_any(),
        Phase::Buzzed(builder) | Phase::PassedOver(builder) if builder == player => view! {
            <div class="operators">
                <Operators pad=game.pad />
                <ActionButton icon=Icon::Undo label=words::UNDO repeats=true on_press=move || game.undo() />
            </div>
        }
        .into_any(),
        Phase::Over(_) if game.duel.read_untracked().winner().is_some() => {
            let label = Text::new("Another match", "再来一场");
            view! { <Button kind=ButtonKind::Primary label on_press=game.leave /> }.into_any()
        }
        Phase::Over(_) => {
            let label = Text::new("Next hand", "下一题");
            view! { <Button kind=ButtonKind::Primary label on_press=move || game.change(Duel::next_hand) /> }
                .into_any()
        }
        Phase::Countdown => view! { <Button label=SKIP enabled=false on_press=|| {} /> }.into_any(),
        _ => ().into_any(),
    }
}

fn message(game: Match, player: Player) -> Message {
    let duel = game.duel.read();
    let (target, other) = (duel.hand.start().hand().target(), player.other().name());
    if let Some(refusal) = game.refusal().filter(|_| duel.phase.builder() == Some(player)) {
        return refusal;
    }
    Message::info(match duel.phase {
        Phase::Countdown => Text::new("Get ready…", "准备…"),
        Phase::Open(None) => text!("Buzz when you can make {target}.", "能算出 {target} 就抢答。"),
        Phase::Open(Some(offerer)) if offerer == player => {
            Text::new("It takes both to skip.", "两人都同意才会跳过。")
        }
        Phase::Open(Some(_)) => {
            text!("{other} would skip this hand.", "{other} 想跳过这一题。", other = other)
        }
        Phase::Buzzed(builder) if duel.was_tie => text!(
            "Both at once! This one goes to {builder}.",
            "同时抢答！这题由 {builder} 作答。",
            builder = builder.name()
        ),
        Phase::Buzzed(builder) if builder == player => {
            text!("Your turn: make {target}!", "抢到了，快算出 {target}！")
        }
        Phase::Buzzed(_) => {
            text!("{other} buzzed. Keep thinking!", "{other} 抢到了。你也接着想！", other = other)
        }
        Phase::PassedOver(builder) if builder == player => {
            text!("{other} missed. Your turn!", "{other} 没算出来，轮到你了！", other = other)
        }
        Phase::PassedOver(_) => {
            text!("Missed. It passes to {other}.", "没算出来，轮到 {other}。", other = other)
        }
        Phase::Over(None) => match game.solution.get().and_then(|solutions| solutions.into_iter().next()?) {
            Some(solution) => text!("No point. {solution} = {target}", "都不得分。{solution} = {target}"),
            None => return game.solution.work.waiting(Text::new("No point.", "都不得分。")),
        },
        Phase::Over(Some(scorer)) => {
            let news = result(&duel)
                .unwrap_or_else(|| text!("{name} scores.", "{name} 得分。", name = scorer.name()));
            let way = duel
                .hand
                .position()
                .last_card()
                .map(|made| Text::plain(format!("{made} = {target}").replace(' ', "\u{a0}")));
            let news = news.and(&way.unwrap_or_default());
            return if scorer == player { Message::good(news) } else { Message::info(news) };
        }
    })
}
