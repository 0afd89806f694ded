//! A hand as people type and paste it: numbered, labelled, run together or with its target.

use super::hand::{self, CARDS, Hand, HandError, parse_card};
use crate::language::joined;
use crate::link::Link;
use crate::typed;

/// A target that is written with the cards comes before `target`.
pub fn read(text: &str, target: Option<&str>) -> Result<Hand, HandError> {
    let written = Written::in_text(text);
    if let Some(count) = several_hands(&written.cards) {
        return Err(HandError::SeveralHands(count));
    }
    Hand::parse(&words_of(&written.cards).join(" "), written.target.as_deref().or(target))
}

/// What stands for each card.
pub fn words(text: &str) -> Vec<String> {
    words_of(&Written::in_text(text).cards)
}

pub fn has_target(text: &str) -> bool {
    Written::in_text(text).target.is_some()
}

#[derive(Default)]
struct Written {
    /// Line by line, without what stood around them.
    cards: String,
    target: Option<String>,
}

impl Written {
    fn in_text(text: &str) -> Self {
        if let Some(link) = Link::within(text)
            && let Some(cards) = link.get("cards")
        {
            return Self { cards: cards.to_owned(), target: link.get("target").map(str::to_owned) };
        }
        let mut written = Self::default();
        for line in text.lines() {
            let line = typed::normalize(without_number(line.trim())).replace("->", "=").replace("=>", "=");
            written.add_line(line.replace('→', "=").trim_end().trim_end_matches(['.', '?', '!']));
        }
        written
    }

    /// Colons and equals signs part a line into labels, cards and a target.
    fn add_line(&mut self, line: &str) {
        let parts = Vec::from_iter(line.split_inclusive([':', '=']));
        let has_hand = parts.iter().any(|part| is_hand(bare(part)));
        let mut names_target = false;
        for (index, &part) in parts.iter().enumerate() {
            let (content, is_last) = (bare(part), index + 1 == parts.len());
            let follows_equals = index > 0 && parts[index - 1].ends_with('=');
            let is_number = content.parse::<u32>().is_ok();
            // `3388` by itself is a hand, and beside one a target.
            let is_beside_hand =
                has_hand && (!is_hand(content) || !self.cards.trim().is_empty() && index > 0);
            if is_number && (names_target || is_beside_hand && (follows_equals || part.ends_with('='))) {
                self.target = Some(content.to_owned());
            } else if is_hand(content) || is_last && (!has_hand || !content.is_empty()) {
                self.cards += content;
                self.cards.push('\n');
            }
            names_target = content.len() < part.trim_end_matches([':', '=']).trim().len();
        }
    }
}

/// Without the sign that ends it, nor the word that announces a target.
fn bare(part: &str) -> &str {
    let part = part.trim_end_matches([':', '=']).trim();
    let before_word = ["target", "Target", "目标"].into_iter().find_map(|word| part.strip_suffix(word));
    before_word.unwrap_or(part).trim()
}

fn is_hand(part: &str) -> bool {
    card_count(part) > 1 || unpacked(part).is_some()
}

/// 0 unless all of its words are cards.
fn card_count(text: &str) -> usize {
    let words = split(text);
    if words.iter().all(|word| parse_card(word).is_ok()) { words.len() } else { 0 }
}

fn split(text: &str) -> Vec<String> {
    let mut words = hand::words(text);
    words.retain(|word| !word.is_empty());
    words
}

/// A title, or a judge's "Output: true", may stand on a line of its own beside a whole hand.
fn words_of(cards: &str) -> Vec<String> {
    let has_hand = cards.lines().any(|line| card_count(line) >= CARDS || unpacked(line).is_some());
    let is_title = |line: &str| {
        let cards = split(line).iter().filter(|word| parse_card(word).is_ok()).count();
        has_hand && cards <= 1 && card_count(line) == 0 && unpacked(line).is_none()
    };
    let cards = joined(cards.lines().filter(|line| !is_title(line)), "\n");
    unpacked(&cards).unwrap_or_else(|| split(&cards))
}

/// Cards that run together, as `3388` or `10JQK`, or with one sign between them, as `3-3-8-8`.
fn unpacked(text: &str) -> Option<Vec<String>> {
    let [word] = &split(text)[..] else { return None };
    let parts = Vec::from_iter(word.split(['-', '/', '.']).map(str::to_owned));
    if parts.len() >= CARDS {
        return parts.iter().all(|part| parse_card(part).is_ok()).then_some(parts);
    }
    let cards = Vec::from_iter(word.replace("10", "T").chars().map(String::from));
    let are_cards = cards.iter().all(|card| parse_card(card).is_ok_and(|card| card > 0));
    // `331212` may be four cards or six.
    let is_clear =
        cards.len() == CARDS || cards.len() > 2 && !["11", "12", "13"].iter().any(|card| word.contains(card));
    (are_cards && is_clear).then_some(cards)
}

