//! The combinations of Dou Dizhu. Tables differ in the details, so these only name and warn.

use super::face::Face;
use crate::games::dealer::table::preset::Preset;
use crate::language::Text;

/// Strengths run from 3 to the ace's 14, then the 2 and the jokers. No run goes past the ace.
const ACE: usize = 14;
const BLACK_JOKER: usize = 16;
const RED_JOKER: usize = 17;

type Counts = [usize; RED_JOKER + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kickers {
    None,
    Singles,
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    /// `width` cards of each of `length` ranks in a row, up to `top`.
    Run {
        width: usize,
        length: usize,
        kickers: Kickers,
        top: usize,
    },
    Bomb {
        size: usize,
        top: usize,
    },
    Rocket,
}

fn strength(face: Face) -> usize {
    match face.card().map(|card| usize::from(card.rank())) {
        Some(rank @ (1 | 2)) => rank + 13,
        Some(rank) => rank,
        None if face == Face::BLACK_JOKER => BLACK_JOKER,
        None => RED_JOKER,
    }
}

impl Combination {
    /// Every way to read the cards, the likeliest first. In another game there is none.
    pub fn readings(cards: &[Face], preset: Preset) -> Vec<Self> {
        if !preset.has_landlord() {
            return Vec::new();
        }
        let mut counts = Counts::default();
        cards.iter().for_each(|&face| counts[strength(face)] += 1);
        let (size, decks) = (cards.len(), preset.layout().decks);
        if counts[BLACK_JOKER] + counts[RED_JOKER] == size && size == 2 * decks {
            return vec![Self::Rocket];
        }
        if let Some(top) = counts.iter().position(|&count| count == size && size >= 4) {
            return vec![Self::Bomb { size, top }];
        }
        let mut readings = Vec::new();
        for width in (1..=4).rev() {
            for length in (1..=size / width).rev() {
                let tops = (length + 2..=RED_JOKER).rev();
                readings.extend(tops.filter_map(|top| Self::run(counts, width, length, top, decks)));
            }
        }
        readings
    }

    fn run(mut rest: Counts, width: usize, length: usize, top: usize, decks: usize) -> Option<Self> {
        let is_long_enough = matches!((width, length), (_, 1) | (1, 5..) | (2, 3..) | (3, _));
        if !is_long_enough || length > 1 && top > ACE {
            return None;
        }
        for count in &mut rest[top + 1 - length..=top] {
            *count = count.checked_sub(width)?;
        }
        let wings = if width == 4 { 2 } else { length };
        let kickers = match rest.iter().sum::<usize>() {
            0 => Kickers::None,
            _ if width < 3 || rest[BLACK_JOKER] * rest[RED_JOKER] > 0 => return None,
            // With two decks, the only kickers are pairs, and only threes take them.
            left if left == wings && decks == 1 => Kickers::Singles,
            left if left == 2 * wings
                && rest.iter().all(|count| count % 2 == 0)
                && (decks == 1 || width == 3) =>
            {
                Kickers::Pairs
            }
            _ => return None,
        };
        Some(Self::Run { width, length, kickers, top })
    }

    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (_, Self::Rocket) | (Self::Run { .. }, Self::Bomb { .. }) => false,
            (Self::Rocket, _) | (Self::Bomb { .. }, Self::Run { .. }) => true,
            (Self::Bomb { size, top }, Self::Bomb { size: other_size, top: other_top }) => {
                (size, top) > (other_size, other_top)
            }
            (Self::Run { width, length, kickers, top }, Self::Run { top: other_top, .. }) => {
                top > other_top && other == Self::Run { width, length, kickers, top: other_top }
            }
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Rocket => Text::new("Rocket", "王炸"),
            Self::Bomb { .. } => Text::new("Bomb", "炸弹"),
            Self::Run { width, length, kickers, .. } => match (width, length, kickers) {
                (1, 1, _) => Text::new("Single", "单张"),
                (1, ..) => Text::new("Straight", "顺子"),
                (2, 1, _) => Text::new("Pair", "对子"),
                (2, ..) => Text::new("Run of pairs", "连对"),
                (3, 1, Kickers::None) => Text::new("Three of a kind", "三张"),
                (3, 1, Kickers::Singles) => Text::new("Three with one", "三带一"),
                (3, 1, Kickers::Pairs) => Text::new("Three with a pair", "三带二"),
                (3, _, Kickers::None) => Text::new("Airplane", "飞机"),
                (3, ..) => Text::new("Airplane with wings", "飞机带翅膀"),
                (_, _, Kickers::Pairs) => Text::new("Four with two pairs", "四带两对"),
                _ => Text::new("Four with two", "四带二"),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Good(Combination),
    DoesNotBeat(Combination),
    Nothing,
}

/// `None` in a game other than Dou Dizhu. A play on the table that forms nothing is not held against anybody.
pub fn judge(cards: &[Face], to_beat: &[Face], preset: Preset) -> Option<Judgement> {
    if !preset.has_landlord() || cards.is_empty() {
        return None;
    }
    let (own, theirs) = (Combination::readings(cards, preset), Combination::readings(to_beat, preset));
    let winning = own.iter().find(|own| theirs.is_empty() || theirs.iter().any(|&other| own.beats(other)));
    Some(match (winning, own.first()) {
        (Some(&winning), _) => Judgement::Good(winning),
        (None, Some(&likeliest)) => Judgement::DoesNotBeat(likeliest),
        (None, None) => Judgement::Nothing,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter a card, with `b` and `r` for the jokers.
    fn cards(ranks: &str) -> Vec<Face> {
        let face =
            |rank: char| Face::all().find(|face| face.to_string().starts_with(rank.to_ascii_uppercase()));
        ranks.chars().map(|rank| face(rank).unwrap()).collect()
    }

    fn name(ranks: &str, preset: Preset) -> String {
        let readings = Combination::readings(&cards(ranks), preset);
        readings.first().map(|reading| reading.name().zh.to_string()).unwrap_or_default()
    }

    #[test]
    fn each_combination_has_its_name() {
        let named = "r=单张 22=对子 777=三张 777b=三带一 77722=三带二 TJQKA=顺子 3456789TJQKA=顺子 334455=连对 \
            333444=飞机 33344456=飞机带翅膀 33344455=飞机带翅膀 3334445577=飞机带翅膀 444456=四带二 444455=四带二 \
            44445566=四带两对 9999=炸弹 br=王炸 34= 3456= JQKA2= A2345= 3344= KKAA22= AAA222= 77745= 44445= \
            4444br= 333444br= 3334445= 333555=";
        for (ranks, expected) in named.split(' ').filter_map(|pair| pair.split_once('=')) {
            assert_eq!(name(ranks, Preset::Doudizhu), expected, "{ranks}");
        }
        let with_two_decks = ["br", "bb", "bbrr", "99999", "7774", "77744", "44445566"];
        assert_eq!(
            with_two_decks.map(|ranks| name(ranks, Preset::Doudizhu4)),
            ["", "对子", "王炸", "炸弹", "", "三带二", ""]
        );
    }

    #[test]
    fn like_beats_like_and_bombs_beat_the_rest() {
        let beats = |own, other| {
            matches!(judge(&cards(own), &cards(other), Preset::Doudizhu), Some(Judgement::Good(_)))
        };
        let rising =
            [("A", "2"), ("b", "r"), ("333A", "4443"), ("34567", "45678"), ("222", "3333"), ("2222", "br")];
        for (low, high) in rising {
            assert!(beats(high, low) && !beats(low, high) && !beats(low, low), "{high} over {low}");
        }
        assert!(!beats("456789", "34567") && !beats("44455", "3335") && !beats("AA", "3"));
        // Four threes in a row can also be three of them with wings.
        assert!(beats("444555666777", "33344455589T"));
        assert!(beats("3", "") && beats("3", "45"));
        assert_eq!(judge(&cards("34"), &[], Preset::Doudizhu), Some(Judgement::Nothing));
        assert_eq!(judge(&cards("34"), &[], Preset::Guandan), None);
    }
}
