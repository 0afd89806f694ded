//! The page that a scanned code opens on a player's own phone. It keeps the seal and the hand.

use super::hand::Hand;
use super::options;
use super::share::{self, CODE, SEAL};
use crate::games::dealer::scanned::{self, LAST_HAND};
use crate::games::dealer::setup::seat_name;
use crate::games::dealer::text;
use crate::games::dealer::ticket::{HandTicket, SealTicket};
use crate::ui::prelude::*;
use crate::ui::saves;

/// For a guest, whose phone has a table of its own that is not the one they sit at.
pub fn way_back() -> AnyView {
    let link = |ticket: HandTicket| view! { <a class="button" href=ticket.link().to_string()>{t(Text::new("The hand I scanned", "我扫到的手牌"))}</a> };
    saves::device().peek(LAST_HAND).map(link).into_any()
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let (sealed, hand) = (SealTicket::from_link(link)?, HandTicket::from_link(link)?);
    let (number, seals) = (sealed.number, scanned::keep_seal(&saves::device(), &sealed, hand.is_some()));
    let warning = seals.has_other_than(&sealed.seal).then(|| Message::problem(text::OTHER_SEAL).view());
    let body = match hand {
        Some(hand) => own_hand(hand),
        None => {
            let kept = text!(
                "The seal of deal {number} is kept on this device. Now add a cut at the table.",
                "第 {number} 局的封条已保存在本机。现在可以去牌桌上切牌了。"
            );
            group("panel", vec![Message::good(kept).view(), share::fingerprint(SEAL, &sealed.seal)])
        }
    };
    Ok(group("column", vec![warning.into_any(), body]))
}

fn own_hand(scanned: HandTicket) -> AnyView {
    let kept = scanned::keep_hand(&saves::device(), &scanned);
    let is_same_deal = kept.has_same_deal(&scanned);
    let differs = (!is_same_deal).then(|| {
        let differs = Text::new(
            "This code gives other cards than the first one did. The first are kept.",
            "这个码里的牌与第一次扫到的不同，仍保留第一次的。",
        );
        Message::problem(differs).view()
    });
    let (number, name) = (kept.sealed.number, seat_name(kept.preset, kept.seat, &kept.name));
    let title = text!(
        "{name} · {game}, deal {number}",
        "{name} · {game}第 {number} 局",
        name = name,
        game = kept.preset.name()
    );
    let fingerprints =
        vec![share::fingerprint(SEAL, &kept.sealed.seal), share::fingerprint(CODE, &kept.code)];
    let ticket = saves::keep(&HandTicket::key(&kept.sealed.seal, kept.seat), kept);
    // An older code, or one from after an undo at the table: only the player knows which.
    let fewer = live(move || {
        let extra = scanned.extra.clone();
        let note = Message::info(Text::new(
            "This code lacks cards that an earlier one added.",
            "这个码里没有之前加进来的那几张牌。",
        ));
        let offer = || {
            note.offering(Text::new("Use this code", "以这个码为准"), move || {
                ticket.write().set_extra(extra.clone())
            })
            .view()
        };
        (is_same_deal && ticket.read().extra != scanned.extra).then(offer).into_any()
    });
    let hand = Hand {
        holding: memo(move || ticket.read().holding()),
        play: Callback::new(move |cards| ticket.write().plays.push(cards)),
        take_back: Callback::new(move |()| _ = ticket.write().plays.pop()),
        after_play: Callback::new(|()| ()),
    };
    view! { {differs}{fewer}<h2 class="hand-title">{t(title)}</h2>{hand.view()}{options::view(options::kept())}{group("", fingerprints)} }.into_any()
}
