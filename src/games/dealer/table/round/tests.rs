use super::*;
use crate::games::dealer::sealing::seal::hex;
use crate::random;
use crate::saves::testing::Phone;
use crate::saves::{Reader, Saved};

#[test]
fn only_a_deal_that_nobody_has_seen_gives_up_its_number() {
    let replaced = |round: &Round| {
        let next = round.replaced(Setup::usual(Preset::Bridge), false, &mut random::seeded(1))?;
        Some((next.number(), next.setup().preset()))
    };
    let mut dealt = round(Preset::Doudizhu, false);
    assert_eq!(replaced(&dealt), Some((dealt.number(), Preset::Bridge)));
    dealt.note_seen();
    assert_eq!([replaced(&dealt), replaced(&round(Preset::Doudizhu, true))], [None, None]);
}

#[test]
fn a_save_tells_whether_its_deal_is_in_play_and_an_older_one_does_after_its_upgrade() {
    let told = |round: &Round| {
        let save = round.to_save();
        [save.replace("in-play", "unknown"), save].map(|save| {
            let tab = Phone::holding(1, [(Round::KEY, save.as_str())]).tab();
            Round::upgrade(&tab);
            assert!(!Round::needs_upgrade(&tab));
            Round::is_saved_in_play(&Reader::open(&tab.get(Round::KEY).unwrap()).unwrap())
        })
    };
    let (mut dealt, mut sealed) = (round(Preset::Doudizhu, false), round(Preset::Doudizhu, true));
    assert_eq!([told(&dealt), told(&sealed)], [[false; 2]; 2]);
    dealt.note_seen();
    sealed.cut("seven").unwrap();
    assert_eq!([told(&dealt), told(&sealed)], [[true; 2]; 2]);
    dealt.apply(Event::Play(0, dealt.holding(0).left()));
    assert_eq!(told(&dealt), [false; 2]);
}

pub fn round(preset: Preset, is_checked: bool) -> Round {
    let mut rng = random::seeded(1);
    Round::first(0, &mut rng).next(0, Setup::usual(preset), is_checked, &mut rng).1
}

#[test]
fn the_landlord_takes_the_aside_plays_it_and_can_take_it_back() {
    let mut round = round(Preset::Doudizhu, false);
    assert!(round.common_cards().is_empty() && round.apply(Event::TurnUpAside));
    let aside = round.common_cards();
    assert!(
        !round.apply(Event::Play(1, aside.clone()))
            && round.apply(Event::GiveAside(1))
            && !round.apply(Event::GiveAside(2))
    );
    assert!(round.apply(Event::Play(1, aside.clone())) && !round.apply(Event::Play(1, aside)));
    assert!(round.apply(Event::Play(2, round.holding(2).left()[..2].to_vec())));
    assert_eq!(Round::from_save(&round.to_save()).as_ref(), Ok(&round));
    round.undo();
    assert_eq!([0, 1, 2].map(|seat| round.holding(seat).left().len()), [17, 17, 17]);
}

#[test]
fn the_kitty_is_buried_unseen_and_the_level_lasts() {
    let mut round = round(Preset::Shengji, false);
    round.level = Level::ACE;
    round.apply(Event::GiveAside(1));
    let cards = round.holding(1).left()[..8].to_vec();
    assert!(!round.apply(Event::HandOver { from: 1, to: Some(1), cards: cards.clone() }));
    assert!(
        round.apply(Event::HandOver { from: 1, to: None, cards })
            && round.apply(Event::Play(1, round.holding(1).left()[..1].to_vec()))
    );
    assert_eq!((round.holding(1).left().len(), round.common_cards().len()), (24, 0));
    assert_eq!([1, 2].map(|seat| round.hand_ticket(seat).unwrap().handovers.len()), [1, 0]);
    assert_eq!(Round::from_save(&round.to_save()).as_ref(), Ok(&round));
    assert_eq!(round.next(0, round.setup().rotated(), false, &mut random::seeded(1)).1.level, Level::ACE);
}

#[test]
fn a_deal_is_in_play_from_the_first_look_or_cut_until_somebody_is_out() {
    let (mut dealt, mut sealed) = (round(Preset::Doudizhu, false), round(Preset::Doudizhu, true));
    assert!(!dealt.is_in_play() && !sealed.is_in_play());
    dealt.note_seen();
    sealed.cut("7").unwrap();
    assert!(Round::from_save(&dealt.to_save()).unwrap().is_in_play() && sealed.is_in_play());
    assert!(dealt.apply(Event::Play(0, dealt.holding(0).left())) && !dealt.is_in_play());
}

#[test]
fn holdem_burns_a_card_before_each_street() {
    let mut round = round(Preset::Holdem, false);
    assert_eq!([(); 4].map(|()| round.apply(Event::Street)), [true, true, true, false]);
    assert_eq!(round.common_cards(), [13, 14, 15, 17, 19].map(|place| round.deal.order()[place]));
}

#[test]
fn draws_come_from_the_stock_until_it_is_empty() {
    let mut round = round(Preset::Custom, false);
    assert_eq!((0..99).filter(|turn| round.apply(Event::Draw(turn % 2))).count(), 24);
    assert_eq!(round.extra(1)[..2], [29, 31].map(|place| round.deal.order()[place]));
}

#[test]
fn cuts_come_between_seal_and_deal_and_an_abandoned_seal_stays_in_the_chain() {
    let mut round = round(Preset::Bridge, true);
    assert_eq!([round.cut(" 7 "), round.cut(" ")], [Ok(()), Err(CutError::Empty)]);
    let (past, next) = round.next(0, round.setup().rotated(), true, &mut random::seeded(2));
    assert_eq!(
        (past, next.number(), next.deal.previous),
        (Past::Abandoned(round.seal_ticket().seal), 3, Some(round.deal.seal()))
    );
    assert!(round.hand_ticket(0).is_none());
    round.deal();
    assert!(round.cut("8").is_err() && round.cuts() == ["7"]);
    assert!(!round.hand_ticket(0).unwrap().link().to_string().contains(&hex(&round.deal.secret)[..8]));
}
