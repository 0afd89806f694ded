//! A network while it learns: its gradient, by backpropagation, and Adam's steps.

use rand::{Rng, RngExt};

use crate::games::landlord::player::inputs::Inputs;
use crate::games::landlord::player::network::{Head, Layer, NARROW, Network, Row, Sums, WIDE};
use crate::games::landlord::rules::Role;
use crate::weights::Weights;

/// How much of its running means Adam keeps at each step: of the gradient, and of its square.
const KEPT: (f32, f32) = (0.9, 0.999);
/// Weights shrink by this share of the learning rate, which keeps them small enough to round well.
const DECAY: f32 = 0.01;

impl<const N: usize> Layer<N> {
    fn filled(inputs: usize, spread: f32, rng: &mut impl Rng) -> Self {
        let row = |_| Row(std::array::from_fn(|_| (2.0 * rng.random::<f32>() - 1.0) * spread));
        Self { biases: Row::ZERO, rows: (0..inputs).map(row).collect() }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        let weights = self.rows.iter().flat_map(|row| row.0).collect();
        Weights { biases: self.biases.0.to_vec(), weights }.write(bytes);
    }

    /// Adds to this layer's `gradient`, and returns the errors of its inputs.
    fn back<const INPUTS: usize>(
        &self,
        gradient: &mut Self,
        inputs: &Row<INPUTS>,
        errors: &Row<N>,
    ) -> Row<INPUTS> {
        let mut before = Row::ZERO;
        gradient.biases.add(errors, 1.0);
        inputs.for_each_positive(|place, input| {
            gradient.rows[place].add(errors, input);
            before.0[place] = dot(&self.rows[place], errors);
        });
        before
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.rows.iter_mut().chain([&mut self.biases]).map(|row| &mut row.0[..])
    }
}

/// In sixteen running sums, since the compiler may not reorder one to use vectors.
fn dot<const N: usize>(one: &Row<N>, other: &Row<N>) -> f32 {
    let ((ones, one_rest), (others, other_rest)) = (one.0.as_chunks::<16>(), other.0.as_chunks::<16>());
    let mut sums = wide::f32x16::ZERO;
    for (&one, &other) in ones.iter().zip(others) {
        sums += wide::f32x16::from_array(one) * wide::f32x16::from_array(other);
    }
    let rest: f32 = one_rest.iter().zip(other_rest).map(|(one, other)| one * other).sum();
    if ones.is_empty() { rest } else { sums.reduce_add() + rest }
}

impl<const OUTPUTS: usize> Network<OUTPUTS> {
    /// The spreads give sums of about the same size in every layer.
    pub fn random(inputs: usize, rng: &mut impl Rng) -> Self {
        let head =
            |_| Head { narrow: Layer::filled(WIDE, 0.12, rng), last: Layer::filled(NARROW, 0.05, rng) };
        Self { heads: std::array::from_fn(head), wide: Layer::filled(inputs, 0.1, rng) }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        self.wide.write(bytes);
        for head in &self.heads {
            head.narrow.write(bytes);
            head.last.write(bytes);
        }
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let of_heads =
            self.heads.iter_mut().flat_map(|head| head.narrow.rows_mut().chain(head.last.rows_mut()));
        self.wide.rows_mut().chain(of_heads)
    }
}

/// What is kept beside a network while it learns. Each part has the network's shape.
pub struct Learner<const OUTPUTS: usize> {
    gradient: Network<OUTPUTS>,
    mean: Network<OUTPUTS>,
    mean_square: Network<OUTPUTS>,
}

impl<const OUTPUTS: usize> Learner<OUTPUTS> {
    pub fn of(network: &Network<OUTPUTS>) -> Self {
        let mut zero = network.clone();
        zero.rows_mut().for_each(|row| row.fill(0.0));
        Self { gradient: zero.clone(), mean: zero.clone(), mean_square: zero }
    }

    /// Takes the errors of the outputs back through a role's head, and returns those of the wide layer.
    pub fn back(
        &mut self,
        network: &Network<OUTPUTS>,
        role: Role,
        sums: &Sums<OUTPUTS>,
        errors: &Row<OUTPUTS>,
    ) -> Row<WIDE> {
        let (head, gradient) = (&network.heads[role.index()], &mut self.gradient.heads[role.index()]);
        let narrow = head.last.back(&mut gradient.last, &sums.narrow, errors);
        let wide = head.narrow.back(&mut gradient.narrow, &sums.wide, &narrow);
        self.gradient.wide.biases.add(&wide, 1.0);
        wide
    }

    /// Lays the wide layer's errors on the inputs that were on.
    pub fn blame(&mut self, inputs: &Inputs, errors: &Row<WIDE>) {
        for &input in inputs.on() {
            self.gradient.wide.rows[usize::from(input)].add(errors, 1.0);
        }
    }

    /// Moves the network against the gradient, which then starts again from zero.
    pub fn step(&mut self, network: &mut Network<OUTPUTS>, rate: f32) {
        let means = self.mean.rows_mut().zip(self.mean_square.rows_mut());
        for ((weights, gradients), (means, squares)) in
            network.rows_mut().zip(self.gradient.rows_mut()).zip(means)
        {
            for (((weight, gradient), mean), square) in
                weights.iter_mut().zip(gradients).zip(means).zip(squares)
            {
                // The floors keep the means of an unused input from becoming subnormal numbers, which are slow.
                *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * *gradient + 1e-20;
                *square = KEPT.1 * *square + (1.0 - KEPT.1) * *gradient * *gradient + 1e-9;
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
                *gradient = 0.0;
            }
        }
    }
}
