//! The sprint: as many hands as can be won against the clock.

use super::MAKE;
use super::choose::HandsButton;
use super::pad::{Operators, Pad, PadCards, PadNotes};
use crate::browser::events::{self, Key};
use crate::browser::{host, taps};
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::questions::Deal;
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::sprint::{self, HANDS, MINUTES, Sprint};
use crate::games::twenty_four::text;
use crate::language::counted;
use crate::puzzle::results::Log;
use crate::puzzle::{Attempt, Happening, OpenGame, Playable, Puzzle, library};
use crate::ui::answers::Work;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "24/sprint";

/// The latest sprint, running or over.
#[derive(Clone, Copy)]
struct Latest(RwSignal<Option<OpenGame<Sprint>>>);

impl Latest {
    fn read<T>(self, read: impl FnOnce(&Attempt<Sprint>) -> T) -> Option<T> {
        self.0.read().as_ref().map(|open| read(open.attempt()))
    }

    fn change<T>(self, edit: impl FnOnce(&mut Sprint) -> T) -> Option<T> {
        saves::save_after_paint(move |happening| self.notice(happening));
        self.0.write().as_mut()?.change(|attempt| edit(&mut attempt.game))
    }

    fn notice(self, happening: Happening) {
        if let Some(Some(open)) = self.0.try_write().as_deref_mut() {
            open.notice(happening);
        }
    }
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    Ok(view! { <SprintPage save_key=library::key_in(link, Position::SLUG) /> }.into_any())
}

#[component]
fn SprintPage(save_key: Option<String>) -> impl IntoView {
    let sheets = use_sheets();
    if save_key.is_some() {
        use_router().rewrite(&Link::to(PATH));
    }
    let options = saves::kept(Options::KEY);
    let latest = Latest(RwSignal::new(sprint::resume(&saves::device(), save_key)));
    saves::on_happening(Callback::new(move |happening| latest.notice(happening)));
    let is_running = memo(move || latest.read(|attempt| !attempt.is_finished()) == Some(true));
    on_change(is_running, move || {
        // An open sheet belongs to the view that is about to go.
        sheets.close();
        if !is_running.get() {
            // The player is in the middle of fast taps, and Start is about to appear under them.
            taps::ignore_for_a_moment();
            host::keep_storage();
        }
    });
    view! {
        <Show when=move || is_running.get() fallback=move || view! { <Lobby latest options /> }>
            <Race latest options />
        </Show>
    }
}

