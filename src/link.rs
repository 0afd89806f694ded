//! The part of an address after `#`: a path and its parameters.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::language::{Language, Text};

/// Commas and slashes stay readable, as in `board=8,6,7/2,5,4/3,0,1`.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b'-').remove(b'.');

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Without slashes at its ends: `24/solve`, or empty for home.
    pub path: String,
    parameters: Vec<(String, String)>,
}

/// Names a parameter that is missing or cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadPart(pub &'static str);

/// A parameter as a sentence names it. In Chinese, its name in the link would mean nothing.
pub fn part_name(name: &str) -> Text {
    let chinese = match name {
        "p" | "puzzles" | "board" => "题目",
        "cards" | "deck" | "hands" | "extra" | "gift" | "handed" => "牌面",
        "n" | "first" | "people" | "seat" | "name" => "局数或座位",
        "cages" | "sums" | "regions" | "diagonal" | "rules" | "highest" | "game" => "规则",
        "level" => "难度",
        "target" | "goal" => "目标",
        "count" | "pages" | "per-page" => "题数",
        "moves" | "step" => "步骤",
        "score" | "answers" => "成绩",
        "round" | "lesson" | "part" => "题号",
        "algorithm" => "算法",
        "heuristic" => "启发函数",
        "seal" | "code" | "secret" | "previous" | "check" => "校验信息",
        _ => "一部分内容",
    };
    text!("“{name}” part", "{chinese}")
}

impl From<BadPart> for Text {
    fn from(BadPart(name): BadPart) -> Self {
        text!(
            "The link’s {part} is missing or damaged. Was it cut short?",
            "链接里的{part}缺失或损坏，可能没有复制完整。",
            part = part_name(name)
        )
    }
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.trim_matches('/').to_owned(), parameters: Vec::new() }
    }

    /// Any text is a link: what is wrong with one is for the page it names to say.
    pub fn parse(hash: &str) -> Self {
        let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let hash = hash.trim_start_matches('#');
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let parameters = pairs.map(|(name, value)| (decode(name), decode(&value.replace('+', " "))));
        Self { parameters: parameters.collect(), ..Self::to(&decode(path)) }
    }

    /// The first link to a page of the app that stands in pasted text, without the punctuation after it.
    pub fn within(text: &str) -> Option<Self> {
        let from_hash = &text[text.find("#/")?..];
        let hash = from_hash.split(|c: char| !c.is_ascii_graphic() || "\"')]>".contains(c)).next()?;
        Some(Self::parse(hash.trim_end_matches(['.', ',', '!', '?'])))
    }

    /// With the same parameters.
    pub fn leading_to(self, path: &str) -> Self {
        Self { parameters: self.parameters, ..Self::to(path) }
    }

    pub fn with(self, name: &str, value: impl ToString) -> Self {
        let mut link = self.without(name);
        link.parameters.push((name.to_owned(), value.to_string()));
        link
    }

    pub fn without(mut self, name: &str) -> Self {
        self.parameters.retain(|(other, _)| other != name);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn read<T>(&self, name: &'static str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, BadPart> {
        self.get(name).and_then(read).ok_or(BadPart(name))
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_tag(self.get("lang")?)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#/{}", utf8_percent_encode(&self.path, ESCAPED))?;
        for (index, (name, value)) in self.parameters.iter().enumerate() {
            let separator = if index == 0 { '?' } else { '&' };
            write!(
                f,
                "{separator}{}={}",
                utf8_percent_encode(name, ESCAPED),
                utf8_percent_encode(value, ESCAPED)
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_path_parameters_and_language() {
        let link = Link::parse("#/24/solve/?cards=4%2C1,8+7&lang=zh");
        assert_eq!((link.path.as_str(), link.get("cards")), ("24/solve", Some("4,1,8 7")));
        assert_eq!(link.language(), Some(Language::Chinese));
        assert_eq!(Link::parse(""), Link::to("/"));
    }

    #[test]
    fn any_value_survives_the_round_trip() {
        let link = Link::to("sliding").with("board", "8,6/2,0").with("note", "a&b=c+d #数%");
        assert!(link.to_string().starts_with("#/sliding?board=8,6/2,0&note="));
        assert_eq!(Link::parse(&link.to_string()), link);
    }

    #[test]
    fn so_does_any_path() {
        let link = Link::parse("#/24%0Akey%3F%25");
        assert_eq!(link.to_string(), "#/24%0Akey%3F%25");
    }
}
