//! How one deal ended, in the terms of its game.

use super::guandan::Finish;
use super::landlord::Contract;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::turns::Turns;
use crate::language::{Text, grouped, joined};

const MOST_POINTS: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Contract(Contract),
    Finish(Finish),
    /// For each seat.
    Points(Vec<i64>),
}

impl Outcome {
    pub fn blank(preset: Preset, seats: usize) -> Self {
        match preset {
            preset if preset.has_landlord() => Self::Contract(Contract::BLANK),
            Preset::Guandan => Self::Finish(Finish::default()),
            _ => Self::Points(vec![0; seats]),
        }
    }

    /// Filled in as far as the table saw the play.
    pub fn seen_in(round: &Round) -> Self {
        match Self::blank(round.setup().preset(), round.setup().layout().seats) {
            Self::Contract(_) => Self::Contract(Contract::seen_in(round)),
            Self::Finish(_) => Self::Finish(Finish(Turns::of(round).out)),
            points => points,
        }
    }

    /// `None` in Guandan, which has levels instead.
    pub fn points(&self, seats: usize) -> Option<Vec<i64>> {
        match self {
            Self::Contract(contract) => contract.points(seats),
            Self::Finish(_) => None,
            Self::Points(points) => (points.len() == seats).then(|| points.clone()),
        }
    }

    pub fn is_complete(&self, seats: usize) -> bool {
        match self {
            Self::Finish(finish) => finish.rise().is_some(),
            _ => self.points(seats).is_some(),
        }
    }

    /// What to ask while it is incomplete.
    pub fn question(&self) -> Text {
        match self {
            Self::Contract(Contract { landlord: Some(_), has_won: Some(_), .. }) => {
                Text::new("What was the bid?", "请选择叫了几分。")
            }
            _ => Text::new("Say how the deal ended.", "请选择这一局的结果。"),
        }
    }

    pub fn written(&self) -> String {
        match self {
            Self::Contract(contract) => contract.written(),
            Self::Finish(Finish(order)) => joined(order, ","),
            Self::Points(points) => joined(points, ","),
        }
    }

    /// `None` unless it is complete.
    pub fn parse(text: &str, preset: Preset, seats: usize) -> Option<Self> {
        let numbers = || text.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>();
        let outcome = match Self::blank(preset, seats) {
            Self::Contract(_) => Self::Contract(Contract::from_numbers(&numbers()?)?),
            Self::Finish(_) => Self::Finish(Finish(numbers()?)),
            Self::Points(_) => {
                Self::Points(text.split(',').map(|typed| read_points(typed).ok()).collect::<Option<_>>()?)
            }
        };
        outcome.is_complete(seats).then_some(outcome)
    }
}

/// As a player types them. Nothing is 0.
pub fn read_points(typed: &str) -> Result<i64, Text> {
    let plain = crate::typed::normalize(typed).replace('−', "-").replace(char::is_whitespace, "");
    let points = if plain.is_empty() { Some(0) } else { plain.parse().ok() };
    let most = grouped(MOST_POINTS as usize);
    points.filter(|points| (-MOST_POINTS..=MOST_POINTS).contains(points)).ok_or_else(|| {
        text!(
            "Points are whole numbers, such as 5 or −3, up to {most}.",
            "分数须是整数，如 5 或 −3，不超过 {most}。"
        )
    })
}

/// "+24", "−12", "0".
pub fn signed(points: i64) -> Text {
    let sign = ["−", "", "+"][(points.signum() + 1) as usize];
    Text::plain(format!("{sign}{}", points.unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_people_type_them() {
        let read = ["", " +5", "−3", "－１２", "1.5", "x", "-1000001"].map(|typed| read_points(typed).ok());
        assert_eq!(read, [Some(0), Some(5), Some(-3), Some(-12), None, None, None]);
    }
}
