//! Leptos's effects and dynamic views, for boxed closures. Given each closure as it is, Leptos
//! compiles its machinery again for every one, at about 2 KB of the page each.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

type BoxedView = Box<dyn Fn() -> AnyView + Send + Sync>;

/// Runs soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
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

/// Shows `view`, built again whenever a signal that it reads changes.
pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(view: BoxedView) -> AnyView {
        view.into_any()
    }
    boxed(Box::new(view))
}

/// Like [`live`], but with new elements each time. Leptos otherwise reuses the old ones, which
/// keeps their focus, scroll position and finished animations.
pub fn renewed(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn boxed(view: BoxedView) -> AnyView {
        let side = AtomicBool::new(false);
        (move || if side.fetch_not(Ordering::Relaxed) { Either::Left(view()) } else { Either::Right(view()) })
            .into_any()
    }
    boxed(Box::new(view))
}

/// A value that is worked out whenever it is read.
pub fn derived<T: Send + Sync + 'static>(value: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(Box::new(value) as Box<dyn Fn() -> T + Send + Sync>)
}

/// A value that is kept, and tells those who read it only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| value())
    }
    boxed(Box::new(value))
}

/// Tracks a signal that outlives the views. Leptos forgets a reader that has gone only when the
/// signal changes, so one that seldom does would hold on to every view that was ever shown.
pub fn track_while_shown<T: 'static>(signal: &ArcRwSignal<T>) {
    signal.track();
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}
