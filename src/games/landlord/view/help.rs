//! How to play Dou Dizhu.

use crate::ui::prelude::*;

const PARAGRAPHS: &[Text] = &[
    Text::new(
        "The landlord plays against two farmers, and the side of whoever goes out first wins. The computer sees only its own cards, never yours or the kitty before you do. Every deal is shuffled fairly, and no money is involved.",
        "地主一个人打两个农民，谁先出完牌，谁那一方就赢。电脑只看得到它自己的牌，看不到你的牌，也不会提前看底牌。每一局都是公平洗牌，不涉及金钱。",
    ),
    Text::new(
        "Each player bids once, from 1 to 3 or not at all. The highest bidder is the landlord, takes the three cards of the kitty, and leads. After two passes in a row, whoever played last leads anew.",
        "每人叫一次分：1 到 3 分，或者不叫。叫分最高的当地主，拿三张底牌并先出牌。连续两家不出，最后出牌的人重新领出。",
    ),
    Text::new(
        "The ranks run 3, 4 … K, A, 2, black joker, red joker. You can play a single, a pair, three of a kind (alone, with one card or with a pair), five or more in a row, three or more pairs in a row, threes in a row (alone, or with a card or a pair for each), and four with two cards or two pairs. A run ends at the ace. Four of a kind is a bomb, which beats all of those; both jokers are the rocket, which beats every bomb.",
        "从小到大是 3、4……K、A、2、小王、大王。牌型有：单张、对子、三张（可带一张或一对）、顺子（五张起）、连对（三对起）、飞机（可带同样多的单张或对子）、四带二（两张或两对）。连牌最大到 A。四张相同的是炸弹，能压以上所有牌型；大小王一起是王炸，比炸弹还大。",
    ),
    Text::new(
        "The stake is the bid. Each bomb and the rocket double it, and so does a spring: the farmers never played, or the landlord only once. The landlord wins the stake from each farmer, or pays it to each.",
        "底分就是叫分。每出一个炸弹或王炸翻一倍；春天（农民一张没出，或地主只出了一手）再翻一倍。地主赢了向两个农民各收一份，输了各付一份。",
    ),
    Text::new(
        "Tap or swipe to choose cards. Part of a run, or of an answer to the table, is completed for you. A hint or taking a play back counts as help, and the counter does not. The coach, too, sees only your cards.",
        "点一下或滑过去就能选牌；选了顺子或压牌的一部分，会自动补全。提示和悔牌记为“借助提示”，记牌器不算。教练也只看得到你的牌。",
    ),
];

const KEYS: &[(Text, Text)] = &[
    (
        Text::new("3–9, 0, J, Q, K, A, 2, B, R", "3–9、0、J、Q、K、A、2、B、R"),
        Text::new(
            "Choose one more card: 0 is a ten, B and R are the jokers",
            "多选一张：0 是 10，B 是小王，R 是大王",
        ),
    ),
    (Text::new("Enter", "回车"), Text::new("Play", "出牌")),
    (Text::new("P, H", "P、H"), Text::new("Pass, hint", "不出、提示")),
    (Text::new("0–3", "0–3"), Text::new("Bid", "叫分")),
    (Text::new("Esc", "Esc"), Text::new("Choose anew", "重选")),
    (Text::new("Right arrow", "右方向键"), Text::new("Hurry the computer", "让电脑快一点")),
    (Text::new("Ctrl+Z", "Ctrl+Z"), Text::new("Take a play back", "悔牌")),
];

#[component]
pub fn Help() -> impl IntoView {
    let picture = |cards, caption| (sketch("mini-landlord", cards), caption);
    let pictures = vec![
        picture("3 4 5 6 7", Text::new("Lead any combination", "领出任意牌型")),
        picture("4 5 6 7 8", Text::new("Beat it with a higher one, or pass", "用更大的同型牌压，或者不出")),
        picture("9 9 9 9", Text::new("A bomb beats either", "炸弹能压普通牌型")),
    ];
    view! { <HowToPlay pictures paragraphs=PARAGRAPHS keys=KEYS /> }
}
