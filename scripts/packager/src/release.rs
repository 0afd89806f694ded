//! Names the folder of code after the contents of the release, and tells the service worker its files.

use std::path::Path;

use eyre::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{Folders, files, html, worker};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

pub fn finish(folders: &Folders) -> Result<()> {
    let site = &folders.site;
    let service_worker = worker::with_choice_of_worker(folders, SERVICE_WORKER)?;
    let build = format!("build-{}", checksum(site, &service_worker)?);
    files::rename(&folders.code, &site.join(&build))?;
    files::write(&site.join(PAGE), html::with_code_in(&files::read_text(&site.join(PAGE))?, &build)?)?;
    // The service worker keeps the page under the address of the site.
    let kept = Vec::from_iter(files_in(site)?.into_iter().filter(|file| file != PAGE));
    let release = serde_json::json!({ "build": build, "files": kept });
    files::write(
        &site.join(SERVICE_WORKER),
        format!("\"use strict\";\nconst RELEASE = {release};\n{service_worker}"),
    )
}

/// By their paths from the site, in order.
fn files_in(site: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            paths.push(entry.path().strip_prefix(site)?.display().to_string());
        }
    }
    Ok(paths)
}

fn checksum(site: &Path, service_worker: &str) -> Result<String> {
    let mut hash = Sha256::new_with_prefix(service_worker);
    for path in files_in(site)? {
        hash.update(&path);
        hash.update(files::read(&site.join(path))?);
    }
    Ok(hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The page and the service worker of a release with this script.
    fn released(script: &str) -> [String; 2] {
        let project = tempfile::tempdir().unwrap();
        let (project, site) = (project.path().to_owned(), project.path().join("site"));
        for (path, text) in [
            ("public/which-worker.js", "// which\n"),
            ("public/service-worker.js", "// source"),
            ("site/index.html", r#"<link href="code/a.js"><script src="code/a.js"></script>"#),
            ("site/icons/icon.svg", "<svg/>"),
            ("site/code/a.js", script),
        ] {
            std::fs::create_dir_all(project.join(path).parent().unwrap()).unwrap();
            files::write(&project.join(path), text).unwrap();
        }
        finish(&Folders { project, code: site.join(crate::CODE), site: site.clone() }).unwrap();
        [PAGE, SERVICE_WORKER].map(|file| files::read_text(&site.join(file)).unwrap())
    }

    #[test]
    fn the_name_follows_the_contents_and_the_service_worker_has_every_file() {
        let [page, service_worker] = released("one");
        assert!(released("one")[0] == page && released("two")[0] != page);
        let build = &page[page.find("build-").unwrap()..page.find("/a.js").unwrap()];
        let release = format!(r#"{{"build":"{build}","files":["{build}/a.js","icons/icon.svg"]}}"#);
        assert_eq!(
            service_worker,
            format!("\"use strict\";\nconst RELEASE = {release};\n// which\n// source")
        );
    }
}
