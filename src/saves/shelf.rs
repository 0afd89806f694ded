//! Where each profile's saves lie in the storage.

use super::former_key;

const PREFIX: &str = "profile:";

/// The saves of one profile.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// Its keys are stored as they are, like those that belong to the device. So nothing moves when a second profile comes.
    #[default]
    First,
    /// Its keys are stored after this id of its profile.
    Further(String),
}

impl Shelf {
    /// Empty for the first.
    pub fn name(&self) -> &str {
        match self {
            Self::First => "",
            Self::Further(id) => id,
        }
    }

    pub fn named(name: &str) -> Self {
        if name.is_empty() { Self::First } else { Self::Further(name.to_owned()) }
    }

    /// A save that is set aside has its number first, as `public/start.js` writes it.
    pub fn stored_key(&self, key: &str) -> String {
        match (self, former_key(key)) {
            (Self::First, _) => key.to_owned(),
            (Self::Further(id), Some((number, former))) => format!("aside:{number}:{PREFIX}{id}:{former}"),
            (Self::Further(id), None) => format!("{PREFIX}{id}:{key}"),
        }
    }

    /// The shelf that a stored key lies on, and its key there.
    pub fn of(stored_key: &str) -> (Self, String) {
        let former = former_key(stored_key).map_or(stored_key, |(_, former)| former);
        let aside = &stored_key[..stored_key.len() - former.len()];
        match former.strip_prefix(PREFIX).and_then(|rest| rest.split_once(':')) {
            Some((id, key)) if !id.is_empty() => (Self::named(id), format!("{aside}{key}")),
            _ => (Self::First, stored_key.to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_key_names_its_shelf_and_its_key_there() {
        for (shelf, key, stored) in [
            ("", "game:24:own.1", "game:24:own.1"),
            ("", "profile", "profile"),
            ("a1", "profile", "profile:a1:profile"),
            ("a1", "aside:2:settings", "aside:2:profile:a1:settings"),
        ] {
            assert_eq!(Shelf::named(shelf).stored_key(key), stored);
            assert_eq!(Shelf::of(stored), (Shelf::named(shelf), key.to_owned()));
        }
    }
}
