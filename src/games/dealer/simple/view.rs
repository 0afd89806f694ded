//! One deck, and a slider that turns up cards from its top.

use leptos::html::Div;

use super::{DECK_SIZE, Deal, USUAL_COUNT};
use crate::browser::events::{self, Key};
use crate::browser::{clock, document};
use crate::games::dealer::lab;
use crate::games::dealer::text::card_count;
use crate::random;
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::saves;

const FAIRNESS: Text =
    Text::new("Every order is equally likely. See why", "每种顺序出现的机会都相同，看看为什么");

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <DealPage /> }.into_any())
}

#[component]
fn DealPage() -> impl IntoView {
    let notices = use_notices();
    crate::games::dealer::cards::view::options::put_into_effect();
    let shuffled = |count| Deal::shuffled(&mut random::system(), count);
    let deal =
        saves::keep(Deal::KEY, saves::device().load(Deal::KEY).unwrap_or_else(|| shuffled(USUAL_COUNT)));
    let count = memo(move || deal.read().hand().len());
    let turn_up = move |count| deal.write().turn_up(count);
    let change_by = move |by| turn_up(count.get_untracked().saturating_add_signed(by));
    let reshuffle = move || {
        deal.set(shuffled(count.get_untracked()));
        feedback::give(Cue::Move);
        let card = deal.read_untracked().hand()[0].name();
        notices.announce(text!(
            "Reshuffled. First card: {card}.",
            "已重新洗牌，第一张是{card}。",
            card = card
        ));
    };
    events::on_key(move |key| {
        let Key::Arrow(down, right) = key else { return false };
        change_by(right - down);
        true
    });
    view! {
        <Stage>
            <Figures slot>
                <Figure label=Text::new("Dealt", "已发") value=move || count.get().to_string() />
                <Figure
                    label=Text::new("Left in the deck", "剩余")
                    value=move || deal.read().rest().len().to_string()
                />
            </Figures>
            <BoardRoom slot>
                <DealtCards deal count />
            </BoardRoom>
            <Controls slot>
                <div class="slider repeats">
                    <IconButton
                        icon=Icon::Subtract
                        label=Text::new("One card fewer", "少发一张")
                        enabled=move || count.get() != 1
                        on_press=move || change_by(-1)
                    />
                    <Slider
                        label=Text::new("Number of cards", "发牌张数")
                        least=1
                        most=DECK_SIZE
                        value=count
                        spoken=move || card_count(count.get())
                        on_change=turn_up
                    />
                    <IconButton
                        icon=Icon::Add
                        label=Text::new("One card more", "多发一张")
                        enabled=move || count.get() != DECK_SIZE
                        on_press=move || change_by(1)
                    />
                </div>
                <Button
                    kind=ButtonKind::Primary
                    icon=Icon::Shuffle
                    label=Text::new("Reshuffle", "重新洗牌")
                    on_press=reshuffle
                />
                <a class="caption to-lab" href=Link::to(lab::view::PATH).to_string()>
                    {t(FAIRNESS)}
                </a>
            </Controls>
        </Stage>
    }
}

#[component]
fn DealtCards(deal: RwSignal<Deal>, count: Memo<usize>) -> impl IntoView {
    let felt = NodeRef::<Div>::new();
    on_change(count, move || {
        clock::before_paint(move || {
            if let Some(felt) = felt.try_get_untracked().flatten() {
                document::scroll_to_end(&felt);
            }
        });
    });
    // The place is part of the key, so that a reshuffled card is dealt again rather than moved.
    let placed_cards = move || Vec::from_iter(deal.read().hand().iter().copied().enumerate());
    view! {
        <div
            node_ref=felt
            class="felt"
            tabindex="0"
            role="group"
            aria-label=t(Text::new("Cards dealt", "发出的牌"))
        >
            <ol class="dealt" class:few=move || { count.get() <= USUAL_COUNT }>
                <For
                    each=placed_cards
                    key=|&placed| placed
                    children=|(_, card)| {
                        view! {
                            <li>
                                <PlayingCard card />
                            </li>
                        }
                    }
                />
                <li class="stock" aria-hidden="true" hidden=move || count.get() == DECK_SIZE>
                    <b>{move || deal.read().rest().len().to_string()}</b>
                </li>
            </ol>
        </div>
    }
}
