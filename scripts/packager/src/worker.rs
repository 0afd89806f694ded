//! The workers that answer questions. Trunk builds the plain ones, and each gets a twin with SIMD instructions.

use std::path::PathBuf;

use eyre::Result;

use crate::{Folders, files, tools};

const WORKERS: [&str; 2] = ["worker", "landlord"];
const ENDINGS: [&str; 2] = [".js", "_bg.wasm"];

/// A folder of its own lets Cargo compile them while Trunk has the usual one locked.
fn target_folder(folders: &Folders) -> Result<PathBuf> {
    Ok(tools::cargo_target_folder(&folders.project)?.join("simd"))
}

pub fn compile_simd(folders: &Folders) -> Result<()> {
    tools::compile_simd_workers(&folders.project, &target_folder(folders)?, &WORKERS)
}

/// Moves the plain workers into the folder of code, each with the script that starts it or its twin.
pub fn add_plain(folders: &Folders) -> Result<()> {
    for worker in WORKERS {
        for file in ENDINGS.map(|ending| format!("{worker}{ending}")) {
            files::rename(&folders.site.join(&file), &folders.code.join(&file))?;
        }
        let start =
            format!("const WORKER = \"{worker}\";\n") + &with_choice_of_worker(folders, "worker-start.js")?;
        files::write(&folders.code.join(format!("{worker}-start.js")), start)?;
    }
    Ok(())
}

pub fn add_simd(folders: &Folders) -> Result<()> {
    for worker in WORKERS {
        let compiled = target_folder(folders)?.join(format!("wasm32-unknown-unknown/release/{worker}.wasm"));
        tools::wasm_bindgen_for_worker(&compiled, &folders.code, &format!("simd-{worker}"))?;
        tools::optimise_simd(&folders.code.join(format!("simd-{worker}_bg.wasm")))?;
    }
    Ok(())
}

/// For `scripts/dev`, which compiles no twins.
pub fn copy_plain_as_simd(folders: &Folders) -> Result<()> {
    for worker in WORKERS {
        for file in ENDINGS.map(|ending| format!("{worker}{ending}")) {
            files::write(
                &folders.code.join(format!("simd-{file}")),
                files::read(&folders.code.join(&file))?,
            )?;
        }
    }
    Ok(())
}

/// A script from `public/`, below the one that tells which twin of a worker a browser runs.
pub fn with_choice_of_worker(folders: &Folders, script: &str) -> Result<String> {
    let read = |name| files::read_text(&folders.project.join("public").join(name));
    Ok(read("which-worker.js")? + &read(script)?)
}
