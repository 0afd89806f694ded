//! Wins and points, from the log of results.
//!
//! A deal's level in the log says how it ended, as in `deal:master:landlord:-4`. The log counts the results
//! of each level, also when it folds them, so the points add up without a figure of their own.

use super::SLUG;
use super::round::Round;
use crate::games::landlord::player::Level;
use crate::games::landlord::rules::Seat;
use crate::puzzle::library::LINKED_LEVEL;
use crate::puzzle::results::Standing;

pub const PREFIX: &str = "deal:";
/// Deals among several people are nobody's record.
pub const TOGETHER: &str = "together";

pub fn level_of(round: &Round) -> String {
    if round.totals.is_none() {
        return LINKED_LEVEL.to_owned();
    }
    if round.seating.has_guests() {
        return format!("{PREFIX}{TOGETHER}");
    }
    let level = format!("{PREFIX}{}", round.seating.level.slug());
    let Some(points) = round.game().points() else { return level };
    let role = if round.game().landlord() == Some(Seat::FIRST) { "landlord" } else { "farmer" };
    format!("{level}:{role}:{}", points[Seat::FIRST.index()])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InRole {
    pub won: u64,
    pub played: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub as_landlord: InRole,
    pub as_farmer: InRole,
    pub points: i64,
    /// Counted with the unaided deals.
    pub given_up: u64,
}

impl Record {
    pub fn of(standings: &[Standing], level: Level, is_helped: bool) -> Self {
        let mut record = Self::default();
        let prefix = format!("{PREFIX}{}", level.slug());
        for standing in standings.iter().filter(|standing| standing.game == SLUG) {
            let Some(ending) = standing.level.strip_prefix(&prefix) else { continue };
            if !is_helped {
                record.given_up += u64::from(standing.abandoned);
            }
            let Some((role, points)) = ending.rsplit_once(':') else { continue };
            let Ok(points) = points.parse::<i64>() else { continue };
            let count = if is_helped { standing.helped.wins } else { standing.unaided.wins };
            let in_role = if role == ":landlord" { &mut record.as_landlord } else { &mut record.as_farmer };
            in_role.played += u64::from(count);
            in_role.won += if points > 0 { count.into() } else { 0 };
            record.points = record.points.saturating_add(points.saturating_mul(count.into()));
        }
        record
    }
}
