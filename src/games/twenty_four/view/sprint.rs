//! The sprint: as many hands as can be won against the clock.

use super::choose;
use super::pad::Pad;
use crate::browser::events::{self, Key};
use crate::browser::{host, taps};
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::questions::Deal;
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::sprint::{self, HANDS, MINUTES, Sprint};
use crate::games::twenty_four::text;
use crate::language::counted;
use crate::puzzle::results::Log;
use crate::puzzle::{Attempt, OpenGame, Playable, Puzzle, library};
use crate::ui::answers::Work;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::words::duration;
use crate::ui::{router, saves, sheet};

pub const PATH: &str = "24/sprint";
const END: Text = Text::new("End", "结束");

/// The latest sprint, running or over.
#[derive(Clone, Copy)]
struct Latest(RwSignal<Option<OpenGame<Sprint>>>);

impl Latest {
    fn read<T>(self, read: impl FnOnce(&Attempt<Sprint>) -> T) -> Option<T> {
        self.0.read().as_ref().map(|open| read(open.attempt()))
    }

    fn change<T>(self, edit: impl FnOnce(&mut Sprint) -> T) -> Option<T> {
        self.0.write().as_mut()?.change(|attempt| edit(&mut attempt.game))
    }
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let named = library::key_in(link, Position::SLUG);
    if named.is_some() {
        router::rewrite(&Link::to(PATH));
    }
    let (options, latest) =
        (saves::kept(Options::KEY), Latest(RwSignal::new(sprint::resume(&saves::device(), named))));
    saves::on_happening(Callback::new(move |happening| {
        if let Some(open) = &mut *latest.0.write() {
            open.notice(happening);
        }
    }));
    let is_running = memo(move || latest.read(|attempt| !attempt.is_finished()) == Some(true));
    on_change(is_running, move || {
        // An open sheet belongs to the view that is about to go.
        sheet::close();
        if !is_running.get() {
            // The player is in the middle of fast taps, and Start is about to appear under them.
            taps::ignore_for_a_moment();
            host::keep_storage();
        }
    });
    Ok(renewed(move || {
        if is_running.get() { untrack(|| race(latest, options)) } else { untrack(|| lobby(latest, options)) }
    }))
}

fn lobby(latest: Latest, options: RwSignal<Options>) -> AnyView {
    let (hands, log) = (memo(move || options.read().hands), RwSignal::new(Log::of(&saves::device())));
    saves::follow_other_tabs(move || log.set(Log::of(&saves::device())));
    let result = memo(move || {
        latest.read(|attempt| {
            (attempt.game.won, attempt.game.skipped, sprint::is_best(&log.read(), attempt, &hands.get()))
        })
    });
    let is_dealing = RwSignal::new(false);
    let dealing = Work::new(move |work| {
        if is_dealing.get() {
            let hands = hands.get();
            work.ask(Deal { hands, count: HANDS }, move |dealt| {
                is_dealing.set(false);
                if let Some(begun) = sprint::begin(&saves::device(), &hands, dealt) {
                    latest.0.set(Some(begun));
                }
            });
        }
    });
    let story = derived(move || {
        if is_dealing.get() {
            return Some(dealing.waiting(Text::new("Dealing…", "正在发牌…")));
        }
        let (won, skipped, is_best) = result.get()?;
        let result = text!(
            "Last sprint: {won} won, {skipped} skipped.",
            "上一轮：算出 {won}，跳过 {skipped} 手。",
            won = counted(won as usize, "hand", "手")
        );
        let has_looked = latest.read(|attempt| attempt.help.has_looked)?;
        Some(if has_looked {
            Message::info(result.and(&Text::new(
                "It sets no record, since you saw a solution.",
                "因为看过答案，不计入纪录。",
            )))
        } else if is_best {
            Message::good(result.and(&Text::new("A personal best!", "新纪录！")))
        } else {
            Message::info(result)
        })
    });
    let rules = text!(
        "Win as many hands as you can in {MINUTES} minutes. You may skip a hand, and none comes twice.",
        "{MINUTES} 分钟内算出尽量多手牌。可以跳过，同一手牌不会出现两次。"
    );
    let best = derived(move || sprint::best(&log.read(), &hands.get()).to_string());
    let panel = vec![
        status(story),
        live(move || paragraph("", rules.and(&text::limits(hands.get().variant.limits)))),
        figure(Text::new("Your best with these hands", "这种出题方式的最好成绩"), best),
        choose::button(hands.into(), Callback::new(move |hands| options.write().hands = hands)),
        primary_button(Text::new("Start", "开始"), move || is_dealing.set(true)),
    ];
    group("column", vec![group("panel lobby", panel)])
}

fn race(latest: Latest, options: RwSignal<Options>) -> AnyView {
    let Some(first) = latest.read(|attempt| attempt.game.hand.position().clone()) else {
        return ().into_any();
    };
    let position =
        memo(move || latest.read(|attempt| attempt.game.hand.position().clone()).unwrap_or(first.clone()));
    let won = memo(move || latest.read(|attempt| attempt.game.won).unwrap_or(0));
    let seconds = memo(move || latest.read(Attempt::ms_left).flatten().unwrap_or(0).div_ceil(1000));
    let message = RwSignal::new(None);
    let change = move |edit: fn(&mut Sprint)| {
        message.set(None);
        latest.change(edit);
    };
    let play = Callback::new(move |step| {
        let won_before = won.get_untracked();
        let Some(outcome) = latest.change(|sprint| sprint.play(step)) else { return false };
        message.set(outcome.clone().err().map(Message::problem));
        if won.get_untracked() > won_before {
            let praise = Text::new("Right! Here is the next hand.", "答对了！下一手。");
            announce(praise.clone());
            message.set(Some(Message::good(praise)));
        }
        outcome.is_ok()
    });
    let pad = Pad::new(position, play, message);
    on_change(memo(move || latest.read(|attempt| attempt.game.move_count())), taps::end_repeats);
    let (undo, skip) = (move || change(|sprint| sprint.hand.undo()), move || change(Sprint::skip));
    let end = move || {
        let question = Text::new("The hands won so far will be its result.", "已答对的题数就是本轮成绩。");
        sheet::confirm(
            Text::new("End this sprint?", "结束这一轮？"),
            question,
            Text::new("End the sprint", "结束这一轮"),
            move || {
                latest.change(Sprint::end);
            },
        );
    };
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
            figure(Text::new("Won", "已算出"), derived(move || won.get().to_string())),
            figure(Text::new("Make", "目标"), derived(move || position.read().hand().target().to_string())),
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
                    .enabled(move || latest.read(|attempt| attempt.game.hand.can_undo()) == Some(true))
                    .repeating(),
                Action::new("next", Text::new("Skip", "跳过"), skip),
                Action::new("stop", END, end),
            ]),
        ],
    };
    stage.view()
}
