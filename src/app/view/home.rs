//! The home page: today's puzzles or a child's session, games to continue, a card for each game, and what there is to learn.

use super::family::switcher::{self, PresentPlayer};
use super::family::today::SessionCard;
use super::games::{self, GAMES};
use super::header::HomeCorner;
use super::labels;
use super::unfinished::PATH as UNFINISHED_PATH;
use crate::app::{courses, unfinished};
use crate::browser::host;
use crate::date::Date;
use crate::games::{dealer, sliding};
use crate::puzzle::day::{self, Played};
use crate::puzzle::{library, results};
use crate::saves::LastLink;
use crate::saves::kept::Unfinished;
use crate::ui::course::NEXT_LESSON;
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::{dailies, saves};

pub const PATH: &str = "";

/// One row of them.
const LATEST_SHOWN: usize = 3;
const LEAD: Text = Text::new(
    "Five classic games, with solvers that show their reasoning.",
    "五款经典游戏，不只给答案，还讲思路。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    switcher::leave_if_deleted(use_router(), use_preferences());
    let HomeCorner(corner) = expect_context();
    corner.set(Some(|| PresentPlayer().into_any()));
    Ok(view! { <Home /> }.into_any())
}

#[component]
fn Home() -> impl IntoView {
    let today = dailies::today();
    // Home offers a deal at one tap, which must work offline too.
    host::keep_offline("landlord");
    let lead = move || {
        let date = today.get();
        if is_for_a_child() {
            return view! { <SessionCard /> }.into_any();
        }
        view! {
            <p class="lead">{t(LEAD)}</p>
            <DailyPuzzles date />
        }
        .into_any()
    };
    view! {
        <div class="home">
            {lead} {move || view! { <ToContinue today=today.get() /> }}
            <div class="game-cards">
                {GAMES.into_iter().map(|game| view! { <GameCard game /> }).collect_view()}
            // A child has their lesson in the session, and no use for the labs.
            </div> {(!is_for_a_child()).then(ToLearn)}
        </div>
    }
}

#[component]
fn ToLearn() -> impl IntoView {
    let lesson = courses::next_lesson(&saves::device()).and_then(|(course, place)| {
        let (lesson, game) = (&course.lessons[place], games::of_link(&Link::to(course.path))?);
        let number = place + 1;
        let note = text!("{game}, no. {number}", "{game} · 第 {number} 课", game = game.title);
        Some(view! { <Shortcut game title=NEXT_LESSON to=course.link(lesson) note /> })
    });
    let lab = |game, title, path, note| view! { <Shortcut game title to=Link::to(path) note /> };
    view! {
        <nav class="shortcuts to-learn" aria-label=t(Text::new("Learn", "学"))>
            <div>
                {lesson}
                {lab(
                    &sliding::view::GAME,
                    sliding::view::lab::TITLE,
                    sliding::view::lab::PATH,
                    Text::plain("BFS, A*…"),
                )}
                {lab(
                    &dealer::view::GAME,
                    dealer::text::LAB,
                    dealer::lab::view::PATH,
                    Text::plain("Fisher–Yates"),
                )}
            </div>
        </nav>
    }
}

#[component]
fn GameCard(game: &'static Game) -> impl IntoView {
    let link = LastLink::tab_of(&saves::device(), game.slug).unwrap_or_else(|| Link::to(game.slug));
    view! {
        <a class="game-card" data-game=game.slug href=link.to_string()>
            <div class="miniature" aria-hidden="true">
                {(game.miniature)()}
            </div>
            <h2>{t(game.title.clone())}</h2>
            <p>{t(game.tagline.clone())}</p>
        </a>
    }
}

#[component]
fn Shortcut(
    game: &'static Game,
    /// In the place of the game's name.
    #[prop(optional)]
    title: Option<Text>,
    to: Link,
    note: Text,
    /// The game's puzzles of today, for one that leads to those.
    #[prop(optional)]
    played: Vec<Played>,
) -> impl IntoView {
    let (won, total) = (played.iter().filter(|played| played.is_won()).count(), played.len());
    let pips = (total > 0).then(|| {
        let pip = |played: &Played| view! { <i data-progress=played.progress.word()></i> };
        let label = text!("{won} of {total} won", "已完成 {won}/{total}");
        view! {
            <span class="pips" role="img" aria-label=t(label)>
                {played.iter().map(pip).collect_view()}
            </span>
        }
    });
    view! {
        <a class="shortcut" data-game=game.slug href=to.to_string()>
            <b>{t(title.unwrap_or_else(|| game.title.clone()))}</b>
            <small>{t(note)}{pips}</small>
        </a>
    }
}

#[component]
fn ToContinue(today: Date) -> impl IntoView {
    let mut all = unfinished::all(&saves::device());
    let count = all.len();
    // Today's puzzles have a place of their own.
    let day_of = |game: &Unfinished| library::parse_key(&game.key)?.1.day();
    all.retain(|game| day_of(game).is_none_or(|daily| daily.date != today));
    all.truncate(LATEST_SHOWN);
    let shortcut =
        |(game, unfinished, note): (_, Unfinished, _)| view! { <Shortcut game to=unfinished.link note /> };
    let latest = Vec::from_iter(labels::told_apart(all).into_iter().map(shortcut));
    let to_all = text!("All unfinished ({count})", "查看全部（{count}）");
    (!latest.is_empty()).then(|| {
        view! {
            <section class="shortcuts">
                <h2>{t(Text::new("Continue", "继续"))}</h2>
                <a class="to-all" href=Link::to(UNFINISHED_PATH).to_string()>
                    {t(to_all)}
                </a>
                <div>{latest}</div>
            </section>
        }
    })
}

#[component]
fn DailyPuzzles(date: Date) -> impl IntoView {
    let streak = results::days(&saves::device()).streak(date);
    let to_calendar = if streak > 0 { words::streak(streak) } else { words::CALENDAR };
    view! {
        <section class="shortcuts today">
            <h2>{t(dailies::TITLE.dotted(&date.name()))}</h2>
            <a class="to-all" href=Link::to(dailies::PATH).to_string()>
                <IconImage icon=Icon::Calendar />
                {t(to_calendar)}
            </a>
            <div>{games::puzzles().map(|game| view! { <DailyPuzzle game date /> }).collect_view()}</div>
        </section>
    }
}

#[component]
fn DailyPuzzle(game: &'static Game, date: Date) -> impl IntoView {
    let played = game.played_on(date);
    let (to, note) = match day::to_play(&played) {
        Some(next) => (game.daily_link(next), game.part_name(next.part)),
        None => (dailies::day_link(date), Text::new("Won", "已完成")),
    };
    view! { <Shortcut game to note played /> }
}
