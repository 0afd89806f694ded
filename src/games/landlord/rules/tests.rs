use rand::Rng;

use super::game::{Outcome, check};
use super::notation::{self, Unreadable};
use super::plays::{can_beat, legal_plays};
use super::*;
use crate::cards::landlord::{Combination, Rank, Ranks};
use crate::random;

/// In its likeliest reading.
pub fn play(cards: &str) -> Play {
    Play::readings(cards.into()).next().unwrap_or(Play::PASS)
}

/// Every part of the hand, with every reading of it.
fn by_brute_force(hand: Ranks) -> Vec<Play> {
    let mut parts = vec![Ranks::NONE];
    for rank in hand.ranks() {
        let with_this_rank =
            |part: Ranks| (0..=hand.count(rank)).map(move |count| part + Ranks::of(rank, count));
        parts = parts.into_iter().flat_map(with_this_rank).collect();
    }
    parts.into_iter().flat_map(Play::readings).collect()
}

fn sorted(plays: Vec<Play>) -> Vec<String> {
    let mut written = Vec::from_iter(plays.iter().map(|play| format!("{play:?}")));
    written.sort();
    written
}

/// From a few ranks or from many, so that airplanes, fours and straights all turn up.
fn small_hand(rng: &mut impl Rng) -> Ranks {
    let mut cards =
        Vec::from_iter(Ranks::DECK.cards().skip(random::below(rng, 39)).take(16 + random::below(rng, 16)));
    random::shuffle(rng, &mut cards);
    cards.into_iter().take(13).collect()
}

#[test]
fn the_legal_plays_are_the_parts_of_the_hand_that_form_something_and_beat_the_table() {
    let mut rng = random::seeded(1);
    for _ in 0..200 {
        let (hand, tables) = (small_hand(&mut rng), legal_plays(small_hand(&mut rng), None));
        let leads = by_brute_force(hand);
        assert_eq!(sorted(legal_plays(hand, None)), sorted(leads.clone()), "{hand}");
        for _ in 0..10 {
            let to_beat = tables[random::below(&mut rng, tables.len())].combination.unwrap();
            if to_beat == Combination::Rocket && hand.contains(Ranks::ROCKET) {
                continue;
            }
            let beating = leads.iter().copied().filter(|play| play.combination.unwrap().beats(to_beat));
            let expected = Vec::from_iter(beating.chain([Play::PASS]));
            assert_eq!(can_beat(hand, to_beat), expected.len() > 1);
            assert_eq!(sorted(legal_plays(hand, Some(to_beat))), sorted(expected), "{hand} {to_beat:?}");
        }
    }
}

#[test]
fn kickers_are_of_other_ranks_and_cards_with_two_readings_declare_one() {
    let cards = ["4444BR", "333444BR", "333444555777", "33334444", "33334445", "3334445555", "333444555666"];
    assert_eq!(cards.map(|cards| Play::readings(cards.into()).count()), [1, 1, 1, 0, 0, 0, 3]);
    let (hand, to_beat) = (Ranks::from("777888999TTT"), play("333444555QKA").combination);
    let checks = Vec::from_iter(Play::readings(hand).map(|play| check(play, hand, to_beat)));
    assert_eq!(checks, [Err(Illegal::DoesNotBeat(to_beat.unwrap())), Ok(()), Ok(())]);
}

fn after_bids(bids: &[Bid]) -> Game {
    let mut game = Game::new(Deal::shuffled(&mut random::seeded(1)), Seat::ALL[1]);
    bids.iter().for_each(|&bid| game.play(Move::Bid(bid)).unwrap());
    game
}

#[test]
fn the_highest_bidder_takes_the_kitty_and_leads_and_three_passes_end_the_deal() {
    use Bid::*;
    let [first, second, third] = Seat::ALL;
    assert_eq!(after_bids(&[One, Pass]).phase(), Phase::Bidding(first));
    assert_eq!(after_bids(&[One, Pass]).legal_plays(), [Pass, Two, Three].map(Move::Bid));
    assert_eq!(after_bids(&[Two]).play(Move::Bid(Two)), Err(Illegal::BidTooLow(Two)));
    assert_eq!(after_bids(&[One, Pass, Pass]).phase(), Phase::Play(second));
    let game = after_bids(&[One, Three]);
    let SeatView::Play(view) = game.view(third) else { panic!("the bidding is over") };
    assert!(view.role.is_landlord() && view.hand.len() == 20 && view.hand.contains(view.table.kitty));
    assert_eq!(Role::ALL.map(|role| view.table.of(role).bid), [Some(Three), None, Some(One)]);
    let passed = after_bids(&[Pass; 3]);
    assert_eq!((passed.phase(), passed.points()), (Phase::Over(Outcome::AllPassed), None));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let (hand, pair) = (Ranks::from("3345"), play("44").combination);
    let misdeclared = Play { cards: "33".into(), ..play("55") };
    let refusals =
        [(Play::PASS, None), (play("66"), None), (misdeclared, None), (play("33"), pair), (play("5"), pair)];
    assert_eq!(
        refusals.map(|(play, to_beat)| check(play, hand, to_beat).unwrap_err()),
        [
            Illegal::MustLead,
            Illegal::NotHeld("66".into()),
            Illegal::Misdeclared("33".into()),
            Illegal::DoesNotBeat(pair.unwrap()),
            Illegal::DoesNotBeat(pair.unwrap())
        ]
    );
    let mut game = after_bids(&[Bid::Three]);
    assert_eq!(game.play(Move::Bid(Bid::Pass)), Err(Illegal::BiddingIsOver));
    assert_eq!(game.play(Move::Play(Play::PASS)), Err(Illegal::MustLead));
    assert_eq!(after_bids(&[]).play(Move::Play(Play::PASS)), Err(Illegal::StillBidding));
    assert_eq!(game, after_bids(&[Bid::Three]));
}

