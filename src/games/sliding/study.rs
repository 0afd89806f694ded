//! Which board the solver and the lab come back to, and how far it had been followed.

use super::board::Direction;
use super::rules::Position;
use crate::language::joined;
use crate::link::{BadPart, Link};
use crate::puzzle::library::{Current, Origin};
use crate::puzzle::{Attempt, Playthrough, Puzzle, look};
use crate::saves::{Device, LastLink};

/// Longer than any solution that the solver gives.
const MOST_MOVES: usize = 20_000;

/// Whether a solution from `position` is one for the game, from its start or from where it stands.
pub fn shows_game(position: &Position, game: &Playthrough<Position>) -> bool {
    game.start() == position || game.position() == position
}

/// Whether a game has been played to this board. How far that is from the goal would be a hint, unlike
/// the length of a whole solution.
pub fn is_under_way(device: &Device, position: &Position) -> bool {
    let has_led_here = |game: &Playthrough<Position>| game.position() == position && game.start() != position;
    !look::attempts_shown(device, &has_led_here).is_empty()
}

fn position_in(link: &Link) -> Option<Position> {
    Position::parse(link.get("board")?, link.get("goal")).ok()
}

/// For a player who has no game yet.
pub fn solver_example() -> Position {
    Position::parse("412583706", None).expect("the example is solvable")
}

/// The textbooks' example.
pub fn lab_example() -> Position {
    Position::parse("283164705", Some("123804765")).expect("the example is solvable")
}

/// Where the game stands, or once it is won, where it began.
pub fn board_of(game: &Playthrough<Position>) -> Position {
    if game.is_won() { game.start().clone() } else { game.position().clone() }
}

/// The board of the player's own game.
pub fn current_position(device: &Device) -> Option<Position> {
    let attempt: Attempt<Playthrough<Position>> =
        device.peek(&Current::of(device, Position::SLUG, &Origin::Own).key)?;
    Some(board_of(&attempt.game))
}

/// Whether the player brought the board, so that the page is the only place that has it.
pub fn is_own_board(device: &Device, position: &Position) -> bool {
    ![solver_example(), lab_example()].contains(position) && !is_of_a_game(device, position)
}

pub fn is_of_a_game(device: &Device, position: &Position) -> bool {
    !look::attempts_shown(device, &|game| shows_game(position, game)).is_empty()
}

/// What a link without a board opens. A board that the player gave the page stays until they give it
/// another. Otherwise the page takes the `present` one, at the last step if that has not changed.
pub fn completed(device: &Device, link: &Link, present: &Position) -> Link {
    let is_plain = link.clone().without("lang") == Link::to(&link.path);
    match LastLink::load(device, &link.path).filter(|_| is_plain) {
        Some(last) if last.is_own || position_in(&last.link).as_ref() == Some(present) => last.link,
        _ => {
            link.clone().with("board", present.board().written(",")).with("goal", present.goal().written(","))
        }
    }
}

/// Without a board, the lab opens on the example, at the start of a breadth-first search. The board of a game
/// would take too long to watch, and seeing its solution would count as help.
pub fn lab_link(device: &Device, link: &Link) -> Link {
    if link.get("board").is_some() {
        return link.clone();
    }
    let link = completed(device, link, &lab_example());
    let says_how = ["algorithm", "heuristic", "step"].into_iter().any(|name| link.get(name).is_some());
    if says_how { link } else { link.with("algorithm", "bfs").with("step", 0) }
}

/// A solution that is being followed. Another search might find another one, so the link holds its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Followed {
    pub moves: Vec<Direction>,
    pub step: usize,
}

impl Followed {
    pub fn added_to(&self, link: Link) -> Link {
        if self.step == 0 {
            link
        } else {
            link.with("moves", joined(&self.moves, "")).with("step", self.step)
        }
    }

    pub fn from_link(link: &Link, start: &Position) -> Result<Self, BadPart> {
        if link.get("moves").is_none() {
            return Ok(Self::default());
        }
        let moves: Vec<_> = link.read("moves", |letters| {
            let mut position = start.clone();
            let mut play = |letter: char| {
                Position::read_move(&letter.to_string()).filter(|direction| position.play(direction).is_ok())
            };
            let moves = letters.chars().take(MOST_MOVES).map(&mut play).collect::<Option<_>>()?;
            position.is_won().then_some(moves)
        })?;
        let step = link.read("step", |step| step.parse().ok().filter(|&step| step <= moves.len()))?;
        Ok(Self { moves, step })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::testing::Phone;

    const PATH: &str = "sliding/solve";

    fn board(tiles: &str) -> Position {
        Position::parse(tiles, None).unwrap()
    }

    #[test]
    fn a_typed_board_outlasts_the_game_and_a_games_board_follows_it() {
        let (tab, studied, moved_on) = (Phone::new(1).tab(), board("123456078"), board("123456708"));
        let link = Followed { moves: vec![Direction::Left; 2], step: 1 }.added_to(studied.link(PATH));
        LastLink { link: link.clone(), is_own: false }.store(&tab);
        let opened = |present| completed(&tab, &Link::to(PATH), present);
        assert_eq!(
            (opened(&studied), position_in(&opened(&moved_on))),
            (link.clone(), Some(moved_on.clone()))
        );
        LastLink { link: link.clone(), is_own: true }.store(&tab);
        assert_eq!(opened(&moved_on), link);
    }

    #[test]
    fn the_moves_in_a_link_must_solve_its_board() {
        let read =
            |parts: &str| Followed::from_link(&Link::parse(&format!("#/?{parts}")), &board("123456078"));
        assert_eq!(read("moves=LL&step=1"), Ok(Followed { moves: vec![Direction::Left; 2], step: 1 }));
        assert_eq!(
            ["moves=L&step=1", "moves=LLL&step=1", "moves=数"].map(read),
            [const { Err(BadPart("moves")) }; 3]
        );
        assert_eq!(read("moves=LL&step=3"), Err(BadPart("step")));
    }
}
