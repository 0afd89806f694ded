//! The form of everything that is stored: a version line, then a `name value` field a line.
//! `docs/formats.md` describes the fields.

use std::fmt::{Display, Write};
use std::str::FromStr;

use crate::language::Text;

const HEADER: &str = "puzzlebox ";
/// This release reads every version up to this one.
const NEWEST_VERSION: u32 = 3;
/// Begins the last line of a stored save: when it was written, in milliseconds since 1970.
const STAMP: &str = "at ";

/// Something that is kept between visits.
pub trait Saved: Sized {
    /// The version in which this kind of save last changed its form. It is written as that, so that
    /// a tab of an older release can go on reading the kinds that it knows.
    const VERSION: u32 = 1;

    fn write(&self, save: &mut Writer);
    fn read(save: &Reader) -> Result<Self, SaveError>;

    fn to_save(&self) -> String {
        let mut writer = Writer::new(Self::VERSION);
        self.write(&mut writer);
        writer.finish()
    }

    fn from_save(save: &str) -> Result<Self, SaveError> {
        Self::read(&Reader::open(save)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    NotASave,
    Newer { version: u32 },
    BadField(&'static str),
}

impl SaveError {
    pub fn text(self) -> Text {
        match self {
            Self::NotASave => Text::new("it is damaged", "内容已损坏"),
            Self::Newer { version } => {
                text!("it is from a newer version, format {version}", "它来自更新的版本，格式 {version}")
            }
            Self::BadField(name) => text!("its “{name}” field is damaged", "其中“{name}”一项已损坏"),
        }
    }
}

/// When the save was stored. Those of version 1 did not say, and count as the oldest.
pub fn stamp_of(save: &str) -> u64 {
    split_stamp(save).1.and_then(|stamp| stamp.parse().ok()).unwrap_or(0)
}

pub fn without_stamp(save: &str) -> &str {
    split_stamp(save).0
}

fn split_stamp(save: &str) -> (&str, Option<&str>) {
    let last_line = save.trim_end().rfind('\n').map_or(0, |place| place + 1);
    match save[last_line..].strip_prefix(STAMP) {
        Some(stamp) => (&save[..last_line], Some(stamp.trim_end())),
        None => (save, None),
    }
}

pub struct Writer(String);

impl Writer {
    pub fn new(version: u32) -> Self {
        Self(format!("{HEADER}{version}\n"))
    }

    /// Adds to a save that exists.
    pub fn after(mut save: String) -> Self {
        if !save.ends_with('\n') {
            save.push('\n');
        }
        Self(save)
    }

    /// `value` holds no line break.
    pub fn field(&mut self, name: &str, value: &dyn Display) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.0, "{name} {value}");
    }

    pub fn finish(self) -> String {
        self.0
    }

    pub fn stamped(self, now: u64) -> String {
        format!("{}{STAMP}{now}\n", self.0)
    }
}

pub struct Reader<'a> {
    fields: &'a str,
}

impl<'a> Reader<'a> {
    pub fn open(save: &'a str) -> Result<Self, SaveError> {
        let (header, fields) = without_stamp(save).split_once('\n').ok_or(SaveError::NotASave)?;
        match header.strip_prefix(HEADER).and_then(|version| version.parse().ok()) {
            Some(1..=NEWEST_VERSION) => Ok(Self { fields }),
            Some(0) | None => Err(SaveError::NotASave),
            Some(version) => Err(SaveError::Newer { version }),
        }
    }

    /// Every name with its value, in order. A name may come more than once.
    pub fn fields(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.fields.split(['\r', '\n']).filter_map(|line| line.split_once(' '))
    }

    pub fn raw(&self, name: &str) -> Option<&'a str> {
        self.fields().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    pub fn required(&self, name: &'static str) -> Result<&'a str, SaveError> {
        self.raw(name).ok_or(SaveError::BadField(name))
    }

    pub fn with<T>(&self, name: &'static str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, SaveError> {
        read(self.required(name)?).ok_or(SaveError::BadField(name))
    }

    pub fn parse<T: FromStr>(&self, name: &'static str) -> Result<T, SaveError> {
        self.with(name, |value| value.parse().ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::testing::Count;

    #[test]
    fn unknown_fields_are_passed_over() {
        assert_eq!(Count(5).to_save(), "puzzlebox 1\ncount 5\n");
        assert_eq!(Count::from_save("puzzlebox 1\ncounter 9\ncount 5\r\r\n"), Ok(Count(5)));
    }

    #[test]
    fn every_version_so_far_is_read() {
        for version in 1..=NEWEST_VERSION {
            assert_eq!(Count::from_save(&format!("puzzlebox {version}\ncount 5\n")), Ok(Count(5)));
        }
    }

    #[test]
    fn errors_name_their_cause() {
        assert_eq!(Count::from_save("{}"), Err(SaveError::NotASave));
        assert_eq!(Count::from_save("puzzlebox 99\ncount 5\n"), Err(SaveError::Newer { version: 99 }));
        assert_eq!(Count::from_save("puzzlebox 1\ncount 500\n"), Err(SaveError::BadField("count")));
    }
}
