//! The panel that celebrates a win, and what the session tells it.

use super::Session;
use super::new_game::MY_GAME;
use crate::browser::host;
use crate::language::counted;
use crate::puzzle::daily::Daily;
use crate::puzzle::results::{Pace, Verdict};
use crate::puzzle::{Controller, Help, Origin, Puzzle, day, library};
use crate::ui::game::Game;
use crate::ui::prelude::*;
use crate::ui::transfer::ShareButton;
use crate::ui::{dailies, saves, ten_minutes};

const CONFETTI: usize = 18;
const SOLVED: Text = Text::new("Solved!", "完成！");

/// What a session knows of its win, in a form that is the same for every puzzle.
#[derive(Clone, Copy)]
pub struct Win {
    /// What the log says of it. It follows what other tabs add.
    pub verdict: Memo<Verdict>,
    /// False while the page shows the win that it was opened with.
    is_fresh: bool,
    daily: Option<Daily>,
    /// `None` for a player who has turned times off.
    write_time: Option<fn(u64) -> String>,
    elapsed_ms: Signal<u64>,
    link: Signal<Link>,
    help: Signal<Help>,
    /// Why the next game has not begun yet.
    wait: Signal<Option<Message>>,
    another: Callback<()>,
    /// After a link, the way on is to the player's own game if that is unfinished.
    resume_own: Option<Callback<()>>,
    play_again: Option<Callback<()>>,
}

impl<P: Puzzle> Session<P> {
    /// For the view that shows the win.
    pub fn win(self) -> Win {
        host::keep_storage();
        let origin = self.live.state.read_untracked().origin().clone();
        let has_own_game = origin != Origin::Own && self.live.state.read_untracked().displaced().is_some();
        let is_linked = matches!(origin, Origin::Linked(_));
        let attempt = memo(move || {
            self.attempt(|attempt| (attempt.level.clone(), attempt.id.clone(), attempt.elapsed_ms))
        });
        Win {
            verdict: verdict_on(P::SLUG, attempt),
            is_fresh: self.has_seen_play.get_value(),
            daily: origin.day(),
            write_time: use_preferences().shows_times().then_some(words::whole_seconds),
            elapsed_ms: Signal::derive(move || self.elapsed_ms()),
            link: Signal::derive(move || self.link()),
            help: Signal::derive(move || self.attempt(|attempt| attempt.help)),
            wait: Signal::derive(move || self.live.message.get().or_else(|| self.wait())),
            another: Callback::new(move |()| self.another()),
            resume_own: has_own_game.then(|| Callback::new(move |()| self.resume_displaced())),
            play_again: is_linked.then(|| Callback::new(move |()| self.change(Controller::play_again))),
        }
    }
}

/// `attempt` is its level, id and time.
fn verdict_on(game: &'static str, attempt: Memo<(String, String, u64)>) -> Memo<Verdict> {
    let logged = Trigger::new();
    saves::follow_other_tabs(move || logged.notify());
    memo(move || {
        logged.track();
        let (level, id, elapsed_ms) = attempt.get();
        Verdict::on(&saves::device(), game, &level, &id, elapsed_ms)
    })
}

impl Win {
    fn heading(self) -> Text {
        let solved = if is_for_a_child() { Text::new("You did it!", "做出来啦！") } else { SOLVED };
        if self.verdict.read().is_best && self.write_time.is_some() {
            solved.and(&Text::new("Your best at this level", "本难度最佳"))
        } else {
            solved
        }
    }

    /// The help that it took, or else how it compares with the player's own.
    fn remark(self) -> Text {
        if let Some(help) = help_used(self.help.get()) {
            return help;
        }
        let unaided = if is_for_a_child() {
            Text::new("All by yourself.", "全是你自己想出来的。")
        } else {
            Text::new("No help.", "独立完成。")
        };
        let Some((pace, write_time)) = self.verdict.read().pace.zip(self.write_time) else { return unaided };
        unaided.and(&match pace {
            Pace::First => Text::new("Now you have a time to beat.", "这是你的第一个成绩。"),
            Pace::Faster { percent } => text!("{percent}% faster than usual.", "比平时快 {percent}%。"),
            Pace::Usual => Text::new("About your usual time.", "和平时差不多。"),
            Pace::Slower { usual_ms } => {
                let usual = write_time(usual_ms);
                text!("You usually take {usual}.", "你平时用时 {usual}。")
            }
        })
    }

    fn time(self) -> Option<String> {
        self.write_time.map(|write| write(self.elapsed_ms.get()))
    }

    /// What the Share button passes on: a day's results, or a dare.
    fn shared(self, game: &Game) -> (Text, Link) {
        if let Some(Daily { date, .. }) = self.daily {
            return (dailies::report(&[game], date), dailies::day_link(date));
        }
        let dare = match self.time() {
            Some(time) => text!(
                "{game}: I took {time}. Your turn!",
                "{game}：我用了 {time}，你也来试试！",
                game = game.title
            ),
            None => text!(
                "{game}: I solved this. Your turn!",
                "{game}：我做出来了，你也来试试！",
                game = game.title
            ),
        };
        (dare, self.link.get())
    }
}

