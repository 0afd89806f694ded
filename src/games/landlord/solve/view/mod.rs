//! The solver's page: who wins, and the winning line against any reply.

mod editor;

use editor::HandsEditor;

use super::{PATH, Study};
use crate::games::landlord::endgame::position::{self, Position};
use crate::games::landlord::endgame::view::hint::BestPlayHint;
use crate::games::landlord::questions::BestPlay;
use crate::games::landlord::rules::Play;
use crate::games::landlord::table::laid::Laid;
use crate::games::landlord::table::view::felt::Felt;
use crate::games::landlord::table::view::hand::{Cards, Hand, TurnActions};
use crate::games::landlord::table::view::opponent::Opponent;
use crate::games::landlord::text;
use crate::language::grouped;
use crate::puzzle::Playthrough;
use crate::ui::answers::Work;
use crate::ui::preferences::use_preferences;
use crate::ui::prelude::*;
use crate::ui::solution_guard::{SolutionGuard, SolutionWarning};
use crate::ui::transfer::ShareButton;

const SIDES: [Text; 2] = [Text::new("First hand", "先手"), Text::new("Second hand", "后手")];

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let Some(study) = Study::from_link(link)? else {
        return Ok(view! { <HandsEditor link=link.clone() /> }.into_any());
    };
    let hands = study.start.ranks();
    let guard = SolutionGuard::new(move |game: &Playthrough<Position>| {
        game.start().ranks() == hands || game.position().ranks() == hands
    });
    let page = view! {
        <Show
            when=move || !guard.is_hiding()
            fallback=move || {
                view! {
                    <div class="column">
                        <SolutionWarning guard />
                    </div>
                }
            }
        >
            <StudyPage study=study.clone() guard />
        </Show>
    };
    Ok(page.into_any())
}

/// The search from the start.
#[derive(Clone, Copy)]
struct Opening {
    work: Work,
    positions: RwSignal<u64>,
    /// The side that wins.
    winner: Memo<Option<usize>>,
    /// If that is the first, a play by which it does.
    lead: RwSignal<Option<Play>>,
}

impl Opening {
    fn search(start: &Position) -> Self {
        let (endgame, positions) = (start.endgame(), RwSignal::new(0));
        let (first_wins, lead) = (RwSignal::new(None), RwSignal::new(None));
        let work = Work::new(move |work| {
            work.ask(BestPlay(endgame), move |progress| {
                positions.set(progress.steps);
                first_wins.set(progress.wins);
                if progress.wins == Some(false) {
                    // The loser's most stubborn play takes long, and waits for a hint.
                    work.stop();
                } else if let Some(verdict) = progress.verdict {
                    lead.set(verdict.best_play());
                }
            });
        });
        let winner = memo(move || first_wins.get().map(|first_wins: bool| usize::from(!first_wins)));
        Self { work, positions, winner, lead }
    }

    fn waiting(self) -> Message {
        let positions = grouped(self.positions.get().try_into().unwrap_or(usize::MAX));
        self.work.waiting(text!(
            "Searching: {positions} positions so far. Two long hands can take minutes.",
            "正在搜索，已算过 {positions} 个局面。两手长牌可能要几分钟。"
        ))
    }
}

fn put(study: RwSignal<Study>, laid: &Laid) {
    let next = study.read_untracked().now.after(laid);
    if let Ok(next) = next {
        study.write().now = next;
    }
}

/// It plays the side that wins.
fn solver(study: RwSignal<Study>, now: Memo<Position>, opening: Opening) -> Opponent {
    Opponent::new(move |work, ready| {
        let position = now.get();
        let Some(side) = position.side_in_turn().filter(|&side| opening.winner.get() == Some(side)) else {
            return false;
        };
        let (endgame, is_at_start) = (position.endgame(), position.line().is_empty());
        let make = move |play: Play| {
            let laid = Laid::from_hand(play, position.hand(side));
            ready.to(move || put(study, &laid));
        };
        if is_at_start {
            opening.lead.get().into_iter().for_each(make);
        } else {
            work.ask(BestPlay(endgame), move |progress| {
                progress.verdict.and_then(|verdict| verdict.best_play()).into_iter().for_each(&make);
            });
        }
        true
    })
}

