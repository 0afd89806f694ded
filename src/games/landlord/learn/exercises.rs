//! The exercises of the lessons. The tests prove their answers.

use super::exercise::{Exercise, Setting};
use crate::games::landlord::rules::Role;
use crate::language::Text;

/// The landlord leads, and the others do not matter.
const LEAD: Setting = Setting { role: Some(Role::Landlord), hand: "", others: [""; 2], table: "" };

const TWO_PLAYS: Text = Text::new(
    "These cards can go in just two plays. Make one of the two.",
    "这些牌只要两手就能出完，请出其中一手。",
);

pub static COMBINATIONS: [Exercise; 7] = [
    Exercise {
        task: Text::new(
            "The aim is to be first to play all your cards. Tap two cards of one rank, a pair, and then Play.",
            "谁先出完牌谁赢。点两张点数相同的牌（对子），再点“出牌”。",
        ),
        setting: Setting { hand: "3577JK", ..LEAD },
        answers: &["77"],
        why: Text::new(
            "One card, a pair or three of a kind can be played. Suits never matter.",
            "单张、对子、三张都可以出。斗地主不看花色。",
        ),
    },
    Exercise {
        task: Text::new(
            "A pair of 9s is on the table. Beat it with a higher pair.",
            "桌上是一对 9。请用更大的对子压住它。",
        ),
        setting: Setting { hand: "55QQK", table: "99", ..LEAD },
        answers: &["QQ"],
        why: Text::new(
            "An answer is of the same kind, and higher. The ranks run from 3 up to A, then 2, and then the two jokers.",
            "压牌要牌型相同、点数更大。从小到大是 3 到 A，然后是 2、小王、大王。",
        ),
    },
    Exercise {
        task: Text::new("Play five cards in a row: a straight.", "出五张相连的牌，这叫顺子。"),
        setting: Setting { hand: "356789Q2", ..LEAD },
        answers: &["56789"],
        why: Text::new(
            "A straight has five cards or more, and ends at the ace. The 2s and jokers are never in a run.",
            "顺子至少五张，最大到 A。2 和王不能连。",
        ),
    },
    Exercise {
        task: Text::new("Play three pairs in a row.", "出三个相连的对子，这叫连对。"),
        setting: Setting { hand: "667788J2", ..LEAD },
        answers: &["667788"],
        why: Text::new(
            "A run of pairs has three or more. Only one of the same length answers it.",
            "连对至少三对，只能用同样长的连对来压。",
        ),
    },
    Exercise {
        task: Text::new(
            "Play the three 8s, and take one spare card with them.",
            "出三个 8，再带上一张单牌。",
        ),
        setting: Setting { hand: "4888K", ..LEAD },
        answers: &["4888", "888K"],
        why: Text::new(
            "Three of a kind can take one card or one pair along. Only the three count for its height.",
            "三张可以带一张单牌或一个对子，比大小只看那三张。",
        ),
    },
    Exercise {
        task: Text::new(
            "Two threes in a row are an airplane, and each takes a spare card. Play all eight cards.",
            "两组相连的三张叫飞机，每组可以带一张。请一手出完八张。",
        ),
        setting: Setting { hand: "35999TTT", ..LEAD },
        answers: &["35999TTT"],
        why: Text::new(
            "The spare cards are its wings: all singles, or all pairs.",
            "带的牌叫翅膀，要么都是单张，要么都是对子。",
        ),
    },
    Exercise {
        task: Text::new(
            "You have no straight, but four of a kind is a bomb. Beat the table with it.",
            "你没有顺子，但四张相同的牌是炸弹。用它压住桌上的牌。",
        ),
        setting: Setting { hand: "4444JK", table: "TJQKA", ..LEAD },
        answers: &["4444"],
        why: Text::new(
            "A bomb beats any other kind, and doubles the stake. Both jokers together are the rocket, which beats every bomb.",
            "炸弹能压其他任何牌型，还让分数翻倍。大小王一起出是王炸，比所有炸弹都大。",
        ),
    },
];

