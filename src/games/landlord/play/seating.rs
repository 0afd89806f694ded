//! Who sits at the table.

use std::fmt;

use crate::games::landlord::player::Level;
use crate::games::landlord::rules::Seat;
use crate::games::landlord::text;
use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// Of the computer, in any seat that it has.
    pub level: Level,
    /// For the second and the third seat. The first is always a person's.
    pub guests: [bool; 2],
}

impl Seating {
    pub const USUAL: Self = Self::alone(Level::Medium);

    pub const fn alone(level: Level) -> Self {
        Self { level, guests: [false; 2] }
    }

    pub fn is_person(self, seat: Seat) -> bool {
        seat.index().checked_sub(1).is_none_or(|guest| self.guests[guest])
    }

    pub fn people(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.is_person(seat))
    }

    pub fn has_guests(self) -> bool {
        self.guests.contains(&true)
    }

    pub fn name(self) -> Text {
        match self.people().count() {
            1 => text::level(self.level),
            2 => Text::new("Two people", "两人"),
            _ => Text::new("Three people", "三人"),
        }
    }

    pub fn name_of(self, seat: Seat) -> Text {
        let number = seat.index() + 1;
        match (self.has_guests(), seat.index()) {
            (true, _) if self.is_person(seat) => text!("Player {number}", "{number} 号玩家"),
            (true, _) => Text::new("Computer", "电脑"),
            (false, 0) => Text::new("You", "我"),
            (false, 1) => Text::new("Right", "下家"),
            (false, _) => Text::new("Left", "上家"),
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let (level, guests) = word.split_once('-').unwrap_or((word, ""));
        let guests = match guests {
            "" | "2" | "3" | "23" => [guests.contains('2'), guests.contains('3')],
            _ => return None,
        };
        Some(Self { level: Level::from_slug(level)?, guests })
    }
}

/// `master`, or with the numbers of the guests' seats: `master-23`.
impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let guests = match self.guests {
            [false, false] => "",
            [true, false] => "-2",
            [false, true] => "-3",
            [true, true] => "-23",
        };
        write!(f, "{}{guests}", self.level.slug())
    }
}
