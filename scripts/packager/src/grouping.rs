//! Which pieces share a file. A game's first view should load nothing in vain, so its file has a copy
//! of each piece that it needs. A second copy only fills the same places of the table and memory again.

use std::collections::{BTreeMap, BTreeSet};

use eyre::{Result, ensure};

/// A game's first view is the part `play_<slug>`, and the rest of it `more_<slug>`.
const FIRST_VIEW: &str = "play_";
const REST_OF_GAME: &str = "more_";
/// These have copies too, so as not to wait for a shared file many times their size.
const SMALL_PARTS: [&str; 2] = ["settings", "results"];

/// For code that several of the other parts need.
const SHARED: &str = "shared";
/// For pieces that cannot be copied, since a second copy would set their variables back.
const COMMON: &str = "common";

#[derive(Debug, Default)]
pub struct Plan {
    pub pieces_of_file: BTreeMap<String, BTreeSet<String>>,
    pub files_of_part: BTreeMap<String, BTreeSet<String>>,
}

impl Plan {
    pub fn new(
        pieces_of_part: impl IntoIterator<Item = (String, Vec<String>)>,
        has_variables: impl Fn(&str) -> Result<bool>,
    ) -> Result<Self> {
        let mut plan = Self::default();
        let mut parts_of_piece: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (part, pieces) in pieces_of_part {
            ensure!(part != COMMON && part != SHARED, "the name of the part `{part}` is taken by a file");
            for piece in pieces {
                parts_of_piece.entry(piece).or_default().push(part.clone());
            }
            plan.files_of_part.insert(part, BTreeSet::new());
        }
        ensure!(!parts_of_piece.is_empty(), "the page has no parts: was it built for development?");
        for (piece, parts) in parts_of_piece {
            let mut files = files_for(&parts);
            if files.iter().any(|file| *file != files[0]) && has_variables(&piece)? {
                files.fill(COMMON);
            }
            for (part, file) in parts.iter().zip(files) {
                plan.files_of_part.entry(part.clone()).or_default().insert(file.to_owned());
                plan.pieces_of_file.entry(file.to_owned()).or_default().insert(piece.clone());
            }
        }
        Ok(plan)
    }
}

/// For each of the parts that need a piece, the file in which it finds it.
fn files_for<'a>(parts: &'a [String]) -> Vec<&'a str> {
    let own_copy = |part: &'a String| {
        if SMALL_PARTS.contains(&part.as_str()) {
            return Some(part);
        }
        let slug = part.strip_prefix(FIRST_VIEW).or(part.strip_prefix(REST_OF_GAME))?;
        parts.iter().find(|other| other.strip_prefix(FIRST_VIEW) == Some(slug))
    };
    let others = parts.iter().filter(|part| own_copy(part).is_none()).count();
    let file = |part| match own_copy(part) {
        Some(file) => file,
        None if others == 1 => part,
        None => SHARED,
    };
    parts.iter().map(file).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }

    /// The pieces whose names begin with `v` have variables.
    fn plan(parts: &[(&str, &str)]) -> Result<Plan> {
        let parts = parts.iter().map(|(part, pieces)| (part.to_string(), words(pieces)));
        Plan::new(parts, |piece| Ok(piece.starts_with('v')))
    }

    #[test]
    fn a_game_never_needs_another_games_file() {
        for (parts, files) in [
            ("more_a", "more_a"),
            ("more_a play_a records", "play_a play_a records"),
            ("more_a more_b settings", "shared shared settings"),
            ("more_b play_a", "more_b play_a"),
            ("more_a more_b more_c play_a", "play_a shared shared play_a"),
        ] {
            assert_eq!(files_for(&words(parts)).join(" "), files);
        }
    }

    #[test]
    fn only_a_piece_without_variables_is_copied() {
        let parts = [("play_a", "1 v2 v3"), ("play_b", "1 v2"), ("more_a", "v3 4"), ("empty", "")];
        let plan = plan(&parts).unwrap();
        assert_eq!(
            serde_json::to_string(&(plan.pieces_of_file, plan.files_of_part)).unwrap().replace('"', ""),
            "[{common:[v2],more_a:[4],play_a:[1,v3],play_b:[1]},\
             {empty:[],more_a:[more_a,play_a],play_a:[common,play_a],play_b:[common,play_b]}]"
        );
    }

    #[test]
    fn a_page_without_parts_or_with_a_taken_name_is_refused() {
        assert!(plan(&[]).unwrap_err().to_string().contains("no parts"));
        assert!(plan(&[("shared", "1")]).unwrap_err().to_string().contains("`shared` is taken"));
    }
}
