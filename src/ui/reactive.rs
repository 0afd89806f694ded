//! Small additions to Leptos's reactive system.
//!
//! [`effect`] and [`memo`] are `Effect::new` and `Memo::new` for a boxed closure. Given each closure
//! as it is, Leptos compiles their machinery again for every one; docs/figures.md has the cost.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Runs soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// A value that is kept, and tells those who read it only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| value())
    }
    boxed(Box::new(value))
}

/// Runs after each change of `source`, and for no other signal.
pub fn on_change(source: impl Read + 'static, run: impl Fn() + 'static) {
    let mut is_first = true;
    effect(move || {
        // Read, not just tracked: a memo that was never read has nothing to change from.
        drop(source.read());
        if !std::mem::take(&mut is_first) {
            untrack(&run);
        }
    });
}

/// Like a closure in a view, but with new elements each time. Leptos otherwise reuses the old ones,
/// which keeps their focus, scroll position and finished animations.
pub fn remounted<V: IntoAny>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn alternating(view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let side = AtomicBool::new(false);
        (move || if side.fetch_not(Ordering::Relaxed) { Either::Left(view()) } else { Either::Right(view()) })
            .into_any()
    }
    alternating(Box::new(move || view().into_any()))
}

/// Tracks a signal that outlives the views. Leptos forgets a reader that has gone only when the
/// signal changes, so one that seldom does would hold on to every view that was ever shown.
pub fn track_while_shown<T: Send + Sync + 'static>(signal: RwSignal<T>) {
    signal.track();
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
