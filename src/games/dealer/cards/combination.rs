//! Dou Dizhu's combinations at the table. Tables differ in the details, so these only name and warn.

use crate::cards::face::Face;
use crate::cards::landlord::{Combination, House, Rank};
use crate::games::dealer::table::preset::Preset;

/// Every way to read the cards, the likeliest first. In another game there is none.
pub fn readings(cards: &[Face], preset: Preset) -> Vec<Combination> {
    let house = if preset.layout().decks == 1 { House::Family } else { House::TwoDecks };
    let ranks = cards.iter().copied().map(Rank::of);
    // A made-up link can give a phone more cards of a rank than two decks have.
    let is_possible = Rank::all().all(|rank| ranks.clone().filter(|&other| other == rank).count() <= 8);
    if preset.has_landlord() && is_possible {
        Combination::readings(ranks.collect(), house)
    } else {
        Vec::new()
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
    let (own, theirs) = (readings(cards, preset), readings(to_beat, preset));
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
        let readings = readings(&cards(ranks), preset);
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
