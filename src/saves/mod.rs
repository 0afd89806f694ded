//! What is kept between visits: the form of a save, the device that holds them, and backups.

pub mod backup;
mod device;
mod format;
pub mod joining;
pub mod kept;
mod last_link;
mod printed;
mod shelf;
#[cfg(test)]
pub mod testing;

use std::collections::BTreeMap;

pub use device::{Clock, Device, FullOrBlocked, Parts, Storage, Trouble};
pub use format::{Reader, SaveError, Saved, Writer, stamp_of, without_stamp};
pub use last_link::LastLink;
pub use printed::KeptPrintout;
pub use shelf::Shelf;

/// Saves by their keys.
pub type SaveMap = BTreeMap<String, String>;

/// A new value for a key. `None` empties it.
pub type Change = (String, Option<String>);

/// What turns one set of saves into another.
pub fn changes(before: &SaveMap, after: &SaveMap) -> Vec<Change> {
    let removed = before.keys().filter(|key| !after.contains_key(*key)).map(|key| (key.clone(), None));
    let written = after.iter().filter(|(key, save)| before.get(*key) != Some(save));
    removed.chain(written.map(|(key, save)| (key.clone(), Some(save.clone())))).collect()
}

/// The first key that `is_free` under which the save of `key` can be set aside.
pub fn aside_key(key: &str, is_free: &dyn Fn(&str) -> bool) -> String {
    (1_u32..).map(|number| format!("aside:{number}:{key}")).find(|key| is_free(key)).unwrap_or_default()
}

/// The key itself if it `is_free`, or else the first such of `key-2`, `key-3` and so on.
pub fn numbered_key(key: &str, is_free: &dyn Fn(&str) -> bool) -> String {
    let numbered = (2_u32..).map(|number| format!("{key}-{number}"));
    std::iter::once(key.to_owned()).chain(numbered).find(|key| is_free(key)).unwrap_or_default()
}

/// For a save that was set aside, its number and the key that it had.
pub fn former_key(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix("aside:")?.split_once(':')
}

/// A short name for a text, the same in every release: its FNV-1a hash.
pub fn fingerprint(text: &str) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{hash:x}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn fingerprints_never_change() {
        assert_eq!(["", "foobar"].map(super::fingerprint), ["cbf29ce484222325", "85944171f73967e8"]);
    }
}
