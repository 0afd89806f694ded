//! The standard file operations, with errors that name the file.

use std::fs;
use std::path::Path;

use eyre::{Result, WrapErr};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).wrap_err_with(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).wrap_err_with(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).wrap_err_with(|| format!("cannot write {}", path.display()))
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to).wrap_err_with(|| format!("cannot move {} to {}", from.display(), to.display()))
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).wrap_err_with(|| format!("cannot remove {}", path.display()))
}
