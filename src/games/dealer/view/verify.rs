//! Checks a revealed deal, on any device, and replays it.

use super::share::{self, CODE, SEAL};
use super::table::deal_name;
use super::{ceremony, faces, options, phone, swaps};
use crate::browser::location;
use crate::games::dealer::evidence::{self, Kept, Verdict};
use crate::games::dealer::record::{self, Record};
use crate::games::dealer::seal::{self, Sealed};
use crate::games::dealer::text;
use crate::ui::prelude::*;
use crate::ui::words::say;
use crate::ui::{router, saves, sheet};

const CARD_MS: u64 = 300;

pub fn view(link: &Link) -> Result<AnyView, Text> {
    options::kept();
    if link.clone().without("lang") != Link::to(record::PATH) {
        return Ok(checked(Record::from_link(link)?));
    }
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = Callback::new(move |()| {
        fault.set(
            Record::from_text(&typed.read()).map(|record| router::open(&record.link())).err().map(Text::from),
        )
    });
    let label = Text::new("A revealed deal’s link or text", "已揭晓牌局的链接或文本");
    let entry = Entry {
        label,
        example: "",
        submit_label: Text::new("Check", "验证"),
        typed,
        fault: fault.into(),
        submit,
    };
    let how = Text::new(
        "The table’s History has each finished deal, with a code to scan. Open it on the phone that kept your seal or hand. If you paste a record, only the link in it is checked.",
        "牌桌的“记录”里有每一局的结果和二维码。请用保存了封条或手牌的那部手机打开。粘贴文本时，只读取其中的链接。",
    );
    Ok(group("column", vec![entry.view(), paragraph("note", how), phone::way_back(), limits()]))
}

fn limits() -> AnyView {
    let paragraphs = [
        Text::new(
            "If a record matches a seal that you kept before cutting, the secret was fixed before your cut, and the hands follow from the secret and the cuts alone.",
            "如果记录与你在切牌前留存的封条一致，就说明密钥在你切牌之前已经确定，手牌只由密钥和切牌决定。",
        ),
        Text::new(
            "That leaves some things open: whoever controls the dealing device could still look at the cards, and could steer the deal if the last cut is theirs or there is none. And a 256-bit secret cannot reach every order of two decks.",
            "但它不是万能的：掌握发牌设备的人仍可能偷看；如果最后一次切牌是他切的，或者没人切牌，他还能操纵结果。另外，256 位密钥覆盖不了两副牌的全部顺序。",
        ),
    ];
    group("panel", paragraphs.map(|text| paragraph("note", text)).into())
}

fn checked(record: Record) -> AnyView {
    let (deal, noted) = (record.deal.clone(), RwSignal::new(String::new()));
    let title = text!(
        "{deal} · {game}",
        "{deal} · {game}",
        deal = deal_name(deal.number),
        game = deal.setup.preset().name()
    );
    let fingerprints = vec![
        share::fingerprint(SEAL, &seal::short(deal.seal())),
        share::fingerprint(CODE, &seal::short(deal.code())),
    ];
    let cuts = match deal.cuts.is_empty() {
        true => paragraph(
            "note",
            Text::new(
                "Nobody cut, so the dealing device alone chose this deal.",
                "没有人切牌，这一局完全由发牌设备决定。",
            ),
        ),
        false => (
            paragraph("note", Text::new("Cuts, in order:", "切牌（按先后顺序）：")),
            ceremony::cuts(&deal.cuts),
        )
            .into_any(),
    };
    let record = StoredValue::new(record);
    let findings = live(move || {
        let (record, seal) = (record.read_value(), seal::from_hex(&noted.read()));
        let kept = Kept::on(&saves::device(), &record, seal);
        let (verdict, checks) = evidence::examine(&record, &kept);
        let toned =
            |is_good: bool, text: Text| if is_good { Message::good(text) } else { Message::problem(text) };
        let headline = if verdict == Verdict::AgreesWithItself {
            Message::info(verdict.text())
        } else {
            toned(matches!(verdict, Verdict::MatchesHand | Verdict::MatchesSeal), verdict.text())
        };
        let mut lines = vec![headline];
        lines.extend(
            (verdict != Verdict::OtherSeal && kept.seals.has_other_than(&record.seal))
                .then(|| Message::problem(text::OTHER_SEAL)),
        );
        lines.extend(
            checks.into_iter().map(|(check, passes)| toned(passes, check.text(passes, &record.deal.setup))),
        );
        lines.extend((seal.is_none() && !noted.read().is_empty()).then(|| {
            Message::info(Text::new(
                "A seal has 32 characters, 0–9 and a–f.",
                "封条共 32 位，由 0–9 和 a–f 组成。",
            ))
        }));
        view! { <div class="findings" role="status">{lines.into_iter().map(Message::view).collect_view()}</div> }.into_any()
    });
    let is_shuffle = RwSignal::new(0);
    let parts = vec![Text::new("Card by card", "逐张发牌"), Text::new("Swap by swap", "逐步洗牌")];
    let replay = vec![
        picker(Text::new("Replay", "回放"), parts, is_shuffle),
        renewed(move || {
            if is_shuffle.get() == 1 {
                untrack(|| swaps::view(deal.setup.deck(), deal.swaps()))
            } else {
                untrack(|| dealing(deal.clone()))
            }
        }),
    ];
    let share = Action::new("qr", Text::new("Share this record", "分享这份记录"), move || {
        open_sharing(record.get_value())
    });
    let verdict = view! { <h2 class="hand-title">{t(title)}</h2>{findings}{cuts}{group("", fingerprints)}{field(Text::new("Seal you noted", "你记下的封条"), "text", noted)}{share.view("button")} };
    group("column", vec![group("panel", vec![verdict.into_any()]), group("panel", replay), limits()])
}

fn dealing(deal: Sealed) -> AnyView {
    let (order, layout) = (deal.order(), deal.setup.layout());
    let count = layout.seats * layout.each + layout.aside;
    let playback = Playback::new(count.into(), CARD_MS);
    playback.go_to(count);
    let stock = deal.dealt().stock;
    let pile = |label, cards: &[_]| group("", vec![paragraph("note", label), faces::row(cards)]);
    let stock = (!stock.is_empty())
        .then(|| pile(Text::new("The rest, from the top", "剩余的牌（从上到下）"), &stock));
    let hands = live(move || {
        let dealt = deal.setup.deal(&order[..playback.step()]);
        let hands = dealt.hands.iter().enumerate().map(|(seat, hand)| pile(deal.setup.seat_name(seat), hand));
        hands
            .chain((layout.aside > 0).then(|| pile(Text::new("Kitty", "底牌"), &dealt.aside)))
            .collect_view()
            .into_any()
    });
    (group("", vec![playback.view()]), hands, stock).into_any()
}

fn open_sharing(record: Record) {
    sheet::open(Text::new("Share this record", "分享这份记录"), move || {
        let text = say(&record.text(&location::address_of(&record.link())));
        let pbn = record.pbn().map(|pbn| copyable(Text::plain("PBN"), pbn));
        (
            share::qr_and_link(Text::new("QR code of this record", "这份记录的二维码"), &record.link()),
            copyable(Text::new("As text", "文本"), text),
            pbn,
        )
            .into_any()
    });
}
