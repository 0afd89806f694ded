use crate::puzzle::Running;
use crate::puzzle::library::{self, SavedGame};
use crate::puzzle::results::{self, Log, Outcome};
use crate::puzzle::testing::{Countdown, From, Game};
use crate::puzzle::{GameRequest, Help, PageEvent, ShownHint, look};
use crate::saves::testing::{DAY_MS, Phone};
use crate::saves::{SaveError, Trouble};

fn saved_games(phone: &Phone) -> Vec<SavedGame> {
    library::saved_games(&phone.tab(), library::PREFIX)
}

fn unfinished(phone: &Phone) -> usize {
    saved_games(phone).iter().filter(|saved| saved.is_unfinished()).count()
}

fn outcomes(phone: &Phone) -> Vec<Outcome> {
    Log::of(&phone.tab()).entries().iter().map(|entry| entry.outcome).collect()
}

#[test]
fn the_own_game_each_link_and_the_daily_have_a_save_each() {
    let phone = Phone::new(1);
    let all = || [phone.own_game(), phone.linked_game(20), phone.linked_game(30), phone.daily_game()];
    all().iter_mut().zip(1..).for_each(|(game, step)| game.play(step).unwrap());
    assert_eq!(all().map(|game| game.game().position().0), [9, 18, 27, 46]);
    assert_eq!(all()[3].address().to_string(), "#/countdown?from=50&daily=2026-12-25");
    assert_eq!(unfinished(&phone), 4);
}

#[test]
fn a_link_with_a_date_but_another_puzzle_is_an_ordinary_link() {
    let tab = Phone::new(1).tab();
    let request = |from| GameRequest {
        day: Some(crate::puzzle::daily::Daily::first_of(tab.clock().today())),
        puzzle: Some(Countdown(from)),
        ..GameRequest::default()
    };
    assert_eq!(
        [50, 51].map(|from| Game::open(&tab, request(from), From(10)).attempt().level.clone()),
        ["daily", "link"]
    );
}

#[test]
fn new_keeps_every_unfinished_game_through_any_wins_and_no_other() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    for step in [1, 2, 3] {
        game.play(step).unwrap();
        game.new_game(From(10));
        game.new_game(From(10));
    }
    assert_eq!(phone.own_game().displaced().unwrap().played, 1);
    phone.win(&mut game, 100);
    game.new_game(From(10));
    assert_eq!((unfinished(&phone), saved_games(&phone).len(), game.displaced()), (3, 4, None));
}

#[test]
fn a_replaced_game_is_given_up_once_and_not_at_all_if_it_is_won_later() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    game.play(1).unwrap();
    for _ in 0..2 {
        game.new_game(From(10));
        game.resume_displaced();
    }
    assert_eq!((game.game().moves(), outcomes(&phone)), (&[1][..], vec![Outcome::Abandoned]));
    phone.win(&mut game, 100);
    assert_eq!(outcomes(&phone), [Outcome::Won]);
}

#[test]
fn a_game_from_the_list_becomes_the_current_one_and_a_discarded_one_stays_gone() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    game.play(1).unwrap();
    game.new_game(From(10));
    game.play(2).unwrap();
    let mut first = phone.saved_game(&game.displaced().unwrap().key);
    assert_eq!(phone.own_game().game().moves(), [1]);
    library::discard(&phone.tab(), &first.displaced().unwrap().key);
    library::discard(&phone.tab(), first.open.key());
    first.notice(PageEvent::Hidden);
    assert_eq!((unfinished(&phone), outcomes(&phone)), (0, vec![Outcome::Abandoned; 2]));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_but_not_while_hidden_or_asleep() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    phone.think(&mut game, 1);
    game.play(3).unwrap();
    phone.think(&mut game, 20);
    game.undo();
    phone.wait(300);
    game.notice(PageEvent::Hidden);
    phone.think(&mut game, 9000);
    assert_eq!(phone.own_game().attempt().elapsed_ms, 320);
    game.notice(PageEvent::Shown);
    phone.wait(DAY_MS);
    game.play(10).unwrap();
    phone.think(&mut game, 9000);
    assert_eq!(game.attempt().elapsed_ms, 2320);
}

