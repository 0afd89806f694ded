//! Checks a revealed deal, on any device, and replays it.

use super::bridge::PbnButton;
use crate::browser::location;
use crate::cards::face::Face;
use crate::games::dealer::cards::view::options;
use crate::games::dealer::lab::view::swaps::Swaps;
use crate::games::dealer::phone::view::ScannedHandLink;
use crate::games::dealer::phone::view::share::{CODE, Cuts, Fingerprint, QrAndLink, SEAL};
use crate::games::dealer::sealing::evidence::{self, Verdict};
use crate::games::dealer::sealing::record::{self, Record};
use crate::games::dealer::sealing::seal::{self, Sealed};
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::text::{self, KITTY, deal_name};
use crate::ui::cards::faces::FaceRow;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::transfer::CopyButton;

const CARD_MS: u64 = 300;
const SHARE: Text = Text::new("Share this record", "分享这份记录");
const WHERE_TO_FIND: Text = Text::new(
    "At the table, History under More has each finished deal, with a code to scan. Open it on the phone that kept your seal or hand.",
    "牌桌的“更多 → 记录”里有每一局的结果和二维码。请用保存了封条或手牌的那部手机打开。",
);
const WHAT_IS_PROVED: Text = Text::new(
    "If a record matches a seal that you kept before cutting, the secret was fixed before your cut, and the hands follow from the secret and the cuts alone.",
    "如果记录与你在切牌前留存的封条一致，就说明密钥在你切牌之前已经确定，手牌只由密钥和切牌决定。",
);
const WHAT_IS_NOT: Text = Text::new(
    "That leaves some things open: whoever controls the dealing device could still look at the cards, and could steer the deal if the last cut is theirs or there is none. And a 256-bit secret cannot reach every order of two decks.",
    "但它不是万能的：掌握发牌设备的人仍可能偷看；如果最后一次切牌是他切的，或者没人切牌，他还能操纵结果。另外，256 位密钥覆盖不了两副牌的全部顺序。",
);

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let has_record = link.clone().without("lang") != Link::to(record::PATH);
    let record = has_record.then(|| Record::from_link(link)).transpose()?;
    Ok(view! { <CheckPage record /> }.into_any())
}

#[component]
fn CheckPage(record: Option<Record>) -> impl IntoView {
    options::put_into_effect();
    let body = match record {
        Some(record) => {
            let deal = record.deal.clone();
            view! {
                <Findings record />
                <DealReplay deal />
            }
            .into_any()
        }
        None => view! {
            <RecordEntry />
            <Note text=WHERE_TO_FIND />
            <ScannedHandLink />
        }
        .into_any(),
    };
    view! {
        <div class="column">
            {body} <div class="panel">
                <Note text=WHAT_IS_PROVED />
                <Note text=WHAT_IS_NOT />
            </div>
        </div>
    }
}

#[component]
fn RecordEntry() -> impl IntoView {
    let router = use_router();
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<Text>));
    let submit = move || match Record::from_pasted(&typed.read()) {
        Ok(record) => router.open(&record.link()),
        Err(error) => fault.set(Some(error.into())),
    };
    view! {
        <Entry
            label=Text::new("A revealed deal’s link or text", "已揭晓牌局的链接或文本")
            submit_label=Text::new("Check", "验证")
            typed
            fault
            on_submit=submit
        />
    }
}

#[component]
fn Findings(record: Record) -> impl IntoView {
    let sheets = use_sheets();
    let deal = record.deal.clone();
    let (record, noted) = (StoredValue::new(record), RwSignal::new(String::new()));
    let lines = move || {
        let messages = findings(&record.read_value(), &noted.read());
        messages.into_iter().map(|message| view! { <MessageLine message /> }).collect_view()
    };
    let cuts = if deal.cuts.is_empty() {
        let text = Text::new(
            "Nobody cut, so the dealing device alone chose this deal.",
            "没有人切牌，这一局完全由发牌设备决定。",
        );
        view! { <Note text /> }.into_any()
    } else {
        view! {
            <Note text=Text::new("Cuts, in order:", "切牌（按先后顺序）：") />
            <Cuts cuts=deal.cuts.clone() />
        }
        .into_any()
    };
    let share = move || sheets.open(SHARE, move || view! { <RecordCopies record=record.get_value() /> });
    view! {
        <div class="panel">
            <h2 class="hand-title">{t(deal_name(deal.number).dotted(&deal.setup.preset().name()))}</h2>
            <div class="findings" role="status">
                {lines}
            </div>
            {cuts}
            <div>
                <Fingerprint label=SEAL hash=seal::short(deal.seal()) />
                <Fingerprint label=CODE hash=seal::short(deal.code()) />
            </div>
            <Field label=Text::new("Seal you noted", "你记下的封条") typed=noted />
            <Button icon=Icon::Qr label=SHARE on_press=share />
        </div>
    }
}

