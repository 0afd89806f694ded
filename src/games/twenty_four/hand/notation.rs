//! A hand as people type and paste it: numbered, labelled, run together or with its target.

use super::{CARDS, Hand, HandError, USUAL_TARGET, parse_card};
use crate::games::twenty_four::hand;
use crate::language::joined;
use crate::link::Link;
use crate::typed;

/// In bytes: far above a hand with a title, or in a link.
pub const LONGEST_TEXT: usize = 10_000;

/// A target that is written with the cards comes before `target`.
pub fn read(text: &str, target: Option<&str>) -> Result<Hand, HandError> {
    if text.len() > LONGEST_TEXT {
        return Err(HandError::TooLong);
    }
    if let Some(hand) = bare_numbers(text, target) {
        return Ok(hand);
    }
    let written = Written::in_text(text);
    if let Some(count) = several_hands(&written.cards) {
        return Err(HandError::SeveralHands(count));
    }
    Hand::parse(&words_of(&written.cards).join(" "), written.target.as_deref().or(target))
}

/// The usual form of a long list. The general reader would take longer over it than the solver does.
fn bare_numbers(text: &str, target: Option<&str>) -> Option<Hand> {
    if !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
        return None;
    }
    let cards = text.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let target = target.map_or(Ok(USUAL_TARGET), Hand::parse_target).ok()?;
    Hand::new(cards, target).ok()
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
        if text.len() > LONGEST_TEXT {
            return Self::default();
        }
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
        let line = match split_off_target(line) {
            Some((rest, target)) => {
                self.target = Some(target.to_owned());
                rest
            }
            None => line.to_owned(),
        };
        let parts = Vec::from_iter(line.split([':', '=']).map(str::trim));
        let hands = hands_among(&parts);
        if hands.is_empty() {
            // It may be part of a hand, or a faulty one. "Level: 5" stays whole, and is known as a title later.
            let last = parts.last().filter(|last| card_count(last) != 1);
            self.add_cards(last.copied().unwrap_or(&line));
            return;
        }
        for (index, &part) in parts.iter().enumerate() {
            if hands.contains(&index) {
                self.add_cards(part);
            } else if part.parse::<u32>().is_ok() && line.split('=').any(|side| side.trim() == part) {
                self.target = Some(part.to_owned());
            } else if index + 1 == parts.len() {
                // So that what follows a hand is refused, rather than lost.
                self.add_cards(part);
            }
        }
    }

    fn add_cards(&mut self, cards: &str) {
        self.cards += cards;
        self.cards.push('\n');
    }
}

/// The line without a number that a word announces as the target, and that number.
fn split_off_target(line: &str) -> Option<(String, &str)> {
    let (before, after) = ["target", "Target", "目标"].into_iter().find_map(|word| line.split_once(word))?;
    let from_number = after.trim_start_matches([' ', ':', '=']);
    let rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    let target = from_number.strip_suffix(rest).filter(|target| !target.is_empty())?;
    Some((format!("{before} {rest}"), target))
}

/// The places of the parts that are hands. `345` is three cards only if no part spells its cards out.
fn hands_among(parts: &[&str]) -> Vec<usize> {
    let spelled_out = Vec::from_iter((0..parts.len()).filter(|&index| card_count(parts[index]) > 1));
    if spelled_out.is_empty() {
        Vec::from_iter(parts.iter().position(|part| unpacked(part).is_some()))
    } else {
        spelled_out
    }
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
    fn a_huge_line_is_refused_unread() {
        assert_eq!(read(&"1 ".repeat(LONGEST_TEXT), None), Err(HandError::TooLong));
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
            "345: 1 2 6 10",
            "1 2 6 10\nLevel: 5",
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
        for form in [
            "1 2 6 10=36",
            "36=12610",
            "nums = [1,2,6,10], target = 36",
            "1 2 6 10\n目标：36",
            "target: 36, cards: 1 2 6 10",
            "Target 36: 1 2 6 10",
        ] {
            assert_eq!(read(form, Some("24")), Hand::new(vec![1, 2, 6, 10], 36), "{form}");
        }
        for form in ["25 50 75 100=952", "952 = 25 50 75 100"] {
            assert_eq!(read(form, None), Hand::new(vec![25, 50, 75, 100], 952), "{form}");
        }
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
