//! A private hand, at the table or on a player's own phone: face down until its owner asks.

use crate::cards::face::Face;
use crate::games::dealer::cards::combination::{Judgement, judge};
use crate::games::dealer::cards::holding::Holding;
use crate::games::dealer::text::card_count;
use crate::ui::cards::choosing::{CardsToChoose, Chosen};
use crate::ui::prelude::*;

#[component]
pub fn FaceDown(
    holding: Memo<Holding>,
    #[prop(optional)] takes_focus: bool,
    #[prop(into)] on_show: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="private">
            <div class="stock">
                <p>{move || holding.read().left().len().to_string()}</p>
            </div>
            <Button
                kind=ButtonKind::Primary
                label=Text::new("Show my cards", "看我的牌")
                takes_focus
                on_press=on_show
            />
        </div>
    }
}

/// What the player does with the cards that they have chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Play,
    HandOver,
    PutFaceDown,
}

/// The hand's children are further buttons.
#[component]
pub fn OpenHand(
    holding: Memo<Holding>,
    #[prop(optional)] to_beat: Vec<Face>,
    on_use: Callback<(Use, Vec<Face>)>,
    children: Children,
) -> impl IntoView {
    let chosen = Chosen::new(memo(move || holding.read().rows()));
    let has_chosen = memo(move || !chosen.cards().is_empty());
    let preset = holding.read().preset;
    // A showdown takes the whole hand, so nothing need be chosen for it.
    let to_lay_down =
        memo(move || if preset.has_showdown() { holding.read().left() } else { chosen.cards() });
    let can_lay_down = move || !to_lay_down.read().is_empty();
    let (face_up, face_down) = if preset.has_showdown() {
        (Text::new("Show", "亮牌"), Text::new("Fold", "弃牌"))
    } else {
        (Text::new("Play", "出牌"), Text::new("Face down", "扣底"))
    };
    view! {
        <div class="private open">
            <CardsToChoose chosen class="hand fan" may_be_whole=true />
            <div class="hand-footer">
                <Status message=move || Some(about(&holding.read(), &chosen.cards(), &to_beat)) />
                <div class="hand-actions">
                    <Show when=move || preset.has_handovers()>
                        <ActionButton
                            icon=Icon::TwoPlayers
                            label=Text::new("Hand over", "给别人")
                            enabled=has_chosen
                            on_press=move || on_use.run((Use::HandOver, chosen.cards()))
                        />
                    </Show>
                    <Show when=move || preset.has_cards_face_down()>
                        <ActionButton
                            icon=Icon::Download
                            label=face_down.clone()
                            enabled=can_lay_down
                            on_press=move || on_use.run((Use::PutFaceDown, to_lay_down.get()))
                        />
                    </Show>
                    {children()}
                    <Button
                        kind=ButtonKind::Primary
                        label=face_up
                        enabled=can_lay_down
                        takes_focus=true
                        on_press=move || on_use.run((Use::Play, to_lay_down.get()))
                    />
                </div>
            </div>
        </div>
    }
}

fn about(holding: &Holding, chosen: &[Face], to_beat: &[Face]) -> Message {
    match judge(chosen, to_beat, holding.preset) {
        Some(Judgement::Good(combination)) => Message::good(combination.name()),
        Some(Judgement::DoesNotBeat(combination)) => Message::problem(text!(
            "{name}: it does not beat the table.",
            "{name}：压不过桌上的牌。",
            name = combination.name()
        )),
        Some(Judgement::Nothing) => {
            Message::problem(Text::new("These form no combination.", "这几张不成牌型。"))
        }
        None if holding.preset.has_showdown() && chosen.is_empty() => {
            Message::info(card_count(holding.left().len()))
        }
        None => {
            let (left, chosen) = (card_count(holding.left().len()), chosen.len());
            let count = text!("{left} left, {chosen} chosen", "剩 {left}，已选 {chosen} 张", left = left);
            Message::info(if holding.preset.has_level() {
                holding.level.name().dotted(&count)
            } else {
                count
            })
        }
    }
}
