//! The page that a scanned code opens on a player's own phone. It keeps the seal and the hand.

use super::hand::PrivateHand;
use super::options::{self, FourColoursSwitch};
use super::share::{CODE, Fingerprint, SEAL};
use crate::games::dealer::scanned::{self, LAST_HAND};
use crate::games::dealer::setup::seat_name;
use crate::games::dealer::text;
use crate::games::dealer::ticket::{HandTicket, SealTicket};
use crate::ui::prelude::*;
use crate::ui::saves;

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
    ticket.map(|ticket| view! { <LinkButton label=Text::new("The hand I scanned", "我扫到的手牌") to=ticket.link() /> })
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let (sealed, hand) = (SealTicket::from_link(link)?, HandTicket::from_link(link)?);
    Ok(view! { <ScannedPage sealed hand /> }.into_any())
}

#[component]
fn ScannedPage(sealed: SealTicket, hand: Option<HandTicket>) -> impl IntoView {
    let seals = scanned::keep_seal(&saves::device(), &sealed, hand.is_some());
    let warning = seals
        .has_other_than(&sealed.seal)
        .then(|| view! { <MessageLine message=Message::problem(text::OTHER_SEAL) /> });
    let body = match hand {
        Some(scanned) => view! { <ScannedHand scanned /> }.into_any(),
        None => view! { <KeptSeal sealed /> }.into_any(),
    };
    view! { <div class="column">{warning}{body}</div> }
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
    let kept = scanned::keep_hand(&saves::device(), &scanned);
    let is_same_deal = kept.has_same_deal(&scanned);
    let (number, seal, code) = (kept.sealed.number, kept.sealed.seal, kept.code);
    let deal = text!("{game}, deal {number}", "{game}第 {number} 局", game = kept.preset.name());
    let title = seat_name(kept.preset, kept.seat, &kept.name).dotted(&deal);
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
    let take_back = move || {
        ticket.write().plays.pop();
    };
    view! {
        <PassingMessage message=difference />
        <h2 class="hand-title">{t(title)}</h2>
        <PrivateHand
            holding=memo(move || ticket.read().holding())
            on_play=move |faces| ticket.write().plays.push(faces)
            on_take_back=take_back
        />
        <FourColoursSwitch options=options::kept() />
        <div>
            <Fingerprint label=SEAL hash=seal />
            <Fingerprint label=CODE hash=code />
        </div>
    }
}
