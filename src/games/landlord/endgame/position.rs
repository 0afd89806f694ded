//! An endgame on the table, with its real cards, and as a puzzle.

use std::fmt;

use rand::Rng;

use super::puzzles::{self, Difficulty};
use super::solver::Endgame;
use crate::cards::face::Face;
use crate::cards::landlord::Ranks;
use crate::games::landlord::learn::endgames;
use crate::games::landlord::questions::NewEndgame;
use crate::games::landlord::rules::notation::{self, Unreadable};
use crate::games::landlord::rules::{Illegal, game};
use crate::games::landlord::table::choosing::Holding;
use crate::games::landlord::table::laid::{self, Laid};
use crate::games::landlord::table::place::{Badge, Place, Turn};
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::{Attempt, PlayEvent, Playthrough, Puzzle, Recipe};
use crate::random;
use crate::saves::Device;

pub const PATH: &str = "landlord/endgame";
/// The parameter that holds both hands, with a comma between them.
pub const HANDS: &str = "hands";

/// Two open hands, of which the first has led or will lead.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    hands: [Vec<Face>; 2],
    endgame: Endgame,
    line: Vec<Laid>,
}

impl Position {
    /// Both hands have cards, and come from one deck.
    pub fn new(hands: [Ranks; 2]) -> Self {
        Self {
            hands: laid::with_suits(hands),
            endgame: Endgame::of_two(hands[0], hands[1]),
            line: Vec::new(),
        }
    }

    pub fn parse(hands: &str) -> Result<Self, Unreadable> {
        notation::two_hands(&hands.replace(',', " ")).map(Self::new)
    }

    pub fn endgame(&self) -> Endgame {
        self.endgame
    }

    pub fn hand(&self, side: usize) -> &[Face] {
        &self.hands[side]
    }

    pub fn ranks(&self) -> [Ranks; 2] {
        [0, 1].map(|side| Ranks::of_faces(self.hand(side)))
    }

    pub fn line(&self) -> &[Laid] {
        &self.line
    }

    /// 0 for the first hand, and 1 for the second. `None` once either is empty.
    pub fn side_in_turn(&self) -> Option<usize> {
        self.endgame.result().is_none().then_some(self.line.len() % 2)
    }

    pub fn after(&self, laid: &Laid) -> Result<Self, Illegal> {
        let side = self.side_in_turn().ok_or(Illegal::Over)?;
        let mut next = self.clone();
        next.hands[side] = laid.taken_from(self.hand(side))?;
        game::check(laid.play(), self.endgame.hand_in_turn(), self.endgame.to_beat())?;
        next.endgame = self.endgame.after(laid.play());
        next.line.push(laid.clone());
        Ok(next)
    }

    pub fn holding(&self, side: usize) -> Holding {
        let is_in_turn = self.side_in_turn() == Some(side);
        Holding {
            faces: self.hand(side).to_vec(),
            to_beat: self.endgame.to_beat().filter(|_| is_in_turn),
            is_in_turn,
        }
    }

    /// The `near` side first. Its cards are in the player's hand, and the other's lie open.
    pub fn places(&self, near: usize, names: [Text; 2]) -> Vec<Place> {
        let place = |side: usize| {
            let is_in_turn = self.side_in_turn() == Some(side);
            let last = (0..self.line.len()).rfind(|number| number % 2 == side && !is_in_turn);
            Place {
                badge: Badge {
                    name: names[side].clone(),
                    cards_left: Some(self.hand(side).len()),
                    is_in_turn,
                    ..Badge::default()
                },
                open_cards: if side == near { Vec::new() } else { laid::in_order(self.hand(side)) },
                turn: last.map(|number| (number, Turn::Play(self.line[number].clone()))),
                is_beaten: last.is_some_and(|number| number + 1 < self.line.len()),
            }
        };
        vec![place(near), place(1 - near)]
    }

    pub fn link(&self, path: &str) -> Link {
        Link::to(path).with(HANDS, self.write_setup())
    }
}

/// The player's turn with the defender's, so that an undo takes back both.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    pub own: Laid,
    /// `None` after the player's last cards.
    pub reply: Option<Laid>,
}

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.reply {
            Some(reply) => write!(f, "{}/{reply}", self.own),
            None => self.own.fmt(f),
        }
    }
}

impl Puzzle for Position {
    type Move = Exchange;
    type Illegal = Illegal;
    type Recipe = Difficulty;

    const SLUG: &'static str = PATH;

    fn play(&mut self, Exchange { own, reply }: &Exchange) -> Result<(), Illegal> {
        let next = self.after(own)?;
        *self = match reply {
            Some(reply) => next.after(reply)?,
            None if next.is_won() => next,
            // Only a damaged save leaves out the defender's turn.
            None => return Err(Illegal::MustLead),
        };
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.endgame.result() == Some(true)
    }

    fn remember(device: &Device, attempt: &Attempt<Playthrough<Self>>, _: PlayEvent) {
        if attempt.game.is_won() {
            endgames::note_win(device, attempt.game.start());
        }
    }

    fn daily(rng: &mut impl Rng) -> Self {
        Self::new(puzzles::make(Difficulty::Medium, rng))
    }

    fn play_link(&self) -> Link {
        self.link(PATH)
    }

    fn write_setup(&self) -> String {
        let [first, second] = self.ranks();
        format!("{first},{second}")
    }

    fn read_setup(text: &str) -> Option<Self> {
        Self::parse(text).ok()
    }

    fn read_move(text: &str) -> Option<Exchange> {
        Some(match text.split_once('/') {
            Some((own, reply)) => Exchange { own: Laid::parse(own)?, reply: Some(Laid::parse(reply)?) },
            None => Exchange { own: Laid::parse(text)?, reply: None },
        })
    }
}

impl Recipe<Position> for Difficulty {
    type Question = NewEndgame;

    fn written(&self) -> String {
        self.slug().to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::from_slug(text)
    }

    fn fitted_to(&self, _: &Position, level: &str) -> Self {
        Self::from_slug(level).unwrap_or(*self)
    }

    fn level(&self) -> String {
        self.written()
    }

    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, Position) {
        (Self::Easy, Position::new(puzzles::make(Self::Easy, rng)))
    }

    fn is_quick(&self) -> bool {
        *self == Self::Easy
    }

    fn question(&self, _: &Position) -> NewEndgame {
        NewEndgame { difficulty: *self, seed: random::system().next_u64() }
    }
}
