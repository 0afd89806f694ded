//! What a seat is in this deal, and how it stands.

use super::preset::Preset;
use super::round::Round;
use super::turns::{Turns, blinds};
use crate::games::dealer::text::card_count;
use crate::language::Text;

/// Empty for a seat like any other.
pub fn role(round: &Round, seat: usize) -> Text {
    let (preset, has_kitty) = (round.setup().preset(), round.aside_holder().map(|holder| holder == seat));
    match has_kitty {
        Some(true) if preset.has_landlord() => Text::new("Landlord", "地主"),
        Some(false) if preset.has_landlord() => Text::new("Farmer", "农民"),
        Some(true) => Text::new("Took the kitty", "拿了底牌"),
        _ if preset.has_level() && seat.is_multiple_of(2) => Text::new("Team 1", "一队"),
        _ if preset.has_level() => Text::new("Team 2", "二队"),
        _ if preset == Preset::Bridge && round.board().dealer() == seat => Text::new("Dealer", "发牌人"),
        _ if preset == Preset::Holdem => {
            match blinds(round.setup()).iter().position(|&blind| blind == seat) {
                Some(0) => Text::new("Small blind", "小盲"),
                Some(_) => Text::new("Big blind", "大盲"),
                None => Text::default(),
            }
        }
        _ if preset == Preset::Bridge || round.setup().first() != seat => Text::default(),
        _ if preset.has_landlord() => Text::new("Bids first", "先叫"),
        _ => Text::new("Plays first", "先出"),
    }
}

/// How the seat went out, or else where its cards are.
pub fn state(round: &Round, turns: &Turns, seat: usize) -> Text {
    let has_showdown = round.setup().preset().has_showdown();
    match turns.out.iter().position(|&other| other == seat) {
        Some(_) if has_showdown && round.holding(seat).plays.is_empty() => Text::new("Folded", "已弃牌"),
        Some(_) if has_showdown => Text::new("Shown", "已亮牌"),
        Some(place) => {
            let place = place + 1;
            text!("Out no. {place}", "第 {place} 个出完")
        }
        None if round.is_elsewhere(seat) => Text::new("On own phone", "在自己手机上"),
        None => card_count(turns.cards_held(seat)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::table::event::Event;
    use crate::games::dealer::table::round::tests::round;

    #[test]
    fn a_seat_has_shown_folded_or_gone_out_or_still_holds_its_cards() {
        let states = |preset| {
            let mut round = round(preset, false);
            round.apply(Event::Play(0, round.holding(0).left()));
            round.apply(Event::HandOver { from: 1, to: None, cards: round.holding(1).left() });
            round.note_scanned(2);
            [0, 1, 2, 3].map(|seat| state(&round, &Turns::of(&round), seat).en.to_string())
        };
        assert_eq!(states(Preset::Holdem), ["Shown", "Folded", "On own phone", "2 cards"]);
        assert_eq!(states(Preset::Guandan), ["Out no. 1", "Out no. 2", "On own phone", "27 cards"]);
    }
}
