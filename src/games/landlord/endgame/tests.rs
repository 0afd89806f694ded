use std::collections::HashMap;

use rand::Rng;

use super::analysis::{Analysis, Verdict};
use super::puzzles::{self, Difficulty};
use super::solver::{Endgame, Solver};
use crate::cards::landlord::Ranks;
use crate::games::landlord::player::beginner;
use crate::games::landlord::rules::{Play, Position, Table};
use crate::random;

/// Plain minimax, which closes no gaps and skips no passes.
#[derive(Default)]
struct Exhaustive(HashMap<String, bool>);

impl Exhaustive {
    fn first_wins(&mut self, endgame: &Endgame) -> bool {
        let key = format!("{endgame:?}");
        if let Some(known) = endgame.result().or(self.0.get(&key).copied()) {
            return known;
        }
        let wanted = endgame.is_first_in_turn();
        let gets_it =
            endgame.legal_plays().into_iter().any(|play| self.first_wins(&endgame.after(play)) == wanted);
        self.0.insert(key, gets_it == wanted);
        gets_it == wanted
    }

    fn winning_plays(&mut self, endgame: &Endgame) -> Vec<Play> {
        let wins = |&play: &Play| self.first_wins(&endgame.after(play)) == endgame.is_first_in_turn();
        endgame.legal_plays().into_iter().filter(wins).collect()
    }
}

/// From a part of the deck, so that runs and bombs are common.
fn hands<const N: usize>(size: usize, rng: &mut impl Rng) -> [Ranks; N] {
    let mut cards =
        Vec::from_iter(Ranks::DECK.cards().skip(random::below(rng, 32)).take(22 + random::below(rng, 12)));
    random::shuffle(rng, &mut cards);
    std::array::from_fn(|seat| cards[seat * size..][..size].iter().copied().collect())
}

fn verdict(endgame: Endgame, steps: u64) -> (Verdict, usize) {
    let mut analysis = Analysis::new(endgame);
    (1..).find_map(|slices| Some((analysis.advance(steps).verdict?, slices))).unwrap()
}

#[test]
fn one_solver_agrees_with_plain_minimax_on_many_endgames_of_two_and_three_hands() {
    // It is small and never cleared, so a key that two unlike positions shared would show.
    let (mut rng, mut solver, mut wins) = (random::seeded(1), Solver::new(1 << 18), 0);
    for _ in 0..150 {
        let [first, second] = hands(7, &mut rng);
        let of_three = Position { hands: hands(4, &mut rng), table: Table::new(Ranks::NONE, [None; 3]) };
        for endgame in [Endgame::of_two(first, second), Endgame::of_three(&of_three)] {
            let expected = Exhaustive::default().first_wins(&endgame);
            assert_eq!(solver.first_wins(&endgame, u64::MAX), Some(expected), "{endgame:?}");
            wins += usize::from(expected);
        }
    }
    assert!((100..250).contains(&wins), "{wins}");
}

#[test]
fn the_verdict_has_every_winning_play_or_the_defence_that_leaves_the_fewest() {
    let (mut rng, mut losses) = (random::seeded(2), 0);
    for _ in 0..60 {
        let ([first, second], mut plain) = (hands(6, &mut rng), Exhaustive::default());
        let endgame = Endgame::of_two(first, second);
        match verdict(endgame, u64::MAX).0 {
            Verdict::Wins(plays) => assert!(!plays.is_empty() && plays == plain.winning_plays(&endgame)),
            Verdict::Loses(stubborn) => {
                assert_eq!(plain.winning_plays(&endgame), []);
                let mut share = |play| {
                    let after = endgame.after(play);
                    plain.winning_plays(&after).len() as f64 / after.legal_plays().len() as f64
                };
                let least = share(stubborn);
                assert!(endgame.legal_plays().into_iter().all(|play| share(play) >= least));
                losses += 1;
            }
        }
    }
    assert!(losses > 5);
}

#[test]
fn small_slices_reach_the_same_verdict() {
    let endgame = Endgame::of_two("355899KA2B".into(), "359TJJQQR".into());
    let ((whole, _), (sliced, slices)) = (verdict(endgame, u64::MAX), verdict(endgame, 50));
    assert!(whole == sliced && slices > 10 && matches!(whole, Verdict::Wins(_)));
}

#[test]
fn a_puzzle_has_one_winning_first_play_which_above_the_first_level_is_not_the_obvious_one() {
    let mut rng = random::seeded(3);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert] {
        for _ in 0..if difficulty == Difficulty::Expert { 1 } else { 3 } {
            let [own, other] = puzzles::make(difficulty, &mut rng);
            let Verdict::Wins(plays) = verdict(Endgame::of_two(own, other), u64::MAX).0 else {
                panic!("{own} loses")
            };
            assert_eq!(plays.len(), 1);
            assert!(difficulty == Difficulty::Easy || beginner::lead(own, other.len()) != Some(plays[0]));
        }
    }
}

#[test]
fn an_analysis_of_one_play_finds_one_of_those_that_win_and_the_same_defence() {
    let mut rng = random::seeded(8);
    for _ in 0..200 {
        let [own, other] = hands(7, &mut rng);
        let endgame = Endgame::of_two(own, other);
        match (Analysis::of_one_play(endgame).finish(), Analysis::new(endgame).finish()) {
            (Verdict::Wins(one), Verdict::Wins(all)) => assert!(one.len() == 1 && all.contains(&one[0])),
            (quick, whole) => assert_eq!(quick, whole),
        }
    }
}
