//! Imports point down the layers of `docs/architecture.md`, and no game imports another.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. Every other module is a building block, which may import none of these.
const LAYERS: [&str; 12] = [
    "arbitrary",
    "bench",
    "batch",
    "app",
    "games",
    "ui",
    "puzzle",
    "browser",
    "settings",
    "profiles",
    "saves",
    "work",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each source file, and the names of the modules on the way to it.
fn modules() -> Vec<(String, Vec<String>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |path: PathBuf| {
        let names = path.strip_prefix(&root).unwrap().with_extension("");
        (fs::read_to_string(&path).unwrap(), names.iter().map(|name| name.to_str().unwrap().into()).collect())
    };
    let is_source = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "rs");
    files_in(&root).into_iter().filter(is_source).map(module).collect()
}

fn names_after<'a>(source: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let name = |rest: &'a str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    source.split(prefix).skip(1).filter_map(name)
}

#[test]
fn no_import_points_up() {
    let depth = |module: &str| LAYERS.iter().position(|&layer| layer == module).unwrap_or(LAYERS.len());
    for (source, path) in modules() {
        // As in `use crate::{random, typed};`.
        let lists = source.split("crate::{").skip(1).filter_map(|rest| rest.split('}').next());
        let listed = lists.flat_map(|list| list.split(',')).filter_map(|item| item.trim().split(':').next());
        for imported in names_after(&source, "crate::").chain(listed) {
            assert!(depth(imported) >= depth(&path[0]), "{path:?} imports {imported}");
        }
    }
}

#[test]
fn no_game_imports_another() {
    for (source, path) in modules().into_iter().filter(|(_, path)| path[0] == "games") {
        for imported in names_after(&source, "crate::games::") {
            assert_eq!(imported, path[1], "in {path:?}");
        }
    }
}

/// The paths that a module's `use` lines name, from the crate's root. They may end in an item or a list of them.
fn imports(source: &str, path: &[String]) -> Vec<Vec<String>> {
    let absolute = |line: &str| {
        let mut whole = path.to_vec();
        for name in line.split("::") {
            match name {
                "crate" => whole.clear(),
                "super" => _ = whole.pop(),
                _ => whole.push(name.trim_end_matches(';').to_owned()),
            }
        }
        whole
    };
    source.lines().filter_map(|line| line.strip_prefix("use ")).map(absolute).collect()
}

#[test]
fn the_dealers_views_import_each_other_in_no_circle() {
    let mut views = modules();
    views.retain(|(_, path)| {
        path.starts_with(&["games".into(), "dealer".into()]) && path.contains(&"view".into())
    });
    views.iter_mut().for_each(|(_, path)| _ = path.pop_if(|name| name == "mod"));
    let paths = Vec::from_iter(views.iter().map(|(_, path)| path.clone()));
    let home_of = |import: &Vec<String>| {
        paths.iter().filter(|path| import.starts_with(path)).max_by_key(|path| path.len())
    };
    let mut left = Vec::from_iter(views.iter().map(|(source, path)| {
        (path, Vec::from_iter(imports(source, path).iter().filter_map(home_of).filter(|&home| home != path)))
    }));
    assert!(left.iter().any(|(_, imported)| imported.len() > 3));
    // What imports none of the remaining views is in no circle.
    while let Some(free) =
        left.iter().position(|(_, imported)| left.iter().all(|(path, _)| !imported.contains(path)))
    {
        left.remove(free);
    }
    assert_eq!(left, []);
}
