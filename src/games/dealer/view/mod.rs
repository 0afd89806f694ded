//! The dealer's page.

mod simple;

use crate::cards::Card;
use crate::ui::prelude::*;
use crate::ui::{Game, Page};

pub static GAME: Game = Game {
    slug: "deal",
    title: Text::new("Dealer", "发牌器"),
    tagline: Text::new("A fair shuffle of 52 cards", "公平洗牌，随手发牌"),
    miniature,
    help: &[
        Text::new(
            "Move the slider to turn up more or fewer cards from the top of the deck. Their order stays the same until you reshuffle.",
            "拖动滑块，从牌堆顶上翻开更多或更少的牌。不重新洗牌，牌的顺序就不会变。",
        ),
        Text::new(
            "The shuffle is Fisher–Yates: each place in turn takes one of the remaining cards, all with the same chance. Each draw comes from your device’s secure random source.",
            "洗牌用的是 Fisher–Yates 算法：每个位置依次从剩下的牌里抽一张，每张牌机会均等。随机数来自设备自带的安全随机源。",
        ),
    ],
    keys: &[(Text::new("Arrow keys", "方向键"), Text::new("One card more or fewer", "多发或少发一张"))],
    pages: &[Page { path: "deal", tab: Text::new("Deal", "发牌"), view: simple::view }],
};

fn miniature() -> AnyView {
    let cards = ["KC", "7D", "AS"].into_iter().filter_map(Card::parse).map(playing_card);
    view! { <div class="mini-deal">{cards.collect_view()}</div> }.into_any()
}
