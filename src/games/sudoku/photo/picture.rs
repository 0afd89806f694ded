//! Pixels, as a decoder gives them and as the reader works on them.

use super::point::Point;

/// A larger picture is shrunk to this. It leaves 20 pixels for each cell of a grid that is an eighth as wide.
pub const LONGEST_SIDE: u32 = 1400;

/// One value for each pixel, from 0 to 255.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    /// Between pixels it interpolates, and beyond the edge it repeats the edge.
    pub fn at(&self, point: Point) -> f32 {
        let x = point.x.clamp(0.0, (self.width - 1) as f32);
        let y = point.y.clamp(0.0, (self.height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let in_row = |row: usize| {
            let (first, second) =
                (self.values[row * self.width + left], self.values[row * self.width + right]);
            first + (second - first) * (x - left as f32)
        };
        let (upper, lower) = (in_row(top), in_row(bottom));
        upper + (lower - upper) * (y - top as f32)
    }

    pub fn inverted(&self) -> Self {
        Self { values: self.values.iter().map(|value| 255.0 - value).collect(), ..*self }
    }

    /// Dark wherever the brightness changes, so that the border of a tile becomes a line.
    pub fn edges(&self) -> Self {
        /// A step of a few shades, which a screen still shows, is to come out as a clear line.
        const GAIN: f32 = 4.0;
        let edge = |pixel: usize| {
            let point = Point::new((pixel % self.width) as f32, (pixel / self.width) as f32);
            let slope = |step: Point| self.at(point + step) - self.at(point - step);
            let steepness = Point::new(slope(Point::new(1.0, 0.0)), slope(Point::new(0.0, 1.0))).length();
            255.0 - (GAIN * steepness).min(200.0)
        };
        Self { values: (0..self.values.len()).map(edge).collect(), ..*self }
    }

    /// Each pixel becomes the mean of the square around it.
    pub fn blurred(&self, radius: usize) -> Self {
        self.blurred_along_rows_and_transposed(radius).blurred_along_rows_and_transposed(radius)
    }

    fn blurred_along_rows_and_transposed(&self, radius: usize) -> Self {
        let (mut values, mut sums) = (vec![0.0; self.values.len()], vec![0.0; self.width + 1]);
        for (y, row) in self.values.chunks(self.width).enumerate() {
            for (x, value) in row.iter().enumerate() {
                sums[x + 1] = sums[x] + value;
            }
            for x in 0..self.width {
                let (start, end) = (x.saturating_sub(radius), (x + radius + 1).min(self.width));
                values[x * self.height + y] = (sums[end] - sums[start]) / (end - start) as f32;
            }
        }
        Self { width: self.height, height: self.width, values }
    }
}

pub struct Picture {
    /// Red, green and blue.
    pub colours: [Plane; 3],
    pub brightness: Plane,
}

impl Picture {
    /// From rows of red, green, blue and opacity. `None` if there are none, or they are not whole.
    pub fn new(width: usize, pixels: &[[u8; 4]]) -> Option<Self> {
        if pixels.is_empty() || !pixels.len().is_multiple_of(width) {
            return None;
        }
        let plane = |weights: [f32; 3]| {
            let over_white = |&[red, green, blue, opacity]: &[u8; 4]| {
                let own = weights[0] * f32::from(red)
                    + weights[1] * f32::from(green)
                    + weights[2] * f32::from(blue);
                255.0 + (own - 255.0) * f32::from(opacity) / 255.0
            };
            Plane { width, height: pixels.len() / width, values: pixels.iter().map(over_white).collect() }
        };
        let colours = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(plane);
        Some(Self { colours, brightness: plane([0.25, 0.5, 0.25]) })
    }
}
