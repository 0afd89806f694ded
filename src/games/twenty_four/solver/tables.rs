//! Every value that each small set of the cards can make.
//!
//! A formula splits its cards in two at its last step. The smaller part has a table, and each of its
//! values says what the other part would have to be. Values are never negative: signs can always
//! be moved outward, and the target has none.

use std::cell::OnceCell;

use super::super::expression::Expression;
use super::super::fraction::Operator;
use super::super::hand::Hand;
use super::ratio::Ratio;

/// A set of the cards, a bit for each.
pub type Set = u8;

/// An operator, and whether the smaller part stands on its right.
#[derive(Clone, Copy)]
pub struct Join {
    pub operator: Operator,
    pub is_swapped: bool,
}

impl Join {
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
    #[inline]
    pub fn needed(self, known: Ratio, target: Ratio) -> Option<Ratio> {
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

    pub fn terms(self, known: &Term, other: &Term) -> Option<Term> {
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
pub struct Term {
    pub value: Ratio,
    postfix: u64,
    length: u8,
}

pub struct Tables {
    /// In rising order.
    cards: Vec<u16>,
    /// The most cards in a set that gets a table.
    largest: u32,
    tables: Vec<OnceCell<Vec<Term>>>,
}

impl Tables {
    pub fn new(hand: &Hand) -> Self {
        let cards = hand.sorted_cards();
        // With eight cards, tables of five take 40 MB at most, and save four fifths of the time.
        let largest = [1, 1, 1, 1, 2, 3, 3, 4, 5][cards.len()];
        Self { tables: vec![OnceCell::new(); 1 << cards.len()], cards, largest }
    }

    pub fn all(&self) -> Set {
        (self.tables.len() - 1) as Set
    }

    pub fn cards(&self, set: Set) -> impl Iterator<Item = u16> {
        (0..self.cards.len()).filter(move |index| set >> index & 1 == 1).map(|index| self.cards[index])
    }

    pub fn is_small(&self, set: Set) -> bool {
        set.count_ones() <= self.largest
    }

    /// The ways to part the set, the smaller part first. Of equal cards, that part takes the earlier.
    pub fn splits(&self, set: Set) -> impl Iterator<Item = (Set, Set)> + use<> {
        let is_repeat = |index: &usize| self.cards[*index] == self.cards[index - 1];
        let repeats = (1..self.cards.len()).filter(is_repeat).fold(0, |repeats, index| repeats | 1 << index);
        let parts = std::iter::successors(Some(0), move |part: &Set| {
            Some(part.wrapping_sub(set) & set).filter(|&next| next != set)
        });
        parts.skip(1).map(move |part| (part, set ^ part)).filter(move |&(part, rest): &(Set, Set)| {
            (part.count_ones(), part) < (rest.count_ones(), rest) && part & repeats & rest << 1 == 0
        })
    }

    /// In rising order, each value once.
    pub fn of(&self, set: Set) -> &[Term] {
        self.tables[usize::from(set)].get_or_init(|| {
            if set.is_power_of_two() {
                let index = set.trailing_zeros();
                return vec![Term {
                    value: self.cards[index as usize].into(),
                    postfix: index.into(),
                    length: 1,
                }];
            }
            let mut terms = Vec::with_capacity(Join::ALL.len());
            for (part, rest) in self.splits(set) {
                for (known, other) in self
                    .of(part)
                    .iter()
                    .flat_map(|known| self.of(rest).iter().map(move |other| (known, other)))
                {
                    terms.extend(Join::ALL.iter().filter_map(|join| join.terms(known, other)));
                }
            }
            terms.sort_by_key(|term| term.value);
            terms.dedup_by_key(|term| term.value);
            // Large tables are mostly repeats at first.
            terms.shrink_to(2 * Join::ALL.len());
            terms
        })
    }

    #[inline]
    pub fn find(&self, set: Set, value: Ratio) -> Result<usize, usize> {
        let terms = self.of(set);
        let near = terms.partition_point(|term| term.value.roughly() < value.roughly() * (1.0 - 1e-12));
        let index = near + terms[near..].iter().take_while(|term| term.value < value).count();
        if terms.get(index).is_some_and(|term| term.value == value) { Ok(index) } else { Err(index) }
    }

    pub fn expression(&self, term: &Term) -> Option<Expression> {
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
