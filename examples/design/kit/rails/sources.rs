//! Mistakes that show in the text of a `.slint` file.

#[cfg(not(interpreted))]
use std::{collections::BTreeSet, path::Path};

use i_slint_common::color_parsing::named_colors;
use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};
#[cfg(interpreted)]
use tic_tac_toe::design::interpreter::compiled;

use crate::kit::sources::Source;

/// The only places where a colour literal is allowed.
const PALETTES: [&str; 3] = ["ui/brand.slint", "ui/themes", "ui/previews"];

/// The design compiles with no warning. The kit never shows a preview.
#[cfg(interpreted)]
pub fn check_warnings() -> Vec<String> {
    super::threads::on_a_worker(|| compiled().map_or_else(|error| vec![error], |it| it.warnings))
}

/// The app and every preview compile with no warning.
#[cfg(not(interpreted))]
pub fn check_warnings() -> Vec<String> {
    let is_window = |source: &Source| {
        source.path == Path::new("ui/app.slint")
            || source.path.parent() == Some(Path::new("ui/previews"))
    };
    let windows = Source::all().into_iter().filter(is_window);
    let windows: Vec<_> = windows.map(|source| (source.path, source.text)).collect();
    let found = super::threads::in_parallel(&windows, |(path, text)| warnings(path, text));
    // Remove duplicates, since many previews may import the file that is at fault.
    found.into_iter().flatten().collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn check_text() -> Vec<String> {
    let rails = [stray_colors, dropped_effects, preview_imports];
    Source::all().iter().flat_map(|source| rails.map(|rail| rail(source))).flatten().collect()
}

#[cfg(not(interpreted))]
pub fn warnings(path: &Path, text: &str) -> Vec<String> {
    let compiled = spin_on::spin_on(
        slint_interpreter::Compiler::default().build_from_source(text.into(), path.into()),
    );
    compiled.diagnostics().map(|diagnostic| diagnostic.to_string()).collect()
}

pub fn stray_colors(source: &Source) -> Vec<String> {
    if PALETTES.iter().any(|palette| source.path.starts_with(palette)) {
        return Vec::new();
    }
    let tokens = source.tree.node.descendants_with_tokens().filter_map(|part| part.into_token());
    let tokens: Vec<_> = tokens
        .filter(|token| !matches!(token.kind(), SyntaxKind::Whitespace | SyntaxKind::Comment))
        .collect();
    let stray = tokens.windows(4).filter(|window| {
        let [owner, before, word, after] = [0, 1, 2, 3].map(|index| window[index].text());
        let is_value =
            window[2].parent().is_some_and(|parent| parent.kind() == SyntaxKind::QualifiedName)
                && (before != "." || owner == "Colors");
        let is_color = match after {
            "(" => matches!(word, "rgb" | "rgba" | "hsv" | "oklch"),
            _ => word != "transparent" && named_colors().contains_key(word),
        };
        window[2].kind() == SyntaxKind::ColorLiteral || (is_value && is_color)
    });
    let problem = |place, word: &str| {
        format!(
            "{place}: the colour `{word}` belongs in ui/themes/ or ui/brand.slint. Name it there and use that name."
        )
    };
    stray
        .map(|window| problem(source.place(window[2].text_range().start()), window[2].text()))
        .collect()
}

pub fn dropped_effects(source: &Source) -> Vec<String> {
    let name = |binding: &SyntaxNode| {
        binding.child_text(SyntaxKind::Identifier).unwrap_or_default().replace('_', "-")
    };
    let mut problems = Vec::new();
    for element in source.tree.descendants().filter(|node| node.kind() == SyntaxKind::Element) {
        let bindings: Vec<_> =
            element.children().filter(|node| node.kind() == SyntaxKind::Binding).collect();
        let rounded = bindings
            .iter()
            .map(name)
            .any(|name| name.starts_with("border-") && name.ends_with("radius"));
        let base = element
            .child_node(SyntaxKind::QualifiedName)
            .map(|base| base.text().to_string())
            .unwrap_or_default();
        let is_text = matches!(base.trim(), "Text" | "Label" | "Caption" | "Paragraph");
        for binding in &bindings {
            let (name, value) = (name(binding), binding.text().to_string());
            let effect = match name.as_str() {
                _ if name.contains("-shadow-") => "a shadow",
                "transform-rotation" | "rotation-angle" => "rotation",
                _ if name.starts_with("transform-scale") => "scaling",
                "stroke" if is_text => "an outline on text",
                "clip" if rounded && !value.contains("false") => "clipping to rounded corners",
                _ if rounded && value.contains("-gradient") => "the rounded corners of a gradient",
                _ => continue,
            };
            let place = source.place(binding.text_range().start());
            problems.push(format!("{place}: the game's renderer leaves out {effect} (`{name}`), though a viewer may draw it."));
        }
    }
    problems
}

pub fn preview_imports(source: &Source) -> Vec<String> {
    let imports = source.tree.children().filter(|node| node.kind() == SyntaxKind::ImportSpecifier);
    imports
        .filter(|import| !source.is_preview() && import.text().to_string().contains("previews/"))
        .map(|_| {
            format!("{}: importing a preview would ship its sample data.", source.path.display())
        })
        .collect()
}
