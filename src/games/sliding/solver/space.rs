//! Numbers the states of a pattern: so many tiles and the blank, with all other tiles alike.
//!
//! A state is a *node* (the set of places that the tiles occupy, and the region of other places in
//! which the blank can roam for free) and an *order* (which tile is first, second… in reading
//! order). Moves between nodes do not depend on the order, and a sideways move keeps it, so a
//! search can move all the orders of a node at once, as a set of bits.

use crate::games::sliding::board::Shape;

/// One bit for each place.
pub type Places = u32;
pub const MOST_PLACES: usize = 32;

#[derive(Clone, Copy)]
pub struct Node {
    pub tiles: Places,
    pub region: Places,
}

/// Small, since a search waits mostly for memory.
#[derive(Clone, Copy)]
struct SetEntry {
    first_node: u32,
    /// Bit planes: for each place, the number of its region. Seven tiles make at most eight regions.
    regions: [Places; 3],
}

pub struct Space {
    pub shape: Shape,
    pub size: usize,
    /// The number of orders: `size` factorial.
    pub orders: usize,
    pub nodes: Vec<Node>,
    /// A set's rank is the sum of what its low and high 16 bits have in these two.
    low_ranks: Vec<u16>,
    high_ranks: Vec<u32>,
    /// By a set's rank.
    sets: Vec<SetEntry>,
    /// By a tile's old and new position in the order, and the old order: the new order.
    reorderings: Vec<u16>,
    /// The places that have a neighbour to the left, and those with one to the right.
    inner_edges: [Places; 2],
}

pub fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}

/// A permutation's place in dictionary order.
pub fn rank(order: &[u8]) -> usize {
    let smaller_after = |index: usize| order[index..].iter().filter(|&&item| item < order[index]).count();
    (0..order.len()).fold(0, |rank, index| rank * (order.len() - index) + smaller_after(index))
}

fn permutations(size: u8) -> Vec<Vec<u8>> {
    let extend = |all: Vec<Vec<u8>>, _| {
        all.iter()
            .flat_map(|start| {
                (0..size).filter(|item| !start.contains(item)).map(|item| [start, &[item][..]].concat())
            })
            .collect()
    };
    (0..size).fold(vec![Vec::new()], extend)
}

impl Space {
    pub fn new(shape: Shape, size: usize) -> Self {
        let all_orders = permutations(size as u8);
        let reordered = |from: usize, to: usize, order: &Vec<u8>| {
            let mut order = order.clone();
            let tile = order.remove(from);
            order.insert(to, tile);
            rank(&order) as u16
        };
        let reorderings = (0..size * size).flat_map(|shift| {
            all_orders.iter().map(move |order| reordered(shift / size, shift % size, order))
        });
        let columns = |keep: &dyn Fn(usize) -> bool| {
            (0..shape.area()).filter(|place| keep(place % shape.width())).map(|place| 1 << place).sum()
        };
        let mut space = Self {
            shape,
            size,
            orders: all_orders.len(),
            nodes: Vec::new(),
            low_ranks: Vec::new(),
            high_ranks: Vec::new(),
            sets: Vec::new(),
            reorderings: reorderings.collect(),
            inner_edges: [columns(&|column| column > 0), columns(&|column| column + 1 < shape.width())],
        };
        space.number_the_nodes();
        space
    }

    fn number_the_nodes(&mut self) {
        let area = self.shape.area();
        let mut lows_by_count = vec![Vec::new(); 17];
        for low in 0..1_u32 << area.min(16) {
            let lows = &mut lows_by_count[low.count_ones() as usize];
            self.low_ranks.push(lows.len() as u16);
            lows.push(low);
        }
        for high in 0..1_u32 << area.saturating_sub(16) {
            self.high_ranks.push(self.sets.len() as u32);
            let Some(missing) = self.size.checked_sub(high.count_ones() as usize) else { continue };
            lows_by_count[missing].iter().for_each(|low| self.add_regions(high << 16 | low));
        }
    }

    fn add_regions(&mut self, tiles: Places) {
        let mut entry = SetEntry { first_node: self.nodes.len() as u32, regions: [0; 3] };
        let mut left = !tiles & (Places::MAX >> (32 - self.shape.area()));
        while left != 0 {
            let mut region = 1 << left.trailing_zeros();
            while self.beside(region) & left & !region != 0 {
                region |= self.beside(region) & left;
            }
            let number = self.nodes.len() as u32 - entry.first_node;
            (0..3).filter(|plane| number >> plane & 1 == 1).for_each(|plane| entry.regions[plane] |= region);
            self.nodes.push(Node { tiles, region });
            left &= !region;
        }
        self.sets.push(entry);
    }

    /// The neighbours of the places, and perhaps some bits beyond the board.
    fn beside(&self, places: Places) -> Places {
        let ([has_left, has_right], width) = (self.inner_edges, self.shape.width());
        (places & has_left) >> 1 | (places & has_right) << 1 | places >> width | places << width
    }

    /// The moves out of a node: the place of a tile, and the place to which it goes.
    pub fn moves(&self, node: Node) -> impl Iterator<Item = (usize, usize)> {
        each_place(node.tiles)
            .flat_map(move |from| each_place(self.beside(1 << from) & node.region).map(move |to| (from, to)))
    }

    #[inline(always)]
    pub fn node(&self, tiles: Places, blank: usize) -> usize {
        let rank = usize::from(self.low_ranks[tiles as u16 as usize])
            + self.high_ranks[tiles as usize >> 16] as usize;
        let SetEntry { first_node, regions: [ones, twos, fours] } = self.sets[rank];
        (first_node + (ones >> blank & 1) + 2 * (twos >> blank & 1) + 4 * (fours >> blank & 1)) as usize
    }

    /// The moving tile's position in the order, before and after.
    pub fn shift(tiles: Places, from: usize, to: usize) -> (usize, usize) {
        // Two counts of bits in one word, since plain x86-64 has no instruction for them.
        let before = |place: usize| u64::from(tiles & !(1 << from) & ((1 << place) - 1));
        let both = before(from) | before(to) << 32;
        let pairs = both - (both >> 1 & 0x5555_5555_5555_5555);
        // There are at most seven tiles, so each sum fits four bits.
        let sums = ((pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333))
            .wrapping_mul(0x1111_1111);
        ((sums >> 28 & 15) as usize, (sums >> 60) as usize)
    }

    #[inline(always)]
    pub fn reorder(&self, order: u16, (old, new): (usize, usize)) -> u16 {
        self.reorderings[(old * self.size + new) * self.orders + usize::from(order)]
    }

    /// For each old order, the new one.
    pub fn reordering(&self, (old, new): (usize, usize)) -> &[u16] {
        &self.reorderings[(old * self.size + new) * self.orders..][..self.orders]
    }
}
