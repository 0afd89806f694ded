//! Sheets that may be on paper somewhere, kept so that their answers can be had again.

use super::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use super::{Device, Reader, SaveError, Saved, Writer, fingerprint, stamp_of};
use crate::date::Date;
use crate::link::Link;
use crate::sorting;

/// For each game.
const MOST_KEPT: usize = 20;
const PREFIX: &str = "printed:";

#[derive(Clone, Debug, PartialEq)]
pub struct KeptPrintout {
    pub link: Link,
    pub date: Date,
}

fn prefix(path: &str) -> String {
    format!("{PREFIX}{path}:")
}

/// The latest first.
fn keys(device: &Device, path: &str) -> Vec<String> {
    let mut saves = Vec::from_iter(device.saves(&prefix(path)));
    sorting::by_key(&mut saves, |(_, save)| std::cmp::Reverse(stamp_of(save)));
    saves.into_iter().map(|(key, _)| key).collect()
}

impl KeptPrintout {
    /// Those of one page, the latest first.
    pub fn all(device: &Device, path: &str) -> Vec<Self> {
        keys(device, path).iter().filter_map(|key| device.load(key)).collect()
    }

    pub fn keep(device: &Device, link: &Link) {
        let key = prefix(&link.path) + &fingerprint(&link.to_string());
        device.store(&key, &Self { link: link.clone(), date: device.clock().today() });
        drop_oldest(device);
    }
}

fn drop_oldest(device: &Device) {
    for key in device.keys(PREFIX) {
        let path = key[PREFIX.len()..].split(':').next().unwrap_or_default();
        keys(device, path).iter().skip(MOST_KEPT).for_each(|old| device.remove(old));
    }
}

impl Saved for KeptPrintout {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("link", &self.link);
        save.field("date", &self.date);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { link: Link::parse(save.required("link")?), date: save.parse("date")? })
    }
}

impl Kept for KeptPrintout {
    const KEYS: Keys = Keys::Under(PREFIX);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::By(drop_oldest);
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::testing::Phone;

    #[test]
    fn the_latest_twenty_of_each_game_are_kept_once() {
        let phone = Phone::new(1);
        let printout = |number: usize| Link::to("a/print").with("number", number);
        KeptPrintout::keep(&phone.tab(), &Link::to("b/print"));
        for number in (1..=25).chain([25]) {
            phone.wait(1);
            KeptPrintout::keep(&phone.tab(), &printout(number));
        }
        let kept = KeptPrintout::all(&phone.tab(), "a/print").into_iter().map(|printed| printed.link);
        assert_eq!(Vec::from_iter(kept), Vec::from_iter((6..=25).rev().map(printout)));
        assert_eq!(KeptPrintout::all(&phone.tab(), "b/print").len(), 1);
    }
}
