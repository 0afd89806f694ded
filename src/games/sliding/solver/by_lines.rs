//! Solves any board at once, as people do: a row or column at a time, until a 2×2 square is left.

use std::collections::VecDeque;

use super::problem::{NO_PLACE, Problem};
use crate::games::sliding::board::Direction;

/// Far from shortest, but never fails.
pub fn solve(problem: &Problem) -> Vec<Direction> {
    // The method ends with the blank in the last corner, so it aims for the goal with the blank
    // moved there, and then moves it back.
    let shape = problem.shape;
    let (row, column) = shape.row_and_column(problem.goal_blank);
    let detour =
        [vec![Direction::Up; shape.height() - 1 - row], vec![Direction::Left; shape.width() - 1 - column]]
            .concat();
    let goal =
        Problem { tiles: (0..shape.area() as u8).collect(), blank: problem.goal_blank, ..problem.clone() }
            .after(&detour);
    let mut work = Work {
        board: problem.clone(),
        wanted: goal.tiles,
        is_free: vec![true; shape.area()],
        moves: Vec::new(),
    };

    let (mut top, mut left) = (0, 0);
    let at = |row: usize, column: usize| row * shape.width() + column;
    while shape.height() - top > 2 || shape.width() - left > 2 {
        if shape.height() - top >= shape.width() - left {
            work.finish_line(
                &(left..shape.width()).map(|column| at(top, column)).collect::<Vec<_>>(),
                shape.width(),
            );
            top += 1;
        } else {
            work.finish_line(&(top..shape.height()).map(|row| at(row, left)).collect::<Vec<_>>(), 1);
            left += 1;
        }
    }
    let square = [at(top, left), at(top, left + 1), at(top + 1, left), at(top + 1, left + 1)];
    work.arrange([square[0], square[1], square[2]], &square);
    detour.iter().rev().for_each(|direction| work.slide(direction.opposite()));
    work.moves
}

struct Work {
    board: Problem,
    /// The tile that each place is to get.
    wanted: Vec<u8>,
    /// Whether the place may still be disturbed.
    is_free: Vec<bool>,
    moves: Vec<Direction>,
}

impl Work {
    fn slide(&mut self, direction: Direction) {
        self.board.slide(direction);
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
    }

    fn free_places(&self) -> Vec<usize> {
        (0..self.is_free.len()).filter(|&place| self.is_free[place]).collect()
    }

    /// `inward` leads from a place of the line to its neighbour in the next line.
    fn finish_line(&mut self, line: &[usize], inward: usize) {
        let [ref first @ .., a, b] = *line else { return };
        for &place in first {
            self.arrange([place], &self.free_places());
            self.is_free[place] = false;
        }
        // The last two go in together, once they and the blank are within a 2×3 window.
        let window = [a, b, a + inward, b + inward, a + 2 * inward, b + 2 * inward];
        if [a, b].iter().any(|&place| self.board.tiles[place] != self.wanted[place]) {
            self.search([a], &self.free_places(), |[tile], _| tile == b);
            self.is_free[b] = false;
            self.search([b], &self.free_places(), |[tile], blank| {
                window.contains(&tile) && window.contains(&blank)
            });
            self.arrange([a, b], &window);
        }
        (self.is_free[a], self.is_free[b]) = (false, false);
    }

    fn arrange<const N: usize>(&mut self, homes: [usize; N], room: &[usize]) {
        self.search(homes, room, |places, _| places == homes);
    }

    /// Makes the fewest moves within `room` that bring the tiles for `homes`, and the blank, to
    /// places that `is_done` accepts. All other tiles count as alike.
    fn search<const N: usize>(
        &mut self,
        homes: [usize; N],
        room: &[usize],
        is_done: impl Fn([usize; N], usize) -> bool,
    ) {
        let mut numbers = vec![NO_PLACE; self.wanted.len()];
        room.iter().enumerate().for_each(|(number, &place)| numbers[place] = number as u8);
        let index = |(places, blank): ([usize; N], usize)| {
            places.iter().fold(usize::from(numbers[blank]), |index, &place| {
                index * room.len() + usize::from(numbers[place])
            })
        };
        let sources = self.board.sources.clone();
        let step = |(places, blank): ([usize; N], usize), direction: Direction| {
            let source = usize::from(sources[blank][direction as usize]);
            (*numbers.get(source)? != NO_PLACE)
                .then(|| (places.map(|place| if place == source { blank } else { place }), source))
        };
        let place_of =
            |home: usize| self.board.tiles.iter().position(|&tile| tile == self.wanted[home]).unwrap_or(home);
        let start = (homes.map(place_of), self.board.blank);

        let (mut reached_by, mut queue) = (vec![None; room.len().pow(N as u32 + 1)], VecDeque::from([start]));
        while let Some(state) = queue.pop_front() {
            if is_done(state.0, state.1) {
                let back = |&state: &_| step(state, Direction::opposite(reached_by[index(state)]?));
                let path: Vec<_> = std::iter::successors(Some(state), back)
                    .filter_map(|state| reached_by[index(state)])
                    .collect();
                return path.into_iter().rev().for_each(|direction| self.slide(direction));
            }
            for direction in Direction::ALL {
                if let Some(next) =
                    step(state, direction).filter(|&next| next != start && reached_by[index(next)].is_none())
                {
                    reached_by[index(next)] = Some(direction);
                    queue.push_back(next);
                }
            }
        }
    }
}
