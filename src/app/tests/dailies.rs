use crate::app::dailies::MakeDaily;
use crate::date::Date;
use crate::games::{landlord, sliding, sudoku, twenty_four};
use crate::language::joined;
use crate::puzzle::Puzzle;
use crate::puzzle::daily::{Daily, first as puzzle};
use crate::work::Question;

#[test]
fn the_puzzles_of_a_day_never_change() {
    let links = |date: &str| {
        let date = date.parse().unwrap();
        [
            puzzle::<twenty_four::play::rules::Position>(date).play_link(),
            puzzle::<sudoku::play::rules::Position>(date).play_link(),
            puzzle::<sliding::rules::Position>(date).play_link(),
        ]
    };
    assert_eq!(
        links("2026-12-31").map(|link| link.to_string()),
        [
            "#/24?cards=2,8,9,3&target=24",
            "#/sudoku?p=500072003000080670004000002030001090849207561060400020300000700028040000400810009",
            "#/sliding?board=8,11,3,1/7,2,0,12/4,6,13,9/14,5,10,15"
        ]
    );
    // Two years of them, so that a change to a rare turn of a generator shows too.
    let days = std::iter::successors("2028-12-31".parse().ok(), |date: &Date| date.previous()).take(731);
    let all = joined(days.flat_map(|date| links(&date.to_string())), " ");
    assert_eq!(crc32fast::hash(all.as_bytes()), 304_904_316);
}

#[test]
fn nor_does_its_endgame() {
    let hands = |date: Date| puzzle::<landlord::endgame::position::Position>(date).write_setup();
    let first_day = Date::new(2027, 1, 2).unwrap();
    let all = joined((0..731).map(|days| hands(first_day.later(days))), " ");
    assert_eq!((hands(first_day).as_str(), crc32fast::hash(all.as_bytes())), ("466TQA,3579QKB", 2107460734));
}

/// The further dailies come from the solvers' ratings. If a rating changes, ship the affected days as data.
#[test]
fn nor_do_its_further_puzzles() {
    let of_day = |date: Date| {
        [("24", 1), ("24", 2), ("24", 4), ("24", 5), ("sudoku", 1), ("sudoku", 2)].map(|(game, part)| {
            let question = MakeDaily { game: game.to_owned(), daily: Daily { date, part }.to_string() };
            question.answer().flatten().next().flatten().unwrap()
        })
    };
    let first_day = Date::new(2026, 12, 31).unwrap();
    assert_eq!(
        of_day(first_day)[..5],
        [
            "13,7,2,6=24",
            "11,5,1,10=24",
            "10,9,2,10=24",
            "3,5,10,9=24",
            ".3.72...9871......5...3..1.2..9......4.....9......5..1.1..6...3......9654...53.2.:hard"
        ]
    );
    let all = joined((0..60).flat_map(|days| of_day(first_day.later(days))), " ");
    assert_eq!(crc32fast::hash(all.as_bytes()), 1_076_478_738);
}

#[test]
fn the_worker_makes_the_same_first_sudoku_of_a_day() {
    let date = Date::new(2026, 12, 31).unwrap();
    let made =
        MakeDaily { game: "sudoku".to_owned(), daily: date.to_string() }.answer().flatten().next().flatten();
    assert_eq!(made, Some(puzzle::<sudoku::play::rules::Position>(date).write_setup()));
}
