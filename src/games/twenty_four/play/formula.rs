//! A whole expression as the player types it, turned into moves.

use std::iter::Peekable;

use super::rules::{Combination, Illegal, Move, Position};
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::{Fraction, Operator};
use crate::games::twenty_four::hand::{MOST_CARDS, parse_card};
use crate::puzzle::Puzzle;
use crate::typed;

/// Both are far above what eight cards need.
pub const MOST_CHARACTERS: usize = 200;
pub const MOST_NESTING: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaError {
    Empty,
    TooLong,
    TooDeep,
    /// Something that cannot stand where it does.
    Unexpected(String),
    EndsEarly,
    OpenBracket,
    StrayBracket,
    NotInHand(String),
    UsedTooOften(u16),
    Unused(Vec<u16>),
    Illegal(Illegal),
    WrongValue {
        made: Fraction,
        target: u16,
    },
    /// The expression wins, but is said to equal something that it does not.
    NotEqual {
        side: String,
        made: Fraction,
    },
}

/// An expression, and whether a minus stands before it.
type Signed = (Expression, bool);

struct Parser<'a> {
    tokens: Peekable<std::vec::IntoIter<&'a str>>,
    hand: &'a [u16],
    unused: Vec<u16>,
    /// Whether the last operand was in brackets.
    is_after_bracket: bool,
}

/// The moves that play the expression from `start`, if it wins.
pub fn moves(text: &str, start: &Position) -> Result<Vec<Move>, FormulaError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(FormulaError::TooLong);
    }
    let (text, hand, target) = (typed::normalize(text), start.hand().cards(), start.hand().target());
    let mut sides = sides(&text);
    // In a worked chain, the expression with all the cards is the longest.
    let longest = (0..sides.len()).rev().max_by_key(|&index| numbers(sides[index]).len());
    let (expression, is_negated) = parse(sides.remove(longest.ok_or(FormulaError::Empty)?), hand)?;
    let made = value(&expression, is_negated);
    if made != target.into() {
        return Err(FormulaError::WrongValue { made, target });
    }
    for side in sides {
        check_side(side, made)?;
    }
    let expression = is_negated.then(|| negated(&expression)).flatten().unwrap_or(expression);
    let (mut position, mut moves) = (start.clone(), Vec::new());
    play(&expression, &mut position, &mut moves, &mut 0)?;
    Ok(moves)
}

/// What stands between the equals signs, without a label such as "Answer:" or a closing full stop.
fn sides(text: &str) -> Vec<&str> {
    let is_label = |label: &str| label.contains(|c: char| c.is_alphabetic() && !"ATJQKXatjqkx".contains(c));
    let text = match text.split_once([':', '=']) {
        Some((label, rest)) if is_label(label) && !label.contains(['(', '+', '*', '/']) => rest,
        _ => text,
    };
    let sides = text.trim_end().trim_end_matches(['.', '?']).split('=');
    sides.map(str::trim).filter(|side| !side.is_empty()).collect()
}

fn numbers(side: &str) -> Vec<u16> {
    tokens(side).into_iter().filter_map(|token| parse_card(token).ok()).collect()
}

/// An expression that uses each of the cards once.
fn parse(text: &str, hand: &[u16]) -> Result<Signed, FormulaError> {
    let mut parser = Parser {
        tokens: tokens(text).into_iter().peekable(),
        hand,
        unused: hand.to_vec(),
        is_after_bracket: false,
    };
    let expression = parser.chain(false, 0)?;
    match parser.tokens.next() {
        Some(token) if is_closing(token) => Err(FormulaError::StrayBracket),
        Some(token) => Err(FormulaError::Unexpected(typed::excerpt(token))),
        None if !parser.unused.is_empty() => Err(FormulaError::Unused(parser.unused)),
        None => Ok(expression),
    }
}

fn value(expression: &Expression, is_negated: bool) -> Fraction {
    if is_negated { expression.value().negated() } else { expression.value() }
}

/// The other sides of a chain may use any numbers, though no more of them than exact arithmetic has room for.
fn check_side(side: &str, made: Fraction) -> Result<(), FormulaError> {
    let mut numbers = numbers(side);
    numbers.truncate(MOST_CARDS);
    match parse(side, &numbers) {
        Ok((expression, is_negated)) if value(&expression, is_negated) == made => Ok(()),
        Ok(_) | Err(FormulaError::NotInHand(_) | FormulaError::UsedTooOften(_)) => {
            Err(FormulaError::NotEqual { side: typed::excerpt(side), made })
        }
        Err(error) => Err(error),
    }
}

