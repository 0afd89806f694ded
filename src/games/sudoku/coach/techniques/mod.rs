//! The solver that explains. Each file finds one family of patterns, and puts them into words.
//! None of them can see the solution.

mod almost_locked_sets;
mod cages;
mod catalogue;
mod chains;
mod direct;
mod fish;
mod forcing;
mod intersections;
mod leftovers;
mod path;
mod rule_of_45;
mod single_digit;
mod singles;
mod subsets;
#[cfg(test)]
mod sum_tests;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub use catalogue::Technique;
pub use forcing::InnerProof;
use forcing::Reach;
pub use path::{Path, walk};

use super::lesson::{Frame, Lesson};
use super::level::Rating;
use super::phrases;
use crate::games::sudoku::grid::candidates::{Candidate, Candidates, Marks};
use crate::games::sudoku::grid::sets::Cells;
use crate::language::Text;

/// What the files of this folder have in common.
mod prelude {
    pub(super) use super::{Findings, Pattern};
    pub use crate::games::sudoku::coach::lesson::{Arrow, Frame, Ray};
    pub use crate::games::sudoku::coach::level::Rating;
    pub use crate::games::sudoku::coach::phrases as say;
    pub use crate::games::sudoku::grid::cage::Cage;
    pub use crate::games::sudoku::grid::candidates::{Candidate, Candidates, Marks};
    pub use crate::games::sudoku::grid::digits::Digit;
    pub use crate::games::sudoku::grid::geometry::{Cell, Unit, UnitKind};
    pub use crate::games::sudoku::grid::layout::Layout;
    pub use crate::games::sudoku::grid::sets::{Cells, Digits};
    pub use crate::language::{Text, counted, joined};
}

/// The reason for a step, as data. Words are made only when somebody asks.
trait Pattern {
    /// Where to look.
    fn pointer(&self) -> Frame;
    /// The reason. The step adds what it removes to the last frame.
    fn frames(&self, board: &Candidates) -> Vec<Frame>;
    /// The candidates whose absence makes the pattern; a forcing chain traces them to their causes.
    fn premises(&self) -> Marks {
        Marks::default()
    }
    /// The cells whose candidates matter. A fresh killer has hundreds, which would hide those few.
    fn scope(&self) -> Cells {
        Cells::ALL
    }
    /// For a forcing chain: records the same argument in another position, if it holds there.
    fn prove_again(&self, _found: &mut Findings, _reach: Reach) {}
}

const BEYOND_PEOPLE: Text = Text::new(
    "This chain of chains is beyond what people find unaided.",
    "这是链中套链，人不借助工具是找不到的。",
);

pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// How much there is to follow: a chain's inferences, or the ways to make a sum.
    length: usize,
    pub place: Option<Candidate>,
    pub remove: Marks,
    pattern: Box<dyn Pattern>,
}

impl Step {
    pub fn apply(&self, board: &mut Candidates) {
        self.remove.iter().for_each(|candidate| board.remove(candidate));
        if let Some(candidate) = self.place {
            board.place(candidate);
        }
    }

    /// `board` is the position in which the step was found.
    pub fn lesson(&self, board: &Candidates) -> Lesson {
        let mut frames = self.pattern.frames(board);
        if let Some(last) = frames.last_mut() {
            last.placed = self.place;
            if !self.remove.is_empty() {
                (last.removed, last.text) = (self.remove, last.text.and(&phrases::removal(self.remove)));
            }
        }
        let Self { technique, rating, place, remove, .. } = *self;
        let mut pointer = self.pattern.pointer();
        if technique.is_nested() {
            for opening in [&mut pointer].into_iter().chain(frames.first_mut()) {
                opening.text = BEYOND_PEOPLE.and(&opening.text);
            }
        }
        let candidates =
            technique.needs_marks().then(|| board.marks().within(self.pattern.scope() | remove.cells()));
        Lesson { technique, rating, pointer, frames, candidates, place, remove }
    }

    /// A dynamic chain's conclusion in a later position, by the simplest kind of chain that now reaches it.
    fn proved_again(&self, board: &Candidates) -> Option<Self> {
        let conclusion = self.place.or(self.remove.iter().next())?;
        if !board.marks().contains(conclusion) {
            return None;
        }
        let mut kinds =
            forcing::DYNAMIC.into_iter().take_while(|&(technique, _)| technique <= self.technique);
        kinds.find_map(|(technique, reach)| {
            let mut found = Findings::new(technique, board);
            self.pattern.prove_again(&mut found, reach);
            found.steps.pop()
        })
    }

    /// Lower is taken first: the lowest rating, the shortest chain, then the most progress.
    fn preference(&self) -> (Rating, usize, std::cmp::Reverse<usize>) {
        (self.rating, self.length, std::cmp::Reverse(self.remove.len()))
    }
}

