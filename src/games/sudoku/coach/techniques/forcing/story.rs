//! Tells a forcing chain, one inference at a time.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::implications::{Cause, Claim, Implications, Inference, Reach};
use super::{Chain, record};
use crate::games::sudoku::coach::techniques::prelude::*;

/// A set of cases, of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Split {
    Cell(Cell),
    Unit(Unit, Digit),
}

impl Split {
    pub fn cases(self, board: &Candidates) -> impl Iterator<Item = Candidate> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (Cells::of(cell), board.at(cell)),
            Self::Unit(unit, digit) => (board.places_in(unit, digit), Digits::of(digit)),
        };
        digits.iter().flat_map(move |digit| cells.iter().map(move |cell| Candidate { cell, digit }))
    }

    /// The cases on an empty grid.
    fn span(self) -> Marks {
        match self {
            Self::Cell(cell) => Marks::of(Cells::of(cell), Digits::ALL),
            Self::Unit(unit, digit) => Marks::of_digit(unit.cells, digit),
        }
    }
}

fn state(claim: Claim) -> Text {
    if claim.is_true { say::is(claim.candidate) } else { say::is_not(claim.candidate) }
}

fn are_of_one_pattern(one: &&Inference, other: &&Inference) -> bool {
    matches!((&one.cause, &other.cause), (Cause::Pattern(one), Cause::Pattern(other)) if Rc::ptr_eq(one, other))
}

/// A frame for each inference that the results need, or for all that one pattern gives. A candidate that a true one
/// rules out gets no frame of its own unless it is a result: it is told with the inference that uses it.
fn tell(all: &Implications, results: &[Claim], opening: &Text) -> Vec<Frame> {
    let (mut frames, mut so_far) = (Vec::new(), Frame::default());
    for together in all.proof(results).chunk_by(are_of_one_pattern) {
        let inference @ Inference { claim, cause } = together[0];
        let concluded = Marks::from_iter(together.iter().map(|inference| inference.claim.candidate));
        if matches!(cause, Cause::Conflict(_)) && !results.contains(claim) {
            continue;
        }
        let mut arrows = Vec::new();
        for ground in all.grounds(inference) {
            if matches!(cause, Cause::Chain(_)) {
                // There are too many for arrows.
                so_far.contrasts.insert(ground.candidate);
                continue;
            }
            if let Cause::Conflict(from) = all.inference(ground).cause {
                arrows.push(Arrow { from, to: ground.candidate, is_strong: false });
                so_far.contrasts.insert(ground.candidate);
            }
            if !matches!(cause, Cause::Pattern(_)) {
                arrows.push(Arrow { from: ground.candidate, to: claim.candidate, is_strong: claim.is_true });
            }
        }
        let marked = if claim.is_true { &mut so_far.holds } else { &mut so_far.contrasts };
        *marked = *marked | concluded;
        let Frame { text, area, pattern: helpers, inner, .. } = reason(all, inference, concluded, opening);
        frames.push(Frame {
            inner,
            text,
            area,
            helpers,
            arrows,
            pattern: concluded.cells(),
            ..so_far.clone()
        });
    }
    frames
}

/// The grounds that no frame has told yet: why they fall, and which they are. `None` if there are none.
fn fresh_losses(all: &Implications, inference: &Inference) -> Option<(Text, Marks)> {
    let (mut causes, mut lost) = (BTreeSet::new(), Marks::default());
    for ground in all.grounds(inference) {
        if let Cause::Conflict(other) = all.inference(ground).cause {
            causes.insert(other);
            lost.insert(ground.candidate);
        }
    }
    (!causes.is_empty()).then(|| (Text::list(causes.into_iter().map(say::is)), lost))
}

/// `concluded` has the inference's candidate, and any others that its pattern removes.
fn reason(all: &Implications, inference: &Inference, concluded: Marks, opening: &Text) -> Frame {
    let Inference { claim, cause } = inference;
    let Candidate { cell, digit } = claim.candidate;
    match cause {
        Cause::Supposed => Frame::saying(opening.clone(), Cells::NONE),
        Cause::Conflict(other) => {
            let text = text!(
                "Since {other}, {claim}.",
                "因为 {other}，所以 {claim}。",
                other = say::is(*other),
                claim = state(*claim)
            );
            Frame::saying(text, Cells::NONE)
        }
        Cause::LastInCell => {
            let text = match fresh_losses(all, inference) {
                Some((since, lost)) => text!(
                    "Since {since}, {cell} loses {lost}. Only {digit} is left there.",
                    "因为 {since}，{cell} 不能是 {lost}，只能是 {digit}。",
                    since = since,
                    cell = say::cell(cell),
                    lost = say::digits(lost.digits()),
                ),
                None => text!(
                    "Now only {digit} is left in {cell}.",
                    "这样 {cell} 就只剩下 {digit}。",
                    cell = say::cell(cell)
                ),
            };
            Frame::saying(text, Cells::NONE)
        }
        Cause::LastInUnit(unit) => {
            let (cells, unit, cell) = (unit.cells, say::unit(*unit), say::cell(cell));
            let text = match fresh_losses(all, inference) {
                Some((since, lost)) => text!(
                    "Since {since}, {digit} is ruled out of {lost}. So in {unit} it goes into {cell}.",
                    "因为 {since}，{lost} 不能是 {digit}，{unit}的 {digit} 只能在 {cell}。",
                    since = since,
                    lost = say::cells(lost.cells()),
                    unit = unit,
                    cell = cell,
                ),
                None => text!(
                    "Now {cell} is the only place for {digit} in {unit}.",
                    "这样{unit}的 {digit} 就只能在 {cell}。",
                    unit = unit,
                    cell = cell,
                ),
            };
            Frame::saying(text, cells)
        }
        Cause::Pattern(found) => {
            let (step, board) = &**found;
            let in_one = |first: Frame, next: Frame| Frame { text: first.text.and(&next.text), ..next };
            let frame = step.pattern.frames(board).into_iter().reduce(in_one).unwrap_or_default();
            let text = text!(
                "Now {claims}, by a pattern: {name}. {why}",
                "这时 {claims}，依据是{name}：{why}",
                name = step.technique.name(),
                why = frame.text,
                claims = Text::list(concluded.iter().map(say::is_not)),
            );
            Frame { text, ..frame }
        }
        Cause::Chain(chain) => {
            let text = text!(
                "An inner chain now shows that {claim}.",
                "这时一条内层的链可以证明 {claim}。",
                claim = state(*claim),
            );
            Frame { inner: Some(Box::new(chain.to_open(all.supposed()))), ..Frame::saying(text, Cells::NONE) }
        }
    }
}

