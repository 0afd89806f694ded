//! Changes to `index.html`.

use std::cell::Cell;

use eyre::{Result, ensure};
use lol_html::html_content::{ContentType, Element};
use lol_html::{HandlerResult, RewriteStrSettings, element, rewrite_str};

use crate::CODE;

/// Edits every element that the selector finds, of which there must be some.
fn edited(html: &str, selector: &str, edit: impl Fn(&mut Element) -> HandlerResult) -> Result<String> {
    let is_found = Cell::new(false);
    let handler = element!(selector, |element| {
        is_found.set(true);
        edit(element)
    });
    let html = rewrite_str(
        html,
        RewriteStrSettings { element_content_handlers: vec![handler], ..RewriteStrSettings::new() },
    )?;
    ensure!(is_found.get(), "index.html has no {selector}");
    Ok(html)
}

/// Points the links to code at the folder `build`.
pub fn with_code_in(html: &str, build: &str) -> Result<String> {
    let mut html = html.to_owned();
    for attribute in ["href", "src"] {
        html = edited(&html, &format!("[{attribute}^='{CODE}/']"), |element| {
            let address = element.get_attribute(attribute).unwrap_or_default();
            Ok(element.set_attribute(attribute, &format!("{build}{}", &address[CODE.len()..]))?)
        })?;
    }
    Ok(html)
}

/// Adds a script, and drops the links that fetch a release's code early.
pub fn for_development(html: &str, script: &str) -> Result<String> {
    let html = edited(html, "link[rel$='preload']", |link| {
        link.remove();
        Ok(())
    })?;
    edited(&html, "head", |head| {
        head.append(&format!(r#"<script type="module" src="{script}"></script>"#), ContentType::Html);
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HTML: &str =
        r#"<head><link rel="modulepreload" href="code/a.js"><script src="code/b.js"></script></head>code/c"#;

    #[test]
    fn only_links_to_code_change_and_a_page_without_them_is_refused() {
        assert_eq!(
            with_code_in(HTML, "build-1").unwrap(),
            r#"<head><link rel="modulepreload" href="build-1/a.js"><script src="build-1/b.js"></script></head>code/c"#
        );
        assert_eq!(
            with_code_in("<p>", "build-1").unwrap_err().to_string(),
            "index.html has no [href^='code/']"
        );
    }

    #[test]
    fn development_has_its_script_and_no_preloads() {
        assert_eq!(
            for_development(HTML, "d.js").unwrap(),
            r#"<head><script src="code/b.js"></script><script type="module" src="d.js"></script></head>code/c"#
        );
    }
}
