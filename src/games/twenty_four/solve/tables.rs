//! Every value that each small set of the cards can make.
//!
//! A formula splits its cards in two at its last step. The smaller part has a table, and each of its
//! values says what the other part would have to be. Values are never negative: signs can always
//! be moved outward, and the target has none.

use std::cell::OnceCell;

use super::number::Number;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::Operator;
use crate::games::twenty_four::hand::{Hand, MOST_CARDS};

/// A set of the cards, a bit for each.
pub type Set = u8;

/// An operator, and whether the smaller part stands on its right.
#[derive(Clone, Copy)]
pub struct Join {
    pub operator: Operator,
    pub is_swapped: bool,
}

impl Join {
    /// Those of sums, then those of products.
    pub const ALL: [Self; 6] = [
        Self { operator: Operator::Add, is_swapped: false },
        Self { operator: Operator::Subtract, is_swapped: true },
        Self { operator: Operator::Subtract, is_swapped: false },
        Self { operator: Operator::Multiply, is_swapped: false },
        Self { operator: Operator::Divide, is_swapped: true },
        Self { operator: Operator::Divide, is_swapped: false },
    ];

    /// The left and the right operand.
    pub fn order<T>(self, known: T, other: T) -> (T, T) {
        if self.is_swapped { (other, known) } else { (known, other) }
    }

    /// The one value that makes `target` when joined to `known`, if there is just one.
    #[inline(always)]
    pub fn needed<N: Number>(self, known: N, target: N) -> Option<N> {
        match (self.operator, self.is_swapped) {
            (Operator::Add, _) => target.apply(Operator::Subtract, known),
            (Operator::Subtract, true) => target.apply(Operator::Add, known),
            (Operator::Subtract, false) => known.apply(Operator::Subtract, target),
            _ if known.is_zero() => None,
            (Operator::Multiply, _) => target.apply(Operator::Divide, known),
            (Operator::Divide, true) => target.apply(Operator::Multiply, known),
            (Operator::Divide, false) => known.apply(Operator::Divide, target),
        }
    }

    #[inline(always)]
    pub fn terms<N: Number>(self, known: &Term<N>, other: &Term<N>) -> Option<Term<N>> {
        let (left, right) = self.order(known, other);
        let value = left.value.apply(self.operator, right.value)?;
        let operands = left.postfix << (4 * right.length) | right.postfix;
        Some(Term {
            value,
            postfix: operands << 4 | (OPERATORS + self.operator as u64),
            length: left.length + right.length + 1,
        })
    }
}

/// In a postfix formula, the digits below this are cards.
const OPERATORS: u64 = 8;

/// A value, with one formula for it in hexadecimal digits.
#[derive(Clone, Copy)]
pub struct Term<N> {
    pub value: N,
    postfix: u64,
    length: u8,
}

pub struct Tables<N> {
    /// In rising order.
    cards: [u16; MOST_CARDS],
    singles: [Term<N>; MOST_CARDS],
    /// The cards that equal the one before them.
    repeats: Set,
    /// The most cards in a set that gets a table.
    largest: u8,
    tables: Vec<OnceCell<Vec<Term<N>>>>,
}

/// The number of cards. Not every processor counts bits quickly.
pub fn size(set: Set) -> u8 {
    const SIZES: [u8; 256] = {
        let (mut sizes, mut set) = ([0; 256], 1_usize);
        while set < 256 {
            (sizes[set], set) = (set.count_ones() as u8, set + 1);
        }
        sizes
    };
    SIZES[usize::from(set)]
}

impl<N: Number> Tables<N> {
    pub fn new(hand: &Hand) -> Self {
        let (mut cards, count) = ([0; MOST_CARDS], hand.cards().len());
        cards[..count].copy_from_slice(hand.cards());
        cards[..count].sort_unstable();
        Self {
            cards,
            singles: std::array::from_fn(|index| Term {
                value: cards[index].into(),
                postfix: index as u64,
                length: 1,
            }),
            repeats: (1..count)
                .fold(0, |repeats, index| repeats | Set::from(cards[index] == cards[index - 1]) << index),
            // With eight cards, tables of five take some 60 MB at most, and save four fifths of the time.
            largest: [1, 1, 1, 2, 2, 3, 3, 4, 5][count],
            tables: vec![OnceCell::new(); 1 << count],
        }
    }

