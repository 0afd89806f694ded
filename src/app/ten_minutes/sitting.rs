//! One day's session: its steps so far, and when it is over.

use super::subject::Subject;
use crate::date::Date;
use crate::link::Link;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

/// No step begins after this, so that the last ends at about ten minutes.
const ENOUGH_SECONDS: u64 = 9 * 60;
/// For a quick child.
const ENOUGH_STEPS: u64 = 8;
/// So long after its last step began, yesterday's session can still be finished.
pub const PAST_MIDNIGHT_MS: u64 = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A hand of 24 that is due again.
    Missed,
    /// With its place in the course.
    Lesson(Subject, usize),
    /// With its grade.
    Puzzle(Subject, usize),
}

impl Task {
    pub fn subject(self) -> Subject {
        match self {
            Self::Missed => Subject::TwentyFour,
            Self::Lesson(subject, _) | Self::Puzzle(subject, _) => subject,
        }
    }

    fn written(self) -> String {
        match self {
            Self::Missed => "missed:24:0".to_owned(),
            Self::Lesson(subject, place) => format!("lesson:{}:{place}", subject.slug()),
            Self::Puzzle(subject, grade) => format!("puzzle:{}:{grade}", subject.slug()),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(':');
        let (kind, subject, number) =
            (parts.next()?, Subject::from_slug(parts.next()?)?, parts.next()?.parse().ok()?);
        match kind {
            "missed" => Some(Self::Missed),
            "lesson" => Some(Self::Lesson(subject, number)),
            "puzzle" => Some(Self::Puzzle(subject, number)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub task: Task,
    /// In milliseconds since 1970.
    pub begun: u64,
    pub state: State,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// With the link that opens it.
    Open(Link),
    Done {
        seconds: u64,
    },
    /// With the time that was spent on trying.
    Skipped {
        seconds: u64,
    },
}

impl Step {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (task, begun) = (Task::parse(words.next()?)?, words.next()?.parse().ok()?);
        let state = match words.next()? {
            "open" => State::Open(Link::parse(words.next()?)),
            "done" => State::Done { seconds: words.next()?.parse().ok()? },
            _ => State::Skipped { seconds: words.next()?.parse().ok()? },
        };
        Some(Self { task, begun, state })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub date: Date,
    pub steps: Vec<Step>,
}

impl Sitting {
    pub const KEY: &str = "ten-minutes";

    pub fn of_today(device: &Device) -> Self {
        let (today, now) = (device.clock().today(), device.clock().now());
        let is_running = |sitting: &Self| {
            let is_recent = |step: &Step| now.saturating_sub(step.begun) < PAST_MIDNIGHT_MS;
            !sitting.is_over() && sitting.steps.last().is_some_and(is_recent)
        };
        let saved =
            device.load::<Self>(Self::KEY).filter(|sitting| sitting.date == today || is_running(sitting));
        saved.unwrap_or(Self { date: today, steps: Vec::new() })
    }

    /// The one that has been begun, and is neither done nor skipped.
    pub fn open_step(&self) -> Option<(&Step, &Link)> {
        let step = self.steps.last()?;
        if let State::Open(link) = &step.state { Some((step, link)) } else { None }
    }

    pub fn done(&self) -> impl Iterator<Item = Task> {
        self.steps.iter().filter(|step| matches!(step.state, State::Done { .. })).map(|step| step.task)
    }

    /// By time or by steps, whichever is further.
    pub fn percent(&self) -> u64 {
        let spent = |step: &Step| match step.state {
            State::Done { seconds } | State::Skipped { seconds } => seconds.min(ENOUGH_SECONDS),
            State::Open(_) => 0,
        };
        let seconds: u64 = self.steps.iter().map(spent).sum();
        (100 * seconds / ENOUGH_SECONDS).max(100 * self.done().count() as u64 / ENOUGH_STEPS).min(100)
    }

    pub fn is_over(&self) -> bool {
        self.percent() == 100
    }
}

impl Saved for Sitting {
    fn write(&self, save: &mut Writer) {
        save.field("date", &self.date);
        for Step { task, begun, state } in &self.steps {
            let state = match state {
                State::Open(link) => format!("open {link}"),
                State::Done { seconds } => format!("done {seconds}"),
                State::Skipped { seconds } => format!("skipped {seconds}"),
            };
            save.field("step", &format!("{} {begun} {state}", task.written()));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let steps = save.fields().filter(|&(name, _)| name == "step").map(|(_, line)| Step::parse(line));
        Ok(Self {
            date: save.parse("date")?,
            steps: steps.collect::<Option<_>>().ok_or(SaveError::BadField("step"))?,
        })
    }
}

/// Its results and its day of the streak are in the log.
impl Kept for Sitting {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Results;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
