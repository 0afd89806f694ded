//! What comes next in a session, and what ends a step.

use std::ops::RangeInclusive;

use super::edge;
use super::sitting::{PAST_MIDNIGHT_MS, Sitting, State, Step, Task};
use super::subject::{HANDS, Subject};
use crate::date::Date;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::series::round;
use crate::link::Link;
use crate::profiles::Profile;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{self, LESSON_LEVEL, RETURNED_LEVEL};
use crate::puzzle::results::{self, Entry, Log, Outcome};
use crate::puzzle::{Help, Puzzle};
use crate::saves::Device;

/// Under this name a finished session is logged, as the daily puzzle of its day.
pub const GAME: &str = "ten-minutes";
/// So that a bad day does not take the next one over.
const MOST_MISSED: usize = 2;
/// For reading and finding the way.
const SECONDS_BETWEEN_STEPS: u64 = 15;
/// A step that is skipped sooner was not tried, and one that is skipped later was probably left lying.
const SECONDS_OF_TRYING: RangeInclusive<u64> = 20..=180;
/// Most of a lesson is not timed.
pub const LESSON_SECONDS: u64 = 180;

/// A puzzle to warm up, missed hands that are due, one lesson, and then puzzles of each game in turn.
/// `None` while a step is open, and once the session is over.
pub fn next_task(device: &Device, sitting: &Sitting) -> Option<Task> {
    if sitting.is_over() || sitting.open_step().is_some() {
        return None;
    }
    let (age, log) = (Profile::of(device).age, Log::of(device));
    let count =
        |is_of_kind: fn(&Task) -> bool| sitting.steps.iter().filter(|step| is_of_kind(&step.task)).count();
    // Each day begins with another game, so that a slow child gets to all of them.
    let in_turn = |turn: usize| Subject::ALL[(sitting.date.day() as usize + turn) % Subject::ALL.len()];
    let puzzles = count(|task| matches!(task, Task::Puzzle(..)));
    if puzzles > 0 {
        if count(|task| *task == Task::Missed) < MOST_MISSED && due_hand(device).is_some() {
            return Some(Task::Missed);
        }
        if count(|task| matches!(task, Task::Lesson(..))) == 0 {
            let lesson = |subject| next_lesson(device, subject, edge::of(subject, age, &log));
            if let Some(lesson) = (1..=Subject::ALL.len()).map(in_turn).find_map(lesson) {
                return Some(lesson);
            }
        }
    }
    let subject = in_turn(puzzles);
    Some(Task::Puzzle(subject, edge::of(subject, age, &log)))
}

/// The first unfinished one, if it suits the grade.
fn next_lesson(device: &Device, subject: Subject, grade: usize) -> Option<Task> {
    let course = subject.course();
    let progress = CourseProgress::at(device, course.key);
    let mut suitable = course.lessons.iter().take(subject.lessons_for(grade));
    suitable
        .position(|lesson| !course.is_finished(lesson, &progress))
        .map(|place| Task::Lesson(subject, place))
}

/// The one that has waited longest, of those that fit the child's hands of today.
fn due_hand(device: &Device) -> Option<Position> {
    let edge = edge::of(Subject::TwentyFour, Profile::of(device).age, &Log::of(device));
    let variant = HANDS[Subject::TwentyFour.place_of(edge)].kind.variant;
    Notebook::of(device).first_due(device.clock().today(), &|hand| variant.position_of_missed(hand))
}

/// The link of a task whose puzzle the worker need not make.
pub fn link_at_hand(device: &Device, task: Task) -> Option<Link> {
    match task {
        Task::Missed => Some(due_hand(device)?.play_link().with(library::FROM, RETURNED_LEVEL)),
        Task::Lesson(subject, place) => {
            let course = subject.course();
            Some(course.link(course.lessons.get(place)?))
        }
        Task::Puzzle(subject @ Subject::Sliding, grade) => {
            Some(crate::games::sliding::path::LEVELS[subject.place_of(grade)].link())
        }
        Task::Puzzle(..) => None,
    }
}

