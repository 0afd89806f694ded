//! The worker with SIMD instructions. Trunk builds the plain one.

use std::path::PathBuf;

use eyre::Result;

use crate::{Folders, files, tools};

const SIMD_WORKER: &str = "simd-worker";

/// A folder of its own lets Cargo compile it while Trunk has the usual one locked.
fn target_folder(folders: &Folders) -> Result<PathBuf> {
    Ok(tools::cargo_target_folder(&folders.project)?.join("simd"))
}

pub fn compile_simd(folders: &Folders) -> Result<()> {
    tools::compile_simd_worker(&folders.project, &target_folder(folders)?)
}

pub fn add_simd(folders: &Folders) -> Result<()> {
    let compiled = target_folder(folders)?.join("wasm32-unknown-unknown/release/worker.wasm");
    tools::wasm_bindgen_for_worker(&compiled, &folders.code, SIMD_WORKER)?;
    tools::optimise_simd(&folders.code.join(format!("{SIMD_WORKER}_bg.wasm")))
}

/// For `scripts/dev`, which compiles one worker.
pub fn copy_plain_as_simd(folders: &Folders) -> Result<()> {
    for ending in [".js", "_bg.wasm"] {
        let plain = files::read(&folders.code.join(format!("worker{ending}")))?;
        files::write(&folders.code.join(format!("{SIMD_WORKER}{ending}")), plain)?;
    }
    Ok(())
}

/// A script from `public/`, below the one that tells which of the two workers a browser runs.
pub fn with_choice_of_worker(folders: &Folders, script: &str) -> Result<String> {
    let read = |name| files::read_text(&folders.project.join("public").join(name));
    Ok(read("which-worker.js")? + &read(script)?)
}
