use super::records::{InRole, Record};
use super::round::{Round, Score};
use super::seating::Seating;
use super::sitting::Sitting;
use crate::cards::landlord::Ranks;
use crate::games::landlord::player::Level;
use crate::games::landlord::player::mind::Mind;
use crate::games::landlord::rules::{Bid, Seat, SeatView};
use crate::games::landlord::table::place::Turn;
use crate::link::{BadPart, Link};
use crate::puzzle::results::Log;
use crate::puzzle::{Progress, library};
use crate::saves::testing::Phone;
use crate::saves::{Device, Saved};

const TWO_PEOPLE: Seating = Seating { level: Level::Easy, guests: [true, false] };

fn own(tab: &Device) -> Sitting {
    Sitting::own(tab, Seating::USUAL)
}

fn take(sitting: &mut Sitting, turn: Turn) {
    sitting.take(&sitting.round().clone(), turn).unwrap();
}

/// A beginner takes the turn. The first bid is a 3, so that the deal is played.
pub fn take_a_turn(sitting: &mut Sitting) {
    let round = sitting.round();
    let Some(seat) = round.seat_in_turn() else { return };
    let turn = match round.game().view(seat) {
        SeatView::Bidding(_) => Turn::Bid(Bid::Three),
        view => round.turn_for(Level::Easy.choose(Mind::trained(), &view, 0)).unwrap(),
    };
    take(sitting, turn);
}

fn play_out(sitting: &mut Sitting) {
    while sitting.round().seat_in_turn().is_some() {
        take_a_turn(sitting);
    }
}

#[test]
fn a_reload_resumes_the_deal_at_every_turn_and_the_real_cards_follow_the_rules() {
    let phone = Phone::new(1);
    let mut sitting = own(&phone.tab());
    while !sitting.attempt().is_finished() {
        assert_eq!(own(&phone.tab()).round(), sitting.round());
        take_a_turn(&mut sitting);
        for seat in Seat::ALL {
            let SeatView::Play(view) = sitting.round().game().view(seat) else { panic!("still bidding") };
            assert_eq!(Ranks::of_faces(sitting.round().hand(seat)), view.hand);
        }
    }
    assert_eq!(
        Sitting::open(&phone.tab(), &sitting.address(), Seating::USUAL).unwrap().round(),
        sitting.round()
    );
    let next = own(&phone.tab());
    assert_eq!((next.round().turns().len(), next.round().totals), (0, sitting.round().totals_now()));
    assert_eq!(next.round().seat_in_turn(), Some(Seat::FIRST.after(1)));
}

#[test]
fn the_records_add_up_by_role_with_help_apart() {
    let tab = Phone::new(2).tab();
    let (mut sitting, mut expected) = (own(&tab), [Record::default(); 2]);
    for deal in 0..12 {
        let is_helped = deal % 4 == 0;
        if is_helped {
            sitting.count_hint();
        }
        play_out(&mut sitting);
        let (game, record) = (sitting.round().game(), &mut expected[usize::from(is_helped)]);
        let points = game.points().unwrap()[0];
        let InRole { won, played } =
            if deal % 3 == 0 { &mut record.as_landlord } else { &mut record.as_farmer };
        (*won, *played) = (*won + u64::from(points > 0), *played + 1);
        record.points += points;
        sitting.deal_again(Seating::USUAL);
    }
    take_a_turn(&mut sitting);
    sitting.deal_again(Seating::USUAL);
    expected[0].given_up = 1;
    let standings = Log::of(&tab).standings();
    assert_eq!([false, true].map(|is_helped| Record::of(&standings, Level::Medium, is_helped)), expected);
    assert_eq!(Record::of(&standings, Level::Master, false), Record::default());
    assert_eq!(sitting.round().totals.unwrap()[0], expected[0].points + expected[1].points);
    assert_eq!(library::saved_games(&tab, library::PREFIX).len(), 1);
}

#[test]
fn taking_back_undoes_the_answers_too_and_counts_as_help_but_a_bid_stands() {
    let mut sitting = own(&Phone::new(3).tab());
    take_a_turn(&mut sitting);
    let before = sitting.round().clone();
    sitting.take_back();
    assert!(*sitting.round() == before && !sitting.attempt().help.is_any());
    (0..3).for_each(|_| take_a_turn(&mut sitting));
    sitting.take_back();
    assert!(*sitting.round() == before && sitting.attempt().help.is_any());
}

#[test]
fn a_deal_that_all_pass_leaves_no_result() {
    let tab = Phone::new(4).tab();
    let mut sitting = own(&tab);
    (0..3).for_each(|_| take(&mut sitting, Turn::Bid(Bid::Pass)));
    assert!(sitting.round().is_passed_out());
    sitting.deal_again(Seating::USUAL);
    assert!(Log::of(&tab).entries().is_empty() && sitting.round().turns().is_empty());
}