#[test]
fn random_games_end_with_points_that_follow_the_bid_the_bombs_and_the_spring() {
    let (mut rng, mut springs, mut bombs) = (random::seeded(3), 0, 0);
    for number in 0..300 {
        let (mut game, mut plays) = (Game::new(Deal::shuffled(&mut rng), Seat::ALL[0]), Vec::new());
        [Bid::Pass, Bid::Two, Bid::Pass].into_iter().for_each(|bid| game.play(Move::Bid(bid)).unwrap());
        while let Phase::Play(seat) = game.phase() {
            // In every tenth game the farmers always pass.
            let legal = game.legal_plays();
            let step = legal[if number % 10 == 0 { 0 } else { random::below(&mut rng, legal.len()) }];
            game.play(step).unwrap();
            plays.extend(if let Move::Play(play) = step {
                (!play.is_pass()).then_some((seat, play))
            } else {
                None
            });
        }
        let by_landlord = plays.iter().filter(|(seat, _)| seat.index() == 1).count();
        let has_won = game.phase() == Phase::Over(Outcome::WentOut(Seat::ALL[1]));
        let is_spring = by_landlord == if has_won { plays.len() } else { 1 };
        let doublings = plays.iter().filter(|(_, play)| play.is_bomb()).count();
        let stake = if has_won { 2 } else { -2 } * (1 << (doublings + usize::from(is_spring)));
        assert_eq!(game.points(), Some(vec![-stake, 2 * stake, -stake]));
        assert_eq!((game.legal_plays(), game.play(Move::Play(Play::PASS))), (vec![], Err(Illegal::Over)));
        (springs, bombs) = (springs + usize::from(is_spring), bombs + doublings);
    }
    assert!(springs >= 30 && bombs > 10);
}

#[test]
fn a_typed_position_is_the_view_of_the_seat_in_turn() {
    let view = notation::view("33446899tjjqkka22r 5QA 55 77 -").unwrap();
    assert_eq!(
        (view.role, view.table.last),
        (Role::Landlord, Some((Role::FirstFarmer, play("77").combination.unwrap())))
    );
    assert_eq!((view.unseen().len(), view.table.kitty_left()), (32, "QA".into()));
    assert_eq!(notation::cards("100T"), Ok("TTT".into()));
}

#[test]
fn a_position_that_cannot_be_is_refused_with_its_cause() {
    let three = Rank::from_letter('3').unwrap();
    let refusals = [
        ("33333 456", Unreadable::TooManyOf(three)),
        ("3344556677889TJQK 456 333", Unreadable::TooManyOf(three)),
        ("345 45", Unreadable::NoKitty),
        ("345 456 X", Unreadable::NoCard('X')),
        ("345 456 34", Unreadable::Play(1, Illegal::NoCombination("34".into()))),
        ("345 456 -", Unreadable::Play(1, Illegal::MustLead)),
        ("345 456 9 8", Unreadable::Play(2, Illegal::DoesNotBeat(play("9").combination.unwrap()))),
        ("2 456 3456789TJQKA - - 3456789TJ", Unreadable::LongPlay(4)),
        ("2 456 3456789TJQKA - - 3456789T", Unreadable::Over),
        ("345 456", Unreadable::HandSize { left: 20, given: 3 }),
        ("3344556677889TJQKA22 34R", Unreadable::KittyMissing("R".into())),
        ("3344556677889TJQR 34R 9", Unreadable::KittyMissing("R".into())),
    ];
    for (line, cause) in refusals {
        assert_eq!(notation::view(line), Err(cause), "{line}");
    }
    assert_eq!(notation::two_hands("333 33"), Err(Unreadable::TooManyOf(three)));
    assert_eq!(notation::two_hands("333"), Err(Unreadable::NotTwoHands));
}

#[test]
fn the_referees_odd_airplanes_are_read_and_not_answered_in_a_way_that_it_refuses() {
    let answers = |line| notation::view(line).unwrap().legal_plays().len() - 1;
    assert!(answers("666777888TJQKKA22 345 333444555TJQ") > 0);
    assert_eq!(answers("666777888TJQKKA22 345 333444555999"), 0);
    assert_eq!(answers("3456789TJQQKKA22R 678 666777888TJQ 333444555AAA"), 0);
}
