//! Taking in a saved game from elsewhere, without losing a move of it or of any that is here.

use std::collections::{BTreeMap, BTreeSet};

use super::library::{self, Current, SavedGame};
use super::results::{Log, Outcome};
use super::{Help, Progress, attempt};
use crate::saves::joining::Joining;
use crate::saves::{Reader, SaveMap, Saved, numbered_key};

/// One stage of an attempt.
struct Stage<'a> {
    saved: SavedGame,
    /// With those that can be redone.
    moves: Vec<&'a str>,
    text: &'a str,
}

impl<'a> Stage<'a> {
    fn read(key: &str, text: &'a str) -> Option<Self> {
        let saved = SavedGame::read(key, text).ok()?;
        // A series keeps only the moves of the present hand, so its stages are told apart by the clock.
        let moves = if saved.origin.is_series() { "" } else { Reader::open(text).ok()?.raw("moves")? };
        Some(Self { saved, moves: moves.split_whitespace().collect(), text })
    }

    /// Whether this holds all the play of the other.
    fn covers(&self, other: &Self) -> bool {
        let rank = |stage: &Self| {
            let SavedGame { progress, elapsed_ms, stamp, .. } = stage.saved;
            (stage.moves.len(), progress, elapsed_ms, stamp, stage.text)
        };
        self.moves.starts_with(&other.moves) && rank(self) >= rank(other)
    }
}

/// What a player has seen on one device they know on the other, so every stage that can still be won
/// counts it. A finished one stays as it was logged.
fn share_help(stages: &mut [(SavedGame, String)]) {
    let mut help = Help::default();
    for (saved, _) in stages.iter() {
        help.hints = help.hints.max(saved.help.hints);
        help.has_looked |= saved.help.has_looked;
        help.has_checked |= saved.help.has_checked;
    }
    for (saved, text) in stages {
        if saved.progress != Progress::Finished && saved.help != help {
            *text = attempt::with_help(text, help);
        }
    }
}

/// Adds the game to `saves`, and returns the key that now holds its play. Of two stages of an attempt
/// the later stands, and if they have gone different ways both do. `None` if it cannot be read.
pub fn add(saves: &mut SaveMap, key: &str, text: &str) -> Option<String> {
    let incoming = Stage::read(key, text)?.saved;
    let first_key = incoming.origin.key(&incoming.game, &incoming.id);
    let mut stages = Vec::new();
    for (key, text) in saves.range(first_key.clone()..).take_while(|(key, _)| key.starts_with(&first_key)) {
        if let Some(here) = Stage::read(key, text).filter(|here| here.saved.id == incoming.id) {
            stages.push((here.saved, text.clone()));
        }
    }
    stages.push((incoming, text.to_owned()));
    share_help(&mut stages);
    let (_, text) = stages.pop()?;
    saves.extend(stages.iter().map(|(saved, text)| (saved.key.clone(), text.clone())));

    let incoming = Stage::read(key, &text)?;
    let mut covered = Vec::new();
    for here in stages.iter().filter_map(|(saved, text)| Stage::read(&saved.key, text)) {
        if here.covers(&incoming) {
            return Some(here.saved.key);
        } else if incoming.covers(&here) {
            covered.push(here.saved.key);
        }
    }
    for key in &covered {
        saves.remove(key);
    }
    // A tab that has the game open goes on under the same key.
    let key = covered
        .into_iter()
        .next()
        .unwrap_or_else(|| numbered_key(&first_key, &|key| !saves.contains_key(key)));
    saves.insert(key.clone(), text);
    Some(key)
}

/// Adds the games, drops those that have had their time or been won since, and chooses the current ones.
/// The logs must have been joined.
pub fn add_all(joining: &mut Joining, games: &SaveMap) {
    for (key, save) in games {
        if add(&mut joining.saves, key, save).is_none() {
            joining.set_aside(key, save);
        }
    }
    let log = Log::read(&joining.saves);
    let wins = log.entries().iter().filter(|entry| entry.outcome == Outcome::Won);
    let won_at = BTreeMap::from_iter(wins.map(|win| (win.id.as_str(), win.stamp)));
    let was_won_since = |saved: &SavedGame| {
        saved.progress != Progress::Finished
            && won_at.get(saved.id.as_str()).is_some_and(|&won| won >= saved.stamp)
    };
    let games = joining.saves.iter().filter_map(|(key, save)| SavedGame::read(key, save).ok());
    let (outdated, mut games): (Vec<_>, Vec<_>) = games.partition(was_won_since);
    // One that was played on after the win stays, and its player has seen the solution.
    for saved in games.iter().filter(|saved| saved.progress != Progress::Finished) {
        if won_at.contains_key(saved.id.as_str())
            && let Some(save) = joining.saves.get_mut(&saved.key)
        {
            *save = attempt::with_help(save, Help { has_looked: true, ..saved.help });
        }
    }
    for saved in outdated.iter().chain(&library::expired(games.clone(), joining.today)) {
        joining.saves.remove(&saved.key);
    }
    games.retain(|saved| saved.origin.has_current() && saved.is_unfinished());
    library::sort_latest_first(&mut games);
    choose_current(joining, &games);
}

/// The latest game that has just arrived becomes current, unless the player is in the middle of one.
fn choose_current(joining: &mut Joining, unfinished: &[SavedGame]) {
    let keys = BTreeSet::from_iter(unfinished.iter().map(|saved| saved.key.as_str()));
    for saved in unfinished.iter().filter(|saved| !joining.before.contains_key(&saved.key)) {
        let current_key = Current::key_of(&saved.game, &saved.origin);
        let save = joining.saves.get(&current_key);
        let mut current = save.and_then(|save| Current::from_save(save).ok()).unwrap_or_default();
        if !keys.contains(current.key.as_str()) {
            current.key = saved.key.clone();
        } else if current.replaced.is_empty() {
            current.replaced = saved.key.clone();
        } else {
            continue;
        }
        joining.saves.insert(current_key, current.to_save());
    }
}