/// Numbers and single signs.
fn tokens(text: &str) -> Vec<&str> {
    let mut rest = text;
    let next = || {
        rest = rest.trim_start();
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let token;
        (token, rest) = rest.split_at(digits.max(rest.chars().next()?.len_utf8()));
        Some(token)
    };
    std::iter::from_fn(next).collect()
}

fn operator(token: &str) -> Option<Operator> {
    Operator::from_char(token.parse().ok()?)
}

fn is_opening(token: &str) -> bool {
    matches!(token, "(" | "[" | "{")
}

fn is_closing(token: &str) -> bool {
    matches!(token, ")" | "]" | "}")
}

impl Parser<'_> {
    /// A sum of products, or if `is_tight` a product of operands.
    fn chain(&mut self, is_tight: bool, depth: usize) -> Result<Signed, FormulaError> {
        let link =
            |parser: &mut Self| if is_tight { parser.operand(depth) } else { parser.chain(true, depth) };
        let mut left = link(self)?;
        loop {
            let written = self.tokens.next_if(|token| {
                operator(token).is_some_and(|operator| operator.binds_tightly() == is_tight)
            });
            // As in `4(1+2+3)` and `(1+2+3)4`.
            let is_factor =
                |token: &&str| is_opening(token) || self.is_after_bracket && parse_card(token).is_ok();
            let implied =
                (is_tight && self.tokens.peek().is_some_and(is_factor)).then_some(Operator::Multiply);
            let Some(operator) = written.and_then(operator).or(implied) else { return Ok(left) };
            left =
                combine(left, operator, link(self)?).ok_or(FormulaError::Illegal(Illegal::DivisionByZero))?;
        }
    }

    fn operand(&mut self, depth: usize) -> Result<Signed, FormulaError> {
        let token = self.tokens.next().ok_or(FormulaError::EndsEarly)?;
        if depth > MOST_NESTING {
            Err(FormulaError::TooDeep)
        } else if operator(token) == Some(Operator::Subtract) {
            self.operand(depth + 1).map(|(expression, is_negated)| (expression, !is_negated))
        } else if is_opening(token) {
            let inside = self.chain(false, depth + 1)?;
            let end = self.tokens.next().ok_or(FormulaError::OpenBracket)?;
            self.is_after_bracket = true;
            if is_closing(end) { Ok(inside) } else { Err(FormulaError::Unexpected(typed::excerpt(end))) }
        } else {
            self.is_after_bracket = false;
            self.card(token).map(|card| (Expression::card(card), false))
        }
    }

    fn card(&mut self, token: &str) -> Result<u16, FormulaError> {
        match parse_card(token) {
            Ok(card) if self.hand.contains(&card) => {
                let index = self
                    .unused
                    .iter()
                    .position(|&unused| unused == card)
                    .ok_or(FormulaError::UsedTooOften(card))?;
                Ok(self.unused.remove(index))
            }
            Err(_) if !token.starts_with(|c: char| c.is_ascii_digit()) => {
                Err(FormulaError::Unexpected(token.into()))
            }
            _ => Err(FormulaError::NotInHand(typed::excerpt(token))),
        }
    }
}

/// Moves minus signs outward, since a position has no move that turns a sign.
fn combine(
    (left, is_left_negated): Signed,
    operator: Operator,
    (right, is_right_negated): Signed,
) -> Option<Signed> {
    match (is_left_negated, is_right_negated != (operator == Operator::Subtract)) {
        _ if operator.binds_tightly() => {
            Some((Expression::combine(left, operator, right)?, is_left_negated != is_right_negated))
        }
        (false, true) => Some((Expression::combine(left, Operator::Subtract, right)?, false)),
        (true, false) => Some((Expression::combine(right, Operator::Subtract, left)?, false)),
        (is_negated, _) => Some((Expression::combine(left, Operator::Add, right)?, is_negated)),
    }
}

/// Turns the sign by turning a subtraction round. Any negative expression has one.
fn negated(expression: &Expression) -> Option<Expression> {
    let (left, operator, right) = expression.parts()?.clone();
    match (operator, negated(&left), negated(&right)) {
        (Operator::Subtract, ..) => Expression::combine(right, operator, left),
        (Operator::Add, Some(turned), _) => Expression::combine(turned, Operator::Subtract, right),
        (Operator::Add, None, turned) => Expression::combine(turned?, Operator::Subtract, left),
        (_, Some(turned), _) => Expression::combine(turned, operator, right),
        (_, None, turned) => Expression::combine(left, operator, turned?),
    }
}

