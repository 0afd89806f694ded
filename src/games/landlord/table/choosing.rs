//! From the cards that a player touches to the play that they mean.

use super::laid::{self, Laid};
use crate::cards::face::{self, Face};
use crate::cards::landlord::{Combination, Kickers, Rank, Ranks};
use crate::games::landlord::player::splitting::rough_plays;
use crate::games::landlord::rules::plays::{can_beat, legal_plays};
use crate::games::landlord::rules::{Illegal, Play, game};

/// So many cards of a hand fit side by side on a narrow phone.
const MOST_IN_A_ROW: usize = 11;

/// The cards that a player may choose from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holding {
    pub faces: Vec<Face>,
    pub to_beat: Option<Combination>,
    pub is_in_turn: bool,
}

impl Holding {
    pub fn may_pass(&self) -> bool {
        self.is_in_turn && self.to_beat.is_some()
    }

    pub fn must_pass(&self) -> bool {
        self.is_in_turn
            && self.to_beat.is_some_and(|to_beat| !can_beat(Ranks::of_faces(&self.faces), to_beat))
    }
}

/// One row, or two of about the same length. Where it can, it keeps the cards of a rank together.
pub fn rows(hand: &[Face]) -> Vec<Vec<Face>> {
    let hand = laid::in_order(hand);
    if hand.len() < MOST_IN_A_ROW {
        return vec![hand];
    }
    let fault = |&first_row: &usize| {
        let parts_a_rank = Rank::of(hand[first_row - 1]) == Rank::of(hand[first_row]);
        let longer = first_row.max(hand.len() - first_row);
        (longer > MOST_IN_A_ROW, parts_a_rank, longer)
    };
    let (first, second) = hand.split_at((1..hand.len()).min_by_key(fault).unwrap_or(0));
    vec![first.to_vec(), second.to_vec()]
}

/// The ways to play the chosen cards, the likeliest first. There is at least one, or else a reason.
pub fn ways_to_play(chosen: &[Face], to_beat: Option<Combination>) -> Result<Vec<Laid>, Illegal> {
    let cards = Ranks::of_faces(chosen);
    let mut refusal = Illegal::NoCombination(cards);
    let mut ways = Vec::new();
    for play in Play::readings(cards) {
        match game::check(play, cards, to_beat) {
            Ok(()) => ways.push(Laid::from_hand(play, chosen)),
            Err(illegal) => refusal = illegal,
        }
    }
    if ways.is_empty() { Err(refusal) } else { Ok(ways) }
}

/// What is meant by the cards that the player has `chosen` so far. `None` if it is just those.
pub fn completed(
    hand: &[Face],
    chosen: &[Face],
    to_beat: Option<Combination>,
    was_swipe: bool,
) -> Option<Vec<Face>> {
    let (held, cards) = (Ranks::of_faces(hand), Ranks::of_faces(chosen));
    let plays = legal_plays(held, to_beat);
    if plays.iter().any(|play| play.cards == cards) {
        return None;
    }
    let swiped = run_within(&plays, cards).filter(|_| was_swipe);
    let meant = swiped.or_else(|| play_around(&plays, held, cards, to_beat.is_none()))?;
    // The cards that were touched come first, so that they stay chosen.
    Some(laid::faces_of(meant.cards, &[chosen, &face::without(hand, chosen)?].concat()))
}

fn is_plain_run(play: &Play) -> bool {
    matches!(play.combination, Some(Combination::Run { length: 2.., kickers: Kickers::None, .. }))
}

/// A swipe along a run cannot help touching the spare cards of its ranks.
fn run_within(plays: &[Play], cards: Ranks) -> Option<Play> {
    let fits = |play: &&Play| cards.contains(play.cards) && cards.apart_from(play.cards).is_empty();
    plays.iter().filter(|play| is_plain_run(play)).filter(fits).max_by_key(|play| play.cards.len()).copied()
}

