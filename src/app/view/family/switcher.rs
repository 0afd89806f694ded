//! Choosing who plays in this tab.

use super::{Avatar, players, week};
use crate::profiles::{self, LastChosen, Profile};
use crate::saves::Device;
use crate::ui::preferences::Preferences;
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;

const WHO: Text = Text::new("Who is playing?", "谁在玩？");

/// Only from a page that has no game open.
pub fn switch_to(theirs: Device, router: Router, preferences: Preferences) {
    theirs.store(LastChosen::KEY, &LastChosen(theirs.shelf()));
    saves::play_as(theirs);
    router.forget_tabs();
    preferences.reload_settings();
}

/// Leaves this tab's profile if it has been deleted, here or in another tab.
pub fn leave_if_deleted(router: Router, preferences: Preferences) {
    let present = saves::device().shelf();
    let theirs = profiles::to_open(&saves::device(), Some(present.clone()));
    if theirs.shelf() != present {
        switch_to(theirs, router, preferences);
    }
}

/// Nothing, until there is a second profile.
#[component]
pub fn PresentPlayer() -> impl IntoView {
    let (sheets, profile) = (use_sheets(), Profile::of(&saves::device()));
    let (name, label) = (profile.name(), profile.name().dotted(&Text::new("Switch player", "切换玩家")));
    (profiles::all(&saves::device()).len() > 1).then(|| {
        view! {
            <button
                type="button"
                class="present-player"
                aria-label=t(label)
                on:click=move |_| sheets.open(WHO, PlayerChoice)
            >
                <Avatar profile />
                <b>{t(name)}</b>
            </button>
        }
    })
}

#[component]
fn PlayerChoice() -> impl IntoView {
    let (router, preferences, all) = (use_router(), use_preferences(), profiles::all(&saves::device()));
    let has_child = all.iter().any(|theirs| Profile::of(theirs).age.is_child());
    let line = |theirs: Device| {
        let on_press = Callback::new({
            let theirs = theirs.clone();
            move |()| {
                switch_to(theirs.clone(), router, preferences);
                router.open(&Link::default());
            }
        });
        view! { <PlayerLine theirs on_press /> }
    };
    view! {
        <div class="list">{all.into_iter().map(line).collect_view()}</div>
        <div class="menu">
            <PageItem icon=Icon::TwoPlayers label=players::TITLE path=players::PATH />
            {has_child.then(|| view! { <PageItem icon=Icon::Calendar label=week::TITLE path=week::PATH /> })}
        </div>
    }
}

#[component]
pub fn PlayerLine(theirs: Device, on_press: Callback<()>) -> impl IntoView {
    let (profile, is_present) = (Profile::of(&theirs), theirs.shelf() == saves::device().shelf());
    let (name, stage) = (profile.name(), profile.age.name());
    view! {
        <button
            type="button"
            class="list-item player"
            aria-current=is_present.then_some("true")
            on:click=move |_| on_press.run(())
        >
            <Avatar profile />
            <b>{t(name)}</b>
            " "
            <small>{t(stage)}</small>
        </button>
    }
}
