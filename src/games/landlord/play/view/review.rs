//! A finished deal with all hands open: step by step, and with the plays that cost most.

use crate::games::landlord::coach::Mistake;
use crate::games::landlord::play::round::Round;
use crate::games::landlord::questions::Review;
use crate::games::landlord::rules::Seat;
use crate::games::landlord::table::view::felt::{Felt, Kitty};
use crate::games::landlord::text;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

const STEP: &str = "step";
const STEP_MS: u64 = 1100;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let round = Round::to_review(link)?;
    let step = link.get(STEP).map(|_| link.read(STEP, |step| step.parse().ok())).transpose()?;
    Ok(view! { <ReviewPage round step /> }.into_any())
}

/// A mistake, with the step at which it is about to be made.
#[derive(Clone, PartialEq)]
struct Slip {
    step: usize,
    mistake: Mistake,
    reason: Text,
}

/// Without a `step`, it goes to the dearest mistake once that is known.
#[component]
fn ReviewPage(round: Round, step: Option<usize>) -> impl IntoView {
    let (router, bids, link) = (use_router(), round.bid_count(), round.review_link());
    let playback = Playback::new((round.turns().len() - bids).into(), STEP_MS);
    playback.go_to(step.unwrap_or(0));
    let (whole, seat) = (StoredValue::new(round), RwSignal::new(Seat::FIRST));
    let now = memo(move || whole.read_value().after(bids + playback.step()));

    let review = answer_to(move || Some(Review(whole.read_value().game().turns_of(seat.get()))));
    let slips = memo(move || {
        let slip = |(mistake, reason): (Mistake, Text)| {
            let number = whole.read_value().plays_of(seat.get_untracked()).nth(mistake.turn)?;
            Some(Slip { step: number - bids, mistake, reason })
        };
        review.get().map(|mistakes| Vec::from_iter(mistakes.into_iter().filter_map(slip)))
    });
    on_change(slips, move || {
        let is_untouched = step.is_none() && playback.step() == 0 && !playback.is_playing();
        if let Some(dearest) = slips.read().iter().flatten().next().filter(|_| is_untouched) {
            playback.go_to(dearest.step);
        }
    });
    on_change(now, move || router.rewrite(&link.clone().with(STEP, playback.step())));

    let message = move || {
        let Some(slips) = slips.get() else {
            return review.work.waiting(Text::new("The coach is going through the deal…", "教练正在复盘…"));
        };
        let here = slips.iter().find(|slip| slip.step == playback.step());
        let message = Message::info(here.map_or_else(|| summary(slips.len()), explanation));
        match whole.read_value().retry_link(bids + playback.step()) {
            Some(link) => {
                message.offering(Text::new("Try again", "从这里重打"), move || router.open(&link))
            }
            None => message,
        }
    };
    let chip = move |Slip { step, mistake, .. }: Slip| {
        let (turn, cost) = (mistake.turn + 1, (mistake.cost() * 100.0).round());
        view! {
            <Button
                kind=ButtonKind::Chip
                label=text!("Turn {turn} −{cost}%", "第 {turn} 手 −{cost}%")
                pressed=move || playback.step() == step
                on_press=move || playback.go_to(step)
            />
        }
    };
    view! {
        <div class="review">
            <Stage>
                <Figures slot>
                    <Whose round=whole.get_value() seat />
                    {remounted(move || slips.get().into_iter().flatten().map(chip).collect_view())}
                </Figures>
                <BoardRoom slot>
                    <Felt places=memo(move || now.read().places(seat.get(), true))>
                        <Kitty game=memo(move || now.read().game().clone()) />
                    </Felt>
                </BoardRoom>
                <Controls slot>
                    <Status message=move || Some(message()) />
                    <PlaybackControls playback />
                </Controls>
            </Stage>
        </div>
    }
}

/// Among several people, a press goes on to the next one's plays.
#[component]
fn Whose(round: Round, seat: RwSignal<Seat>) -> impl IntoView {
    let seating = round.seating;
    if !seating.has_guests() {
        return view! { <h2>{t(text::REVIEW)}</h2> }.into_any();
    }
    let next = move || {
        let later = seating.people().find(|other| other.index() > seat.get_untracked().index());
        seat.set(later.unwrap_or(Seat::FIRST));
    };
    view! {
        <Button
            kind=ButtonKind::Chip
            icon=Icon::TwoPlayers
            label=move || seating.name_of(seat.get())
            on_press=next
        />
    }
    .into_any()
}

fn summary(slips: usize) -> Text {
    match slips {
        0 => Text::new(
            "The coach finds no play that cost much, by what you could see at the time.",
            "按你当时能看到的牌，教练没有发现明显的失误。",
        ),
        _ => Text::new(
            "Above the table are the plays that cost most, with the chance that each lost.",
            "桌子上方是损失最大的几手，以及各丢了多少胜率。",
        ),
    }
}

fn explanation(Slip { mistake, reason, .. }: &Slip) -> Text {
    let (left, best) = (text::chance(mistake.chance), text::chance(mistake.better.chance));
    let verdict = text!(
        "You chose {played}: {left} to win. Better was {better}: {best}.",
        "你的选择：{played}（胜率 {left}）。更好的选择：{better}（胜率 {best}）。",
        played = text::play(mistake.played),
        better = text::play(mistake.better.play)
    );
    verdict.and(reason)
}
