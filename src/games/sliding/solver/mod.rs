//! The anytime solver: some solution at once, better ones from beams of growing width, and a
//! rising lower bound from IDA*, until the two meet. `docs/sliding.md` has the methods.

mod beam;
mod by_lines;
mod deepening;
mod duplicates;
mod estimate;
mod library;
mod lines_first;
mod partition;
mod pattern_database;
mod problem;
mod space;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::task::Poll;

use beam::Beam;
use deepening::Deepening;
use estimate::{Guide, Patterns};
pub use library::Library;
use library::TINY;
use lines_first::LinesFirst;
use partition::{MOST_PATTERNS, View};
use problem::Problem;
use serde::{Deserialize, Serialize};
pub use space::rank;

use super::board::Direction;
use super::rules::Position;

const FIRST_WIDTH: usize = 48;
const GROWTH: usize = 4;
/// The widest beam that runs while tables are still to be built.
const WIDTH_BEFORE_TABLES: usize = 512;
/// A beam remembers a move for each board of each layer; this many bound its memory.
const MOST_MOVES_REMEMBERED: usize = 7_000_000;
const WIDEST: usize = 1 << 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The best solution so far; there is none only before the first slice.
    pub moves: Option<Vec<Direction>>,
    /// No solution is shorter.
    pub lower_bound: usize,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Searching,
    BuildingTables,
    Finished,
}

impl Progress {
    pub fn is_proven(&self) -> bool {
        self.moves.as_ref().is_some_and(|moves| moves.len() == self.lower_bound)
    }

    fn to_beat(&self) -> usize {
        self.moves.as_ref().map_or(usize::MAX, Vec::len)
    }

    fn offer(&mut self, moves: Vec<Direction>) {
        if moves.len() < self.to_beat() {
            self.moves = Some(moves);
        }
    }
}

/// Beams, one after another, each wider than the last.
struct Widening<G: Guide> {
    guide: Rc<G>,
    beam: Option<Beam<G>>,
    width: usize,
}

impl<G: Guide> Widening<G> {
    fn new(guide: Rc<G>) -> Self {
        Self { guide, beam: None, width: FIRST_WIDTH }
    }

    /// Returns whether there was a beam left to run, no wider than `widest`.
    fn advance(&mut self, problem: &Problem, progress: &mut Progress, widest: usize) -> bool {
        if self.beam.is_none() && self.width > widest.min(MOST_MOVES_REMEMBERED / progress.to_beat().max(1)) {
            return false;
        }
        let beam = self
            .beam
            .get_or_insert_with(|| Beam::new(problem, self.guide.clone(), self.width, progress.to_beat()));
        if let Poll::Ready(moves) = beam.advance() {
            if let Some(moves) = moves {
                progress.offer(moves);
            }
            (self.beam, self.width) = (None, self.width * GROWTH);
        }
        true
    }
}

pub struct Solver {
    problem: Problem,
    progress: Progress,
    /// `None` for a board that is too large for tables.
    views: Option<[View; 2]>,
    without_tables: Option<Widening<LinesFirst>>,
    with_tables: Option<Box<dyn TableSearch>>,
}

impl Solver {
    pub fn new(position: &Position, library: &mut Library) -> Self {
        let problem = Problem::new(position);
        let views = partition::views(problem.shape, problem.goal_blank);
        // Small tables are no reason to drop large ones.
        views.iter().filter(|_| problem.shape.area() > 12).for_each(|views| library.keep_only(views));
        Self {
            progress: Progress { lower_bound: problem.manhattan_distance(), ..Progress::default() },
            views,
            problem,
            without_tables: None,
            with_tables: None,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Works for a slice. With no side above 4 the work ends only with a proof.
    pub fn advance(&mut self, library: &mut Library) -> &Progress {
        self.progress.activity = self.work(library);
        // A tiny board's first answer comes with its proof.
        while self.problem.shape.area() <= TINY && !self.progress.is_proven() {
            self.work(library);
        }
        if self.progress.moves.is_none() {
            self.progress.offer(by_lines::solve(&self.problem));
        }
        if self.progress.is_proven() {
            self.progress.activity = Activity::Finished;
        }
        &self.progress
    }

    fn work(&mut self, library: &mut Library) -> Activity {
        if self.with_tables.is_none() {
            // The first slice looks for the tables. If they are not there, rough beams come before building.
            if self.progress.moves.is_some() && self.search_without_tables() {
                return Activity::Searching;
            }
            self.with_tables = match &self.views {
                None => {
                    return if self.progress.moves.is_some() {
                        Activity::Finished
                    } else {
                        Activity::Searching
                    };
                }
                // Searches copy a board's readings often, so small boards get small ones.
                Some(views) if views[0].patterns.len() <= 3 => {
                    WithTables::<3>::start(&self.problem, views, library)
                }
                Some(views) if views[0].patterns.len() <= 5 => {
                    WithTables::<5>::start(&self.problem, views, library)
                }
                Some(views) => WithTables::<MOST_PATTERNS>::start(&self.problem, views, library),
            };
        }
        self.with_tables
            .as_mut()
            .map_or(Activity::BuildingTables, |search| search.advance(&self.problem, &mut self.progress))
    }

    fn search_without_tables(&mut self) -> bool {
        let beams =
            self.without_tables.get_or_insert_with(|| Widening::new(Rc::new(LinesFirst::new(&self.problem))));
        beams.advance(
            &self.problem,
            &mut self.progress,
            if self.views.is_some() { WIDTH_BEFORE_TABLES } else { WIDEST },
        )
    }
}

trait TableSearch {
    fn advance(&mut self, problem: &Problem, progress: &mut Progress) -> Activity;
}

/// IDA* and the beams, taking turns.
struct WithTables<const N: usize> {
    deepening: Deepening<N>,
    beams: Widening<[Patterns<N>; 2]>,
    turn: usize,
}

impl<const N: usize> WithTables<N> {
    /// `None` until the library has the tables.
    fn start(
        problem: &Problem,
        [straight, mirrored]: &[View; 2],
        library: &mut Library,
    ) -> Option<Box<dyn TableSearch>> {
        let views = Rc::new([Patterns::new(straight, library)?, Patterns::new(mirrored, library)?]);
        Some(Box::new(Self {
            deepening: Deepening::new(problem, views.clone(), library.automaton()),
            beams: Widening::new(views),
            turn: 0,
        }))
    }
}

impl<const N: usize> TableSearch for WithTables<N> {
    fn advance(&mut self, problem: &Problem, progress: &mut Progress) -> Activity {
        let aims_for_proof = problem.shape.width().max(problem.shape.height()) <= 4;
        self.turn += 1;
        // Most small boards are proven within the first turns. On large ones a proof is a piece of luck.
        let is_beams_turn =
            if aims_for_proof { self.turn > 100 && self.turn.is_multiple_of(3) } else { self.turn % 32 != 1 };
        if is_beams_turn {
            match self.beams.advance(problem, progress, WIDEST) {
                true => return Activity::Searching,
                false if !aims_for_proof => return Activity::Finished,
                false => {}
            }
        }
        if let Some(shortest) = self.deepening.advance() {
            progress.offer(shortest);
        }
        progress.lower_bound = progress.lower_bound.max(self.deepening.bound());
        Activity::Searching
    }
}
