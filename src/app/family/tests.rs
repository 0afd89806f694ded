use super::*;
use crate::app::restore::{backup_of, restore};
use crate::app::ten_minutes::Sitting;
use crate::app::tests::{copy, saves_1};
use crate::app::{kinds, stored, unfinished, upgrade};
use crate::games::twenty_four::questions::Deal;
use crate::games::{sliding, sudoku, twenty_four};
use crate::language::Language;
use crate::profiles::{Age, LastChosen};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::{Controller, GameRequest};
use crate::saves::backup::Backup;
use crate::saves::kept::Category;
use crate::saves::testing::{DAY_MS, Phone};
use crate::settings::Settings;
use crate::work::Question;

fn tab(phone: &Phone) -> Device {
    phone.tab_sharing(kinds::is_shared)
}

fn named(name: &str, age: Age) -> Profile {
    let mut profile = Profile::default();
    profile.rename(name);
    profile.age = age;
    profile
}

fn add_child(phone: &Phone, name: &str) -> Device {
    phone.wait(1);
    add(&tab(phone), &named(name, Age::YoungChild)).unwrap()
}

fn learn(theirs: &Device, lesson: &str) {
    CourseProgress::change(theirs, "course:x", |progress| progress.reach(lesson, 1));
}

/// Each name, with those of the lessons `a` to `d` that its profile has done.
fn family(phone: &Phone) -> Vec<String> {
    let describe = |theirs: &Device| {
        let progress = CourseProgress::at(theirs, "course:x");
        let done = ["a", "b", "c", "d"].into_iter().filter(|lesson| progress.done(lesson) > 0);
        format!("{}:{}", Profile::of(theirs).name().en, String::from_iter(done))
    };
    profiles::all(&tab(phone)).iter().map(describe).collect()
}

fn released_phone(seed: u64) -> Phone {
    let phone = Phone::holding(seed, saves_1());
    upgrade::run(&tab(&phone));
    phone
}

#[test]
fn all_that_was_stored_is_the_first_profiles_and_only_the_dealers_and_the_language_are_shared() {
    let phone = released_phone(1);
    let first = tab(&phone);
    first.store(Settings::KEY, &Settings { language: Some(Language::Chinese), ..Settings::default() });
    let (before, games_before) = (phone.saves(), unfinished::all(&first));
    let child = add_child(&phone, "Mei");
    assert!(before.iter().all(|(key, save)| first.get(key).as_ref() == Some(save)));
    assert_eq!(unfinished::all(&first), games_before);
    let paths = Vec::from_iter(unfinished::all(&child).into_iter().map(|game| game.link.path));
    assert_eq!(paths, ["deal/table", "deal/hand"]);
    assert_eq!((Log::of(&child).standings(), ChosenLanguage::of(&child)), (vec![], Some(Language::Chinese)));
}

#[test]
fn a_stage_sets_the_defaults_of_its_own_profile_also_after_they_are_cleared() {
    let phone = Phone::new(1);
    let child = add_child(&phone, "Mei");
    let chosen = |theirs: &Device| {
        let hands = theirs.peek::<twenty_four::options::Options>("24:options").unwrap_or_default().hands;
        assert!(!Deal { hands, count: 1 }.answer().flatten().last().unwrap().is_empty());
        let grid = theirs.peek::<sudoku::options::Options>("sudoku:options").unwrap_or_default().choice;
        let first_hand =
            Controller::<twenty_four::play::rules::Position>::open(theirs, GameRequest::default(), hands);
        let first_grid =
            Controller::<sudoku::play::rules::Position>::open(theirs, GameRequest::default(), grid);
        assert!(
            !first_hand.is_awaiting() && twenty_four::coach::paths::can_be_won(first_hand.game().start())
        );
        assert!(!first_grid.is_awaiting() && first_grid.game().start().setup().solution().is_some());
        let settings: Settings = theirs.peek(Settings::KEY).unwrap_or_default();
        format!("{} {} {}", hands.parts().join(":"), grid.slug(), settings.shows_times)
    };
    stored::clear(&child, Category::Settings);
    assert_eq!(chosen(&child), "any:3:13:24:whole,sums plain-4-beginner false");
    change(&child, &named("Mei", Age::OlderChild)).unwrap();
    assert_eq!(chosen(&child), "easy:4:10:24:whole plain-6-beginner false");
    change(&child, &named("Mei", Age::Adult)).unwrap();
    assert_eq!(chosen(&child), chosen(&tab(&phone)));
}

#[test]
fn a_name_is_any_text_on_one_line_and_is_neither_missing_nor_taken() {
    let phone = Phone::new(1);
    let child = add_child(&phone, " <b>美\nstage adult");
    assert_eq!(
        (Profile::of(&child).typed_name(), Profile::of(&child).age),
        ("<b>美 stage adult", Age::YoungChild)
    );
    let before = phone.saves();
    for (name, refused) in [(" ", Refused::NoName), ("<B>美 stage adult", Refused::NameTaken)] {
        assert_eq!(add(&tab(&phone), &named(name, Age::Adult)).err(), Some(refused));
    }
    assert_eq!(phone.saves(), before);
    let added = (0..99).filter(|number| add(&tab(&phone), &named(&number.to_string(), Age::Adult)).is_ok());
    assert_eq!(added.count(), MOST_PROFILES - 2);
    assert!(Profile::from_save(&Profile::of(&child).to_save().replace("id ", "id a:")).is_err());
}

