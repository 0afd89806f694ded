//! A match under way: what both halves of the table share, and the keys.

use super::half::Half;
use crate::browser::events::{self, Key, Press};
use crate::browser::taps;
use crate::games::twenty_four::duel::{self, Duel, Phase, Player};
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::view::pad::Pad;
use crate::games::twenty_four::questions::EasiestAnswers;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::session::Latest;

/// For each player, far apart on the keyboard, and with no meaning for the cards.
pub const BUZZ_KEYS: [char; 2] = ['z', 'm'];

#[derive(Clone, Copy)]
pub struct Match {
    latest: Latest<Duel>,
    pub duel: Memo<Duel>,
    pub phase: Memo<Phase>,
    /// The pad is in the builder's half.
    pub pad: Pad,
    /// For a hand that nobody made.
    pub solution: Answer<Vec<Option<Expression>>>,
    pub leave: Callback<()>,
}

impl Match {
    pub fn now(self) -> u64 {
        self.latest.clock_ms.get()
    }

    /// Why the last step was refused.
    pub fn refusal(self) -> Option<Message> {
        self.latest.message.get()
    }

    pub fn change(self, edit: impl FnOnce(&mut Duel, u64)) {
        self.latest.change(|open| duel::change(open, edit));
    }

    /// The touch came `age_ms` ago.
    pub fn buzz(self, player: Player, age_ms: u64) {
        self.change(|duel, now| duel.buzz(player, now.saturating_sub(age_ms), now));
    }

    pub fn undo(self) {
        self.latest.message.set(None);
        self.change(|duel, _| duel.undo());
    }

    fn new(latest: Latest<Duel>, leave: Callback<()>) -> Option<Self> {
        let present = move || latest.read(|attempt| attempt.game.clone());
        let first = untrack(present)?;
        let duel = memo(move || present().unwrap_or_else(|| first.clone()));
        let phase = memo(move || duel.read().phase);
        let position = memo(move || duel.read().hand.position().clone());
        let play = Callback::new(move |step| {
            let phase_before = phase.get_untracked();
            let outcome = latest.change(|open| duel::change(open, |duel, now| duel.play(step, now)));
            match outcome {
                // A move that ends the turn has the cue of the next phase.
                Some(Ok(true)) if phase.get_untracked() != phase_before => true,
                Some(Ok(true)) => latest.react(None, false),
                Some(Err(refusal)) => latest.react(Some(refusal), false),
                Some(Ok(false)) | None => false,
            }
        });
        let unsolved = memo(move || (phase.get() == Phase::Over(None)).then(|| position.get()));
        let solution = answer_to(move || {
            unsolved.get().map(|start| EasiestAnswers(vec![start.hand().clone()], start.limits()))
        });
        Some(Self { latest, duel, phase, pad: Pad::new(position, play, latest.message), solution, leave })
    }
}

/// For the phase that has just begun.
fn cue_of(duel: &Duel) -> Option<Cue> {
    match duel.phase {
        Phase::Countdown | Phase::Open(_) => None,
        Phase::Over(_) if duel.winner().is_some() => Some(Cue::Win),
        Phase::Buzzed(_) | Phase::Over(Some(_)) => Some(Cue::Progress),
        Phase::PassedOver(_) | Phase::Over(None) => Some(Cue::Refused),
    }
}

#[component]
pub fn Table(latest: Latest<Duel>, options: RwSignal<Options>, leave: Callback<()>) -> impl IntoView {
    let sheets = use_sheets();
    let game = Match::new(latest, leave)?;
    effect(move || {
        game.pad.set_locked(game.phase.get().builder().is_none());
        latest.message.set(None);
    });
    let is_time_up = memo(move || game.duel.read().ms_left(game.now()) == Some(0));
    effect(move || {
        if is_time_up.get() {
            game.change(|_, _| {});
        }
    });
    // The builder's last taps must not land on the buttons that follow.
    on_change(game.phase, move || {
        if let Phase::Over(_) = game.phase.get() {
            taps::ignore_for_a_moment();
        }
    });
    on_change(game.phase, move || cue_of(&game.duel.read()).into_iter().for_each(feedback::give));
    events::on_press(move |Press { key, is_repeat, .. }| {
        let buzzer =
            Player::BOTH.into_iter().find(|&player| key == Key::Character(BUZZ_KEYS[player as usize]));
        match (buzzer, key) {
            // A key that is held through the countdown would always be first.
            (Some(_), _) if is_repeat => {}
            (Some(player), _) => game.buzz(player, 0),
            // There is one keyboard, so the players agree by word of mouth.
            (None, Key::Character('s')) => game.change(Duel::skip),
            (None, Key::Undo | Key::Erase) => game.undo(),
            (None, Key::Character('n')) => game.change(Duel::next_hand),
            _ => return false,
        }
        true
    });
    let end = move || {
        if !untrack(|| latest.is_running()) {
            return leave.run(());
        }
        let question = Confirmation {
            title: Text::new("End this match?", "结束这场对战？"),
            consequence: Text::new("It will have no winner.", "这场对战将不分胜负。"),
            accept: Text::new("End the match", "结束对战"),
        };
        sheets.confirm(question, move || {
            latest.discard();
            leave.run(());
        });
    };
    Some(view! {
        <div class="duel">
            <Half game options player=Player::First />
            <IconButton icon=Icon::Close label=Text::new("End", "结束") on_press=end />
            <Half game options player=Player::Second />
        </div>
    })
}
