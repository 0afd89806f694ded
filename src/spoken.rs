//! Words on screen, as a voice should say them.

use crate::language::{Language, Text};

/// Voices pass over some of these, and spell out others.
const SIGNS: [(char, Text); 5] = [
    ('+', Text::new(" plus ", "加")),
    ('−', Text::new(" minus ", "减")),
    ('×', Text::new(" times ", "乘")),
    ('÷', Text::new(" divided by ", "除以")),
    ('·', Text::new(", ", "，")),
];

pub fn of(written: &str, language: Language) -> String {
    let characters = Vec::from_iter(written.chars());
    let (mut spoken, mut rest) = (String::new(), &characters[..]);
    while let [first, later @ ..] = rest {
        let (words, after) = match rest {
            ['r' | 'R', row @ '1'..='9', 'c' | 'C', column @ '1'..='9', after @ ..] => {
                (text!("row {row}, column {column}", "第{row}行第{column}列"), after)
            }
            // A size has no spaces, unlike a product.
            [width @ '2'..='9', '×', height @ '1'..='9', after @ ..] => {
                (text!("{width} by {height}", "{width}乘{height}"), after)
            }
            _ => {
                let sign = SIGNS.into_iter().find(|(sign, _)| sign == first);
                (sign.map_or_else(|| Text::plain(first), |(_, words)| words), later)
            }
        };
        spoken.push_str(words.get(language));
        rest = after;
    }
    spoken
}

/// How well a voice with this language tag suits, the best being highest. `None` if it does not: Cantonese is no Mandarin.
pub fn fitness(voice_tag: &str, language: Language) -> Option<u8> {
    let tag = voice_tag.to_ascii_lowercase().replace('_', "-");
    match (language, tag.split('-').next()?) {
        (Language::English, "en") => Some(u8::from(tag.ends_with("us") || tag.ends_with("gb"))),
        (Language::Chinese, "zh" | "cmn") if !tag.contains("hk") && !tag.contains("yue") => {
            Some(u8::from(tag.contains("cn")))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_cells_and_sizes_become_words() {
        let said = |written, language| Vec::from_iter(of(written, language).split_whitespace()).join(" ");
        assert_eq!(
            said("8 ÷ 2 × 6 in r3c6 of a 4×4", Language::English),
            "8 divided by 2 times 6 in row 3, column 6 of a 4 by 4"
        );
        assert_eq!(said("R1C2 是 9 − 1", Language::Chinese), "第1行第2列 是 9 减 1");
    }

    #[test]
    fn a_voice_must_speak_the_language() {
        assert_eq!(
            ["zh_CN", "zh-TW", "zh-HK", "en-US"].map(|tag| fitness(tag, Language::Chinese)),
            [Some(1), Some(0), None, None]
        );
        assert_eq!(
            ["en-GB", "en", "de-DE"].map(|tag| fitness(tag, Language::English)),
            [Some(1), Some(0), None]
        );
    }
}
