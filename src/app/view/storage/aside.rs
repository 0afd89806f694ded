//! Saves that were set aside, and the way to put them back.

use super::STORAGE_FULL;
use crate::app::kinds;
use crate::app::restore::{self, NotPutBack};
use crate::app::view::games::GAMES;
use crate::saves::former_key;
use crate::saves::kept::Category;
use crate::ui::prelude::*;
use crate::ui::saves;

const PURPOSE: Text = Text::new(
    "These are kept unchanged, and a later version may open them. A game or record that is put back joins the others; anything else changes places with what is there now.",
    "这些存档原样保留，以后的版本也许能打开。放回的对局和战绩会与现有的合并，其他存档则与现在的互换。",
);

/// Such as "Sudoku · A game (1)".
fn name(number: &str, key: &str, save: &str) -> Text {
    let what = match kinds::of(key).map(|kind| kinds::CATEGORIES[kind](key, save)) {
        Some(Category::UnfinishedGames | Category::OtherGames) => Text::new("A game", "一局游戏"),
        Some(Category::Results) => Text::new("Records or progress", "战绩或进度"),
        Some(Category::Deals) => Text::new("A deal", "一局发牌"),
        Some(Category::Scores) => Text::new("A score sheet", "一张记分表"),
        Some(Category::ScannedHands) => Text::new("A scanned hand or seal", "扫到的手牌或封条"),
        Some(Category::Settings | Category::Notes) => Text::new("Settings or a draft", "设置或草稿"),
        Some(Category::SetAside) | None => Text::new("A save of another version", "其他版本的存档"),
    };
    let game = GAMES.iter().find(|game| key.split([':', '/']).any(|part| part == game.slug));
    let name = game.map_or(what.clone(), |game| game.title.dotted(&what));
    text!("{name} ({number})", "{name}（{number}）", name = name)
}

#[component]
pub fn SavesSetAside(on_change: Callback<()>) -> impl IntoView {
    let line = |(aside_key, save): (String, String)| {
        let name = former_key(&aside_key).map(|(number, key)| name(number, key, &save))?;
        Some(view! { <SaveSetAside name aside_key on_change /> })
    };
    let lines = Vec::from_iter(saves::device().saves("aside:").into_iter().filter_map(line));
    (!lines.is_empty()).then(|| {
        view! {
            <Panel title=Text::new("Saves set aside", "搁置的存档")>
                <Note text=PURPOSE />
                {lines}
            </Panel>
        }
    })
}

#[component]
fn SaveSetAside(name: Text, aside_key: String, on_change: Callback<()>) -> impl IntoView {
    let notices = use_notices();
    let put_back = move || {
        match restore::put_back(&saves::device(), &aside_key) {
            Ok(()) => notices.flash(Text::new("It is back in its place.", "已放回原处。")),
            Err(NotPutBack::FullOrBlocked) => notices.show(STORAGE_FULL),
            Err(NotPutBack::Unreadable) => {
                notices.show(Text::new("This version cannot open that save.", "当前版本打不开这份存档。"));
            }
        }
        on_change.run(());
    };
    view! {
        <div class="pair">
            <Note text=name />
            <Button label=Text::new("Put back", "放回") on_press=put_back />
        </div>
    }
}
