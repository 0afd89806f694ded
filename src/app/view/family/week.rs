//! The page for a parent: each child's week.

use super::{Avatar, players};
use crate::app::ten_minutes::subject::Subject;
use crate::app::ten_minutes::week::{DAYS_JUDGED, Finding, Week};
use crate::app::view::games;
use crate::date::Date;
use crate::games::twenty_four::text::MISSED_HANDS;
use crate::language::counted;
use crate::profiles::{self, Profile};
use crate::saves::Device;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "week";
pub const TITLE: Text = Text::new("For parents", "家长页");

pub fn route(_: &Link) -> Result<AnyView, Text> {
    let mut children = profiles::all(&saves::device());
    children.retain(|theirs| Profile::of(theirs).age.is_child());
    if children.is_empty() {
        return Ok(view! { <NoChild /> }.into_any());
    }
    let weeks = DAYS_JUDGED / 7;
    let method = text!(
        "A puzzle went well if it was won without hints, and without taking very long or very many moves. Firm is four in five, and shaky is half or fewer, by the latest tries of the last {weeks} weeks.",
        "不用提示、用时或步数也不算太多，就算做得顺利。看最近 {weeks} 周里最新的几次：八成顺利算已掌握，不超过一半算还不稳。"
    );
    let page = view! {
        <div class="column week-page">
            {children.into_iter().map(|theirs| view! { <ChildsWeek theirs /> }).collect_view()}
            <Caption text=method />
        </div>
    };
    Ok(page.into_any())
}

#[component]
fn NoChild() -> impl IntoView {
    view! {
        <div class="column">
            <section class="panel lobby">
                <p>
                    {t(
                        Text::new(
                            "A child’s week shows here, once they have a profile.",
                            "给孩子添加玩家之后，这里会显示孩子一周的情况。",
                        ),
                    )}
                </p>
                <LinkButton kind=ButtonKind::Primary label=players::TITLE to=Link::to(players::PATH) />
            </section>
        </div>
    }
}

fn name_of(subject: Subject, grade: usize) -> Text {
    let game = games::of_link(&Link::to(subject.slug())).map(|game| game.title.clone()).unwrap_or_default();
    text!("{game}: {what}", "{game}：{what}", game = game, what = subject.describe(grade))
}

fn with_figures(Finding { subject, grade, good, tried }: Finding) -> (Text, Text) {
    (
        name_of(subject, grade),
        text!(
            "{good} of {tried} went well, at this level or above",
            "这一关及更难的题，{tried} 次里 {good} 次顺利"
        ),
    )
}

#[component]
fn ChildsWeek(theirs: Device) -> impl IntoView {
    let (profile, week) = (Profile::of(&theirs), Week::of(&theirs));
    let (name, days) = (profile.name(), week.days_played());
    let puzzles = counted(week.days.iter().map(|&(_, finished)| finished).sum(), "puzzle", "道题");
    let mut summary = match days {
        0 => Text::new("Has finished no puzzle in the last 7 days.", "最近 7 天还没有做完过题。"),
        _ => text!(
            "Played on {days} of the last 7 days, and finished {puzzles}.",
            "最近 7 天里玩了 {days} 天，做完了 {puzzles}。",
            puzzles = puzzles
        ),
    };
    if week.sessions > 0 {
        let days = counted(week.sessions, "day", "天");
        summary = summary.and(&text!(
            "Did the whole ten minutes on {days}.",
            "有 {days}完成了“十分钟”。",
            days = days
        ));
    }
    let firm = Vec::from_iter(week.firm.into_iter().map(with_figures));
    let mut shaky = Vec::from_iter(week.shaky.into_iter().map(with_figures));
    if week.missed_hands > 0 {
        let count = week.missed_hands;
        let hands = counted(count, "hand", "道题");
        shaky.push((
            MISSED_HANDS,
            text!("In 24, {hands} to win back", "24 点还有 {hands}待重做", hands = hands),
        ));
    }
    let router = use_router();
    let sheet = |(topic, link): (Option<(Subject, usize)>, Link)| {
        let label = topic.map_or(MISSED_HANDS, |(subject, grade)| name_of(subject, grade));
        view! { <Button icon=Icon::Print label on_press=move || router.open(&link) /> }
    };
    view! {
        <section class="panel">
            <h2>
                <Avatar profile />
                {t(name)}
            </h2>
            <p>{t(summary)}</p>
            <DaysChart days=week.days />
            <Findings tone="good" title=Text::new("Firm", "已掌握") findings=firm />
            <Findings tone="shaky" title=Text::new("Shaky", "还不稳") findings=shaky />
            <h3>{t(Text::new("A sheet to print", "打印练习卷"))}</h3>
            <div class="menu">{week.sheets.into_iter().map(sheet).collect_view()}</div>
        </section>
    }
}

#[component]
fn DaysChart(days: Vec<(Date, usize)>) -> impl IntoView {
    let most = days.iter().map(|&(_, finished)| finished).max().unwrap_or(0).max(5);
    let bar = |(date, finished): (Date, usize)| {
        view! {
            <li>
                <span>{t(date.weekday_name())}</span>
                <i prop:style=format!("--percent:{}", 100 * finished / most)></i>
                <b>{finished.to_string()}</b>
            </li>
        }
    };
    view! {
        <figure class="days-chart">
            <ol>{days.into_iter().map(bar).collect_view()}</ol>
            <figcaption class="caption">
                {t(Text::new("Puzzles finished each day", "每天做完的题数"))}
            </figcaption>
        </figure>
    }
}

/// Each finding is a name and its figures.
#[component]
fn Findings(tone: &'static str, title: Text, findings: Vec<(Text, Text)>) -> impl IntoView {
    let none =
        findings.is_empty().then(|| view! { <Note text=Text::new("Nothing so far.", "暂时没有。") /> });
    let line = |(name, figures): (Text, Text)| view! { <p>{t(name)} " " <small>{t(figures)}</small></p> };
    view! {
        <div class="findings" data-tone=tone>
            <h3>{t(title)}</h3>
            {findings.into_iter().map(line).collect_view()}
            {none}
        </div>
    }
}
