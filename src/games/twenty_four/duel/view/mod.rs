//! The duel: its terms, and the table for two.

mod half;
mod table;

use table::Table;

use super::{Duel, HANDICAP_SECONDS, POINTS_TO_WIN, Player, SECONDS_TO_BUILD, Terms};
use crate::games::twenty_four::duel;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::view::choose::HandsButton;
use crate::games::twenty_four::questions::Deal;
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::GAME;
use crate::ui::answers::Work;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Latest;

pub const PATH: &str = "24/duel";
pub const TITLE: Text = Text::new("Duel", "双人对战");
/// More than a match usually needs.
const HANDS: usize = 40;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    Ok(view! { <DuelPage link=link.clone() /> }.into_any())
}

#[component]
fn DuelPage(link: Link) -> impl IntoView {
    let sheets = use_sheets();
    let options = saves::kept(Options::KEY);
    let latest = Latest::<Duel>::open(GAME.slug, &duel::ORIGIN, &link);
    // The table stays after the last point, until the players leave it.
    let at_table = RwSignal::new(None);
    let running = memo(move || latest.read(|attempt| attempt.id.clone()).filter(|_| latest.is_running()));
    at_table.set(running.get_untracked());
    on_change(running, move || {
        if running.read().is_some() {
            sheets.close();
            at_table.set(running.get());
        }
    });
    let leave = Callback::new(move |()| at_table.set(None));
    remounted(move || match at_table.get() {
        Some(_) => view! { <Table latest options leave /> }.into_any(),
        None => view! { <Lobby latest options /> }.into_any(),
    })
}

#[component]
fn Lobby(latest: Latest<Duel>, options: RwSignal<Options>) -> impl IntoView {
    let hands = memo(move || options.read().hands);
    let terms = RwSignal::new(untrack(|| latest.read(|attempt| attempt.game.terms)).unwrap_or(Terms::USUAL));
    let is_dealing = RwSignal::new(false);
    let dealing = Work::new(move |work| {
        if is_dealing.get() {
            let mut hands = hands.get();
            // A claim of "no solution" needs no building, so the quicker finger would always win it.
            hands.variant.limits.may_be_impossible = false;
            work.ask(Deal { hands, count: HANDS }, move |dealt| {
                is_dealing.set(false);
                latest.replace(duel::begin(
                    &saves::device(),
                    terms.get_untracked(),
                    dealt,
                    hands.variant.limits,
                ));
            });
        }
    });
    let message = move || {
        if is_dealing.get() {
            return Some(dealing.waiting(text::DEALING));
        }
        let result = latest.read(|attempt| half::result(&attempt.game))??;
        Some(Message::info(text!("Last match: {result}", "上一场：{result}", result = result)))
    };
    let rules = text!(
        "Buzz when you see a way, then build it. A miss passes the hand over. The first to {POINTS_TO_WIN} wins.",
        "想出解法就抢答，再把它算出来；算错或超时就轮到对方。先得 {POINTS_TO_WIN} 分获胜。"
    );
    view! {
        <div class="column">
            <div class="panel lobby duel-lobby">
                <h2>{t(TITLE)}</h2>
                <Status message />
                <Note text=rules />
                <HandsButton hands on_choose=move |hands| options.write().hands = hands />
                <TermChoices terms />
                <Button kind=ButtonKind::Primary label=words::START on_press=move || is_dealing.set(true) />
            </div>
        </div>
    }
}

#[component]
fn TermChoices(terms: RwSignal<Terms>) -> impl IntoView {
    let in_seconds = |seconds: u8| text!("{seconds} s", "{seconds} 秒");
    let stronger = move || Player::BOTH.into_iter().find(|&player| terms.get().delays[player as usize] > 0);
    let delay = move || terms.get().delays.into_iter().max().unwrap_or(0);
    let set_handicap = move |stronger: Option<Player>, seconds: u8| {
        terms.write().delays = Player::BOTH.map(|player| if Some(player) == stronger { seconds } else { 0 });
    };
    let choose_player = move |place: usize| {
        set_handicap(place.checked_sub(1).map(|place| Player::BOTH[place]), delay().max(HANDICAP_SECONDS[0]));
    };
    view! {
        <Choices
            label=Text::new("Time to build, after a buzz", "抢答后的作答时间")
            options=SECONDS_TO_BUILD.map(in_seconds)
            chosen=move || {
                SECONDS_TO_BUILD.iter().position(|&seconds| seconds == terms.get().seconds_to_build)
            }
            on_choose=move |place: usize| terms.write().seconds_to_build = SECONDS_TO_BUILD[place]
        />
        <Choices
            label=Text::new(
                "The stronger player, whose buzzer wakes later",
                "让秒：较强的一方晚一点才能抢答",
            )
            options=[Text::new("Neither", "不让"), Player::First.name(), Player::Second.name()]
            chosen=move || Some(stronger().map_or(0, Player::number))
            on_choose=choose_player
        />
        <Show when=move || stronger().is_some()>
            <Choices
                label=Text::new(
                    "Later by. Player 1 sits at the bottom, or on the left",
                    "让多久（玩家 1 在下方或左边）",
                )
                options=HANDICAP_SECONDS.map(in_seconds)
                chosen=move || HANDICAP_SECONDS.iter().position(|&seconds| seconds == delay())
                on_choose=move |place: usize| set_handicap(stronger(), HANDICAP_SECONDS[place])
            />
        </Show>
    }
}
