//! Joins a style sheet with those that it imports, and minifies it.

use std::path::Path;

use eyre::{Result, eyre};
use lightningcss::rules::CssRule;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use walkdir::WalkDir;

use crate::files;

const INDEX: &str = "index.css";

/// The oldest supported browsers, as the README lists them. Nothing is shortened into a form that they lack.
fn targets() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let (chrome, firefox, safari) = (version(105, 0), version(121, 0), version(16, 4));
    Browsers { chrome, firefox, safari, ios_saf: safari, ..Browsers::default() }.into()
}

/// The sheets that come with parts, in their order, each by its shipped name and its path in `style/`.
/// A folder's `index.css` is for every part of that game or name, and its `more.css` for the part `more_<folder>`.
pub fn of_parts(style: &Path) -> Result<Vec<(String, String)>> {
    let mut sheets = Vec::new();
    for entry in WalkDir::new(style).min_depth(1).max_depth(1).sort_by_file_name() {
        let folder = entry?.file_name().display().to_string();
        sheets.push((format!("{folder}.css"), format!("{folder}/{INDEX}")));
        sheets.push((format!("more_{folder}.css"), format!("{folder}/more.css")));
    }
    sheets.retain(|(_, path)| style.join(path).is_file());
    Ok(sheets)
}

pub fn write_all(style: &Path, code: &Path) -> Result<()> {
    for (name, path) in of_parts(style)? {
        files::write(&code.join(name), joined(&style.join(path))?)?;
    }
    files::write(&code.join(INDEX), joined(&style.join(INDEX))?)
}

fn joined(path: &Path) -> Result<String> {
    let source = files::read_text(path)?;
    let fault = |error: &dyn std::fmt::Display| eyre!("{}: {error}", path.display());
    let mut sheet = StyleSheet::parse(&source, ParserOptions::default()).map_err(|error| fault(&error))?;
    let mut css = String::new();
    for rule in sheet.rules.0.extract_if(.., |rule| matches!(rule, CssRule::Import(_))) {
        if let CssRule::Import(import) = rule {
            if !import.media.media_queries.is_empty() || import.supports.is_some() || import.layer.is_some() {
                return Err(fault(&"an import with a condition or a layer cannot be joined"));
            }
            css += &joined(&path.with_file_name(&*import.url))?;
        }
    }
    sheet
        .minify(MinifyOptions { targets: targets(), ..MinifyOptions::default() })
        .map_err(|error| fault(&error))?;
    let printer = PrinterOptions { minify: true, targets: targets(), ..PrinterOptions::default() };
    Ok(css + &sheet.to_css(printer).map_err(|error| fault(&error))?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined_from(sheets: &[(&str, &str)]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        for (name, css) in sheets {
            files::write(&folder.path().join(name), css)?;
        }
        joined(&folder.path().join(sheets[0].0))
    }

    #[test]
    fn imports_come_first_strings_stay_and_syntax_suits_the_oldest_browsers() {
        let css = joined_from(&[
            ("index.css", "/* Why. */ @import 'a.css';\np { content: ' /* { */ '; }"),
            ("a.css", "a { & b { top: 0; } }"),
        ]);
        assert_eq!(css.unwrap(), r#"a b{top:0}p{content:" /* { */ "}"#);
    }

    #[test]
    fn a_missing_or_broken_sheet_is_named() {
        for (css, why) in [
            ("@import 'b.css';", "b.css"),
            ("@import 'a.css';", "a.css"),
            ("@import 'a.css' print;", "condition"),
        ] {
            let error =
                joined_from(&[("index.css", css), ("a.css", "a..b { top: 0 }")]).unwrap_err().to_string();
            assert!(error.contains(why), "{error}");
        }
    }
}
