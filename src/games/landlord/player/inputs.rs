//! What the networks are told. Apart from the critic's, it is all what a person in that seat could know.
//! Any change here needs new weights.

use super::splitting::rough_plays;
use crate::cards::landlord::{Combination, Kickers, Rank, Ranks};
use crate::games::landlord::rules::plays::{bombs_over, can_beat, higher_runs};
use crate::games::landlord::rules::{Bid, Play, Position, Role, Table, View};

/// How many inputs each network has.
pub const OF_POLICY: usize = 816;
pub const OF_CRITIC: usize = 425;
pub const OF_GUESSER: usize = 681;

const MOST_ON: usize = 128;
const SHAPES: usize = 14;

/// Inputs are on or off, and few are on. They come in groups, each with one input for each value of one fact.
#[derive(Clone)]
pub struct Inputs {
    on: [u16; MOST_ON],
    count: usize,
    /// The first input of the next group.
    pub next: usize,
}

impl Inputs {
    fn from(first: usize) -> Self {
        Self { on: [0; MOST_ON], count: 0, next: first }
    }

    pub fn on(&self) -> &[u16] {
        &self.on[..self.count]
    }

    fn turn_on(&mut self, offset: usize) {
        self.on[self.count] = (self.next + offset) as u16;
        self.count += 1;
    }

    /// One of so many values. Higher ones count as the highest.
    fn one_of(&mut self, value: usize, values: usize) {
        self.maybe(Some(value), values);
    }

    fn maybe(&mut self, value: Option<usize>, values: usize) {
        if let Some(value) = value {
            self.turn_on(value.min(values - 1));
        }
        self.next += values;
    }

    /// Nothing is on for a count of zero.
    fn count(&mut self, count: usize, most: usize) {
        self.maybe(count.checked_sub(1), most);
    }

    fn rank(&mut self, rank: Option<Rank>) {
        self.maybe(rank.map(Rank::index), Rank::COUNT);
    }

    /// How many of each rank.
    fn cards(&mut self, cards: Ranks) {
        for rank in cards.ranks() {
            self.turn_on(usize::from(cards.count(rank) - 1) * Rank::COUNT + rank.index());
        }
        self.next += 4 * Rank::COUNT;
    }

    fn combination(&mut self, combination: Option<Combination>) {
        self.maybe(combination.map(shape), SHAPES);
        // Singles, pairs and all the rest each have their own inputs for the rank.
        let top =
            |combination: Combination| shape(combination).min(2) * Rank::COUNT + combination.top().index();
        self.maybe(combination.map(top), 3 * Rank::COUNT);
    }

    fn play_to_beat(&mut self, table: &Table) {
        self.one_of(3 * table.turn.index() + table.last.map_or(table.turn, |(player, _)| player).index(), 9);
        self.combination(table.to_beat());
    }

    /// What a player sees in a hand, beside the cards that could beat it.
    fn hand(&mut self, hand: Ranks, against: Ranks) {
        self.cards(hand);
        self.count(hand.len(), 20);
        self.count(rough_plays(hand), 10);
        self.count(hand.with_at_least(4).len() + usize::from(hand.contains(Ranks::ROCKET)), 2);
        for width in [1, 2] {
            let (own, theirs) = (hand.with_at_least(width), against.with_at_least(width));
            let beatable = |ranks: Ranks| {
                theirs
                    .highest()
                    .map_or(0, |best| (ranks - ranks.above(best)).apart_from(Ranks::of(best, 1)).len())
            };
            // The ranks that nothing of their width beats, and those of exactly this width that need the lead to win.
            self.count(own.len() - beatable(own), 3);
            self.count(beatable(own - hand.with_at_least(width + 1)), 6);
            // How near the hand's best is to being the best of all.
            self.maybe(own.highest().map(|best| theirs.above(best).len()), 4);
        }
    }
}

fn shape(combination: Combination) -> usize {
    match combination {
        Combination::Run { width, length, kickers, .. } => match (width, length, kickers) {
            (1, 1, _) => 0,
            (2, 1, _) => 1,
            (3, 1, _) => 2 + kickers as usize,
            (1, ..=5, _) => 5,
            (1, ..) => 6,
            (2, ..) => 7,
            (3, _, Kickers::None) => 8,
            (3, ..) => 9,
            (.., Kickers::Singles) => 10,
            _ => 11,
        },
        Combination::Bomb { .. } => 12,
        Combination::Rocket => 13,
    }
}

/// What all the plays of one turn share.
pub fn of_view(view: &View) -> Inputs {
    let (mut inputs, table, unseen) = (Inputs::from(0), &view.table, view.unseen());
    inputs.cards(unseen);
    inputs.count(unseen.with_at_least(4).len() + usize::from(unseen.contains(Ranks::ROCKET)), 4);
    inputs.cards(if view.role.is_landlord() { Ranks::NONE } else { table.kitty_left() });
    inputs.play_to_beat(table);
    for role in Role::ALL {
        // A player's own past tells them nothing.
        let shown = if role == view.role { &Default::default() } else { table.of(role) };
        inputs.count(shown.cards_left.into(), 20);
        inputs.maybe(shown.bid.map(Bid::points), Bid::ALL.len());
        inputs.cards(shown.played);
        shown.passed_on.iter().for_each(|&rank| inputs.rank(rank));
        inputs.maybe(shown.last_lead.map(shape), SHAPES);
    }
    inputs
}

/// The policy's further inputs for one play. `first` follows those [of the view](of_view).
pub fn of_play(view: &View, unseen: Ranks, play: Play, first: usize) -> Inputs {
    let mut inputs = Inputs::from(first);
    inputs.hand(view.hand - play.cards, unseen);
    inputs.combination(play.combination);
    // After a pass, it is the play on the table that the others have to beat.
    if let Some(top) = play.combination.or(view.table.to_beat()) {
        let higher = if top.is_bomb() { bombs_over(unseen, Some(top)) } else { higher_runs(unseen, top) };
        inputs.one_of(usize::from(play.is_pass()) * 6 + higher.len().min(5), 12);
    }
    for role in Role::ALL {
        // Whether that seat has too few cards to follow, or would go out if it could.
        let left = usize::from(view.table.of(role).cards_left);
        let is_asked = role != view.role && !play.is_pass();
        inputs.maybe(play.cards.len().checked_sub(left).filter(|_| is_asked), 2);
    }
    inputs
}

/// The guesser sees the view and the hand.
pub fn of_guess(view: &View) -> Inputs {
    let mut inputs = of_view(view);
    inputs.cards(view.hand);
    inputs
}

/// The critic sees all three hands.
pub fn of_position(position: &Position) -> Inputs {
    let mut inputs = Inputs::from(0);
    inputs.play_to_beat(&position.table);
    let [landlord, first, second] = position.hands;
    // The farmers cannot pool their cards, so the landlord faces the longer holding in each rank.
    let farmers = first + second.less(first);
    for (hand, against) in [(landlord, farmers), (first, landlord), (second, landlord)] {
        inputs.hand(hand, against);
        inputs.count(position.table.to_beat().is_some_and(|to_beat| can_beat(hand, to_beat)).into(), 1);
    }
    inputs
}
