//! The levels and the tribute of Guandan. A team is known by its first seat, 0 or 1.

use super::players::Seating;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::table::setup::Setup;
use crate::games::dealer::table::turns::partner;
use crate::language::{Text, joined};

const SEATS: usize = 4;
const MOST_FAILURES: u8 = 3;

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

/// Where a family's rules differ from the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// With both teams at A, either may pass it in the other's deal too.
    pub passes_in_any_deal: bool,
    /// A team that fails in three of its own deals at A goes back to 2.
    pub has_three_tries: bool,
}

/// Where a match stands between two deals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub levels: [Level; 2],
    /// Whose level the next deal is played at: the team that won the last.
    pub playing: usize,
    /// In a team's own deals at A.
    failures: [u8; 2],
    pub matches_won: [usize; 2],
    /// `None` at the start of a match.
    last: Option<Finish>,
}

impl Standing {
    pub const START: Self = Self::at([Level::TWO; 2], 0);

    pub const fn at(levels: [Level; 2], playing: usize) -> Self {
        Self { levels, playing, failures: [0; 2], matches_won: [0; 2], last: None }
    }

    pub fn in_play(&self) -> Level {
        self.levels[self.playing]
    }

    /// A team at A passes it by winning its own deal, with the partner not last. A new match begins then.
    pub fn after(mut self, finish: &Finish, rules: HouseRules) -> Self {
        let Some((team, rise)) = finish.rise() else { return self };
        let (is_at_ace, challengers) = (self.in_play() == Level::ACE, self.playing);
        let may_pass = team == challengers || (rules.passes_in_any_deal && self.levels[team] == Level::ACE);
        if is_at_ace && may_pass && rise > 1 {
            self.matches_won[team] += 1;
            return Self { matches_won: self.matches_won, ..Self::START };
        }
        self.levels[team] = self.levels[team].raised(rise);
        if is_at_ace && rules.has_three_tries {
            self.failures[challengers] += 1;
            if self.failures[challengers] >= MOST_FAILURES {
                (self.levels[challengers], self.failures[challengers]) = (Level::TWO, 0);
            }
        }
        Self { playing: team, last: Some(finish.clone()), ..self }
    }

    /// The same, after people have changed seats. A level goes with the pair that has most of its team.
    pub fn reseated(mut self, before: &Seating, after: &Seating) -> Self {
        if has_changed_sides(before, after) {
            self.levels.reverse();
            self.failures.reverse();
            self.matches_won.reverse();
            self.playing = 1 - self.playing;
        }
        // Tribute is owed among the same people, or by whoever has taken a seat over. New pairs start without it.
        let moved = |&seat: &usize| before.0.get(seat).and_then(|id| after.seat_of(id)).unwrap_or(seat);
        self.last = self.last.and_then(|last| {
            let finish = Finish(last.0.iter().map(moved).collect());
            (finish.rise()? == (self.playing, last.rise()?.1)).then_some(finish)
        });
        self
    }

    /// For another evening's sheet.
    pub fn carried_over(self) -> Self {
        Self { matches_won: [0; 2], ..self }
    }

    /// As `8,5,0,0,0,1,3`: the levels, the team that plays, the failures, and any last finish.
    pub fn written(&self) -> String {
        let Self { levels, playing, failures, last, .. } = self;
        let last = last.iter().flat_map(|finish| &finish.0).copied();
        let numbers = [*playing].into_iter().chain(failures.map(usize::from)).chain(last);
        format!("{},{}", joined(levels, ","), joined(numbers, ","))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        let levels = [Level::parse(parts.next()?)?, Level::parse(parts.next()?)?];
        let numbers: Vec<u8> = parts.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let &[playing @ 0..=1, one @ 0..MOST_FAILURES, other @ 0..MOST_FAILURES, ref last @ ..] =
            &numbers[..]
        else {
            return None;
        };
        let last =
            Some(Finish(last.iter().map(|&seat| seat.into()).collect())).filter(|last| last.rise().is_some());
        Some(Self { failures: [one, other], last, ..Self::at(levels, playing.into()) })
    }

    /// How many hand-overs the tribute and its return take.
    pub fn tribute_handovers(&self) -> usize {
        self.last.as_ref().map_or(0, |finish| 2 * (SEATS - finish.places_needed()))
    }

    pub fn tribute(&self, setup: &Setup) -> Option<Text> {
        self.last.as_ref().map(|finish| finish.tribute(setup))
    }
}

pub fn has_changed_sides(before: &Seating, after: &Seating) -> bool {
    let sides = before.0.iter().enumerate().filter_map(|(seat, id)| Some(after.seat_of(id)? % 2 != seat % 2));
    2 * sides.clone().filter(|&has_changed| has_changed).count() > sides.count()
}

pub fn team_name(setup: &Setup, team: usize) -> Text {
    Text::list([team, partner(team)].map(|seat| setup.seat_name(seat)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::preset::Preset;

    fn under(rules: HouseRules, deals: &str) -> Standing {
        let finish = |order: &str| Finish(order.bytes().map(|seat| usize::from(seat - b'0')).collect());
        deals.split(' ').fold(Standing::START, |standing, order| standing.after(&finish(order), rules))
    }

    fn after(deals: &str) -> Standing {
        under(HouseRules::default(), deals)
    }

    fn in_words(standing: Standing) -> String {
        let Standing { levels: [one, other], matches_won, .. } = standing;
        format!("{one}:{other} at {} {matches_won:?}", standing.in_play())
    }

    fn summary(deals: &str) -> String {
        in_words(after(deals))
    }

    #[test]
    fn with_both_teams_at_the_ace_only_a_house_rule_lets_one_pass_it_in_the_others_deal() {
        let deals = "02 02 02 02 13 13 13 13 02";
        assert_eq!([summary(deals), summary(&format!("{deals} 02"))], ["A:A at A [0, 0]", "2:2 at 2 [1, 0]"]);
        let rules = HouseRules { passes_in_any_deal: true, has_three_tries: false };
        assert_eq!(in_words(under(rules, deals)), "2:2 at 2 [1, 0]");
    }

    #[test]
    fn by_a_house_rule_the_third_failure_at_the_ace_goes_back_to_2() {
        let rules = HouseRules { passes_in_any_deal: false, has_three_tries: true };
        let twice = "02 02 02 02 013 13 02";
        assert_eq!(in_words(under(rules, twice)), "A:5 at A [0, 0]");
        assert_eq!(in_words(under(rules, &format!("{twice} 13"))), "2:8 at 8 [0, 0]");
        assert_eq!(Standing::parse(&under(rules, twice).written()), Some(under(rules, twice)));
    }

    #[test]
    fn levels_and_tribute_follow_a_team_to_the_other_side() {
        let moved = after("02").reseated(&Seating::first(4), &Seating::parse("1,0,3,2").unwrap());
        assert_eq!(moved, after("13"));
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