/// The verdict, then each check. `noted` is the seal that the player has typed, if any.
fn findings(record: &Record, noted: &str) -> Vec<Message> {
    let noted_seal = seal::from_hex(noted);
    let (verdict, checks, kept) = evidence::check(&saves::device(), record, noted_seal);
    let mut lines = vec![match verdict {
        Verdict::AgreesWithItself => Message::info(verdict.text()),
        Verdict::MatchesHand | Verdict::MatchesSeal => Message::good(verdict.text()),
        Verdict::Fails | Verdict::OtherSeal | Verdict::SealPassedOver => Message::problem(verdict.text()),
    }];
    if !kept.unchecked.is_empty() {
        lines.push(Message::info(text::unchecked_seals(&kept.unchecked)));
    }
    // Passed checks under a mismatch would read as reassurance.
    let is_mismatch = matches!(verdict, Verdict::OtherSeal | Verdict::SealPassedOver);
    if is_mismatch {
        lines.push(Message::info(Text::new(
            "The record agrees with itself, but so would one that was made up afterwards.",
            "记录本身前后一致，但事后编造的记录也能做到这一点。",
        )));
    }
    for (check, passes) in checks.into_iter().filter(|_| !is_mismatch) {
        let text = check.text(passes, &record.deal.setup);
        lines.push(if passes { Message::good(text) } else { Message::problem(text) });
    }
    for hand in kept.hands.iter().filter(|hand| !hand.handovers.is_empty()) {
        let changes = hand.handovers.iter().map(|handover| text::handover(handover, hand));
        lines.push(Message::info(changes.fold(text::HANDOVERS_UNCHECKED, |all, change| all.and(&change))));
    }
    if noted_seal.is_none() && !noted.is_empty() {
        lines.push(Message::info(Text::new(
            "A seal has 32 characters, 0–9 and a–f.",
            "封条共 32 位，由 0–9 和 a–f 组成。",
        )));
    }
    lines
}

#[component]
fn DealReplay(deal: Sealed) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let replay = move || match chosen.get() {
        0 => view! { <CardByCard deal=deal.clone() /> }.into_any(),
        _ => view! { <Swaps deck=deal.setup.deck() swaps=deal.swaps() /> }.into_any(),
    };
    view! {
        <div class="panel">
            <Picker
                label=Text::new("Replay", "回放")
                options=[Text::new("Card by card", "逐张发牌"), Text::new("Swap by swap", "逐步洗牌")]
                chosen
            />
            {remounted(replay)}
        </div>
    }
}

#[component]
fn CardByCard(deal: Sealed) -> impl IntoView {
    let (order, layout) = (deal.order(), deal.setup.layout());
    let count = layout.seats * layout.each + layout.aside;
    let playback = Playback::new(count.into(), CARD_MS);
    playback.go_to(count);
    let pile = |text: Text, faces: Vec<Face>| {
        view! {
            <div>
                <Note text />
                <FaceRow faces />
            </div>
        }
    };
    let stock = deal.dealt().stock;
    let stock =
        (!stock.is_empty()).then(|| pile(Text::new("The rest, from the top", "剩余的牌（从上到下）"), stock));
    let piles = move || {
        let dealt = deal.setup.deal(&order[..playback.step()]);
        let hands =
            dealt.hands.into_iter().enumerate().map(|(seat, hand)| pile(deal.setup.seat_name(seat), hand));
        hands.chain((layout.aside > 0).then(|| pile(KITTY, dealt.aside))).collect_view()
    };
    view! {
        <div>
            <PlaybackControls playback />
        </div>
        {piles}
        {stock}
    }
}

#[component]
fn RecordCopies(record: Record) -> impl IntoView {
    let is_bridge = record.deal.setup.preset() == Preset::Bridge;
    let text = t(record.text(&location::address_of(&record.link()))).get();
    view! {
        <QrAndLink label=Text::new("QR code of this record", "这份记录的二维码") link=record.link() />
        <CopyButton label=Text::new("Copy as text", "复制为文本") text />
        {is_bridge
            .then(|| {
                view! { <PbnButton label=Text::new("Save as PBN", "保存为 PBN") records=vec![record] /> }
            })}
    }
}