pub static SPLITTING: [Exercise; 3] = [
    Exercise {
        task: TWO_PLAYS,
        setting: Setting { hand: "356789JJJ", ..LEAD },
        answers: &["3JJJ", "56789"],
        why: Text::new(
            "The jacks take along the 3, which fits nowhere else. Count a hand in plays, not in cards.",
            "三个 J 带走哪里都配不上的 3，剩下一条顺子。理牌要数手数，不数张数。",
        ),
    },
    Exercise {
        task: TWO_PLAYS,
        setting: Setting { hand: "34567888K", ..LEAD },
        answers: &["34567", "888K"],
        why: Text::new(
            "The straight stops at the 7, so that the three 8s stay whole and can take the king.",
            "顺子连到 7 就停，三个 8 不拆开，正好带走 K。",
        ),
    },
    Exercise {
        task: TWO_PLAYS,
        setting: Setting { hand: "345667789T", ..LEAD },
        answers: &["34567", "6789T"],
        why: Text::new(
            "The longest straight would leave a lone 6 and a lone 7. Two short ones use them up.",
            "出最长的顺子会剩下单 6 和单 7，拆成两条短顺子就一张不剩。",
        ),
    },
];

pub static KEEPING_THE_LEAD: [Exercise; 3] = [
    Exercise {
        task: Text::new(
            "If nobody beats your play, you lead again. The top row shows what the others hold between them. Which play is sure to win?",
            "没人压你的牌，就还是你出。最上面一行是另外两家合起来的牌。怎样出才稳赢？",
        ),
        setting: Setting { hand: "4JJ", others: ["K", "99Q"], ..LEAD },
        answers: &["JJ"],
        why: Text::new(
            "No pair beats the jacks. With two plays left, the safe one goes first: the last need not win anything.",
            "外面没有更大的对子。只剩两手牌时，先出没人压得住的，最后一手再小也没关系。",
        ),
    },
    Exercise {
        task: Text::new(
            "You have three plays, and only one is high. Which play is sure to win?",
            "你还有三手牌，只有一张大牌。怎样出才稳赢？",
        ),
        setting: Setting { hand: "352", others: ["79Q", "8TK"], ..LEAD },
        answers: &["3", "5"],
        why: Text::new(
            "Lead a low card, and keep the 2 to win the lead back. Then your last card goes.",
            "先出一张小牌，留着 2 把出牌权夺回来，再出最后一张。",
        ),
    },
    Exercise {
        task: Text::new(
            "The next player has one card left. Which play is sure to win?",
            "下家只剩一张牌了。怎样出才稳赢？",
        ),
        setting: Setting { hand: "5588J", others: ["Q", "47K"], ..LEAD },
        answers: &["55", "88"],
        why: Text::new(
            "One card cannot answer a pair, and the other player has none. Play the pairs, and the single last.",
            "一张牌压不了对子，另一家也没有对子。先出对子，单张留到最后。",
        ),
    },
];

const COUNT_AND_WIN: Text = Text::new(
    "Look at the counter in the top row: which of your plays can no longer be beaten?",
    "看看最上面的记牌器：你的哪一手牌已经没人压得住了？",
);

pub static COUNTING: [Exercise; 3] = [
    Exercise {
        task: COUNT_AND_WIN,
        setting: Setting { hand: "6K", others: ["Q", "49J"], ..LEAD },
        answers: &["K"],
        why: Text::new(
            "The jokers, 2s and aces are gone, so a king is the highest card. Count those ten cards in every deal.",
            "王、2 和 A 都出完了，K 就是最大的。每一局都要记住这十张牌。",
        ),
    },
    Exercise {
        task: COUNT_AND_WIN,
        setting: Setting { hand: "TTA", others: ["992", "46"], ..LEAD },
        answers: &["TT"],
        why: Text::new(
            "A 2 is still out, so the ace is not safe. But the only pair left is lower than your tens.",
            "外面还有一张 2，A 不保险。但外面唯一的对子比一对 10 小。",
        ),
    },
    Exercise {
        task: COUNT_AND_WIN,
        setting: Setting { hand: "QQ2", others: ["KK", "A"], ..LEAD },
        answers: &["2"],
        why: Text::new(
            "Two kings are out, and may be in one hand. Both jokers are gone, so the 2 is safe.",
            "外面有两张 K，可能就是一对。大小王都出了，2 才是稳的。",
        ),
    },
];

