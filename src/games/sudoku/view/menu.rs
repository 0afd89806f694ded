//! The sheets of the play page: levels, and all that is not needed at every move.

use super::play::Play;
use super::{options, solve};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::sheet::PATH as PRINT_PATH;
use crate::ui::prelude::*;
use crate::ui::{router, sheet};

pub const CHECK: Text = Text::new("Check", "检查");
pub const FIRST_MISTAKE: Text = Text::new("Back to my first mistake", "回到出错前");
pub const COPY: Text = Text::new("Copy or share", "复制与分享");

pub fn open_levels(play: Play) {
    let level = move |level: Level| {
        let start = move |_| {
            sheet::close();
            play.session.new_game(level);
        };
        let is_last_chosen = (untrack(|| play.session.recipe()) == level).then_some("true");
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
        let (session, givens) = (play.session, *play.session.setup.read_untracked().givens());
        let items = vec![
            sheet::item("check", CHECK, move || play.check()),
            sheet::item("marks", Text::new("Fill in marks", "填写候选数"), move || {
                _ = session.play(Move::FillMarks)
            }),
            sheet::item("first", FIRST_MISTAKE, move || play.rewind_to_first_mistake()),
            sheet::item("reset", Text::new("Start over", "重新开始"), move || {
                _ = session.play(Move::Reset)
            }),
            sheet::item("steps", Text::new("Open in the solver", "在求解页打开"), move || {
                router::open(&givens.link(solve::PATH))
            }),
            sheet::item("share", COPY, move || open_copy(givens, session.link())),
            sheet::item("print", Text::new("Print", "打印"), move || {
                router::open(&givens.link(PRINT_PATH))
            }),
        ];
        vec![group("menu", items), options::view(play.options)].into_any()
    });
}

pub fn open_copy(puzzle: Grid, link: Link) {
    sheet::open(COPY, move || {
        let link = shareable(Text::new("Link", "链接"), &link);
        (link, copyable(Text::new("Text", "文本"), puzzle.to_string())).into_any()
    });
}
