//! Trains the player of Dou Dizhu by self-play; "Training" in `docs/landlord.md` has the command.

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [games, seed, file] = &arguments[..] else {
        return Err("usage: train-landlord GAMES SEED FILE".into());
    };
    let (games, seed, start) = (games.parse()?, seed.parse()?, Instant::now());
    // A file that cannot be written should not cost an hour.
    fs::OpenOptions::new().append(true).create(true).open(file)?;
    let report = |played| println!("{played} games in {} s", start.elapsed().as_secs());
    Ok(fs::write(file, puzzlebox::train_landlord(games, seed, report))?)
}
