//! Pages and sheets whose code is downloaded when they are first opened. `scripts/packager` does the splitting.

use std::pin::Pin;

use leptos::task::spawn_local;
pub use wasm_split_helpers::SplitLoaderError;

use super::prelude::*;
use super::{notices, router};
use crate::browser::host;

/// The error says what is wrong with the link.
pub type View = fn(&Link) -> Result<AnyView, Text>;
pub type Loader<Function = View> = fn() -> Pin<Box<dyn Future<Output = Result<Function, SplitLoaderError>>>>;

const NOT_LOADED: Text = Text::new("This could not be downloaded", "没有下载成功");
const ADVICE: Text = Text::new(
    "Check your connection, then reload. Your games are safe.",
    "请检查网络后刷新，游戏进度不受影响。",
);
const RELOAD: Text = Text::new("Reload", "刷新");

/// A [`Loader`] for the function. Whatever only the functions of one `part` use goes into that part's file.
/// A game's first view is in `play_<slug>` and the rest in `more_<slug>`, as `public/parts.js` expects.
macro_rules! lazy {
    ($part:ident, $function:expr) => {
        lazy!($part, $function, $crate::ui::lazy::View)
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

/// Calls a function that opens a sheet, once its part is loaded: `open_from!(more_24, open, play as Play)`.
macro_rules! open_from {
    ($part:ident, $function:path, $($argument:ident as $type:ty),*) => {
        $crate::ui::lazy::call(lazy!($part, $function, fn($($type),*)), move |open| open($($argument),*))
    };
}
pub(crate) use open_from;

pub fn call<Function: 'static>(load: Loader<Function>, with: impl FnOnce(Function) + 'static) {
    soon(Box::pin(async move {
        let function = load().await.ok()?;
        Some(Box::new(move || with(function)) as Box<dyn FnOnce()>)
    }));
}

type LoadedCall = Pin<Box<dyn Future<Output = Option<Box<dyn FnOnce()>>>>>;

fn soon(loaded: LoadedCall) {
    let page = router::pages_shown();
    spawn_local(async move {
        match loaded.await {
            // The page that asked has gone, and its signals with it.
            _ if router::pages_shown() != page => {}
            Some(call) => call(),
            None => notices::offer(
                text!("{what}. {advice}", "{what}。{advice}", what = NOT_LOADED, advice = ADVICE),
                Action::new("", RELOAD, host::reload),
            ),
        }
    });
}

/// A placeholder, then what `show` makes of the function.
pub fn view<Function: Copy + Send + Sync + 'static>(
    load: Loader<Function>,
    show: Box<dyn Fn(Function) -> AnyView + Send + Sync>,
) -> AnyView {
    when_loaded(Box::pin(async move {
        let function = load().await.ok()?;
        Some(Box::new(move || show(function)) as LoadedView)
    }))
}

type LoadedView = Box<dyn Fn() -> AnyView + Send + Sync>;

fn when_loaded(loading: Pin<Box<dyn Future<Output = Option<LoadedView>>>>) -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(Some(loading.await)) });
    renewed(move || match &*loaded.read() {
        None => group("placeholder", Vec::new()),
        Some(Some(view)) => untrack(view),
        Some(None) => dead_end(NOT_LOADED, ADVICE, primary_button(RELOAD, host::reload)),
    })
}
