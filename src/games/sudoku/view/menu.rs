//! The sheets of the play page: levels, and all that is not needed at every move.

use super::super::grid::Grid;
use super::super::level::Level;
use super::super::moves::Move;
use super::play::{self, Play};
use super::{options, print, solve};
use crate::browser::location;
use crate::ui::prelude::*;
use crate::ui::sheet;

pub const CHECK: Text = Text::new("Check", "检查");
pub const FIRST_MISTAKE: Text = Text::new("Back to my first mistake", "回到出错前");
pub const COPY: Text = Text::new("Copy or share", "复制与分享");

pub fn open_levels(play: Play) {
    let level = move |level: Level| {
        let start = move |_| {
            sheet::close();
            play.start(level);
        };
        let is_last_chosen = (play.options.get_untracked().level == level).then_some("true");
        view! {
            <button type="button" class="list-item" aria-current=is_last_chosen on:click=start>
                <b>{t(level.name())}</b>
                <small>{t(level.needs())}</small>
            </button>
        }
    };
    sheet::open(Text::new("New puzzle", "换一题"), move || {
        view! { <div class="list">{Level::ALL.into_iter().map(level).collect_view()}</div> }.into_any()
    });
}

pub fn open_more(play: Play) {
    sheet::open(Text::new("More", "更多"), move || {
        let item = |icon, label, act: fn(Play, &Grid)| {
            let press = move || {
                sheet::close();
                let givens = *play.session.setup.read_untracked().givens();
                act(play, &givens);
            };
            Action::new(icon, label, press).view("button")
        };
        view! {
            <div class="menu">
                {item("check", CHECK, |play, _| play.check())}
                {item("marks", Text::new("Fill in marks", "填写候选数"), |play, _| _ = play.session.play(Move::FillMarks))}
                {item("first", FIRST_MISTAKE, |play, _| play.rewind_to_first_mistake())}
                {item("reset", Text::new("Reset", "重新开始"), |play, _| _ = play.session.play(Move::Reset))}
                {item("steps", Text::new("Open in the solver", "在求解页打开"), |_, givens| location::open(&givens.link(solve::PATH)))}
                {item("copy", COPY, |_, givens| open_copy(*givens))}
                {item("print", Text::new("Print", "打印"), |_, givens| location::open(&givens.link(print::PATH)))}
            </div>
            {options::view(play.options)}
        }
        .into_any()
    });
}

pub fn open_copy(puzzle: Grid) {
    sheet::open(COPY, move || {
        let link = copyable(Text::new("Link", "链接"), location::address_of(&puzzle.link(play::PATH)));
        (link, copyable(Text::new("Text", "文本"), puzzle.to_string())).into_any()
    });
}
