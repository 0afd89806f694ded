//! Pages, components and functions whose code is downloaded when it is first needed.
//! `scripts/packager` does the splitting; see "Size" in docs/architecture.md.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
pub use wasm_split_helpers::SplitLoaderError;

use super::components::{Button, ButtonKind, DeadEnd, Offer};
use super::notices::{Notices, use_notices};
use super::reactive::remounted;
use crate::browser::host;
use crate::language::Text;

type Loading<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;
pub type Loader<Function> = fn() -> Loading<Function>;

const NOT_LOADED: Text = Text::new("This could not be downloaded", "没有下载成功");
const ADVICE: Text = Text::new(
    "Check your connection, then reload. Your games are safe.",
    "请检查网络后刷新，游戏进度不受影响。",
);
const RELOAD: Text = Text::new("Reload", "刷新");

/// A [`Loader`] for a function, which is a page's route unless its type is given. Whatever only the
/// functions of one `part` use goes into that part's file. A game's first view is in `play_<slug>` and
/// the rest in `more_<slug>`, as `public/parts.js` expects.
macro_rules! lazy {
    ($part:ident, $function:expr) => {
        lazy!($part, $function, $crate::ui::game::Route)
    };
    ($part:ident, $function:expr, $type:ty) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn load() -> Result<$type, $crate::ui::lazy::SplitLoaderError> {
            Ok($function)
        }
        // The build for development is in one piece.
        #[cfg(debug_assertions)]
        async fn load() -> Result<$type, $crate::ui::lazy::SplitLoaderError> {
            Ok($function)
        }
        || Box::pin(load())
    }};
}
pub(crate) use lazy;

/// Declares a component that takes the props of another, and shows that one once its part is loaded:
/// `lazy_component!(MoreMenu = menu::MoreMenu(menu::MoreMenuProps) in more_24);`
macro_rules! lazy_component {
    ($name:ident = $module:ident::$component:ident($props:ty) in $part:ident) => {
        #[expect(non_snake_case, reason = "`view!` knows a component by its capital")]
        fn $name(props: $props) -> AnyView {
            let load: $crate::ui::lazy::Loader<fn($props) -> AnyView> =
                lazy!($part, |props| $module::$component(props).into_any(), fn($props) -> AnyView);
            $crate::ui::lazy::when_loaded(load, move |component| component(props))
        }
    };
}
pub(crate) use lazy_component;

type Show = Box<dyn FnOnce() -> AnyView + Send + Sync>;

/// A placeholder, then what `show` makes of the function.
pub fn when_loaded<Function: Send + Sync + 'static>(
    load: Loader<Function>,
    show: impl FnOnce(Function) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    placeholder_until(Box::pin(async move {
        let function = load().await?;
        Ok(Box::new(move || show(function)) as Show)
    }))
}

fn placeholder_until(loading: Loading<Show>) -> AnyView {
    let outcome = RwSignal::new(None);
    spawn_local(async move {
        // The view may have gone by then.
        outcome.try_set(Some(loading.await.ok()));
    });
    remounted(move || {
        outcome.track();
        let outcome = outcome.write_untracked().take();
        match outcome {
            None => view! { <div class="placeholder"></div> }.into_any(),
            Some(Some(show)) => untrack(show),
            Some(None) => view! {
                <DeadEnd title=NOT_LOADED cause=ADVICE>
                    <Button kind=ButtonKind::Primary label=RELOAD on_press=host::reload />
                </DeadEnd>
            }
            .into_any(),
        }
    })
}

/// Calls lazy functions for a view, unless the view has gone before their code has come.
#[derive(Clone, Copy)]
pub struct LazyCalls {
    /// Disposed of with the view.
    notices: StoredValue<Notices>,
}

impl LazyCalls {
    pub fn for_this_view() -> Self {
        Self { notices: StoredValue::new(use_notices()) }
    }

    pub fn call<Function: 'static>(self, load: Loader<Function>, with: impl FnOnce(Function) + 'static) {
        self.run(Box::pin(async move {
            let function = load().await?;
            Ok(Box::new(move || with(function)) as Box<dyn FnOnce()>)
        }));
    }

    fn run(self, loading: Loading<Box<dyn FnOnce()>>) {
        spawn_local(async move {
            let outcome = loading.await;
            let Some(notices) = self.notices.try_get_value() else { return };
            match outcome {
                Ok(call) => call(),
                Err(_) => notices.offer(
                    text!("{what}. {advice}", "{what}。{advice}", what = NOT_LOADED, advice = ADVICE),
                    Offer::new(RELOAD, host::reload),
                ),
            }
        });
    }
}
