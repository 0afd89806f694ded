//! All saves as one text. It is made of words without spaces, so it survives being mailed, wrapped
//! or saved with other line endings. `docs/formats.md` describes it.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::{SaveMap, Shelf};
use crate::language::Text;
use crate::typed;

const HEADER: &str = "puzzlebox-backup";
/// The versions differ in the saves that they hold, not in their form.
const VERSION: u32 = 3;
/// Written while there is only one player. Older releases can restore that, but would mix several up.
const VERSION_OF_ONE_PLAYER: u32 = 2;
const END: &str = "end=";
/// `~` stands for a space, which the moves of a game are full of.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'~').add(b'=');

/// The saves are carried as they are, so one that this release cannot read is kept too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup(pub SaveMap);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Newer { version: u32 },
    CutShort,
    Altered,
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

/// A mail's reply puts `>` before each line, once for each time that it was quoted.
fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(rest) = line.trim_start().strip_prefix('>') else { break };
        line = rest;
    }
    line
}

impl Backup {
    pub fn written(&self) -> String {
        let entries =
            Vec::from_iter(self.0.iter().map(|(key, save)| format!("{}={}=", escape(key), escape(save))));
        let is_of_one_player = self.0.keys().all(|key| Shelf::of(key).0 == Shelf::First);
        let version = if is_of_one_player { VERSION_OF_ONE_PLAYER } else { VERSION };
        format!("{HEADER} {version}\n{}\n{END}{}\n", entries.join("\n"), checksum(&entries.concat()))
    }

    /// Text before the header and after the checksum is passed over.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        if text.len() > typed::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = typed::without_invisibles(text);
        let (before, after) = text.split_once(HEADER).ok_or(BackupError::NotABackup)?;
        let margin =
            before.rsplit('\n').next().unwrap_or_default().chars().take_while(|c| "> \t".contains(*c));
        let depth = margin.filter(|&mark| mark == '>').count();
        let mut words = after.lines().flat_map(|line| unquoted(line, depth).split_whitespace());
        match words.next().and_then(|version| version.parse().ok()) {
            Some(1..=VERSION) => {}
            Some(0) | None => return Err(BackupError::NotABackup),
            Some(version) => return Err(BackupError::Newer { version }),
        }
        let body = String::from_iter(words);
        let (mut rest, mut saves) = (body.as_str(), SaveMap::new());
        while !rest.starts_with(END) {
            let (key, later) = rest.split_once('=').ok_or(BackupError::CutShort)?;
            let (save, later) = later.split_once('=').ok_or(BackupError::CutShort)?;
            let (key, save) = unescape(key).zip(unescape(save)).ok_or(BackupError::Altered)?;
            saves.insert(key, save);
            rest = later;
        }
        let is_whole = rest[END.len()..].starts_with(&checksum(&body[..body.len() - rest.len()]));
        is_whole.then_some(Self(saves)).ok_or(BackupError::Altered)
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
        Backup(saves.iter().map(|&(key, save)| (key.to_owned(), save.to_owned())).collect())
    }

    fn sample() -> Backup {
        backup(&[
            ("24:link:3,3,8,8=24", "puzzlebox 1\nmoves a+b ~ 100%\n"),
            ("aside:1:x", "数\u{3000}\r\0end="),
            ("y", ""),
            ("z", "1,0>0,1"),
        ])
    }

    #[test]
    fn it_survives_wrapping_quoting_other_line_endings_and_a_covering_note() {
        let text = sample().written();
        let (header, body) = text.split_at(20);
        let wrapped: String = body.chars().flat_map(|character| [character, '\n']).collect();
        for text in [
            text.replace('\n', "\r\n"),
            text.replace('\n', " "),
            format!("You wrote:\r\n> {}", text.replace('\n', "\r\n> ")),
            format!("> > {header}{wrapped}").replace('\n', "\n>> "),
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
        assert_eq!(Backup::parse(&text.replacen(" 2", " 4", 1)), Err(BackupError::Newer { version: 4 }));
        assert!(backup(&[("profile:a:x", "")]).written().starts_with("puzzlebox-backup 3\n"));
    }
}
