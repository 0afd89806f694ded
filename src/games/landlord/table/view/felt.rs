//! The table: each player's badge and last turn, and the counter.

use crate::cards::landlord::{Combination, Rank, Ranks};
use crate::games::landlord::rules::Game;
use crate::games::landlord::table::place::{Badge, Place, Turn};
use crate::games::landlord::text;
use crate::ui::cards::faces::FaceRow;
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;

/// The newest turn with its number, and who took it.
type Latest = Memo<Option<((usize, Turn), Badge)>>;

#[component]
pub fn Felt(
    /// Two or three, from the player on in the order of play.
    places: Memo<Vec<Place>>,
    /// For the counter, while that is on show.
    #[prop(optional, into)]
    unseen: Signal<Option<Ranks>>,
    #[prop(optional, into)] on_tap: Option<Callback<()>>,
    /// What lies in the middle.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let latest = memo(move || {
        let turns = places.get().into_iter().filter_map(|place| Some((place.turn?, place.badge)));
        turns.max_by_key(|&((number, _), _)| number)
    });
    tell_of_turns(latest);
    let sides: &[&str] =
        if places.read_untracked().len() == 2 { &["near", "far"] } else { &["near", "right", "left"] };
    let place = |(index, &side): (usize, &&'static str)| {
        view! {
            <PlaceAtTable
                side
                latest
                place=memo(move || places.read().get(index).cloned().unwrap_or_default())
            />
        }
    };
    let counter = move || unseen.get().map(|unseen| view! { <Counter unseen /> });
    view! {
        <div
            class="card-table repeats"
            on:click=move |_| on_tap.into_iter().for_each(|on_tap| on_tap.run(()))
        >
            {counter}
            {sides.iter().enumerate().map(place).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

/// Each new turn is heard, and read out.
fn tell_of_turns(latest: Latest) {
    let notices = use_notices();
    let number = move || latest.read().as_ref().map(|&((number, _), _)| number);
    let mut last_number = untrack(number);
    effect(move || {
        let is_new = std::mem::replace(&mut last_number, number()) < number();
        let Some(((_, turn), badge)) = latest.get_untracked().filter(|_| is_new) else { return };
        let play = turn.laid().map(|laid| laid.play()).filter(|play| !play.is_pass());
        let is_warning = play.is_some() && badge.is_nearly_out();
        let said = text!("{name}: {turn}.", "{name}：{turn}。", name = badge.name, turn = turn.words());
        notices.announce(if is_warning { said.and(&warning(&badge)) } else { said });
        match play {
            // The end of the game has a cue of its own.
            _ if badge.cards_left == Some(0) => {}
            Some(play) if play.is_bomb() => feedback::give(Cue::Bomb),
            _ if is_warning => feedback::give(Cue::Warning),
            _ => feedback::give(Cue::Move),
        }
    });
}

fn warning(badge: &Badge) -> Text {
    match badge.cards_left {
        Some(1) => Text::new("Last card!", "只剩一张！"),
        _ => Text::new("Two left!", "只剩两张！"),
    }
}

#[component]
fn PlaceAtTable(side: &'static str, latest: Latest, place: Memo<Place>) -> impl IntoView {
    let badge = memo(move || place.read().badge.clone());
    let open_cards = memo(move || place.read().open_cards.clone());
    let turn = memo(move || place.read().turn.clone());
    // When the phone is passed, the older turns move to other sides, and must not fly again.
    let is_old = move || latest.read().as_ref().map(|(turn, _)| turn) != turn.read().as_ref();
    let class = format!("player {side}");
    view! {
        <div class=class>
            {move || view! { <PlayerBadge badge=badge.get() /> }}
            <div class="open-cards">{move || view! { <FaceRow faces=open_cards.get() /> }}</div>
            <div class="spot" class:old=is_old class:beaten=move || place.read().is_beaten>
                {remounted(move || turn.get().map(|(_, turn)| view! { <LastTurn turn /> }))}
            </div>
        </div>
    }
}

#[component]
fn PlayerBadge(badge: Badge) -> impl IntoView {
    let role = badge.role.map(|role| {
        let icon = if role.is_landlord() { Icon::Landlord } else { Icon::Farmer };
        view! {
            <small class:landlord=role.is_landlord()>
                <IconImage icon />
                {t(text::role(role))}
            </small>
        }
    });
    let count = badge.cards_left.map(|count| {
        view! {
            <span class="cards-left" role="img" aria-label=t(text::card_count(count))>
                {count.to_string()}
            </span>
        }
    });
    let total = badge.total.filter(|&total| total != 0).map(|total| view! { <i>{text::points(total)}</i> });
    let alarm = badge.is_nearly_out().then(|| view! { <em>{t(warning(&badge))}</em> });
    view! {
        <div class="badge" aria-current=badge.is_in_turn.then_some("true")>
            <b>{t(badge.name.clone())} " " {total}</b>
            {role}
            {count}
            {alarm}
        </div>
    }
}

#[component]
fn LastTurn(turn: Turn) -> impl IntoView {
    let played = turn.laid().and_then(|laid| Some((laid.faces().to_vec(), laid.play().combination?)));
    let Some((faces, combination)) = played else {
        return view! { <p class="word">{t(turn.words())}</p> }.into_any();
    };
    let moment = match combination {
        Combination::Run { .. } => None,
        Combination::Bomb { .. } => Some(view! { <Moment class="bomb" name=combination.name() /> }),
        Combination::Rocket => Some(view! { <Moment class="rocket" name=combination.name() /> }),
    };
    view! {
        <FaceRow faces />
        {moment}
    }
    .into_any()
}

/// A large word that comes and goes.
#[component]
pub fn Moment(class: &'static str, name: Text) -> impl IntoView {
    view! {
        <strong class=format!("moment {class}") aria-hidden="true">
            {t(name)}
        </strong>
    }
}

#[component]
fn Counter(unseen: Ranks) -> impl IntoView {
    let rank = |rank: Rank| {
        let name = match rank {
            Rank::RED_JOKER => Text::new("R", "大"),
            Rank::BLACK_JOKER => Text::new("B", "小"),
            _ => rank.name(),
        };
        view! {
            <li class:gone=unseen.count(rank) == 0>
                <span>{t(name)}</span>
                " "
                <b>{unseen.count(rank).to_string()}</b>
            </li>
        }
    };
    view! {
        <ol class="counter" aria-label=t(Text::new("Cards that you have not seen", "外面还有的牌"))>
            {Rank::all().rev().map(rank).collect_view()}
        </ol>
    }
}

/// The kitty, face down until there is a landlord, and the stake.
#[component]
pub fn Kitty(game: Memo<Game>) -> impl IntoView {
    let faces = memo(move || game.read().landlord().map(|_| game.read().deal().kitty_faces().to_vec()));
    let stake = move || match game.read().table() {
        Some(table) => {
            let amount = table.stake().amount();
            text!("Stake {amount}", "本局 {amount} 分")
        }
        None => Text::new("Kitty", "底牌"),
    };
    let cards = move || match faces.get() {
        Some(faces) => view! { <FaceRow faces /> }.into_any(),
        None => view! {
            <div class="faces">
                <i></i>
                <i></i>
                <i></i>
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="kitty" role="group" aria-label=t(Text::new("Kitty", "底牌"))>
            {remounted(cards)}
            <p>{t(stake)}</p>
        </div>
    }
}
