//! Playing a hand.

use std::sync::Arc;

use super::super::hand::{Hand, MOST_CARDS_PLAYED};
use super::super::limits::{self, Limits};
use super::super::options::{Level, Options, Variant};
use super::super::questions::{Deal, Ways};
use super::super::rules::Table;
use super::super::{paths, text};
use super::hint::Hints;
use super::pad::Pad;
use super::{choose, menu};
use crate::browser::events::{self, Key};
use crate::browser::worker::Job;
use crate::language::joined;
use crate::puzzle::{Playthrough, Puzzle};
use crate::ui::answers::{answer_to, ask};
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::{random, typed};

/// How many other ways the win panel has room for.
const WAYS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
struct Play {
    session: Session<Table>,
    options: RwSignal<Options>,
    /// Hands that the worker has dealt in advance, and the options that they are for.
    stock: StoredValue<Option<(Options, Vec<Hand>)>>,
    dealing: StoredValue<Option<Job>>,
}

fn linked_table(link: &Link) -> Result<Option<Table>, Text> {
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
    let table = Table::new(hand, limits);
    if limits.may_be_impossible || paths::can_be_won(&table) {
        Ok(Some(table))
    } else {
        Err(text::count(table.hand(), 0).and(&text::limits(limits)))
    }
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let mut is_first_hand = false;
    let session = Session::open(link, linked_table(link)?, || {
        is_first_hand = true;
        Playthrough::at_level(Table::deal(&mut random::fresh()), Options::USUAL.recorded_level())
    })?;
    let play = Play {
        session,
        options: choose::kept(),
        stock: StoredValue::new(None),
        dealing: StoredValue::new(None),
    };
    // Options may have been chosen on another page. Only the worker can deal by them.
    if is_first_hand && play.options.get_untracked() != Options::USUAL {
        play.deal();
    }
    effect(move || {
        session.setup.with(|_| ());
        let options = play.options.get();
        let job = two_hands(options, move |hands| play.stock.set_value(Some((options, hands))));
        on_cleanup(move || drop(job));
    });
    Ok(play.view())
}

/// Two, so that one differs from the hand on the table.
fn two_hands(Options { level, variant, .. }: Options, take: impl Fn(Vec<Hand>) + 'static) -> Job {
    ask(Deal { variant, level, count: 2 }, move |hands| {
        take(hands.into_iter().map(|(hand, _)| hand).collect())
    })
}

impl Play {
    fn deal(self) {
        let (options, last) =
            (self.options.get_untracked(), self.session.setup.read_untracked().hand().sorted_cards());
        let begin = move |table| self.session.start(Playthrough::at_level(table, options.recorded_level()));
        let start =
            move |hands: Vec<Hand>| match hands.into_iter().min_by_key(|hand| hand.sorted_cards() == last) {
                Some(hand) => begin(Table::new(hand, options.variant.limits)),
                None => self.choose(),
            };
        self.dealing.set_value(None);
        let stock = self.stock.write_value().take();
        match stock.filter(|(dealt_for, _)| *dealt_for == options) {
            Some((_, hands)) => start(hands),
            None if (options.level, options.variant) == (Level::Any, Variant::USUAL) => {
                begin(Table::deal(&mut random::fresh()))
            }
            None => self.dealing.set_value(Some(two_hands(options, start))),
        }
    }

    fn choose(self) {
        let (options, deal) = (self.options, Arc::new(move || self.deal()));
        open_from!(more_24, choose::open, options as RwSignal<Options>, deal as Handler);
    }

    fn view(self) -> AnyView {
        let Self { session, options, .. } = self;
        let pad = Pad::new(session.position, Callback::new(move |step| session.play(step)), session.message);
        let (hints, typed) = (Hints::new(session, pad), RwSignal::new(String::new()));
        on_change(session.setup, move || typed.set(String::new()));
        let open_typing = move || {
            open_from!(more_24, menu::open_typing, session as Session<Table>, typed as RwSignal<String>)
        };
        events::on_key(move |key| {
            match key {
                Key::Character('h') => hints.advance(),
                Key::Character('t' | '(' | '=') if !session.is_won() => open_typing(),
                _ => return false,
            }
            true
        });
        let new_hand = Action::new("new", Text::new("New hand", "换一手"), move || self.deal());
        let for_children = move || {
            options.update(|options| *options = options.for_children(!options.is_for_children()));
            self.deal();
        };
        let story = move || {
            let prompt = || Some(pad.prompt(move || session.change(Playthrough::undo)));
            session.message.get().or_else(|| hints.message()).or_else(|| session.way_back()).or_else(prompt)
        };
        let level = move || match options.read().level {
            Level::Fractions => Text::new("Fractions", "分数"),
            level => level.name(),
        };
        let choices = || {
            vec![
                live(move || Action::new("", level(), move || self.choose()).view("chip menu-chip")),
                Action::new("", choose::CHILDREN, for_children)
                    .pressed(move || options.read().is_for_children())
                    .view("chip toggle"),
            ]
        };
        let mut figures = session.day_figure().map_or_else(choices, |day| vec![day]);
        let target = derived(move || session.setup.read().hand().target().to_string());
        figures.extend([figure(Text::new("Make", "目标"), target), session.clock()]);
        let stage = Stage {
            figures,
            board: pad.cards(options),
            controls: vec![
                group("notes-24", vec![status(derived(story)), pad.no_solution_button()]),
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
                            session as Session<Table>,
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
            Some(session.position.get()).filter(|table| table.is_won() && !table.is_shown_impossible())
        });
        let others = answer_to(move || {
            won.get().map(|table| Ways(table.hand().clone(), table.limits(), table.last_card().cloned()))
        });
        let summary = derived(move || match won.read().as_ref().and_then(Table::last_card) {
            Some(card) => Text::plain(format!("{card} = {}", card.value())),
            None => text::count(session.setup.read().hand(), 0),
        });
        let details = Callback::new(move |()| {
            let Some(others) = others.get() else { return ().into_any() };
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
                let start = session.setup.get();
                open_from!(more_24, menu::open_solutions, start as Table);
            });
            group(
                "other-ways",
                [paragraph("note", label)].into_iter().chain(listed).chain([all.view("chip")]).collect(),
            )
        });
        session.win(summary, Some(details), new_hand)
    }
}
