//! Hands that are played one after another, as in a sprint or a round, and how each ended.

pub mod challenge;
pub mod round;
pub mod sprint;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use super::hand::Hand;
use super::hand::limits::Limits;
use super::learn::notebook::Notebook;
use super::play::rules::{Move, Position};
use crate::language::{Text, joined};
use crate::puzzle::{Attempt, OpenGame, Playable, Playthrough, Puzzle};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unaided,
    Hinted,
    Skipped,
}

impl Ending {
    /// As saves and links write it.
    pub fn letter(self) -> char {
        ['w', 'h', 's'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        [Self::Unaided, Self::Hinted, Self::Skipped].into_iter().find(|ending| ending.letter() == letter)
    }
}

#[derive(Clone, PartialEq)]
pub struct Series {
    /// Once the series is over, the last hand as it was left.
    pub hand: Playthrough<Position>,
    pub is_hinted: bool,
    /// The next one is last.
    waiting: Vec<Position>,
    pub done: Vec<(Position, Ending)>,
    /// The time on the clock when the last of those ended.
    pub done_after_ms: u64,
    /// The part of that time which went on hands that were not won unaided.
    pub missed_ms: u64,
    pub has_run_out: bool,
}

impl Series {
    /// `None` without hands.
    pub fn of(hands: Vec<Hand>, limits: Limits) -> Option<Self> {
        let mut waiting = Vec::from_iter(hands.into_iter().rev().map(|hand| Position::new(hand, limits)));
        let hand = Playthrough::new(waiting.pop()?);
        Some(Self {
            hand,
            is_hinted: false,
            waiting,
            done: Vec::new(),
            done_after_ms: 0,
            missed_ms: 0,
            has_run_out: false,
        })
    }

    /// All its hands, in order.
    pub fn hands(&self) -> Vec<Hand> {
        let present = (!self.has_run_out).then(|| self.hand.start());
        let starts = self.done.iter().map(|(start, _)| start).chain(present).chain(self.waiting.iter().rev());
        starts.map(|start| start.hand().clone()).collect()
    }

    pub fn endings(&self) -> Vec<Ending> {
        self.done.iter().map(|&(_, ending)| ending).collect()
    }

    pub fn missed(&self) -> Vec<Hand> {
        let missed = self.done.iter().filter(|(_, ending)| *ending != Ending::Unaided);
        missed.map(|(start, _)| start.hand().clone()).collect()
    }

    /// A win brings the next hand. So does a wrong "no solution", or it would be a free guess.
    pub fn play(&mut self, step: Move) -> Result<(), Text> {
        let outcome = self.hand.play(step);
        if self.hand.is_won() {
            self.end_hand(if self.is_hinted { Ending::Hinted } else { Ending::Unaided });
        } else if step == Move::NoSolution {
            let cards = Text::list(self.hand.start().hand().cards().iter().map(Text::plain));
            self.skip();
            return Err(text!(
                "The last hand, {cards}, did have a solution.",
                "上一题 {cards} 其实有解。",
                cards = cards
            ));
        }
        outcome.map_err(Text::from)
    }

    pub fn skip(&mut self) {
        self.end_hand(Ending::Skipped);
    }

    fn end_hand(&mut self, ending: Ending) {
        self.done.push((self.hand.start().clone(), ending));
        self.is_hinted = false;
        match self.waiting.pop() {
            Some(start) => self.hand = Playthrough::new(start),
            None => self.has_run_out = true,
        }
    }
}

/// For a move that would end the hand. The next one is on the table by the time that it is read.
pub fn praise_for(position: &Position, step: Move) -> Option<Text> {
    let Some(combination) = step.combination() else {
        return Some(Text::new("Right: the last hand had no solution.", "答对了，上一题确实无解。"));
    };
    let after = position.after(&[combination]);
    let made = after.last_card().filter(|_| !after.is_lost())?;
    let target = made.value();
    Some(text!("Last hand won: {made} = {target}", "上一题答对了：{made} = {target}"))
}

/// A game that is made of a series.
pub trait InSeries: Playable {
    fn series(&self) -> &Series;
    fn series_mut(&mut self) -> &mut Series;
    /// Brings the rest of the attempt into line with its series, before and after each change.
    fn settle(attempt: &mut Attempt<Self>, just_ended: &[Ending], device: &Device);
}

/// Edits the series, and tells the notebook of each hand that is missed or won.
pub fn change<G: InSeries, T>(open: &mut OpenGame<G>, edit: impl FnOnce(&mut Series) -> T) -> Option<T> {
    let device = open.device().clone();
    open.change(|attempt| {
        G::settle(attempt, &[], &device);
        let series = attempt.game.series_mut();
        let done_before = series.done.len();
        let outcome = edit(series);
        for (start, ending) in &series.done[done_before..] {
            if *ending != Ending::Unaided {
                let spent_ms = attempt.elapsed_ms.saturating_sub(series.done_after_ms);
                series.missed_ms = series.missed_ms.saturating_add(spent_ms);
            }
            series.done_after_ms = attempt.elapsed_ms;
            // Which hand was looked up is not known, so no later win is sure to be unaided.
            if *ending != Ending::Unaided || !attempt.help.has_looked {
                Notebook::note(&device, start, *ending == Ending::Unaided);
            }
        }
        if series.is_hinted || series.hand.position().is_lost() {
            Notebook::note(&device, series.hand.start(), false);
        }
        let just_ended = series.endings().split_off(done_before);
        G::settle(attempt, &just_ended, &device);
        outcome
    })
}

impl Saved for Series {
    fn write(&self, save: &mut Writer) {
        let done =
            self.done.iter().map(|(start, ending)| format!("{}{}", ending.letter(), start.write_setup()));
        self.hand.write(save);
        save.field("waiting", &joined(self.waiting.iter().map(Position::write_setup), " "));
        save.field("done", &joined(done, " "));
        save.field("done-after", &self.done_after_ms);
        if self.missed_ms > 0 {
            save.field("missed-ms", &self.missed_ms);
        }
        save.field("hinted", &self.is_hinted);
        save.field("ran-out", &self.has_run_out);
    }

    /// A sprint of an earlier release has only its present and waiting hands.
    fn read(save: &Reader) -> Result<Self, SaveError> {
        let ended = |word: &str| {
            let mut rest = word.chars();
            let ending = Ending::from_letter(rest.next()?)?;
            Some((Position::read_setup(rest.as_str())?, ending))
        };
        let done = save.raw("done").unwrap_or_default().split_whitespace().map(ended);
        Ok(Self {
            hand: Playthrough::read(save)?,
            is_hinted: save.parse("hinted").unwrap_or(false),
            waiting: save.with("waiting", Position::read_setups)?,
            done: done.collect::<Option<_>>().ok_or(SaveError::BadField("done"))?,
            done_after_ms: save.parse("done-after").unwrap_or(0),
            missed_ms: save.parse("missed-ms").unwrap_or(0),
            has_run_out: save.parse("ran-out").unwrap_or(false),
        })
    }
}
