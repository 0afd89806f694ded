//! Cards and positions as they are typed: a letter a card, and `-` for a pass.

use super::game::{self, Illegal};
use super::plays::Play;
use super::table::{HAND_SIZE, KITTY_SIZE, Role, Table, View};
use crate::cards::landlord::{Combination, Kickers, Rank, Ranks};
use crate::typed;

pub const MOST_CARDS: usize = HAND_SIZE + KITTY_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NoCard(char),
    /// One deck has fewer of this rank.
    TooManyOf(Rank),
    TooManyCards,
    NotTwoHands,
    EmptyHand,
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

/// What people call the cards, the longest names first, each with its letters.
const NAMES: [(&str, &str); 18] = [
    ("SMALLJOKER", "B"),
    ("BLACKJOKER", "B"),
    ("BIGJOKER", "R"),
    ("REDJOKER", "R"),
    ("大小王", "BR"),
    ("王炸", "BR"),
    ("双王", "BR"),
    ("小王", "B"),
    ("小鬼", "B"),
    ("大王", "R"),
    ("大鬼", "R"),
    // The initials of 小王 and 大王, which programs use.
    ("X", "B"),
    ("D", "R"),
    ("十", "T"),
    ("勾", "J"),
    ("钩", "J"),
    ("圈", "Q"),
    ("尖", "A"),
];

/// One hand as people write it, with spaces or commas or without: `大王 小王 2 A K 10`, `BR2AKT`.
pub fn hand(written: &str) -> Result<Ranks, Unreadable> {
    // Before the spaces go, so that "1 0" is not taken for a ten.
    let mut letters = typed::normalize(written).to_ascii_uppercase().replace("10", "T").replace('0', "T");
    letters.retain(|letter| !letter.is_whitespace() && !",;.♠♥♦♣♤♡♢♧\u{fe0f}".contains(letter));
    for (name, letter) in NAMES {
        letters = letters.replace(name, letter);
    }
    cards(&spelled_out(&letters))
}

/// With each card of `对2`, `三个5` and `3-7` written by itself.
fn spelled_out(letters: &str) -> String {
    const COUNTS: [(&str, u8); 6] =
        [("一对", 2), ("对", 2), ("一个", 1), ("两个", 2), ("三个", 3), ("四个", 4)];
    let mut letters = letters.replace('张', "个").replace(['到', '~', '–'], "-");
    for low in Rank::all() {
        for (word, count) in COUNTS {
            letters = letters.replace(&format!("{word}{}", low.letter()), &Ranks::of(low, count).to_string());
        }
        for high in Rank::all().filter(|&high| high > low) {
            let run = Ranks::run(1, (high.index() - low.index() + 1) as u8, high);
            letters = letters.replace(&format!("{}-{}", low.letter(), high.letter()), &run.to_string());
        }
    }
    letters
}

/// Two hands that each have cards, and can come from one deck.
pub fn facing(first: Ranks, second: Ranks) -> Result<[Ranks; 2], Unreadable> {
    if first.is_empty() || second.is_empty() {
        return Err(Unreadable::EmptyHand);
    }
    of_one_deck(first, second).map(|_| [first, second])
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
    facing(cards(first)?, cards(second)?)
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
