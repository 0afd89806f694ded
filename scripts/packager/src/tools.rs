//! The programs that the packager runs. `scripts/tools.sh` installs them.

use std::path::{Path, PathBuf};
use std::process::Command;

use eyre::{OptionExt, Result, WrapErr, ensure};

/// What rustc and wasm-bindgen use beyond the first standard. Every supported browser has these.
const FEATURES: [&str; 4] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-multivalue",
];

/// In the order of their names, the instances of a generic function lie side by side, where gzip finds their repeats.
const SHRINKING: [&str; 7] =
    ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--low-memory-unused", "--reorder-functions-by-name"];

/// For a profiler, or `twiggy`.
fn keeps_names() -> bool {
    std::env::var_os("PUZZLEBOX_KEEP_NAMES").is_some()
}

/// Returns its output. What it says besides is passed on, so that no warning goes unseen.
fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().wrap_err_with(|| format!("cannot start {command:?}"))?;
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "{command:?} failed: {}", output.status);
    Ok(output.stdout)
}

pub fn cargo_target_folder(project: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(project).args(["metadata", "--format-version", "1", "--no-deps", "--offline"]);
    let metadata: serde_json::Value = serde_json::from_slice(&run(&mut cargo)?)?;
    Ok(metadata["target_directory"].as_str().ok_or_eyre("Cargo names no target folder")?.into())
}

/// Writes the module's script, and the module to go with it, into `folder`.
pub fn wasm_bindgen(module: &Path, folder: &Path) -> Result<()> {
    let mut command = Command::new("wasm-bindgen");
    // The parts import the memory and the table that the linker exported.
    command.args(["--target", "web", "--no-typescript", "--keep-lld-exports"]);
    run(command.arg("--out-dir").arg(folder).arg(module)).map(drop)
}

pub fn compile_simd_workers(project: &Path, target_folder: &Path, workers: &[&str]) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(project).args(["build", "--quiet", "--locked", "--offline", "--release"]);
    cargo.args(workers.iter().flat_map(|worker| ["--bin", worker]));
    cargo.args(["--no-default-features", "--target", "wasm32-unknown-unknown"]);
    cargo.env("RUSTFLAGS", "-C target-feature=+simd128");
    run(cargo.arg("--target-dir").arg(target_folder)).map(drop)
}

/// As Trunk does for the plain worker.
pub fn wasm_bindgen_for_worker(module: &Path, folder: &Path, name: &str) -> Result<()> {
    let mut command = Command::new("wasm-bindgen");
    command.args(["--target", "no-modules", "--no-typescript", "--out-name", name]);
    run(command.arg("--out-dir").arg(folder).arg(module)).map(drop)
}

pub fn optimise_simd(simd_module: &Path) -> Result<()> {
    let mut command = Command::new("wasm-opt");
    command.args(FEATURES).args(["--enable-simd", "-O3"]);
    command.arg(if keeps_names() { "--debuginfo" } else { "--strip-debug" });
    run(command.arg(simd_module).arg("--output").arg(simd_module)).map(drop)
}

pub fn shrink(module: &Path) -> Result<()> {
    let mut command = Command::new("wasm-opt");
    command.args(FEATURES).args(SHRINKING).args(["--strip-producers", "--strip-target-features"]);
    command.arg(if keeps_names() { "--debuginfo" } else { "--strip-debug" });
    run(command.arg(module).arg("--output").arg(module)).map(drop)
}
