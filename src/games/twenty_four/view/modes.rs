//! The ways to play, in one place.

use crate::games::twenty_four::duel;
use crate::games::twenty_four::learn::course::{KEY, course};
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::learn::view::{course, missed};
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::series::sprint::MINUTES;
use crate::games::twenty_four::series::view::sprint;
use crate::games::twenty_four::text;
use crate::puzzle::Puzzle;
use crate::puzzle::course::CourseProgress;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "24/modes";

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <Modes /> }.into_any())
}

#[component]
pub fn Modes() -> impl IntoView {
    let stars = course().summary(&CourseProgress::at(&saves::device(), KEY));
    let (missed, today) = (Notebook::of(&saves::device()).missed(), saves::device().clock().today());
    let (kept, due) = (missed.len(), missed.iter().filter(|(_, miss)| miss.due <= today).count());
    let missed_note = match (kept, due) {
        (0, _) => Text::new("See what needs practice", "看看哪些思路已经掌握"),
        (_, 0) => text!("{kept} to win back, and what needs practice", "{kept} 题待重做，看看哪里要多练"),
        _ => text!("{kept} to win back, {due} due now", "{kept} 题待重做，{due} 题该复习了"),
    };
    view! {
        <div class="column modes">
            <Mode
                icon=Icon::Shuffle
                title=Text::new("Endless", "自由练习")
                note=Text::new("One hand after another", "自选难度，一题接一题")
                path=Position::SLUG
            />
            <Mode
                icon=Icon::Star
                title=course::TITLE
                note=Text::new("One idea at a time", "每关学一种思路").dotted(&stars)
                path=course::PATH
            />
            <Mode
                icon=Icon::Speed
                title=sprint::TITLE
                note=text!("As many as you can in {MINUTES} minutes", "{MINUTES} 分钟能做对多少题")
                path=sprint::PATH
            />
            <Mode
                icon=Icon::TwoPlayers
                title=duel::view::TITLE
                note=Text::new("Two players at one screen", "两人同屏，比拼抢答")
                path=duel::view::PATH
            />
            <Mode icon=Icon::Pencil title=text::MISSED_HANDS note=missed_note path=missed::PATH />
        </div>
    }
}

#[component]
fn Mode(icon: Icon, title: Text, note: Text, path: &'static str) -> impl IntoView {
    view! {
        <a class="mode" href=Link::to(path).to_string()>
            <IconImage icon />
            <b>{t(title)}</b>
            " "
            <small>{t(note)}</small>
        </a>
    }
}
