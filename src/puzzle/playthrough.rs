//! A puzzle and the moves made in it, with undo and redo.

use super::{Playable, Progress, Puzzle};
use crate::language::{Text, grouped, joined};
use crate::saves::{Reader, SaveError, Saved, Writer};

/// Keeps a save well within the browser's storage.
const MAX_MOVES: usize = 100_000;

#[derive(Clone, PartialEq)]
pub struct Playthrough<P: Puzzle> {
    start: P,
    position: P,
    /// The moves played, then those that were undone and can be redone.
    moves: Vec<P::Move>,
    played: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refused<Illegal> {
    Illegal(Illegal),
    AlreadyWon,
    Paused,
    TooManyMoves,
}

impl<Illegal: Into<Text>> From<Refused<Illegal>> for Text {
    fn from(refused: Refused<Illegal>) -> Self {
        match refused {
            Refused::Illegal(illegal) => illegal.into(),
            Refused::AlreadyWon => Text::new("This puzzle is already solved.", "这道题已经完成了。"),
            Refused::Paused => Text::new("The game is paused.", "游戏已暂停。"),
            Refused::TooManyMoves => {
                let most = grouped(MAX_MOVES);
                text!(
                    "A game holds at most {most} moves. Undo, or start anew.",
                    "一局最多 {most} 步，请撤销或重新开始。"
                )
            }
        }
    }
}

impl<P: Puzzle> Playthrough<P> {
    pub fn new(start: P) -> Self {
        Self { position: start.clone(), start, moves: Vec::new(), played: 0 }
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves that lead to the present position.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves[..self.played]
    }

    /// Whether any move was made, even one that is now undone.
    pub fn is_started(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.position.is_won()
    }

    pub fn play(&mut self, step: P::Move) -> Result<(), Refused<P::Illegal>> {
        if self.is_won() {
            return Err(Refused::AlreadyWon);
        }
        if self.played == MAX_MOVES {
            return Err(Refused::TooManyMoves);
        }
        self.position.play(&step).map_err(Refused::Illegal)?;
        self.moves.truncate(self.played);
        self.moves.push(step);
        self.played += 1;
        Ok(())
    }

    /// A win is final, so that its time and moves stand.
    pub fn can_undo(&self) -> bool {
        self.played > 0 && !self.is_won()
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len() && !self.is_won()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.seek(self.played - 1);
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.seek(self.played + 1);
        }
    }

    /// Goes to the position after `played` moves, keeping the later ones for redo.
    pub fn seek(&mut self, played: usize) {
        if self.is_won() {
            return;
        }
        if let Some(position) = self.moves.get(..played).and_then(|moves| replay(&self.start, moves)) {
            (self.position, self.played) = (position, played);
        }
    }
}

impl<P: Puzzle> Playable for Playthrough<P> {
    fn progress(&self) -> Progress {
        if self.is_won() {
            Progress::Finished
        } else if self.is_started() {
            Progress::Unfinished
        } else {
            Progress::Untouched
        }
    }

    fn is_clock_waiting(&self) -> bool {
        P::CLOCK_WAITS_FOR_FIRST_MOVE && !self.is_started()
    }

    fn move_count(&self) -> usize {
        self.played
    }
}

fn replay<P: Puzzle>(start: &P, moves: &[P::Move]) -> Option<P> {
    let mut position = start.clone();
    moves.iter().all(|step| position.play(step).is_ok()).then_some(position)
}

impl<P: Puzzle> Saved for Playthrough<P> {
    fn write(&self, save: &mut Writer) {
        save.field("setup", &self.start.write_setup());
        save.field("moves", &joined(&self.moves, " "));
        save.field("played", &self.played);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let start = save.with("setup", P::read_setup)?;
        let moves = save.with("moves", |text| {
            let moves: Vec<_> = text.split_whitespace().map(P::read_move).collect::<Option<_>>()?;
            (moves.len() <= MAX_MOVES).then_some(moves)
        })?;
        let played = save.parse("played")?;
        let (in_force, undone) = moves.split_at_checked(played).ok_or(SaveError::BadField("played"))?;
        let position = replay(&start, in_force).filter(|position| replay(position, undone).is_some());
        let position = position.ok_or(SaveError::BadField("moves"))?;
        Ok(Self { start, position, moves, played })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::Countdown;

    fn after(moves: &[u32]) -> Playthrough<Countdown> {
        let mut game = Playthrough::new(Countdown(10));
        moves.iter().for_each(|&step| game.play(step).unwrap());
        game
    }

    #[test]
    fn a_new_move_ends_redo_but_an_illegal_one_does_not() {
        let mut game = after(&[1, 2]);
        game.undo();
        assert!(game.play(99).is_err() && game.can_redo());
        game.play(4).unwrap();
        assert!(!game.can_redo());
        assert_eq!((game.moves(), game.position()), (&[1, 4][..], &Countdown(5)));
    }

    #[test]
    fn a_win_is_final() {
        let mut game = after(&[3, 7]);
        game.undo();
        game.seek(0);
        assert_eq!((game.moves(), game.clone().play(0)), (&[3, 7][..], Err(Refused::AlreadyWon)));
    }

    #[test]
    fn a_save_resumes_exactly_redo_included() {
        let mut game = after(&[1, 2]);
        game.undo();
        let save = game.to_save();
        assert_eq!(save, "puzzlebox 1\nsetup 10\nmoves 1 2\nplayed 1\n");
        let mut resumed = Playthrough::<Countdown>::from_save(&save).unwrap();
        assert_eq!(resumed.to_save(), save);
        resumed.redo();
        assert_eq!(resumed.position(), &Countdown(7));
    }

    #[test]
    fn a_save_with_impossible_moves_is_refused() {
        let damaged =
            |from, to| Playthrough::<Countdown>::from_save(&after(&[1, 2]).to_save().replace(from, to)).err();
        assert_eq!(damaged("moves 1 2", "moves 1 20"), Some(SaveError::BadField("moves")));
        assert_eq!(damaged("played 2", "played 3"), Some(SaveError::BadField("played")));
    }

    #[test]
    fn the_number_of_moves_is_limited() {
        assert_eq!(after(&vec![0; MAX_MOVES]).play(0), Err(Refused::TooManyMoves));
    }
}
