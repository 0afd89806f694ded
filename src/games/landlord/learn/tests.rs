use std::collections::BTreeSet;

use super::course::{KEY, course};
use super::exercise::Exercise;
use super::{endgames, exercises};
use crate::cards::landlord::Ranks;
use crate::games::landlord::endgame::analysis::{Analysis, Verdict};
use crate::games::landlord::endgame::position::Position;
use crate::games::landlord::endgame::puzzles::Difficulty;
use crate::games::landlord::endgame::solver::{Endgame, Solver};
use crate::games::landlord::player::bidder::chance_as_landlord;
use crate::games::landlord::player::mind::Mind;
use crate::games::landlord::player::splitting::rough_plays;
use crate::games::landlord::rules::plays::legal_plays;
use crate::games::landlord::rules::{self, Play, Table};
use crate::puzzle::Puzzle;
use crate::puzzle::course::CourseProgress;
use crate::random;
use crate::saves::testing::Phone;

fn plays(exercise: &Exercise) -> Vec<Play> {
    legal_plays(exercise.setting.hand.into(), exercise.setting.holding().to_beat)
}

fn assert_answers_are(exercise: &Exercise, is_right: impl Fn(Play) -> bool) {
    let right = plays(exercise).into_iter().filter(|&play| is_right(play)).map(|play| play.cards);
    let answers = exercise.answers.iter().map(|&answer| Ranks::from(answer));
    assert_eq!(BTreeSet::from_iter(right), BTreeSet::from_iter(answers), "in {}", exercise.setting.hand);
}

#[test]
fn every_lesson_has_as_many_parts_as_the_course_says() {
    for lesson in course().lessons {
        let of_endgames =
            Difficulty::from_slug(lesson.slug).map(|level| endgames::PUZZLES[level as usize].len());
        assert_eq!(of_endgames.unwrap_or(exercises::of_lesson(lesson.slug).len()), lesson.most);
        for exercise in exercises::of_lesson(lesson.slug) {
            let cards = [
                exercise.setting.hand,
                exercise.setting.others[0],
                exercise.setting.others[1],
                exercise.setting.table,
            ]
            .concat();
            assert!(Ranks::DECK.contains(cards.as_str().into()));
            assert_eq!(exercise.right_turns().len(), exercise.answers.len());
        }
    }
}

#[test]
fn a_combination_is_right_in_every_way_that_the_hand_has_it() {
    let names = ["Pair", "Pair", "Straight", "Run of pairs", "Three with one", "Airplane with wings", "Bomb"];
    for (exercise, name) in exercises::COMBINATIONS.iter().zip(names) {
        assert_answers_are(exercise, |play| play.combination.is_some_and(|played| played.name().en == name));
    }
}

#[test]
fn a_hand_is_split_rightly_by_any_play_that_leaves_one_more() {
    for exercise in &exercises::SPLITTING {
        let is_one_play = |cards| Play::readings(cards).next().is_some();
        assert_answers_are(exercise, |play| is_one_play(Ranks::from(exercise.setting.hand) - play.cards));
    }
}

/// Every way in which the unseen cards can lie, with the learner in turn.
fn possible_endgames(exercise: &Exercise) -> Vec<Endgame> {
    let (role, unseen) = (exercise.setting.role.unwrap(), exercise.setting.unseen().unwrap());
    let mut table = Table::new(Ranks::NONE, [None; 3]);
    table.turn = role;
    table.last = exercise.setting.holding().to_beat.map(|to_beat| (role.previous(), to_beat));
    let choices = (0_u32..1 << unseen.len())
        .filter(|bits| bits.count_ones() as usize == exercise.setting.others[0].len());
    let endgame = |bits: u32| {
        let next = unseen
            .cards()
            .enumerate()
            .filter(|(place, _)| bits >> place & 1 == 1)
            .map(|(_, rank)| rank)
            .collect();
        let mut hands = [exercise.setting.hand.into(), next, unseen - next];
        hands.rotate_right(role.index());
        Endgame::of_three(&rules::Position { hands, table })
    };
    choices.map(endgame).collect()
}

#[test]
fn the_answers_at_a_table_are_the_plays_that_win_however_the_cards_lie() {
    let mut solver = Solver::new(1 << 20);
    for exercise in ["lead", "counting", "partner"].into_iter().flat_map(exercises::of_lesson) {
        let is_landlord = exercise.setting.role.unwrap().is_landlord();
        let mut sure_wins = plays(exercise);
        for endgame in possible_endgames(exercise) {
            sure_wins.retain(|&play| solver.first_wins(&endgame.after(play), u64::MAX) == Some(is_landlord));
        }
        assert_answers_are(exercise, |play| sure_wins.contains(&play));
    }
}

#[test]
fn the_hands_to_bid_on_are_clear_cases() {
    for exercise in &exercises::BIDDING {
        let chance =
            chance_as_landlord(Mind::trained(), exercise.setting.hand.into(), 200, &mut random::seeded(1));
        assert!(
            if exercise.answers == ["0"] { chance < 0.35 } else { chance > 0.8 },
            "{}: {chance}",
            exercise.setting.hand
        );
    }
    assert_eq!(rough_plays(Ranks::from(exercises::BIDDING[2].setting.hand) - "2R".into()), 9);
}

#[test]
fn the_endgames_have_one_winning_lead_and_follow_each_other_to_the_end_of_the_course() {
    let tab = Phone::new(1).tab();
    let progress = || CourseProgress::at(&tab, KEY);
    endgames::note_win(&tab, &Position::read_setup(endgames::PUZZLES[0][2]).unwrap());
    for difficulty in Difficulty::ALL {
        for hands in endgames::PUZZLES[difficulty as usize] {
            assert_eq!(endgames::link(difficulty, &progress()).get("hands"), Some(hands));
            let start = Position::read_setup(hands).unwrap();
            assert!(
                matches!(Analysis::new(start.endgame()).finish(), Verdict::Wins(plays) if plays.len() == 1)
            );
            endgames::note_win(&tab, &start);
            assert!(endgames::after(&start, &progress()).is_some());
        }
    }
    assert_eq!(course().tally(&progress()), (4, 10));
}
