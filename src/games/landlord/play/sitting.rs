//! The deal that is open on this device: which one a link opens, its turns, and the next one.

use super::round::Round;
use super::seating::Seating;
use super::{SLUG, records};
use crate::games::landlord::rules::Illegal;
use crate::games::landlord::table::place::Turn;
use crate::link::Link;
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Progress, library};
use crate::random;
use crate::saves::{Device, fingerprint};

pub type Sitting = OpenGame<Round>;

fn begin(device: &Device, origin: Origin, round: Round) -> Sitting {
    let attempt = Attempt::new(device.new_id(), &records::level_of(&round), "", round);
    OpenGame::begin(device, SLUG, origin, attempt)
}

impl Sitting {
    /// The save under this key, or else the linked deal, or else the player's own. If that is over, the next is dealt.
    pub fn open(device: &Device, saved: Option<String>, linked: Option<Round>, seating: Seating) -> Self {
        if let Some(named) = saved.and_then(|key| Self::resume(device, SLUG, &key)) {
            return named;
        }
        if let Some(round) = linked {
            let origin = Origin::Linked(fingerprint(&round.play_link().to_string()));
            library::set_aside_unreadable(device, &origin.key(SLUG, ""));
            library::drop_expired(device);
            let begun = library::furthest(device, SLUG, &origin);
            return begun
                .and_then(|saved| Self::resume(device, SLUG, &saved.key))
                .unwrap_or_else(|| begin(device, origin, round));
        }
        match Self::resume_current(device, SLUG, &Origin::Own) {
            Some(mut own) if own.attempt().is_finished() => {
                own.deal_again(seating);
                own
            }
            Some(own) => own,
            None => begin(device, Origin::Own, Round::first(seating, &mut random::system())),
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
        let key = self.key().to_owned();
        *self = device.together(|| {
            library::discard(&device, &key);
            begin(&device, origin, next)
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
