//! A small convolutional network that looks at one cell. `scripts/train-reader` makes its weights.

use super::patches::{PATCH_SIDE, Patch};
use crate::weights::Weights;

/// For each layer: its kernel's side, its stride, its padding and its outputs, a byte each; then its [`Weights`],
/// whose inputs go by row, column and channel.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each list of chances adds up to 1.
pub struct Opinion {
    /// Of no digit, and then of each.
    pub digits: [f32; 10],
    /// The chance that the digit lies turned clockwise by so many quarters.
    pub turns: [f32; 4],
    pub handwritten: f32,
}

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    biases: Vec<f32>,
    weights: Vec<f32>,
}

/// A square of pixels, each with the same number of channels.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

pub struct Network(Vec<Layer>);

impl Network {
    pub fn trained() -> Self {
        let (mut layers, mut bytes, mut inputs) = (Vec::new(), WEIGHTS, 1);
        while let Some((shape, rest)) = bytes.split_first_chunk() {
            let [kernel, stride, padding, outputs] = shape.map(usize::from);
            bytes = rest;
            let Some(Weights { biases, weights }) =
                Weights::read(&mut bytes, kernel * kernel * inputs, outputs)
            else {
                break;
            };
            layers.push(Layer { kernel, stride, padding, biases, weights });
            inputs = outputs;
        }
        Self(layers)
    }

    pub fn opinion(&self, patch: &Patch) -> Opinion {
        let start = Features { side: PATCH_SIDE, channels: 1, values: patch.to_vec() };
        let scores = self.0.iter().fold(start, |features, layer| layer.apply(&features)).values;
        let [_, handwritten] = chances(&[0.0, scores[14]]);
        Opinion { digits: chances(&scores[..10]), turns: chances(&scores[10..14]), handwritten }
    }
}

impl Layer {
    /// Negative inputs count as 0, so about half of them cost nothing.
    fn apply(&self, input: &Features) -> Features {
        let (side, channels) =
            ((input.side + 2 * self.padding - self.kernel) / self.stride + 1, self.biases.len());
        let mut values = self.biases.repeat(side * side);
        let source = |place: usize, offset: usize| {
            (place * self.stride + offset).checked_sub(self.padding).filter(|&source| source < input.side)
        };
        for (pixel, sums) in values.chunks_mut(channels).enumerate() {
            for (tap, weights) in self.weights.chunks(input.channels * channels).enumerate() {
                let row = source(pixel / side, tap / self.kernel);
                let Some((row, column)) = row.zip(source(pixel % side, tap % self.kernel)) else { continue };
                let inputs = &input.values[(row * input.side + column) * input.channels..][..input.channels];
                for (&value, weights) in
                    inputs.iter().zip(weights.chunks(channels)).filter(|(value, _)| **value > 0.0)
                {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
                }
            }
        }
        Features { side, channels, values }
    }
}

/// The softmax of `N` scores.
fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (scores[index] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
