//! One attempt at a puzzle: its moves, undo and redo, time and hints.

use super::Puzzle;
use crate::language::{Text, grouped, joined};
use crate::save::{Reader, SaveError, Saved, Writer};

/// Keeps a save well within the browser's storage.
const MAX_MOVES: usize = 100_000;

#[derive(Clone)]
pub struct Playthrough<P: Puzzle> {
    start: P,
    position: P,
    /// The moves played, then those that were undone and can be redone.
    moves: Vec<P::Move>,
    played: usize,
    elapsed_ms: u64,
    hints: u32,
    /// Names the record that a win counts for.
    level: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refused<Illegal> {
    Illegal(Illegal),
    AlreadyWon,
    TooManyMoves,
}

impl<Illegal: Into<Text>> From<Refused<Illegal>> for Text {
    fn from(refused: Refused<Illegal>) -> Self {
        match refused {
            Refused::Illegal(illegal) => illegal.into(),
            Refused::AlreadyWon => Text::new("This puzzle is already solved.", "这道题已经完成了。"),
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
        Self::at_level(start, "")
    }

    pub fn at_level(start: P, level: &str) -> Self {
        let (position, level) = (start.clone(), level.to_owned());
        Self { start, position, moves: Vec::new(), played: 0, elapsed_ms: 0, hints: 0, level }
    }

    pub fn level(&self) -> &str {
        &self.level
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

    /// Whether the two differ in nothing but time and hints.
    pub fn has_same_moves(&self, other: &Self) -> bool {
        (&self.start, &self.moves, self.played) == (&other.start, &other.moves, other.played)
    }

    /// For the same game in two tabs: the time and hints of whichever has more.
    pub fn keep_greater_tallies(&mut self, other: &Self) {
        (self.elapsed_ms, self.hints) = (self.elapsed_ms.max(other.elapsed_ms), self.hints.max(other.hints));
    }

    pub fn is_won(&self) -> bool {
        self.position.is_won()
    }

    /// Whether replacing this game would cost the player any work.
    pub fn is_in_progress(&self) -> bool {
        self.is_started() && !self.is_won()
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
        if let Some(position) = self.moves.get(..played).and_then(|moves| replay(&self.start, moves)) {
            (self.position, self.played) = (position, played);
        }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Counts time that the player spent looking at the puzzle, if the clock is running.
    pub fn spend(&mut self, ms: u64) {
        let waiting = P::CLOCK_WAITS_FOR_FIRST_MOVE && !self.is_started();
        if !waiting && !self.is_won() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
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
        save.field("ms", &self.elapsed_ms);
        save.field("hints", &self.hints);
        save.field("level", &self.level);
        // For a `Glance`.
        save.field("solved", &self.is_won());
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
        Ok(Self {
            start,
            position,
            moves,
            played,
            elapsed_ms: save.parse("ms")?,
            hints: save.parse("hints")?,
            level: save.raw("level").unwrap_or_default().to_owned(),
        })
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Take numbers away to reach exactly zero.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Countdown(u32);

    impl Puzzle for Countdown {
        type Move = u32;
        type Illegal = Text;
        const SLUG: &'static str = "countdown";
        const CLOCK_WAITS_FOR_FIRST_MOVE: bool = true;

        fn play(&mut self, step: &u32) -> Result<(), Text> {
            self.0 = self.0.checked_sub(*step).ok_or(Text::default())?;
            Ok(())
        }
        fn is_won(&self) -> bool {
            self.0 == 0
        }
        fn daily(_: &mut impl rand::Rng) -> Self {
            Self(10)
        }
        fn play_link(&self) -> crate::link::Link {
            crate::link::Link::to(Self::SLUG)
        }
        fn write_setup(&self) -> String {
            self.0.to_string()
        }
        fn read_setup(text: &str) -> Option<Self> {
            text.parse().ok().map(Self)
        }
        fn read_move(text: &str) -> Option<u32> {
            text.parse().ok()
        }
    }

    pub fn after(moves: &[u32]) -> Playthrough<Countdown> {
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
    fn the_clock_runs_from_the_first_move_to_the_win_and_survives_undo() {
        let mut game = after(&[]);
        game.spend(1);
        game.play(3).unwrap();
        game.spend(20);
        game.undo();
        game.spend(300);
        game.play(10).unwrap();
        game.spend(4000);
        game.undo();
        assert!(game.is_won());
        assert_eq!((game.elapsed_ms(), game.play(0)), (320, Err(Refused::AlreadyWon)));
    }

    #[test]
    fn a_save_resumes_exactly_redo_included() {
        let mut game = after(&[1, 2]);
        game.spend(70);
        game.count_hint();
        game.undo();
        let save = game.to_save();
        assert_eq!(
            save,
            "puzzlebox 1\nsetup 10\nmoves 1 2\nplayed 1\nms 70\nhints 1\nlevel \nsolved false\n"
        );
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
