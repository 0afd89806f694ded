//! Which pieces share a file. A game's first view should need few files, and little of them in vain.

use std::collections::{BTreeMap, BTreeSet};

use eyre::{Result, ensure};

/// A game's first view is the part `play_<slug>`, and the rest of it `more_<slug>`.
const FIRST_VIEW: &str = "play_";
const REST_OF_GAME: &str = "more_";
/// It shows every game's saves, so it may as well load their files.
const RECORDS: &str = "records";

/// For code that a first view shares with another game.
const GAMES: &str = "games";
/// For code that several parts share, none of them a first view.
const SHARED: &str = "shared";

#[derive(Debug, Default)]
pub struct Plan {
    pub pieces_of_file: BTreeMap<String, BTreeSet<String>>,
    pub files_of_part: BTreeMap<String, BTreeSet<String>>,
}

impl Plan {
    pub fn new(pieces_of_part: impl IntoIterator<Item = (String, Vec<String>)>) -> Result<Self> {
        let mut plan = Self::default();
        let mut parts_of_piece: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (part, pieces) in pieces_of_part {
            ensure!(part != GAMES && part != SHARED, "the name of the part `{part}` is taken by a file");
            for piece in pieces {
                parts_of_piece.entry(piece).or_default().push(part.clone());
            }
            plan.files_of_part.insert(part, BTreeSet::new());
        }
        ensure!(!parts_of_piece.is_empty(), "the page has no parts: was it built for development?");
        for (piece, parts) in parts_of_piece {
            let file = file_for(&parts).to_owned();
            for part in parts {
                plan.files_of_part.entry(part).or_default().insert(file.clone());
            }
            plan.pieces_of_file.entry(file).or_default().insert(piece);
        }
        Ok(plan)
    }
}

/// The file for a piece that these parts need.
fn file_for(parts: &[String]) -> &str {
    if let [only] = parts {
        return only;
    }
    let Some((first_view, slug)) = parts.iter().find_map(|part| Some((part, part.strip_prefix(FIRST_VIEW)?)))
    else {
        return SHARED;
    };
    let is_at_home = |part: &String| {
        part == first_view || part == RECORDS || part.strip_prefix(REST_OF_GAME) == Some(slug)
    };
    if parts.iter().all(is_at_home) { first_view } else { GAMES }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }

    fn plan(parts: &[(&str, &str)]) -> Result<Plan> {
        Plan::new(parts.iter().map(|(part, pieces)| (part.to_string(), words(pieces))))
    }

    #[test]
    fn a_game_never_needs_another_games_file() {
        let files = ["more_a", "more_a play_a records", "play_a play_b", "more_b play_a", "more_a more_b"]
            .map(|parts| file_for(&words(parts)).to_owned());
        assert_eq!(files, ["more_a", "play_a", "games", "games", "shared"]);
    }

    #[test]
    fn each_piece_is_in_one_file_which_each_of_its_parts_loads() {
        let plan = plan(&[("play_a", "1 2 3"), ("play_b", "2 4"), ("more_a", "3 5"), ("empty", "")]).unwrap();
        assert_eq!(
            serde_json::to_string(&(plan.pieces_of_file, plan.files_of_part)).unwrap().replace('"', ""),
            "[{games:[2],more_a:[5],play_a:[1,3],play_b:[4]},\
             {empty:[],more_a:[more_a,play_a],play_a:[games,play_a],play_b:[games,play_b]}]"
        );
    }

    #[test]
    fn a_page_without_parts_or_with_a_taken_name_is_refused() {
        assert!(plan(&[]).unwrap_err().to_string().contains("no parts"));
        assert!(plan(&[("shared", "1")]).unwrap_err().to_string().contains("`shared` is taken"));
    }
}
