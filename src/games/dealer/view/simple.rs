//! One deck, and a slider that turns up cards from its top.

use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::games::dealer::simple::{DECK_SIZE, Deal, USUAL_COUNT};
use crate::language::counted;
use crate::random;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn view(_: &Link) -> Result<AnyView, Text> {
    super::options::kept();
    let shuffled = |count| Deal::shuffled(&mut random::system(), count);
    let deal =
        saves::keep(Deal::KEY, saves::device().load(Deal::KEY).unwrap_or_else(|| shuffled(USUAL_COUNT)));
    let count = memo(move || deal.read().hand().len());
    on_change(count, || document::scroll_to_end(".felt"));
    let turn_up = move |count| deal.write().turn_up(count);
    let change_by = move |by| turn_up(count.get_untracked().saturating_add_signed(by));
    let reshuffle = move || {
        deal.set(shuffled(count.get_untracked()));
        announce(text!(
            "Reshuffled. First card: {card}.",
            "已重新洗牌，第一张是{card}。",
            card = deal.read_untracked().hand()[0].name()
        ));
    };
    events::on_key(move |key| {
        let Key::Arrow(down, right) = key else { return false };
        change_by(right - down);
        true
    });

    let place = |index: usize| {
        let card = memo(move || deal.read().hand().get(index).copied());
        renewed(move || card.get().map(|card| view! { <li>{playing_card(card)}</li> }).into_any())
    };
    let left = derived(move || deal.read().rest().len().to_string());
    let board = view! {
        <div class="felt" tabindex="0" role="group" aria-label=t(Text::new("Cards dealt", "发出的牌"))>
            <ol class="dealt" class:few={move || count.get() <= USUAL_COUNT}>
                {(0..DECK_SIZE).map(place).collect_view()}
                <li class="stock" aria-hidden="true" hidden=move || deal.read().rest().is_empty()><b>{left}</b></li>
            </ol>
        </div>
    };
    let fewer = Action::new("subtract", Text::new("One card fewer", "少发一张"), move || change_by(-1));
    let more = Action::new("add", Text::new("One card more", "多发一张"), move || change_by(1));
    let slider = view! {
        <div class="slider repeats">
            {fewer.enabled(move || count.get() > 1).view("icon-button")}
            <input
                type="range"
                min="1"
                max=DECK_SIZE.to_string()
                aria-label=t(Text::new("Number of cards", "发牌张数"))
                aria-valuetext=words(move || counted(count.get(), "card", "张"))
                prop:value=move || count.get().to_string()
                on:input=move |event| turn_up(event_target_value(&event).parse().unwrap_or(USUAL_COUNT))
            />
            {more.enabled(move || count.get() < DECK_SIZE).view("icon-button")}
        </div>
    };
    let fairness = Text::new(
        "Fair: Fisher–Yates makes every order equally likely.",
        "Fisher–Yates 洗牌：每种顺序出现的机会都相同。",
    );
    let stage = Stage {
        figures: vec![
            figure(Text::new("Dealt", "已发"), derived(move || count.get().to_string())),
            figure(Text::new("Left in the deck", "剩余"), left),
        ],
        board: board.into_any(),
        controls: vec![
            slider.into_any(),
            Action::new("shuffle", Text::new("Reshuffle", "重新洗牌"), reshuffle).view("button primary"),
            paragraph("caption", fairness),
        ],
    };
    Ok(stage.view())
}
