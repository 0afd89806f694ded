//! As many hands as can be won against the clock.

use super::{Ending, InSeries, Series};
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::options::Hands;
use crate::games::twenty_four::play::rules::Position;
use crate::puzzle::results::Log;
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Progress, Puzzle, Recipe};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const ORIGIN: Origin = Origin::series("sprint");
pub const MINUTES: u64 = 3;
/// More than anybody wins or skips in that time.
pub const HANDS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Sprint {
    pub series: Series,
    /// The series of an earlier release's sprint lacks the hands that these count.
    pub won: u32,
    pub skipped: u32,
    /// By the player, or for want of hands.
    is_ended: bool,
}

/// Each choice of hands has a record of its own.
fn level(hands: &Hands) -> String {
    ORIGIN.level(&hands.written())
}

/// `None` for a level that is not a sprint's.
pub fn hands_of_level(level: &str) -> Option<Hands> {
    Hands::parse(level.strip_prefix(&ORIGIN.level(""))?)
}

/// `None` if nothing was dealt.
pub fn begin(device: &Device, hands: &Hands, dealt: Vec<Hand>) -> Option<OpenGame<Sprint>> {
    let sprint =
        Sprint { series: Series::of(dealt, hands.variant.limits)?, won: 0, skipped: 0, is_ended: false };
    let attempt = Attempt::new(device.new_id(), &level(hands), &hands.written(), sprint);
    Some(OpenGame::begin(device, Position::SLUG, ORIGIN, attempt))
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
    pub fn end(&mut self) {
        self.is_ended = true;
    }
}

impl InSeries for Sprint {
    fn series(&self) -> &Series {
        &self.series
    }

    fn series_mut(&mut self) -> &mut Series {
        &mut self.series
    }

    fn settle(Attempt { game: sprint, .. }: &mut Attempt<Self>, just_ended: &[Ending], _: &Device) {
        for &ending in just_ended {
            let count = if ending == Ending::Skipped { &mut sprint.skipped } else { &mut sprint.won };
            *count = count.saturating_add(1);
        }
        sprint.is_ended |= sprint.series.has_run_out;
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
        self.series.write(save);
        save.field("won", &self.won);
        save.field("skipped", &self.skipped);
        save.field("ended", &self.is_ended);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            series: Series::read(save)?,
            won: save.parse("won")?,
            skipped: save.parse("skipped")?,
            is_ended: save.parse("ended")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::series;
    use crate::games::twenty_four::series::challenge::Challenge;
    use crate::games::twenty_four::solve::tests::hand;
    use crate::puzzle::{PageEvent, Playthrough, look};
    use crate::saves::testing::Phone;

    fn hands() -> Hands {
        Hands::parse("any:3:13:24:maybe").unwrap()
    }

    fn begun(phone: &Phone) -> OpenGame<Sprint> {
        begin(&phone.tab(), &hands(), ["4 6", "3 8", "1 1", "2 12"].map(|cards| hand(cards, 24)).into())
            .unwrap()
    }

    fn resume(phone: &Phone) -> OpenGame<Sprint> {
        OpenGame::resume_current(&phone.tab(), Position::SLUG, &ORIGIN).unwrap()
    }

    fn play(sprint: &mut OpenGame<Sprint>, step: &str) -> Option<bool> {
        series::change(sprint, |series| series.play(Position::read_move(step).unwrap()).is_ok())
    }

    #[test]
    fn it_counts_wins_and_skips_and_ends_with_its_hands() {
        let phone = Phone::new(1);
        let mut sprint = begun(&phone);
        assert_eq!(
            ["a*b", "none", "none"].map(|step| play(&mut sprint, step)),
            [true, false, true].map(Some)
        );
        let mut sprint = resume(&phone);
        let Sprint { won, skipped, is_ended, .. } = sprint.attempt().game;
        assert_eq!((won, skipped, is_ended), (2, 1, false));
        series::change(&mut sprint, Series::skip);
        let attempt = sprint.attempt();
        assert!(attempt.is_finished() && attempt.game.series.has_run_out);
        let challenge = Challenge::of_sprint(&attempt.game.series).unwrap();
        assert_eq!(challenge.hands, [hand("4 6", 24), hand("1 1", 24)]);
        assert_eq!(attempt.game.series.missed(), [hand("3 8", 24), hand("2 12", 24)]);
    }

    #[test]
    fn its_challenge_charges_no_time_for_skipped_hands() {
        let phone = Phone::new(1);
        begun(&phone);
        for (ms, step) in [(2000, "a*b"), (2000, "none"), (1000, "none")] {
            let mut sprint = resume(&phone);
            phone.wait(ms);
            play(&mut sprint, step);
        }
        let challenge = Challenge::of_sprint(&resume(&phone).attempt().game.series).unwrap();
        assert_eq!(challenge.score.written(), "ww-3");
    }

    #[test]
    fn a_look_at_its_hand_in_the_solver_costs_the_record_and_nothing_else() {
        let phone = Phone::new(1);
        play(&mut begun(&phone), "a*b");
        let is_shown = |game: &Playthrough<Position>| game.start().hand().cards() == [3, 8];
        assert!(look::needs_warning(&phone.tab(), &is_shown));
        look::count(&phone.tab(), &is_shown);
        let mut sprint = resume(&phone);
        play(&mut sprint, "a*b");
        sprint.change(|attempt| attempt.game.end());
        let log = Log::of(&phone.tab());
        assert_eq!((sprint.attempt().game.won, best(&log, &hands())), (2, 0));
        assert!(!is_best(&log, sprint.attempt(), &hands()));
    }

    #[test]
    fn its_time_runs_out_in_two_tabs_and_its_best_is_logged_once_unseen() {
        let phone = Phone::new(1);
        let mut tabs = [begun(&phone), resume(&phone)];
        play(&mut tabs[0], "a*b");
        for _ in 0..MINUTES * 60 {
            phone.wait(1000);
            tabs.iter_mut().for_each(|tab| tab.notice(PageEvent::Tick));
        }
        assert_eq!(play(&mut tabs[0], "a*b"), None);
        let log = Log::of(&phone.tab());
        assert_eq!((log.entries().len(), best(&log, &hands()), tabs[1].attempt().game.won), (1, 1, 1));
        assert!(
            is_best(&log, tabs[0].attempt(), &hands()) && !is_best(&log, tabs[0].attempt(), &Hands::USUAL)
        );
    }
}
