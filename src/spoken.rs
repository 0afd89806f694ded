//! Words on screen, as a voice should say them.

use crate::language::{Language, Text, joined};

/// Voices pass over some of these, and spell out others.
const SIGNS: [(char, Text); 8] = [
    ('≠', Text::new(" is not ", "不是")),
    ('(', Text::new(" open bracket ", "左括号")),
    (')', Text::new(" close bracket ", "右括号")),
    ('+', Text::new(" plus ", "加")),
    ('−', Text::new(" minus ", "减")),
    ('×', Text::new(" times ", "乘")),
    ('÷', Text::new(" divided by ", "除以")),
    ('·', Text::new(", ", "，")),
];

/// With "row 3, column 6" for each `r3c6`.
pub fn with_cells_in_words(written: &str, language: Language) -> String {
    let characters = Vec::from_iter(written.chars());
    let (mut worded, mut rest) = (String::new(), &characters[..]);
    while let [first, later @ ..] = rest {
        if let ['r' | 'R', row @ '1'..='9', 'c' | 'C', column @ '1'..='9', after @ ..] = rest {
            worded.push_str(text!("row {row}, column {column}", "第{row}行第{column}列").get(language));
            rest = after;
        } else {
            worded.push(*first);
            rest = later;
        }
    }
    worded
}

/// A line that only repeats the end of the one before, as a conclusion may, is said once.
pub fn of(written: &str, language: Language) -> String {
    let mut lines = Vec::from_iter(written.lines());
    lines.dedup_by(|line, before| before.to_ascii_lowercase().ends_with(&line.to_ascii_lowercase()));
    let characters = Vec::from_iter(with_cells_in_words(&joined(lines, "\n"), language).chars());
    let is_digit = |place: usize| characters.get(place).is_some_and(char::is_ascii_digit);
    let mut spoken = String::new();
    for (place, &character) in characters.iter().enumerate() {
        let is_beside_a_number = is_digit(place.wrapping_sub(1)) || is_digit(place + 1);
        let sign = SIGNS.into_iter().find(|&(sign, _)| sign == character);
        match (character, sign) {
            // A size has no spaces, unlike a product.
            ('×', _) if is_beside_a_number => spoken.push_str(Text::new(" by ", "乘").get(language)),
            ('(' | ')', _) if !is_beside_a_number => spoken.push(character),
            (_, Some((_, words))) => spoken.push_str(words.get(language)),
            _ => spoken.push(character),
        }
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
        assert_eq!(
            said("8 × (9 − 6) (easy)", Language::English),
            "8 times open bracket 9 minus 6 close bracket (easy)"
        );
        assert_eq!(said("One gap, so 4.\nSo 4.", Language::English), "One gap, so 4.");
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
