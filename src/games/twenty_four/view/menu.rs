//! The sheets of the play page: typing an expression, and all that is not needed at every move.

use super::numbers;
use crate::browser::document;
use crate::games::twenty_four::formula;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::questions::Ways;
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::text;
use crate::language::joined;
use crate::puzzle::Controller;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::sheet;

pub const SEARCHING: Text = Text::new("Searching…", "正在搜索…");
pub const TYPE: Text = Text::new("Type it", "写算式");

/// `typed` outlives the sheet, so that closing it loses nothing.
pub fn open_typing(session: Session<Position>, typed: RwSignal<String>) {
    sheet::open(Text::new("Type the whole expression", "输入完整算式"), move || {
        let (start, fault) = (session.setup.get(), RwSignal::new(None));
        let (cards, target) = (joined(start.hand().cards(), "  "), start.hand().target());
        let submit = Callback::new(move |()| match formula::moves(&typed.get(), &start) {
            Ok(moves) => {
                sheet::close();
                typed.set(String::new());
                session.change(|controller| controller.seek(0));
                moves.into_iter().for_each(|step| _ = session.play(step));
            }
            Err(error) => fault.set(Some(error.into())),
        });
        let key = |key: String| {
            Action::new("", Text::plain(&key), move || typed.write().push_str(&key)).repeating().view("key")
        };
        let erase = Action::new("erase", Text::new("Erase", "退格"), move || _ = typed.write().pop())
            .repeating()
            .view("icon-button");
        let numbers =
            session.setup.read().hand().cards().iter().map(u16::to_string).map(key).chain([erase]).collect();
        let signs = "+−×÷()".chars().map(String::from).map(key).collect();
        let label = text!("Make {target} from {cards}", "用 {cards} 算出 {target}");
        document::focus_soon_for_typing(".sheet textarea");
        let entry = Entry {
            label,
            example: "(1+2+3)×4",
            submit_label: Text::new("Check", "检查"),
            typed,
            fault: fault.into(),
            submit,
        };
        (entry.view(), group("key-row", numbers), group("key-row", signs)).into_any()
    });
}

pub fn open_more(session: Session<Position>, options: RwSignal<Options>) {
    sheet::open(Text::new("More", "更多"), move || {
        let show = move || open_solutions(session);
        let items = vec![
            Action::new("steps", Text::new("Solution", "看答案"), show).view("button"),
            sheet::item("reset", Text::new("Start over", "重新开始"), move || {
                session.change(|controller| controller.seek(0))
            }),
        ];
        vec![
            group("menu", items),
            paragraph("note", Text::new("Seeing the solution counts as help.", "看答案会记为“借助提示”。")),
            setting(options, Text::new("Show playing cards", "显示为扑克牌"), |options| {
                &mut options.shows_playing_cards
            }),
            session.shareable(),
        ]
        .into_any()
    });
}

pub fn open_solutions(session: Session<Position>) {
    let start = session.setup.get_untracked();
    sheet::open(Text::new("Solutions", "全部解法"), move || {
        let (hand, limits) = (start.hand().clone(), start.limits());
        let ways = answer_to({
            let hand = hand.clone();
            move || Some(Ways(hand.clone(), limits, None))
        });
        on_change(*ways, move || {
            if ways.read().is_some() {
                session.change(Controller::count_look);
            }
        });
        live(move || {
            let Some(all) = ways.get() else { return ways.work.waiting(SEARCHING).view() };
            (paragraph("note", text::count(&hand, all.len())), numbers::solutions(all)).into_any()
        })
    });
}