/// Returns the place of the result. `taken` has a bit for each card that has been used.
fn play(
    expression: &Expression,
    position: &mut Position,
    moves: &mut Vec<Move>,
    taken: &mut u8,
) -> Result<usize, FormulaError> {
    let Some((left, operator, right)) = expression.parts() else {
        let is_free = |&place: &usize| *taken >> place & 1 == 0 && position.card(place) == Some(expression);
        let place = (0..position.hand().cards().len())
            .find(is_free)
            .ok_or(FormulaError::Illegal(Illegal::NeedsTwoCards))?;
        *taken |= 1 << place;
        return Ok(place);
    };
    let (left, right) = (play(left, position, moves, taken)?, play(right, position, moves, taken)?);
    let step = Move::Combine(Combination { left, operator: *operator, right });
    position.play(&step).map_err(FormulaError::Illegal)?;
    moves.push(step);
    Ok(right)
}

#[cfg(test)]
mod tests {
    use super::FormulaError::*;
    use super::*;

    fn typed(setup: &str, text: &str) -> Result<String, FormulaError> {
        let mut position = Position::read_setup(setup).unwrap();
        moves(text, &position)?.iter().for_each(|step| position.play(step).unwrap());
        assert!(position.is_won(), "{text}");
        Ok(position.last_card().unwrap().ascii())
    }

    #[test]
    fn any_correct_expression_wins_however_it_is_written() {
        for text in
            ["8/(3-8/3)", "８÷（３－８÷３）＝２４", "24 = 8 / [3 − 8/3]", "-8/(8/3-3)", "8/(-(8/3)+3)"]
        {
            assert!(typed("3,3,8,8=24", text).is_ok(), "{text}");
        }
        assert_eq!(typed("1,11,12,13=24", "(K-j)xQ*A").unwrap(), "(13-11)*12*1");
        assert_eq!(typed("1,2,3,4=24", "4(1+2+3)").unwrap(), "4*(1+2+3)");
    }

    #[test]
    fn so_does_one_that_is_written_as_at_school() {
        for text in [
            "(1+2+3)4",
            "(1+2+3)⋅4",
            "Answer: (1+2+3)×4",
            "答案：（1＋2＋3）×4＝24。",
            "(1+2+3)×4=6×4=24",
            "24=6×4=(1+2+3)×4",
            "(1+2+3)×4=",
        ] {
            assert_eq!(typed("1,2,3,4=24", text).as_deref(), Ok("(1+2+3)*4"), "{text}");
        }
        assert_eq!(typed("3,3,8,8=24", "8:(3-8:3)=8:(1/3)").unwrap(), "8/(3-8/3)");
        assert_eq!(typed("1,2,10,12=24", "Q:A:2*T").unwrap_err(), WrongValue { made: 60.into(), target: 24 });
    }

    #[test]
    fn a_false_side_does_not_win() {
        for (text, side) in [
            ("(1+2+3)×4=25", "25"),
            ("25=(1+2+3)×4", "25"),
            ("(1+2+3)×4=5×4=24", "5×4"),
            ("(1+2+3)×4=240000", "240000"),
        ] {
            assert_eq!(typed("1,2,3,4=24", text), Err(NotEqual { side: side.into(), made: 24.into() }));
        }
    }

    #[test]
    fn a_wrong_one_is_told_why() {
        let why = |text: &str| typed("3,3,8,8=24", text).unwrap_err();
        assert_eq!(why("3+3+8+8"), WrongValue { made: 22.into(), target: 24 });
        assert_eq!(
            [why("3*8"), why("3*3*3"), why("3*88")],
            [Unused(vec![3, 8]), UsedTooOften(3), NotInHand("88".into())]
        );
        assert_eq!(
            [why("8/(3-8/3"), why("8/3)-8/3"), why("8/"), why(" = ")],
            [OpenBracket, StrayBracket, EndsEarly, Empty]
        );
        assert_eq!(
            [why("8 3"), why("8^3"), why("8+*3")],
            ["3", "^", "*"].map(|token| Unexpected(token.into()))
        );
        assert_eq!(
            [why(&"(".repeat(100)), why(&"-".repeat(100)), why(&"(".repeat(100_000))],
            [TooDeep, TooDeep, TooLong]
        );
        assert_eq!(why("8/(3-3)+8"), Illegal(super::Illegal::DivisionByZero));
        assert_eq!(typed("3,3,8,8=24:whole", "8/(3-8/3)"), Err(Illegal(super::Illegal::Fraction)));
    }
}
