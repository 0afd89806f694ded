//! Reading the dealer's links, which come from other devices and may be damaged.

use crate::games::dealer::table::setup::SetupError;
use crate::link::Link;

/// Well above a record with the longest names and cuts.
pub const MOST_BYTES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    NoRecord,
    /// The words round a record's link are not those of that record.
    TextDiffers,
    Newer,
    Missing(&'static str),
    Damaged(&'static str),
    Setup(SetupError),
}

pub const VERSION: &str = "1";

pub fn start(path: &str) -> Link {
    Link::to(path).with("v", VERSION)
}

pub fn check(link: &Link) -> Result<(), LinkError> {
    match link.get("v") {
        _ if link.to_string().len() > MOST_BYTES => Err(LinkError::TooLong),
        Some(VERSION) => Ok(()),
        Some(_) => Err(LinkError::Newer),
        None => Err(LinkError::Missing("v")),
    }
}

pub fn optional<T>(
    link: &Link,
    name: &'static str,
    read: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    link.get(name).map(|value| read(value).ok_or(LinkError::Damaged(name))).transpose()
}

pub fn required<T>(link: &Link, name: &'static str, read: fn(&str) -> Option<T>) -> Result<T, LinkError> {
    optional(link, name, read)?.ok_or(LinkError::Missing(name))
}
