//! What comes next in a session, and what ends a step.

use super::edge;
use super::sitting::{Sitting, State, Step, Task};
use super::subject::Subject;
use crate::games::twenty_four::coach::paths;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::play::rules::Position;
use crate::link::Link;
use crate::profiles::Profile;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{self, RETURNED_LEVEL};
use crate::puzzle::results::{self, Entry, Log, Outcome};
use crate::puzzle::{Help, Puzzle};
use crate::saves::Device;

/// Under this name a finished session is logged, as the daily puzzle of its day.
pub const GAME: &str = "ten-minutes";
/// So that a bad day does not take the next one over.
const MOST_MISSED: usize = 2;
/// For reading and finding the way.
const SECONDS_BETWEEN_STEPS: u64 = 15;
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

/// The one that has waited longest, of those that need no fractions.
fn due_hand(device: &Device) -> Option<Position> {
    let due =
        Notebook::of(device).missed().into_iter().filter(|(_, miss)| miss.due <= device.clock().today());
    due.map(|(start, _)| Position::new(start.hand().clone(), Limits::WHOLE)).find(paths::can_be_won)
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

/// Today's session, with its open step closed if the child has finished that.
pub fn settled(device: &Device) -> Sitting {
    let mut sitting = Sitting::of_today(device);
    let Some(seconds) = sitting.open_step().and_then(|(step, _)| seconds_taken(device, step)) else {
        return sitting;
    };
    close(&mut sitting, State::Done { seconds: seconds + SECONDS_BETWEEN_STEPS });
    device.together(|| {
        device.store(Sitting::KEY, &sitting);
        if sitting.is_over() {
            let day = Some(Daily::first_of(sitting.date));
            let id = format!("{GAME}-{}", sitting.date);
            results::record(device, &Entry { id, day, ..entry(device, GAME, GAME, Outcome::Won) });
        }
    });
    sitting
}

/// A puzzle that is skipped counts as too hard.
pub fn skip(device: &Device) {
    let mut sitting = settled(device);
    let Some((step, _)) = sitting.open_step() else { return };
    if let Task::Puzzle(subject, grade) = step.task {
        results::record(
            device,
            &entry(device, subject.slug(), &library::graded_level(grade), Outcome::Abandoned),
        );
    }
    close(&mut sitting, State::Skipped);
    device.store(Sitting::KEY, &sitting);
}

fn close(sitting: &mut Sitting, state: State) {
    if let Some(step) = sitting.steps.last_mut() {
        step.state = state;
    }
}

/// `None` until the step is finished. Any win in its game will do, since a child may take another puzzle there.
fn seconds_taken(device: &Device, step: &Step) -> Option<u64> {
    let subject = step.task.subject();
    let is_its_win = |entry: &&Entry| {
        entry.game == subject.slug() && entry.outcome == Outcome::Won && entry.stamp >= step.begun
    };
    let won = Log::of(device).entries().iter().find(is_its_win).map(|entry| entry.elapsed_ms / 1000);
    let Task::Lesson(_, place) = step.task else { return won };
    let course = subject.course();
    let progress = CourseProgress::at(device, course.key);
    let is_finished = course.lessons.get(place).is_none_or(|lesson| course.is_finished(lesson, &progress));
    (is_finished || won.is_some()).then(|| won.unwrap_or(0).max(LESSON_SECONDS))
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
