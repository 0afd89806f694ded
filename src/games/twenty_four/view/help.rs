//! How to play.

use crate::ui::prelude::*;

const PARAGRAPHS: &[Text] = &[
    Text::new(
        "Use every card, with + − × ÷, to make 24. Choose a card, an operator, then another card: the two combine.",
        "用加、减、乘、除把牌算成 24，每张牌都要用上。先点一张牌，再点运算符，再点另一张牌，两张牌就合成一张。",
    ),
    Text::new(
        "The card that you choose first goes on the left. Choose it again to deselect it. Every hand can be solved, unless you ask for others.",
        "先点的牌在算式左边，再点一次可以取消选择。默认每一题都有解。",
    ),
    Text::new(
        "Fractions and negative numbers are allowed: 8÷(3−8÷3)=24.",
        "中间结果可以是分数或负数，例如 8÷(3−8÷3)=24。",
    ),
    Text::new(
        "Above the cards, choose a level, or hands that need neither. Each press of Hint tells a little more.",
        "在牌的上方可以选难度，也可以选不出现分数和负数的题。“提示”每按一次会多透露一点。",
    ),
    Text::new(
        "The level’s button also has a sprint, and a duel for two. Learn teaches one idea at a time, and keeps the hands that you missed.",
        "选难度的地方还能选限时赛和双人对战。“学”里逐关学思路，错题本也在那里。",
    ),
];

const KEYS: &[(Text, Text)] = &[
    (
        Text::new("0–9, J, Q, K", "0–9、J、Q、K"),
        Text::new("Choose a card by typing its number, as in 10+13", "输入点数选牌，例如 10+13"),
    ),
    (Text::new("Arrow keys, Enter", "方向键、Enter"), Text::new("Choose any card", "选择任意一张牌")),
    (Text::new("+ - * /", "+ - * /"), Text::new("Choose an operator", "选择运算符")),
    (Text::new("Esc", "Esc"), Text::new("Deselect", "取消选择")),
    (Text::new("H, T", "H、T"), Text::new("Hint; type the whole expression", "提示；输入完整算式")),
    (Text::new("S", "S"), Text::new("Skip, in a sprint, round or duel", "在限时赛、闯关或对战中跳过")),
    (
        Text::new("Z, M, N", "Z、M、N"),
        Text::new("In a duel: left buzzer, right buzzer, next hand", "对战中：左方抢答、右方抢答、下一题"),
    ),
    UNDO_KEYS,
];

#[component]
pub fn Help() -> impl IntoView {
    let pictures = vec![
        (sketch("mini-24", "1* 2* 3 4"), Text::plain("1 + 2")),
        (sketch("mini-24", "_ 3* 3* 4"), Text::plain("3 + 3")),
        (sketch("mini-24", "_ _ 6* 4*"), Text::plain("6 × 4 = 24")),
    ];
    view! { <HowToPlay pictures paragraphs=PARAGRAPHS keys=KEYS /> }
}
