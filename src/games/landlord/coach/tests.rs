use std::collections::{HashMap, HashSet};

use super::facts::{self, Fact};
use super::*;
use crate::cards::landlord::Ranks;
use crate::games::landlord::player::tests::positions_of_a_game;
use crate::games::landlord::questions::Review;
use crate::games::landlord::rules::plays::legal_plays;
use crate::games::landlord::rules::tests::play;
use crate::games::landlord::rules::{Position, Role, notation};
use crate::random;
use crate::work::Question;

/// By trying every play first.
fn fewest(hand: Ranks, known: &mut HashMap<Ranks, usize>) -> usize {
    if let Some(&plays) = known.get(&hand) {
        return plays;
    }
    let plays =
        legal_plays(hand, None).iter().map(|play| 1 + fewest(hand - play.cards, known)).min().unwrap_or(0);
    known.insert(hand, plays);
    plays
}

/// Held against the real hands, and the positions before. Those skip only the passes that were forced.
fn is_true(fact: Fact, play: Play, game: &[Position], known: &mut HashMap<Ranks, usize>) -> bool {
    let position = game.last().unwrap();
    let (own, table) = (position.table.turn, position.table);
    let (hand, unseen) = (position.hand(own), position.hand(own.next()) + position.hand(own.previous()));
    let beating = |hand, to_beat| legal_plays(hand, to_beat).split_off(1);
    let (answers, left) = (beating(hand, table.to_beat()), hand - play.cards);
    match fact {
        Fact::GoesOut => left.is_empty(),
        Fact::CannotBeat => answers.is_empty(),
        Fact::NeedsABomb => !answers.is_empty() && answers.iter().all(|answer| answer.is_bomb()),
        Fact::PartnerHasTheTable => {
            !own.is_landlord() && table.last.is_some_and(|(role, _)| !role.is_landlord())
        }
        Fact::AnswersSaveNoPlay(plays) => {
            fewest(hand, known) == plays
                && answers.iter().all(|answer| fewest(hand - answer.cards, known) >= plays)
        }
        Fact::CardsLeft(role, count) => role != own && position.hand(role).len() == usize::from(count),
        Fact::TooLongForOpponents => Role::ALL.into_iter().filter(|role| role.is_against(own)).all(|role| {
            beating(unseen, play.combination)
                .iter()
                .all(|answer| answer.cards.len() > position.hand(role).len())
        }),
        Fact::Unbeaten { but_for_bombs, accounted_for } => {
            let answers = beating(unseen, play.combination);
            answers.iter().all(|answer| answer.is_bomb())
                && answers.is_empty() != but_for_bombs
                && accounted_for.ranks().all(|rank| unseen.count(rank) == 0)
        }
        Fact::FewerPlays { plays, other, after_other } => {
            (fewest(left, known), fewest(hand - other.cards, known)) == (plays, after_other)
                && plays < after_other
        }
        Fact::PassedBefore { role, width, rank } => game.windows(2).any(|pair| {
            let passed = Play::readings(Ranks::of(rank, width)).next().unwrap().combination;
            pair[0].table.turn == role && pair[0].table.to_beat() == passed && pair[0].hands == pair[1].hands
        }),
        Fact::LowestAnswer => {
            answers.iter().all(|answer| !play.combination.unwrap().beats(answer.combination.unwrap()))
        }
        Fact::ShedsLowestCard(rank) => hand.lowest() == Some(rank) && left.count(rank) == 0,
        Fact::KeepsHighestCard(rank) => left.count(rank) > 0 && unseen.cards().all(|other| other <= rank),
        Fact::DoublesTheStake => position.at_next_choice(play).table.bombs == table.bombs + 1,
        Fact::PlaysLeft(plays) => fewest(left, known) == plays,
    }
}

