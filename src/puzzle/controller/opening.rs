//! Which game a link opens.

use crate::link::{BadPart, Link};
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{self, Origin};
use crate::puzzle::results;
use crate::puzzle::{Attempt, OpenGame, Playthrough, Puzzle, daily};
use crate::saves::{Device, fingerprint};

/// The parameter by which a link holds a position within its puzzle.
pub const MOVES: &str = "moves";
/// Ten times what the fullest position needs.
const MOST_MOVES: usize = 1000;

/// What a link asks for.
pub struct GameRequest<P: Puzzle> {
    /// The key of one save.
    pub saved: Option<String>,
    pub day: Option<Daily>,
    pub puzzle: Option<P>,
    /// What has been played in that puzzle elsewhere.
    pub moves: Vec<P::Move>,
    /// What that puzzle is filed under.
    pub level: String,
}

impl<P: Puzzle> Default for GameRequest<P> {
    fn default() -> Self {
        Self {
            saved: None,
            day: None,
            puzzle: None,
            moves: Vec::new(),
            level: library::LINKED_LEVEL.to_owned(),
        }
    }
}

pub fn moves_in<P: Puzzle>(link: &Link) -> Result<Vec<P::Move>, BadPart> {
    let mut moves = Vec::new();
    for word in link.get(MOVES).unwrap_or_default().split_whitespace() {
        moves.push(P::read_move(word).filter(|_| moves.len() < MOST_MOVES).ok_or(BadPart(MOVES))?);
    }
    Ok(moves)
}

type Open<P> = OpenGame<Playthrough<P>>;

/// `None` if the request is for the player's own game, and there is none yet.
pub fn open<P: Puzzle>(
    device: &Device,
    GameRequest { saved, day, puzzle, moves, level }: GameRequest<P>,
) -> Option<Open<P>> {
    let named = saved.filter(|key| library::parse_key(key).is_some_and(|(_, origin)| !origin.is_series()));
    if let Some(resumed) = named.and_then(|key| OpenGame::resume(device, P::SLUG, &key)) {
        return Some(resumed);
    }
    // A position from elsewhere cannot count for the day.
    match requested_puzzle(device, day.filter(|_| moves.is_empty()), puzzle) {
        Some((origin, puzzle)) => Some(open_puzzle(device, origin, &level, played(puzzle, moves))),
        None => OpenGame::resume_current(device, P::SLUG, &Origin::Own),
    }
}

/// A link that names a day but holds another puzzle is an ordinary link.
fn requested_puzzle<P: Puzzle>(
    device: &Device,
    day: Option<Daily>,
    puzzle: Option<P>,
) -> Option<(Origin, P)> {
    if let Some(day) = day
        && let Some(of_the_day) = daily::puzzle::<P>(device, day)
        && puzzle.as_ref().is_none_or(|puzzle| puzzle.play_link() == of_the_day.play_link())
    {
        return Some((Origin::Daily(day), of_the_day));
    }
    puzzle.map(|puzzle| (Origin::Linked(fingerprint(&puzzle.write_setup())), puzzle))
}

/// Leaves out a move that the rules refuse, as after a given was corrected, and one that would win.
fn played<P: Puzzle>(puzzle: P, moves: Vec<P::Move>) -> Playthrough<P> {
    let mut game = Playthrough::new(puzzle);
    for step in moves {
        let mut next = game.position().clone();
        if next.play(&step).is_ok() && !next.is_won() {
            _ = game.play(step);
        }
    }
    game
}

/// Resumes an attempt that has been through this position. Any other stays as it is.
fn open_puzzle<P: Puzzle>(device: &Device, origin: Origin, level: &str, game: Playthrough<P>) -> Open<P> {
    let prefix = origin.key(P::SLUG, "");
    library::set_aside_unreadable(device, &prefix);
    let key = if game.is_started() {
        let goes_on = |attempt: Attempt<Playthrough<P>>| attempt.game.moves().starts_with(game.moves());
        device.keys(&prefix).into_iter().find(|key| device.peek(key).is_some_and(goes_on))
    } else {
        library::furthest(device, P::SLUG, &origin).map(|saved| saved.key)
    };
    key.and_then(|key| OpenGame::resume(device, P::SLUG, &key))
        .unwrap_or_else(|| begin(device, origin, level, game))
}

pub fn begin<P: Puzzle>(device: &Device, origin: Origin, level: &str, game: Playthrough<P>) -> Open<P> {
    library::drop_expired(device);
    // Only the first attempt at a day's puzzle is ranked, also if its save has been discarded or cleared.
    let level = match origin.day() {
        Some(day) if results::has_daily_ended(device, P::SLUG, day) => library::REPLAYED_LEVEL.to_owned(),
        Some(day) => day.level(),
        None => level.to_owned(),
    };
    OpenGame::begin(device, P::SLUG, origin, Attempt::new(device.new_id(), &level, "", game))
}
