//! Any input, for every parser. The seeded tests and the fuzzer in `tests/fuzz` share it.

#[cfg(test)]
mod tests;

use crate::app::restore;
use crate::date::Date;
use crate::games::dealer::phone::ticket::{HandTicket, SealTicket};
use crate::games::dealer::sealing::record::{Past, Record};
use crate::games::dealer::sealing::seals::Seals;
use crate::games::dealer::table::round::Round;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::{dealer, landlord, sliding, sudoku, twenty_four};
use crate::language::Text;
use crate::link::Link;
use crate::navigation::Trail;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::library::Current;
use crate::puzzle::results::{Log, page};
use crate::puzzle::{Attempt, Playthrough, Puzzle, Recipe};
use crate::saves::backup::Backup;
use crate::saves::{LastLink, SaveMap, Saved};
use crate::settings::Settings;
use crate::typed;

/// Panics if a parser does, or if what one accepts changes when it is written and read again.
pub fn feed_every_parser(bytes: &[u8]) {
    let text = typed::decode(bytes);
    for found in sudoku::import::read(&text).into_iter().filter_map(explained) {
        for step in found.moves() {
            assert_eq!(sudoku::play::moves::Move::parse(&step.to_string()), Some(step));
        }
    }
    typed_text(&text);
    link(&Link::parse(&text));
    read_as_save(&text);
    restore_as_save(&text);
    Trail::parse(&text).page();
    explained(crate::picture_file::check(bytes));
    if let Some(backup) = explained(Backup::parse(&text)) {
        assert_eq!(Backup::parse(&backup.written()), Ok(backup));
    }
}

/// An error is put into words too, since those quote the input.
fn explained<T>(outcome: Result<T, impl Into<Text>>) -> Option<T> {
    outcome
        .map_err(Into::into)
        .inspect_err(|words| assert!(!words.en.is_empty() && !words.zh.is_empty()))
        .ok()
}

fn typed_text(text: &str) {
    let (first, second) = text.split_once('>').map_or((text, None), |(first, second)| (first, Some(second)));
    explained(Hand::parse(first, second));
    explained(twenty_four::hand::notation::read(text, None));
    explained(sliding::pasted::position(text, None));
    explained(sliding::rules::Position::parse(first, second));
    explained(Record::from_text(text));
    explained(landlord::rules::notation::two_hands(text));
    explained(landlord::rules::notation::hand(text));
    if let Some(view) = explained(landlord::rules::notation::view(text)) {
        let play = landlord::player::Level::Medium.play(landlord::player::mind::Mind::trained(), &view, 0);
        assert!(view.legal_plays().contains(&play));
    }
    if let Some(grid) = explained(sudoku::grid::Grid::parse(text)) {
        assert_eq!(sudoku::grid::Grid::parse(&grid.to_string()), Ok(grid));
    }
    if let Some(setup) = explained(sudoku::grid::setup::Setup::parse(text)) {
        sudoku_of_any_kind(setup);
    }
    let table = twenty_four::play::rules::Position::read_setup("3,3,8,8=24").expect("a usual hand");
    explained(twenty_four::play::formula::moves(text, &table));
    Limits::parse(text);
    twenty_four::options::Hands::parse(text);
    sliding::scramble::Scramble::parse(text);
    _ = text.parse().map(Date::name);
}

fn sudoku_of_any_kind(setup: sudoku::grid::setup::Setup) {
    assert_eq!(sudoku::grid::setup::Setup::parse(&setup.to_string()).as_ref(), Ok(&setup));
    explained(setup.layout.shape().check());
    _ = (setup.layout.clashes(&setup.givens), sudoku::grid::outline::cage_lines(&setup.layout));
    sudoku::play::rules::Position::new(setup, None);
}

