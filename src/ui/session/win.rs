//! What the win panel says and offers.

use super::Session;
use super::new_game::MY_GAME;
use crate::browser::host;
use crate::language::counted;
use crate::puzzle::results::Verdict;
use crate::puzzle::{Controller, Help, Origin, Puzzle};
use crate::saves::Device;
use crate::ui::lazy::{self, Loader};
use crate::ui::prelude::*;
use crate::ui::{records, router, saves, share};

type Judge = fn(&Device, &str, &str, &str, u64) -> Verdict;

/// Reading the log takes code that no game needs before its first win.
const JUDGE: Loader<Judge> = lazy!(upkeep, Verdict::on, Judge);

fn help_used(Help { hints, has_looked }: Help) -> Option<Text> {
    let count = counted(hints as usize, "hint", "次提示");
    Some(match (hints, has_looked) {
        (0, false) => return None,
        (0, true) => Text::new("With a look at the solution.", "看过答案。"),
        (_, false) => text!("With {count}.", "用了 {count}。", count = count),
        (_, true) => {
            text!("With {count} and a look at the solution.", "用了 {count}，也看过答案。", count = count)
        }
    })
}

impl<P: Puzzle> Session<P> {
    /// What the log says of the game, once it is won. It follows what other tabs add.
    pub fn verdict(self) -> RwSignal<Option<Verdict>> {
        let verdict = RwSignal::new(None);
        let won = memo(move || self.attempt(|attempt| attempt.game.is_won().then(|| attempt.id.clone())));
        let ask = move || {
            if won.read_untracked().is_some() {
                lazy::call(JUDGE, move |judge| {
                    let ask = |id: String| {
                        self.attempt(|attempt| {
                            judge(&saves::device(), P::SLUG, &attempt.level, &id, attempt.elapsed_ms)
                        })
                    };
                    verdict.set(untrack(|| won.get().map(ask)));
                });
            }
        };
        effect(move || {
            verdict.set(None);
            if won.read().is_some() {
                host::keep_storage();
                ask();
            }
        });
        saves::follow_other_tabs(ask);
        verdict
    }

    pub fn win(
        self,
        verdict: RwSignal<Option<Verdict>>,
        summary: Signal<Text>,
        details: Option<Details>,
        new_game: Action,
    ) -> Win {
        let tell = move || {
            let (link, time) = untrack(|| (self.link(), self.time()));
            let game = router::game_of(&link).map(|game| game.title.clone()).unwrap_or_default();
            share::share(
                text!(
                    "{game}: I took {time}. Your turn!",
                    "{game}：我用了 {time}，你也来试试！",
                    game = game
                ),
                &link,
            );
        };
        let origin = self.controller.read_untracked().origin().clone();
        let is_daily = origin.day().is_some();
        let honour = derived(move || match *verdict.read() {
            Some(Verdict { is_best: true, .. }) => Some(Text::new("New best time", "新纪录")),
            Some(Verdict { streak, .. }) if is_daily && streak > 1 => Some(records::streak(streak)),
            _ => None,
        });
        // After a link, the way on is to the player's own game if that is unfinished.
        let has_own_game = origin != Origin::Own && self.controller.read_untracked().displaced().is_some();
        let mut next = vec![if has_own_game {
            Action::new("", MY_GAME, move || self.resume_displaced())
        } else {
            new_game
        }];
        if let Origin::Linked(_) = origin {
            next.push(Action::new("", Text::new("Play again", "再玩一遍"), move || {
                self.change(Controller::play_again)
            }));
        }
        Win {
            is_won: derived(move || self.is_won()),
            honour,
            summary,
            help: derived(move || help_used(self.attempt(|attempt| attempt.help))),
            details,
            wait: derived(move || self.message.get().or_else(|| self.wait())),
            share: Action::new("share", share::SHARE, tell),
            next,
        }
    }
}
