//! All saves as one text. It is made of words without spaces, so it survives being mailed, wrapped
//! or saved with other line endings. `docs/formats.md` describes it.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::language::Text;
use crate::puzzle::Glance;
use crate::save::{Reader, aside_key, former_key};
use crate::{games, typed};

const HEADER: &str = "puzzlebox-backup";
const VERSION: u32 = 1;
const END: &str = "end=";
/// `~` stands for a space, which the moves of a game are full of.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'~').add(b'=');

/// Saves by their keys. They are carried as they are, so one that this release cannot read is kept too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup(BTreeMap<String, String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Newer { version: u32 },
    CutShort,
    Altered,
}

/// What restoring does to one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    pub before: Option<String>,
    pub after: String,
}

fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "~")
}

fn unescape(word: &str) -> Option<String> {
    Some(percent_decode_str(&word.replace('~', " ")).decode_utf8().ok()?.into_owned())
}

/// Over the words run together, since line breaks may come and go.
fn checksum(entries: &str) -> String {
    format!("{:08x}", crc32fast::hash(entries.as_bytes()))
}

impl Backup {
    /// Leaves out what must not leave the device.
    pub fn of(saves: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut backup = BTreeMap::new();
        backup.extend(saves.into_iter().filter(|(key, _)| !games::holds_a_secret(key)));
        Self(backup)
    }

    pub fn written(&self) -> String {
        let entries =
            Vec::from_iter(self.0.iter().map(|(key, save)| format!("{}={}=", escape(key), escape(save))));
        format!("{HEADER} {VERSION}\n{}\n{END}{}\n", entries.join("\n"), checksum(&entries.concat()))
    }

    /// Text before the header and after the checksum is passed over.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        if text.len() > typed::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let mut words = text.split_once(HEADER).ok_or(BackupError::NotABackup)?.1.split_whitespace();
        match words.next().and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(BackupError::Newer { version }),
            _ => return Err(BackupError::NotABackup),
        }
        let body = String::from_iter(words);
        let (mut rest, mut saves) = (body.as_str(), Vec::new());
        while !rest.starts_with(END) {
            let (key, later) = rest.split_once('=').ok_or(BackupError::CutShort)?;
            let (save, later) = later.split_once('=').ok_or(BackupError::CutShort)?;
            saves.push(unescape(key).zip(unescape(save)).ok_or(BackupError::Altered)?);
            rest = later;
        }
        let is_whole = rest[END.len()..].starts_with(&checksum(&body[..body.len() - rest.len()]));
        is_whole.then(|| Self::of(saves)).ok_or(BackupError::Altered)
    }

    /// What restoring does to the saves that are `here`. One that cannot be taken in is set aside.
    pub fn changes(&self, here: impl Fn(&str) -> Option<String>) -> Vec<Change> {
        let mut changes: Vec<Change> = Vec::new();
        for (key, save) in &self.0 {
            let taken_in = here(key).map_or_else(|| Some(save.clone()), |before| joined(key, &before, save));
            let is_free = |aside: &str| {
                let is_claimed =
                    self.0.contains_key(aside) || changes.iter().any(|change| change.key == aside);
                !is_claimed && here(aside).is_none_or(|other| other == *save)
            };
            let (key, after) = match taken_in {
                Some(after) => (key.clone(), after),
                None => (aside_key(former_key(key).map_or(key, |(_, key)| key), &is_free), save.clone()),
            };
            let before = here(&key);
            changes.extend((before.as_ref() != Some(&after)).then_some(Change { key, before, after }));
        }
        changes
    }
}

/// Records are merged, and of two stages of one puzzle the later stands. Any other readable save is replaced.
fn joined(key: &str, here: &str, incoming: &str) -> Option<String> {
    let is_ahead =
        Glance::read(here).zip(Glance::read(incoming)).is_some_and(|(here, other)| here.covers(&other));
    match games::merge_for(key) {
        _ if here == incoming => Some(here.to_owned()),
        _ if former_key(key).is_some() || Reader::open(incoming).is_err() => None,
        Some(merge) => merge(here, incoming),
        None => Some(if is_ahead { here } else { incoming }.to_owned()),
    }
}

impl Change {
    /// Whether it takes away a puzzle that the player has yet to finish.
    pub fn replaces_a_game(&self) -> bool {
        let (before, after) = (self.before.as_deref().and_then(Glance::read), Glance::read(&self.after));
        before.is_some_and(|before| {
            before.is_unfinished() && after.is_none_or(|after| after.setup != before.setup)
        })
    }
}

