//! How far the player has got with one game's puzzles of one day.

use super::daily::Daily;
use super::{Origin, Progress, library, results};
use crate::date::Date;
use crate::saves::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub daily: Daily,
    pub progress: Progress,
    pub elapsed_ms: u64,
    pub is_helped: bool,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.progress == Progress::Finished
    }
}

/// One for each of the parts, in their order.
pub fn played(device: &Device, game: &str, date: Date, parts: &[u8]) -> Vec<Played> {
    let wins = results::daily_wins(device, game, date);
    let of_part = |&part: &u8| {
        let daily = Daily { date, part };
        if let Some(win) = wins.iter().find(|win| win.daily == daily) {
            return *win;
        }
        // A win under version 1 has no entry in the log, only its save.
        match library::furthest(device, game, &Origin::Daily(daily)) {
            Some(saved) => Played {
                daily,
                progress: saved.progress,
                elapsed_ms: saved.elapsed_ms,
                is_helped: saved.help.is_any(),
            },
            None => Played { daily, progress: Progress::Untouched, elapsed_ms: 0, is_helped: false },
        }
    };
    parts.iter().map(of_part).collect()
}

/// The one to offer: one that has been begun, or else the first that is not won.
pub fn to_play(played: &[Played]) -> Option<Daily> {
    let begun = played.iter().find(|played| played.progress == Progress::Unfinished);
    begun.or_else(|| played.iter().find(|played| !played.is_won())).map(|played| played.daily)
}

/// The next one that is not won, going round to those that were left out.
pub fn after(played: &[Played], won: Daily) -> Option<Daily> {
    let later = played.iter().skip_while(|played| played.daily != won);
    later.chain(played).find(|played| !played.is_won()).map(|played| played.daily)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{Countdown, From, Game};
    use crate::puzzle::{GameRequest, Puzzle, daily};
    use crate::saves::testing::{DAY_MS, Phone};

    fn open(phone: &Phone, daily: Daily) -> Game {
        daily::keep(&phone.tab(), Countdown::SLUG, daily, "7".to_owned());
        Game::open(&phone.tab(), GameRequest { day: Some(daily), ..GameRequest::default() }, From(10))
    }

    #[test]
    fn a_win_leads_to_the_next_part_and_then_to_those_left_out() {
        let phone = Phone::new(1);
        let date = phone.tab().clock().today();
        let offers_after_winning = |part| {
            let daily = Daily { date, part };
            phone.win(&mut open(&phone, daily), 3000);
            let played = played(&phone.tab(), Countdown::SLUG, date, &[1, 0, 2]);
            [after(&played, daily), to_play(&played)].map(|next| next.map(|next| next.part))
        };
        assert_eq!([0, 2, 1].map(offers_after_winning), [[Some(2), Some(1)], [Some(1); 2], [None; 2]]);
    }

    #[test]
    fn each_part_has_its_own_puzzle_save_and_record() {
        let phone = Phone::new(1);
        let date = phone.tab().clock().today();
        open(&phone, Daily { date, part: 2 }).play(1).unwrap();
        let [first, second] = [0, 2].map(|part| open(&phone, Daily { date, part }));
        assert_eq!([&first, &second].map(|game| game.game().position().0), [50, 6]);
        assert_eq!([&first, &second].map(|game| game.attempt().level.as_str()), ["daily", "daily-2"]);
        assert_eq!(second.link().to_string(), "#/countdown?from=7&daily=2026-12-25&part=2");
        assert_eq!(
            to_play(&played(&phone.tab(), Countdown::SLUG, date, &[0, 2])),
            Some(Daily { date, part: 2 })
        );
    }

    #[test]
    fn a_late_win_shows_in_the_calendar_but_makes_no_streak() {
        let phone = Phone::new(1);
        let date = phone.tab().clock().today();
        phone.wait(2 * DAY_MS);
        phone.win(&mut open(&phone, Daily { date, part: 1 }), 3000);
        let (in_time, late) = (results::days(&phone.tab()), results::late_days(&phone.tab()));
        assert_eq!((in_time.longest_streak(), late.contains(date)), (0, true));
    }
}