#[component]
fn StudyPage(study: Study, guard: SolutionGuard) -> impl IntoView {
    let (router, sheets, preferences) = (use_router(), use_sheets(), use_preferences());
    let (opening, study) = (Opening::search(&study.start), RwSignal::new(study));
    let (winner, now) = (opening.winner, memo(move || study.read().now.clone()));
    guard.count_when(move || winner.get().is_some());
    effect(move || {
        router.rewrite(&study.read().link());
        router.point_tab(study.read().link());
    });
    let solver = solver(study, now, opening);
    let loser = memo(move || winner.get().map_or(0, |winner| 1 - winner));
    let holding = memo(move || {
        let mut holding = now.read().holding(loser.get());
        holding.is_in_turn &= winner.get().is_some();
        holding
    });
    let hand = Hand::new(holding, move |laid| put(study, &laid));
    let hint = BestPlayHint::new(now, move |verdict| {
        verdict.best_play().into_iter().for_each(|play| hand.choose(play))
    });
    let stubborn = |play: Option<Play>| {
        let play = text::play(play.unwrap_or(Play::PASS));
        Message::info(text!("The most stubborn try: {play}.", "最顽强的走法：{play}。", play = play))
    };

    let message = move || {
        let Some(winner) = winner.get() else { return Some(opening.waiting()) };
        let Some(side) = now.read().side_in_turn() else {
            let last_side = SIDES[(now.read().line().len() + 1) % 2].clone();
            return Some(Message::good(text!("{side}: out of cards.", "{side}出完了。", side = last_side)));
        };
        if side == winner {
            return opening.work.failure().or_else(|| Some(solver.work.waiting(words::THINKING)));
        }
        let task = match side {
            0 => Text::new(
                "Try any play with the first hand, and see it answered.",
                "替先手随便出，看后手怎样应对。",
            ),
            _ => {
                Text::new("Reply with the second hand, and see it answered.", "替后手出牌，看先手怎样应对。")
            }
        };
        hand.message(hint.message(|verdict| stubborn(verdict.best_play()))).or(Some(Message::info(task)))
    };
    let heading = move || match winner.get() {
        None => words::SEARCHING,
        Some(0) => Text::new("The first hand wins", "先手必胜"),
        Some(_) => Text::new("The second hand wins", "后手必胜"),
    };
    let last_turn = memo(move || study.read().last_turn_of(loser.get()));
    let undo =
        move || last_turn.get_untracked().into_iter().for_each(|number| study.write().go_back_to(number));
    let edit = move || router.redirect(&editor::link_with(&study.read_untracked().start, preferences));
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu study winner /> });
    view! {
        <Stage>
            <Figures slot>
                <h2>{t(heading)}</h2>
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Pencil
                    label=Text::new("Edit", "改牌")
                    on_press=edit
                />
            </Figures>
            <BoardRoom slot>
                <Felt
                    places=memo(move || now.read().places(loser.get(), SIDES))
                    on_tap=move || solver.hurry()
                />
            </BoardRoom>
            <Controls slot>
                <Status message />
                <Cards hand />
                <TurnActions
                    hand
                    can_undo=move || last_turn.read().is_some()
                    on_undo=undo
                    on_hint=move || hint.press()
                    on_more=open_more
                />
            </Controls>
        </Stage>
    }
}

#[component]
fn MoreMenu(study: RwSignal<Study>, winner: Memo<Option<usize>>) -> impl IntoView {
    let (router, start) = (use_router(), study.read_untracked().start.clone());
    let as_puzzle = start.link(position::PATH);
    view! {
        <div class="menu">
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || study.write().go_back_to(0) />
            <MenuItem
                icon=Icon::Play
                label=Text::new("Play it as a puzzle", "当作残局来打")
                enabled=move || winner.get() == Some(0)
                on_press=move || router.open(&as_puzzle)
            />
            <ShareButton link=start.link(PATH) />
        </div>
    }
}
