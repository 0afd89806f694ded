//! After a win: the player's way, and the others.

use super::menu;
use super::menu::Solutions;
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::questions::Ways;
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::GAME;
use crate::language::counted;
use crate::puzzle::Puzzle;
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::{Session, WinPanel};

/// How many other ways the panel has room for.
const WAYS_SHOWN: usize = 3;

#[component]
pub fn WonHand(session: Session<Position>) -> impl IntoView {
    // `None` for a hand that was won by saying that it has no solution.
    let made = memo(move || {
        Some(session.position.get()).filter(|position| position.is_won() && !position.is_shown_impossible())
    });
    let summary = move || match made.read().as_ref().and_then(Position::last_card) {
        Some(card) => Text::plain(format!("{card} = {}", card.value())),
        None => text::count(session.setup.read().hand(), 0),
    };
    view! {
        <WinPanel game=&GAME win=session.win() summary new_label=Text::new("New hand", "下一题")>
            <OtherWays session made />
        </WinPanel>
    }
}

#[component]
fn OtherWays(session: Session<Position>, made: Memo<Option<Position>>) -> impl IntoView {
    let sheets = use_sheets();
    let others = answer_to(move || {
        let position = made.get()?;
        Some(Ways(position.hand().clone(), position.limits(), position.last_card().cloned()))
    });
    let open_all = move || sheets.open(menu::SOLUTIONS, move || view! { <Solutions session /> });
    move || match others.get() {
        None => view! { <FailureMessage work=others.work /> }.into_any(),
        Some(none) if none.is_empty() => {
            view! { <Note text=Text::new("That is the only way.", "这是唯一的解法。") /> }.into_any()
        }
        Some(others) => {
            let label =
                text!("{ways}:", "另有 {ways}：", ways = counted(others.len(), "other way", "种解法"));
            let listed = others.iter().take(WAYS_SHOWN).map(|other| view! { <p>{other.to_string()}</p> });
            view! {
                <div class="other-ways">
                    <Note text=label />
                    {listed.collect_view()}
                    <Button
                        kind=ButtonKind::Chip
                        label=Text::new("All, with steps", "查看全部解法")
                        on_press=open_all
                    />
                </div>
            }
            .into_any()
        }
    }
}
