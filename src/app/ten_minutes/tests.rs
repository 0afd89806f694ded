use rand::Rng;

use super::choosing::{self, LESSON_SECONDS, begin, link_at_hand, next_task, settled, skip};
use super::making::MakeGraded;
use super::subject::{GRIDS, Subject};
use super::week::Week;
use super::{Sitting, Task, edge};
use crate::app::family;
use crate::games::sliding::path;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::play::rules::Position;
use crate::link::Link;
use crate::profiles::{Age, Profile};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::results::{self, Entry, Log, Outcome};
use crate::puzzle::{Help, Puzzle, library};
use crate::random::{self, below};
use crate::saves::Device;
use crate::saves::testing::{DAY_MS, Phone};
use crate::work::Question;

/// A simulated child. It finds a grade easier the further that lies below its skill.
struct Learner {
    phone: Phone,
    device: Device,
    /// In percent of each ladder's height.
    skill: usize,
    /// Each puzzle, and whether it was won without help.
    puzzles: Vec<(Subject, usize, bool)>,
}

impl Learner {
    fn new(seed: u64, age: Age, skill: usize) -> Self {
        let (phone, mut profile) = (Phone::new(seed), Profile::default());
        profile.age = age;
        family::change(&phone.tab(), &profile).unwrap();
        Self { device: phone.tab(), phone, skill, puzzles: Vec::new() }
    }

    fn log(&self, subject: Subject, level: &str, seconds: u64, moves: usize, hints: u32) {
        self.phone.wait(seconds * 1000);
        let (help, win) = (
            Help { hints, ..Help::default() },
            choosing::entry(&self.device, subject.slug(), level, Outcome::Won),
        );
        results::record(&self.device, &Entry { elapsed_ms: seconds * 1000, moves, help, ..win });
    }

    fn play(&mut self, task: Task, rng: &mut impl Rng) {
        match task {
            Task::Missed => self.log(Subject::TwentyFour, library::RETURNED_LEVEL, 40, 3, 0),
            Task::Lesson(subject, place) => {
                self.phone.wait(LESSON_SECONDS * 1000);
                let course = subject.course();
                let lesson = &course.lessons[place];
                CourseProgress::change(&self.device, course.key, |progress| {
                    progress.reach(lesson.slug, lesson.most)
                });
            }
            Task::Puzzle(subject, grade) => {
                let height = 100 * (grade - 1) / subject.top_grade();
                let (luck, level) = (below(rng, 30), library::graded_level(grade));
                let shortest = path::LEVELS[grade - 1].shortest;
                let is_won = height + luck <= self.skill + 15;
                match () {
                    _ if height + luck + 15 <= self.skill => self.log(subject, &level, 25, shortest, 0),
                    _ if is_won => self.log(subject, &level, 100, 2 * shortest, 0),
                    _ if luck % 2 == 0 => self.log(subject, &level, 150, 9 * shortest, 4),
                    _ => skip(&self.device),
                }
                self.puzzles.push((subject, grade, is_won));
            }
        }
    }

    /// Returns the tasks, and the minutes that they took.
    fn sit(&mut self, rng: &mut impl Rng) -> (Vec<Task>, u64) {
        let (start, mut tasks) = (self.device.clock().now(), Vec::new());
        while let Some(task) = next_task(&self.device, &settled(&self.device)) {
            self.phone.wait(15_000);
            begin(&self.device, task, link_at_hand(&self.device, task).unwrap_or_default());
            self.play(task, rng);
            tasks.push(task);
        }
        assert!(Sitting::of_today(&self.device).is_over());
        (tasks, (self.device.clock().now() - start) / 60_000)
    }

    fn sit_for(&mut self, days: usize, rng: &mut impl Rng) {
        for _ in 0..days {
            let (_, minutes) = self.sit(rng);
            assert!((5..=13).contains(&minutes), "{minutes} minutes");
            self.phone.wait(DAY_MS - self.device.clock().now() % DAY_MS);
        }
    }

