//! The page on which profiles are made, changed and deleted.

use super::switcher::{self, PlayerLine};
use super::{Avatar, week};
use crate::app::{family, stored};
use crate::profiles::{self, Age, COLOURS, Deletion, LONGEST_NAME, Profile};
use crate::saves::Device;
use crate::ui::preferences::Preferences;
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;
use crate::ui::sheets::Sheets;

pub const PATH: &str = "players";
pub const TITLE: Text = Text::new("Players", "玩家");
const ADD: Text = Text::new("Add a player", "添加玩家");
const PURPOSE: Text = Text::new(
    "Each player has their own games, lessons, records and settings. The language and the dealer’s table and scores are the same for all.",
    "每位玩家有自己的对局、课程、战绩和设置；语言、发牌器的牌桌和记分全家共用。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <PlayersPage /> }.into_any())
}

/// It outlives each sheet.
#[derive(Clone, Copy)]
struct Players {
    router: Router,
    preferences: Preferences,
    sheets: Sheets,
    changed: Trigger,
    message: RwSignal<Option<Message>>,
}

impl Players {
    fn show(self, message: Option<Message>) {
        self.sheets.close();
        switcher::leave_if_deleted(self.router, self.preferences);
        self.preferences.reload_settings();
        self.message.set(message);
        self.changed.notify();
    }

    /// `None` is for a new player.
    fn open_form(self, theirs: Option<Device>) {
        let title = theirs.as_ref().map_or(ADD, |theirs| Profile::of(theirs).name());
        self.sheets.open(title, move || view! { <ProfileForm players=self theirs=theirs.clone() /> });
    }

    fn add(self, wanted: &Profile) -> Result<(), family::Refused> {
        let theirs = family::add(&saves::device(), wanted)?;
        let play = move || {
            switcher::switch_to(theirs.clone(), self.router, self.preferences);
            self.router.open(&Link::default());
        };
        let added =
            Text::new("Added. Switch players at the top of home.", "已添加。在首页顶部可以切换玩家。");
        self.show(Some(Message::good(added).offering(Text::new("Play now", "现在就玩"), play)));
        Ok(())
    }

    fn ask_to_delete(self, theirs: Device) {
        let days = Deletion::KEPT_DAYS;
        let question = Confirmation {
            title: text!("Delete {name}?", "删除{name}？", name = Profile::of(&theirs).name()),
            consequence: text!(
                "Their games, lessons and records go too. You can undo this here for {days} days.",
                "这位玩家的对局、课程和战绩会一起删除。{days} 天内可以在这里撤销。"
            ),
            accept: Text::new("Delete", "删除"),
        };
        self.sheets.confirm(question, move || self.show(family::delete(&theirs).err().map(Message::problem)));
    }

    fn ask_to_erase(self, theirs: Device) {
        let question = Confirmation {
            title: text!("Erase {name} for good?", "彻底删除{name}？", name = Profile::of(&theirs).name()),
            consequence: Text::new(
                "Only an earlier backup can then bring them back.",
                "之后只能从以前的备份恢复。",
            ),
            accept: Text::new("Erase", "彻底删除"),
        };
        self.sheets.confirm(question, move || {
            family::erase(&theirs);
            self.show(None);
        });
    }
}

#[component]
fn PlayersPage() -> impl IntoView {
    let (router, preferences, changed) = (use_router(), use_preferences(), Trigger::new());
    let players =
        Players { router, preferences, sheets: use_sheets(), changed, message: RwSignal::new(None) };
    stored::tidy(&saves::device());
    saves::follow_other_tabs(move || changed.notify());
    let everybody = move || {
        changed.track();
        let line = |theirs: Device| {
            let edited = theirs.clone();
            view! { <PlayerLine theirs on_press=Callback::new(move |()| players.open_form(Some(edited.clone()))) /> }
        };
        profiles::all(&saves::device()).into_iter().map(line).collect_view()
    };
    let below = move || {
        changed.track();
        let has_child =
            profiles::all(&saves::device()).iter().any(|theirs| Profile::of(theirs).age.is_child());
        let deleted = family::deleted(&saves::device())
            .into_iter()
            .map(|theirs| view! { <DeletedPlayer players theirs /> });
        view! {
            {deleted.collect_view()}
            {has_child.then(|| view! { <PageItem icon=Icon::Calendar label=week::TITLE path=week::PATH /> })}
        }
    };
    view! {
        <div class="column players-page">
            <section class="panel">
                <Note text=PURPOSE />
                <div class="list">{remounted(everybody)}</div>
                <Button
                    kind=ButtonKind::Primary
                    icon=Icon::Add
                    label=ADD
                    on_press=move || players.open_form(None)
                />
                <Status message=players.message />
            </section>
            {remounted(below)}
        </div>
    }
}