impl From<BackupError> for Text {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::TooLarge => typed::too_large(),
            BackupError::NotABackup => Text::new("This is not a Puzzlebox backup.", "这不是巧思盒的备份。"),
            BackupError::Newer { version } => text!(
                "This backup is from a newer version, format {version}. Update the app first.",
                "这份备份来自更新的版本（格式 {version}），请先更新应用。"
            ),
            BackupError::CutShort => {
                Text::new("The end of this backup is missing.", "这份备份不完整，缺少结尾。")
            }
            BackupError::Altered => Text::new(
                "This backup is damaged: its checksum does not fit.",
                "这份备份已损坏，校验值不符。",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn backup(saves: &[(&str, &str)]) -> Backup {
        Backup::of(saves.iter().map(|&(key, save)| (key.to_owned(), save.to_owned())))
    }

    fn sample() -> Backup {
        backup(&[
            ("24:link:3,3,8,8=24", "puzzlebox 1\nmoves a+b ~ 100%\n"),
            ("aside:1:x", "数\u{3000}\r\0end="),
            ("y", ""),
        ])
    }

    #[test]
    fn it_survives_wrapping_other_line_endings_and_a_covering_note() {
        let text = sample().written();
        let (header, body) = text.split_at(20);
        let wrapped: String = body.chars().flat_map(|character| [character, '\n']).collect();
        for text in [
            text.replace('\n', "\r\n"),
            text.replace('\n', " "),
            format!("\u{FEFF}Here: {header}{wrapped} Bye"),
        ] {
            assert_eq!(Backup::parse(&text), Ok(sample()));
        }
        assert_eq!(Backup::parse(&backup(&[]).written()), Ok(backup(&[])));
    }

    #[test]
    fn no_part_of_it_can_be_lost_or_changed_unnoticed() {
        let text = sample().written();
        for (place, _) in text.char_indices().filter(|(_, character)| !character.is_whitespace()) {
            assert!(Backup::parse(&text[..place]).is_err());
            assert!(Backup::parse(&format!("{}#{}", &text[..place], &text[place + 1..])).is_err());
        }
        assert_eq!(Backup::parse(&text.replacen(" 1", " 2", 1)), Err(BackupError::Newer { version: 2 }));
    }

    #[test]
    fn an_unrevealed_secret_stays_behind() {
        assert_eq!(backup(&[("deal:table", "secret"), ("aside:2:deal:table", "secret")]), backup(&[]));
    }

    /// The keys that change when one backup is restored over another, with their new saves.
    fn restored(here: &[(&str, &str)], incoming: &[(&str, &str)]) -> Backup {
        let changes = backup(incoming).changes(|key| backup(here).0.remove(key));
        Backup::of(changes.into_iter().map(|change| (change.key, change.after)))
    }

    #[test]
    fn an_older_backup_takes_back_no_record_and_no_progress() {
        let game = |setup, ms| format!("puzzlebox 1\nsetup {setup}\nmoves a+b\nms {ms}\n");
        let times = |best, latest| format!("puzzlebox 1\nbest {best}\nlatest {latest}\nattempt \n");
        let keys = ["24:best:any", "sliding:records:1,2/3,0", "24:daily:2026-12-31", "24:current"];
        let later = ["puzzlebox 1\nwon 9\n", &times(5, "8 5"), &game(1, 90), &game(2, 90)];
        let earlier = ["puzzlebox 1\nwon 4\n", &times(8, "8"), &game(1, 10), &game(3, 10)];
        let [later, earlier] = [later, earlier].map(|saves| Vec::from_iter(keys.into_iter().zip(saves)));
        assert_eq!(restored(&later, &earlier), backup(&earlier[3..]));
        assert_eq!(restored(&earlier, &later), backup(&later));
    }

    #[test]
    fn what_cannot_be_taken_in_is_set_aside_once() {
        let here = [("aside:1:x", "mine"), ("records:days", "puzzlebox 1\ndays \n"), ("x", "puzzlebox 1\n")];
        let incoming = [("aside:1:x", "theirs"), ("records:days", "puzzlebox 1\n"), ("x", "puzzlebox 2\n")];
        let aside = [
            ("aside:2:x", "theirs"),
            ("aside:1:records:days", "puzzlebox 1\n"),
            ("aside:3:x", "puzzlebox 2\n"),
        ];
        assert_eq!(restored(&here, &incoming), backup(&aside));
        assert_eq!(restored(&[here, aside].concat(), &incoming), backup(&[]));
    }
}
