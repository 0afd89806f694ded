//! Controls for choosing a size, a goal and an arrangement.

use super::thumbnail::{GOAL, Thumbnail};
use super::tiles::size_style;
use crate::games::sliding::board::{BLANK, Board, LONGEST_SIDE, SHORTEST_SIDE, Shape};
use crate::games::sliding::goal::Goal;
use crate::games::sliding::pasted;
use crate::ui::prelude::*;

const SQUARES: [usize; 4] = [3, 4, 5, 6];
/// The place of the option that follows the usual goals.
const TYPED: usize = Goal::ALL.len();

/// It may refuse a typed goal, with the reason.
type ChooseGoal = Callback<Board, Result<(), Text>>;

#[component]
pub fn SizePicker(
    #[prop(into)] shape: Signal<Shape>,
    #[prop(into)] on_choose: Callback<Shape>,
) -> impl IntoView {
    let choose = move |width, height| {
        if let Some(shape) = Shape::new(width, height) {
            on_choose.run(shape);
        }
    };
    let (width, height) = (move || shape.get().width(), move || shape.get().height());
    view! {
        <Choices
            label=Text::new("Size", "大小")
            options=SQUARES.map(|side| Text::plain(format!("{side}×{side}")))
            chosen=move || SQUARES.iter().position(|&side| width() == side && height() == side)
            on_choose=move |place: usize| choose(SQUARES[place], SQUARES[place])
        />
        <div class="steppers">
            <Stepper
                label=Text::new("Width", "列数")
                range=SHORTEST_SIDE..=LONGEST_SIDE
                value=width
                on_change=move |width| choose(width, height())
            />
            <Stepper
                label=Text::new("Height", "行数")
                range=SHORTEST_SIDE..=LONGEST_SIDE
                value=height
                on_change=move |height| choose(width(), height)
            />
        </div>
    }
}

#[component]
pub fn GoalPicker(goal: RwSignal<Board>, on_choose: ChooseGoal) -> impl IntoView {
    let wants_to_type = RwSignal::new(false);
    let chosen = memo(move || {
        Goal::of(&goal.read()).filter(|_| !wants_to_type.get()).map_or(TYPED, |goal| goal as usize)
    });
    let pick = move |place: usize| {
        wants_to_type.set(place == TYPED);
        if let Some(usual) = Goal::ALL.get(place) {
            // It has the present shape, so it is never refused.
            let _ = on_choose.run(usual.board(goal.get().shape()));
        }
    };
    let options = Vec::from_iter(Goal::ALL.map(Goal::name).into_iter().chain([Text::new("Typed", "自定义")]));
    view! {
        <div class="goal-picker">
            <Choices label=GOAL options chosen=move || Some(chosen.get()) on_choose=pick />
            <Show when=move || chosen.get() == TYPED>
                <TypedGoal present=goal.get_untracked() on_choose />
            </Show>
            {move || view! { <Thumbnail board=goal.get() /> }}
        </div>
    }
}

#[component]
fn TypedGoal(present: Board, on_choose: ChooseGoal) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(present.to_string()), RwSignal::new(None::<Text>));
    let submit = move || {
        let goal = pasted::board(&typed.read()).map_err(Text::from);
        fault.set(goal.and_then(|goal| on_choose.run(goal)).err());
    };
    view! {
        <Entry
            label=Text::new("Goal, with 0 for the blank", "目标（空格用 0 表示）")
            example="1 2 3/8 0 4/7 6 5"
            submit_label=Text::new("Set", "确定")
            typed
            fault
            on_submit=submit
        />
    }
}

/// Two taps swap two tiles.
#[component]
pub fn Arrangement(board: RwSignal<Board>) -> impl IntoView {
    let (shape, held) = (memo(move || board.read().shape()), RwSignal::new(None));
    let button = move |place: usize| {
        let tap = move |_| match held.get() {
            Some(other) => {
                held.set(None);
                board.write().swap(place, other);
            }
            None => held.set(Some(place)),
        };
        let tile = move || board.read().tiles().get(place).copied().filter(|&tile| tile != BLANK);
        view! {
            <button
                type="button"
                aria-label=t(move || tile().map_or(Text::new("Blank", "空格"), Text::plain))
                aria-pressed=move || aria(held.get() == Some(place))
                class:blank=move || tile().is_none()
                on:click=tap
            >
                {move || tile().map(|tile| tile.to_string()).unwrap_or_default()}
            </button>
        }
    };
    let grid = move || {
        held.set(None);
        let buttons = (0..shape.get().area()).map(button).collect_view();
        view! {
            <div class="arrangement repeats" prop:style=size_style(shape.get())>
                {buttons}
            </div>
        }
    };
    view! {
        <Caption text=Text::new("Tap two tiles to swap them.", "依次点两个方块即可交换。") />
        {remounted(grid)}
    }
}
