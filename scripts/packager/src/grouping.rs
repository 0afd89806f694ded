//! Which pieces share a file. Each piece is in one file, and a first page loads little that it does not need.
//!
//! The first pages are home and each game's play page, which is the part `play_<slug>`. The rest of a game is `more_<slug>`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use eyre::{Result, ensure};

const PLAY: &str = "play_";
const MORE: &str = "more_";
const HOME: &str = "home";
/// It draws and restores the saves of every game, and so loads their play pages' files as they are.
const RECORDS: &str = "records";

/// Two first pages that have more in common than this, before wasm-opt, keep it out of the others' downloads.
/// For less, a further file would cost each start more than it saves.
const MOST_BYTES_OF_A_PAIR: u64 = 64_000;
const SHARED: &str = "shared";
/// So many first pages, the heaviest, load nothing that only others share. With one, a small change in which
/// is heaviest would cost the other 14 KB.
const SPARED: usize = 2;
/// What none of those has a use for. Home's share is apart, since home is often opened from one of them.
const SHARED_BY_THE_REST: &str = "shared-rest";
const SHARED_WITH_HOME: &str = "shared-home";

#[derive(Debug, Default)]
pub struct Plan {
    pub pieces_of_file: BTreeMap<String, BTreeSet<String>>,
    pub files_of_part: BTreeMap<String, BTreeSet<String>>,
}

impl Plan {
    pub fn new(
        pieces_of_part: impl IntoIterator<Item = (String, Vec<String>)>,
        bytes_of: impl Fn(&str) -> Result<u64>,
    ) -> Result<Self> {
        let mut plan = Self::default();
        let mut parts_of_piece: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (part, pieces) in pieces_of_part {
            for piece in pieces {
                parts_of_piece.entry(piece).or_default().push(part.clone());
            }
            plan.files_of_part.insert(part, BTreeSet::new());
        }
        ensure!(!parts_of_piece.is_empty(), "the page has no parts: was it built for development?");
        let mut bytes_of_file: BTreeMap<String, u64> = BTreeMap::new();
        let mut bytes_of_first_page: BTreeMap<String, u64> = BTreeMap::new();
        for (piece, parts) in &parts_of_piece {
            for first in first_pages(parts) {
                *bytes_of_first_page.entry(first.clone()).or_default() += bytes_of(piece)?;
            }
            *bytes_of_file.entry(file_for(parts)).or_default() += bytes_of(piece)?;
        }
        let mut heaviest = Vec::from_iter(bytes_of_first_page);
        heaviest.sort_by_key(|&(_, bytes)| Reverse(bytes));
        heaviest.truncate(SPARED);
        for (piece, parts) in parts_of_piece {
            let mut file = file_for(&parts);
            if first_pages(&parts).len() == 2 && bytes_of_file[&file] <= MOST_BYTES_OF_A_PAIR {
                file = SHARED.to_owned();
            }
            let needing =
                Vec::from_iter(heaviest.iter().map(|(page, _)| page).filter(|page| parts.contains(page)));
            if file == SHARED && needing.len() < heaviest.len() {
                file = match (needing.first(), parts.iter().any(|part| part == HOME)) {
                    (Some(_), true) => SHARED.to_owned(),
                    (Some(page), false) => format!("{SHARED}-{}", owner(page)),
                    (None, true) => SHARED_WITH_HOME.to_owned(),
                    (None, false) => SHARED_BY_THE_REST.to_owned(),
                };
            }
            for part in parts {
                plan.files_of_part.entry(part).or_default().insert(file.clone());
            }
            plan.pieces_of_file.entry(file).or_default().insert(piece);
        }
        Ok(plan)
    }
}

/// A game's slug, or the name of a part that belongs to no game.
pub fn owner(part: &str) -> &str {
    part.strip_prefix(PLAY).or(part.strip_prefix(MORE)).unwrap_or(part)
}

fn first_pages(parts: &[String]) -> Vec<&String> {
    let mut first_pages = Vec::from_iter(parts.iter().filter(|part| *part == HOME || part.starts_with(PLAY)));
    first_pages.sort();
    first_pages
}

/// The file of a piece that these parts need.
fn file_for(parts: &[String]) -> String {
    let is_kept_by = |first: &str| parts.iter().all(|part| owner(part) == owner(first) || part == RECORDS);
    match (parts, &first_pages(parts)[..]) {
        ([only], _) => only.clone(),
        (_, []) => "shared-more".to_owned(),
        (_, [first]) if is_kept_by(first) => first.to_string(),
        // Apart, so that other games' pages need not load the whole of this one.
        (_, [first]) => format!("{first}-lent"),
        (_, [one, other]) => format!("{one}-{other}"),
        _ => SHARED.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }

    fn plan(parts: &[(&str, &str)], bytes_a_piece: u64) -> Result<Plan> {
        Plan::new(parts.iter().map(|(part, pieces)| (part.to_string(), words(pieces))), |_| Ok(bytes_a_piece))
    }

    #[test]
    fn much_that_two_games_share_does_not_weigh_on_a_third() {
        let parts = [("play_a", "1 2"), ("play_b", "1 2"), ("play_c", "2")];
        let plan = plan(&parts, MOST_BYTES_OF_A_PAIR + 1).unwrap();
        assert_eq!(Vec::from_iter(&plan.files_of_part["play_a"]), ["play_a-play_b", "shared"]);
        assert_eq!(Vec::from_iter(&plan.pieces_of_file["shared"]), ["2"]);
    }

    #[test]
    fn the_two_heaviest_first_pages_load_nothing_that_only_others_share() {
        let parts =
            [("play_a", "1 3 5 6 7"), ("play_b", "1 4 8 9 10"), ("play_c", "1 2 3 4"), ("play_d", "1 2")];
        let plan = plan(&parts, 1).unwrap();
        assert_eq!(Vec::from_iter(&plan.files_of_part["play_a"]), ["play_a", "shared", "shared-a"]);
        assert_eq!(Vec::from_iter(&plan.files_of_part["play_b"]), ["play_b", "shared", "shared-b"]);
        assert_eq!(Vec::from_iter(&plan.pieces_of_file["shared-rest"]), ["2"]);
    }

    #[test]
    fn a_first_page_loads_no_file_that_is_another_games_alone() {
        for (parts, file) in [
            ("more_a", "more_a"),
            ("more_a play_a records", "play_a"),
            ("more_a more_b records", "shared-more"),
            ("more_b play_a", "play_a-lent"),
            ("home more_a", "home-lent"),
            ("more_c play_b play_a", "play_a-play_b"),
            ("home play_a play_b", "shared"),
        ] {
            assert_eq!(file_for(&words(parts)), file);
        }
    }

    #[test]
    fn each_piece_is_in_one_file_which_all_its_parts_load() {
        let parts = [("play_a", "1 2"), ("play_b", "1"), ("more_a", "2 3"), ("empty", "")];
        let plan = plan(&parts, 1).unwrap();
        assert_eq!(
            serde_json::to_string(&(plan.pieces_of_file, plan.files_of_part)).unwrap().replace('"', ""),
            "[{more_a:[3],play_a:[2],shared:[1]},\
             {empty:[],more_a:[more_a,play_a],play_a:[play_a,shared],play_b:[shared]}]"
        );
    }

    #[test]
    fn a_page_without_parts_is_refused() {
        assert!(plan(&[], 1).unwrap_err().to_string().contains("no parts"));
    }
}
