//! Dou Dizhu: each level against the one below, the bidder, and the coach's chances.
//! With a file of weights, it plays those against the app's instead.

use std::error::Error;

use puzzlebox::bench::{Landlord, Score};

const SEED: u64 = 2027;

fn report(name: &str, games: usize, Score { won, points, won_error, points_error }: Score) {
    let (won, won_error) = (100.0 * won, 100.0 * won_error);
    println!(
        "{name}: {won:.1} ± {won_error:.1}% of {games} games won, {points:+.2} ± {points_error:.2} points a game"
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let weights = std::env::args().nth(1).map(std::fs::read).transpose()?;
    let player = |level, weights| Landlord::new(level, weights).ok_or("these weights are for other inputs");
    let [easy, medium, master] = [player("easy", None)?, player("medium", None)?, player("master", None)?];
    if let Some(weights) = weights.as_deref() {
        report(
            "medium, against the app's",
            40_000,
            player("medium", Some(weights))?.against(&medium, 20_000, SEED),
        );
        report(
            "master, against the app's",
            1000,
            player("master", Some(weights))?.against(&master, 500, SEED),
        );
        return Ok(());
    }
    report("medium against easy", 20_000, medium.against(&easy, 10_000, SEED));
    report("master against medium", 1000, master.against(&medium, 500, SEED));
    // Its share of wins says little, since nobody wins a deal without a bid.
    let Score { points, points_error, .. } = master.bidding(10_000, SEED);
    println!("bidding against two who count high cards: {points:+.2} ± {points_error:.2} points a deal");
    for (count, promised, won) in master.calibration(500, SEED) {
        println!("{count} chances of {:.1}% on average: {:.1}% were won", 100.0 * promised, 100.0 * won);
    }
    Ok(())
}
