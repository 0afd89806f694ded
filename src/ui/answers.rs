//! The worker's answers, as signals.

use leptos::prelude::*;

use super::notices;
use crate::browser::worker::{self, Job, Trouble};
use crate::language::Text;
use crate::ui::reactive::{effect, on_change};
use crate::work::Question;

/// Asks the worker, and tells the player if it fails.
pub fn ask<Q: Question>(question: Q, hear: impl Fn(Q::Answer) + 'static) -> Job {
    worker::ask(question, move |answer| answer.map_or_else(report, &hear))
}

thread_local! {
    static FAILURES: ArcRwSignal<()> = ArcRwSignal::new(());
}

/// For a view that would otherwise wait for ever.
pub fn on_failure(react: impl Fn() + 'static) {
    on_change(FAILURES.with(Clone::clone), react);
}

fn report(trouble: Trouble) {
    notices::show(match trouble {
        Trouble::Restarted => {
            Text::new("The solver stopped, and has been restarted.", "求解器意外中断，已重新启动。")
        }
        Trouble::GaveUp => {
            FAILURES.with(|failures| failures.set(()));
            Text::new(
                "The solver stopped or could not be loaded. Your game is safe; ask again, or reload.",
                "求解器中断或未能加载。游戏进度不受影响，请再试一次或刷新页面。",
            )
        }
    });
}

/// The latest answer to the present question, or `None` while there is none.
/// A change of question cancels the old one, so an answer is never stale.
pub fn answer_to<Q>(question: impl Fn() -> Option<Q> + 'static) -> ReadSignal<Option<Q::Answer>>
where
    Q: Question,
    Q::Answer: Send + Sync,
{
    let (answer, set_answer) = signal(None);
    effect(move || {
        set_answer.set(None);
        let job = question().map(|question| ask(question, move |answer| set_answer.set(Some(answer))));
        on_cleanup(move || drop(job));
    });
    answer
}
