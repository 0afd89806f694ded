//! When two solutions are the same.
//!
//! Sums and products are flattened. Then terms worth 0, factors worth 1, and pairs +a−a or ×a÷a are
//! deleted, from the inside out. What remains, sorted, is the solution's form.

use rustc_hash::FxHashMap;

use super::number::Number;
use super::wide::Wide;
use crate::games::twenty_four::hand::MOST_CARDS_LISTED;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SumOrProduct {
    Sum,
    Product,
}

impl SumOrProduct {
    pub fn of(operator: Operator) -> Self {
        if operator.binds_tightly() { Self::Product } else { Self::Sum }
    }

    pub fn is_neutral(self, value: impl Number) -> bool {
        if self == Self::Sum { value.is_zero() } else { value.is_one() }
    }
}

/// A term or factor: the number of its formula or form, and whether it is subtracted or divided by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Operand(u32);

impl Operand {
    pub fn new(id: u32, is_inverse: bool) -> Self {
        Self(id << 1 | u32::from(is_inverse))
    }

    pub fn id(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_inverse(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn inverted(self, invert: bool) -> Self {
        Self(self.0 ^ u32::from(invert))
    }
}

/// A short list, which needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Parts {
    count: u32,
    parts: [Operand; MOST_CARDS_LISTED],
}

impl Parts {
    pub fn as_slice(&self) -> &[Operand] {
        &self.parts[..self.count as usize]
    }

    pub fn as_mut_slice(&mut self) -> &mut [Operand] {
        &mut self.parts[..self.count as usize]
    }

    pub fn push(&mut self, part: Operand) {
        self.parts[self.count as usize] = part;
        self.count += 1;
    }

    /// Keeps a sorted list sorted.
    pub fn insert(&mut self, part: Operand) {
        let mut place = self.count as usize;
        while place > 0 && self.parts[place - 1] > part {
            (self.parts[place], place) = (self.parts[place - 1], place - 1);
        }
        (self.parts[place], self.count) = (part, self.count + 1);
    }
}

impl FromIterator<Operand> for Parts {
    fn from_iter<I: IntoIterator<Item = Operand>>(parts: I) -> Self {
        let mut list = Self::default();
        parts.into_iter().for_each(|part| list.push(part));
        list
    }
}

/// Up to this, a form's number is that of a card.
const FIRST_COMPOUND: u32 = 1 << 16;

pub struct Forms<N> {
    compounds: Vec<(SumOrProduct, Parts, N)>,
    ids: FxHashMap<(SumOrProduct, Parts), u32>,
}

impl<N: Number> Forms<N> {
    pub fn new() -> Self {
        Self { compounds: Vec::with_capacity(16), ids: FxHashMap::default() }
    }

    fn compound(&self, form: u32) -> Option<&(SumOrProduct, Parts, N)> {
        self.compounds.get(form.checked_sub(FIRST_COMPOUND)? as usize)
    }

    fn value(&self, part: Operand) -> N {
        self.compound(part.id()).map_or_else(|| (part.id() as u16).into(), |&(.., value)| value)
    }

    /// The form of a sum or product worth `value`, from the forms of its parts. None of those is neutral.
    pub fn of(&mut self, kind: SumOrProduct, parts: &Parts, value: N) -> u32 {
        if kind == SumOrProduct::Product && value.is_zero() {
            return 0;
        }
        // Deletions may have left a part that is of the same kind as the whole.
        let mut flat = Parts::default();
        for &part in parts.as_slice() {
            match self.compound(part.id()) {
                Some((inner, parts, _)) if *inner == kind => {
                    parts.as_slice().iter().for_each(|inner| flat.insert(inner.inverted(part.is_inverse())))
                }
                _ => flat.insert(part),
            }
        }
        let left = self.without_pairs(flat);
        match *left.as_slice() {
            [] => u32::from(kind == SumOrProduct::Product),
            [only] if !only.is_inverse() => only.id(),
            // A sum worth 0 is the same with all its signs turned.
            [first, ..] if value.is_zero() && first.is_inverse() => {
                self.intern(kind, left.as_slice().iter().map(|part| part.inverted(true)).collect(), value)
            }
            _ => self.intern(kind, left, value),
        }
    }

    /// Where there is a choice, a part cancels its own like before another of the same worth.
    fn without_pairs(&self, parts: Parts) -> Parts {
        let (list, mut deleted) = (parts.as_slice(), 0_u8);
        for must_be_alike in [true, false] {
            for inverse in (0..list.len()).filter(|&index| list[index].is_inverse()) {
                let cancels = |&plain: &usize| {
                    let is_free = deleted & (1 << plain | 1 << inverse) == 0 && !list[plain].is_inverse();
                    is_free
                        && if must_be_alike {
                            list[plain].id() == list[inverse].id()
                        } else {
                            self.value(list[plain]) == self.value(list[inverse])
                        }
                };
                deleted |= (0..list.len()).rev().find(cancels).map_or(0, |plain| 1 << plain | 1 << inverse);
            }
        }
        (0..list.len()).filter(|index| deleted >> index & 1 == 0).map(|index| list[index]).collect()
    }

    fn intern(&mut self, kind: SumOrProduct, parts: Parts, value: N) -> u32 {
        // Most hands have so few forms that a search is quicker than an index.
        const UNINDEXED: usize = 16;
        let new = FIRST_COMPOUND + self.compounds.len() as u32;
        let id =
            match self.compounds.iter().take(UNINDEXED).position(|form| form.1 == parts && form.0 == kind) {
                Some(index) => FIRST_COMPOUND + index as u32,
                None if self.compounds.len() < UNINDEXED => new,
                None => *self.ids.entry((kind, parts)).or_insert(new),
            };
        self.compounds.extend((id == new).then_some((kind, parts, value)));
        id
    }
}

impl Forms<Wide> {
    /// For an expression of up to six cards, however it was put together.
    pub fn of_expression(&mut self, expression: &Expression) -> u32 {
        let Some((_, operator, _)) = expression.parts() else { return expression.value().numerator() as u32 };
        let (kind, mut parts) = (SumOrProduct::of(*operator), Parts::default());
        self.gather(
            kind,
            expression,
            kind == SumOrProduct::Sum && expression.value().is_negative(),
            &mut parts,
        );
        self.of(kind, &parts, Wide::size_of(expression.value()))
    }

    fn gather(&mut self, kind: SumOrProduct, expression: &Expression, is_inverse: bool, parts: &mut Parts) {
        match expression.parts() {
            Some((left, operator, right)) if SumOrProduct::of(*operator) == kind => {
                self.gather(kind, left, is_inverse, parts);
                self.gather(kind, right, is_inverse == operator.is_commutative(), parts);
            }
            _ if kind.is_neutral(Wide::size_of(expression.value())) => {}
            _ => parts.push(Operand::new(
                self.of_expression(expression),
                is_inverse != (kind == SumOrProduct::Sum && expression.value().is_negative()),
            )),
        }
    }
}
