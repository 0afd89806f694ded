//! Controls for choosing a size, a goal and an arrangement.

use std::cell::RefCell;

use super::thumbnail::{GOAL, Thumbnail};
use super::tiles::size_style;
use crate::games::sliding::board::{BLANK, Board, LONGEST_SIDE, SHORTEST_SIDE, Shape};
use crate::games::sliding::goal::Goal;
use crate::games::sliding::pasted;
use crate::ui::prelude::*;

const SQUARES: [usize; 4] = [3, 4, 5, 6];
/// The place of the option that follows the usual goals.
const TYPED: usize = Goal::ALL.len();

/// The page may refuse a typed goal, with the reason.
type ChooseGoal = Callback<Board, Result<(), Text>>;

pub fn is_usual_size(shape: Shape) -> bool {
    shape.width() == shape.height() && SQUARES.contains(&shape.width())
}

#[component]
pub fn SizePictures(
    #[prop(into)] shape: Signal<Shape>,
    #[prop(into)] on_choose: Callback<Shape>,
) -> impl IntoView {
    let picture = move |usual: Shape| {
        view! {
            <button
                type="button"
                aria-pressed=move || aria(shape.get() == usual)
                on:click=move |_| on_choose.run(usual)
            >
                <span prop:style=size_style(
                    usual,
                )>{(0..usual.area()).map(|_| view! { <i></i> }).collect_view()}</span>
                {usual.to_string()}
            </button>
        }
    };
    view! {
        <div class="sizes" role="group" aria-label=t(Text::new("Size", "大小"))>
            {SQUARES.into_iter().filter_map(|side| Shape::new(side, side)).map(picture).collect_view()}
        </div>
    }
}

#[component]
pub fn SideSteppers(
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

thread_local! {
    /// For each form, a goal that was typed and not yet used. It outlives its sheet, so that closing that loses nothing.
    static DRAFTS: RefCell<[Option<String>; 2]> = const { RefCell::new([None, None]) };
}

#[derive(Clone, Copy)]
pub enum GoalForm {
    NewGame,
    SetUp,
}

impl GoalForm {
    fn draft(self) -> Option<String> {
        DRAFTS.with_borrow(|drafts| drafts[self as usize].clone())
    }

    fn keep_draft(self, draft: Option<String>) {
        DRAFTS.with_borrow_mut(|drafts| drafts[self as usize] = draft);
    }
}

/// The choice of a goal. The form that holds it calls [`finish`](Self::finish) before it uses the goal.
#[derive(Clone, Copy)]
pub struct GoalField {
    form: GoalForm,
    goal: RwSignal<Board>,
    on_choose: ChooseGoal,
    is_typing: RwSignal<bool>,
    typed: RwSignal<String>,
    fault: RwSignal<Option<Text>>,
}

impl GoalField {
    pub fn new(form: GoalForm, goal: RwSignal<Board>, on_choose: ChooseGoal) -> Self {
        let (draft, present) = (form.draft(), goal.get_untracked());
        let is_typing = RwSignal::new(draft.is_some() || Goal::of(&present).is_none());
        let typed = RwSignal::new(draft.unwrap_or_else(|| present.to_string()));
        on_change(typed, move || {
            form.keep_draft(Some(typed.get()).filter(|typed| *typed != goal.read().to_string()))
        });
        on_change(goal, move || {
            // A typed goal stays, unless a size that it does not fit has been chosen.
            let fits =
                || pasted::board(&typed.read()).ok().is_none_or(|typed| typed.shape() == goal.read().shape());
            if !(is_typing.get() && form.draft().is_some() && fits()) {
                typed.set(goal.read().to_string());
                is_typing.set(Goal::of(&goal.read()).is_none());
            }
        });
        let field = Self { form, goal, on_choose, is_typing, typed, fault: RwSignal::new(None) };
        if form.draft().is_some() {
            untrack(|| field.submit());
        }
        field
    }

    pub fn is_typing(self) -> bool {
        self.is_typing.get()
    }

    /// Returns whether the goal is now what the form shows. If not, the field says why.
    pub fn submit(self) -> bool {
        if self.is_typing.get_untracked() {
            let goal = pasted::board(&self.typed.read_untracked()).map_err(Text::from);
            self.fault.set(goal.and_then(|goal| self.on_choose.run(goal)).err());
            if self.fault.read_untracked().is_some() {
                return false;
            }
        }
        true
    }

    /// [`Self::submit`], as the form closes.
    pub fn finish(self) -> bool {
        let is_taken = self.submit();
        if is_taken {
            self.form.keep_draft(None);
        }
        is_taken
    }

    fn pick(self, place: usize) {
        self.is_typing.set(place == TYPED);
        if let Some(usual) = Goal::ALL.get(place) {
            // It has the present shape, so it is never refused.
            let _ = self.on_choose.run(usual.board(self.goal.get_untracked().shape()));
        }
    }
}

#[component]
pub fn GoalPicker(field: GoalField) -> impl IntoView {
    let GoalField { goal, typed, fault, .. } = field;
    let chosen =
        move || Goal::of(&goal.read()).filter(|_| !field.is_typing()).map_or(TYPED, |goal| goal as usize);
    let options = Vec::from_iter(Goal::ALL.map(Goal::name).into_iter().chain([Text::new("Typed", "自定义")]));
    view! {
        <div class="goal-picker">
            <Choices
                label=GOAL
                options
                chosen=move || Some(chosen())
                on_choose=move |place| field.pick(place)
            />
            <Show when=move || chosen() == TYPED>
                <Entry
                    label=Text::new("Goal, with 0 for the blank", "目标（空格用 0 表示）")
                    example="1 2 3/8 0 4/7 6 5"
                    submit_label=Text::new("Show", "预览")
                    typed
                    fault
                    on_submit=move || _ = field.submit()
                />
            </Show>
            {move || view! { <Thumbnail board=goal.get() /> }}
        </div>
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
        <Caption text=Text::new("Choose two tiles to swap them.", "依次点两个方块即可交换。") />
        {remounted(grid)}
    }
}
