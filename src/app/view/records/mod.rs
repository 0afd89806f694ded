//! The records page: the streak, and each game's wins, trends and course.

mod table;

use table::{Row, TrendTable};

use super::{games, labels};
use crate::app::courses;
use crate::app::stored;
use crate::games::twenty_four::series::sprint;
use crate::games::{landlord, sliding};
use crate::language::counted;
use crate::puzzle::course::{Course, CourseProgress};
use crate::puzzle::library::grade_of;
use crate::puzzle::results::{self, Log, Standing, Trend};
use crate::sorting;
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::{dailies, saves};

pub const PATH: &str = "records";
pub const TITLE: Text = Text::new("Records", "战绩");

pub fn route(_: &Link) -> Result<AnyView, Text> {
    // Only now is a damaged record set aside: one that comes later may be a newer version's, in use.
    stored::tidy(&saves::device());
    let changed = Trigger::new();
    saves::follow_other_tabs(move || changed.notify());
    let records = move || {
        changed.track();
        view! { <Records /> }
    };
    Ok(view! { <div class="column records-page">{records}</div> }.into_any())
}

#[component]
fn Records() -> impl IntoView {
    let (log, courses) = (Log::of(&saves::device()), courses::begun(&saves::device()));
    let of_games = Vec::from_iter(games::puzzles().filter_map(|game| game_panel(game, &log, &courses)));
    let streaks = streak_panel();
    let nothing = (of_games.is_empty() && streaks.is_none()).then(NoRecords);
    let damage = (log.damaged > 0).then(|| {
        let lines = counted(log.damaged, "damaged line", "条损坏的记录");
        let note =
            text!("These figures leave out {lines} of the log.", "以上统计不含 {lines}。", lines = lines);
        view! { <MessageLine message=Message::problem(note) /> }
    });
    (streaks, of_games, nothing, damage)
}

#[component]
fn NoRecords() -> impl IntoView {
    view! {
        <section class="column dead-end no-records">
            <h2>{t(Text::new("No wins yet", "还没有战绩"))}</h2>
            <IconImage icon=Icon::Records />
            <Note text=Text::new(
                "Your times, trends and streak will show here.",
                "完成一题之后，这里会显示用时、趋势和连续天数。",
            ) />
            <LinkButton
                kind=ButtonKind::Primary
                label=Text::new("Today’s puzzles", "今天的题")
                to=Link::to(dailies::PATH)
            />
        </section>
    }
}

/// `None` before the first day that was won in time.
fn streak_panel() -> Option<AnyView> {
    let days = results::days(&saves::device());
    let (present, longest) = (days.streak(saves::device().clock().today()), days.longest_streak());
    (longest > 0).then(|| {
        view! {
            <Panel title=dailies::TITLE>
                <div class="figures">
                    <Figure
                        label=Text::new("Streak", "当前连续")
                        value=t(counted(present, "day", "天"))
                    />
                    <Figure
                        label=Text::new("Longest", "最长连续")
                        value=t(counted(longest, "day", "天"))
                    />
                    <LinkButton kind=ButtonKind::Chip label=words::CALENDAR to=Link::to(dailies::PATH) />
                </div>
            </Panel>
        }
        .into_any()
    })
}

/// `None` for a game with nothing to show.
fn game_panel(game: &'static Game, log: &Log, courses: &[(Course, CourseProgress)]) -> Option<AnyView> {
    let mut standings = log.standings();
    let deals =
        landlord::view::records::deals_table(&standings).filter(|_| game.slug == landlord::view::GAME.slug);
    standings.retain(|standing| standing.game == game.puzzle_slug());
    sorting::by_key(&mut standings, |standing| {
        (labels::level(game, &standing.level).0, standing.level.clone())
    });
    let is_of_series = |level: &str| game.series.iter().any(|kind| level.starts_with(&kind.origin.level("")));
    let is_sliding = game.slug == sliding::view::GAME.slug;
    let is_speed = is_sliding && sliding::records::is_speed_mode(&saves::device());
    // The path's levels have their stars instead.
    let has_row = |level: &str| !(is_of_series(level) || is_sliding && grade_of(level).is_some());
    let wins = |is_helped| {
        let single = standings.iter().filter(|standing| has_row(&standing.level));
        Vec::from_iter(single.filter_map(|standing| row_of_times(game, log, standing, is_helped, is_speed)))
    };
    let tables = [
        (Text::new("Unaided", "独立完成"), wins(false)),
        (Text::new("With help", "借助提示"), wins(true)),
        (
            Text::new("Sprints", "限时赛"),
            standings.iter().filter_map(|standing| row_of_sprints(log, standing)).collect(),
        ),
    ];
    let tables = tables.into_iter().filter(|(_, rows)| !rows.is_empty());
    let tables = Vec::from_iter(tables.map(|(heading, rows)| view! { <TrendTable heading rows /> }));
    let averages = is_speed.then(|| {
        let ranked = standings.iter().filter(|standing| sliding::records::is_averaged(&standing.level));
        let standings =
            ranked.map(|standing| (labels::level(game, &standing.level).1, standing.clone())).collect();
        view! { <sliding::view::AveragesTable standings /> }
    });
    let courses = Vec::from_iter(
        courses.iter().filter(|(course, _)| course.path.starts_with(game.slug)).map(course_line),
    );
    (deals.is_some() || !tables.is_empty() || !courses.is_empty()).then(|| {
        view! {
            <div data-game=game.slug>
                <Panel title=game.title.clone()>{deals} {tables} {averages} {courses}</Panel>
            </div>
        }
        .into_any()
    })
}

fn row_of_times(game: &Game, log: &Log, standing: &Standing, is_helped: bool, is_speed: bool) -> Option<Row> {
    let tally = if is_helped { &standing.helped } else { &standing.unaided };
    Some(Row {
        name: labels::level(game, &standing.level).1,
        count: tally.wins,
        best: tally.best_ms?,
        trend: Trend::of_times(log, standing, is_helped),
        write: if is_speed { sliding::records::hundredths } else { words::whole_seconds },
        step: if is_speed { 10 } else { 1000 },
    })
}

fn row_of_sprints(log: &Log, standing: &Standing) -> Option<Row> {
    Some(Row {
        name: sprint::hands_of_level(&standing.level)?.full_name(),
        count: standing.unaided.wins,
        best: standing.best_score?.into(),
        trend: Trend::of_scores(log, standing),
        write: |score| score.to_string(),
        step: 1,
    })
}

fn course_line((course, progress): &(Course, CourseProgress)) -> AnyView {
    let (done, total) = course.tally(progress);
    let title = if course.key == sliding::path::KEY {
        sliding::view::levels::TITLE
    } else {
        Text::new("Course", "课程")
    };
    view! {
        <a class="course-line" href=Link::to(course.path).to_string()>
            <b>{t(title)}</b>
            <progress max=total.to_string() value=done.to_string() aria-hidden="true"></progress>
            <small>{t(course.summary(progress))}</small>
        </a>
    }
    .into_any()
}
