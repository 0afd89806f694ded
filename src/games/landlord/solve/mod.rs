//! Any two hands: the solver plays the one that wins, against whatever the player tries with the other.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use super::endgame::position::{HANDS, Position};
use super::table::laid::Laid;
use crate::language::{Text, joined};
use crate::link::{BadPart, Link};
use crate::puzzle::MOVES;

pub const PATH: &str = "landlord/solve";

/// Typed cards, less the last of them.
pub fn without_last_card(typed: &str) -> &str {
    let typed = typed.trim_end();
    let of_two_characters = ["10", "小王", "大王"].into_iter().find_map(|name| typed.strip_suffix(name));
    of_two_characters.or_else(|| typed.strip_suffix(|_| true)).unwrap_or_default().trim_end()
}

/// The two hands, and the plays that have been made with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub start: Position,
    pub now: Position,
}

impl Study {
    /// `None` for a link without hands.
    pub fn from_link(link: &Link) -> Result<Option<Self>, Text> {
        let Some(start) = link.get(HANDS).map(Position::parse).transpose()? else { return Ok(None) };
        let mut now = start.clone();
        for word in link.get(MOVES).unwrap_or_default().split_terminator(',') {
            now = Laid::parse(word).and_then(|laid| now.after(&laid).ok()).ok_or(BadPart(MOVES))?;
        }
        Ok(Some(Self { start, now }))
    }

    pub fn link(&self) -> Link {
        let link = self.start.link(PATH);
        if self.now.line().is_empty() { link } else { link.with(MOVES, joined(self.now.line(), ",")) }
    }

    /// The number of this side's last turn.
    pub fn last_turn_of(&self, side: usize) -> Option<usize> {
        (0..self.now.line().len()).rfind(|number| number % 2 == side)
    }

    pub fn go_back_to(&mut self, turns: usize) {
        let mut position = self.start.clone();
        for laid in self.now.line().iter().take(turns) {
            position = position.after(laid).unwrap_or(position);
        }
        self.now = position;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::landlord::rules::notation::{self, Unreadable};

    #[test]
    fn a_hand_is_read_as_people_write_it() {
        for written in [
            "大王 小王 2 A K 10",
            "BR2AKT",
            "br2ak0",
            "王炸，２、Ａ、Ｋ、１０",
            "big joker, small joker, 2, A, K, 10",
            "DX2尖K十",
        ] {
            assert_eq!(notation::hand(written), Ok("TKA2BR".into()), "{written}");
        }
        assert_eq!(notation::hand("对2 三个5 8-J ♠A ♥K"), Ok("55589TJKA22".into()));
        assert_eq!(
            ["1 0", "王"].map(notation::hand),
            ['1', '王'].map(|letter| Err(Unreadable::NoCard(letter)))
        );
    }

    #[test]
    fn erasing_takes_one_card() {
        assert_eq!(["3 10", "3 大王 ", "3A", "3", ""].map(without_last_card), ["3", "3", "3", "", ""]);
    }

    #[test]
    fn a_link_keeps_the_place_and_refuses_an_impossible_line() {
        let mut study = Study::from_link(&Link::parse("#/landlord/solve?hands=34,5")).unwrap().unwrap();
        let lead = study.now.endgame().legal_plays()[0];
        study.now = study.now.after(&Laid::from_hand(lead, study.now.hand(0))).unwrap();
        assert_eq!(Study::from_link(&study.link()), Ok(Some(study.clone())));
        assert!(Study::from_link(&study.link().with(MOVES, "-")).is_err());
        study.go_back_to(study.last_turn_of(0).unwrap());
        assert_eq!(study.now, study.start);
    }
}
