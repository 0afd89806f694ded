//! A profile's settings for every game, and the device's language, as they are saved.

use crate::language::Language;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const THEMES: [&str; 3] = ["system", "light", "dark"];
pub const TEXT_SIZES: [&str; 3] = ["usual", "large", "largest"];

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    /// As versions 1 and 2 saved it. It stands until there is a [`ChosenLanguage`].
    pub language: Option<Language>,
    /// A place in [`THEMES`].
    pub theme: usize,
    /// A place in [`TEXT_SIZES`].
    pub text_size: usize,
    pub has_sound: bool,
    pub has_vibration: bool,
    /// Clocks, and the time that a win took.
    pub shows_times: bool,
    pub can_read_aloud: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: 0,
            text_size: 0,
            has_sound: false,
            has_vibration: true,
            shows_times: true,
            can_read_aloud: false,
        }
    }
}

impl Settings {
    pub const KEY: &str = "settings";
}

impl Saved for Settings {
    fn write(&self, save: &mut Writer) {
        save.field("language", &self.language.map_or("system", Language::tag));
        save.field("theme", &THEMES[self.theme]);
        if self.text_size > 0 {
            save.field("text-size", &TEXT_SIZES[self.text_size]);
        }
        save.field("sound", &self.has_sound);
        save.field("vibration", &self.has_vibration);
        if !self.shows_times {
            save.field("times", &false);
        }
        if self.can_read_aloud {
            save.field("read-aloud", &true);
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let theme = save.with("theme", |name| THEMES.iter().position(|&theme| theme == name))?;
        // Version 1 had neither sound nor vibration.
        let usual = Self::default();
        Ok(Self {
            language: save.raw("language").and_then(Language::from_tag),
            theme,
            text_size: TEXT_SIZES.iter().position(|&size| save.raw("text-size") == Some(size)).unwrap_or(0),
            has_sound: save.parse("sound").unwrap_or(usual.has_sound),
            has_vibration: save.parse("vibration").unwrap_or(usual.has_vibration),
            shows_times: save.parse("times").unwrap_or(usual.shows_times),
            can_read_aloud: save.parse("read-aloud").unwrap_or(usual.can_read_aloud),
        })
    }
}

impl Kept for Settings {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

/// It is the same for every profile.
pub struct ChosenLanguage(pub Language);

impl ChosenLanguage {
    pub const KEY: &str = "language";

    /// `None` follows the browser.
    pub fn of(device: &Device) -> Option<Language> {
        let chosen = device.load(Self::KEY).map(|Self(language)| language);
        chosen.or_else(|| device.peek::<Settings>(Settings::KEY)?.language)
    }
}

impl Saved for ChosenLanguage {
    fn write(&self, save: &mut Writer) {
        save.field("language", &self.0.tag());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.with("language", Language::from_tag).map(Self)
    }
}

/// One player's clearing of their settings leaves it.
impl Kept for ChosenLanguage {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
