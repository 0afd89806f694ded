//! The envelope of everything that is stored: a version line, then a `name value` field a line.
//! `docs/formats.md` describes the fields.

use std::fmt::{Display, Write};
use std::str::FromStr;

use crate::language::Text;

const HEADER: &str = "puzzlebox ";
const VERSION: u32 = 1;

/// Something that is kept between visits.
pub trait Saved: Sized {
    fn write(&self, save: &mut Writer);
    fn read(save: &Reader) -> Result<Self, SaveError>;

    fn to_save(&self) -> String {
        let mut writer = Writer(format!("{HEADER}{VERSION}\n"));
        self.write(&mut writer);
        writer.0
    }

    fn from_save(save: &str) -> Result<Self, SaveError> {
        Self::read(&Reader::open(save)?)
    }
}

/// A record, to which two devices may both have added.
pub trait Mergeable: Saved {
    fn merged(self, incoming: Self) -> Self;

    /// `None` if either cannot be read.
    fn merge_saves(here: &str, incoming: &str) -> Option<String> {
        Some(Self::from_save(here).ok()?.merged(Self::from_save(incoming).ok()?).to_save())
    }
}

pub type Merge = fn(&str, &str) -> Option<String>;

/// The first key that `is_free` under which the save of `key` can be set aside.
pub fn aside_key(key: &str, is_free: &dyn Fn(&str) -> bool) -> String {
    (1_u32..).map(|number| format!("aside:{number}:{key}")).find(|key| is_free(key)).unwrap_or_default()
}

/// For a save that was set aside, its number and the key that it had.
pub fn former_key(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix("aside:")?.split_once(':')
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

pub fn is_newer(save: &str) -> bool {
    matches!(Reader::open(save), Err(SaveError::Newer { .. }))
}

pub struct Writer(String);

impl Writer {
    /// `value` holds no line break.
    pub fn field(&mut self, name: &str, value: &dyn Display) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.0, "{name} {value}");
    }
}

pub struct Reader<'a> {
    fields: &'a str,
}

impl<'a> Reader<'a> {
    pub fn open(save: &'a str) -> Result<Self, SaveError> {
        let (header, fields) = save.split_once('\n').ok_or(SaveError::NotASave)?;
        match header.strip_prefix(HEADER).and_then(|version| version.parse().ok()) {
            Some(VERSION) => Ok(Self { fields }),
            Some(version) if version > VERSION => Err(SaveError::Newer { version }),
            _ => Err(SaveError::NotASave),
        }
    }

    pub fn raw(&self, name: &str) -> Option<&'a str> {
        self.fields.split(['\r', '\n']).find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    pub fn with<T>(&self, name: &'static str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, SaveError> {
        self.raw(name).and_then(read).ok_or(SaveError::BadField(name))
    }

    pub fn parse<T: FromStr>(&self, name: &'static str) -> Result<T, SaveError> {
        self.with(name, |value| value.parse().ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Count(u8);

    impl Saved for Count {
        fn write(&self, save: &mut Writer) {
            save.field("count", &self.0);
        }
        fn read(save: &Reader) -> Result<Self, SaveError> {
            save.parse("count").map(Self)
        }
    }

    #[test]
    fn unknown_fields_are_passed_over() {
        assert_eq!(Count(5).to_save(), "puzzlebox 1\ncount 5\n");
        assert_eq!(Count::from_save("puzzlebox 1\ncounter 9\ncount 5\r\r\n"), Ok(Count(5)));
    }

    #[test]
    fn errors_name_their_cause() {
        assert_eq!(Count::from_save("{}"), Err(SaveError::NotASave));
        assert_eq!(Count::from_save("puzzlebox 2\ncount 5\n"), Err(SaveError::Newer { version: 2 }));
        assert_eq!(Count::from_save("puzzlebox 1\ncount 500\n"), Err(SaveError::BadField("count")));
    }
}