fn help_used(Help { hints, has_looked, has_checked }: Help) -> Option<Text> {
    let seen = match (has_looked, has_checked) {
        (true, _) => Some(Text::new("a look at the solution", "看过答案")),
        (_, true) => Some(Text::new("your digits checked along the way", "中途检查过对错")),
        _ => None,
    };
    let count = counted(hints as usize, "hint", "次提示");
    Some(match (hints, seen) {
        (0, None) => return None,
        (0, Some(seen)) => text!("With {seen}.", "{seen}。", seen = seen),
        (_, None) => text!("With {count}.", "用了 {count}。", count = count),
        (_, Some(seen)) => {
            text!("With {count} and {seen}.", "用了 {count}，也{seen}。", count = count, seen = seen)
        }
    })
}

#[component]
pub fn WinPanel(
    game: &'static Game,
    win: Win,
    /// What was achieved, if there is more to say than the time.
    #[prop(optional, into)]
    summary: Option<Signal<Text>>,
    /// For the button that begins another game.
    new_label: Text,
    /// What comes before another game, such as the next lesson: its label and its link.
    #[prop(optional_no_strip)]
    next: Option<(Text, Link)>,
    /// Where whole seconds are too coarse.
    #[prop(optional)]
    write_time: Option<fn(u64) -> String>,
    /// Further buttons.
    #[prop(optional, into)]
    more_buttons: ViewFn,
    /// More to show, such as other solutions.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let win = Win { write_time: win.write_time.map(|usual| write_time.unwrap_or(usual)), ..win };
    if win.is_fresh {
        let time = || win.time().map(|time| text!("Your time: {time}", "用时 {time}")).unwrap_or_default();
        let said = summary.map_or_else(time, |summary| summary.get());
        use_notices().announce(SOLVED.and(&said));
    }
    let shared = memo(move || win.shared(game));
    let buttons = move || {
        view! {
            <WaysOn win new_label next=next.or_else(|| win.daily.map(|won| after_daily(game, won))) />
            {more_buttons.run()}
        }
        .into_any()
    };
    view! {
        {win.is_fresh.then(Confetti)}
        <section class="win">
            <h2>{t(move || win.heading())}</h2>
            <ShareButton kind=ButtonKind::Icon message=move || shared.get().0 link=move || shared.get().1 />
            <WinFigures win />
            {summary.map(|summary| view! { <p class="summary">{t(summary)}</p> })}
            <Note text=move || win.remark() />
            {children.map(|children| children())}
            <PassingMessage message=win.wait />
            <div class="button-row">{ten_minutes::way_on_or(buttons)}</div>
        </section>
    }
}

#[component]
pub fn Confetti() -> impl IntoView {
    let pieces = (0..CONFETTI).map(|index| view! { <i prop:style=format!("--i:{index}")></i> });
    view! {
        <div class="confetti" aria-hidden="true">
            {pieces.collect_view()}
        </div>
    }
}

#[component]
fn WinFigures(win: Win) -> impl IntoView {
    let best = move || {
        let standing = win.verdict.get().standing;
        let best_ms = standing.unaided.best_ms.filter(|_| library::is_ranked(&standing.level))?;
        Some(view! { <Figure label=Text::new("Best", "最快") value=win.write_time?(best_ms) /> })
    };
    let streak = move || {
        let days = win.verdict.read().streak;
        (days > 0).then(
            || view! { <Figure label=Text::new("Streak", "连续") value=t(counted(days, "day", "天")) /> },
        )
    };
    view! {
        <div class="win-figures">
            {move || win.time().map(|value| view! { <Figure label=Text::new("Took", "用时") value /> })}
            {best} {streak}
        </div>
    }
}

fn after_daily(game: &Game, won: Daily) -> (Text, Link) {
    match day::after(&game.played_on(won.date), won) {
        Some(next) => {
            (text!("Next: {name}", "下一题：{name}", name = game.part_name(next.part)), game.daily_link(next))
        }
        None => (Text::new("More dailies", "其他每日一题"), dailies::day_link(won.date)),
    }
}

/// The obvious next thing comes first.
#[component]
fn WaysOn(win: Win, new_label: Text, next: Option<(Text, Link)>) -> impl IntoView {
    let router = use_router();
    let next = next.map(|(label, link)| {
        // In this one's place, so that Back still leads to where the player came from.
        let on_press = move || router.redirect(&link);
        view! { <Button kind=ButtonKind::Primary label takes_focus=win.is_fresh on_press /> }
    });
    let is_first = next.is_none();
    let kind = if is_first { ButtonKind::Primary } else { ButtonKind::Plain };
    // Beside the next daily or lesson, "next" would be said twice.
    let new_label = if is_first { new_label } else { Text::new("Free play", "随便玩一题") };
    let (label, on_press) = win.resume_own.map_or((new_label, win.another), |resume| (MY_GAME, resume));
    let play_again = win
        .play_again
        .map(|on_press| view! { <Button label=Text::new("Play again", "再玩一遍") on_press /> });
    view! {
        {next}
        <Button kind label takes_focus=win.is_fresh && is_first on_press />
        {play_again}
    }
}
