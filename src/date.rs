//! A day of the calendar, without a time or a zone.

use std::fmt;
use std::str::FromStr;

use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => {
            28 + u32::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)))
        }
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    pub const FIRST: Self = Self { year: 1, month: 1, day: 1 };

    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        ((1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day))
            .then_some(Self { year, month, day })
    }

    pub fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day - 1)
            .or_else(|| Self::new(year, month - 1, days_in(year, month - 1)))
            .or_else(|| Self::new(year - 1, 12, 31))
    }

    /// Counting stops at the last day that a date can name.
    pub fn later(self, days: usize) -> Self {
        let next = |Self { year, month, day }| {
            Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(year + 1, 1, 1))
        };
        (0..days).fold(self, |date, _| next(date).unwrap_or(date))
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u32 {
        // The calendar's first day was a Monday.
        let years = self.year - 1;
        let before_year = years * 365 + years / 4 - years / 100 + years / 400;
        let before_month: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        (before_year + before_month + self.day - 1) % 7
    }

    pub fn weekday_name(self) -> Text {
        const NAMES: [(&str, &str); 7] = [
            ("Mon", "一"),
            ("Tue", "二"),
            ("Wed", "三"),
            ("Thu", "四"),
            ("Fri", "五"),
            ("Sat", "六"),
            ("Sun", "日"),
        ];
        let (english, chinese) = NAMES[self.weekday() as usize];
        text!("{english}", "周{chinese}")
    }

    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    pub fn first_of_next_month(self) -> Self {
        self.first_of_month().later(days_in(self.year, self.month) as usize)
    }

    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=days_in(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    fn short_month(self) -> &'static str {
        &"JanFebMarAprMayJunJulAugSepOctNovDec"[self.month as usize * 3 - 3..][..3]
    }

    /// "Dec 2026", "2026年12月".
    pub fn month_name(self) -> Text {
        let (Self { year, month, .. }, name) = (self, self.short_month());
        text!("{name} {year}", "{year}年{month}月")
    }

    /// 20261225.
    pub fn number(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// Without the year: "25 Dec", "12月25日".
    pub fn name(self) -> Text {
        let (Self { month, day, .. }, name) = (self, self.short_month());
        text!("{day} {name}", "{month}月{day}日")
    }
}

/// `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        let mut next = || parts.next().flatten().ok_or(());
        Self::new(next()?, next()?, next()?).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_centuries_have_146_097_days() {
        let days = std::iter::successors(Date::new(2399, 12, 31), |date| date.previous());
        assert_eq!(days.take_while(|date| date.year >= 2000).count(), 146_097);
        assert_eq!(Date::FIRST.previous(), None);
    }

    #[test]
    fn a_month_knows_its_days_and_their_weekdays() {
        let date = |text: &str| text.parse::<Date>().unwrap();
        assert_eq!(["2026-12-25", "2000-02-29", "2100-03-01"].map(|text| date(text).weekday()), [4, 1, 0]);
        assert_eq!(date("2028-02-10").days_of_month().count(), 29);
        assert_eq!(date("2026-12-31").first_of_next_month(), date("2027-01-01"));
    }

    #[test]
    fn only_days_that_exist_are_read() {
        assert_eq!("2028-2-29".parse::<Date>().unwrap().to_string(), "2028-02-29");
        for text in ["2027-02-29", "2026-13-01", "2026-12", "2026-12-25-1", "99999-01-01"] {
            assert_eq!(text.parse::<Date>(), Err(()), "{text}");
        }
    }
}
