//! Playing a hand.

use super::hint::Hints;
use super::pad::Pad;
use super::{choose, menu};
use crate::browser::events::{self, Key};
use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::limits::{self, Limits};
use crate::games::twenty_four::options::{Hands, Level, Options};
use crate::games::twenty_four::questions::Ways;
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::{paths, text};
use crate::language::joined;
use crate::puzzle::{Controller, Puzzle};
use crate::typed;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Session;

/// How many other ways the win panel has room for.
const WAYS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
struct Play {
    session: Session<Position>,
    options: RwSignal<Options>,
}

fn linked_position(link: &Link) -> Result<Option<Position>, Text> {
    let Some(cards) = link.get("cards") else { return Ok(None) };
    let (hand, rules) = (Hand::parse(cards, link.get("target"))?, link.get("rules").unwrap_or_default());
    let limits = Limits::parse(rules).ok_or_else(|| {
        let (rules, known) = (typed::excerpt(rules), joined(limits::WORDS, ", "));
        text!("“{rules}” are not rules of this game. Use {known}.", "无法识别规则“{rules}”，可用：{known}。")
    })?;
    if hand.cards().len() > MOST_CARDS_PLAYED {
        return Err(text!(
            "Up to {MOST_CARDS_PLAYED} cards can be played. The solver takes more.",
            "游戏最多 {MOST_CARDS_PLAYED} 张牌，更多的牌请用“求解”。"
        ));
    }
    let position = Position::new(hand, limits);
    if limits.may_be_impossible || paths::can_be_won(&position) {
        Ok(Some(position))
    } else {
        Err(text::count(position.hand(), 0).and(&text::limits(limits)))
    }
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let prefer = move |hands| options.write().hands = hands;
    let session = Session::open(link, linked_position(link)?, options.get_untracked().hands, prefer)?;
    Ok(Play { session, options }.view())
}

impl Play {
    /// The level and Children. They describe the hand on the table, and change only with it.
    fn choices(self) -> Vec<AnyView> {
        let session = self.session;
        let deal = Callback::new(move |hands| session.new_game(hands));
        let choose = move || {
            let hands = untrack(|| session.recipe());
            open_from!(more_24, choose::open, hands as Hands, deal as Callback<Hands>);
        };
        let level = memo(move || match session.recipe().level {
            _ if !session.is_own() => Text::new("From a link", "来自链接"),
            Level::Fractions => Text::new("Fractions", "分数"),
            level => level.name(),
        });
        let is_for_children = move || session.setup.read().limits().is_whole;
        let flip = move || session.new_game(untrack(|| session.recipe().for_children(!is_for_children())));
        vec![
            live(move || Action::new("", level.get(), choose).view("chip menu-chip")),
            Action::new("", choose::CHILDREN, flip).pressed(is_for_children).view("chip toggle"),
        ]
    }

    fn view(self) -> AnyView {
        let Self { session, options, .. } = self;
        let pad = Pad::new(session.position, Callback::new(move |step| session.play(step)), session.message);
        let (hints, typed) = (Hints::new(session, pad), RwSignal::new(String::new()));
        on_change(session.setup, move || typed.set(String::new()));
        let open_typing = move || {
            open_from!(more_24, menu::open_typing, session as Session<Position>, typed as RwSignal<String>)
        };
        events::on_key(move |key| {
            match key {
                Key::Character('h') => hints.advance(),
                Key::Character('t' | '(' | '=') if !session.is_won() => open_typing(),
                _ => return false,
            }
            true
        });
        let new_hand = Action::new("new", Text::new("New hand", "换一手"), move || session.another());
        let prompt = move || Some(pad.prompt(move || session.change(Controller::undo)));
        let story = session.story(move || hints.message(), prompt);
        let mut figures = session.day_figure().map_or_else(|| self.choices(), |day| vec![day]);
        let target = derived(move || session.setup.read().hand().target().to_string());
        figures.extend([figure(Text::new("Make", "目标"), target), session.clock()]);
        let stage = Stage {
            figures,
            board: pad.cards(options),
            controls: vec![
                group("notes-24", vec![story, pad.no_solution_button()]),
                pad.operators(Some(Action::new("keyboard", menu::TYPE, open_typing))),
                actions(vec![
                    session.undo_action(),
                    session.redo_action(),
                    Action::new("hint", Text::new("Hint", "提示"), move || hints.advance()),
                    new_hand.clone(),
                    Action::new("more", Text::new("More", "更多"), move || {
                        open_from!(
                            more_24,
                            menu::open_more,
                            session as Session<Position>,
                            options as RwSignal<Options>
                        )
                    }),
                ]),
            ],
        };
        stage.with_win(self.win(new_hand))
    }

    fn win(self, new_hand: Action) -> Win {
        let session = self.session;
        let won = memo(move || {
            Some(session.position.get())
                .filter(|position| position.is_won() && !position.is_shown_impossible())
        });
        let others = answer_to(move || {
            won.get().map(|position| {
                Ways(position.hand().clone(), position.limits(), position.last_card().cloned())
            })
        });
        let summary = derived(move || match won.read().as_ref().and_then(Position::last_card) {
            Some(card) => Text::plain(format!("{card} = {}", card.value())),
            None => text::count(session.setup.read().hand(), 0),
        });
        let details = Callback::new(move |()| {
            let Some(others) = others.get() else { return others.work.failure_view() };
            if others.is_empty() {
                return paragraph("note", Text::new("That is the only way.", "这是唯一的解法。"));
            }
            let label = text!(
                "{ways}:",
                "另有 {ways}：",
                ways = crate::language::counted(others.len(), "other way", "种解法")
            );
            let listed = others.iter().take(WAYS_SHOWN).map(|other| paragraph("", Text::plain(other)));
            let all = Action::new("", Text::new("All, with steps", "查看全部步骤"), move || {
                open_from!(more_24, menu::open_solutions, session as Session<Position>);
            });
            group(
                "other-ways",
                [paragraph("note", label)].into_iter().chain(listed).chain([all.view("chip")]).collect(),
            )
        });
        session.win(session.verdict(), summary, Some(details), new_hand)
    }
}
