//! The shell: the header, the page that the address names, and the pages that belong to no one game.

mod daily;
mod family;
mod games;
mod header;
mod home;
mod labels;
mod records;
mod routes;
mod settings;
mod storage;
mod unfinished;
mod upgrade;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use header::{Header, HomeCorner, PageHelp};
use routes::RoutedPage;

use crate::browser::{clock, document, host, location, sound, taps, worker};
use crate::ui::main_area::MainArea;
use crate::ui::notices::{NoticeArea, Notices};
use crate::ui::preferences::Preferences;
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;
use crate::ui::sheets::{SheetDialog, Sheets};

const APP_NAME: Text = Text::new("Puzzlebox", "巧思盒");

/// A start from the offline copy is usually over by then.
const FIRST_PAGE_WAIT: Duration = Duration::from_millis(1500);

/// Shows the app in the document's body, in the place of the frame. Call it once.
pub fn start_page() {
    host::report_panics();
    // It waits for its first page's code, since a header that came before that would be laid out twice.
    js_sys::futures::spawn_local(async {
        routes::load_code(&location::address()).await;
        mount_once();
    });
    set_timeout(mount_once, FIRST_PAGE_WAIT);
}

fn mount_once() {
    static IS_MOUNTED: AtomicBool = AtomicBool::new(false);
    if !IS_MOUNTED.swap(true, Ordering::Relaxed) {
        host::remove_frame();
        leptos::mount::mount_to_body(App);
    }
}

#[component]
fn App() -> impl IntoView {
    taps::guard();
    sound::resume_at_each_tap();
    worker::pause_while_hidden();
    let notices = Notices::default();
    provide_context(notices);
    saves::connect(super::kinds::is_shared, move |trouble| notices.show(trouble));
    let preferences = Preferences::provide();
    let router = Router::provide();
    let sheets = Sheets::new(router);
    provide_context(sheets);
    let main = NodeRef::new();
    provide_context(MainArea(main));
    host::on_new_release(move || offer_update(notices));

    effect(move || {
        let title = routes::title_of(&router.shown()).map_or(APP_NAME, |title| title.dotted(&APP_NAME));
        document::set_title(&preferences.say(&title));
    });
    router.on_arrival(move |scroll_position| {
        clock::before_paint(move || {
            if let Some(main) = main.get_untracked() {
                document::focus(&main);
            }
            document::scroll_to(scroll_position);
        });
    });
    let page = move || {
        let link = router.shown();
        host::forget_opened();
        notices.announce(Text::default());
        if let Some(language) = link.language() {
            preferences.speak(language);
        }
        provide_context(PageHelp(RwSignal::new(None)));
        provide_context(HomeCorner(RwSignal::new(None)));
        view! {
            <Header link=link.clone() />
            <main node_ref=main tabindex="-1">
                <RoutedPage link />
            </main>
        }
    };
    view! {
        <div class="app" data-game=move || games::of_link(&router.shown()).map(|game| game.slug)>
            {remounted(page)}
            <SheetDialog />
            <NoticeArea />
        </div>
    }
}

fn offer_update(notices: Notices) {
    notices.offer(
        Text::new("A new version is ready. Your games will be kept.", "新版本已就绪，更新不影响游戏进度。"),
        Offer::new(Text::new("Update", "更新"), host::reload),
    );
}
