//! A page's code is downloaded when the page is first opened. `scripts/packager` does the splitting;
//! see "Parts" in docs/architecture.md.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
pub use wasm_split_helpers::SplitLoaderError;

use super::components::{Button, ButtonKind, DeadEnd};
use super::game::PageCode;
use super::reactive::remounted;
use super::words;
use crate::browser::{clock, host};
use crate::language::Text;

pub type Loader = fn() -> Pin<Box<dyn Future<Output = Result<PageCode, SplitLoaderError>>>>;

/// The [`Loader`] of a page. What only the pages of one `part` use goes into that part's file. A game's
/// play page is the part `play_<slug>` and its other pages are `more_<slug>`, as the packager expects.
macro_rules! lazy {
    ($part:ident, $code:expr) => {{
        use $crate::ui::game::PageCode;
        use $crate::ui::lazy::SplitLoaderError;

        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn load() -> Result<PageCode, SplitLoaderError> {
            Ok($code)
        }
        // The build for development is in one piece.
        #[cfg(debug_assertions)]
        async fn load() -> Result<PageCode, SplitLoaderError> {
            Ok($code)
        }
        || Box::pin(load())
    }};
}
pub(crate) use lazy;

#[derive(Clone, Copy)]
enum Download {
    UnderWay,
    Failed,
    Done(PageCode),
}

/// A placeholder, then what `show` makes of the code. A download that was given up may still bring the page.
pub fn when_loaded(load: Loader, show: impl Fn(PageCode) -> AnyView + Send + Sync + 'static) -> AnyView {
    let download = RwSignal::new(Download::UnderWay);
    spawn_local(async move {
        let outcome = load().await.map_or(Download::Failed, Download::Done);
        // The view may have gone by then.
        download.try_set(outcome);
    });
    clock::after(host::LONGEST_DOWNLOAD_MS, move || {
        if let Download::UnderWay = download.get_untracked() {
            download.set(Download::Failed);
        }
    });
    remounted(move || match download.get() {
        Download::UnderWay => view! { <div class="placeholder"></div> }.into_any(),
        Download::Failed => view! { <NotDownloaded /> }.into_any(),
        Download::Done(code) => untrack(|| show(code)),
    })
}

#[component]
fn NotDownloaded() -> impl IntoView {
    let title = Text::new("This page could not be downloaded", "这个页面没有下载成功");
    let advice = Text::new(
        "Check your connection, then reload. Your games are safe.",
        "请检查网络后刷新，游戏进度不受影响。",
    );
    view! {
        <DeadEnd title cause=advice>
            <Button kind=ButtonKind::Primary label=words::RELOAD on_press=host::reload />
        </DeadEnd>
    }
}