pub static HELPING: [Exercise; 3] = [
    Exercise {
        task: Text::new(
            "The farmers win together. Your partner is next, with one card left. What do you lead?",
            "两个农民同输同赢。队友是你的下家，只剩一张牌。你出什么？",
        ),
        setting: Setting { role: Some(Role::FirstFarmer), hand: "399KK", others: ["8", "6A22"], ..LEAD },
        answers: &["3"],
        why: Text::new(
            "Your lowest single lets your partner go out, before the landlord has a turn.",
            "出最小的单张送队友走，地主连出牌的机会都没有。",
        ),
    },
    Exercise {
        task: Text::new(
            "Your partner has played a 5. The landlord is next, with one card left. What do you do?",
            "队友出了 5。你的下家是地主，只剩一张牌。你怎么办？",
        ),
        setting: Setting { role: Some(Role::SecondFarmer), hand: "4472", others: ["K", "89T"], table: "5" },
        answers: &["2"],
        why: Text::new(
            "Whoever plays just before the landlord must block with a high card, even over their partner.",
            "地主的上家要用大牌顶住，哪怕压的是队友。这叫顶牌。",
        ),
    },
    Exercise {
        task: Text::new(
            "Your partner has played two aces, and has one card left. What do you do?",
            "队友出了一对 A，只剩一张牌。你怎么办？",
        ),
        setting: Setting { role: Some(Role::SecondFarmer), hand: "36822", others: ["59J", "4"], table: "AA" },
        answers: &[""],
        why: Text::new(
            "The landlord cannot beat the aces, so your partner leads again and goes out. Do not take a lead that is already yours.",
            "地主压不了这对 A，队友接着出最后一张就赢了。别抢自己人的出牌权。",
        ),
    },
];

const WOULD_YOU_BID: Text = Text::new(
    "The landlord plays alone against two, for twice the stake. Would you bid with this hand?",
    "地主一个打两个，输赢都是双份。这手牌你叫不叫？",
);

pub static BIDDING: [Exercise; 3] = [
    Exercise {
        task: WOULD_YOU_BID,
        setting: Setting { role: None, hand: "34567999JJAA222BR", ..LEAD },
        answers: &["3", "2", "1"],
        why: Text::new(
            "The rocket and three 2s win the lead back, and the low cards go in one straight. This hand is worth a 3.",
            "有王炸和三个 2 抢出牌权，小牌一条顺子就走完。这手牌值得叫 3 分。",
        ),
    },
    Exercise {
        task: WOULD_YOU_BID,
        setting: Setting { role: None, hand: "33445668899JJQKKA", ..LEAD },
        answers: &["0"],
        why: Text::new(
            "Without a 2 or a joker, you would hardly get the lead back. Three cards of the kitty will not mend that.",
            "没有 2 也没有王，出牌权丢了就很难拿回来，三张底牌救不了。",
        ),
    },
    Exercise {
        task: WOULD_YOU_BID,
        setting: Setting { role: None, hand: "3344566889JJQQK2R", ..LEAD },
        answers: &["0"],
        why: Text::new(
            "Two high cards are tempting, but the rest needs nine plays. Weigh the high cards against the plays.",
            "两张大牌很诱人，可剩下的牌要九手才出得完。叫分既要看大牌，也要数手数。",
        ),
    },
];

/// Empty for a lesson of endgames.
pub fn of_lesson(slug: &str) -> &'static [Exercise] {
    match slug {
        "combinations" => &COMBINATIONS,
        "splitting" => &SPLITTING,
        "lead" => &KEEPING_THE_LEAD,
        "counting" => &COUNTING,
        "partner" => &HELPING,
        "bidding" => &BIDDING,
        _ => &[],
    }
}
