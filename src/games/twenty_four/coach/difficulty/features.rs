//! What makes a path of steps, or a hand, easy or hard to see. After a change here, run `scripts/fit-24.js`.

use crate::games::twenty_four::coach::paths::{self, Turn};
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::expression::Step;
use crate::games::twenty_four::hand::fraction::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::play::rules::Position;

macro_rules! groups {
    ($($(#[$meaning:meta])* $group:ident,)*) => {
        /// Each has a weight for each of its variants, such as the four operators.
        #[derive(Clone, Copy)]
        pub enum Group {
            $($(#[$meaning])* $group,)*
        }

        pub const NAMES: &[&str] = &[$(stringify!($group),)*];
    };
}

groups! {
    /// By operator and place in the path.
    Stage,
    /// a−a and a÷a; ×1 and +0; ×0. Such a step has no other features of its operands.
    Trick,
    SmallerSize,
    LargerSize,
    Twins,
    BothOdd,
    /// A fraction; a value above the target; one above twice that.
    Unwieldy,
    BeyondTimesTable,
    Carry,
    /// The smaller operand is 1, or 2; an operand is 10.
    Round,
    /// By operator, and for a product by its smaller factor.
    Ending,
    EndsWithFactor,
    /// The value on the way.
    Result,
    /// Two operators in a row, and whether the second starts afresh.
    Sequence,
    Card,
    DifferentCards,
    /// Two or three of the cards already make the target, which leads people astray.
    Decoy,
}

/// Takes a group, a variant and an amount.
pub type Sink<'a> = dyn FnMut(Group, usize, f32) + 'a;

fn note(sink: &mut Sink, group: Group, variant: usize, holds: bool) {
    if holds {
        sink(group, variant, 1.0);
    }
}

pub fn of_path(path: &[Turn], target: u16, sink: &mut Sink) {
    const LANDMARKS: [f32; 9] = [0.0, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 12.0];
    for (index, Turn { step, .. }) in path.iter().enumerate() {
        let (operator, result, left_to_go) =
            (step.operator as usize, step.result.roughly(), path.len() - 1 - index);
        sink(Group::Stage, 4 * left_to_go.min(2) + operator, 1.0);
        match trick(step) {
            Some(trick) => sink(Group::Trick, 8 * trick + 4 * usize::from(left_to_go == 0) + operator, 1.0),
            None => of_operands(step, left_to_go == 0, target.into(), sink),
        }
        if let Some(next) = path.get(index + 1) {
            let landmark =
                LANDMARKS.into_iter().chain([target.into()]).position(|landmark| landmark == result);
            sink(Group::Result, landmark.unwrap_or(10 + usize::from(result % 2.0 != 0.0)), 1.0);
            sink(
                Group::Sequence,
                16 * usize::from(next.is_fresh) + 4 * operator + next.step.operator as usize,
                1.0,
            );
        }
    }
}

pub fn trick(&Step { left, operator, right, .. }: &Step) -> Option<usize> {
    let has = |number: u16| right == number.into() || left == number.into();
    match operator {
        Subtract | Divide if left == right => Some(0),
        Add | Subtract if has(0) => Some(1),
        Multiply if has(1) => Some(1),
        Divide if right == 1.into() => Some(1),
        Multiply | Divide if has(0) => Some(2),
        _ => None,
    }
}

fn of_operands(step: &Step, is_last: bool, target: f32, sink: &mut Sink) {
    let [left, right, result] = [step.left, step.right, step.result].map(|value| value.roughly().abs());
    let (smaller, larger) = (left.min(right), left.max(right));
    let (operator, staged) = (step.operator as usize, 4 * usize::from(is_last) + step.operator as usize);
    // Measured from typical sizes, so that the penalty on weights does not shift the operators' own.
    sink(Group::SmallerSize, staged, smaller.ln_1p() - 1.5);
    sink(Group::LargerSize, staged, larger.ln_1p() - 2.3);
    note(sink, Group::Twins, staged, left == right);
    note(sink, Group::BothOdd, staged, left % 2.0 == 1.0 && right % 2.0 == 1.0);
    let (peak, comfortable) = (result.max(larger), target.max(24.0));
    for (variant, holds) in
        [!step.result.is_whole(), peak > comfortable, peak > 2.0 * comfortable].into_iter().enumerate()
    {
        note(sink, Group::Unwieldy, variant, holds);
    }
    for (variant, holds) in
        [smaller == 1.0, smaller == 2.0, left == 10.0 || right == 10.0].into_iter().enumerate()
    {
        note(sink, Group::Round, 4 * variant + operator, holds);
    }
    match step.operator {
        Add => note(sink, Group::Carry, 0, left % 10.0 + right % 10.0 >= 10.0),
        Subtract => note(sink, Group::Carry, 1, left % 10.0 < right % 10.0),
        Multiply => note(sink, Group::BeyondTimesTable, 0, larger > 10.0),
        Divide => note(sink, Group::BeyondTimesTable, 1, right.max(result) > 10.0),
    }
    let is_whole_product = step.operator == Multiply && step.left.is_whole() && step.right.is_whole();
    note(
        sink,
        Group::Ending,
        if is_whole_product { 2 + (smaller as usize).clamp(2, 4) } else { operator },
        is_last,
    );
    note(
        sink,
        Group::EndsWithFactor,
        operator,
        is_last && step.left.is_whole() && step.right.is_whole() && smaller > 1.0 && target % smaller == 0.0,
    );
}

pub fn of_hand(hand: &Hand, limits: Limits, sink: &mut Sink) {
    let cards = hand.cards();
    cards.iter().for_each(|&card| sink(Group::Card, card.clamp(1, 13) as usize - 1, 1.0));
    sink(
        Group::DifferentCards,
        (1..cards.len()).filter(|&index| !cards[..index].contains(&cards[index])).count().min(3),
        1.0,
    );
    let makes_target = |a: u16, b: u16| {
        [Add, Multiply]
            .iter()
            .any(|operator: &Operator| operator.gives(a.into(), b.into(), hand.target().into()))
    };
    note(
        sink,
        Group::Decoy,
        0,
        (1..cards.len()).any(|index| cards[..index].iter().any(|&other| makes_target(cards[index], other))),
    );
    for fewer in (0..cards.len()).filter_map(|index| hand.without(index)) {
        if paths::can_be_won(&Position::new(fewer, limits)) {
            sink(Group::Decoy, 1, 0.5);
        }
    }
}
