//! The site for `scripts/dev`: the page in one piece, and the style sheets as they lie in the project.

use std::os::unix::fs::symlink;
use std::time::{SystemTime, UNIX_EPOCH};

use eyre::Result;

use crate::{Folders, files, html, sheets};

const RELOADER: &str = "reload.js";

pub fn finish(Folders { project, site, code }: &Folders) -> Result<()> {
    for file in ["page.js", "page_bg.wasm"] {
        files::rename(&site.join(file), &code.join(file))?;
    }
    // The server follows the link, so a change to a sheet needs no build.
    symlink(project.join("style"), site.join("style"))?;
    let mut imports = "@import \"../style/index.css\";\n".to_owned();
    for (_, path) in sheets::of_parts(&project.join("style"))? {
        imports += &format!("@import \"../style/{path}\";\n");
    }
    files::write(&code.join("index.css"), imports)?;
    files::write(&site.join(RELOADER), files::read(&project.join("public").join(RELOADER))?)?;
    files::write(
        &site.join("built-at"),
        SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis().to_string(),
    )?;
    // It replaces one that a release has left at this address, and keeps nothing.
    files::write(&site.join("service-worker.js"), "skipWaiting();\n")?;
    let page = site.join("index.html");
    files::write(&page, html::for_development(&files::read_text(&page)?, RELOADER)?)
}
