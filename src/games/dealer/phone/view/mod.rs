//! The page that a scanned code opens on a player's own phone. It keeps the seal and the hand.

pub mod gift;
pub mod own_hand;
pub mod share;

use super::handover::{Gift, Handover};
use super::scanned::{self, LAST_HAND};
use super::ticket::{HandTicket, SealTicket};
use crate::browser::screen;
use crate::games::dealer::cards::view::options;
use crate::games::dealer::sealing::{record, seals};
use crate::games::dealer::table::setup::seat_name;
use crate::games::dealer::text;
use crate::games::dealer::text::CHECK;
use crate::ui::prelude::*;
use crate::ui::saves;
use gift::GiftPage;
use own_hand::OwnHand;
use share::{CODE, Fingerprint, SEAL};

const OTHER_CARDS: Text = Text::new(
    "This code gives other cards than the first one did. The first are kept.",
    "这个码里的牌与第一次扫到的不同，仍保留第一次的。",
);
const FEWER_CARDS: Text =
    Text::new("This code lacks cards that an earlier one added.", "这个码里没有之前加进来的那几张牌。");

/// For a guest, whose phone has a table of its own that is not the one they sit at.
#[component]
pub fn ScannedHandLink() -> impl IntoView {
    let ticket = saves::device().peek::<HandTicket>(LAST_HAND);
    ticket.map(|ticket| view! { <LinkButton label=Text::new("The hand I scanned", "我扫到的手牌") to=ticket.own_link() /> })
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if let Some(gift) = Gift::from_link(link)? {
        return Ok(view! { <GiftPage gift /> }.into_any());
    }
    let (sealed, hand) = (SealTicket::from_link(link)?, HandTicket::from_link(link)?);
    Ok(view! { <ScannedPage sealed hand /> }.into_any())
}

#[component]
fn ScannedPage(sealed: SealTicket, hand: Option<HandTicket>) -> impl IntoView {
    screen::keep_awake();
    let waiting = RwSignal::new(seals::scan(&saves::device(), &sealed, hand.is_some()));
    let settle = move || seals::settle_all(&saves::device(), &std::mem::take(&mut *waiting.write()));
    let doubt = move || {
        let said = waiting.with(|waiting| (!waiting.is_empty()).then(|| text::seal_without_hand(waiting)))?;
        Some(view! {
            <div class="panel doubt">
                <Note text=said />
                <Button label=Text::new("That was another deal", "那是另一局") on_press=settle />
            </div>
        })
    };
    let body = match hand {
        Some(scanned) => view! { <ScannedHand scanned /> }.into_any(),
        None => view! { <KeptSeal sealed /> }.into_any(),
    };
    view! { <div class="column own-phone">{doubt}{body}</div> }
}

#[component]
fn KeptSeal(sealed: SealTicket) -> impl IntoView {
    let number = sealed.number;
    let kept = text!(
        "The seal of deal {number} is kept on this device. Now add a cut at the table.",
        "第 {number} 局的封条已保存在本机。现在可以去牌桌上切牌了。"
    );
    view! {
        <div class="panel">
            <MessageLine message=Message::good(kept) />
            <Fingerprint label=SEAL hash=sealed.seal />
        </div>
    }
}

#[component]
fn ScannedHand(scanned: HandTicket) -> impl IntoView {
    options::put_into_effect();
    let kept = scanned::keep_hand(&saves::device(), &scanned);
    let is_same_deal = kept.has_same_deal(&scanned);
    let (number, seal, code) = (kept.sealed.number, kept.sealed.seal, kept.code);
    let deal = text!("{game}, deal {number}", "{game}第 {number} 局", game = kept.preset.name());
    let title = seat_name(kept.preset, kept.seat, &kept.name).dotted(&deal);
    // A link of version 1 does not say whether the table showed its seal.
    let is_checked = kept.is_checked || seals::was_scanned_alone(&saves::device(), &seal);
    let ticket = saves::keep(&HandTicket::key(&seal, kept.seat), kept);
    let difference = move || {
        if !is_same_deal {
            return Some(Message::problem(OTHER_CARDS));
        }
        // An older code, or one from after an undo at the table: only the player knows which.
        let extra = scanned.extra.clone();
        let use_this_code = move || ticket.write().set_extra(extra.clone());
        (ticket.read().extra != scanned.extra).then(|| {
            Message::info(FEWER_CARDS).offering(Text::new("Use this code", "以这个码为准"), use_this_code)
        })
    };
    let proofs = is_checked.then(|| {
        view! {
            <div>
                <Fingerprint label=SEAL hash=seal />
                <Fingerprint label=CODE hash=code />
            </div>
            <LinkButton label=CHECK to=Link::to(record::PATH) />
        }
    });
    view! {
        <PassingMessage message=difference />
        <h2 class="hand-title">{t(title)}</h2>
        <OwnHand ticket />
        <Handovers ticket />
        {proofs}
    }
}

/// The seal vouches only for the cards as dealt, so every change since then is on show.
#[component]
fn Handovers(ticket: RwSignal<HandTicket>) -> impl IntoView {
    let sheets = use_sheets();
    let line = move |handover: Handover| {
        let said = Message::info(text::handover(&handover, &ticket.read()));
        let (is_own, is_face_down) = (handover.from == ticket.read().seat, handover.is_face_down);
        let forget = move || ticket.write().forget_handover(&handover);
        let question = Confirmation {
            title: Text::new("Take these cards back?", "收回这些牌？"),
            consequence: Text::new(
                "If the other player has scanned them, they must remove them on their phone, or you will both hold them.",
                "如果对方已经扫过码，请让对方在手机上移除，否则两个人手里都会有这些牌。",
            ),
            accept: Text::new("Take them back", "收回"),
        };
        let message = match (is_own, is_face_down) {
            (false, _) => said.offering(Text::new("Remove, if taken back", "如已收回，点此移除"), forget),
            (true, true) => said.offering(words::UNDO, forget),
            (true, false) => {
                said.offering(words::UNDO, move || sheets.confirm(question.clone(), forget.clone()))
            }
        };
        view! { <MessageLine message /> }
    };
    remounted(move || ticket.get().handovers.into_iter().map(line).collect_view())
}