#[test]
fn two_tabs_lose_no_move_and_count_a_win_once_though_neither_hears_of_the_other() {
    let phone = Phone::new(1);
    let [mut one, mut other] = [phone.own_game(), phone.own_game()];
    one.play(1).unwrap();
    other.play(2).unwrap();
    one.notice(PageEvent::Hidden);
    assert_eq!(phone.own_game().game().moves(), [1, 2]);
    one.play(7).unwrap();
    assert!(other.play(7).is_err() && other.game().is_won());
    one.new_game(From(10));
    other.notice(PageEvent::OtherTab);
    assert_eq!((&other.attempt().id, outcomes(&phone)), (&one.attempt().id, vec![Outcome::Won]));
}

#[test]
fn a_hint_counts_when_it_is_shown_and_once_for_a_position() {
    let phone = Phone::new(1);
    let hints_after_one = |game: &mut Game| {
        game.press_hint();
        game.show_hint(ShownHint::new(2, Some(5)));
        game.set_hint_stage(None);
        game.attempt().help.hints
    };
    let mut game = phone.own_game();
    game.press_hint();
    game.play(1).unwrap();
    game.show_hint(ShownHint::new(2, Some(5)));
    assert_eq!((game.attempt().help.hints, game.hint_stage()), (0, None));
    assert_eq!(
        [hints_after_one(&mut game), hints_after_one(&mut game), hints_after_one(&mut phone.own_game())],
        [1; 3]
    );
    game.undo();
    game.play(2).unwrap();
    assert_eq!(hints_after_one(&mut game), 2);
}

#[test]
fn a_named_hint_counts_once_whatever_is_played_in_between_and_after_a_reload() {
    let phone = Phone::new(1);
    let hints_after = |name: &str| {
        let mut game = phone.own_game();
        game.play(1).unwrap();
        game.press_hint();
        game.show_hint(ShownHint { name: Some(name.to_owned()), ..ShownHint::new(2, Some(5)) });
        game.attempt().help.hints
    };
    assert_eq!(["a", "a", "b", "a"].map(hints_after), [1, 1, 2, 2]);
}

#[test]
fn a_pause_lasts_through_a_change_of_tabs_and_a_reload_and_takes_no_move() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    game.play(1).unwrap();
    game.set_paused(true);
    for page_event in [PageEvent::Hidden, PageEvent::Shown] {
        game.notice(page_event);
        phone.think(&mut game, 500);
    }
    let mut game = phone.own_game();
    phone.think(&mut game, 500);
    assert!(game.play(1).is_err());
    game.undo();
    game.press_hint();
    assert_eq!((game.game().moves(), game.hint_stage(), game.elapsed_ms()), (&[1][..], None, 0));
    game.set_paused(false);
    phone.think(&mut game, 200);
    assert_eq!((game.play(1).is_ok(), game.attempt().elapsed_ms), (true, 200));
}

#[test]
fn a_hint_makes_its_move_only_after_its_last_stage_has_been_shown() {
    let mut game = Phone::new(1).own_game();
    assert_eq!([(); 4].map(|()| game.press_hint()), [None; 4]);
    game.show_hint(ShownHint::new(2, Some(5)));
    assert_eq!((game.hint_stage(), game.press_hint(), game.hint_stage()), (Some(1), Some(5), None));
}

#[test]
fn a_look_at_a_solution_is_announced_once_and_goes_into_the_result() {
    let phone = Phone::new(1);
    let (mut game, tab) = (phone.linked_game(20), phone.tab());
    let needs_warning = |from| look::needs_warning::<Countdown>(&tab, &|game| game.start().0 == from);
    assert!(!needs_warning(20));
    game.play(1).unwrap();
    assert!(needs_warning(20) && !needs_warning(21));
    look::count::<Countdown>(&tab, &|game| game.start().0 == 20);
    assert!(!needs_warning(20));
    phone.win(&mut game, 100);
    assert_eq!(Log::of(&tab).entries()[0].help, Help { has_looked: true, ..Help::default() });
}

