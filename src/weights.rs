//! The stored form of a network's layer, which the reader of pictures and the card player share: for each output a
//! scale, then for each a bias, as little-endian `f32`; then a signed byte for each weight, by input and then output.

pub struct Weights {
    pub biases: Vec<f32>,
    /// By input, and then by output.
    pub weights: Vec<f32>,
}

impl Weights {
    /// Takes a layer from the front of `bytes`. `None` if they are too few.
    pub fn read(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Option<Self> {
        let numbers = bytes.split_off(..2 * outputs * size_of::<f32>())?;
        let mut scales = Vec::from_iter(numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let biases = scales.split_off(outputs);
        let steps = bytes.split_off(..inputs * outputs)?.iter().map(|&byte| f32::from(byte as i8));
        Some(Self {
            biases,
            weights: steps.zip(scales.iter().cycle()).map(|(steps, scale)| steps * scale).collect(),
        })
    }

    /// Each weight is rounded to a 127th of the largest of its output.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let mut scales = vec![f32::MIN_POSITIVE; self.biases.len()];
        for row in self.weights.chunks(scales.len()) {
            scales.iter_mut().zip(row).for_each(|(scale, weight)| *scale = scale.max(weight.abs() / 127.0));
        }
        bytes.extend(scales.iter().chain(&self.biases).flat_map(|number| number.to_le_bytes()));
        let steps =
            self.weights.iter().zip(scales.iter().cycle()).map(|(weight, scale)| (weight / scale).round());
        bytes.extend(steps.map(|steps| steps as i8 as u8));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_is_read_back_to_within_half_a_step() {
        let (layer, mut bytes) =
            (Weights { biases: vec![0.5, -2.0], weights: vec![1.27, 0.0, -0.304, 0.0] }, Vec::new());
        layer.write(&mut bytes);
        let read = Weights::read(&mut &bytes[..], 2, 2).unwrap();
        assert_eq!(read.biases, layer.biases);
        assert!(
            read.weights.iter().zip(&layer.weights).all(|(read, written)| (read - written).abs() < 0.005)
        );
        assert!(Weights::read(&mut &bytes[1..], 2, 2).is_none());
    }
}
