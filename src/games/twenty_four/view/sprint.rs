//! The sprint: as many hands as can be won against the clock.

use super::super::options::Options;
use super::super::questions::Deal;
use super::super::sprint::{Best, HANDS, MINUTES, Sprint};
use super::super::text;
use super::choose;
use super::pad::Pad;
use crate::browser::events::{self, Key};
use crate::browser::{clock, document, storage};
use crate::language::counted;
use crate::puzzle::Playthrough;
use crate::ui::answers::ask;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::words::duration;

pub const PATH: &str = "24/sprint";
const KEY: &str = "24:sprint";
const TICK_MS: u64 = 200;

fn best(category: &str) -> usize {
    saves::load::<Best>(&Best::key(category)).unwrap_or_default().0
}

fn hands(count: usize) -> Text {
    counted(count, "hand", "手")
}

pub fn view(_: &Link) -> Result<AnyView, Text> {
    let (options, sprint) = (choose::kept(), RwSignal::new(saves::load::<Sprint>(KEY)));
    let is_running = memo(move || sprint.read().as_ref().is_some_and(|sprint| !sprint.is_over()));
    Ok(renewed(move || match (is_running.get(), sprint.get_untracked()) {
        (true, Some(first)) => untrack(|| race(sprint, first, options)),
        _ => untrack(|| lobby(sprint, options)),
    }))
}

fn lobby(sprint: RwSignal<Option<Sprint>>, options: RwSignal<Options>) -> AnyView {
    let result = sprint.get().map(|Sprint { won, skipped, category, .. }| {
        let is_best = won > best(&category);
        if is_best {
            saves::store(&Best::key(&category), &Best(won));
        }
        let result = text!(
            "Last sprint: {won} won, {skipped} skipped.",
            "上一轮：算出 {won}，跳过 {skipped} 手。",
            won = hands(won)
        );
        if is_best {
            Message::good(result.and(&Text::new("A personal best!", "新纪录！")))
        } else {
            Message::info(result)
        }
    });
    let dealing = StoredValue::new(None);
    let start = move || {
        let options @ Options { level, variant, .. } = options.get();
        let begin = move |hands: Vec<(_, _)>| {
            sprint.set(Sprint::new(
                options.slug(),
                hands.into_iter().map(|(hand, _)| hand).collect(),
                variant.limits,
            ))
        };
        dealing.set_value(Some(ask(Deal { variant, level, count: HANDS }, begin)));
    };
    let rules = text!(
        "Win as many hands as you can in {MINUTES} minutes. You may skip a hand, and none comes twice.",
        "{MINUTES} 分钟内算出尽量多手牌。可以跳过，同一手牌不会出现两次。"
    );
    let record = derived(move || best(&options.read().slug()).to_string());
    let panel = vec![
        status(result.into()),
        live(move || paragraph("", rules.and(&text::limits(options.read().variant.limits)))),
        figure(Text::new("Your best with these hands", "这种出题方式的最好成绩"), record),
        choose::button(options),
        primary_button(Text::new("Start", "开始"), start),
    ];
    group("column", vec![group("panel lobby", panel)])
}

fn race(kept: RwSignal<Option<Sprint>>, first: Sprint, options: RwSignal<Options>) -> AnyView {
    let (sprint, message) = (RwSignal::new(first), RwSignal::new(None));
    let seconds = memo(move || sprint.read().ms_left.div_ceil(1000));
    let last_saved = StoredValue::new(None);
    let save = move || {
        saves::store(KEY, &*sprint.read_untracked());
        last_saved.set_value(storage::get(KEY));
    };
    save();
    saves::follow_other_tabs(move || {
        let before = std::mem::replace(&mut *last_saved.write_value(), storage::get(KEY));
        if before != *last_saved.read_value() {
            saves::peek(KEY).into_iter().for_each(|saved| sprint.set(saved));
        }
    });
    let change = move |edit: &mut dyn FnMut(&mut Sprint)| {
        message.set(None);
        sprint.update(edit);
        save();
    };
    let last_tick = StoredValue::new(clock::now());
    clock::every(TICK_MS, move || {
        let passed =
            clock::now() - std::mem::replace(&mut *last_tick.write_value(), clock::now()).min(clock::now());
        if !document::is_hidden() {
            sprint.write().spend(passed.min(10 * TICK_MS));
        }
    });
    on_change(seconds, move || {
        // A hidden tab's clock stands still, so the change is another tab's.
        if !document::is_hidden() {
            save();
        }
        if sprint.read().is_over() {
            kept.set(Some(sprint.get()));
        }
    });
    let play = Callback::new(move |step| {
        let (mut outcome, won) = (Ok(()), sprint.read().won);
        change(&mut |sprint| outcome = sprint.play(step));
        let praise =
            (sprint.read().won > won).then(|| Text::new("Right! Here is the next hand.", "答对了！下一手。"));
        praise.iter().cloned().for_each(announce);
        message.set(outcome.clone().err().map(Message::problem).or(praise.map(Message::good)));
        outcome.is_ok()
    });
    let table = memo(move || sprint.read().game.position().clone());
    let pad = Pad::new(table, play, message);
    let (undo, skip) = (
        move || change(&mut |sprint| Playthrough::undo(&mut sprint.game)),
        move || change(&mut Sprint::skip),
    );
    events::on_key(move |key| {
        match key {
            Key::Undo => undo(),
            Key::Character('s') => skip(),
            _ => return false,
        }
        true
    });
    let stage = Stage {
        figures: vec![
            figure(Text::new("Won", "已算出"), derived(move || sprint.read().won.to_string())),
            figure(Text::new("Make", "目标"), derived(move || table.read().hand().target().to_string())),
            figure(Text::new("Time left", "剩余时间"), derived(move || duration(seconds.get()))),
        ],
        board: pad.cards(options),
        controls: vec![
            group(
                "notes-24",
                vec![
                    status(derived(move || message.get().or_else(|| Some(pad.prompt(undo))))),
                    pad.no_solution_button(),
                ],
            ),
            pad.operators(None),
            actions(vec![
                Action::new("undo", Text::new("Undo", "撤销"), undo)
                    .enabled(move || sprint.read().game.can_undo()),
                Action::new("next", Text::new("Skip", "跳过"), skip),
                Action::new("stop", Text::new("End", "结束"), move || {
                    change(&mut |sprint| sprint.spend(u64::MAX))
                }),
            ]),
        ],
    };
    stage.view()
}
