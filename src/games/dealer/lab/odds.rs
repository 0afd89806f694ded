//! The exact chance of a lucky hand, for one seat or for any, once or several deals running.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cards::face::Face;
use crate::games::dealer::table::preset::{Layout, Preset};

pub const LONGEST_RUN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Luck {
    AllJokers,
    /// At least four cards of a rank; jokers have none.
    FourOfAKind,
    AllAces,
}

impl Luck {
    pub const ALL: [Self; 3] = [Self::AllJokers, Self::FourOfAKind, Self::AllAces];

    /// For each group of cards that counts: its size, and how many of it make a hand lucky.
    fn groups(self, deck: &[Face]) -> Vec<(usize, usize)> {
        let count =
            |rank: Option<u8>| deck.iter().filter(|face| face.card().map(|card| card.rank()) == rank).count();
        let groups = match self {
            Self::AllJokers => vec![(count(None), count(None))],
            Self::AllAces => vec![(count(Some(1)), count(Some(1)))],
            Self::FourOfAKind => (1..=13).map(|rank| (count(Some(rank)), 4)).collect(),
        };
        groups.into_iter().filter(|&(size, _)| size > 0).collect()
    }

    pub fn is_possible(self, preset: Preset) -> bool {
        self.groups(&preset.deck(preset.layout()))
            .iter()
            .any(|&(size, needed)| needed <= size.min(preset.layout().each))
    }
}

fn choose(n: usize, k: usize) -> f64 {
    (0..k).map(|index| n.saturating_sub(index) as f64 / (index + 1) as f64).product()
}

/// Chances by state. Seats are alike, so each state is a sorted list with a number for each seat.
type States = BTreeMap<Vec<u8>, f64>;

fn add(states: &mut States, mut state: Vec<u8>, chance: f64) {
    state.sort_unstable();
    *states.entry(state).or_default() += chance;
}

/// The chance that none of so many given seats is lucky. It places the cards a group at a time,
/// following the room that is left in each hand.
fn nobody(preset: Preset, luck: Luck, seats: usize) -> f64 {
    let deck = preset.deck(preset.layout());
    let (mut states, mut places) =
        (States::from([(vec![preset.layout().each as u8; seats], 1.0)]), deck.len());
    for (size, needed) in luck.groups(&deck) {
        let mut next = States::new();
        for (rooms, chance) in states {
            let elsewhere = places - rooms.iter().map(|&room| usize::from(room)).sum::<usize>();
            share_out(
                &rooms,
                &mut Vec::new(),
                size,
                needed,
                chance / choose(places, size),
                &mut |rooms, left, chance| {
                    if left <= elsewhere {
                        add(&mut next, rooms.to_vec(), chance * choose(elsewhere, left));
                    }
                },
            );
        }
        (states, places) = (next, places - size);
    }
    states.values().sum()
}

/// Every way to give each seat fewer than `needed` of the cards that are `left`.
fn share_out(
    rooms: &[u8],
    after: &mut Vec<u8>,
    left: usize,
    needed: usize,
    chance: f64,
    visit: &mut dyn FnMut(&[u8], usize, f64),
) {
    let Some((&room, rooms)) = rooms.split_first() else { return visit(after, left, chance) };
    for taken in 0..=left.min(needed - 1).min(room.into()) {
        after.push(room - taken as u8);
        share_out(rooms, after, left - taken, needed, chance * choose(room.into(), taken), visit);
        after.pop();
    }
}

pub struct Odds {
    /// By the number of given seats: the chance that none of them is lucky.
    nobody: Vec<f64>,
}

impl Odds {
    pub fn new(preset: Preset, luck: Luck) -> Self {
        let Layout { seats, .. } = preset.layout();
        Self { nobody: (0..=seats).map(|seats| nobody(preset, luck, seats)).collect() }
    }

    pub fn seats(&self) -> usize {
        self.nobody.len() - 1
    }

    /// The chance that, of so many given seats, one and the same is lucky `run` deals running within `deals`.
    pub fn of_run(&self, seats: usize, run: usize, deals: usize) -> f64 {
        // By inclusion and exclusion: the chance that just these so many are lucky.
        let just = |lucky: usize| {
            (0..=lucky)
                .map(|i| [1.0, -1.0][i % 2] * choose(lucky, i) * self.nobody[seats - lucky + i])
                .sum::<f64>()
        };
        let just = Vec::from_iter((0..=seats).map(just));
        // Anything smaller is the rounding of a chance that is 0.
        let outcomes = Vec::from_iter(
            (0..1_usize << seats)
                .map(|set| (set, just[set.count_ones() as usize]))
                .filter(|&(_, chance)| chance > 1e-13),
        );
        let (mut states, mut happened) = (States::from([(vec![0; seats], 1.0)]), 0.0);
        for _ in 0..deals {
            for (streaks, chance) in std::mem::take(&mut states) {
                for &(set, share) in &outcomes {
                    let streaks = Vec::from_iter(
                        (0..seats).map(|seat| if set >> seat & 1 == 1 { streaks[seat] + 1 } else { 0 }),
                    );
                    if streaks.contains(&(run as u8)) {
                        happened += chance * share
                    } else {
                        add(&mut states, streaks, chance * share)
                    }
                }
            }
        }
        happened
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::setup::Setup;
    use crate::random;

    #[test]
    fn both_jokers_three_times_running_is_rare_for_a_seat_but_not_for_an_evening() {
        let odds = Odds::new(Preset::Doudizhu, Luck::AllJokers);
        assert!((odds.of_run(1, 1, 1) - 17.0 * 16.0 / (54.0 * 53.0)).abs() < 1e-12);
        assert_eq!(
            format!("{:.3}% {:.0}%", 100.0 * odds.of_run(1, 3, 3), 100.0 * odds.of_run(3, 3, 30)),
            "0.086% 6%"
        );
    }

    #[test]
    fn four_of_a_kind_in_five_cards_has_its_known_odds() {
        assert!((Odds::new(Preset::Simple, Luck::FourOfAKind).of_run(1, 1, 1) * 4165.0 - 1.0).abs() < 1e-9);
        assert!(
            !Luck::FourOfAKind.is_possible(Preset::Zhajinhua) && !Luck::AllJokers.is_possible(Preset::Bridge)
        );
    }

    #[test]
    fn runs_that_several_seats_can_have_at_once_match_a_simulation() {
        let (setup, mut rng) = (Setup::usual(Preset::Paodekuai), random::seeded(1));
        let mut deck = setup.deck();
        let mut lucky_seats = || {
            random::shuffle(&mut rng, &mut deck);
            let has_four =
                |hand: &Vec<Face>| Luck::FourOfAKind.groups(hand).iter().any(|&(size, _)| size >= 4);
            setup.deal(&deck).hands.iter().fold(0, |set, hand| set << 1 | u8::from(has_four(hand)))
        };
        let evenings = (0..10_000)
            .filter(|_| [(); 6].map(|()| lucky_seats()).windows(2).any(|pair| pair[0] & pair[1] != 0))
            .count();
        let exact = Odds::new(Preset::Paodekuai, Luck::FourOfAKind).of_run(3, 2, 6);
        assert!((evenings as f64 / 10_000.0 - exact).abs() < 0.012, "{evenings} against {exact}");
    }
}
