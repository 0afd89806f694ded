//! A private hand: face down until its owner asks, with cards to choose and show to the table.

use super::faces;
use crate::browser::{document, events};
use crate::games::dealer::face::Face;
use crate::games::dealer::holding::Holding;
use crate::language::counted;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Hand {
    pub holding: Memo<Holding>,
    pub play: Callback<Vec<Face>>,
    pub take_back: Callback<()>,
    /// Called once a play has been shown. The hand is face down by then.
    pub after_play: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Backs,
    Hand,
    LastPlay,
}

pub fn cards(count: usize) -> Text {
    counted(count, "card", "张")
}

impl Hand {
    pub fn view(self) -> AnyView {
        let showing = RwSignal::new(Showing::Backs);
        for event in ["visibilitychange", "pagehide"] {
            events::on_window(event, move || showing.set(Showing::Backs));
        }
        on_change(showing, || document::focus_soon(".private .primary"));
        let shown = renewed(move || match showing.get() {
            Showing::Backs => untrack(|| self.backs(showing)),
            Showing::Hand => untrack(|| self.open(showing)),
            Showing::LastPlay => untrack(|| self.last_play(showing)),
        });
        group("private", vec![shown])
    }

    fn backs(self, showing: RwSignal<Showing>) -> AnyView {
        let count =
            live(move || group("stock", vec![paragraph("", Text::plain(self.holding.read().left().len()))]));
        (count, primary_button(Text::new("Show my cards", "看我的牌"), move || showing.set(Showing::Hand)))
            .into_any()
    }

    fn open(self, showing: RwSignal<Showing>) -> AnyView {
        let (left, chosen) = (memo(move || self.holding.read().left()), RwSignal::new(Vec::new()));
        on_change(left, move || chosen.set(Vec::new()));
        let hand = renewed(move || {
            let is_whole = left.read().len() <= faces::MOST_WHOLE;
            let card = |(place, face): (usize, Face)| {
                let is_chosen = move || chosen.read().contains(&place);
                let tap = move |_| {
                    if is_chosen() {
                        chosen.write().retain(|&other| other != place)
                    } else {
                        chosen.write().push(place)
                    }
                };
                let drawn = if is_whole { faces::whole(face) } else { faces::small(face) };
                view! { <button type="button" aria-pressed=move || is_chosen().to_string() on:click=tap>{drawn}</button> }.into_any()
            };
            group(
                if is_whole { "hand whole repeats" } else { "hand repeats" },
                left.get().into_iter().enumerate().map(card).collect(),
            )
        });
        let play = move || {
            self.play.run(
                (0..)
                    .zip(left.get())
                    .filter(|(place, _)| chosen.read().contains(place))
                    .map(|(_, face)| face)
                    .collect(),
            );
            showing.set(Showing::LastPlay);
        };
        let buttons = vec![
            Action::new("", Text::new("Hide", "扣牌"), move || showing.set(Showing::Backs)).view("button"),
            Action::new("", Text::new("Take back", "收回"), move || self.take_back.run(()))
                .enabled(move || !self.holding.read().plays.is_empty())
                .view("button"),
            Action::new("", Text::new("Play", "出牌"), play)
                .enabled(move || !chosen.read().is_empty())
                .view("button primary"),
        ];
        let count = live(move || {
            let (left, chosen) = (cards(left.read().len()), chosen.read().len());
            paragraph(
                "caption",
                text!("{left} left, {chosen} chosen", "剩 {left}，已选 {chosen} 张", left = left),
            )
        });
        (count, hand, group("button-row", buttons)).into_any()
    }

    fn last_play(self, showing: RwSignal<Showing>) -> AnyView {
        let holding = self.holding.get();
        let played = holding.plays.last().cloned().unwrap_or_default();
        let take_back = move || {
            self.take_back.run(());
            showing.set(Showing::Backs);
        };
        let done = move || {
            showing.set(Showing::Backs);
            self.after_play.run(());
        };
        let size = format!("--across:{}", (1..).find(|across| across * across >= played.len()).unwrap_or(1));
        view! {
            <div class="shown-play">
                <div prop:style=size>{played.into_iter().map(faces::whole).collect_view()}</div>
                {paragraph("", text!("{left} left", "还剩 {left}", left = cards(holding.left().len())))}
                {group("button-row", vec![Action::new("undo", Text::new("Take back", "收回"), take_back).view("button"), primary_button(Text::new("Done", "完成"), done)])}
            </div>
        }
        .into_any()
    }
}
