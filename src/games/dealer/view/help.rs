//! How to play.

use crate::ui::prelude::*;

const PARAGRAPHS: &[Text] = &[
    Text::new(
        "Under Deal, the slider turns up cards from a shuffled deck. Table runs a real game: choose it above the felt, then pass the phone round, or let each player scan their hand. Scores keeps the evening’s totals, for real cards too.",
        "在“发牌”里拖动滑块，就能从洗好的牌堆里翻牌。“牌桌”用来真打：先在桌面上方选打什么，再轮流传手机，或各自扫码拿牌。“记分”记整场的分数，打真牌也能用。",
    ),
    Text::new(
        "The shuffle is Fisher–Yates: each place in turn takes one of the remaining cards, all with the same chance. Each draw comes from your device’s secure random source. The order then stays until you reshuffle.",
        "洗牌用的是 Fisher–Yates 算法：每个位置依次从剩下的牌里抽一张，每张牌机会均等。随机数来自设备自带的安全随机源。不重新洗牌，牌的顺序就不会变。",
    ),
    Text::new(
        "If somebody doubts the dealer, turn on the seal in the table’s set-up: after play, anybody can check the deal on their own phone.",
        "如果有人怀疑发牌，就在牌桌设置里打开封条，打完后每个人都能用自己的手机验证。",
    ),
];

const KEYS: &[(Text, Text)] =
    &[(Text::new("Arrow keys", "方向键"), Text::new("One card more or fewer", "多发或少发一张"))];

#[component]
pub fn Help() -> impl IntoView {
    let icon = |icon| view! { <IconImage icon /> }.into_any();
    let pictures = vec![
        (super::Miniature().into_any(), Text::new("Deal any game", "各种牌都能发")),
        (icon(Icon::Qr), Text::new("Hands on any phone", "手牌可扫码拿走")),
        (icon(Icon::Lock), Text::new("Check it afterwards", "打完可以验证")),
    ];
    view! { <HowToPlay pictures paragraphs=PARAGRAPHS keys=KEYS /> }
}
