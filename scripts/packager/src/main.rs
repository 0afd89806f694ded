//! Trunk's last step. It turns the staging folder into a release, or for `scripts/dev` into a site that
//! reloads by itself. With `--beside-trunk` it only compiles the SIMD workers.
//! "Building" in `docs/architecture.md` gives the reasons.

mod development;
mod files;
mod grouping;
mod html;
mod merge;
mod page;
mod release;
mod sheets;
mod tools;
mod worker;

use std::env;
use std::path::PathBuf;

use eyre::{Result, WrapErr};
use tracing_subscriber::filter::LevelFilter;

/// Holds the code until the build has a name. `index.html` refers to it.
const CODE: &str = "code";

struct Folders {
    project: PathBuf,
    /// What Trunk will publish.
    site: PathBuf,
    code: PathBuf,
}

fn from_trunk(variable: &str) -> Result<String> {
    env::var(variable).wrap_err_with(|| format!("Trunk sets {variable}; run scripts/build instead"))
}

fn main() -> Result<()> {
    // The splitter's warnings would otherwise go unseen.
    tracing_subscriber::fmt().with_max_level(LevelFilter::WARN).with_writer(std::io::stderr).init();
    let site = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let folders = Folders { project: from_trunk("TRUNK_SOURCE_DIR")?.into(), code: site.join(CODE), site };
    let is_release = from_trunk("TRUNK_PROFILE")? != "debug";
    if env::args().any(|argument| argument == "--beside-trunk") {
        return if is_release { worker::compile_simd(&folders) } else { Ok(()) };
    }
    std::fs::create_dir_all(&folders.code)?;
    for file in ["start.js", "reader-start.js", "reader.js", "reader_bg.wasm"] {
        files::rename(&folders.site.join(file), &folders.code.join(file))?;
    }
    worker::add_plain(&folders)?;
    if !is_release {
        worker::copy_plain_as_simd(&folders)?;
        return development::finish(&folders);
    }
    worker::add_simd(&folders)?;
    page::split(&folders)?;
    sheets::write_all(&folders.project.join("style"), &folders.code)?;
    release::finish(&folders)
}
