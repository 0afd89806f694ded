//! Which grid a picture shows, and where its cells lie.

use std::collections::BTreeMap;

use super::lattice::{self, Lattice, Node};
use super::picture::Plane;
use super::point::{Point, Quad};
use super::seeds;

const SIDES: [i32; 3] = [4, 6, 9];
/// Bounds the time that a picture without a grid takes.
const MOST_SEEDS: usize = 40;
/// A line that is less present counts against a grid that needs it.
const EXPECTED_PRESENCE: f32 = 0.35;
/// The mean presence of a grid's lines: the least to accept, and one that no other seed will better.
const LEAST_PRESENCE: f32 = 0.42;
const CLEAR_PRESENCE: f32 = 0.7;

#[derive(Clone)]
pub struct Mesh {
    /// In cells.
    pub side: usize,
    /// Row by row.
    crossings: Vec<Point>,
    presence: f32,
}

impl Mesh {
    /// The most prominent grid, of dark lines, of light ones, or else of the edges of tiles.
    pub fn find(brightness: &Plane) -> Option<Self> {
        let smooth = brightness.blurred(1);
        let dark = best_in(&smooth);
        if dark.as_ref().is_some_and(|mesh| mesh.side == 9 && mesh.presence > CLEAR_PRESENCE) {
            return dark;
        }
        let of_lines = most_prominent(dark.into_iter().chain(best_in(&smooth.inverted())));
        if of_lines.as_ref().is_some_and(|mesh| mesh.side == 9) {
            return of_lines;
        }
        // Where tiles have several shades, lines may show in only a part of the grid.
        let of_edges = best_in(&brightness.edges().blurred(1));
        of_edges.filter(|mesh| of_lines.as_ref().is_none_or(|part| mesh.side > part.side)).or(of_lines)
    }

    /// The grid with about this outline. Where its lines show, it follows them.
    pub fn between(outline: Quad, side: usize, brightness: &Plane) -> Self {
        let nodes = (0..=side).flat_map(|row| (0..=side).map(move |column| (column, row)));
        let share = |line: usize| line as f32 / side as f32;
        let crossings = nodes.map(|(column, row)| outline.in_perspective(share(column), share(row)));
        let flat = Self { side, crossings: crossings.collect(), presence: 0.0 };
        let smooth = brightness.blurred(1);
        let following = |plane: Plane| {
            Self::tidied(Lattice::near(&plane, &flat.crossings, side), &plane, (0, 0), side as i32)
        };
        let on_lines = most_prominent([smooth.inverted(), smooth].into_iter().filter_map(following));
        let are_clear = |mesh: &Self| mesh.presence > CLEAR_PRESENCE;
        let on_edges = || following(brightness.edges().blurred(1)).filter(are_clear);
        on_lines.clone().filter(are_clear).or_else(on_edges).or(on_lines).unwrap_or(flat)
    }

    pub fn cell(&self, row: usize, column: usize) -> Quad {
        self.square(row, column, 1)
    }

    /// In reading order.
    pub fn cells(&self) -> Vec<Quad> {
        (0..self.side * self.side).map(|index| self.cell(index / self.side, index % self.side)).collect()
    }

    pub fn outline(&self) -> Quad {
        self.square(0, 0, self.side)
    }

    fn square(&self, row: usize, column: usize, cells: usize) -> Quad {
        let corners = [(0, 0), (0, cells), (cells, cells), (cells, 0)];
        Quad(corners.map(|(down, across)| self.crossings[(row + down) * (self.side + 1) + column + across]))
    }

    /// The same grid, with its top left where a later corner of the outline is.
    pub fn turned(&self, quarters: usize) -> Self {
        let count = self.side + 1;
        let once = |mesh: Self, _| {
            let from = |index: usize| mesh.crossings[index % count * count + self.side - index / count];
            Self { crossings: (0..count * count).map(from).collect(), ..mesh }
        };
        (0..quarters % 4).fold(self.clone(), once)
    }

    fn prominence(&self) -> f32 {
        (self.presence - EXPECTED_PRESENCE) * self.side as f32 * self.outline().area().sqrt()
    }

    /// The square of the lattice that has the most lines in it, and the fewest gaps.
    fn within(lattice: Lattice, plane: &Plane) -> Option<Self> {
        let (least, greatest) = lattice.extent();
        if (greatest.0 - least.0).min(greatest.1 - least.1) < 3 {
            return None;
        }
        // A grid's outer line may be missing, or cut off by the picture's edge.
        let (least, greatest) = ((least.0 - 1, least.1 - 1), (greatest.0 + 1, greatest.1 + 1));
        let lines = Lines::measure(&lattice, plane, least, greatest);
        let squares = SIDES.into_iter().flat_map(|side| {
            let tops = least.1..=greatest.1 - side;
            tops.flat_map(move |top| (least.0..=greatest.0 - side).map(move |left| ((left, top), side)))
        });
        let scored = squares.filter(|&(corner, side)| !lines.have_gap(corner, side)).map(|(corner, side)| {
            let surplus = lines.mean_presence(corner, side) - EXPECTED_PRESENCE;
            (surplus * (side * (side + 1)) as f32, corner, side)
        });
        let (_, corner, side) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let mesh = Self::tidied(lattice, plane, corner, side)?;
        (!mesh.has_lines_through_cells(plane)).then(|| mesh.most_upright())
    }

