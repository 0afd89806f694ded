//! The levels and the tribute of Guandan. A team is known by its first seat, 0 or 1.

use crate::games::dealer::cards::level::Level;
use crate::games::dealer::table::setup::Setup;
use crate::games::dealer::table::turns::partner;
use crate::language::Text;

const SEATS: usize = 4;

/// The seats in the order of going out, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finish(pub Vec<usize>);

impl Finish {
    /// Two seats say all if they are partners, and otherwise three do.
    fn places_needed(&self) -> usize {
        match self.0[..] {
            [first, second, ..] if second != partner(first) => 3,
            _ => 2,
        }
    }

    pub fn allows(&self, place: usize, seat: usize) -> bool {
        place < self.places_needed() && self.0.get(..place).is_some_and(|earlier| !earlier.contains(&seat))
    }

    /// The places after it have to be given again.
    pub fn put(&mut self, place: usize, seat: usize) {
        if self.0.get(place) != Some(&seat) {
            self.0.truncate(place);
            self.0.push(seat);
        }
    }

    /// The winning team and how many levels it rises. `None` while that is not known.
    pub fn rise(&self) -> Option<(usize, u8)> {
        let order = self.0.get(..self.places_needed())?;
        let is_sound =
            order.iter().enumerate().all(|(place, seat)| *seat < SEATS && !order[..place].contains(seat));
        let levels = match order.iter().position(|&seat| seat == partner(order[0] % SEATS)) {
            Some(1) => 3,
            Some(_) => 2,
            None => 1,
        };
        is_sound.then_some((order[0] % 2, levels))
    }

    /// Who owes it at the start of the next deal, and to whom.
    fn tribute(&self, setup: &Setup) -> Text {
        let name = |place: usize| setup.seat_name(self.0[place]);
        let losers = (0..SEATS).filter(|seat| !self.0[..self.places_needed()].contains(seat));
        let payers = Text::list(losers.map(|seat| setup.seat_name(seat)));
        if self.places_needed() == 2 {
            text!(
                "{payers} owe tribute: the higher card to {first}, the other to {second}. Both big jokers between them cancel it.",
                "{payers} 双贡：大的给 {first}，小的给 {second}。两人合计有两张大王可抗贡。",
                payers = payers,
                first = name(0),
                second = name(1)
            )
        } else {
            text!(
                "{payers} owes tribute to {first}. Holding both big jokers cancels it.",
                "{payers} 向 {first} 进贡。有两张大王可抗贡。",
                payers = payers,
                first = name(0)
            )
        }
    }
}

/// Where a match stands between two deals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub levels: [Level; 2],
    /// The next deal's: that of the team that won the last.
    pub in_play: Level,
    pub matches_won: [usize; 2],
    /// `None` at the start of a match.
    last: Option<Finish>,
}

impl Standing {
    pub const START: Self =
        Self { levels: [Level::TWO; 2], in_play: Level::TWO, matches_won: [0; 2], last: None };

    /// A team at A passes it by winning a deal that is played at A, with the partner not last. A new match begins then.
    pub fn after(mut self, finish: &Finish) -> Self {
        let Some((team, rise)) = finish.rise() else { return self };
        if self.levels[team] == Level::ACE && self.in_play == Level::ACE && rise > 1 {
            self.matches_won[team] += 1;
            return Self { matches_won: self.matches_won, ..Self::START };
        }
        self.levels[team] = self.levels[team].raised(rise);
        Self { in_play: self.levels[team], last: Some(finish.clone()), ..self }
    }

    pub fn is_new_match(&self) -> bool {
        self.last.is_none()
    }

    /// How many hand-overs the tribute and its return take.
    pub fn tribute_handovers(&self) -> usize {
        self.last.as_ref().map_or(0, |finish| 2 * (SEATS - finish.places_needed()))
    }

    pub fn tribute(&self, setup: &Setup) -> Option<Text> {
        self.last.as_ref().map(|finish| finish.tribute(setup))
    }
}

pub fn team_name(setup: &Setup, team: usize) -> Text {
    Text::list([team, partner(team)].map(|seat| setup.seat_name(seat)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::preset::Preset;

    fn after(deals: &str) -> Standing {
        let finish = |order: &str| Finish(order.bytes().map(|seat| usize::from(seat - b'0')).collect());
        deals.split(' ').fold(Standing::START, |standing, order| standing.after(&finish(order)))
    }

    fn summary(deals: &str) -> String {
        let Standing { levels: [one, other], in_play, matches_won, .. } = after(deals);
        format!("{one}:{other} at {in_play} {matches_won:?}")
    }

    #[test]
    fn a_team_rises_by_where_the_partner_came() {
        assert_eq!(
            ["02", "012", "013"].map(summary),
            ["5:2 at 5 [0, 0]", "4:2 at 4 [0, 0]", "3:2 at 3 [0, 0]"]
        );
        assert_eq!(summary("02 301"), "5:4 at 4 [0, 0]");
        assert!(["0", "01", "00", "011", "79"].iter().all(|order| after(order) == Standing::START));
    }

    #[test]
    fn the_ace_is_not_skipped_and_is_passed_only_by_a_good_win_at_it() {
        let to_ace = "02 02 02 012 02";
        assert_eq!(summary(to_ace), "A:2 at A [0, 0]");
        assert_eq!(summary(&format!("{to_ace} 013")), "A:2 at A [0, 0]");
        assert_eq!(summary(&format!("{to_ace} 13 02")), "A:5 at A [0, 0]");
        assert_eq!(summary(&format!("{to_ace} 012")), "2:2 at 2 [1, 0]");
    }

    #[test]
    fn the_last_pays_the_first_and_after_a_double_win_both_losers_pay() {
        let tribute = |deals| after(deals).tribute(&Setup::usual(Preset::Guandan)).unwrap_or_default().en;
        assert!(tribute("012").starts_with("Seat 4 owes tribute to Seat 1."));
        assert!(tribute("013").starts_with("Seat 3 owes tribute to Seat 1."));
        assert!(
            tribute("31").starts_with(
                "Seat 1 and Seat 3 owe tribute: the higher card to Seat 4, the other to Seat 2."
            )
        );
        assert_eq!(tribute("02 02 02 02 02"), "");
    }
}
