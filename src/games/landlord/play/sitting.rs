//! The deal that is open on this device: which one a link opens, its turns, and the next one.

use super::round::Round;
use super::seating::Seating;
use super::{SLUG, links, records};
use crate::games::landlord::rules::Illegal;
use crate::games::landlord::table::place::Turn;
use crate::link::{BadPart, Link};
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Progress, library};
use crate::random;
use crate::saves::{Device, fingerprint};

pub type Sitting = OpenGame<Round>;

/// `is_known` if the player has seen how the cards lie, which counts as help.
fn begin(device: &Device, origin: Origin, round: Round, is_known: bool) -> Sitting {
    let mut attempt = Attempt::new(device.new_id(), &records::level_of(&round), "", round);
    attempt.help.has_looked = is_known;
    OpenGame::begin(device, SLUG, origin, attempt)
}

impl Sitting {
    /// The save that the link names, or else the deal that it holds, or else the player's own.
    pub fn open(device: &Device, link: &Link, seating: Seating) -> Result<Self, BadPart> {
        if let Some(named) = library::key_in(link, SLUG).and_then(|key| Self::resume(device, SLUG, &key)) {
            return Ok(named);
        }
        Ok(match Round::to_play(link)? {
            Some(round) => Self::linked(device, round, links::is_retry(link)),
            None => Self::own(device, seating),
        })
    }

    fn linked(device: &Device, round: Round, is_retry: bool) -> Self {
        let origin = Origin::Linked(fingerprint(&round.play_link().to_string()));
        library::set_aside_unreadable(device, &origin.key(SLUG, ""));
        library::drop_expired(device);
        let mut earlier = library::furthest(device, SLUG, &origin);
        if let Some(tried) = earlier.take_if(|_| is_retry) {
            library::discard(device, &tried.key);
        }
        earlier
            .and_then(|saved| Self::resume(device, SLUG, &saved.key))
            .unwrap_or_else(|| begin(device, origin, round, is_retry))
    }

    /// If the last deal is over, the next is dealt.
    pub fn own(device: &Device, seating: Seating) -> Self {
        // A backup that was made between two deals has the score in a deal that is not the current one.
        let latest = || {
            let saved = library::saved_games(device, &Origin::Own.key(SLUG, ""));
            Self::resume(device, SLUG, &saved.iter().max_by_key(|saved| saved.stamp)?.key)
        };
        match Self::resume_current(device, SLUG, &Origin::Own).or_else(latest) {
            Some(mut own) if own.attempt().is_finished() => {
                own.deal_again(seating);
                own
            }
            Some(own) => own,
            None => begin(device, Origin::Own, Round::first(seating, &mut random::system()), false),
        }
    }

    pub fn round(&self) -> &Round {
        &self.attempt().game
    }

    pub fn is_own(&self) -> bool {
        *self.origin() == Origin::Own
    }

    /// Opens it again as it stands. The plain link would not, once it is over.
    pub fn address(&self) -> Link {
        if !self.is_own() {
            self.round().after(self.round().given).play_link()
        } else if self.attempt().is_finished() {
            library::naming(Link::to(SLUG), self.key())
        } else {
            Link::to(SLUG)
        }
    }

    /// `seen` is the deal for which the turn was chosen. If another tab has played on since, the turn is dropped.
    pub fn take(&mut self, seen: &Round, turn: Turn) -> Result<(), Illegal> {
        let take = |attempt: &mut Attempt<Round>| {
            if attempt.game.game() == seen.game() {
                attempt.game.take(turn)?;
                attempt.level = records::level_of(&attempt.game);
            }
            Ok(())
        };
        self.change(take).unwrap_or(Ok(()))
    }

    /// It counts as help, since the player has seen the answers to their play.
    pub fn take_back(&mut self) {
        self.change(|attempt| {
            if let Some(number) = attempt.game.turn_to_take_back() {
                attempt.game = attempt.game.after(number);
                attempt.help.hints = attempt.help.hints.saturating_add(1);
                attempt.hinted_after = None;
            }
        });
    }

    /// Once for a turn, however many plays are shown.
    pub fn count_hint(&mut self) {
        self.change(|attempt| {
            let turns = Some(attempt.game.move_count());
            if std::mem::replace(&mut attempt.hinted_after, turns) != turns {
                attempt.help.hints = attempt.help.hints.saturating_add(1);
            }
        });
    }

    /// The next of the player's own deals, or a linked one from its start. One that is unfinished is given up.
    pub fn deal_again(&mut self, seating: Seating) {
        let (device, origin, round) = (self.device().clone(), self.origin().clone(), self.round());
        let next =
            if self.is_own() { round.next(seating, &mut random::system()) } else { round.after(round.given) };
        let has_seen_cards = self.attempt().progress() != Progress::Untouched || self.attempt().help.is_any();
        let (key, is_known) = (self.key().to_owned(), !self.is_own() && has_seen_cards);
        *self = device.together(|| {
            library::discard(&device, &key);
            begin(&device, origin, next, is_known)
        });
    }

    /// Before the player has done anything, the new seating takes effect at once. Another level brings no other cards.
    pub fn reseat(&mut self, seating: Seating) {
        if self.attempt().progress() == Progress::Untouched && seating.guests == self.round().seating.guests {
            self.change(|attempt| {
                attempt.game.seating = seating;
                attempt.level = records::level_of(&attempt.game);
            });
        } else {
            self.deal_again(seating);
        }
    }

    pub fn clear_totals(&mut self) {
        self.change(|attempt| attempt.game.totals = attempt.game.totals.map(|_| [0; 3]));
    }
}