/// Makes the task the open step, unless another tab has begun one meanwhile. Returns the link to open.
pub fn begin(device: &Device, task: Task, link: Link) -> Link {
    let mut sitting = Sitting::of_today(device);
    if let Some((_, open)) = sitting.open_step() {
        return open.clone();
    }
    if let Some(hand) = due_hand(device).filter(|_| task == Task::Missed) {
        // It counts as missed again until it is won, so a hand that is skipped does not come straight back.
        Notebook::note(device, &hand, false);
    }
    // The easiest grades have few puzzles, and one that comes again must not open as won.
    library::drop_linked_wins(device, task.subject().slug());
    sitting.steps.push(Step { task, begun: device.clock().now(), state: State::Open(link.clone()) });
    device.store(Sitting::KEY, &sitting);
    link
}

/// Closes the open step if the child has finished it, also on an earlier day. Returns the session to show:
/// the one that has just ended, or else today's.
pub fn settled(device: &Device) -> Sitting {
    let finished = device.load::<Sitting>(Sitting::KEY).and_then(|sitting| {
        let seconds = seconds_taken(device, sitting.open_step()?.0, sitting.date)?;
        Some(close(device, sitting, State::Done { seconds: seconds + SECONDS_BETWEEN_STEPS }))
    });
    let is_just_over = |sitting: &Sitting| {
        let since = |step: &Step| device.clock().now().saturating_sub(step.begun);
        sitting.is_over() && sitting.steps.last().is_some_and(|step| since(step) < PAST_MIDNIGHT_MS)
    };
    finished.filter(is_just_over).unwrap_or_else(|| Sitting::of_today(device))
}

/// A puzzle that is skipped counts as too hard.
pub fn skip(device: &Device) {
    let sitting = settled(device);
    let Some((step, _)) = sitting.open_step() else { return };
    if let Task::Puzzle(subject, grade) = step.task {
        results::record(
            device,
            &entry(device, subject.slug(), &library::graded_level(grade), Outcome::Abandoned),
        );
    }
    let seconds = device.clock().now().saturating_sub(step.begun) / 1000;
    let seconds =
        if seconds < *SECONDS_OF_TRYING.start() { 0 } else { seconds.min(*SECONDS_OF_TRYING.end()) };
    close(device, sitting, State::Skipped { seconds });
}

/// A session that this ends is logged, under its own day.
fn close(device: &Device, mut sitting: Sitting, state: State) -> Sitting {
    if let Some(step) = sitting.steps.last_mut() {
        step.state = state;
    }
    device.together(|| {
        device.store(Sitting::KEY, &sitting);
        if sitting.is_over() {
            let (id, date) = (format!("{GAME}-{}", sitting.date), sitting.date);
            let day = Some(Daily::first_of(date));
            results::record(device, &Entry { id, date, day, ..entry(device, GAME, GAME, Outcome::Won) });
        }
    });
    sitting
}

/// `None` until the step is finished. For a puzzle, any win in its game will do, since a child may take another one there.
fn seconds_taken(device: &Device, step: &Step, date: Date) -> Option<u64> {
    let (subject, log) = (step.task.subject(), Log::of(device));
    let is_in_time = |win: &Entry| {
        win.stamp.checked_sub(step.begun).is_some_and(|since| win.date == date || since < PAST_MIDNIGHT_MS)
    };
    let is_its_win =
        |entry: &&Entry| entry.game == subject.slug() && entry.outcome == Outcome::Won && is_in_time(entry);
    let mut wins = log.entries().iter().filter(is_its_win);
    let Task::Lesson(_, place) = step.task else { return wins.next().map(|win| win.elapsed_ms / 1000) };
    // A round of 24 that earns no star has been a lesson all the same, unless its hands were just skipped.
    let was_tried = |round: &Entry| round.score != Some(0) || round.elapsed_ms >= 1000 * LESSON_SECONDS / 2;
    let won =
        wins.find(|win| win.level == LESSON_LEVEL || win.level == round::ORIGIN.level("") && was_tried(win));
    let course = subject.course();
    let progress = CourseProgress::at(device, course.key);
    let is_finished = course.lessons.get(place).is_none_or(|lesson| course.is_finished(lesson, &progress));
    (is_finished || won.is_some()).then(|| won.map_or(0, |win| win.elapsed_ms / 1000).max(LESSON_SECONDS))
}

pub(super) fn entry(device: &Device, game: &str, level: &str, outcome: Outcome) -> Entry {
    Entry {
        id: device.new_id(),
        outcome,
        stamp: device.clock().now(),
        date: device.clock().today(),
        game: game.to_owned(),
        level: level.to_owned(),
        elapsed_ms: 0,
        moves: 0,
        help: Help::default(),
        day: None,
        score: None,
    }
}