#[component]
fn Lobby(latest: Latest, options: RwSignal<Options>) -> impl IntoView {
    let hands = memo(move || options.read().hands);
    let log = RwSignal::new(Log::of(&saves::device()));
    saves::follow_other_tabs(move || log.set(Log::of(&saves::device())));
    let last_result = memo(move || {
        latest.read(|attempt| LastResult {
            won: attempt.game.won,
            skipped: attempt.game.skipped,
            has_looked: attempt.help.has_looked,
            is_best: sprint::is_best(&log.read(), attempt, &hands.get()),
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
    let message = move || {
        if is_dealing.get() {
            Some(dealing.waiting(Text::new("Dealing…", "正在发牌…")))
        } else {
            last_result.get().map(LastResult::message)
        }
    };
    let rules = text!(
        "Win as many hands as you can in {MINUTES} minutes. You may skip a hand, and none comes twice.",
        "{MINUTES} 分钟内算出尽量多手牌。可以跳过，同一手牌不会出现两次。"
    );
    view! {
        <div class="column">
            <div class="panel lobby">
                <Status message />
                <p>{t(move || rules.and(&text::limits(hands.get().variant.limits)))}</p>
                <Figure
                    label=Text::new("Your best with these hands", "这种出题方式的最好成绩")
                    value=move || sprint::best(&log.read(), &hands.get()).to_string()
                />
                <HandsButton hands on_choose=move |hands| options.write().hands = hands />
                <Button kind=ButtonKind::Primary label=words::START on_press=move || is_dealing.set(true) />
            </div>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct LastResult {
    won: u32,
    skipped: u32,
    has_looked: bool,
    is_best: bool,
}

impl LastResult {
    fn message(self) -> Message {
        let skipped = self.skipped;
        let result = text!(
            "Last sprint: {won} won, {skipped} skipped.",
            "上一轮：算出 {won}，跳过 {skipped} 手。",
            won = counted(self.won as usize, "hand", "手")
        );
        if self.has_looked {
            let no_record =
                Text::new("It sets no record, since you saw a solution.", "因为看过答案，不计入纪录。");
            Message::info(result.and(&no_record))
        } else if self.is_best {
            Message::good(result.and(&Text::new("A personal best!", "新纪录！")))
        } else {
            Message::info(result)
        }
    }
}

#[component]
fn Race(latest: Latest, options: RwSignal<Options>) -> impl IntoView {
    let (sheets, notices) = (use_sheets(), use_notices());
    let present_hand = move || latest.read(|attempt| attempt.game.hand.position().clone());
    let first = present_hand()?;
    let position = memo(move || present_hand().unwrap_or_else(|| first.clone()));
    let won = memo(move || latest.read(|attempt| attempt.game.won).unwrap_or(0));
    let seconds = memo(move || latest.read(Attempt::ms_left).flatten().unwrap_or(0).div_ceil(1000));
    let message = RwSignal::new(None);
    let play = Callback::new(move |step| {
        let won_before = won.get_untracked();
        let Some(outcome) = latest.change(|sprint| sprint.play(step)) else { return false };
        message.set(outcome.clone().err().map(Message::problem));
        if won.get_untracked() > won_before {
            let praise = Text::new("Right! Here is the next hand.", "答对了！下一手。");
            notices.announce(praise.clone());
            message.set(Some(Message::good(praise)));
        }
        outcome.is_ok()
    });
    let pad = Pad::new(position, play, message);
    on_change(memo(move || latest.read(|attempt| attempt.game.move_count())), taps::end_repeats);
    let change = move |edit: fn(&mut Sprint)| {
        message.set(None);
        latest.change(edit);
    };
    let undo = move || change(|sprint| sprint.hand.undo());
    let can_undo = move || latest.read(|attempt| attempt.game.hand.can_undo()) == Some(true);
    let skip = move || change(Sprint::skip);
    let end = move || {
        let question = Confirmation {
            title: Text::new("End this sprint?", "结束这一轮？"),
            consequence: Text::new("The hands won so far will be its result.", "已答对的题数就是本轮成绩。"),
            accept: Text::new("End the sprint", "结束这一轮"),
        };
        sheets.confirm(question, move || change(Sprint::end));
    };
    events::on_key(move |key| {
        match key {
            Key::Undo => undo(),
            Key::Character('s') => skip(),
            _ => return false,
        }
        true
    });
    Some(view! {
        <Stage>
            <Figures slot>
                <Figure label=Text::new("Won", "已算出") value=move || won.get().to_string() />
                <Figure label=MAKE value=move || position.read().hand().target().to_string() />
                <Figure
                    label=Text::new("Time left", "剩余时间")
                    value=move || words::duration(seconds.get())
                />
            </Figures>
            <BoardRoom slot>
                <PadCards pad options />
            </BoardRoom>
            <Controls slot>
                <PadNotes pad message=move || message.get().or_else(|| Some(pad.prompt(undo))) />
                <div class="operators">
                    <Operators pad />
                </div>
                <div class="actions">
                    <ActionButton
                        icon=Icon::Undo
                        label=words::UNDO
                        enabled=can_undo
                        repeats=true
                        on_press=undo
                    />
                    <ActionButton icon=Icon::Next label=Text::new("Skip", "跳过") on_press=skip />
                    <ActionButton icon=Icon::Stop label=Text::new("End", "结束") on_press=end />
                </div>
            </Controls>
        </Stage>
    })
}
