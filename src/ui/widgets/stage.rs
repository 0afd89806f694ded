//! The layout of a page that has a board, and the panel that celebrates a win.

use leptos::prelude::*;

use super::{Action, Message, paragraph};
use crate::browser::document;
use crate::language::Text;
use crate::ui::notices;
use crate::ui::reactive::{live, memo, on_change, renewed};
use crate::ui::words::{t, words};

const CONFETTI: usize = 18;

/// The board takes all the room that the rest leaves: above the controls on a phone, beside them on a wide screen.
pub struct Stage {
    pub figures: Vec<AnyView>,
    pub board: AnyView,
    pub controls: Vec<AnyView>,
}

pub struct Win {
    pub is_won: Signal<bool>,
    /// What is special about this win, such as a best time.
    pub honour: Signal<Option<Text>>,
    /// What was achieved; read only once the game is won.
    pub summary: Signal<Text>,
    /// The help that was used, if any.
    pub help: Signal<Option<Text>>,
    pub details: Option<Details>,
    /// Why the next game has not begun yet.
    pub wait: Signal<Option<Message>>,
    pub share: Action,
    /// The first one is the main way on.
    pub next: Vec<Action>,
}

/// More for the win panel to show, such as records.
pub type Details = Callback<(), AnyView>;

impl Stage {
    pub fn view(self) -> AnyView {
        self.layout(false.into(), None)
    }

    pub fn with_win(self, win: Win) -> AnyView {
        let Win { is_won, summary, .. } = win;
        let is_won = memo(move || is_won.get());
        on_change(is_won, move || {
            // The focused control is about to go out of reach, or has just been removed.
            document::focus_soon(if is_won.get() { ".win .primary" } else { "main" });
            if is_won.get() {
                notices::announce(text!("Solved! {summary}", "完成！{summary}", summary = summary.get()));
            }
        });
        let panel = renewed(move || is_won.get().then(|| win_panel(&win)).into_any());
        self.layout(is_won.into(), Some(panel))
    }

    fn layout(self, is_won: Signal<bool>, panel: Option<AnyView>) -> AnyView {
        view! {
            <div class="stage" class:won=is_won>
                <div class="figures">{self.figures}</div>
                <div class="board-room">{self.board}</div>
                <div class="side">
                    <div class="controls" inert=is_won>{self.controls}</div>
                    {panel}
                </div>
            </div>
        }
        .into_any()
    }
}

fn win_panel(&Win { honour, summary, help, details, wait, ref share, ref next, .. }: &Win) -> AnyView {
    const SOLVED: Text = Text::new("Solved!", "完成！");
    let button = |(index, action): (usize, &Action)| {
        action.clone().view(if index == 0 { "button primary" } else { "button" })
    };
    let confetti = (0..CONFETTI).map(|index| view! { <i prop:style=format!("--i:{index}")></i> });
    view! {
        <div class="confetti" aria-hidden="true">{confetti.collect_view()}</div>
        <section class="win">
            <h2>{words(move || honour.get().map_or(SOLVED, |honour| SOLVED.and(&honour)))}</h2>
            {share.clone().view("icon-button")}
            <p>{words(move || summary.get())}</p>
            {live(move || help.get().map(|help| paragraph("note", help)).into_any())}
            {details.map(|details| live(move || details.run(())))}
            {live(move || wait.get().map(Message::view).into_any())}
            <div class="button-row">{next.iter().enumerate().map(button).collect_view()}</div>
        </section>
    }
    .into_any()
}

/// A labelled number, such as the time or the count of moves.
pub fn figure(label: Text, value: Signal<String>) -> AnyView {
    view! { <p class="figure"><span>{t(label)}</span>" "<b>{value}</b></p> }.into_any()
}
