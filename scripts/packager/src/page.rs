//! Splits the page's wasm into a main file and the files of its parts.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use eyre::{Result, WrapErr};
use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::grouping::{Plan, owner};
use crate::{Folders, files, merge, sheets, tools};

/// The script from which the page imports the loader of each part.
const LOADER: &str = "parts.js";

pub fn split(folders: &Folders) -> Result<()> {
    // Splitting must come before wasm-bindgen, so Trunk's own output for the page is replaced.
    for file in ["page.js", "page_bg.wasm"] {
        files::remove(&folders.site.join(file))?;
    }
    let linked = tools::cargo_target_folder(&folders.project)?.join("wasm32-unknown-unknown/page/page.wasm");
    let pieces = folders.site.join("pieces");
    let plan = cut_into_pieces(&linked, &pieces)?;

    tools::wasm_bindgen(&pieces.join("page.wasm"), &folders.code)?;
    let mut modules = vec![folders.code.join("page_bg.wasm")];
    for (file, names) in &plan.pieces_of_file {
        let read = |name: &String| files::read(&pieces.join(format!("{name}.wasm")));
        let parts: Vec<_> = names.iter().map(read).collect::<Result<_>>()?;
        let module = folders.code.join(format!("{file}.wasm"));
        files::write(&module, merge::merged(&parts).wrap_err_with(|| format!("cannot make {file}.wasm"))?)?;
        modules.push(module);
    }
    modules.par_iter().try_for_each(|module| tools::shrink(module))?;
    std::fs::remove_dir_all(pieces)?;

    let sheets = sheets::of_parts(&folders.project.join("style"))?;
    let mut files_of_part = BTreeMap::new();
    for (part, modules) in plan.files_of_part {
        let own_sheets = [format!("{}.css", owner(&part)), format!("{part}.css")];
        let mut names = Vec::from_iter(modules.iter().map(|module| format!("{module}.wasm")));
        names.extend(sheets.iter().map(|(name, _)| name.clone()).filter(|name| own_sheets.contains(name)));
        files_of_part.insert(part, names);
    }
    let source = files::read_text(&folders.project.join("public").join(LOADER))?;
    files::write(&folders.code.join(LOADER), loader(&source, &files_of_part)?)
}

/// The splitter makes a piece for each set of parts that share some code: over a hundred.
fn cut_into_pieces(linked: &Path, folder: &Path) -> Result<Plan> {
    let (wasm, main, link_name) = (files::read(linked)?, folder.join("page.wasm"), format!("./{LOADER}"));
    let mut options = Options::new(&wasm);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.link_name = &link_name;
    let bytes_of = |piece: &str| Ok(std::fs::metadata(folder.join(format!("{piece}.wasm")))?.len());
    Plan::new(transform(options)?.prefetch_map, bytes_of)
}

/// The loader's source, between the list of files that it reads and the exports that the page imports.
fn loader(source: &str, files_of_part: &BTreeMap<String, Vec<String>>) -> Result<String> {
    let mut script = format!("const FILES_OF_PART = {};\n{source}", serde_json::to_string(files_of_part)?);
    for part in files_of_part.keys() {
        writeln!(script, "export const __wasm_split_load_{part} = loaderOf(\"{part}\");")?;
    }
    Ok(script)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loader_lists_each_parts_files_and_exports_its_function() {
        let files = BTreeMap::from([("play_a".into(), Vec::from(["games".into(), "play_a".into()]))]);
        assert_eq!(
            loader("// source\n", &files).unwrap().lines().collect::<Vec<_>>(),
            [
                r#"const FILES_OF_PART = {"play_a":["games","play_a"]};"#,
                "// source",
                r#"export const __wasm_split_load_play_a = loaderOf("play_a");"#
            ]
        );
    }
}