pub struct Contradiction {
    implications: Rc<Implications>,
    clash: Candidate,
}

impl Contradiction {
    pub fn in_case(implications: Rc<Implications>) -> Option<Self> {
        Some(Self { clash: implications.clash?, implications })
    }

    fn both_sides(&self) -> [Claim; 2] {
        [Claim::on(self.clash), Claim::off(self.clash)]
    }
}

impl Chain for Contradiction {
    fn length(&self) -> usize {
        self.implications.length(&self.both_sides())
    }

    fn result(&self) -> Claim {
        Claim::off(self.implications.supposed())
    }
}

impl Pattern for Contradiction {
    fn premises(&self) -> Marks {
        self.implications.premises(&self.both_sides())
    }

    fn prove_again(&self, found: &mut Findings, reach: Reach) {
        let implications = Implications::of(self.implications.supposed(), found.board, reach);
        if let Some(chain) = Self::in_case(Rc::new(implications)) {
            record(found, chain);
        }
    }

    fn pointer(&self) -> Frame {
        let supposed = self.implications.supposed();
        let text = text!(
            "Suppose that {case}. What goes wrong?",
            "假设 {case}，会出什么问题？",
            case = say::is(supposed)
        );
        Frame { pattern: Cells::of(supposed.cell), ..Frame::saying(text, Cells::NONE) }
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let supposed = self.implications.supposed();
        let opening = text!("Suppose that {case}.", "假设 {case}。", case = say::is(supposed));
        let mut frames = tell(&self.implications, &self.both_sides(), &opening);
        let digit = self.clash.digit;
        let text = text!(
            "Now {cell} both is and is not {digit}: a contradiction. So the assumption was wrong.",
            "{cell} 既是 {digit} 又不是 {digit}，矛盾，所以假设不成立。",
            cell = say::cell(self.clash.cell),
        );
        let contrasts = Marks::from_iter([self.clash]);
        frames.push(Frame { text, helpers: Cells::of(self.clash.cell), contrasts, ..self.pointer() });
        frames
    }
}

pub struct EveryCase {
    pub split: Split,
    pub cases: Vec<Rc<Implications>>,
    pub result: Claim,
}

impl EveryCase {
    pub fn reaching(result: Claim, split: Split, cases: Vec<Rc<Implications>>) -> Option<Self> {
        let is_proof = !cases.is_empty() && cases.iter().all(|case| case.has(result));
        is_proof.then_some(Self { split, cases, result })
    }
}

impl Chain for EveryCase {
    fn length(&self) -> usize {
        self.cases.iter().map(|case| case.length(&[self.result])).sum()
    }

    fn result(&self) -> Claim {
        self.result
    }
}

impl Pattern for EveryCase {
    fn premises(&self) -> Marks {
        // It rests on there being no other case, too.
        self.cases.iter().fold(self.split.span(), |all, case| all | case.premises(&[self.result]))
    }

    fn prove_again(&self, found: &mut Findings, reach: Reach) {
        let mut cases = Vec::new();
        for case in self.split.cases(found.board) {
            let implications = Implications::of(case, found.board, reach);
            if !implications.has(self.result) {
                return;
            }
            cases.push(Rc::new(implications));
        }
        if let Some(chain) = Self::reaching(self.result, self.split, cases) {
            record(found, chain);
        }
    }

    fn pointer(&self) -> Frame {
        let pattern = self.cases.iter().map(|case| case.supposed().cell).collect();
        let text = match self.split {
            Split::Cell(cell) => text!(
                "Try each candidate of {cell}.",
                "逐一试试 {cell} 的每个候选数。",
                cell = say::cell(cell)
            ),
            Split::Unit(unit, digit) => text!(
                "Try each place for {digit} in {unit}.",
                "逐一试试{unit}里 {digit} 的每个位置。",
                unit = say::unit(unit)
            ),
        };
        Frame { pattern, ..Frame::saying(text, self.split.span().cells()) }
    }

    fn frames(&self, _: &Candidates) -> Vec<Frame> {
        let count = self.cases.len();
        let tell_case = |(number, case): (usize, &Rc<Implications>)| {
            let opening = text!(
                "Case {number} of {count}: {case}.",
                "情况 {number}（共 {count} 种）：{case}。",
                case = say::is(case.supposed())
            );
            tell(case, &[self.result], &opening)
        };
        let text = text!(
            "One of the {count} cases is true, and in each of them {result}.",
            "这 {count} 种情况必有一种成立，而每一种都推出 {result}。",
            result = state(self.result),
        );
        let conclusion =
            Frame { text, holds: self.cases.iter().map(|case| case.supposed()).collect(), ..self.pointer() };
        (1..).zip(&self.cases).flat_map(tell_case).chain([conclusion]).collect()
    }
}
