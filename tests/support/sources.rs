//! The `.slint` files, as syntax trees.

use std::fs;
use std::path::{Path, PathBuf};

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, SyntaxNode};

/// Every file below `folder` with that extension, in order. Cargo runs tests and tools from the
/// package's root, so `ui` finds the package's own files.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

pub struct Source {
    pub path: PathBuf,
    pub tree: SyntaxNode,
    text: String,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let path = path.into();
        let tree = parser::parse(text.into(), Some(&path), &mut BuildDiagnostics::default());
        Self { path, tree, text: text.into() }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        files("ui", "slint")
            .into_iter()
            .map(|path| Self::new(&path, &fs::read_to_string(&path).unwrap()))
    }

    pub fn is_preview(&self) -> bool {
        self.path.starts_with("ui/previews")
    }

    /// `file:line` for a byte offset.
    pub fn place(&self, offset: impl Into<usize>) -> String {
        format!("{}:{}", self.path.display(), self.text[..offset.into()].matches('\n').count() + 1)
    }
}
