//! The sheets of the play page: who sits at the table, and More.

use super::table::Table;
use crate::games::landlord::endgame::position;
use crate::games::landlord::options::Options;
use crate::games::landlord::play::SLUG;
use crate::games::landlord::play::seating::Seating;
use crate::games::landlord::play::sitting::Sitting;
use crate::games::landlord::player::Level;
use crate::games::landlord::text;
use crate::puzzle::{Playable, Progress};
use crate::ui::prelude::*;
use crate::ui::saves;

pub const OWN_DEALS: Text = Text::new("My own deals", "打我自己的牌");

fn about(level: Level) -> Text {
    match level {
        Level::Easy => Text::new("Plays its low cards first, and counts nothing.", "先出小牌，不记牌。"),
        Level::Medium => Text::new("Plays well at a glance, and slips now and then.", "打得不错，偶尔失手。"),
        Level::Master => {
            Text::new("Counts the cards, and thinks each play through.", "会记牌，每一手都仔细算。")
        }
    }
}

#[component]
pub fn SeatingForm(table: Table) -> impl IntoView {
    let seating = RwSignal::new(table.options.get_untracked().seating);
    let guest = move |place: usize, label: Text| {
        view! {
            <Switch
                label
                is_on=move || seating.read().guests[place]
                on_change=move |is_on| seating.write().guests[place] = is_on
            />
        }
    };
    view! {
        <Show when=move || seating.read().guests != [true; 2]>
            <Choices
                label=Text::new("The computer’s level", "电脑的水平")
                options=Level::ALL.map(text::level)
                chosen=move || Some(seating.read().level as usize)
                on_choose=move |place: usize| seating.write().level = Level::ALL[place]
            />
            <Note text=move || about(seating.read().level) />
        </Show>
        <div>
            {guest(0, Text::new("A person sits on your right", "下家由真人来打"))}
            {guest(1, Text::new("A person sits on your left", "上家由真人来打"))}
        </div>
        <Show when=move || seating.read().has_guests()>
            <Note text=Text::new(
                "You pass the phone around. A hand shows only in its owner’s turn. When the people change, the score starts from zero.",
                "大家轮流拿手机，轮到谁才显示谁的牌。换人之后积分从零算起。",
            ) />
        </Show>
        <div class="sheet-footer">
            <WaysToBegin table seating />
        </div>
    }
}

#[component]
fn WaysToBegin(table: Table, seating: RwSignal<Seating>) -> impl IntoView {
    let (router, sheets, notices) = (use_router(), use_sheets(), use_notices());
    // The sheet's signal goes with the sheet, which closes before the deal changes.
    let prefer = move || {
        let chosen = seating.get_untracked();
        table.options.write().seating = chosen;
        sheets.close();
        chosen
    };
    let start = move || {
        let chosen = prefer();
        if table.is_own {
            table.opened.change(|sitting| sitting.reseat(chosen));
        } else {
            // At once, since this page's signal may go before it has saved itself.
            saves::device().store(Options::KEY, &table.options.get_untracked());
            router.redirect(&Link::to(SLUG));
        }
    };
    let later = move || {
        prefer();
        notices.flash(Text::new("That takes effect with the next deal.", "从下一局起生效。"));
    };
    let is_under_way = memo(move || table.is_own && table.round.read().progress() == Progress::Unfinished);
    let label = if table.is_own { words::START } else { OWN_DEALS };
    let at_once = move || view! { <Button kind=ButtonKind::Primary label=label.clone() on_press=start /> };
    view! {
        <Show when=move || is_under_way.get() fallback=at_once>
            <div class="button-row">
                <Button label=Text::new("Give up this deal", "放弃这局，马上换") on_press=start />
                <Button
                    kind=ButtonKind::Primary
                    label=Text::new("From the next deal", "从下一局开始")
                    on_press=later
                />
            </div>
        </Show>
    }
}

#[component]
pub fn MoreMenu(table: Table) -> impl IntoView {
    let (router, sheets) = (use_router(), use_sheets());
    let ask_to_clear = move || {
        let question = Confirmation {
            title: Text::new("Start the score from zero?", "积分清零？"),
            consequence: Text::new(
                "The points at the table are cleared. Your records stay.",
                "桌上三家的积分会归零，战绩不受影响。",
            ),
            accept: Text::new("Clear the score", "积分清零"),
        };
        sheets.confirm(question, move || table.opened.change(Sitting::clear_totals));
    };
    let of_this_deal = if table.is_own {
        let has_points = move || table.round.read().totals != Some([0; 3]);
        let label = Text::new("Clear the score", "积分清零");
        view! { <Button icon=Icon::Reset label enabled=has_points on_press=ask_to_clear /> }.into_any()
    } else {
        view! {
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || table.deal_again() />
            <MenuItem icon=Icon::Play label=OWN_DEALS on_press=move || router.redirect(&Link::to(SLUG)) />
        }
        .into_any()
    };
    view! {
        <div class="menu">
            {of_this_deal}
            <MenuItem
                icon=Icon::Hint
                label=text::ENDGAMES
                on_press=move || router.open(&Link::to(position::PATH))
            />
        </div>
    }
}
