//! Who wins when all hands are open: a depth-first search that remembers what it has proved, and can stop at any step.

use serde::{Deserialize, Serialize};

use super::memory::{self, Memory};
use crate::cards::landlord::{Combination, Rank, Ranks};
use crate::games::landlord::player::splitting::rough_plays;
use crate::games::landlord::rules::plays::{add_legal_plays, can_beat, legal_plays};
use crate::games::landlord::rules::{Play, Position};

/// Two or three open hands. The first plays against the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endgame {
    pub(super) hands: [Ranks; 3],
    pub(super) seats: u8,
    pub(super) turn: u8,
    /// The play to beat, and who made it.
    pub(super) last: Option<(u8, Combination)>,
}

impl Endgame {
    /// The first hand leads. Both have cards, and come from one deck.
    pub fn of_two(first: Ranks, second: Ranks) -> Self {
        Self { hands: [first, second, Ranks::NONE], seats: 2, turn: 0, last: None }
    }

    pub fn of_three(&Position { hands, table }: &Position) -> Self {
        let last = table.last.map(|(role, combination)| (role as u8, combination));
        Self { hands, seats: 3, turn: table.turn as u8, last }
    }

    pub fn hand_in_turn(&self) -> Ranks {
        self.hands[usize::from(self.turn)]
    }

    pub fn is_first_in_turn(&self) -> bool {
        self.turn == 0
    }

    pub fn to_beat(self) -> Option<Combination> {
        self.last.map(|(_, combination)| combination)
    }

    /// Whether the first hand has won, once a hand is empty.
    pub fn result(&self) -> Option<bool> {
        self.last.filter(|&(seat, _)| self.hands[usize::from(seat)].is_empty()).map(|(seat, _)| seat == 0)
    }

    pub fn legal_plays(&self) -> Vec<Play> {
        if self.result().is_some() { Vec::new() } else { legal_plays(self.hand_in_turn(), self.to_beat()) }
    }

    /// The play must be a legal one.
    pub fn after(mut self, play: Play) -> Self {
        self.hands[usize::from(self.turn)] -= play.cards;
        if let Some(combination) = play.combination {
            self.last = Some((self.turn, combination));
        }
        self.turn = if self.turn + 1 == self.seats { 0 } else { self.turn + 1 };
        self.last.take_if(|(seat, _)| *seat == self.turn);
        self
    }

    /// After the passes of those who cannot beat the table.
    fn at_a_choice(mut self) -> Self {
        while self.to_beat().is_some_and(|to_beat| !can_beat(self.hand_in_turn(), to_beat)) {
            self = self.after(Play::PASS);
        }
        self
    }
}

/// A position on the path of the search.
struct Open {
    endgame: Endgame,
    key: u128,
    /// Where its untried sequels begin in the solver's list. They go up to the end, and the likeliest is last.
    sequels_from: usize,
}

pub struct Solver {
    memory: Memory,
    path: Vec<Open>,
    sequels: Vec<(usize, u128, Endgame)>,
    plays: Vec<Play>,
    /// The position that the path leads from.
    asked: Option<Endgame>,
    /// How many positions have been looked into.
    pub steps: u64,
}

impl Solver {
    /// A solver takes memory as it needs it, up to 4/3 of `most_bytes` in all.
    pub fn new(most_bytes: usize) -> Self {
        let memory = Memory::new(most_bytes);
        Self { memory, path: Vec::new(), sequels: Vec::new(), plays: Vec::new(), asked: None, steps: 0 }
    }

    /// Whether the first hand wins. `None` if so many steps were not enough: asking the same again goes on from there.
    pub fn first_wins(&mut self, endgame: &Endgame, steps: u64) -> Option<bool> {
        if let Some(result) = endgame.result() {
            return Some(result);
        }
        let (mut found, end) = (None, self.steps.saturating_add(steps));
        if self.asked.replace(*endgame) != Some(*endgame) || self.path.is_empty() {
            self.path.clear();
            self.sequels.clear();
            let start = endgame.at_a_choice();
            found = self.enter(start, memory::key(&start));
        }
        while let Some(&Open { endgame, key, sequels_from }) = self.path.last() {
            let wanted = endgame.is_first_in_turn();
            if found == Some(wanted) || self.sequels.len() == sequels_from {
                let first_wins = if found == Some(wanted) { wanted } else { !wanted };
                self.memory.keep(key, first_wins);
                self.sequels.truncate(sequels_from);
                self.path.pop();
                found = Some(first_wins);
            } else if self.steps >= end {
                return None;
            } else if let Some((_, key, sequel)) = self.sequels.pop() {
                found = self.enter(sequel, key);
            }
        }
        found
    }

    /// Some play by which the hand in turn wins, without a limit on the steps.
    pub fn winning_play(&mut self, endgame: &Endgame) -> Option<Play> {
        likeliest_first(endgame)
            .into_iter()
            .find(|&play| self.first_wins(&endgame.after(play), u64::MAX) == Some(endgame.is_first_in_turn()))
    }

    /// Says whether the first hand wins, if that is plain. Otherwise the position joins the path.
    fn enter(&mut self, endgame: Endgame, key: u128) -> Option<bool> {
        if let Some(known) = self.memory.find(key) {
            return Some(known);
        }
        self.steps += 1;
        let (hand, wanted, sequels_from) =
            (endgame.hand_in_turn(), endgame.is_first_in_turn(), self.sequels.len());
        self.plays.clear();
        add_legal_plays(hand, endgame.to_beat(), &mut self.plays);
        if self.plays.iter().any(|play| play.cards == hand) {
            return Some(wanted);
        }
        for &play in &self.plays {
            let sequel = endgame.after(play).at_a_choice();
            let sequel_key = memory::key(&sequel);
            match self.memory.find(sequel_key) {
                Some(known) if known == wanted => {
                    self.memory.keep(key, wanted);
                    self.sequels.truncate(sequels_from);
                    return Some(wanted);
                }
                Some(_) => {}
                None => self.sequels.push((doubt(hand, play), sequel_key, sequel)),
            }
        }
        self.sequels[sequels_from..].sort_unstable_by_key(|&(doubt, ..)| std::cmp::Reverse(doubt));
        self.path.push(Open { endgame, key, sequels_from });
        None
    }
}

/// The legal plays, in the order in which the search tries them.
pub(super) fn likeliest_first(endgame: &Endgame) -> Vec<Play> {
    let (hand, mut plays) = (endgame.hand_in_turn(), endgame.legal_plays());
    plays.sort_by_key(|&play| (play.cards != hand, doubt(hand, play)));
    plays
}

/// Plays with less of it are tried first: those that leave few plays, and get rid of many cards and low ones.
/// The weights were fitted to the fewest steps on random hands of twelve cards.
fn doubt(hand: Ranks, play: Play) -> usize {
    let left = hand - play.cards;
    let ranks_spent: usize =
        play.cards.ranks().map(|rank| rank.index() * usize::from(play.cards.count(rank))).sum();
    let for_shape = 50 * rough_plays(left) + 12 * left.len() + 4 * left.lowest().map_or(0, Rank::index);
    for_shape + ranks_spent + 100 * usize::from(play.is_pass()) + 80 * usize::from(play.is_bomb())
}
