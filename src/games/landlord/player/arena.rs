//! Matches between players, for the benchmarks. Each deal is played from every side, so that the cards favour nobody.

use super::mind::Mind;
use super::{Level, bidder};
use crate::games::landlord::rules::{Deal, Game, Move, Phase, Seat, SeatView};
use crate::random;

/// How the first player of a match did.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// The share of games.
    pub won: f64,
    /// A game, on average.
    pub points: f64,
    /// The standard error of `won`.
    pub won_error: f64,
    /// The standard error of `points`.
    pub points_error: f64,
}

impl Score {
    /// From the share won and the mean points of each deal.
    fn of(deals: &[[f64; 2]]) -> Self {
        let [(won, won_error), (points, points_error)] = [0, 1].map(|column| {
            let count = deals.len() as f64;
            let mean = deals.iter().map(|deal| deal[column]).sum::<f64>() / count;
            (mean, deals.iter().map(|deal| (deal[column] - mean).powi(2)).sum::<f64>().sqrt() / count)
        });
        Self { won, points, won_error, points_error }
    }
}

/// As DouZero counts: no bidding, one player as the landlord and the other as both farmers, and 2 points, doubled for each bomb.
pub fn paired_deals(
    mind: &Mind,
    level: Level,
    other_mind: &Mind,
    other_level: Level,
    deals: usize,
    seed: u64,
) -> Score {
    let mut rng = random::seeded(seed);
    let play_deal = |_| {
        let (start, mut result) = (Deal::shuffled(&mut rng).start(Seat::ALL[0], [None; 3]), [0.0; 2]);
        for is_landlord in [true, false] {
            let mut position = start;
            while position.table.winner().is_none() {
                let view = position.view_in_turn();
                let (mind, level) = if view.role.is_landlord() == is_landlord {
                    (mind, level)
                } else {
                    (other_mind, other_level)
                };
                position.put(level.play(mind, &view, seed));
            }
            let has_won = position.table.winner().is_some_and(|winner| winner.is_landlord() == is_landlord);
            result[0] += if has_won { 0.5 } else { 0.0 };
            result[1] += f64::from(if has_won { 1 } else { -1 } << position.table.bombs);
        }
        result
    };
    Score::of(&Vec::from_iter((0..deals).map(play_deal)))
}

/// A master's bids against two who count high cards, from each seat in turn. All play the cards at the medium level.
/// A deal that nobody bids on counts as a game that is not won.
pub fn bidding(mind: &Mind, deals: usize, seed: u64) -> Score {
    let mut rng = random::seeded(seed);
    let play_deal = |_| {
        let (deal, mut result) = (Deal::shuffled(&mut rng), [0.0; 2]);
        for own in Seat::ALL {
            let mut game = Game::new(deal.clone(), Seat::ALL[0]);
            while let Phase::Bidding(seat) | Phase::Play(seat) = game.phase() {
                let step = match game.view(seat) {
                    SeatView::Bidding(view) if seat != own => Move::Bid(bidder::by_high_cards(&view)),
                    view @ SeatView::Bidding(_) => Level::Master.choose(mind, &view, seed),
                    view => Level::Medium.choose(mind, &view, seed),
                };
                game.play(step).expect("a computer player makes legal moves");
            }
            let points = game.points().map_or(0, |points| points[own.index()]);
            result[0] += f64::from(u8::from(points > 0)) / 3.0;
            result[1] += points as f64 / 3.0;
        }
        result
    };
    Score::of(&Vec::from_iter((0..deals).map(play_deal)))
}
