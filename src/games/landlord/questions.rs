//! What the game asks the workers. Endgames need no network, and so go to the one that every game has.

use serde::{Deserialize, Serialize};

use super::coach::{self, Advice, Mistake};
use super::endgame::analysis::{Analysis, Progress};
use super::endgame::puzzles::{self, Difficulty};
use super::endgame::solver::Endgame;
use super::player::Level;
use super::player::mind::Mind;
use super::rules::{Move, Play, SeatView, View, notation};
use crate::language::Text;
use crate::random;
use crate::work::{Question, Slices, at_once, then_answer, until_answers};

/// A few milliseconds of the endgame solver.
const STEPS_A_SLICE: u64 = 10_000;
const SLICES_A_REPORT: usize = 25;
/// Always the same, so that no reload or undo brings another answer. Each view still has numbers of its own.
const SEED: u64 = 0;

/// Has the worker downloaded, and its weights read, while the player still looks at their cards.
#[derive(Serialize, Deserialize)]
pub struct GetReady;

impl Question for GetReady {
    type Answer = ();

    fn answer(self) -> Slices<()> {
        at_once(|| _ = Mind::trained())
    }
}

/// The computer's bid or play.
#[derive(Serialize, Deserialize)]
pub struct Choose {
    pub view: SeatView,
    pub level: Level,
}

impl Question for Choose {
    type Answer = Move;

    fn answer(self) -> Slices<Move> {
        at_once(move || self.level.choose(Mind::trained(), &self.view, SEED))
    }
}

/// The computer's play in a [typed position](notation::view), in letters. `solve`, the benchmark and the tests ask it.
#[derive(Serialize, Deserialize)]
pub struct PlayTyped {
    pub level: Level,
    pub seed: u64,
    pub position: String,
}

impl PlayTyped {
    pub fn play(&self) -> Result<String, Text> {
        Ok(self.level.play(Mind::trained(), &notation::view(&self.position)?, self.seed).cards.to_string())
    }
}

impl Question for PlayTyped {
    type Answer = Result<String, Text>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || self.play())
    }
}

/// The best few plays, each with its reason.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub View);

impl Question for Advise {
    type Answer = Vec<(Advice, Text)>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let best = coach::advise(Mind::trained(), &self.0, coach::DEALS, SEED);
            best.into_iter().map(|advice| (advice.clone(), advice.reason(self.0.role))).collect()
        })
    }
}

/// The plays of one seat that cost most, each with the reason for the better play.
#[derive(Serialize, Deserialize)]
pub struct Review(pub Vec<(View, Play)>);

impl Question for Review {
    type Answer = Vec<(Mistake, Text)>;

    fn answer(self) -> Slices<Self::Answer> {
        let Self(turns) = self;
        let role = turns.first().map(|(view, _)| view.role);
        let judge = move |(turn, (view, played))| {
            coach::judge(Mind::trained(), turn, &view, played, coach::DEALS, SEED)
        };
        then_answer(turns.into_iter().enumerate().map(judge), move |mistakes| {
            let with_reason = |mistake: Mistake| Some((mistake.clone(), mistake.better.reason(role?)));
            coach::dearest(mistakes.into_iter().flatten().collect())
                .into_iter()
                .filter_map(with_reason)
                .collect()
        })
    }
}

/// Answered as the search goes on, at once when the winner is known, and last with the verdict.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct BestPlay(pub Endgame);

impl Question for BestPlay {
    type Answer = Progress;

    fn answer(self) -> Slices<Progress> {
        let (mut analysis, mut slices, mut wins) = (Some(Analysis::of_one_play(self.0)), 0, None);
        Box::new(std::iter::from_fn(move || {
            let progress = analysis.as_mut()?.advance(STEPS_A_SLICE);
            analysis.take_if(|_| progress.verdict.is_some());
            slices += 1;
            let is_news = std::mem::replace(&mut wins, progress.wins) != progress.wins || analysis.is_none();
            Some((is_news || slices % SLICES_A_REPORT == 0).then_some(progress))
        }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct NewEndgame {
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Question for NewEndgame {
    /// Its two hands.
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        let mut rng = random::seeded(self.seed);
        let try_one = move || {
            let [own, other] = puzzles::try_one(self.difficulty, &mut rng)?;
            Some(Some(format!("{own},{other}")))
        };
        until_answers(1, std::iter::repeat_with(try_one))
    }
}
