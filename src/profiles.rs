//! The people who play on this device. Each has a [`Shelf`] of saves, and the profile is one of those.

use crate::language::{Text, isolated};
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Shelf, Writer};
use crate::sorting;

pub const LONGEST_NAME: usize = 20;
/// Saves and style sheets hold these words.
pub const COLOURS: [(&str, Text); 6] = [
    ("blue", Text::new("Blue", "蓝色")),
    ("orange", Text::new("Orange", "橙色")),
    ("green", Text::new("Green", "绿色")),
    ("pink", Text::new("Pink", "粉色")),
    ("violet", Text::new("Violet", "紫色")),
    ("yellow", Text::new("Yellow", "黄色")),
];

/// The player's stage. `app/family/defaults.rs` has what it sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Age {
    YoungChild,
    OlderChild,
    #[default]
    Adult,
}

impl Age {
    pub const ALL: [Self; 3] = [Self::YoungChild, Self::OlderChild, Self::Adult];

    fn slug(self) -> &'static str {
        ["young", "older", "adult"][self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::YoungChild => Text::new("Young child", "小小孩"),
            Self::OlderChild => Text::new("Older child", "大孩子"),
            Self::Adult => Text::new("Adult", "成人"),
        }
    }

    pub fn is_child(self) -> bool {
        self != Self::Adult
    }
}

/// Somebody who has never made one plays as the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// The same on every device, so that backups can be joined by it.
    pub id: String,
    name: String,
    /// A place in [`COLOURS`].
    pub colour: usize,
    pub age: Age,
    /// When, for their order.
    pub made: u64,
}

impl Profile {
    pub const KEY: &str = "profile";

    pub fn of(device: &Device) -> Self {
        device.glance(Self::KEY).unwrap_or_default()
    }

    pub fn typed_name(&self) -> &str {
        &self.name
    }

    /// On one line, and cut to [`LONGEST_NAME`] characters.
    pub fn rename(&mut self, typed: &str) {
        let on_one_line =
            typed.trim().chars().map(|character| if character.is_control() { ' ' } else { character });
        self.name = String::from_iter(on_one_line.take(LONGEST_NAME)).trim().to_owned();
    }

    /// The first letter, or the last character of a Chinese name: brothers and sisters often share its first.
    pub fn initial(&self) -> Text {
        let last_if_chinese =
            self.name.chars().last().filter(|last| ('\u{4e00}'..='\u{9fff}').contains(last));
        last_if_chinese.or(self.name.chars().next()).map_or_else(|| self.name(), Text::plain)
    }

    pub fn name(&self) -> Text {
        if self.name.is_empty() { Text::new("Me", "我") } else { Text::plain(isolated(&self.name)) }
    }
}

/// Every shelf that is in use or was deleted, in the order in which their profiles were made.
pub fn shelves(device: &Device) -> Vec<Shelf> {
    let mut shelves = vec![Shelf::First];
    for key in device.whole().keys("") {
        let (shelf, _) = Shelf::of(&key);
        if !shelves.contains(&shelf) {
            shelves.push(shelf);
        }
    }
    sorting::by(&mut shelves[1..], |one, other| {
        let made = |shelf: &Shelf| Profile::of(&device.on(shelf.clone())).made;
        (made(one), one).cmp(&(made(other), other))
    });
    shelves
}

/// The device as each of its profiles sees it.
pub fn all(device: &Device) -> Vec<Device> {
    let each = shelves(device).into_iter().map(|shelf| device.on(shelf));
    each.filter(|theirs| theirs.get(Deletion::KEY).is_none()).collect()
}

/// The wanted profile if it still exists, or else the one that was chosen last, or else the first.
pub fn to_open(device: &Device, wanted: Option<Shelf>) -> Device {
    let (all, last) = (all(device), device.glance(LastChosen::KEY).map(|LastChosen(shelf)| shelf));
    let find = |shelf: Option<Shelf>| all.iter().find(|theirs| Some(theirs.shelf()) == shelf);
    find(wanted).or(find(last)).or(all.first()).unwrap_or(device).clone()
}

impl Saved for Profile {
    fn write(&self, save: &mut Writer) {
        save.field("id", &self.id);
        save.field("name", &self.name);
        save.field("colour", &COLOURS[self.colour].0);
        save.field("stage", &self.age.slug());
        save.field("made", &self.made);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let is_id = |id: &str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut profile = Self {
            id: save.with("id", |id| is_id(id).then(|| id.to_owned()))?,
            name: String::new(),
            colour: COLOURS.iter().position(|(slug, _)| save.raw("colour") == Some(slug)).unwrap_or(0),
            age: save.with("stage", |slug| Age::ALL.into_iter().find(|age| age.slug() == slug))?,
            made: save.parse("made")?,
        };
        profile.rename(save.raw("name").unwrap_or_default());
        Ok(profile)
    }
}

impl Kept for Profile {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

/// The profile that a new tab opens with.
pub struct LastChosen(pub Shelf);

impl LastChosen {
    pub const KEY: &str = "device:profile";
}

impl Saved for LastChosen {
    fn write(&self, save: &mut Writer) {
        save.field("shelf", &self.0.name());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self(Shelf::named(save.required("shelf")?)))
    }
}

impl Kept for LastChosen {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

/// Marks a profile as deleted. Its saves stay for a while, so that this can be undone.
pub struct Deletion {
    /// When they go for good, in milliseconds since 1970.
    pub kept_until: u64,
}

impl Deletion {
    pub const KEY: &str = "device:deleted";
    pub const KEPT_DAYS: u64 = 30;

    pub fn now(device: &Device) -> Self {
        const DAY_MS: u64 = 86_400_000;
        Self { kept_until: device.clock().now() + Self::KEPT_DAYS * DAY_MS }
    }

    /// Removes the saves of a deleted profile. The mark stays, or what an open tab still writes there would be a new player.
    pub fn erase(theirs: &Device) {
        for key in theirs.keys("").iter().filter(|key| !theirs.is_shared(key) && *key != Self::KEY) {
            theirs.remove(key);
        }
        theirs.put(Self::KEY, Some(&Self { kept_until: 0 }.to_save()));
    }

    fn erase_expired(device: &Device) {
        for theirs in shelves(device).into_iter().map(|shelf| device.on(shelf)) {
            if theirs.glance::<Self>(Self::KEY).is_some_and(|mark| mark.kept_until <= device.clock().now()) {
                Self::erase(&theirs);
            }
        }
    }
}

impl Saved for Deletion {
    fn write(&self, save: &mut Writer) {
        save.field("kept-until", &self.kept_until);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { kept_until: save.parse("kept-until")? })
    }
}

impl Kept for Deletion {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::By(Self::erase_expired);
    const LISTING: Listing = Listing::Never;
}