    fn edges(&self) -> [usize; 3] {
        Subject::ALL.map(|subject| edge::of(subject, Profile::of(&self.device).age, &Log::of(&self.device)))
    }

    fn percent_won(&self) -> usize {
        100 * self.puzzles.iter().filter(|(.., is_won)| *is_won).count() / self.puzzles.len()
    }
}

#[test]
fn weak_and_strong_learners_come_to_their_own_edges_and_win_most_puzzles_there() {
    for seed in 0..6 {
        let mut rng = random::seeded(seed);
        // The weak one starts too high, and the strong one too low.
        for (age, skill) in [(Age::OlderChild, 15), (Age::YoungChild, 45), (Age::YoungChild, 80)] {
            let mut learner = Learner::new(seed, age, skill);
            learner.sit_for(14, &mut rng);
            learner.puzzles.clear();
            learner.sit_for(14, &mut rng);
            assert!(
                (65..=92).contains(&learner.percent_won()),
                "skill {skill}: {}% won",
                learner.percent_won()
            );
            for subject in Subject::ALL {
                let played = learner.puzzles.iter().filter(|(played, ..)| *played == subject);
                let heights =
                    Vec::from_iter(played.map(|(_, grade, _)| 100 * (grade - 1) / subject.top_grade()));
                let mean = heights.iter().sum::<usize>() / heights.len();
                // Within one of the coarsest grades of where this learner wins three in four.
                let is_at_edge = mean.abs_diff(skill - 7) <= 100 / GRIDS.len();
                assert!(heights.len() >= 10 && is_at_edge, "skill {skill}: {subject:?} at {heights:?}");
            }
            assert_eq!(results::days(&learner.device).streak(learner.device.clock().today()), 28);
        }
    }
}

#[test]
fn a_learner_who_improves_is_followed_up() {
    let (mut learner, mut rng) = (Learner::new(1, Age::YoungChild, 10), random::seeded(1));
    learner.sit_for(10, &mut rng);
    let before = learner.edges();
    learner.skill = 70;
    learner.sit_for(10, &mut rng);
    assert!(before.iter().zip(learner.edges()).all(|(before, after)| after >= before + 2), "{before:?}");
}

#[test]
fn a_session_has_two_due_hands_at_most_and_one_lesson_that_suits() {
    let (mut learner, mut rng) = (Learner::new(1, Age::YoungChild, 100), random::seeded(1));
    for setup in ["3,3,8,8=24", "6,9,9=24", "8,8,8=24", "7,8,9=24"] {
        Notebook::note(&learner.device, &Position::read_setup(setup).unwrap(), false);
        learner.phone.wait(1);
    }
    assert!(!learner.sit(&mut rng).0.contains(&Task::Missed));
    learner.phone.wait(DAY_MS);
    // The oldest has too many cards, and needs fractions.
    assert_eq!(link_at_hand(&learner.device, Task::Missed).unwrap().get("cards"), Some("6,9,9"));
    let (tasks, _) = learner.sit(&mut rng);
    assert!(matches!(
        tasks[..5],
        [Task::Puzzle(..), Task::Missed, Task::Missed, Task::Lesson(_, 0 | 1), Task::Puzzle(..)]
    ));
    assert!(tasks[5..].iter().all(|task| matches!(task, Task::Puzzle(..))));
}

#[test]
fn skipping_at_once_earns_nothing_and_a_session_may_run_past_midnight() {
    let learner = Learner::new(1, Age::OlderChild, 0);
    let (device, first_day) = (&learner.device, learner.device.clock().today());
    let begin_next = || {
        let task = next_task(device, &settled(device)).unwrap();
        begin(device, task, Link::to("first"));
        assert_eq!(begin(device, task, Link::to("from another tab")).path, "first");
        task
    };
    for _ in 0..20 {
        begin_next();
        skip(device);
    }
    assert_eq!((settled(device).percent(), learner.edges()), (0, [1; 3]));
    learner.phone.wait(DAY_MS - 60_000);
    learner.log(begin_next().subject(), "any", 300, 3, 0);
    learner.log(begin_next().subject(), "any", 300, 3, 0);
    assert!(settled(device).is_over() && results::days(device).contains(first_day));
    assert_eq!(settled(device), Sitting { date: first_day.later(1), steps: Vec::new() });
}

