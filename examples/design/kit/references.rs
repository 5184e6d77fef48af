//! Finds the pictures and fonts that a design names but doesn't have. Slint draws nothing for such a
//! picture, and takes another font, without a word.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions};
use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};
use i_slint_compiler::pathutils::clean_path;
use tic_tac_toe::view::fonts::BUILT_IN;

use super::Result;
use super::brand::{imports, sources};
use super::design::{self, Files};
use super::sources::Source;

#[derive(Debug, Default, PartialEq)]
pub struct Missing {
    pub everywhere: Vec<String>,
    /// These work on this computer, but may not on another.
    pub elsewhere: Vec<String>,
}

/// `copy` is a folder that has the merged design as its `ui`.
pub fn check(copy: &Path) -> Result<Missing> {
    let files = design::read(&copy.join("ui"))?;
    let mut unused: BTreeMap<_, _> = sources(&files).collect();
    let (mut used, mut fonts, mut wanted) =
        (Vec::new(), vec![BUILT_IN], vec!["app.slint".to_owned()]);
    while let Some(name) = wanted.pop() {
        if let Some(source) = unused.remove(&name) {
            wanted.extend(imports(&source));
            used.push(source);
        } else if !name.ends_with(".slint") {
            fonts.extend(files.get(&name).map(Vec::as_slice));
        }
    }
    let (families, mut missing) = (families(&fonts), Missing::default());
    for source in &used {
        for node in source.tree.descendants() {
            let found =
                check_picture(&node, source, &files, copy).or_else(|| check_font(&node, &families));
            if let Some((problem, works_here)) = found {
                let list =
                    if works_here { &mut missing.elsewhere } else { &mut missing.everywhere };
                list.push(format!("{}: {problem}", source.place(node.text_range().start())));
            }
        }
    }
    Ok(missing)
}

/// What is wrong, and whether it works on this computer all the same.
type Problem = Option<(String, bool)>;

fn check_picture(node: &SyntaxNode, source: &Source, files: &Files, copy: &Path) -> Problem {
    let written = literal(Some(node).filter(|it| it.kind() == SyntaxKind::AtImageUrl)?)?;
    let path = clean_path(&source.path.with_file_name(&written));
    let name = path.strip_prefix("ui").unwrap_or(&path).to_str()?.replace('\\', "/");
    if written.is_empty() || written.starts_with("data:") {
        None
    } else if files.contains_key(&name) && slint::Image::load_from_path(&copy.join(&path)).is_err()
    {
        Some((format!("{written:?} can't be read. Save it again as SVG, PNG or JPEG."), false))
    } else if let Some(picture) = files.get(&name) {
        let has_text = str::from_utf8(picture).is_ok_and(|svg| svg.contains("<text"));
        has_text.then(|| {
            (format!("the text in {written:?} needs a font. Convert it to outlines."), true)
        })
    } else {
        let file_name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_lowercase();
        let distance = |known: &&String| strsim::osa_distance(&file_name(known), &file_name(&name));
        let pictures = files.keys().filter(|it| !it.ends_with(".slint"));
        let up = "../".repeat(source.path.components().count() - 2);
        let nearest = pictures.min_by_key(distance).filter(|it| distance(it) <= 3);
        let guess = nearest.map(|it| format!(" Did you mean \"{up}{it}\"?")).unwrap_or_default();
        Some((format!("the brand has no picture {written:?}.{guess}"), copy.join(path).is_file()))
    }
}

fn check_font(node: &SyntaxNode, families: &[String]) -> Problem {
    let named = match node.kind() {
        SyntaxKind::Binding => node.clone(),
        SyntaxKind::PropertyDeclaration => node.child_node(SyntaxKind::DeclaredIdentifier)?,
        _ => return None,
    };
    named
        .child_text(SyntaxKind::Identifier)
        .filter(|it| it.replace('_', "-").ends_with("font-family"))?;
    let family = literal(
        &node.child_node(SyntaxKind::BindingExpression)?.child_node(SyntaxKind::Expression)?,
    )?;
    if family.is_empty() || families.iter().any(|known| known.eq_ignore_ascii_case(&family)) {
        return None;
    }
    let is_installed = Collection::new(CollectionOptions::default()).family_id(&family).is_some();
    let problem = format!(
        "no font that the brand imports has the family {family:?}. Import the font's file, or write \"{}\".",
        families.join("\" or \"")
    );
    Some((problem, is_installed))
}

fn literal(node: &SyntaxNode) -> Option<String> {
    Some(node.child_text(SyntaxKind::StringLiteral)?.trim_matches('"').to_owned())
}

fn families(fonts: &[&[u8]]) -> Vec<String> {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    for font in fonts {
        collection.register_fonts(Blob::new(Arc::new(font.to_vec())), None);
    }
    let mut names: Vec<_> = collection.family_names().map(str::to_owned).collect();
    // The built-in font calls itself Inter Variable, and stands in for a family that is unknown.
    names.push("Inter".into());
    names.sort();
    names.dedup();
    names
}