/// Without the number that a hand has in a list: `(1)`, `1)`, `1.`, `1、`, `#1`, `①` or `第1题`.
fn without_number(line: &str) -> &str {
    if let Some(rest) = line.strip_prefix(|sign| matches!(sign, '①'..='⒛')) {
        return rest;
    }
    let number = line.trim_start_matches(['(', '（', '[', '【', '#', '第', ' ']);
    let after = number.trim_start_matches(char::is_numeric);
    let Some(sign) = after.chars().next().filter(|_| after.len() < number.len()) else { return line };
    let rest = &after[sign.len_utf8()..];
    let is_number = match sign {
        // Not if the same sign stands between the cards.
        ')' | '）' | ']' | '】' => rest.split_once(sign).is_none_or(|(next, _)| card_count(next) != 1),
        '、' => !rest.contains('、') && card_count(rest.trim_end_matches('。')) >= CARDS,
        '.' | '．' => rest.starts_with(char::is_whitespace),
        ' ' => line.starts_with('#'),
        _ => sign == '题',
    };
    if is_number && !rest.trim().is_empty() { rest } else { line }
}

/// Groups of a usual hand's size each are hands, whatever parts them.
fn several_hands(cards: &str) -> Option<usize> {
    let between_hands: [&[char]; 7] =
        [&['\n'], &[']', ')', '}'], &[';'], &['/', '|'], &['\t'], &[','], &[' ']];
    between_hands.into_iter().find_map(|separators| {
        let sizes = cards.split(separators).map(|group| match unpacked(group) {
            // Beside each other, `1234` and `5678` are two large cards.
            Some(cards) if separators == ['\n'] => cards.len(),
            _ => card_count(group),
        });
        let hands = sizes.filter(|&size| size >= CARDS).count();
        (hands > 1).then_some(hands)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cards(text: &str) -> Vec<u16> {
        read(text, None).unwrap_or_else(|error| panic!("{text}: {error:?}")).cards().to_vec()
    }

    #[test]
    fn one_hand_in_many_forms() {
        for form in [
            "1 2 6 10",
            "12610",
            "A26T",
            "a 2 6 t",
            "1-2-6-10",
            "1 2 6 10=24",
            "12610=24",
            "1 2 6 10 -> 24",
            "1 2 6 10 = ?",
            "24 = 1 2 6 10",
            "24点：1、2、6、10。",
            "nums = [1,2,6,10]",
            "Input: cards = [1,2,6,10]\nOutput: true",
            "Hand 7\n1 2 6 10",
            "(7) 1 2 6 10",
            "（7）1，2，6，10",
            "(7) [1,2,6,10]",
            "7) 1 2 6 10",
            "7. 1 2 6 10",
            "7、1 2 6 10",
            "7: 1 2 6 10",
            "#7 1 2 6 10",
            "⑦ 1 2 6 10",
            "第7题：1 2 6 10",
            "(1) (2) (6) (10)",
            "[1][2][6][10]",
            "1、 2、 6、 10",
            "1 2\n6 10",
            "1\r\n2\r\n6\r\n10\r\n",
            "See https://example.org/#/24?cards=1,2,6,10&target=24.",
        ] {
            assert_eq!((cards(form), read(form, None).unwrap().target()), (vec![1, 2, 6, 10], 24), "{form}");
        }
    }

    #[test]
    fn a_target_beside_the_cards_is_kept() {
        for form in ["1 2 6 10=36", "36=12610", "nums = [1,2,6,10], target = 36", "1 2 6 10\n目标：36"] {
            assert_eq!(read(form, Some("24")), Hand::new(vec![1, 2, 6, 10], 36), "{form}");
        }
        assert_eq!(read("25 50 75 100=952", None), Hand::new(vec![25, 50, 75, 100], 952));
    }

    #[test]
    fn large_cards_and_long_hands_stay_as_they_are() {
        assert_eq!(cards("1234 5678"), [1234, 5678]);
        assert_eq!(cards("1 2 3\n4 5 6"), [1, 2, 3, 4, 5, 6]);
        assert_eq!(cards("1, 2, 3, 4, 5, 6, 7, 8").len(), 8);
    }

    #[test]
    fn what_is_not_one_hand_is_refused() {
        for form in [
            "1 2 3 4\n5 6 7 8",
            "1234\n5678",
            "[1,2,3,4], [5,6,7,8]",
            "1 2 3 4; 5 6 7 8",
            "1 2 3 4, 5 6 7 8",
            "1,2,3,4 5,6,7,8",
            "(1) 1 2 3 4\n(2) 5 6 7 8",
        ] {
            assert_eq!(read(form, None), Err(HandError::SeveralHands(2)), "{form}");
        }
        assert_eq!(read("331212", None), Err(HandError::NotACard("331212".into())));
        assert_eq!(read("24", None), Err(HandError::WrongCount(1)));
        assert_eq!(read("1.5 2 3 4", None), Err(HandError::NotACard("1.5".into())));
        assert_eq!(read("cards: 1 2 z 4", None), Err(HandError::NotACard("z".into())));
    }
}