#[test]
fn a_puzzle_is_filed_under_where_it_came_from() {
    for (from, expected) in [("lesson", "lesson"), ("photo", "photo"), ("daily", "link")] {
        let level =
            library::level_in(&crate::link::Link::to("countdown").with(library::FROM, from)).to_owned();
        let request =
            GameRequest { puzzle: Some(Countdown(20)), level: level.to_owned(), ..GameRequest::default() };
        assert_eq!(
            super::Controller::open(&Phone::new(1).tab(), request, From(10)).attempt().level,
            expected
        );
    }
}

#[test]
fn a_look_at_an_untouched_game_counts_too() {
    let phone = Phone::new(1);
    let mut game = phone.linked_game(20);
    look::count::<Countdown>(&phone.tab(), &|_| true);
    phone.win(&mut game, 100);
    assert!(Log::of(&phone.tab()).entries()[0].help.has_looked);
}

#[test]
fn a_choice_takes_effect_only_with_its_puzzle_and_playing_on_cancels_it() {
    let mut game = Phone::new(1).own_game();
    game.new_game(From(20));
    assert_eq!((game.to_fetch(), game.recipe(), game.preferred()), (Some(From(20)), From(10), &From(10)));
    game.play(1).unwrap();
    assert!(game.receive(From(20), Some("20".into())));
    assert_eq!((game.game().moves(), game.to_fetch()), (&[1][..], None));
    game.new_game(From(20));
    assert_eq!((game.recipe(), game.preferred(), game.to_fetch()), (From(20), &From(20), Some(From(20))));
    game.resume_displaced();
    assert_eq!(game.recipe(), From(10));
}

#[test]
fn a_first_game_waits_for_no_worker_and_a_choice_without_puzzles_is_not_asked_for_again() {
    let request = GameRequest::default();
    let mut game = Game::open(&Phone::new(1).tab(), request, From(20));
    assert_eq!((game.recipe(), game.is_awaiting()), (From(10), true));
    assert!(game.receive(From(20), Some("20".into())) && game.receive(From(20), None));
    assert_eq!((game.recipe(), game.to_fetch()), (From(20), None));
    game.new_game(From(30));
    assert!(!game.receive(From(30), None) && !game.is_awaiting());
}

#[test]
fn won_links_and_old_dailies_are_dropped_but_not_their_results_nor_an_unfinished_one() {
    let phone = Phone::new(1);
    phone.linked_game(999).play(1).unwrap();
    phone.daily_game().play(1).unwrap();
    for day in 1..=100 {
        phone.wait(DAY_MS);
        phone.win(&mut phone.daily_game(), 100);
        phone.win(&mut phone.linked_game(day), 100);
    }
    assert_eq!((unfinished(&phone), saved_games(&phone).len()), (2, 2 + 31 + 11));
    assert_eq!((outcomes(&phone).len(), results::days(&phone.tab()).longest_streak()), (200, 100));
    assert!(phone.linked_game(100).game().is_won());
}

#[test]
fn a_link_that_is_played_again_is_another_attempt() {
    let phone = Phone::new(1);
    let mut game = phone.linked_game(20);
    for _ in 0..2 {
        phone.win(&mut game, 100);
        game.play_again();
    }
    assert!(!phone.linked_game(20).game().is_started());
    assert_eq!(outcomes(&phone), [Outcome::Won; 2]);
}

#[test]
fn a_damaged_game_is_set_aside_and_the_player_told() {
    for (from, to, field) in [("moves 1", "moves 99", "moves"), ("ms 0", "ms x", "ms")] {
        for open in [Phone::own_game, Phone::daily_game] {
            let phone = Phone::new(1);
            let mut game = open(&phone);
            game.play(1).unwrap();
            let (key, damaged) = (game.open.key(), phone.saves()[game.open.key()].replace(from, to));
            phone.tab().put(key, Some(&damaged));
            assert!(!open(&phone).game().is_started());
            assert_eq!(phone.saves()[&format!("aside:1:{key}")], damaged);
            assert_eq!(phone.troubles(), [Trouble::SetAside(SaveError::BadField(field))]);
        }
    }
}

