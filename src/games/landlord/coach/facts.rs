//! What can be said for a play, in facts that the player can verify from their own seat.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::cards::landlord::{Combination, Kickers, Rank, Ranks};
use crate::games::landlord::player::certainty::is_safe;
use crate::games::landlord::rules::plays::{bombs_over, higher_runs, legal_plays};
use crate::games::landlord::rules::{Play, Role, View};

/// A player with so few cards is about to go out.
const NEARLY_OUT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    GoesOut,
    /// For a pass.
    CannotBeat,
    /// For a pass: the hand has no higher play of the same kind, but it has a bomb.
    NeedsABomb,
    /// For a pass: the play on the table is the partner's.
    PartnerHasTheTable,
    /// For a pass: the hand needs so many plays, and would need no fewer after any answer.
    AnswersSaveNoPlay(usize),
    CardsLeft(Role, u8),
    /// No opponent has enough cards left to beat it.
    TooLongForOpponents,
    /// Nothing unseen beats it, or only a bomb does. For a single or pair, these higher ranks are all played or in the hand.
    Unbeaten {
        but_for_bombs: bool,
        accounted_for: Ranks,
    },
    /// The hand then needs so many plays, and would need more after the other play.
    FewerPlays {
        plays: usize,
        other: Play,
        after_other: usize,
    },
    /// This opponent has let a single or pair pass that was no higher.
    PassedBefore {
        role: Role,
        width: u8,
        rank: Rank,
    },
    /// Nothing lower of this kind beats the table.
    LowestAnswer,
    ShedsLowestCard(Rank),
    /// The hand keeps this card, and no unseen card is higher.
    KeepsHighestCard(Rank),
    /// For a bomb or the rocket.
    DoublesTheStake,
    /// The hand then needs so many plays.
    PlaysLeft(usize),
}

/// The fewest plays that empty a hand, if it could always lead.
#[derive(Default)]
struct Splitter(FxHashMap<Ranks, usize>);

impl Splitter {
    fn fewest_plays(&mut self, hand: Ranks) -> usize {
        let Some(lowest) = hand.lowest() else { return 0 };
        if let Some(&known) = self.0.get(&hand) {
            return known;
        }
        // The order of the plays does not matter, so the first may as well have the lowest card.
        let firsts = legal_plays(hand, None).into_iter().filter(|play| play.cards.count(lowest) > 0);
        let fewest = 1 + firsts.map(|play| self.fewest_plays(hand - play.cards)).min().unwrap_or(0);
        self.0.insert(hand, fewest);
        fewest
    }
}

/// The most telling first, and at least one. `play` and its `rival` are legal.
pub fn about(view: &View, play: Play, rival: Option<Play>) -> Vec<Fact> {
    if play.cards == view.hand {
        return vec![Fact::GoesOut];
    }
    let mut splitter = Splitter::default();
    let plays = splitter.fewest_plays(view.hand - play.cards);
    let Some(combination) = play.combination else { return about_a_pass(view, plays, &mut splitter) };
    let fewer_plays = rival.filter(|other| !other.is_pass()).and_then(|other| {
        let after_other = splitter.fewest_plays(view.hand - other.cards);
        (plays < after_other).then_some(Fact::FewerPlays { plays, other, after_other })
    });
    let unbeaten = unbeaten(view, play, combination);
    let lowest = view.hand.lowest().filter(|&lowest| view.hand.count(lowest) == play.cards.count(lowest));
    let is_beatable = unbeaten.is_none();
    let facts = [
        unbeaten,
        fewer_plays,
        passed_before(view, combination).filter(|_| is_beatable),
        view.table
            .to_beat()
            .filter(|&to_beat| {
                higher_runs(view.hand, to_beat).lowest() == Some(combination.top()) && !play.is_bomb()
            })
            .map(|_| Fact::LowestAnswer),
        lowest.map(Fact::ShedsLowestCard),
        highest_kept(view, play).filter(|_| is_beatable),
        play.is_bomb().then_some(Fact::DoublesTheStake),
        fewer_plays.is_none().then_some(Fact::PlaysLeft(plays)),
    ];
    nearly_out(view).chain(facts.into_iter().flatten()).collect()
}

/// `plays` are those that the hand needs.
fn about_a_pass(view: &View, plays: usize, splitter: &mut Splitter) -> Vec<Fact> {
    let answers = Vec::from_iter(view.legal_plays().into_iter().filter(|answer| !answer.is_pass()));
    if answers.is_empty() {
        return vec![Fact::CannotBeat];
    }
    let partner = view.table.last.map(|(player, _)| player).filter(|player| !player.is_against(view.role));
    let saves_no_play = answers.iter().all(|answer| splitter.fewest_plays(view.hand - answer.cards) >= plays);
    let facts = [
        partner.map(|_| Fact::PartnerHasTheTable),
        view.table.last.map(|(player, _)| Fact::CardsLeft(player, view.table.of(player).cards_left)),
        answers.iter().all(|answer| answer.is_bomb()).then_some(Fact::NeedsABomb),
        saves_no_play.then_some(Fact::AnswersSaveNoPlay(plays)),
        highest_kept(view, Play::PASS),
    ];
    let (counts, reasons): (Vec<_>, Vec<_>) =
        facts.into_iter().flatten().partition(|fact| matches!(fact, Fact::CardsLeft(..)));
    [reasons, counts].concat()
}

fn nearly_out(view: &View) -> impl Iterator<Item = Fact> {
    let others = [view.role.next(), view.role.previous()].map(|role| (role, view.table.of(role).cards_left));
    others.into_iter().filter(|&(_, left)| left <= NEARLY_OUT).map(|(role, left)| Fact::CardsLeft(role, left))
}

fn unbeaten(view: &View, play: Play, combination: Combination) -> Option<Fact> {
    let unseen = view.unseen();
    let (has_rocket, has_bomb) =
        (unseen.contains(Ranks::ROCKET), !bombs_over(unseen, Some(combination)).is_empty());
    if higher_runs(unseen, combination).is_empty() && (!play.is_bomb() || !has_rocket && !has_bomb) {
        let accounted_for = match combination {
            Combination::Run { width: width @ ..=2, length: 1, top, .. } => {
                Ranks::DECK.with_at_least(width).above(top).apart_from(unseen)
            }
            _ => Ranks::NONE,
        };
        return Some(Fact::Unbeaten { but_for_bombs: has_rocket || has_bomb, accounted_for });
    }
    is_safe(view, play).then_some(Fact::TooLongForOpponents)
}

fn passed_before(view: &View, combination: Combination) -> Option<Fact> {
    let Combination::Run { width: width @ ..=2, length: 1, kickers: Kickers::None, top } = combination else {
        return None;
    };
    view.role.opponents().find_map(|role| {
        let rank = view.table.of(role).passed_on[usize::from(width) - 1].filter(|&rank| rank <= top)?;
        Some(Fact::PassedBefore { role, width, rank })
    })
}

fn highest_kept(view: &View, play: Play) -> Option<Fact> {
    let highest = (view.hand - play.cards).highest()?;
    view.unseen().above(highest).is_empty().then_some(Fact::KeepsHighestCard(highest))
}