#[test]
fn a_child_who_tries_and_fails_comes_to_an_end_too() {
    let Learner { phone, device, .. } = Learner::new(1, Age::YoungChild, 0);
    let mut tries = 0;
    while let Some(task) = next_task(&device, &settled(&device)) {
        begin(&device, task, Link::default());
        phone.wait(120_000);
        skip(&device);
        tries += 1;
    }
    assert_eq!((tries, results::days(&device).streak(device.clock().today())), (5, 1));
}

#[test]
fn a_last_step_keeps_its_day_however_late_that_is_noticed_and_no_other_win_is_a_lesson() {
    let learner = Learner::new(1, Age::YoungChild, 0);
    let (device, first_day) = (&learner.device, learner.device.clock().today());
    begin(device, Task::Lesson(Subject::Sudoku, 0), Link::default());
    learner.log(Subject::Sudoku, "easy", 10, 3, 0);
    assert_eq!(settled(device).done().count(), 0);
    learner.log(Subject::Sudoku, library::LESSON_LEVEL, 600, 3, 0);
    learner.phone.wait(3 * DAY_MS);
    assert!(settled(device).steps.is_empty() && results::days(device).contains(first_day));
}

#[test]
fn every_grade_has_a_puzzle_that_is_filed_under_it_and_a_sheet() {
    for subject in [Subject::TwentyFour, Subject::Sudoku] {
        for grade in 1..=subject.top_grade() {
            let link =
                Link::parse(&MakeGraded { subject, grade }.answer().flatten().last().flatten().unwrap());
            assert_eq!(
                (&*link.path, library::grade_of(library::level_in(&link))),
                (subject.slug(), Some(grade))
            );
            assert_eq!(subject.sheet(grade).unwrap().path, format!("{}/print", subject.slug()));
        }
    }
}

#[test]
fn a_week_names_what_is_firm_and_shaky_and_a_sheet_for_that() {
    let learner = Learner::new(1, Age::YoungChild, 0);
    let week = Week::of(&learner.device);
    assert_eq!((week.days_played(), week.firm.len(), week.shaky.len(), week.sheets.len()), (0, 0, 0, 2));
    for (level, hints) in
        [("plain-4-beginner", 0), ("grade-2", 0), ("grade-2", 0), ("grade-3", 5), ("grade-3", 1)]
    {
        learner.log(Subject::Sudoku, level, 60, 9, hints);
        learner.phone.wait(DAY_MS / 2);
    }
    let week = Week::of(&learner.device);
    let figures = |findings: &[super::week::Finding]| {
        Vec::from_iter(findings.iter().map(|one| (one.grade, one.good, one.tried)))
    };
    assert_eq!(Vec::from_iter(week.days.iter().map(|&(_, finished)| finished)), [0, 0, 0, 0, 2, 2, 1]);
    assert_eq!((figures(&week.firm), figures(&week.shaky)), (vec![(1, 3, 3)], vec![(3, 0, 2)]));
    assert_eq!(
        Vec::from_iter(week.sheets.iter().map(|(_, link)| link.get("level"))),
        [Some("plain-6-beginner")]
    );
    for level in ["grade-3", "grade-4", "grade-4"] {
        learner.log(Subject::Sudoku, level, 60, 9, 0);
    }
    learner.log(Subject::Sliding, "grade-1", 60, 3, 1);
    learner.log(Subject::Sliding, "grade-1", 60, 3, 0);
    // Harder wins make up for slips, and one slip is not shaky.
    assert_eq!(Week::of(&learner.device).shaky, []);
    learner.phone.wait(28 * DAY_MS);
    assert_eq!(Week::of(&learner.device).firm, []);
}