/// The play that the cards are part of, and that spoils the hand least. A lead is completed only to a run.
fn play_around(plays: &[Play], hand: Ranks, cards: Ranks, is_lead: bool) -> Option<Play> {
    let fits = |play: &&Play| {
        // A kicker says nothing of what it should go with.
        let is_begun =
            play.combination.is_some_and(|combination| cards.apart_from(combination.body()) != cards);
        play.cards.contains(cards) && is_begun && (!is_lead || is_plain_run(play))
    };
    let cost = |play: &&Play| {
        // Cards that lie far apart are the two ends of what is wanted.
        let is_from_end_to_end =
            (play.cards.lowest(), play.cards.highest()) == (cards.lowest(), cards.highest());
        let ranks_spent: usize = play.cards.cards().map(Rank::index).sum();
        (play.is_bomb(), !is_from_end_to_end, rough_plays(hand - play.cards), ranks_spent)
    };
    plays.iter().filter(fits).min_by_key(cost).copied()
}

/// After the key of a rank: one more card of it is chosen, or none once all are.
pub fn with_one_more(hand: &[Face], chosen: &[Face], rank: Rank) -> Vec<Face> {
    let mut chosen = chosen.to_vec();
    match hand.iter().find(|&&face| Rank::of(face) == rank && !chosen.contains(&face)) {
        Some(&face) => chosen.push(face),
        None => chosen.retain(|&face| Rank::of(face) != rank),
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn combination(cards: &str) -> Option<Combination> {
        Play::readings(cards.into()).next()?.combination
    }

    /// What is chosen in the end.
    fn after(hand: &str, touched: &str, table: &str, was_swipe: bool) -> String {
        let [hand] = laid::with_suits([hand.into()]);
        let backwards = Vec::from_iter(hand.iter().rev().copied());
        let touched = laid::faces_of(touched.into(), &backwards);
        let chosen = completed(&hand, &touched, combination(table), was_swipe).unwrap_or(touched.clone());
        assert!(was_swipe || touched.iter().all(|face| chosen.contains(face)));
        Ranks::of_faces(&chosen).to_string()
    }

    #[test]
    fn part_of_an_answer_is_completed() {
        for (hand, touched, table, chosen) in [
            ("3599K", "9", "77", "99"),
            ("3599K", "5", "77", "5"),
            ("4888QQ2", "8", "5553", "4888"),
            ("4888QQ2", "4", "5553", "4"),
            ("4888QQ2", "82", "5553", "8882"),
            ("56789TT2", "6", "34567", "56789"),
            ("44449", "4", "KK", "4444"),
            ("44449", "4", "33", "44"),
            ("3BR", "B", "22", "BR"),
            ("3BR", "B", "2", "B"),
        ] {
            assert_eq!(after(hand, touched, table, false), chosen, "{touched} of {hand} on {table}");
        }
    }

    #[test]
    fn part_of_a_run_is_completed_but_a_play_that_stands_is_left_alone() {
        for (touched, chosen) in
            [("34", "3456789"), ("48", "45678"), ("3", "3"), ("JJ", "JJ"), ("JJQ", "JJQQKK"), ("32", "32")]
        {
            assert_eq!(after("3456789JJQQKK2", touched, "", false), chosen);
        }
    }

    #[test]
    fn a_swipe_leaves_out_the_spare_cards_of_a_run() {
        assert_eq!(after("33455678K", "3345567", "", true), "34567");
        assert_eq!(after("33444556", "3344455", "", true), "334455");
        assert_eq!(after("33455678K", "3345567", "", false), "3345567");
    }

    #[test]
    fn a_refusal_names_its_cause_and_two_readings_are_both_offered() {
        let ways = |cards: &str, table| {
            let [chosen] = laid::with_suits([cards.into()]);
            ways_to_play(&chosen, combination(table)).map(|ways| ways.len())
        };
        assert_eq!(ways("34", ""), Err(Illegal::NoCombination("34".into())));
        assert_eq!(ways("44", "55"), Err(Illegal::DoesNotBeat(combination("55").unwrap())));
        assert_eq!([ways("333444555666", ""), ways("777888999TTT", "333444555JQK")], [Ok(3), Ok(2)]);
    }

    #[test]
    fn a_long_hand_has_two_rows_that_fit() {
        let lengths =
            |hand: &str| Vec::from_iter(rows(&laid::with_suits([hand.into()])[0]).iter().map(Vec::len));
        assert_eq!(lengths("3456789TJQ"), [10]);
        assert_eq!(lengths("33445566677788899TTJ"), [11, 9]);
        assert_eq!(lengths("33334444555566667777"), [10, 10]);
    }
}