fn link(link: &Link) {
    if let Some(Some(setup)) = explained(sudoku::grid::setup::Setup::from_link(link)) {
        sudoku_of_any_kind(setup);
    }
    explained(sudoku::photo::reading::Reading::from_link(link)).flatten().map(|reading| reading.verdict());
    link.language();
    ["cards", "p", "board", "daily"].into_iter().filter_map(|name| link.get(name)).for_each(typed_text);
    if let Some(challenge) = explained(twenty_four::series::challenge::Challenge::from_link(link)) {
        assert_eq!(twenty_four::series::challenge::Challenge::from_link(&challenge.link()), Ok(challenge));
    }
    explained(twenty_four::print::Worksheet::from_link(link));
    explained(sudoku::print::Printout::from_link(link)).flatten().map(|sheet| sheet.link());
    if let Ok(start) =
        sliding::rules::Position::parse(link.get("board").unwrap_or_default(), link.get("goal"))
    {
        explained(sliding::study::Followed::from_link(link, &start));
    }
    if let Some(round) = explained(landlord::play::round::Round::to_play(link)).flatten() {
        assert_eq!(landlord::play::round::Round::to_play(&round.play_link()), Ok(Some(round)));
    }
    explained(landlord::play::round::Round::to_review(link)).map(|round| round.challenge(false));
    explained(landlord::solve::Study::from_link(link));
    explained(SealTicket::from_link(link));
    explained(dealer::phone::handover::Gift::from_link(link));
    explained(HandTicket::from_link(link)).flatten().map(|ticket| ticket.holding());
    if let Some(record) = explained(Record::from_link(link)) {
        _ = (record.text(""), dealer::table::pbn::file(std::slice::from_ref(&record)));
        assert_eq!(Record::from_link(&Link::parse(&record.link().to_string())), Ok(record));
    }
}

/// Returns how many kinds of save the text is.
fn read_as_save(text: &str) -> usize {
    fn is<T: Saved>(text: &str) -> bool {
        let Ok(save) = T::from_save(text).map(|value| value.to_save()) else { return false };
        assert_eq!(T::from_save(&save).map(|value| value.to_save()).as_ref(), Ok(&save));
        true
    }
    _ = dealer::evening::Evening::from_save(text).map(|evening| evening.text());
    let kinds = [
        is::<Attempt<Playthrough<twenty_four::play::rules::Position>>>,
        is::<Attempt<Playthrough<sudoku::play::rules::Position>>>,
        is::<Attempt<Playthrough<sliding::rules::Position>>>,
        is::<Attempt<Playthrough<landlord::endgame::position::Position>>>,
        is::<Attempt<landlord::play::round::Round>>,
        is::<landlord::options::Options>,
        is::<Attempt<twenty_four::series::sprint::Sprint>>,
        is::<Attempt<twenty_four::series::round::Round>>,
        is::<Attempt<twenty_four::duel::Duel>>,
        is::<twenty_four::learn::notebook::Notebook>,
        is::<twenty_four::options::Options>,
        is::<sudoku::options::Options>,
        is::<sudoku::solve::drafts::Draft>,
        is::<sudoku::solve::drafts::Bookmark>,
        is::<sliding::options::Options>,
        is::<dealer::options::Options>,
        is::<dealer::simple::Deal>,
        is::<Round>,
        is::<Past>,
        is::<Seals>,
        is::<dealer::evening::Evening>,
        is::<HandTicket>,
        is::<Current>,
        is::<CourseProgress>,
        is::<LastLink>,
        is::<Settings>,
        is::<crate::profiles::Profile>,
        is::<crate::app::ten_minutes::Sitting>,
        is::<sliding::picture::Photo>,
    ];
    kinds.into_iter().filter(|is_kind| is_kind(text)).count()
}

/// Restores the text under each kind of key that has a reader of its own, and works out the records.
fn restore_as_save(text: &str) {
    const KEYS: [&str; 11] = [
        "profile",
        "profile:a:profile",
        "24:sprint",
        "sliding:current",
        "game:24:own.a",
        "results:a",
        "results:earlier-a",
        "records:24:easy",
        "records:days",
        "sliding:records:1,2/3,0",
        "24:best:any",
    ];
    let incoming = SaveMap::from(KEYS.map(|key| (key.to_owned(), text.to_owned())));
    let joined = restore::joined(&SaveMap::new(), &incoming, Date::FIRST);
    let log = Log::read(&joined);
    for standing in log.standings() {
        sliding::records::average_of(&standing, 5);
    }
    log.entries().first().map(|entry| log.is_best(&entry.id, entry.elapsed_ms));
    page::join(text, &text.replacen('1', "2", 3));
}