    /// One square of the lattice. `None` if too few of its lines show.
    fn tidied(mut lattice: Lattice, plane: &Plane, corner @ (left, top): Node, side: i32) -> Option<Self> {
        lattice.tidy(plane, corner, side);
        let presence =
            Lines::measure(&lattice, plane, corner, (left + side, top + side)).mean_presence(corner, side);
        let nodes = (top..=top + side).flat_map(|row| (left..=left + side).map(move |column| (column, row)));
        let crossings = nodes.map(|node| lattice.point(node)).collect::<Option<_>>()?;
        (presence > LEAST_PRESENCE).then_some(Self { side: side as usize, crossings, presence })
    }

    /// As when the boxes of several small grids were taken for the cells of one.
    fn has_lines_through_cells(&self, plane: &Plane) -> bool {
        let count = self.side * self.side;
        let mean_presence = |quarters: usize, share: f32| {
            let in_cell = |index: usize| {
                let cell = self.cell(index / self.side, index % self.side).turned(quarters);
                let start = cell.at(share, 0.0);
                lattice::presence(plane, start, cell.at(share, 1.0) - start, cell.sides()[0])
            };
            (0..count).map(in_cell).sum::<f32>() / count as f32
        };
        let ways = [(0, 0.5), (1, 0.5), (0, 1.0 / 3.0), (1, 1.0 / 3.0)];
        ways.into_iter().any(|(quarters, share)| mean_presence(quarters, share) > 0.7 * self.presence)
    }

    /// Turned so that its rows run from left to right, as nearly as they can.
    pub fn most_upright(&self) -> Self {
        let rightward = self.outline().sides().map(|side| side.x / side.length());
        self.turned((0..4).max_by(|&one, &other| rightward[one].total_cmp(&rightward[other])).unwrap_or(0))
    }
}

fn most_prominent(meshes: impl Iterator<Item = Mesh>) -> Option<Mesh> {
    meshes.max_by(|one, other| one.prominence().total_cmp(&other.prominence()))
}

fn best_in(plane: &Plane) -> Option<Mesh> {
    let (mut meshes, mut tried): (Vec<Mesh>, _) = (Vec::new(), 0);
    for seed in seeds::find(plane) {
        let covering = meshes.iter().filter(|mesh| mesh.outline().contains(seed.at(0.5, 0.5)));
        // A faint or small grid gets a few more tries, which may find more of it.
        let cover: usize =
            covering.map(|mesh| if mesh.side == 9 && mesh.presence > CLEAR_PRESENCE { 3 } else { 1 }).sum();
        if cover >= 6 {
            continue;
        }
        // Where the thin lines are faint, the patch is a whole box.
        let lattices = [1, 3].into_iter().filter_map(|cells| Lattice::grown_from(plane, seed, cells));
        meshes.extend(lattices.filter_map(|lattice| Mesh::within(lattice, plane)));
        tried += 1;
        if tried == MOST_SEEDS {
            break;
        }
    }
    most_prominent(meshes.into_iter())
}

/// For each crossing, the presence of the line to its right and of the one below it.
struct Lines(BTreeMap<Node, [f32; 2]>);

impl Lines {
    fn measure(lattice: &Lattice, plane: &Plane, least: Node, greatest: Node) -> Self {
        let of_node = |node @ (column, row): Node| {
            let point = lattice.point(node)?;
            let right = lattice.point((column + 1, row))? - point;
            let down = lattice.point((column, row + 1))? - point;
            let presence = |along, across| lattice::presence(plane, point, along, across);
            Some((node, [presence(right, down), presence(down, right)]))
        };
        let nodes =
            (least.1..=greatest.1).flat_map(|row| (least.0..=greatest.0).map(move |column| (column, row)));
        Self(nodes.filter_map(of_node).collect())
    }

    /// For each column of cells and each row, the mean presence of the lines that cross it.
    fn strips(&self, (left, top): Node, side: i32) -> impl Iterator<Item = f32> {
        let of = move |node: Node, direction: usize| self.0.get(&node).map_or(0.0, |lines| lines[direction]);
        (0..side).flat_map(move |strip| {
            let column: f32 = (0..=side).map(|line| of((left + strip, top + line), 0)).sum();
            let row: f32 = (0..=side).map(|line| of((left + line, top + strip), 1)).sum();
            [column, row].map(|sum| sum / (side + 1) as f32)
        })
    }

    fn mean_presence(&self, corner: Node, side: i32) -> f32 {
        self.strips(corner, side).sum::<f32>() / (2 * side) as f32
    }

    /// Whether the square reaches beyond its grid, or over the space between two.
    fn have_gap(&self, corner: Node, side: i32) -> bool {
        let least = 0.4 * self.mean_presence(corner, side);
        self.strips(corner, side).any(|presence| presence < least)
    }
}
