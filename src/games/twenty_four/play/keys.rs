//! Choosing cards by typing their numbers, which may have several digits.

use super::choice::Choice;
use super::rules::Position;
use crate::games::twenty_four::hand::fraction::Operator;

/// One key for each of 1 to 13, as on playing cards.
const SHORTCUTS: &str = "a234567890jqk";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A further digit may choose another card instead.
    First(usize),
    /// The second card, which makes the move.
    Second(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// The number so far.
    digits: String,
    /// The first card, if this number names the second.
    first: Option<usize>,
    /// What is left of a number that was played as soon as it was clear.
    rest: String,
}

struct Card {
    place: usize,
    /// A fraction goes by its numerator, since `/` divides. No sign is typed.
    digits: String,
    is_plain: bool,
}

fn cards(position: &Position, except: Option<usize>) -> Vec<Card> {
    let card = |place: usize| {
        let value = position.card(place).filter(|_| Some(place) != except)?.value();
        let is_plain = value.is_whole() && !value.is_negative();
        Some(Card { place, digits: value.numerator().abs().to_string(), is_plain })
    };
    (0..position.hand().cards().len()).filter_map(card).collect()
}

impl Keys {
    /// Whether the key can name a card or an operator, or end a number.
    pub fn knows(key: char) -> bool {
        key == '1' || key == ' ' || SHORTCUTS.contains(key) || Operator::from_char(key).is_some()
    }

    /// Call it before each key, and with `None` after a pause. If that ends a number which had to
    /// wait, as 1 does beside 13, its card is the second of the move.
    pub fn end_number(&mut self, key: Option<char>, position: &Position) -> Option<usize> {
        if !key.is_some_and(|key| self.rest.starts_with(key)) {
            self.rest.clear();
        }
        let cards = cards(position, self.first);
        let longer = key.map(|key| format!("{}{key}", self.digits));
        if longer.is_some_and(|longer| cards.iter().any(|card| card.digits.starts_with(&longer))) {
            return None;
        }
        let digits = std::mem::take(&mut self.digits);
        self.first.and(exactly(&cards, &digits, None))
    }

    pub fn press(&mut self, key: char, position: &Position, choice: Choice) -> Option<Pick> {
        if self.rest.starts_with(key) {
            self.rest.remove(0);
            return None;
        }
        if self.digits.is_empty() {
            self.first = choice.card.filter(|_| choice.operator.is_some());
        }
        let pick = if self.first.is_some() { Pick::Second } else { Pick::First };
        let cards = cards(position, self.first);
        let is_a_number = cards.iter().any(|card| card.digits.starts_with(key));
        let shortcut = SHORTCUTS.find(key).filter(|_| self.digits.is_empty() && !is_a_number);
        if let Some(place) = shortcut.and_then(|index| exactly(&cards, &(index + 1).to_string(), choice.card))
        {
            return Some(pick(place));
        }

        self.digits.push(key);
        let fitting = Vec::from_iter(cards.iter().filter(|card| card.digits.starts_with(&self.digits)));
        let only = fitting.first().filter(|one| fitting.iter().all(|other| other.digits == one.digits));
        if self.first.is_none() {
            return exactly(&cards, &self.digits, choice.card).or(only.map(|card| card.place)).map(pick);
        }
        let number = &only?.digits;
        self.rest = number[std::mem::take(&mut self.digits).len()..].to_owned();
        exactly(&cards, number, None).map(pick)
    }

    /// The cards have changed by other means. A number that was played may still be being typed.
    pub fn drop_number(&mut self) {
        self.digits.clear();
    }
}

/// Of 8 and 8/3 it is the 8, unless that is `chosen` already.
fn exactly(cards: &[Card], digits: &str, chosen: Option<usize>) -> Option<usize> {
    let fitting = cards.iter().filter(|card| card.digits == digits);
    fitting.min_by_key(|card| (Some(card.place) == chosen, !card.is_plain)).map(|card| card.place)
}

/// How many characters Erase takes from the end of a typed expression: a card's whole number, or else one.
pub fn to_erase(typed: &str, cards: &[u16]) -> usize {
    let number = &typed[typed.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    if number.parse().is_ok_and(|number| cards.contains(&number)) { number.len() } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::play::rules::Move;
    use crate::puzzle::Puzzle;

    /// The moves that the keys make. A dot is a pause.
    fn typed(cards: &str, text: &str) -> String {
        let mut position = Position::read_setup(&format!("{cards}=24")).unwrap();
        let (mut keys, mut choice, mut made) = (Keys::default(), Choice::default(), Vec::new());
        let mut play = |position: &mut Position, choice: &mut Choice, place| {
            let combination = std::mem::replace(choice, Choice::after_typing(place)).tap_card(place).unwrap();
            position.play(&Move::Combine(combination)).unwrap();
            made.push(position.card(place).unwrap().steps().pop().unwrap().to_string().replace(' ', ""));
        };
        for key in text.chars().map(|key| (key != '.').then_some(key)) {
            if let Some(place) = keys.end_number(key, &position) {
                play(&mut position, &mut choice, place);
            }
            match key.map(|key| (key, Operator::from_char(key))) {
                Some((_, Some(operator))) => choice.tap_operator(operator),
                Some((key, None)) => match keys.press(key, &position, choice) {
                    Some(Pick::First(place)) => choice.card = Some(place),
                    Some(Pick::Second(place)) => play(&mut position, &mut choice, place),
                    None => {}
                },
                None => {}
            }
        }
        made.join(" ")
    }

    #[test]
    fn a_number_of_several_digits_names_one_card() {
        for (cards, text, moves) in [
            ("1,3,10,13", "10+13", "10+13=23"),
            ("1,2,10,13", "10+13+2-1.", "10+13=23 23+2=25 25−1=24"),
            ("1,2,3,12", "12+3", "12+3=15"),
            ("1,2,3,12", "+12 3", "12+3=15"),
            ("3,4,10,13", "10+133+4", "10+13=23 3+4=7"),
            ("1,3,10,13", "10+1", ""),
            ("1,3,10,13", "10+1.", "10+1=11"),
            ("1,4,10,13", "10+14*13", "10+1=11 4×13=52"),
            ("5,5,10,14", "5-514+0", "5−5=0 14+0=14"),
            ("1,2,3,4", "1*22*36*4", "1×2=2 2×3=6 6×4=24"),
        ] {
            assert_eq!(typed(cards, text), moves, "{text}");
        }
    }

    #[test]
    fn shortcuts_first_digits_twins_and_fractions_work_too() {
        assert_eq!(typed("1,10,12,13", "0+ak-q"), "10+1=11 13−12=1");
        assert_eq!(typed("2,3,8,12", "1+2"), "12+2=14");
        assert_eq!(typed("3,3,8,8", "8/33-8"), "8÷3=8/3 3−8=−5");
        assert_eq!(typed("3,3,8,8", "8/388-3"), "8÷3=8/3 8/3−3=−1/3");
    }

    #[test]
    fn erase_takes_a_card_whole() {
        assert_eq!(
            ["3+12", "3+1", "3+122", "12+", ""].map(|typed| to_erase(typed, &[1, 3, 12])),
            [2, 1, 1, 1, 1]
        );
    }
}