    pub fn all(&self) -> Set {
        (self.tables.len() - 1) as Set
    }

    pub fn sum(&self, set: Set) -> u16 {
        (0..MOST_CARDS).filter(|index| set >> index & 1 == 1).map(|index| self.cards[index]).sum()
    }

    pub fn is_small(&self, set: Set) -> bool {
        size(set) <= self.largest
    }

    /// The ways to part the set, the smaller part first. Of equal cards, that part takes the earlier.
    pub fn splits(&self, set: Set) -> impl Iterator<Item = (Set, Set)> + use<N> {
        let (repeats, mut part) = (self.repeats, if size(set) < 4 { set } else { 0 });
        // Single cards first; in a set of two or three there is no other part.
        let mut singles = if size(set) == 2 { set & set.wrapping_neg() } else { set & !(repeats & set << 1) };
        std::iter::from_fn(move || {
            if singles != 0 {
                let single = singles & singles.wrapping_neg();
                singles ^= single;
                return Some((single, set ^ single));
            }
            while part != set {
                part = Set::wrapping_sub(part, set) & set;
                let rest = set ^ part;
                if size(part) > 1
                    && (size(part), part) < (size(rest), rest)
                    && part & repeats & rest << 1 == 0
                {
                    return Some((part, rest));
                }
            }
            None
        })
    }

    /// In rising order, each value once.
    #[inline]
    pub fn of(&self, set: Set) -> &[Term<N>] {
        if set.is_power_of_two() {
            return std::slice::from_ref(&self.singles[set.trailing_zeros() as usize]);
        }
        self.tables[usize::from(set)].get_or_init(|| self.tabulate(set))
    }

    /// Whether a small set can make the value. Most questions are about two cards, which need no table.
    #[inline(always)]
    pub fn contains(&self, set: Set, value: N) -> bool {
        if size(set) != 2 {
            return self.of(set).binary_search_by(|term| term.value.cmp(&value)).is_ok();
        }
        let (low, high) =
            (N::from(self.cards[set.trailing_zeros() as usize % MOST_CARDS]), N::from(self.highest(set)));
        let gives = |left: N, operator, right| left.apply(operator, right) == Some(value);
        let by_division = gives(high, Operator::Divide, low) | gives(low, Operator::Divide, high);
        by_division
            | gives(high, Operator::Add, low)
            | gives(high, Operator::Subtract, low)
            | gives(high, Operator::Multiply, low)
    }

    pub fn highest(&self, set: Set) -> u16 {
        self.cards[(set | 1).ilog2() as usize]
    }

    fn tabulate(&self, set: Set) -> Vec<Term<N>> {
        let mut terms = Vec::with_capacity(Join::ALL.len());
        for (part, rest) in self.splits(set) {
            for known in self.of(part) {
                for other in self.of(rest) {
                    Join::ALL
                        .map(|join| join.terms(known, other))
                        .into_iter()
                        .flatten()
                        .for_each(|term| terms.push(term));
                }
            }
        }
        terms.sort_by_key(|term| term.value);
        terms.dedup_by_key(|term| term.value);
        // Large tables are mostly repeats at first.
        terms.shrink_to(Join::ALL.len());
        terms
    }

    pub fn expression(&self, term: &Term<N>) -> Option<Expression> {
        let mut stack = Vec::new();
        for digit in (0..term.length).rev().map(|place| term.postfix >> (4 * place) & 15) {
            let expression = match digit.checked_sub(OPERATORS) {
                None => Expression::card(self.cards[digit as usize]),
                Some(operator) => {
                    let (right, left) = (stack.pop()?, stack.pop()?);
                    Expression::combine(left, Operator::ALL[operator as usize], right)?
                }
            };
            stack.push(expression);
        }
        stack.pop()
    }
}
