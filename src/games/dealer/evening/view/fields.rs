//! The questions that Dou Dizhu and Guandan ask after a deal.

use crate::cards::landlord::{BIDS, Combination, SPRING};
use crate::games::dealer::evening::guandan::Finish;
use crate::games::dealer::evening::landlord::{BOMBS, Contract};
use crate::games::dealer::table::setup::Setup;
use crate::ui::prelude::*;

fn seat_names(setup: &Setup) -> Vec<Text> {
    (0..setup.layout().seats).map(|seat| setup.seat_name(seat)).collect()
}

#[component]
pub fn ContractFields(setup: Setup, contract: RwSignal<Contract>) -> impl IntoView {
    view! {
        <Choices
            label=Text::new("Landlord", "地主")
            options=seat_names(&setup)
            chosen=move || contract.get().landlord
            on_choose=move |seat| contract.write().landlord = Some(seat)
        />
        <div class="side-by-side">
            <Choices
                label=Text::new("The landlord", "地主输赢")
                options=[Text::new("Won", "赢"), Text::new("Lost", "输")]
                chosen=move || contract.get().has_won.map(|has_won| usize::from(!has_won))
                on_choose=move |place| contract.write().has_won = Some(place == 0)
            />
            <Choices
                label=Text::new("Bid", "叫分")
                options=Vec::from_iter(BIDS.map(Text::plain))
                chosen=move || contract.get().bid.map(|bid| bid - BIDS.start())
                on_choose=move |place| contract.write().bid = Some(BIDS.start() + place)
            />
        </div>
        <div>
            <Stepper
                label=Text::new("Bombs", "炸弹")
                range=BOMBS
                value=move || contract.get().bombs
                on_change=move |bombs| contract.write().bombs = bombs
            />
            <div class="side-by-side">
                <Switch
                    label=Combination::Rocket.name()
                    is_on=move || contract.get().has_rocket
                    on_change=move |is_on| contract.write().has_rocket = is_on
                />
                <Switch
                    label=SPRING
                    is_on=move || contract.get().is_spring
                    on_change=move |is_on| contract.write().is_spring = is_on
                />
            </div>
        </div>
    }
}

#[component]
pub fn FinishFields(setup: Setup, finish: RwSignal<Finish>) -> impl IntoView {
    const PLACES: [Text; 3] =
        [Text::new("First out", "头游"), Text::new("Second", "二游"), Text::new("Third", "三游")];
    let question = |(place, label): (usize, Text)| {
        view! {
            <Choices
                label
                options=seat_names(&setup)
                chosen=move || finish.read().0.get(place).copied()
                is_possible=Callback::new(move |seat| finish.read().allows(place, seat))
                on_choose=move |seat| finish.write().put(place, seat)
            />
        }
    };
    PLACES.into_iter().enumerate().map(question).collect_view()
}
