use super::*;
use crate::saves::stamp_of;
use crate::saves::testing::{Count, Phone};

#[test]
fn a_save_is_stamped_when_it_changes() {
    let phone = Phone::new(1);
    let tab = phone.tab();
    let stamp_after = |count| {
        phone.wait(10);
        tab.store("x", &Count(count));
        stamp_of(&tab.get("x").unwrap())
    };
    let [first, same, changed] = [1, 1, 2].map(stamp_after);
    assert_eq!((same, changed), (first, first + 20));
}

#[test]
fn with_storage_full_memory_stands_in_and_the_player_is_told_once() {
    let phone = Phone::new(1);
    let tab = phone.tab();
    phone.leave_room_for(0);
    (1..=3).for_each(|count| tab.store("x", &Count(count)));
    assert_eq!((tab.peek("x"), tab.keys("")), (Some(Count(3)), vec!["x".to_owned()]));
    assert_eq!((phone.tab().get("x"), phone.troubles()), (None, vec![Trouble::FullOrBlocked]));
    phone.leave_room_for(1000);
    tab.store("x", &Count(4));
    assert_eq!(phone.tab().peek("x"), Some(Count(4)));
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_or_else_left_alone() {
    let phone = Phone::holding(1, [("x", "junk"), ("y", "junk")]);
    let tab = phone.tab();
    assert_eq!(tab.load::<Count>("x"), None);
    phone.leave_room_for(0);
    assert_eq!(tab.load::<Count>("y"), None);
    phone.leave_room_for(1000);
    tab.store("y", &Count(1));
    assert_eq!(phone.saves(), Phone::holding(1, [("aside:1:x", "junk"), ("y", "junk")]).saves());
    let damaged = SaveError::NotASave;
    assert_eq!(phone.troubles(), [Trouble::SetAside(damaged), Trouble::LeftInPlace(damaged)]);
}

#[test]
fn what_a_newer_release_saves_is_not_written_over() {
    let phone = Phone::holding(1, [("x", "puzzlebox 99\n")]);
    let tab = phone.tab();
    (1..=2).for_each(|count| tab.store("x", &Count(count)));
    assert_eq!((tab.peek("x"), phone.saves()["x"].as_str()), (Some(Count(2)), "puzzlebox 99\n"));
    assert_eq!(phone.troubles(), [Trouble::NewerTab]);
}

#[test]
fn saves_that_change_together_are_stored_together_or_not_at_all() {
    let phone = Phone::holding(1, [("x", "old")]);
    let (tab, before) = (phone.tab(), phone.saves());
    phone.leave_room_for(10);
    let long = "long".repeat(9);
    tab.together(|| [("x", "new"), ("y", &long)].map(|(key, save)| tab.put(key, Some(save))));
    tab.put("x", Some("end"));
    assert_eq!((phone.saves(), tab.get("x").unwrap()), (before, "end".to_owned()));
    assert_eq!(phone.troubles(), [Trouble::FullOrBlocked]);
    phone.leave_room_for(1000);
    tab.put("x", Some("end"));
    assert_eq!(phone.saves(), Phone::holding(1, [("x", "end"), ("y", &long)]).saves());
}

#[test]
fn a_save_that_does_not_fit_holds_up_no_others() {
    let phone = Phone::new(1);
    let tab = phone.tab();
    phone.leave_room_for(30);
    tab.put("x", Some(&"long".repeat(9)));
    tab.together(|| tab.put("y", Some("short")));
    assert_eq!(phone.saves(), Phone::holding(1, [("y", "short")]).saves());
}

#[test]
fn changes_that_do_not_all_fit_are_taken_back() {
    let phone = Phone::holding(1, [("x", "old")]);
    let before = phone.saves();
    phone.leave_room_for(10);
    let changes = [("x".into(), Some("new".into())), ("y".into(), Some("long".repeat(9)))];
    assert_eq!((phone.tab().change_all(&changes), phone.saves()), (Err(FullOrBlocked), before));
}

#[test]
fn each_profile_sees_its_own_saves_and_those_of_the_device() {
    let phone = Phone::holding(1, [("x", "junk"), ("profile:a:y", "junk")]);
    let first = phone.tab_sharing(|key| key == "shared");
    let (further, keys) =
        (first.on(Shelf::named("a")), |tab: &Device| Vec::from_iter(tab.saves("").into_keys()));
    further.store("x", &Count(1));
    further.store("shared", &Count(2));
    assert_eq!((further.peek("x"), further.load::<Count>("y")), (Some(Count(1)), None));
    assert_eq!((first.get("x").as_deref(), first.peek("shared")), (Some("junk"), Some(Count(2))));
    assert_eq!(keys(&first), ["shared", "x"]);
    assert_eq!(keys(&further), ["aside:1:y", "shared", "x"]);
    assert_eq!(keys(&further.whole()), ["aside:1:profile:a:y", "profile:a:x", "shared", "x"]);
}
