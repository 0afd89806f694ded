//! Tells the player, before they see a solution, that it will count as help in one of their games.

use super::prelude::*;
use super::saves;
use super::sheets::Sheets;
use crate::puzzle::{Playthrough, Puzzle, look};

const WARNING: Text = Text::new(
    "This is one of your games, and it is not won yet. Seeing the solution counts as help, so the win is counted apart from your unaided ones.",
    "这一局你还没完成。看答案会记为“借助提示”，不计入独立完成的战绩。",
);
const SHOW: Text = Text::new("Show it anyway", "仍要查看");

/// Calls `show`, after asking if that would count for a game of which `is_shown` holds.
pub fn ask_first<P: Puzzle>(
    sheets: Sheets,
    is_shown: impl Fn(&Playthrough<P>) -> bool + Send + Sync + 'static,
    show: impl Fn() + Send + Sync + 'static,
) {
    if !look::needs_warning(&saves::device(), &is_shown) {
        look::count(&saves::device(), &is_shown);
        return show();
    }
    let question = Confirmation {
        title: Text::new("See the solution?", "要看答案吗？"),
        consequence: WARNING,
        accept: SHOW,
    };
    sheets.confirm(question, move || {
        look::count(&saves::device(), &is_shown);
        show();
    });
}

/// For a page that would show a solution unasked.
#[derive(Clone, Copy)]
pub struct SolutionGuard {
    is_hiding: RwSignal<bool>,
    is_counted: StoredValue<bool>,
    count_look: Callback<()>,
}

impl SolutionGuard {
    /// The guard hides the solution if that is of a game of which `is_shown` holds.
    pub fn new<P: Puzzle>(is_shown: impl Fn(&Playthrough<P>) -> bool + Send + Sync + 'static) -> Self {
        Self {
            is_hiding: RwSignal::new(look::needs_warning(&saves::device(), &is_shown)),
            is_counted: StoredValue::new(false),
            count_look: Callback::new(move |()| look::count(&saves::device(), &is_shown)),
        }
    }

    /// `note` is called when the look is counted, for a game that remembers it for later attempts.
    pub fn noting(self, note: impl Fn() + Send + Sync + 'static) -> Self {
        let count_look = Callback::new(move |()| {
            self.count_look.run(());
            note();
        });
        Self { count_look, ..self }
    }

    pub fn is_hiding(self) -> bool {
        self.is_hiding.get()
    }

    /// The look counts only once there is something to see, since a solver may fail.
    pub fn count_when(self, has_answer: impl Fn() -> bool + 'static) {
        effect(move || {
            if has_answer() {
                self.count_if_shown();
            }
        });
    }

    /// For an effect that has found an answer on show.
    pub fn count_if_shown(self) {
        if !self.is_hiding() && !self.is_counted.get_value() {
            self.is_counted.set_value(true);
            self.count_look.run(());
        }
    }
}

/// In the place of the solution, with the button that shows it.
#[component]
pub fn SolutionWarning(guard: SolutionGuard) -> impl IntoView {
    view! {
        <div class="solution-warning unprinted">
            <Note text=WARNING />
            <Button label=SHOW on_press=move || guard.is_hiding.set(false) />
        </div>
    }
}
