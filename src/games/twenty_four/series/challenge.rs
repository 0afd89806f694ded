//! A link that holds some hands, and how its sender did with them.

use std::cmp::{Ordering, Reverse};

use super::sprint;
use super::{Ending, Series};
use crate::games::twenty_four::coach::paths;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::play::rules::Position;
use crate::language::{Text, joined};
use crate::link::{BadPart, Link};
use crate::saves::fingerprint;

pub const PATH: &str = "24/challenge";
const MOST_HANDS: usize = sprint::HANDS;
const ANSWERS: &str = "answers";
/// The link's last part. Chat apps clip links, and a clipped hand could still be a hand.
const CHECK: &str = "check";
const CHECK_LENGTH: usize = 6;

/// How one player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// One for each hand.
    pub endings: Vec<Ending>,
    pub seconds: u64,
}

impl Score {
    pub fn of(series: &Series) -> Self {
        Self { endings: series.endings(), seconds: series.done_after_ms / 1000 }
    }

    pub fn count(&self, ending: Ending) -> usize {
        self.endings.iter().filter(|&&other| other == ending).count()
    }

    /// More hands won unaided are better, then more with hints, and then less time.
    pub fn against(&self, other: &Self) -> Ordering {
        let rank = |score: &Self| {
            (score.count(Ending::Unaided), score.count(Ending::Hinted), Reverse(score.seconds))
        };
        rank(self).cmp(&rank(other))
    }