#[test]
fn with_storage_full_a_game_is_played_and_logged_in_memory() {
    let phone = Phone::new(1);
    phone.leave_room_for(0);
    let mut game = phone.own_game();
    phone.win(&mut game, 100);
    game.new_game(From(10));
    assert_eq!(
        (Log::of(game.open.device()).entries().len(), phone.troubles()),
        (1, vec![Trouble::FullOrBlocked])
    );
}

#[test]
fn a_move_is_not_made_in_a_game_that_another_tab_has_just_begun() {
    let phone = Phone::new(1);
    let [mut one, mut other] = [phone.own_game(), phone.own_game()];
    other.new_game(From(10));
    one.play(1).unwrap();
    assert_eq!((&one.attempt().id, one.game().moves().len()), (&other.attempt().id, 0));
}

#[test]
fn only_the_first_attempt_at_a_daily_puzzle_is_ranked_also_when_its_save_is_gone() {
    for is_won in [true, false] {
        let phone = Phone::new(1);
        let (tab, mut first) = (phone.tab(), phone.daily_game());
        first.play(1).unwrap();
        if is_won {
            phone.win(&mut first, 900);
        }
        tab.keys(library::PREFIX).iter().for_each(|key| library::discard(&tab, key));
        let time =
            results::daily_wins(&tab, "countdown", tab.clock().today()).first().map(|win| win.elapsed_ms);
        assert_eq!(time, is_won.then_some(900));
        assert_eq!([&first.attempt().level, &phone.daily_game().attempt().level], ["daily", "replayed"]);
    }
}

#[test]
fn a_gesture_is_saved_once_it_is_painted_or_the_page_is_hidden() {
    for end in [PageEvent::Painted, PageEvent::Hidden] {
        let phone = Phone::new(1);
        let mut game = phone.own_game();
        let before = phone.saves();
        for step in [1, 2] {
            game.notice(PageEvent::Gesture);
            game.play(step).unwrap();
            game.notice(PageEvent::OtherTab);
        }
        assert_eq!(phone.saves(), before);
        game.notice(end);
        assert_eq!(phone.own_game().game().moves(), [1, 2]);
    }
}

#[test]
fn a_win_a_replaced_game_and_a_hidden_tab_do_not_wait_for_a_paint() {
    let phone = Phone::new(1);
    let mut game = phone.own_game();
    game.notice(PageEvent::Gesture);
    phone.win(&mut game, 100);
    assert_eq!(outcomes(&phone), [Outcome::Won]);

    game.new_game(From(10));
    game.notice(PageEvent::Gesture);
    game.play(1).unwrap();
    game.new_game(From(10));
    assert_eq!(game.displaced().unwrap().played, 1);

    game.notice(PageEvent::Hidden);
    game.notice(PageEvent::Gesture);
    game.count_look();
    assert!(phone.own_game().attempt().help.has_looked);
}

fn with_moves(phone: &Phone, moves: &[u32]) -> Game {
    let request =
        GameRequest { puzzle: Some(Countdown(20)), moves: moves.to_vec(), ..GameRequest::default() };
    Game::open(&phone.tab(), request, From(10))
}

#[test]
fn a_position_from_a_link_opens_once_and_beside_other_attempts() {
    let phone = Phone::new(1);
    phone.linked_game(20).play(5).unwrap();
    with_moves(&phone, &[1, 2]).play(3).unwrap();
    assert_eq!(with_moves(&phone, &[1, 2]).game().moves(), [1, 2, 3]);
    assert_eq!(unfinished(&phone), 2);
}

#[test]
fn a_link_cannot_win_or_make_an_illegal_move() {
    let phone = Phone::new(1);
    assert_eq!(with_moves(&phone, &[99, 12, 8]).game().moves(), [12]);
    assert_eq!(outcomes(&phone), []);
}
