//! As many hands as can be won against the clock.

use super::hand::Hand;
use super::options::Hands;
use super::rules::{Move, Position};
use crate::language::{Text, joined};
use crate::puzzle::results::Log;
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Playthrough, Progress, Puzzle, Recipe};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const MINUTES: u64 = 3;
/// More than anybody wins or skips in that time.
pub const HANDS: usize = 200;
/// What the levels of sprints start with. Each choice of hands has a record of its own.
pub const LEVEL_PREFIX: &str = "sprint:";

#[derive(Clone, PartialEq)]
pub struct Sprint {
    pub hand: Playthrough<Position>,
    /// All different. The next one is last.
    waiting: Vec<Position>,
    pub won: u32,
    pub skipped: u32,
    /// By the player, or for want of hands.
    is_ended: bool,
}

fn level(hands: &Hands) -> String {
    format!("{LEVEL_PREFIX}{}", hands.written())
}

/// The sprint under this key, or else the device's latest, which may be over.
pub fn resume(device: &Device, key: Option<String>) -> Option<OpenGame<Sprint>> {
    let named = key.filter(|key| key.starts_with(&Origin::Sprint.key(Position::SLUG, "")));
    named
        .and_then(|key| OpenGame::resume(device, Position::SLUG, &key))
        .or_else(|| OpenGame::resume_current(device, Position::SLUG, &Origin::Sprint))
}

/// `None` if nothing was dealt.
pub fn begin(device: &Device, hands: &Hands, dealt: Vec<Hand>) -> Option<OpenGame<Sprint>> {
    let mut waiting: Vec<_> =
        dealt.into_iter().map(|hand| Position::new(hand, hands.variant.limits)).collect();
    let sprint =
        Sprint { hand: Playthrough::new(waiting.pop()?), waiting, won: 0, skipped: 0, is_ended: false };
    let attempt = Attempt::new(device.new_id(), &level(hands), &hands.written(), sprint);
    Some(OpenGame::begin(device, Position::SLUG, Origin::Sprint, attempt))
}

/// The most hands won in one sprint.
pub fn best(log: &Log, hands: &Hands) -> u32 {
    log.standing(Position::SLUG, &level(hands)).best_score.unwrap_or(0)
}

/// Whether the sprint holds the record for these hands.
pub fn is_best(log: &Log, attempt: &Attempt<Sprint>, hands: &Hands) -> bool {
    attempt.level == level(hands) && log.is_best(&attempt.id, attempt.elapsed_ms)
}

impl Sprint {
    /// A win brings the next hand. So does a wrong "no solution", or it would be a free guess.
    pub fn play(&mut self, step: Move) -> Result<(), Text> {
        let outcome = self.hand.play(step);
        if self.hand.is_won() {
            self.won = self.won.saturating_add(1);
            self.next_hand();
        } else if step == Move::NoSolution {
            self.skip();
        }
        outcome.map_err(Text::from)
    }

    pub fn skip(&mut self) {
        self.skipped = self.skipped.saturating_add(1);
        self.next_hand();
    }

    pub fn end(&mut self) {
        self.is_ended = true;
    }

    fn next_hand(&mut self) {
        match self.waiting.pop() {
            Some(position) => self.hand = Playthrough::new(position),
            None => self.end(),
        }
    }
}

impl Playable for Sprint {
    const TIME_LIMIT_MS: Option<u64> = Some(MINUTES * 60_000);

    fn progress(&self) -> Progress {
        if self.is_ended { Progress::Finished } else { Progress::Unfinished }
    }

    /// The hands that were won or skipped.
    fn move_count(&self) -> usize {
        self.won.saturating_add(self.skipped) as usize
    }

    fn score(&self) -> Option<u32> {
        Some(self.won)
    }
}

impl Saved for Sprint {
    fn write(&self, save: &mut Writer) {
        self.hand.write(save);
        save.field("waiting", &joined(self.waiting.iter().map(Position::write_setup), " "));
        save.field("won", &self.won);
        save.field("skipped", &self.skipped);
        save.field("ended", &self.is_ended);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            hand: Playthrough::read(save)?,
            waiting: save
                .with("waiting", |setups| setups.split_whitespace().map(Position::read_setup).collect())?,
            won: save.parse("won")?,
            skipped: save.parse("skipped")?,
            is_ended: save.parse("ended")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::solver::tests::hand;
    use crate::puzzle::{Happening, look};
    use crate::saves::testing::Phone;

    fn hands() -> Hands {
        Hands::parse("any:3:13:24:maybe").unwrap()
    }

    fn begun(phone: &Phone) -> OpenGame<Sprint> {
        begin(&phone.tab(), &hands(), ["2 12", "1 1", "3 8", "4 6"].map(|cards| hand(cards, 24)).into())
            .unwrap()
    }

    fn play(sprint: &mut OpenGame<Sprint>, step: &str) -> Option<bool> {
        sprint.change(|attempt| attempt.game.play(Position::read_move(step).unwrap()).is_ok())
    }

    #[test]
    fn it_counts_wins_and_skips_and_ends_with_its_hands() {
        let phone = Phone::new(1);
        let mut sprint = begun(&phone);
        assert_eq!(
            ["a*b", "none", "none"].map(|step| play(&mut sprint, step)),
            [true, false, true].map(Some)
        );
        let mut sprint = resume(&phone.tab(), None).unwrap();
        let Sprint { won, skipped, is_ended, .. } = sprint.attempt().game;
        assert_eq!((won, skipped, is_ended), (2, 1, false));
        sprint.change(|attempt| attempt.game.skip());
        assert!(sprint.attempt().is_finished());
    }

    #[test]
    fn a_look_at_its_hand_in_the_solver_costs_the_record_and_nothing_else() {
        let phone = Phone::new(1);
        begun(&phone);
        let is_shown = |game: &Playthrough<Position>| game.start().hand().cards() == [4, 6];
        assert!(look::would_count(&phone.tab(), &is_shown));
        look::count(&phone.tab(), &is_shown);
        let mut sprint = resume(&phone.tab(), None).unwrap();
        play(&mut sprint, "a*b");
        sprint.change(|attempt| attempt.game.end());
        let log = Log::of(&phone.tab());
        assert_eq!((sprint.attempt().game.won, best(&log, &hands())), (1, 0));
        assert!(!is_best(&log, sprint.attempt(), &hands()));
    }

    #[test]
    fn its_time_runs_out_in_two_tabs_and_its_best_is_logged_once_unseen() {
        let phone = Phone::new(1);
        let mut tabs = [begun(&phone), resume(&phone.tab(), None).unwrap()];
        play(&mut tabs[0], "a*b");
        for _ in 0..MINUTES * 60 {
            phone.wait(1000);
            tabs.iter_mut().for_each(|tab| tab.notice(Happening::Tick));
        }
        assert_eq!(play(&mut tabs[0], "a*b"), None);
        let log = Log::of(&phone.tab());
        assert_eq!((log.entries().len(), best(&log, &hands()), tabs[1].attempt().game.won), (1, 1, 1));
        assert!(
            is_best(&log, tabs[0].attempt(), &hands()) && !is_best(&log, tabs[0].attempt(), &Hands::USUAL)
        );
    }
}
