//! What the dealer says about its cards, errors and findings.

use super::lab::tally::{Bias, FREEDOM, Finding};
use super::phone::handover::Handover;
use super::phone::ticket::{HandTicket, SealTicket};
use super::questions::Report;
use super::sealing::evidence::{Check, Verdict};
use super::sealing::links::{LinkError, MOST_BYTES};
use super::sealing::seal::{self, LONGEST_CUT, MOST_CUTS};
use super::table::round::CutError;
use super::table::setup::{LONGEST_NAME, Setup, SetupError};
use crate::language::{Text, counted, grouped};
use crate::link::part_name;

pub const BOARD: Text = Text::new("Board", "公共牌");
pub const KITTY: Text = Text::new("Kitty", "底牌");
pub const SCORE: Text = Text::new("Score", "记分");
pub const CHECK: Text = Text::new("Check a deal", "验证牌局");
pub const LAB: Text = Text::new("Shuffle lab", "洗牌实验室");

pub fn deal_name(number: u32) -> Text {
    text!("Deal {number}", "第 {number} 局")
}

pub fn card_count(count: usize) -> Text {
    counted(count, "card", "张")
}

impl From<SetupError> for Text {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::NotThisGame => {
                Text::new("The table’s set-up does not fit its game.", "牌桌设置与所选的牌不符。")
            }
            SetupError::TooFewCards { needed, deck } => text!(
                "This deal needs {needed} cards, but the deck has {deck}. Deal fewer, or add a deck.",
                "这样发需要 {needed} 张牌，但一共只有 {deck} 张。请少发几张，或加一副牌。"
            ),
            SetupError::LongName { seat } => {
                let seat = seat + 1;
                text!(
                    "The name of seat {seat} is over {LONGEST_NAME} characters.",
                    "{seat} 号位的名字超过了 {LONGEST_NAME} 个字。"
                )
            }
        }
    }
}

impl From<CutError> for Text {
    fn from(error: CutError) -> Self {
        match error {
            CutError::Empty => Text::new("Type any word or number.", "请随意输入一个词或数字。"),
            CutError::TooLong => {
                text!("A cut has at most {LONGEST_CUT} characters.", "每次切牌最多 {LONGEST_CUT} 个字。")
            }
            CutError::TooMany => {
                text!("A deal takes at most {MOST_CUTS} cuts.", "每局最多切 {MOST_CUTS} 次。")
            }
        }
    }
}

impl From<LinkError> for Text {
    fn from(error: LinkError) -> Self {
        let (most, again) = (
            MOST_BYTES / 1000,
            Text::new("Scan or copy the whole link again.", "请重新扫码，或复制完整的链接。"),
        );
        match error {
            LinkError::TooLong => text!(
                "That is too long for a deal: the limit is {most} KB.",
                "内容太长，一局的记录最多 {most} KB。"
            ),
            LinkError::NoRecord => Text::new(
                "There is no record here. Paste the link or text of a revealed deal.",
                "没有找到记录。请粘贴已揭晓牌局的链接或文本。",
            ),
            LinkError::TextDiffers => Text::new(
                "This text does not say what its link does: some of its lines were changed or left out. Paste the link alone to see the real hands.",
                "这段文字与其中的链接对不上：有的行被改过或删掉了。只粘贴链接，就能看到真正的手牌。",
            ),
            LinkError::Newer => Text::new(
                "This link is from a newer version. Reload the app.",
                "这个链接来自更新的版本，请刷新后再试。",
            ),
            LinkError::Missing(part) => {
                text!("The link has no {part}.", "链接缺少{part}。", part = part_name(part)).and(&again)
            }
            LinkError::Damaged(part) => {
                text!("The link’s {part} is damaged.", "链接里的{part}已损坏。", part = part_name(part))
                    .and(&again)
            }
            LinkError::Setup(error) => Text::from(error).and(&again),
        }
    }
}

/// "deal 3 (491f c3ae…)", for each.
fn seal_list(seals: &[SealTicket]) -> Text {
    const MOST_NAMED: usize = 3;
    let name = |SealTicket { number, seal }: &SealTicket| {
        let start = seal::spaced(&seal[..4]);
        text!("deal {number} ({start}…)", "第 {number} 局（{start}…）")
    };
    let others = seals.len().saturating_sub(MOST_NAMED);
    let rest = (others > 0).then(|| text!("{others} more", "另外 {others} 局"));
    Text::list(seals.iter().take(MOST_NAMED).map(name).chain(rest))
}

pub fn unchecked_seals(seals: &[SealTicket]) -> Text {
    text!(
        "This phone has seen no record yet for {seals}.",
        "本机还没见到{seals}的记录。",
        seals = seal_list(seals)
    )
}

/// The notice gives the facts and leaves the verdict to the player, who alone knows where they sat.
pub fn seal_without_hand(seals: &[SealTicket]) -> Text {
    text!(
        "You scanned another seal earlier, for {seals}, and no hand came with it. If that was for these same cards, ask the dealer why the seal has changed.",
        "你之前扫过{seals}的封条，但没有拿到那一局的手牌。如果那就是现在这一局，请问问发牌的人为什么换了封条。",
        seals = seal_list(seals)
    )
}

/// The sentence names no card, since the hand may lie face down.
pub fn handover(handover: &Handover, hand: &HandTicket) -> Text {
    let cards = counted(handover.cards.len(), "card", "张牌");
    let giver = hand.name_of(handover.from);
    match (handover.from == hand.seat, handover.is_face_down) {
        (true, true) => text!("You put {cards} face down.", "你扣下了 {cards}。", cards = cards),
        (true, false) if let Some(to) = handover.to => {
            text!(
                "You handed {taker} {cards}.",
                "你给了{taker} {cards}。",
                taker = hand.name_of(to),
                cards = cards
            )
        }
        (true, false) => text!("You handed over {cards}.", "你给出了 {cards}。", cards = cards),
        (false, _) => {
            text!("{giver} handed you {cards}.", "{giver}给了你 {cards}。", giver = giver, cards = cards)
        }
    }
}

