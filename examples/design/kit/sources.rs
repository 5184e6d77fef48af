//! The `.slint` files, as syntax trees.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::Lines;

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, SyntaxNode};

/// That file, or every file below that folder, in order. Cargo runs tests and tools from the
/// package's root, so `ui` finds the package's own files.
pub fn all_files(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path.as_ref().to_owned()] };
    let mut found: Vec<_> = entries.flat_map(|entry| all_files(entry.unwrap().path())).collect();
    found.sort();
    found
}

pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let has_extension = |path: &PathBuf| path.extension().is_some_and(|found| found == extension);
    all_files(folder).into_iter().filter(has_extension).collect()
}

pub struct Source {
    pub path: PathBuf,
    pub tree: SyntaxNode,
    pub text: String,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let path = path.into();
        let tree = parser::parse(text.into(), Some(&path), &mut BuildDiagnostics::default());
        Self { path, tree, text: text.into() }
    }

    pub fn all() -> Vec<Self> {
        Self::all_in(Path::new(""))
    }

    /// Their paths start at `ui`, wherever the package is.
    pub fn all_in(package: &Path) -> Vec<Self> {
        let read = |path: &PathBuf| {
            Self::new(path.strip_prefix(package).unwrap(), &fs::read_to_string(path).unwrap())
        };
        files(package.join("ui"), "slint").iter().map(read).collect()
    }

    pub fn is_preview(&self) -> bool {
        self.path.starts_with("ui/previews")
    }

    /// The whole lines before a byte offset.
    pub fn lines_above(&self, offset: impl Into<usize>) -> Lines<'_> {
        self.text[..offset.into()].rsplit_once('\n').unwrap_or_default().0.lines()
    }

    /// `file:line` for a byte offset.
    pub fn place(&self, offset: impl Into<usize>) -> String {
        format!("{}:{}", self.path.display(), self.text[..offset.into()].matches('\n').count() + 1)
    }
}
