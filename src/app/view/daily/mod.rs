//! The page of one day's puzzles, with its month's calendar.

mod calendar;
pub mod making;

use calendar::Calendar;

use super::games;
use crate::date::Date;
use crate::puzzle::Progress;
use crate::puzzle::day::Played;
use crate::ui::dailies::{self, DATE};
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::transfer::ShareButton;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let date = dailies::read_date(link.get(DATE).unwrap_or("today"))?;
    Ok(view! { <DailyPage date /> }.into_any())
}

#[component]
fn DailyPage(date: Date) -> impl IntoView {
    let (router, today) = (use_router(), dailies::today());
    // A link from a friend further east may name a day that has not begun here, whose wins would not count.
    let chosen = RwSignal::new(date.min(today.get()));
    on_change(chosen, move || router.rewrite(&dailies::day_link(chosen.get())));
    let day = move || {
        today.track();
        view! { <Day date=chosen.get() /> }
    };
    view! {
        <div class="column daily-page">
            <Calendar chosen today />
            {remounted(day)}
        </div>
    }
}

#[component]
fn Day(date: Date) -> impl IntoView {
    let puzzles = Vec::from_iter(games::puzzles());
    let has_win = puzzles.iter().any(|game| game.played_on(date).iter().any(Played::is_won));
    let share = has_win.then(
        || view! { <ShareButton message=dailies::report(&puzzles, date) link=dailies::day_link(date) /> },
    );
    let of_game = move |game: &'static Game| {
        let parts = game.played_on(date).into_iter().map(|played| view! { <PartLink game played /> });
        view! {
            <div class="parts" data-game=game.slug role="group" aria-label=t(game.title.clone())>
                <h3>{t(game.title.clone())}</h3>
                {parts.collect_view()}
            </div>
        }
    };
    view! { <Panel title=date.name()>{puzzles.into_iter().map(of_game).collect_view()} {share}</Panel> }
}

#[component]
fn PartLink(game: &'static Game, played: Played) -> impl IntoView {
    let state = match played.progress {
        Progress::Finished if use_preferences().shows_times() => {
            Text::plain(words::whole_seconds(played.elapsed_ms))
        }
        Progress::Finished => Text::new("Won", "已完成"),
        Progress::Unfinished => Text::new("Go on", "继续"),
        Progress::Untouched => Text::new("Play", "开始"),
    };
    view! {
        <a class="shortcut" class:won=played.is_won() href=game.daily_link(played.daily).to_string()>
            <b>{t(game.part_name(played.daily.part))}</b>
            " "
            <small>{played.is_won().then(|| view! { <IconImage icon=Icon::Check /> })}{t(state)}</small>
        </a>
    }
}
