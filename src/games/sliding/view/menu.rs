//! The sheets of the play page: a new game, and all that is not needed at every move.

use super::play::Play;
use super::{pickers, tiles, times};
use crate::games::sliding::board::Board;
use crate::games::sliding::goal::ChosenGoal;
use crate::games::sliding::rules::{Position, greatest_distance};
use crate::games::sliding::scramble::Scramble;
use crate::puzzle::Puzzle;
use crate::puzzle::results::Log;
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};

pub fn open_new_game(play: Play) {
    sheet::open(Text::new("New game", "新的一局"), move || {
        let goal = RwSignal::new(play.session.setup.read().goal().clone());
        let wanted = RwSignal::new(usize::from(play.session.recipe().distance));
        let greatest = memo(move || greatest_distance(&goal.read()).map_or(0, usize::from));
        let distance = derived(move || wanted.get().min(greatest.get()));
        let resize =
            Callback::new(move |shape| goal.update(|goal| *goal = ChosenGoal::of(goal).board(shape)));
        let aim = Callback::new(move |board: Board| {
            goal.set(board);
            Ok(())
        });
        let start = move || {
            sheet::close();
            play.session.new_game(Scramble::new(goal.get(), distance.get() as u8));
        };
        let distance_picker = move || {
            let label = Text::new("Distance from the goal", "距目标的步数");
            let shown = derived(move || match distance.get() {
                0 => t(Text::new("any", "随机")).get(),
                moves => moves.to_string(),
            });
            (
                figure(label.clone(), shown),
                range(label, greatest.into(), distance, Callback::new(move |moves| wanted.set(moves))),
            )
        };
        let has_distance = memo(move || greatest.get() > 0);
        vec![
            pickers::size(derived(move || goal.read().shape()), resize),
            pickers::goal(goal.into(), aim),
            live(move || {
                has_distance.get().then(|| group("", vec![distance_picker().into_any()])).into_any()
            }),
            group("sheet-footer", vec![primary_button(Text::new("Start", "开始"), start)]),
        ]
        .into_any()
    });
}

pub fn open_more(play: Play) {
    sheet::open(Text::new("More", "更多"), move || {
        let items = vec![
            sheet::item("reset", Text::new("Start over", "重新开始"), move || {
                play.session.change(|controller| controller.seek(0))
            }),
            sheet::item("steps", Text::new("Open in the solver", "在求解页打开"), move || {
                play.open_solver()
            }),
        ];
        let settings = vec![
            setting(
                play.options,
                Text::new("Colour the tiles by row", "按目标行给方块上色"),
                |options| &mut options.colours_rows,
            ),
            setting(play.options, Text::new("Keys move the blank", "方向键移动空格"), |options| {
                &mut options.keys_move_blank
            }),
        ];
        let goal = play.session.setup.read().goal().clone();
        let (shape, standing) =
            (goal.shape(), Log::of(&saves::device()).standing(Position::SLUG, &Scramble::timed_level(&goal)));
        let note = Text::new(
            "An average drops its best and worst time. A scramble that is won with a hint, the solver or the lab is a DNF, and so is one that you leave, until you finish it. Dailies, links and chosen distances are counted apart.",
            "平均成绩去掉最快和最慢各一次。用了提示、求解或实验室记为 DNF；中途换掉的一局在补完之前也记为 DNF。每日一题、链接打开的和指定步数的局面另行统计。",
        );
        view! {
            {group("menu", items)}
            {group("", settings)}
            <h3>{t(text!("Your times on {shape}", "{shape} 的成绩"))}</h3>
            {times::view(&standing)}
            {paragraph("caption", note)}
            {play.session.shareable()}
        }
        .into_any()
    });
}

pub fn open_goal(goal: Board) {
    sheet::open(Text::new("Goal", "目标"), move || group("goal-picture", vec![tiles::thumbnail(&goal)]));
}