#[test]
fn another_level_keeps_the_cards_and_other_people_get_new_ones() {
    let mut sitting = own(&Phone::new(5).tab());
    let deal = sitting.round().game().deal().clone();
    sitting.reseat(Seating::alone(Level::Master));
    assert_eq!((sitting.round().game().deal(), sitting.attempt().level.as_str()), (&deal, "deal:master"));
    sitting.reseat(TWO_PEOPLE);
    assert_ne!(sitting.round().game().deal(), &deal);
}

#[test]
fn a_turn_that_two_tabs_take_is_taken_once() {
    let phone = Phone::new(6);
    let (mut one, mut other) = (own(&phone.tab()), own(&phone.tab()));
    take(&mut one, Turn::Bid(Bid::Pass));
    take(&mut other, Turn::Bid(Bid::Pass));
    assert_eq!(other.round().turns().len(), 1);
}

#[test]
fn the_table_shows_no_hand_until_it_is_opened() {
    let mut sitting = Sitting::own(&Phone::new(7).tab(), TWO_PEOPLE);
    (0..3).for_each(|_| take_a_turn(&mut sitting));
    let round = sitting.round();
    assert_eq!((round.person_in_turn(), round.next_person()), (None, Seat::FIRST));
    assert!(round.places(Seat::FIRST, false).iter().all(|place| place.open_cards.is_empty()));
    assert_eq!(Round::to_review(&round.review_link()), Err(BadPart("moves")));
}

#[test]
fn a_friend_gets_the_same_cards_and_role_and_keeps_their_own_deal() {
    let mut sent = own(&Phone::new(8).tab());
    play_out(&mut sent);
    let link = Link::parse(&sent.round().challenge(true).unwrap().to_string());
    let tab = Phone::new(9).tab();
    let own_deal = own(&tab).round().clone();
    let open = || Sitting::open(&tab, &link, Seating::USUAL).unwrap();
    let mut friends = open();
    assert_eq!(friends.attempt().progress(), Progress::Untouched);
    play_out(&mut friends);
    let points = sent.round().game().points().unwrap()[0] as i32;
    assert_eq!(friends.round().rival, Some(Score { points, is_helped: true }));
    assert_eq!((open().round().turns(), friends.address()), (sent.round().turns(), link.clone()));
    assert_eq!(own(&tab).round(), &own_deal);
    assert_eq!(Record::of(&Log::of(&tab).standings(), Level::Medium, false), Record::default());
    let whole = link.to_string();
    for length in "#/landlord?level=".len()..whole.len() {
        assert!(Round::to_play(&Link::parse(&whole[..length])).is_err());
    }
}

#[test]
fn a_replay_with_known_cards_counts_as_help_and_each_retry_starts_anew() {
    let tab = Phone::new(11).tab();
    let mut sitting = own(&tab);
    play_out(&mut sitting);
    let open = |link: &Link| Sitting::open(&tab, link, Seating::USUAL).unwrap();
    let mut friends = open(&sitting.round().challenge(false).unwrap());
    take_a_turn(&mut friends);
    assert!(!friends.attempt().help.is_any());
    friends.deal_again(Seating::USUAL);
    assert!(friends.attempt().help.is_any());
    for _ in 0..2 {
        let mut retried = open(&sitting.round().retry_link(5).unwrap());
        assert!(retried.attempt().help.is_any() && retried.round().turns().len() == 4);
        play_out(&mut retried);
    }
}

#[test]
fn the_score_goes_on_from_a_deal_that_a_backup_has_brought() {
    let phone = Phone::new(12);
    let mut sitting = own(&phone.tab());
    play_out(&mut sitting);
    let other = Phone::holding(13, phone.tab().saves(library::PREFIX));
    assert_eq!(own(&other.tab()).round().totals, sitting.round().totals_now());
}

#[test]
fn only_the_person_in_turn_sees_a_hand_and_only_after_asking() {
    let mut sitting = Sitting::own(&Phone::new(14).tab(), TWO_PEOPLE);
    let [first, second, _] = Seat::ALL;
    assert_eq!(
        [None, Some(first), Some(second)].map(|asker| sitting.round().viewer(asker)),
        [None, Some(first), None]
    );
    (0..2).for_each(|_| take_a_turn(&mut sitting));
    assert_eq!([first, second].map(|asker| sitting.round().viewer(Some(asker))), [None, Some(second)]);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_new_deal_begins() {
    for (field, damaged) in
        [("deck ", "deck A"), ("moves .3", "moves .3 -"), ("first 0", "first 3"), ("totals ", "totals x")]
    {
        let phone = Phone::new(10);
        let mut sitting = own(&phone.tab());
        take_a_turn(&mut sitting);
        phone.tab().put(sitting.key(), Some(&sitting.attempt().to_save().replace(field, damaged)));
        assert!(own(&phone.tab()).round().turns().is_empty());
        assert_eq!((phone.troubles().len(), phone.tab().keys("aside:").len()), (1, 1));
    }
}
