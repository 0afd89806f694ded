//! Language and theme, as they are saved.

use crate::language::Language;
use crate::saves::{Reader, SaveError, Saved, Writer};

pub const THEMES: [&str; 3] = ["system", "light", "dark"];

#[derive(Clone, Copy, Default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// A place in [`THEMES`].
    pub theme: usize,
}

impl Settings {
    pub const KEY: &str = "settings";
}

impl Saved for Settings {
    fn write(&self, save: &mut Writer) {
        save.field("language", &self.language.map_or("system", Language::tag));
        save.field("theme", &THEMES[self.theme]);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let theme = save.with("theme", |name| THEMES.iter().position(|&theme| theme == name))?;
        Ok(Self { language: save.raw("language").and_then(Language::from_tag), theme })
    }
}
