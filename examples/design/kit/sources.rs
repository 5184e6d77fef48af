//! The `.slint` files, as syntax trees.

use std::path::{Path, PathBuf};
use std::str::Lines;

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, SyntaxNode};

use super::{brand, design};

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

    /// Tests and tools run from a folder that has the design as its `ui`.
    pub fn all() -> Vec<Self> {
        let files = design::read(Path::new("ui")).unwrap();
        brand::sources(&files).map(|(_, source)| source).collect()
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
