//! The sheet in which the table is set up.

use super::state::Table;
use crate::games::dealer::evening::view::names::NameFields;
use crate::games::dealer::table::preset::{Layout, Preset};
use crate::games::dealer::table::setup::{ASIDE, DECKS, EACH, SEATS, Setup};
use crate::ui::prelude::*;

const ABOUT_NAMES: Text = Text::new(
    "Points stay with each name, in whatever seat. A new name joins with none. To rename somebody, use Players under Scores.",
    "分数跟着名字走，换座位不影响；新名字从零分算起。要改名，请用“记分”里的“玩家”。",
);

#[component]
pub fn SetUpForm(table: Table) -> impl IntoView {
    let dealt = table.round.read().setup().clone();
    let old = table.scores.evening.read().seated_at(&dealt).unwrap_or(dealt);
    let is_checked = RwSignal::new(table.round.read().is_checked);
    let (preset, layout) = (RwSignal::new(old.preset()), RwSignal::new(old.layout()));
    let setup = memo(move || {
        let is_same_game = (preset.get(), layout.get()) == (old.preset(), old.layout());
        Setup::new(
            preset.get(),
            layout.get(),
            table.names.typed(),
            if is_same_game { old.first() } else { 0 },
        )
    });
    let choose = move |place: usize| {
        preset.set(Preset::ALL[place]);
        layout.set(Preset::ALL[place].layout());
    };
    let seats = memo(move || layout.get().seats);
    let cost = table.cost_of_ending();
    let begin_label = match cost {
        Some(_) => Text::new("End this deal, and begin a new one", "结束这一局，开始新的一局"),
        None => Text::new("Begin a new deal", "开始新的一局"),
    };
    let begin = move || {
        if let Ok(setup) = setup.get() {
            table.set_up(setup, is_checked.get());
        }
    };
    view! {
        <Choices
            label=Text::new("Game", "打什么")
            options=Preset::ALL.map(Preset::name)
            chosen=move || Some(preset.get() as usize)
            on_choose=choose
        />
        <div class="numbers">
            <Show when=move || preset.get().has_any_seats()>
                <Stepper
                    label=Text::new("Seats", "人数")
                    range=SEATS
                    value=seats
                    on_change=move |seats| layout.write().seats = seats
                />
            </Show>
            <Show when=move || preset.get() == Preset::Custom>
                <CustomLayout layout />
            </Show>
        </div>
        <div>
            <Switch
                label=Text::new(
                    "Show a seal and cut before each deal",
                    "每局先亮封条、再切牌（可验证）",
                )
                is_on=is_checked
                on_change=move |is_on| is_checked.set(is_on)
            />
        </div>
        <NameFields names=table.names preset seats />
        <Note text=ABOUT_NAMES />
        {cost.map(|text| view! { <Note text /> })}
        <div class="sheet-footer">
            <Status message=move || Some(
                setup.get().map_or_else(Message::problem, |setup| summary(&setup)),
            ) />
            <Button
                kind=ButtonKind::Primary
                label=begin_label
                enabled=move || setup.read().is_ok()
                on_press=begin
            />
        </div>
    }
}

fn summary(setup: &Setup) -> Message {
    let (deck, Layout { seats, each, aside, .. }) = (setup.deck().len(), setup.layout());
    Message::info(text!(
        "{deck} cards: {seats} × {each}, and a kitty of {aside}",
        "{deck} 张牌：{seats} 人各 {each} 张，底牌 {aside} 张"
    ))
}

#[component]
fn CustomLayout(layout: RwSignal<Layout>) -> impl IntoView {
    view! {
        <Stepper
            label=Text::new("Cards each", "每人张数")
            range=EACH
            value=move || layout.get().each
            on_change=move |each| layout.write().each = each
        />
        <Stepper
            label=Text::new("Kitty", "底牌张数")
            range=ASIDE
            value=move || layout.get().aside
            on_change=move |aside| layout.write().aside = aside
        />
        <Stepper
            label=Text::new("Decks", "几副牌")
            range=DECKS
            value=move || layout.get().decks
            on_change=move |decks| layout.write().decks = decks
        />
        <Switch
            label=Text::new("Jokers", "带大小王")
            is_on=move || layout.get().has_jokers
            on_change=move |is_on| layout.write().has_jokers = is_on
        />
        <Switch
            label=Text::new("Draw from the stock", "可以从牌堆摸牌")
            is_on=move || layout.get().may_draw
            on_change=move |is_on| layout.write().may_draw = is_on
        />
    }
}