#[component]
fn DeletedPlayer(players: Players, theirs: Device) -> impl IntoView {
    let (profile, theirs) = (Profile::of(&theirs), StoredValue::new(theirs));
    let note = text!("{name} is deleted.", "已删除{name}。", name = profile.name());
    let undo = move || {
        family::undo_deletion(&theirs.get_value());
        players.show(None);
    };
    view! {
        <section class="panel deleted-player">
            <Avatar profile />
            <p>{t(note)}</p>
            <Button label=words::UNDO on_press=undo />
            <IconButton
                icon=Icon::Discard
                label=Text::new("Erase for good", "彻底删除")
                on_press=move || players.ask_to_erase(theirs.get_value())
            />
        </section>
    }
}

fn what_it_sets(age: Age) -> Text {
    match age {
        Age::YoungChild => Text::new(
            "About 5 to 7: adding three cards, 4×4 Sudoku, pictures, no clock, and ten minutes a day.",
            "约 5 到 7 岁：三张牌加减、四宫数独、图片拼图，不计时，每天十分钟。",
        ),
        Age::OlderChild => Text::new(
            "About 8 to 12: no fractions, 6×6 Sudoku, easy boards, no clock, and ten minutes a day.",
            "约 8 到 12 岁：不用分数、六宫数独、简单的棋盘，不计时，每天十分钟。",
        ),
        Age::Adult => {
            Text::new("The usual games, with clocks and daily puzzles.", "常规难度，有计时和每日一题。")
        }
    }
}

#[component]
fn ProfileForm(players: Players, theirs: Option<Device>) -> impl IntoView {
    let (age, colour, name) = match theirs.as_ref().map(Profile::of) {
        Some(profile) => (profile.age, profile.colour, profile.typed_name().to_owned()),
        None => (Age::OlderChild, family::free_colour(&saves::device()), String::new()),
    };
    let (age, colour, name) = (RwSignal::new(age as usize), RwSignal::new(colour), RwSignal::new(name));
    let (fault, theirs) = (RwSignal::new(None), StoredValue::new(theirs));
    let save = move || {
        let mut wanted = Profile::default();
        wanted.rename(&name.get());
        (wanted.age, wanted.colour) = (Age::ALL[age.get()], colour.get());
        let outcome = match theirs.get_value() {
            Some(theirs) => family::change(&theirs, &wanted).map(|()| players.show(None)),
            None => players.add(&wanted),
        };
        fault.set(outcome.err().map(Message::problem));
    };
    let swatch = |(place, (slug, label)): (usize, (&'static str, Text))| {
        view! {
            <button
                type="button"
                class="avatar"
                data-colour=slug
                aria-label=t(label)
                aria-pressed=move || aria(colour.get() == place)
                on:click=move |_| colour.set(place)
            >
                <IconImage icon=Icon::Check />
            </button>
        }
    };
    let delete = theirs.get_value().filter(|theirs| profiles::all(theirs).len() > 1).map(|theirs| {
        view! {
            <Button
                label=Text::new("Delete", "删除")
                on_press=move || players.ask_to_delete(theirs.clone())
            />
        }
    });
    view! {
        <div class="profile-name">
            <Field label=Text::new("Name", "名字") typed=name longest=LONGEST_NAME />
        </div>
        <div class="swatches" role="group" aria-label=t(Text::new("Colour", "颜色"))>
            {COLOURS.into_iter().enumerate().map(swatch).collect_view()}
        </div>
        <Picker label=Text::new("Stage", "阶段") options=Age::ALL.map(Age::name) chosen=age />
        <Note text=move || what_it_sets(Age::ALL[age.get()]) />
        <div class="sheet-footer">
            <Status message=fault />
            <div class="button-row">
                {delete} <Button kind=ButtonKind::Primary label=Text::new("Save", "保存") on_press=save />
            </div>
        </div>
    }
}