#[test]
fn backups_join_profiles_by_their_ids_whichever_is_first_on_a_device() {
    let (phone, tablet) = (Phone::new(1), Phone::new(2));
    change(&tab(&phone), &named("Dad", Age::Adult)).unwrap();
    change(&tab(&tablet), &named("Mum", Age::Adult)).unwrap();
    learn(&tab(&phone), "a");
    learn(&tab(&tablet), "b");
    let child = add_child(&phone, "Mei");
    learn(&child, "c");
    copy(&phone, &tablet);
    learn(&tab(&tablet).on(child.shelf()), "d");
    learn(&profiles::all(&tab(&tablet))[1], "d");
    copy(&tablet, &phone);
    assert_eq!(family(&tablet), ["Mum:b", "Dad:ad", "Mei:cd"]);
    assert_eq!(family(&phone), ["Dad:ad", "Mum:b", "Mei:cd"]);
    let once = phone.saves();
    copy(&tablet, &phone);
    assert_eq!(phone.saves(), once);
}

#[test]
fn somebody_without_a_profile_is_the_other_sides_first() {
    let (home, alone, new) = (Phone::new(1), Phone::new(2), Phone::new(3));
    learn(&tab(&home), "a");
    learn(&add_child(&home, "Mei"), "b");
    learn(&tab(&alone), "c");
    let old_backup = backup_of(&tab(&alone));
    copy(&home, &new);
    copy(&home, &alone);
    let restored = restore(&profiles::all(&tab(&home))[1], &old_backup).unwrap();
    assert_eq!([family(&home), family(&alone)], [["Me:ac", "Mei:b"]; 2]);
    restored.undo(&tab(&home)).unwrap();
    assert_eq!([family(&home), family(&new)], [["Me:a", "Mei:b"]; 2]);
}

#[test]
fn play_from_before_profiles_never_joins_a_later_player() {
    let (phone, other) = (Phone::new(1), Phone::new(2));
    learn(&tab(&phone), "a");
    learn(&tab(&other), "c");
    let old_backup = backup_of(&tab(&phone));
    learn(&add_child(&phone, "Mei"), "b");
    delete(&tab(&phone)).unwrap();
    erase(&tab(&phone));
    copy(&phone, &other);
    restore(&tab(&phone), &old_backup).unwrap();
    assert_eq!([family(&phone), family(&other)], [["Me:a", "Mei:b"], ["Me:c", "Mei:b"]]);
}

#[test]
fn a_tab_that_plays_on_does_not_bring_an_erased_profile_back() {
    let phone = Phone::new(1);
    let child = add_child(&phone, "Mei");
    delete(&child).unwrap();
    erase(&child);
    learn(&child, "a");
    assert_eq!((family(&phone), deleted(&child).len()), (vec!["Me:".to_owned()], 0));
    stored::tidy(&tab(&phone));
    assert_eq!(child.get("course:x"), None);
}

#[test]
fn one_history_on_two_devices_is_one_profile() {
    let (phone, laptop) = (Phone::new(1), Phone::new(2));
    phone.win(&mut phone.own_game(), 1000);
    copy(&phone, &laptop);
    change(&tab(&phone), &named("Dad", Age::Adult)).unwrap();
    add_child(&phone, "Mei");
    laptop.wait(DAY_MS);
    add_child(&laptop, "Bo");
    copy(&laptop, &phone);
    assert_eq!(family(&phone), ["Dad:", "Mei:", "Bo:"]);
}

#[test]
fn a_deletion_can_be_undone_for_thirty_days_and_a_backup_undoes_it_later() {
    for place in [0, 1] {
        let phone = released_phone(1);
        learn(&tab(&phone), "a");
        learn(&add_child(&phone, "Mei"), "b");
        let (before, backup) = (family(&phone), backup_of(&tab(&phone)));
        let [theirs, other] = [place, 1 - place].map(|place| profiles::all(&tab(&phone))[place].clone());
        theirs.store(LastChosen::KEY, &LastChosen(theirs.shelf()));
        let wait_and_tidy = |days| {
            phone.wait(days * DAY_MS);
            stored::tidy(&other);
        };
        delete(&theirs).unwrap();
        assert_eq!(delete(&other), Err(Refused::LastProfile));
        assert_eq!(profiles::to_open(&other, Some(theirs.shelf())).shelf(), other.shelf());
        let elsewhere = Phone::new(2);
        copy(&phone, &elsewhere);
        assert_eq!([family(&phone), family(&elsewhere)], [&before[1 - place..2 - place]; 2]);
        wait_and_tidy(29);
        undo_deletion(&deleted(&other)[0]);
        assert_eq!(family(&phone), before);

        delete(&theirs).unwrap();
        wait_and_tidy(30);
        assert!(deleted(&other).is_empty() && theirs.get("course:x").is_none() && family(&phone).len() == 1);
        assert!(other.get("deal:table").is_some());
        restore(&other, &backup).unwrap();
        assert_eq!(family(&phone), before);
    }
}

#[test]
fn a_backup_of_version_3_brings_a_child_with_their_stars_and_session() {
    let phone = Phone::new(1);
    phone.wait(8 * DAY_MS);
    let backup = Backup::parse(include_str!("../../../tests/fixtures/3/family.txt")).unwrap();
    restore(&tab(&phone), &backup).unwrap();
    assert_eq!(family(&phone), ["Me:", "Player 2:"]);
    let child = &profiles::all(&tab(&phone))[1];
    let options: sliding::options::Options = child.peek(sliding::options::Options::KEY).unwrap();
    assert_eq!((Profile::of(child).age, options.picture.slug()), (Age::YoungChild, "cat"));
    assert_eq!(CourseProgress::at(child, sliding::path::KEY).done("1"), 3);
    let sitting = Sitting::of_today(child);
    assert_eq!((sitting.done().count(), sitting.open_step().unwrap().1.path.as_str()), (1, "24/course"));
    assert_eq!((ChosenLanguage::of(child), child.keys("aside:")), (Some(Language::English), vec![]));
}
