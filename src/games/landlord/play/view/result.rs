//! The panel at the end of a deal.

use super::menu::OWN_DEALS;
use super::table::Table;
use crate::browser::host;
use crate::cards::landlord::{SPRING, Stake};
use crate::games::landlord::play::SLUG;
use crate::games::landlord::play::round::{Round, Score};
use crate::games::landlord::rules::Seat;
use crate::games::landlord::text;
use crate::language::counted;
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::session::Confetti;
use crate::ui::transfer::ShareButton;

fn heading(round: &Round, points: &[i64]) -> Text {
    let has_landlord_won = round.game().landlord().is_some_and(|landlord| points[landlord.index()] > 0);
    match (round.seating.has_guests(), points[Seat::FIRST.index()] > 0, has_landlord_won) {
        (false, true, _) => Text::new("You win!", "你赢了！"),
        (.., true) => Text::new("The landlord wins", "地主赢了"),
        (.., false) => Text::new("The farmers win", "农民赢了"),
    }
}

/// "Bid 3 · 1 bomb · Spring".
fn reckoning(Stake { bid, bombs, is_spring }: Stake, is_helped: bool) -> Text {
    let parts = [
        (bombs > 0).then(|| counted(bombs, "bomb", "炸")),
        is_spring.then_some(SPRING),
        is_helped.then_some(Text::new("With help", "借助了提示、悔牌或看过牌")),
    ];
    parts.into_iter().flatten().fold(text!("Bid {bid}", "叫 {bid} 分"), |all, part| all.dotted(&part))
}

fn compared(own: i64, Score { points, is_helped }: Score) -> Text {
    let theirs = text::points(points.into());
    let made = match is_helped {
        true => text!("The sender made {theirs}, with help.", "分享的人得了 {theirs} 分（借助了提示）。"),
        false => text!("The sender made {theirs}.", "分享的人得了 {theirs} 分。"),
    };
    made.and(&match own.cmp(&points.into()) {
        std::cmp::Ordering::Greater => Text::new("You did better!", "你打得更好！"),
        std::cmp::Ordering::Equal => Text::new("So did you.", "你们打平了。"),
        std::cmp::Ordering::Less => Text::new("They are ahead.", "这回对方领先。"),
    })
}

#[component]
pub fn DealResult(table: Table) -> impl IntoView {
    let (round, is_fresh) = (table.round.get_untracked(), table.has_seen_play.get_value());
    let (points, at_table) = round.game().points().zip(round.game().table())?;
    let is_helped = untrack(|| table.opened.read(|sitting| sitting.attempt().help.is_any()));
    let has_a_person_won = round.seating.people().any(|seat| points[seat.index()] > 0);
    let (heading, own) = (heading(&round, &points), points[Seat::FIRST.index()]);
    host::keep_storage();
    if is_fresh {
        feedback::give(if has_a_person_won { Cue::Win } else { Cue::Loss });
        use_notices().announce(heading.clone());
    }
    let of_seat = |seat: Seat| {
        view! { <Figure label=round.seating.name_of(seat) value=text::points(points[seat.index()]) /> }
    };
    let made = text::points(own);
    let dare = text!(
        "Dou Dizhu: I made {made} with these cards. Your turn!",
        "斗地主：这副牌我得了 {made} 分，你也来打打看！"
    );
    let share = round
        .challenge(is_helped)
        .map(|link| view! { <ShareButton kind=ButtonKind::Icon message=dare link /> });
    Some(view! {
        {(is_fresh && has_a_person_won).then(Confetti)}
        <section class="win">
            <h2>{t(heading)}</h2>
            {share}
            <div class="win-figures">{Seat::ALL.into_iter().map(of_seat).collect_view()}</div>
            <Note text=reckoning(at_table.stake(), is_helped) />
            {round.rival.map(|rival| view! { <p class="summary">{t(compared(own, rival))}</p> })}
            <WaysOn table review=round.review_link() />
        </section>
    })
}

#[component]
fn WaysOn(table: Table, review: Link) -> impl IntoView {
    let router = use_router();
    let label = if table.is_own {
        Text::new("Next deal", "再来一局")
    } else {
        Text::new("Play again", "再打一遍")
    };
    let to_own = (!table.is_own)
        .then(|| view! { <Button label=OWN_DEALS on_press=move || router.redirect(&Link::to(SLUG)) /> });
    view! {
        <div class="button-row">
            <Button
                kind=ButtonKind::Primary
                label
                takes_focus=table.has_seen_play.get_value()
                on_press=move || table.deal_again()
            />
            <LinkButton label=text::REVIEW to=review />
            {to_own}
        </div>
    }
}