pub const HANDOVERS_UNCHECKED: Text = Text::new(
    "A record has the hands as they were dealt. It cannot check what changed hands afterwards:",
    "记录里只有发牌时的手牌，无法验证之后的变动：",
);

impl Verdict {
    pub fn text(self) -> Text {
        match self {
            Self::Fails => Text::new("This record does not check out.", "这份记录对不上。"),
            Self::AgreesWithItself => Text::new(
                "The record agrees with itself. This device kept no seal or hand to compare it with, so that is all it shows.",
                "记录前后一致。但本机没有保存这一局的封条或手牌可供比对，所以只能说明这一点。",
            ),
            Self::OtherSeal => Text::new(
                "This record’s seal is not one that this phone kept. If you scanned this deal, these are not the cards that were sealed: ask the dealer why.",
                "这份记录的封条与本机保存的对不上。如果这一局你扫过码，那么这不是当时封存的那副牌，请问问发牌的人。",
            ),
            Self::SealPassedOver => Text::new(
                "The record matches the hand on this device, but that hand did not come under the last seal that you scanned. If that seal was for these same cards, this is not the deal that you were shown.",
                "记录与本机保存的手牌一致，但这手牌用的不是你最后扫的那个封条。如果那个封条就是这一局的，那么这就不是当时封存的那副牌。",
            ),
            Self::MatchesHand => Text::new(
                "The record matches the hand on this device. The seal came with that hand, so this does not show that it was fixed before the cuts.",
                "记录与本机保存的手牌一致。但封条是随手牌一起收到的，不能证明它在切牌之前就已确定。",
            ),
            Self::MatchesSeal => Text::new(
                "The record matches your seal: the deck was not swapped. Check that your own cut is listed below.",
                "记录与你留存的封条一致：这副牌没有被调换。请再确认下面有你切的那一次。",
            ),
        }
    }
}

impl Check {
    pub fn text(self, passes: bool, setup: &Setup) -> Text {
        let subject = match self {
            Self::Seal => Text::new("Seal, from the secret", "由密钥算出的封条"),
            Self::Code => Text::new("Deal code, from the cuts", "由切牌算出的牌局码"),
            Self::Hands => Text::new("Hands, from the shuffle", "由洗牌得到的手牌"),
            Self::KeptSeal => Text::new("The seal on this device", "本机保存的封条"),
            Self::NotedSeal => Text::new("The seal that you noted", "你记下的封条"),
            Self::KeptHand(seat) => text!(
                "The hand and deal code on this device ({seat})",
                "本机保存的手牌和牌局码（{seat}）",
                seat = setup.seat_name(seat)
            ),
        };
        if passes {
            text!("{subject}: fits", "{subject}：相符", subject = subject)
        } else {
            text!("{subject}: does not fit", "{subject}：不符", subject = subject)
        }
    }
}

/// To two significant digits, or more before the point.
fn percent(share: f64) -> String {
    let decimals = (1.0 - (100.0 * share).max(1e-9).log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}%", 100.0 * share)
}

pub fn chance(share: f64) -> Text {
    let one_in = (1.0 / share).round();
    match share {
        0.0 => Text::plain(0),
        ..1e-9 => Text::new("under 1 in a billion", "不到十亿分之一"),
        ..0.1 => text!(
            "{share} (1 in {one_in})",
            "{share}（1/{one_in}）",
            share = Text::plain(percent(share)),
            one_in = Text::plain(grouped(one_in as usize))
        ),
        0.995.. => Text::new("over 99%", "超过 99%"),
        _ => Text::plain(percent(share)),
    }
}

pub fn report(runs: usize, finding: Finding) -> Report {
    let Finding { chi_square, bias, typical_bias, worst: (card, place, gap), full_shade, shades } = finding;
    let (card, place, times) = (card + 1, place + 1, 1.0 + gap);
    let (typical, full, chi_square, fair) =
        (percent(typical_bias), percent(full_shade), grouped(chi_square as usize), grouped(FREEDOM));
    let statistic = text!(
        "Chi-square is {chi_square}; a fair shuffle gives about {fair}.",
        "卡方值为 {chi_square}，公平的洗牌约为 {fair}。"
    );
    let worst = text!(
        "Card {card} in place {place} is furthest off, at {times:.2} times its fair share.",
        "第 {card} 张牌落在第 {place} 位的次数是应有的 {times:.2} 倍。"
    );
    let verdict = match bias {
        Bias::Certain => text!(
            "Biased: a typical square is {typical} off its fair share.",
            "有偏差：每一格通常偏离应有次数 {typical}。"
        ),
        Bias::Suspected => Text::new(
            "Suspicious: chance seldom gives such differences. Run more to be sure.",
            "可疑：随机波动很少有这么大。多洗几次再下结论。",
        ),
        Bias::NotFound => Text::new(
            "No bias found: chance explains these differences.",
            "未发现偏差：这些差异用随机波动就能解释。",
        ),
    };
    let details = if bias == Bias::NotFound { statistic } else { worst.and(&statistic) };
    let legend = text!(
        "Across: where a card began. Down: where it landed. Red squares are too often, blue dots too seldom; the darkest are {full} off.",
        "横向是牌原来的位置，纵向是洗后的位置。红色方块偏多，蓝色圆点偏少，最深的偏离 {full}。"
    );
    Report { runs, bias, verdict, details, legend, shades }
}
