//! A child's week, for a parent.

use super::subject::{Subject, Went};
use super::{choosing, edge};
use crate::date::Date;
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::print::Worksheet;
use crate::link::Link;
use crate::profiles::Profile;
use crate::puzzle::results::{Entry, Log, Outcome};
use crate::saves::Device;

/// A week has too few puzzles of one grade to judge by.
pub const DAYS_JUDGED: usize = 28;
/// Of each grade, only so many of the latest count, so that what has been learnt is no longer shaky.
const LATEST_JUDGED: usize = 5;
const FEWEST_FIRM: usize = 3;
const FEWEST_SHAKY: usize = 2;

/// How a child does at one grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub subject: Subject,
    pub grade: usize,
    /// Won without hints, and in good time or few moves.
    pub good: usize,
    pub tried: usize,
}

pub struct Week {
    /// The last seven, the earliest first, each with the puzzles that were finished on it.
    pub days: Vec<(Date, usize)>,
    pub sessions: usize,
    /// For each game that has one, the highest firm grade. Harder puzzles that went well count for it.
    pub firm: Vec<Finding>,
    /// For each game that has one, the lowest shaky grade above that.
    pub shaky: Vec<Finding>,
    pub missed_hands: usize,
    /// Each with its subject and grade, or without for the missed hands.
    pub sheets: Vec<(Option<(Subject, usize)>, Link)>,
}

impl Week {
    pub fn of(device: &Device) -> Self {
        let (log, notebook) = (Log::of(device), Notebook::of(device));
        let latest_days = || std::iter::successors(Some(device.clock().today()), |date| date.previous());
        // A round or a sprint ends as won even if every hand was skipped.
        let is_win = |entry: &&Entry| entry.outcome == Outcome::Won && entry.score != Some(0);
        let wins_on = |date| log.entries().iter().filter(is_win).filter(move |entry| entry.date == date);
        let is_session = |entry: &&Entry| entry.game == choosing::GAME;
        let mut days = Vec::from_iter(
            latest_days().take(7).map(|date| (date, wins_on(date).filter(|win| !is_session(win)).count())),
        );
        days.reverse();

        let earliest = latest_days().take(DAYS_JUDGED).last();
        let (mut firm, mut shaky) = (Vec::new(), Vec::new());
        for subject in Subject::ALL {
            let recent = log.entries().iter().rev().filter(|entry| Some(entry.date) >= earliest);
            let tries = Vec::from_iter(recent.filter_map(|entry| subject.judge(entry)));
            let findings =
                Vec::from_iter((1..=subject.top_grade()).map(|grade| finding(subject, grade, &tries)));
            let highest_firm = findings.iter().copied().rfind(Finding::is_firm);
            let above = highest_firm.map_or(0, |finding| finding.grade);
            firm.extend(highest_firm);
            shaky.extend(findings[above..].iter().copied().find(Finding::is_shaky));
        }

        let sheet = |subject: Subject, grade| Some((Some((subject, grade)), subject.sheet(grade)?));
        let mut sheets =
            Vec::from_iter(shaky.iter().filter_map(|finding| sheet(finding.subject, finding.grade)));
        if sheets.is_empty() {
            let age = Profile::of(device).age;
            sheets.extend(
                Subject::ALL.into_iter().filter_map(|subject| sheet(subject, edge::of(subject, age, &log))),
            );
        }
        sheets.extend(Worksheet::of_missed(&notebook).map(|missed| (None, missed.link())));
        let sessions = days.iter().map(|&(date, _)| wins_on(date).filter(is_session).count()).sum();
        Self { days, sessions, firm, shaky, missed_hands: notebook.missed().len(), sheets }
    }

    pub fn days_played(&self) -> usize {
        self.days.iter().filter(|&&(_, finished)| finished > 0).count()
    }
}

/// By the latest tries at the grade, and the harder ones that went well. `tries` has the latest first.
fn finding(subject: Subject, grade: usize, tries: &[(usize, Went)]) -> Finding {
    let counted =
        tries.iter().filter(|&&(tried, went)| tried == grade || tried > grade && went >= Went::Well);
    let latest = Vec::from_iter(counted.take(LATEST_JUDGED));
    let good = latest.iter().filter(|&&&(_, went)| went >= Went::Well).count();
    Finding { subject, grade, good, tried: latest.len() }
}

impl Finding {
    /// Four in five went well.
    fn is_firm(&self) -> bool {
        self.tried >= FEWEST_FIRM && 5 * self.good >= 4 * self.tried
    }

    /// Half went well, or fewer. One slip is not enough.
    fn is_shaky(&self) -> bool {
        self.tried - self.good >= FEWEST_SHAKY && 2 * self.good <= self.tried
    }
}
