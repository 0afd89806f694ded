//! The page that opens when one player scans the cards that another hands over.

use crate::games::dealer::phone::handover::Gift;
use crate::games::dealer::phone::scanned;
use crate::games::dealer::phone::ticket::HandTicket;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::seat_name;
use crate::ui::cards::faces::FaceRow;
use crate::ui::prelude::*;
use crate::ui::saves;

const NO_HAND: Text = Text::new(
    "These cards are for another player of this deal. If that is you, scan your own hand at the table first, then this code again.",
    "这些牌是给这一局另一位玩家的。如果就是你，请先在牌桌上扫自己的手牌，再扫这个码。",
);
const NOT_HELD: Text = Text::new(
    "As far as the table knows, the giver does not hold these cards.",
    "按牌桌的记录，对方手里没有这些牌。",
);

#[component]
pub fn GiftPage(gift: Gift) -> impl IntoView {
    let (router, device) = (use_router(), saves::device());
    let hands = scanned::takers(&device, &gift);
    let round = device.peek::<Round>(Round::KEY).filter(|round| round.seal_ticket() == gift.sealed);
    let fault = RwSignal::new((hands.is_empty() && round.is_none()).then_some(NO_HAND));
    // Cards that are meant for somebody else are not shown.
    let is_taker = !hands.is_empty() || round.is_some();
    let faces = if is_taker { gift.handover.cards.clone() } else { Vec::new() };
    let giver = hands.first().map(|hand| hand.name_of(gift.handover.from));
    let title = match giver.or(round.as_ref().map(|round| round.setup().seat_name(gift.handover.from))) {
        Some(giver) => text!("Cards from {giver}", "{giver}给的牌", giver = giver),
        None => Text::new("Cards for another hand", "给另一手牌的"),
    };
    let gift = StoredValue::new(gift);
    let to_hand = |hand: HandTicket| {
        let label = text!(
            "Add to {name}’s hand",
            "收进 {name} 的手牌",
            name = seat_name(hand.preset, hand.seat, &hand.name)
        );
        let take = move || {
            scanned::take_gift(&saves::device(), &gift.read_value(), hand.clone());
            router.redirect(&hand.own_link());
        };
        view! { <Button kind=ButtonKind::Primary label on_press=take /> }
    };
    let to_table = |round: &Round, seat: usize| {
        let label =
            text!("Give to {name} at the table", "给牌桌上的 {name}", name = round.setup().seat_name(seat));
        let take = move || {
            let Some(mut round) = saves::device().load::<Round>(Round::KEY) else { return };
            if gift.read_value().give_at_table(&mut round, seat) {
                saves::device().store(Round::KEY, &round);
                router.redirect(&Link::to(Round::PATH));
            } else {
                fault.set(Some(NOT_HELD));
            }
        };
        view! { <Button label on_press=take /> }
    };
    let at_table = round.map(|round| {
        let seats = (0..round.setup().layout().seats).filter(|&seat| gift.read_value().is_for(seat));
        seats.map(|seat| to_table(&round, seat)).collect_view()
    });
    view! {
        <div class="column">
            <section class="panel gift">
                <h2>{t(title)}</h2>
                <FaceRow faces />
                <PassingMessage message=move || fault.get().map(Message::info) />
                {hands.into_iter().map(to_hand).collect_view()}
                {at_table}
            </section>
        </div>
    }
}