/// Collects the steps of one technique.
struct Findings<'a> {
    board: &'a Candidates,
    technique: Technique,
    steps: Vec<Step>,
}

impl<'a> Findings<'a> {
    fn new(technique: Technique, board: &'a Candidates) -> Self {
        Self { board, technique, steps: Vec::new() }
    }

    fn best_first(&mut self) -> Vec<Step> {
        self.steps.sort_by_cached_key(Step::preference);
        std::mem::take(&mut self.steps)
    }

    fn place(&mut self, candidate: Candidate, pattern: impl Pattern + 'static) -> &mut Step {
        self.add(Some(candidate), Marks::default(), Box::new(pattern))
    }

    /// Records a step if any of `marks` is still a candidate.
    fn remove(&mut self, marks: Marks, pattern: impl Pattern + 'static) -> Option<&mut Step> {
        let remove = marks & self.board.marks();
        (!remove.is_empty()).then(|| self.add(None, remove, Box::new(pattern)))
    }

    fn add(&mut self, place: Option<Candidate>, remove: Marks, pattern: Box<dyn Pattern>) -> &mut Step {
        let (technique, index) = (self.technique, self.steps.len());
        self.steps.push(Step { technique, rating: technique.rating(), length: 0, place, remove, pattern });
        &mut self.steps[index]
    }
}

/// The technique's steps in this position, enough to cover all that it can conclude, the best first.
pub fn find(technique: Technique, board: &Candidates) -> Vec<Step> {
    use Technique::*;
    if !technique.applies_to(&board.layout) {
        return Vec::new();
    }
    let found = &mut Findings::new(technique, board);
    match technique {
        LastCell => singles::last_cells(found),
        HiddenSingleInBox => singles::hidden(found, board.layout.boxes()),
        HiddenSingleInLine => singles::hidden(found, board.layout.lines()),
        NakedSingle => singles::naked(found),
        DirectPointing => direct::intersections(found, intersections::pointing(board)),
        DirectClaiming => direct::intersections(found, intersections::claiming(board)),
        DirectHiddenPair => direct::hidden_subsets(found, 2),
        DirectHiddenTriple => direct::hidden_subsets(found, 3),
        Pointing => intersections::find(found, intersections::pointing(board)),
        Claiming => intersections::find(found, intersections::claiming(board)),
        DiagonalPointing => intersections::find(found, intersections::with_diagonals(board)),
        CommonPeer => intersections::common_peers(found),
        Leftovers => leftovers::find(found),
        LastCellOfCage => cages::last_cells(found),
        CageCombinations => cages::combinations(found),
        HiddenSingleInCage => cages::singles(found),
        CageFit => cages::fits(found),
        CageMustHold => cages::needed_digits(found),
        RuleOf45 => rule_of_45::singles(found),
        InniesAndOuties => rule_of_45::innies_and_outies(found),
        NakedPair => subsets::naked(found, 2),
        NakedTriple => subsets::naked(found, 3),
        NakedQuad => subsets::naked(found, 4),
        HiddenPair => subsets::hidden(found, 2),
        HiddenTriple => subsets::hidden(found, 3),
        HiddenQuad => subsets::hidden(found, 4),
        XWing => fish::plain(found, 2),
        Swordfish => fish::plain(found, 3),
        Jellyfish => fish::plain(found, 4),
        FinnedXWing => fish::finned(found, 2),
        FinnedSwordfish => fish::finned(found, 3),
        FinnedJellyfish => fish::finned(found, 4),
        Skyscraper => single_digit::skyscrapers(found),
        TwoStringKite => single_digit::kites(found),
        EmptyRectangle => single_digit::empty_rectangles(found),
        XyWing => wings::with_pivot(found, 2),
        XyzWing => wings::with_pivot(found, 3),
        WWing => wings::w_wings(found),
        UniqueRectangle => uniqueness::rectangles(found),
        BugPlusOne => uniqueness::bug_plus_one(found),
        XChain => chains::find(found, chains::Links::OneDigit),
        XyChain => chains::find(found, chains::Links::TwoCandidateCells),
        AlternatingChain => chains::find(found, chains::Links::Any),
        AlsXz => almost_locked_sets::find(found),
        DigitContradiction => forcing::contradictions(found, Reach::OneDigit),
        CellForcingChain => forcing::cases_of_cells(found),
        UnitForcingChain => forcing::cases_of_units(found),
        DynamicForcingChain
        | ForcingChainWithPatterns
        | NestedChain
        | NestedCases
        | NestedDynamicChain
        | DeeplyNestedChain => forcing::dynamic(found),
    }
    found.best_first()
}