    /// As in `wwhsw-83`.
    pub fn written(&self) -> String {
        format!("{}-{}", String::from_iter(self.endings.iter().map(|ending| ending.letter())), self.seconds)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (letters, seconds) = text.split_once('-')?;
        let endings = letters.chars().map(Ending::from_letter).collect::<Option<_>>()?;
        Some(Self { endings, seconds: seconds.parse().ok()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The hands have one target.
    pub hands: Vec<Hand>,
    pub limits: Limits,
    pub score: Score,
    /// In a reply, the score of the player who sent the challenge.
    pub answers: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    Part(BadPart),
    /// Every part can be read, but they are not those that were sent.
    Altered,
    Unsolvable(Hand),
}

impl From<BadPart> for ChallengeError {
    fn from(part: BadPart) -> Self {
        Self::Part(part)
    }
}

impl From<ChallengeError> for Text {
    fn from(error: ChallengeError) -> Self {
        match error {
            ChallengeError::Part(part) => part.into(),
            ChallengeError::Altered => Text::new(
                "This challenge was cut short or changed on its way. Ask for the link again.",
                "这个挑战链接不完整或被改动过，请让对方重新发一次。",
            ),
            ChallengeError::Unsolvable(hand) => crate::games::twenty_four::text::verdict(&hand, false),
        }
    }
}

impl Challenge {
    /// Of the hands that have ended. `None` before the first has.
    pub fn of(series: &Series) -> Option<Self> {
        let hands = series.done.iter().map(|(start, _)| start.hand().clone()).collect();
        Some(Self { hands, limits: series.done.first()?.0.limits(), score: Score::of(series), answers: None })
    }

    /// Of the hands that were won, and the time spent on them. A sprinter skips to save time, and a friend without that hurry would always win more.
    pub fn of_sprint(series: &Series) -> Option<Self> {
        let mut won = series.clone();
        won.done.retain(|&(_, ending)| ending == Ending::Unaided);
        won.done_after_ms = won.done_after_ms.saturating_sub(won.missed_ms);
        Self::of(&won)
    }

    fn unchecked_link(&self) -> Link {
        let link = Link::to(PATH)
            .with("target", self.hands.first().map_or(0, Hand::target))
            .with("rules", self.limits.written())
            .with("hands", Hand::write_all(&self.hands))
            .with("score", self.score.written());
        match &self.answers {
            Some(first) => link.with(ANSWERS, first.written()),
            None => link,
        }
    }

    fn check(&self) -> String {
        joined(fingerprint(&self.unchecked_link().to_string()).chars().rev().take(CHECK_LENGTH), "")
    }

    pub fn link(&self) -> Link {
        self.unchecked_link().with(CHECK, self.check())
    }

    pub fn from_link(link: &Link) -> Result<Self, ChallengeError> {
        let target = link.read("target", |target| Hand::parse_target(target).ok())?;
        let limits = link.read("rules", Limits::parse)?;
        let is_playable = |hands: &Vec<Hand>| {
            !hands.is_empty() && hands.iter().all(|hand| hand.cards().len() <= MOST_CARDS_PLAYED)
        };
        let hands =
            link.read("hands", |hands| Hand::read_all(hands, target, MOST_HANDS).filter(is_playable))?;
        let read_score = |name| {
            link.read(name, |score| Score::parse(score).filter(|score| score.endings.len() == hands.len()))
        };
        let score = read_score("score")?;
        let answers = link.get(ANSWERS).map(|_| read_score(ANSWERS)).transpose()?;
        let challenge = Self { hands, limits, score, answers };
        // A chat app may take the full stop after a link for a part of it.
        if !link.get(CHECK).is_some_and(|check| check.starts_with(&challenge.check())) {
            return Err(ChallengeError::Altered);
        }
        let is_unsolvable = |hand: &&Hand| {
            !limits.may_be_impossible && !paths::can_be_won(&Position::new((*hand).clone(), limits))
        };
        match challenge.hands.iter().find(is_unsolvable) {
            Some(hand) => Err(ChallengeError::Unsolvable(hand.clone())),
            None => Ok(challenge),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::solve::tests::hand;

    fn challenge(cards: [&str; 2]) -> Challenge {
        let score = Score::parse("ws-83").unwrap();
        Challenge {
            hands: cards.map(|cards| hand(cards, 24)).into(),
            limits: Limits::WHOLE,
            score,
            answers: None,
        }
    }

    fn read(link: &str) -> Result<Challenge, ChallengeError> {
        Challenge::from_link(&Link::parse(link))
    }

    #[test]
    fn a_reply_holds_both_scores() {
        let reply = Challenge { answers: Score::parse("ws-7"), ..challenge(["4 6", "3 8"]) };
        assert_eq!(Challenge::from_link(&reply.link()), Ok(reply));
    }

    #[test]
    fn the_link_holds_the_hands_and_the_score() {
        const LINK: &str = "#/24/challenge?target=24&rules=whole&hands=1,2,3,4/2,12&score=ws-83&check=9d6ab5";
        let challenge = challenge(["1 2 3 4", "2 12"]);
        assert_eq!(challenge.link().to_string(), LINK);
        assert_eq!(read(&format!("{LINK}&lang=zh")), Ok(challenge));
    }

    #[test]
    fn a_link_that_is_cut_anywhere_changed_or_unsolvable_is_refused() {
        let link = challenge(["1 2 3 4", "2 12"]).link().to_string();
        assert!((0..link.len()).all(|end| read(&link[..end]).is_err()));
        assert_eq!(read(&format!("{link}。")), Ok(challenge(["1 2 3 4", "2 12"])));
        assert_eq!(read(&link.replace("-83", "-8")), Err(ChallengeError::Altered));
        assert_eq!(read(&link.replace("ws-", "w-")), Err(BadPart("score").into()));
        assert_eq!(read(&link.replace("2,12", "1,2,3,4,5,6")), Err(BadPart("hands").into()));
        let needs_fractions = challenge(["4 6", "3 3 8 8"]).link().to_string();
        assert_eq!(read(&needs_fractions), Err(ChallengeError::Unsolvable(hand("3 3 8 8", 24))));
    }

    #[test]
    fn hands_count_before_time() {
        let scores = ["ss-1", "hh-9", "ws-90", "ws-80", "wh-99"].map(|score| Score::parse(score).unwrap());
        assert!(scores.is_sorted_by(|worse, better| worse.against(better).is_lt()));
    }
}
