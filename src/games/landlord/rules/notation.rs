//! Cards and positions as they are typed: a letter a card, and `-` for a pass.

use super::game::{self, Illegal};
use super::plays::Play;
use super::table::{HAND_SIZE, KITTY_SIZE, Role, Table, View};
use crate::cards::landlord::{Combination, Kickers, Rank, Ranks};

pub const MOST_CARDS: usize = HAND_SIZE + KITTY_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NoCard(char),
    /// One deck has fewer of this rank.
    TooManyOf(Rank),
    TooManyCards,
    NotTwoHands,
    NoKitty,
    /// A play, counted from 1, that cannot have been made.
    Play(usize, Illegal),
    /// A play, counted from 1, with more cards than its player had left.
    LongPlay(usize),
    /// The plays leave the seat in turn so many cards, but its hand has so many.
    HandSize {
        left: usize,
        given: usize,
    },
    /// These cards of the kitty can be neither in the landlord's hand nor among their plays.
    KittyMissing(Ranks),
    Over,
}

/// In either case, with `10` or `0` for a ten too.
pub fn cards(word: &str) -> Result<Ranks, Unreadable> {
    let mut cards = Ranks::NONE;
    for letter in word.replace("10", "T").replace('0', "T").chars() {
        let rank = Rank::from_letter(letter.to_ascii_uppercase()).ok_or(Unreadable::NoCard(letter))?;
        cards = of_one_deck(cards, Ranks::of(rank, 1))?;
    }
    if cards.len() > MOST_CARDS { Err(Unreadable::TooManyCards) } else { Ok(cards) }
}

fn of_one_deck(one: Ranks, other: Ranks) -> Result<Ranks, Unreadable> {
    match other.less(Ranks::DECK - one).lowest() {
        Some(rank) => Err(Unreadable::TooManyOf(rank)),
        None => Ok(one + other),
    }
}

/// The hands of an endgame.
pub fn two_hands(line: &str) -> Result<[Ranks; 2], Unreadable> {
    let words = Vec::from_iter(line.split_whitespace());
    let [first, second] = words[..] else { return Err(Unreadable::NotTwoHands) };
    let (first, second) = (cards(first)?, cards(second)?);
    of_one_deck(first, second).map(|_| [first, second])
}

/// The hand of the seat in turn, the kitty, and every play so far. There was no bidding.
pub fn view(line: &str) -> Result<View, Unreadable> {
    let mut words = line.split_whitespace();
    let hand = cards(words.next().unwrap_or_default())?;
    let kitty = cards(words.next().unwrap_or_default())?;
    if kitty.len() != KITTY_SIZE {
        return Err(Unreadable::NoKitty);
    }
    let mut table = Table::new(kitty, [None; 3]);
    for (number, word) in (1..).zip(words) {
        let played = if word == "-" { Ranks::NONE } else { cards(word)? };
        of_one_deck(hand + table.played(), played)?;
        if played.len() > table.of(table.turn).cards_left.into() {
            return Err(Unreadable::LongPlay(number));
        }
        table.put(reading(played, table.to_beat()).map_err(|illegal| Unreadable::Play(number, illegal))?);
        if table.winner().is_some() {
            return Err(Unreadable::Over);
        }
    }
    let (view, left) = (View { role: table.turn, hand, table }, table.of(table.turn).cards_left.into());
    if hand.len() != left {
        return Err(Unreadable::HandSize { left, given: hand.len() });
    }
    let missing = table.kitty_left().less(if view.role.is_landlord() { hand } else { view.unseen() });
    if !missing.is_empty() {
        Err(Unreadable::KittyMissing(missing))
    } else if table.kitty_left().len() > table.of(Role::Landlord).cards_left.into() {
        Err(Unreadable::KittyMissing(table.kitty_left()))
    } else {
        Ok(view)
    }
}

/// A typed play declares no reading, so it gets the one that DouZero's referee gives it.
fn reading(cards: Ranks, to_beat: Option<Combination>) -> Result<Play, Illegal> {
    if cards.is_empty() {
        return game::check(Play::PASS, cards, to_beat).map(|()| Play::PASS);
    }
    let likeliest = Play::readings(cards).next().ok_or(Illegal::NoCombination(cards))?;
    let highest_three = (cards.with_at_least(3) - cards.with_at_least(4)).highest();
    let refereed = |play: Play| match play.combination {
        // It ranks an airplane by its highest three, even if that is among the wings.
        Some(Combination::Run { width: 3, length, kickers: kickers @ Kickers::Singles, top }) => {
            Some(Combination::Run { width: 3, length, kickers, top: highest_three.unwrap_or(top) })
        }
        other => other,
    };
    if let Some(to_beat) = to_beat
        && !Play::readings(cards).filter_map(refereed).any(|reading| reading.beats(to_beat))
    {
        return Err(Illegal::DoesNotBeat(to_beat));
    }
    let combination = match refereed(likeliest) {
        // It cannot read a longer airplane with a three or four among its wings, and lets only a bomb follow.
        Some(Combination::Run { width: 3, length: length @ 4.., kickers, .. })
            if cards.with_at_least(3).len() > length.into() =>
        {
            Some(Combination::Run { width: 3, length, kickers, top: Rank::ACE })
        }
        other => other,
    };
    Ok(Play { cards, combination })
}