#[test]
fn every_stated_fact_is_true_and_every_kind_is_stated() {
    let (mut rng, mut kinds) = (random::seeded(1), HashSet::new());
    for _ in 0..100 {
        let (game, mut known) = (positions_of_a_game(&mut rng), HashMap::new());
        for turn in 0..game.len() - 1 {
            let view = game[turn].view_in_turn();
            let plays = view.legal_plays();
            for &play in plays.iter().rev().step_by(1 + plays.len() / 8) {
                let facts = facts::about(&view, play, Some(plays[random::below(&mut rng, plays.len())]));
                assert!(!facts.is_empty());
                for fact in facts {
                    assert!(
                        is_true(fact, play, &game[..=turn], &mut known),
                        "{fact:?} of {play} in {:?}",
                        game[turn]
                    );
                    kinds.insert(std::mem::discriminant(&fact));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 15);
}

#[test]
fn a_reason_reads_as_sentences() {
    let view = notation::view("33445566789TJQKAA22R 3KR").unwrap();
    let reason = |cards, rival| {
        Advice { play: play(cards), chance: 0.5, facts: facts::about(&view, play(cards), Some(play(rival))) }
            .reason(view.role)
    };
    assert_eq!(
        reason("33445566", "34567").en,
        "This leaves 4 plays, instead of 8 after 3 4 5 6 7. It gets rid of your lowest rank: 3. \
         You keep your Red joker, and no unseen card is higher."
    );
    assert_eq!(reason("22", "R").zh, "外面没有牌能压。出完这手还剩 4 手。");
}

#[test]
fn the_chances_are_right_to_within_five_points() {
    let (mind, mut rng) = (Mind::trained(), random::seeded(2));
    // For low, middling and high chances: how many were given, their sum, and the wins.
    let mut bands = [(0.0, 0.0, 0.0); 3];
    for seed in 0..2000 {
        let game = positions_of_a_game(&mut rng);
        let winner = game.last().unwrap().table.winner().unwrap();
        // Each turn is as likely to be asked. One from each game would favour those of short games.
        for position in game.iter().rev().skip(1).filter(|_| random::below(&mut rng, 30) == 0) {
            let view = position.view_in_turn();
            let mut search = Search::new(mind, &view, &[(mind.at_a_glance(&view), 0.0)]);
            search.try_deals(16, &mut stream_for(&view, seed));
            let chance = search.candidates[0].chance(&view);
            let band = &mut bands[((chance * 3.0) as usize).min(2)];
            *band =
                (band.0 + 1.0, band.1 + chance, band.2 + f32::from(u8::from(!winner.is_against(view.role))));
        }
    }
    for (count, promised, won) in bands {
        assert!(count > 200.0 && (promised - won).abs() / count < 0.05, "{bands:?}");
    }
}

#[test]
fn advice_has_the_best_few_plays_and_a_review_finds_a_thrown_win() {
    // The landlord wins for certain by the rocket and then the 3. The 3 first may let a farmer go out.
    let view =
        notation::view("3BR 3BR T - - 445566778899 - - JJ QQ - - 445566778899 - - KK - 22 - -").unwrap();
    let advice = advise(Mind::trained(), &view, 40, 1);
    assert_eq!((advice.len(), advice[0].play, advice[0].chance), (3, play("BR"), 1.0));
    let review = |played| Review(vec![(view, play(played))]).answer().flatten().next().unwrap();
    assert_eq!(review("BR"), []);
    assert!(
        matches!(&review("3")[..], [(mistake, _)] if mistake.better.play == play("BR") && mistake.cost() > 0.3)
    );
}

#[test]
fn advice_is_in_the_order_of_its_chances_and_never_overlooks_going_out() {
    let (mind, mut rng) = (Mind::trained(), random::seeded(3));
    for position in (0..30).flat_map(|_| positions_of_a_game(&mut rng).into_iter().rev().skip(1).take(4)) {
        let view = position.view_in_turn();
        let advice = advise(mind, &view, 8, 1);
        assert!(advice.is_sorted_by(|one, next| one.chance >= next.chance), "{advice:?}");
        if view.legal_plays().iter().any(|play| play.cards == view.hand) {
            assert_eq!(advice[0].chance, 1.0);
        }
    }
    for (position, last_cards) in [
        ("BR 8AR 55667788 - - 9 2 - - 33 99 22 - - TJJJ - - AA - - Q K 2", "BR"),
        ("TTAAA 6J2 55566 66777 44888 - - QQ - - 5 7 8 K A - B - - 9 2 - R - -", "TTAAA"),
    ] {
        assert_eq!(advise(mind, &notation::view(position).unwrap(), 8, 1)[0].play, play(last_cards));
    }
}
