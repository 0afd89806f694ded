use rand::Rng;

use super::guess::Guess;
use super::network::Row;
use super::*;
use crate::games::landlord::rules::game::check;
use crate::games::landlord::rules::{Deal, Game, Phase, Position, Role, Seat, notation};

/// Every position of a game that the policy plays against itself, with the last.
pub fn positions_of_a_game(rng: &mut impl Rng) -> Vec<Position> {
    let next = |&position: &Position| {
        let mut next = position;
        position.table.winner().is_none().then(|| {
            next.put(Mind::trained().at_a_glance(&position.view_in_turn()));
            next
        })
    };
    std::iter::successors(Some(Deal::shuffled(rng).start(Seat::ALL[0], [None; 3])), next).collect()
}

#[test]
fn the_weights_have_a_row_for_each_input() {
    let position = positions_of_a_game(&mut random::seeded(1))[0];
    let (view, mind) = (position.view_in_turn(), Mind::trained());
    let of_policy = mind.turn(&view).inputs(view.legal_plays()[0]);
    assert_eq!(
        [of_policy.next, inputs::of_position(&position).next, inputs::of_guess(&view).next],
        [mind.policy.wide.rows.len(), mind.critic.wide.rows.len(), mind.guesser.wide.rows.len()]
    );
}

#[test]
fn every_level_bids_and_plays_whole_games_by_the_rules_and_repeats_itself() {
    let (mind, mut rng) = (Mind::trained(), random::seeded(2));
    let mut game = Game::new(Deal::shuffled(&mut rng), Seat::ALL[0]);
    while game.points().is_none() {
        let (Phase::Bidding(seat) | Phase::Play(seat)) = game.phase() else {
            game = Game::new(Deal::shuffled(&mut rng), Seat::FIRST);
            continue;
        };
        let choose = || Level::ALL[seat.index()].choose(mind, &game.view(seat), 7);
        let step = choose();
        assert_eq!(step, choose());
        game.play(step).unwrap();
    }
}

#[test]
fn a_guessed_deal_fits_all_that_was_seen_and_is_nearer_the_truth_than_a_fair_shuffle() {
    let (mind, mut rng, mut misplaced) = (Mind::trained(), random::seeded(3), [0, 0]);
    for _ in 0..60 {
        for position in positions_of_a_game(&mut rng).into_iter().rev().skip(1) {
            let view = position.view_in_turn();
            let outputs = [mind.guesser.apply(&inputs::of_guess(&view), view.role).outputs, Row::ZERO];
            for (outputs, misplaced) in outputs.iter().zip(&mut misplaced) {
                let guessed = Guess::new(&view, outputs).sample(&mut rng);
                assert_eq!(guessed.view_in_turn(), view);
                assert_eq!(guessed.hands.map(|hand| hand.len()), position.hands.map(|hand| hand.len()));
                assert!(guessed.hand(Role::Landlord).contains(view.table.kitty_left()));
                *misplaced += guessed.hand(view.role.next()).less(position.hand(view.role.next())).len();
            }
        }
    }
    assert!(10 * misplaced[0] < 9 * misplaced[1], "{misplaced:?}");
}

#[test]
fn a_high_bid_is_taken_to_show_high_cards() {
    let (mind, mut rng) = (Mind::trained(), random::seeded(4));
    let mut high_cards = |bid| {
        let with_each_deal = (0..200).map(|seed| {
            let start = Deal::shuffled(&mut random::seeded(seed))
                .start(Seat::ALL[0], [Some(Bid::Three), None, Some(bid)]);
            let view = start.view_in_turn();
            let guess = Guess::new(&view, &mind.guesser.apply(&inputs::of_guess(&view), view.role).outputs);
            guess.sample(&mut rng).hand(Role::SecondFarmer).above(crate::cards::landlord::Rank::ACE).len()
        });
        with_each_deal.sum::<usize>()
    };
    let [after_a_pass, after_a_bid] = [Bid::Pass, Bid::Two].map(&mut high_cards);
    assert!(5 * after_a_pass < 4 * after_a_bid, "{after_a_pass} {after_a_bid}");
}

#[test]
fn a_beginner_neither_overtakes_a_partner_for_nothing_nor_bombs_early() {
    let mut rng = random::seeded(5);
    for position in (0..100).flat_map(|_| positions_of_a_game(&mut rng).into_iter().rev().skip(1)) {
        let view = position.view_in_turn();
        let play = beginner::play(&view);
        assert_eq!(check(play, view.hand, view.table.to_beat()), Ok(()));
        let is_partners = view.table.last.is_some_and(|(role, _)| !role.is_against(view.role));
        assert!(
            !is_partners || play.is_pass() || play.cards == view.hand || position.hands[0].len() == 1,
            "{view:?}"
        );
        assert!(!play.is_bomb() || position.hands.iter().any(|hand| hand.len() < 15), "{view:?}");
    }
}

#[test]
fn no_level_makes_a_play_that_a_person_would_call_absurd() {
    let cases = [
        (
            Level::Master,
            "TJQKABR 4KA 6 7 - T A - 2 - - 7 9 - K 2 - - 33 - JJ QQ - AA - - 4 2 - - 4 - 9 - J - - 5 9 - Q -",
            "BR",
        ),
        (
            Level::Medium,
            "92 37K 33555 - 66677 - 888TT - - J K 2 - - JJ QQ - AA - 22 - - 89TJQ BR - - 77 - - 44 - - KK AA - - K -",
            "2",
        ),
        (Level::Easy, "33446899TJJQKKA22R 5QA 55 77 -", "99"),
        (Level::Easy, "6789TQQQKKAAA22R TAR 555T 4777 -", "QQQK"),
        (
            Level::Easy,
            "A2 556 4 7 - K 2 - B - R - - 3336 5556 - - 6789T TJQKA - - 44 - - 34567 - 89TJQ - - K 2 - - T -",
            "2",
        ),
        (
            Level::Easy,
            "5588J22BR 4AA 3334 3444 - 7KKK - - 9 T - Q A - 2 - - 6789TJQ - 89TJQKA - - T A 2 - - 55 - - 66677 - - Q",
            "R",
        ),
    ];
    let play = |level: Level, position| level.play(Mind::trained(), &notation::view(position).unwrap(), 0);
    for (level, position, expected) in cases {
        assert_eq!(play(level, position).to_string(), expected, "{position}");
    }
    assert!(!play(Level::Master, "345789TTJQKKKK2BR 358 44 99").is_bomb());
}

#[test]
fn a_sure_win_wins_against_the_real_hands_whatever_they_do() {
    let (mut rng, mut found) = (random::seeded(6), 0);
    for position in (0..200).flat_map(|_| positions_of_a_game(&mut rng)) {
        let (role, mut position) = (position.table.turn, position);
        found += usize::from(certainty::sure_win(&position.view(role)).is_some());
        while let Some(play) = certainty::sure_win(&position.view(role)) {
            position.put(play);
            while position.table.winner().is_none() && position.table.turn != role {
                let view = position.view_in_turn();
                assert!(!view.role.is_against(role) || view.legal_plays() == [Play::PASS]);
                position.put(Play::PASS);
            }
            assert!(
                position.table.winner() == Some(role) || certainty::sure_win(&position.view(role)).is_some()
            );
        }
    }
    assert!(found > 300);
}

#[test]
fn medium_beats_easy_on_paired_deals() {
    let result = arena::paired_deals(Mind::trained(), Level::Medium, Mind::trained(), Level::Easy, 300, 1);
    assert!(result.won > 0.58 && result.points > 0.0, "{}", result.won);
}
