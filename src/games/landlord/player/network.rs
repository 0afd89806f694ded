//! A small network: one-hot inputs, a wide layer that all roles share, and a narrow one and outputs for each role.
//!
//! Sums are taken in one fixed order and never fused, so SIMD and plain code get the same bits.

use wide::f32x16;

use super::inputs::Inputs;
use crate::games::landlord::rules::Role;
use crate::weights::Weights;

pub const WIDE: usize = 256;
pub const NARROW: usize = 64;

/// A number for each output of a layer. It is aligned so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    pub fn add(&mut self, other: &Self, factor: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, number)| *sum += number * factor);
    }

    /// Visits the numbers above zero, with their places. They are all that a rectifier lets through, and
    /// they are found many at a time, since a branch for each would often be mispredicted.
    pub fn for_each_positive(&self, mut visit: impl FnMut(usize, f32)) {
        for (block, numbers) in self.0.as_chunks::<64>().0.iter().enumerate() {
            let mut places = 0;
            for (part, &numbers) in numbers.as_chunks::<16>().0.iter().enumerate() {
                places |=
                    u64::from(f32x16::from_array(numbers).simd_gt(f32x16::ZERO).to_bitmask()) << (16 * part);
            }
            while places != 0 {
                let place = places.trailing_zeros() as usize;
                visit(64 * block + place, numbers[place]);
                places &= places - 1;
            }
        }
    }
}

#[derive(Clone)]
pub struct Layer<const N: usize> {
    pub biases: Row<N>,
    /// One for each input.
    pub rows: Vec<Row<N>>,
}

impl<const N: usize> Layer<N> {
    fn read(bytes: &mut &[u8], inputs: usize) -> Option<Self> {
        let Weights { biases, weights } = Weights::read(bytes, inputs, N)?;
        let rows = weights.as_chunks().0.iter().copied().map(Row).collect();
        Some(Self { biases: Row(biases.try_into().ok()?), rows })
    }

    /// `start` plus the rows of the inputs that are on.
    pub fn sum(&self, start: &Row<N>, inputs: &Inputs) -> Row<N> {
        // A block at a time, so that its sums stay in registers.
        const BLOCK: usize = 64;
        let mut sums = *start;
        for (block, sums) in sums.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut in_registers = *sums;
            for &input in inputs.on() {
                let weights = &self.rows[usize::from(input)].0.as_chunks::<BLOCK>().0[block];
                in_registers.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight);
            }
            *sums = in_registers;
        }
        sums
    }

    /// Negative inputs count as 0.
    fn apply<const INPUTS: usize>(&self, inputs: &Row<INPUTS>) -> Row<N> {
        let (mut sums, rows) = (self.biases, &self.rows[..INPUTS]);
        inputs.for_each_positive(|place, input| sums.add(&rows[place], input));
        sums
    }
}

#[derive(Clone)]
pub struct Head<const OUTPUTS: usize> {
    pub narrow: Layer<NARROW>,
    pub last: Layer<OUTPUTS>,
}

#[derive(Clone)]
pub struct Network<const OUTPUTS: usize> {
    pub wide: Layer<WIDE>,
    /// By role.
    pub heads: [Head<OUTPUTS>; 3],
}

/// The sums of each layer, which training needs.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub struct Sums<const OUTPUTS: usize> {
    pub wide: Row<WIDE>,
    pub narrow: Row<NARROW>,
    pub outputs: Row<OUTPUTS>,
}

impl<const OUTPUTS: usize> Network<OUTPUTS> {
    /// Takes a network from the front of `bytes`: its layers, in order.
    pub fn read(bytes: &mut &[u8], inputs: usize) -> Option<Self> {
        let wide = Layer::read(bytes, inputs)?;
        let mut head = || Some(Head { narrow: Layer::read(bytes, WIDE)?, last: Layer::read(bytes, NARROW)? });
        Some(Self { wide, heads: [head()?, head()?, head()?] })
    }

    /// The first layer's sums. Several plays share these, and [go on](Self::go_on) with inputs of their own.
    pub fn begin(&self, inputs: &Inputs) -> Row<WIDE> {
        self.wide.sum(&self.wide.biases, inputs)
    }

    pub fn go_on(&self, begun: &Row<WIDE>, inputs: &Inputs, role: Role) -> Sums<OUTPUTS> {
        let (wide, head) = (self.wide.sum(begun, inputs), &self.heads[role.index()]);
        let narrow = head.narrow.apply(&wide);
        Sums { wide, narrow, outputs: head.last.apply(&narrow) }
    }

    pub fn apply(&self, inputs: &Inputs, role: Role) -> Sums<OUTPUTS> {
        self.go_on(&self.wide.biases, inputs, role)
    }
}

/// The chance that a network's output stands for.
pub fn chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}
