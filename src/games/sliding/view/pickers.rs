//! Controls for choosing a size, a goal and an arrangement.

use super::tiles;
use crate::games::sliding::board::{BLANK, Board, LONGEST_SIDE, SHORTEST_SIDE, Shape};
use crate::games::sliding::goal::Goal;
use crate::games::sliding::notation;
use crate::ui::prelude::*;

pub fn size(shape: Signal<Shape>, choose: Callback<Shape>) -> AnyView {
    const SQUARES: [usize; 4] = [3, 4, 5, 6];
    let choose =
        move |width, height| Shape::new(width, height).into_iter().for_each(|shape| choose.run(shape));
    let (width, height) = (derived(move || shape.get().width()), derived(move || shape.get().height()));
    let square = derived(move || SQUARES.iter().position(|&side| [width.get(), height.get()] == [side; 2]));
    let names = SQUARES.map(|side| Text::plain(format!("{side}×{side}"))).into();
    let sides = SHORTEST_SIDE..=LONGEST_SIDE;
    let steppers = vec![
        stepper(
            Text::new("Width", "列数"),
            sides.clone(),
            width,
            Callback::new(move |width| choose(width, height.get())),
        ),
        stepper(
            Text::new("Height", "行数"),
            sides,
            height,
            Callback::new(move |height| choose(width.get(), height)),
        ),
    ];
    (
        choices(Text::new("Size", "大小"), names, square, move |index| {
            choose(SQUARES[index], SQUARES[index])
        }),
        group("steppers", steppers),
    )
        .into_any()
}

/// `choose` may refuse a typed goal, with the reason.
pub fn goal(goal: Signal<Board>, choose: Callback<Board, Result<(), Text>>) -> AnyView {
    const TYPED: usize = Goal::ALL.len();
    let wants_to_type = RwSignal::new(false);
    let chosen = memo(move || {
        Goal::of(&goal.read()).filter(|_| !wants_to_type.get()).map_or(TYPED, |goal| goal as usize)
    });
    let pick = move |index: usize| {
        wants_to_type.set(index == TYPED);
        Goal::ALL.get(index).inspect(|usual| _ = choose.run(usual.board(goal.get().shape())));
    };
    let names = Goal::ALL.map(Goal::name).into_iter().chain([Text::new("Typed", "自定义")]).collect();
    let entry = move || {
        let (typed, fault) = (RwSignal::new(goal.get_untracked().to_string()), RwSignal::new(None));
        let submit = Callback::new(move |()| {
            fault.set(
                notation::parse(&typed.read()).map_err(Text::from).and_then(|board| choose.run(board)).err(),
            );
        });
        let (label, submit_label) =
            (Text::new("Goal, with 0 for the blank", "目标（空格用 0 表示）"), Text::new("Set", "确定"));
        Entry { label, example: "1 2 3/8 0 4/7 6 5", submit_label, typed, fault: fault.into(), submit }.view()
    };
    let parts = vec![
        choices(Text::new("Goal", "目标"), names, derived(move || Some(chosen.get())), pick),
        renewed(move || (chosen.get() == TYPED).then(entry).into_any()),
        live(move || tiles::thumbnail(&goal.read())),
    ];
    group("goal-picker", parts)
}

/// Two taps swap two tiles.
pub fn arrangement(board: RwSignal<Board>) -> AnyView {
    let (shape, held) = (memo(move || board.read().shape()), RwSignal::new(None));
    let place = move |place: usize| {
        let tap = move |_| match held.get() {
            Some(other) => {
                held.set(None);
                board.update(|board| board.swap(place, other));
            }
            None => held.set(Some(place)),
        };
        let tile = move || board.read().tiles().get(place).copied().filter(|&tile| tile != BLANK);
        let name = words(move || tile().map_or(Text::new("Blank", "空格"), Text::plain));
        let (is_held, face) =
            (move || (held.get() == Some(place)).to_string(), move || tile().map(|tile| tile.to_string()));
        view! { <button type="button" aria-label=name aria-pressed=is_held class:blank=move || tile().is_none() on:click=tap>{face}</button> }
    };
    let grid = renewed(move || {
        held.set(None);
        let places = (0..shape.get().area()).map(place).collect_view();
        view! { <div class="arrangement repeats" prop:style=tiles::size(shape.get())>{places}</div> }
            .into_any()
    });
    (paragraph("caption", Text::new("Tap two tiles to swap them.", "依次点两个方块即可交换。")), grid)
        .into_any()
}
