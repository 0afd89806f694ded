//! Making, changing and deleting profiles.

pub mod defaults;
pub mod matching;
#[cfg(test)]
mod tests;

use crate::language::Text;
use crate::profiles::{self, COLOURS, Deletion, Profile};
use crate::puzzle::results::Log;
use crate::saves::{Device, Saved, Shelf, fingerprint};
use crate::settings::ChosenLanguage;

pub const MOST_PROFILES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    NoName,
    NameTaken,
    TooMany,
    LastProfile,
}

impl From<Refused> for Text {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::NoName => Text::new("Type a name.", "请填写名字。"),
            Refused::NameTaken => Text::new("Another player has this name.", "已经有人用这个名字了。"),
            Refused::TooMany => text!(
                "A device holds up to {MOST_PROFILES} players.",
                "一台设备最多 {MOST_PROFILES} 位玩家。"
            ),
            Refused::LastProfile => Text::new("The only player cannot be deleted.", "不能删除唯一的玩家。"),
        }
    }
}

/// The first that nobody has.
pub fn free_colour(device: &Device) -> usize {
    let taken = Vec::from_iter(profiles::all(device).iter().map(|theirs| Profile::of(theirs).colour));
    (0..COLOURS.len()).find(|colour| !taken.contains(colour)).unwrap_or(taken.len() % COLOURS.len())
}

/// Takes the name, the colour and the stage of `wanted`. Returns the device as the new profile sees it.
pub fn add(device: &Device, wanted: &Profile) -> Result<Device, Refused> {
    if profiles::all(device).len() >= MOST_PROFILES {
        return Err(Refused::TooMany);
    }
    let theirs = device.on(Shelf::Further(device.new_id()));
    device.together(|| {
        change(&theirs, wanted)?;
        // Whoever has played so far now needs an id, to be told from the first player of another device.
        if device.get(Profile::KEY).is_none() {
            // Without a stamp, so that a name which they have given on another device stands.
            device.put(Profile::KEY, Some(&identified(device).to_save()));
        }
        if let Some(language) = ChosenLanguage::of(device) {
            device.store(ChosenLanguage::KEY, &ChosenLanguage(language));
        }
        Ok(theirs)
    })
}

/// Takes the name, the colour and the stage of `wanted`. Another stage brings its defaults.
pub fn change(theirs: &Device, wanted: &Profile) -> Result<(), Refused> {
    let others = profiles::all(theirs).into_iter().filter(|other| other.shelf() != theirs.shelf());
    let mut profile = identified(theirs);
    if wanted.typed_name().is_empty() && theirs.shelf() != Shelf::First {
        return Err(Refused::NoName);
    }
    // A backup can bring a second player of one name, who must still be able to change colour.
    let is_renamed = wanted.typed_name() != profile.typed_name();
    if is_renamed
        && others
            .map(|other| Profile::of(&other))
            .any(|other| other.name().en.eq_ignore_ascii_case(&wanted.name().en))
    {
        return Err(Refused::NameTaken);
    }
    theirs.together(|| {
        if wanted.age != profile.age {
            defaults::apply(theirs, wanted.age);
        }
        profile.rename(wanted.typed_name());
        (profile.colour, profile.age) = (wanted.colour, wanted.age);
        theirs.store(Profile::KEY, &profile);
    });
    Ok(())
}

/// The saved profile, or a new one. A first player's id comes from their oldest result, so that two devices which
/// have shared backups give them the same.
fn identified(theirs: &Device) -> Profile {
    // Loading sets a damaged one aside.
    let saved = theirs.glance(Profile::KEY).or_else(|| theirs.load(Profile::KEY));
    let mut profile: Profile = saved.unwrap_or_default();
    if profile.id.is_empty() {
        (profile.id, profile.made) = match theirs.shelf() {
            Shelf::Further(id) => (id, theirs.clock().now()),
            Shelf::First => {
                let oldest = Log::of(theirs).entries().first().map(|entry| fingerprint(&entry.id));
                (oldest.unwrap_or_else(|| theirs.new_id()), 0)
            }
        };
    }
    profile
}

pub fn delete(theirs: &Device) -> Result<(), Refused> {
    if profiles::all(theirs).iter().all(|other| other.shelf() == theirs.shelf()) {
        return Err(Refused::LastProfile);
    }
    theirs.store(Deletion::KEY, &Deletion::now(theirs));
    Ok(())
}

pub fn undo_deletion(theirs: &Device) {
    theirs.remove(Deletion::KEY);
}

/// Unless another tab has undone its deletion meanwhile.
pub fn erase(theirs: &Device) {
    if theirs.get(Deletion::KEY).is_some() {
        Deletion::erase(theirs);
    }
}

/// Those whose deletion can still be undone.
pub fn deleted(device: &Device) -> Vec<Device> {
    let each = profiles::shelves(device).into_iter().map(|shelf| device.on(shelf));
    each.filter(|theirs| [Deletion::KEY, Profile::KEY].iter().all(|key| theirs.get(key).is_some())).collect()
}
