mod dailies;
mod forks;
mod released;
mod restoring;

use super::restore::{backup_of, restore};
use super::{stored, unfinished};
use crate::saves::SaveMap;
use crate::saves::backup::Backup;
use crate::saves::kept::Category;
use crate::saves::testing::Phone;

const BACKUP_1: &str = include_str!("../../../tests/fixtures/1/backup.txt");
const TABLE_1: &str = include_str!("../../../tests/fixtures/1/table.txt");

/// All that a device of version 1 held.
pub fn saves_1() -> SaveMap {
    let mut saves = Backup::parse(BACKUP_1).unwrap().0;
    saves.insert("deal:table".to_owned(), TABLE_1.to_owned());
    saves
}

/// By way of the text, as a player would.
pub fn copy(from: &Phone, to: &Phone) {
    restore(&to.tab(), &Backup::parse(&backup_of(&from.tab()).written()).unwrap()).unwrap();
}

#[test]
fn clearing_a_kind_leaves_the_others_and_the_old_games_do_not_come_back() {
    for kind in Category::SHOWN {
        let phone = Phone::holding(
            1,
            saves_1().into_iter().chain(["aside:1:x", "deal:evening:x"].map(|key| (key.into(), "y".into()))),
        );
        let tab = phone.tab();
        super::upgrade::run(&tab);
        let mut expected = stored::usage(&tab);
        assert!(std::mem::take(&mut expected[kind as usize]) > 0);
        stored::clear(&tab, kind);
        super::upgrade::run(&tab);
        assert_eq!(stored::usage(&tab), expected, "{kind:?}");
    }
}

#[test]
fn speed_mode_is_on_for_those_who_have_its_records_and_playing_without_it_makes_none() {
    use crate::games::sliding::options::Options;
    use crate::games::sliding::records::is_speed_mode;
    use crate::games::sliding::rules::Position;
    use crate::puzzle::{Controller, GameRequest};

    let phone = Phone::new(1);
    let level_of_a_game_given_up = || {
        let mut game =
            Controller::<Position>::open(&phone.tab(), GameRequest::default(), Options::default().scramble);
        game.new_game(game.recipe());
        let level = game.attempt().level.clone();
        crate::games::sliding::board::Direction::ALL.into_iter().for_each(|step| _ = game.play(step));
        game.new_game(game.recipe());
        (level, is_speed_mode(&phone.tab()))
    };
    assert_eq!(level_of_a_game_given_up(), ("casual-3×3".into(), false));
    copy(&Phone::holding(2, saves_1()), &phone);
    phone.tab().remove(Options::KEY);
    assert_eq!(level_of_a_game_given_up(), ("3×3".into(), true));
    phone.tab().store(Options::KEY, &Options { wants_speed: Some(false), ..Options::default() });
    assert_eq!(level_of_a_game_given_up(), ("casual-3×3".into(), false));
}

#[test]
fn everything_unfinished_is_listed_and_can_be_discarded() {
    let phone = Phone::holding(1, saves_1());
    let tab = phone.tab();
    super::upgrade::run(&tab);
    let all = unfinished::all(&tab);
    let mut paths: Vec<_> = all.iter().map(|game| game.link.path.as_str()).collect();
    assert_eq!(paths[0], "deal/table");
    paths.sort_unstable();
    assert_eq!(
        paths.join(" "),
        "24 24 24/sprint deal/hand deal/table sliding sliding sliding sliding sudoku"
    );
    all.iter().for_each(|game| unfinished::discard(&tab, &game.key));
    assert_eq!(unfinished::all(&tab), []);
    assert!(tab.get("deal:history:4").is_some() && tab.get("deal:last-hand").is_none());
}
