//! The page that a scanned code opens on a player's own phone. It keeps the seal and the hand.

use super::super::setup::seat_name;
use super::super::ticket::{HandTicket, SealTicket};
use super::hand::Hand;
use super::options::{self, Options};
use super::share::{self, CODE, SEAL};
use crate::browser::events;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let (sealed, hand) = (SealTicket::from_link(link)?, HandTicket::from_link(link)?);
    let has_seal = saves::peek::<SealTicket>(&SealTicket::key(&sealed.seal)).is_some();
    let is_contradicted = !has_seal
        && saves::load::<SealTicket>(SealTicket::LATEST_KEY)
            .is_some_and(|latest| latest.contradicts(&sealed));
    let warning = is_contradicted.then(|| {
        Message::problem(Text::new(
            "This device has another seal for a deal of this number. Unless you have changed tables, the seal was swapped.",
            "本机保存过同一局号的另一个封条。如果你没有换牌桌，那就是封条被调换了。",
        ))
        .view()
    });
    // A hand does not replace the seal that it contradicts: the check after play needs that one.
    if hand.is_none() || !is_contradicted {
        saves::store(SealTicket::LATEST_KEY, &sealed);
    }
    let number = sealed.number;
    let body = match hand {
        Some(hand) => own_hand(hand),
        None => {
            saves::store(&SealTicket::key(&sealed.seal), &sealed);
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
    let key = StoredValue::new(HandTicket::key(&scanned.sealed.seal, scanned.seat));
    let mut kept = saves::load(&key.read_value()).unwrap_or_else(|| scanned.clone());
    let differs = (!kept.merge(scanned)).then(|| {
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
    let ticket = RwSignal::new(kept);
    effect(move || saves::store(&key.read_value(), &*ticket.read()));
    events::on_window("storage", move || {
        saves::peek(&key.read_value())
            .filter(|saved| *saved != *ticket.read())
            .into_iter()
            .for_each(|saved| ticket.set(saved))
    });
    let hand = Hand {
        holding: Memo::new(move |_| ticket.read().holding()),
        play: Callback::new(move |cards| ticket.write().plays.push(cards)),
        take_back: Callback::new(move |()| _ = ticket.write().plays.pop()),
        after_play: Callback::new(|()| ()),
    };
    view! { {differs}<h2 class="hand-title">{t(title)}</h2>{hand.view()}{options::view(Options::kept())}{group("", fingerprints)} }.into_any()
}
