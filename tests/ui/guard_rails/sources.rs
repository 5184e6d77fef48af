//! Mistakes that show in the text of a `.slint` file.

use std::fs;
use std::path::Path;

use i_slint_common::color_parsing::named_colors;
use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};
use slint_interpreter::Compiler;

use crate::support::sources::{Source, files};

fn warnings(path: &Path, text: &str) -> Vec<String> {
    let compiled =
        spin_on::spin_on(Compiler::default().build_from_source(text.into(), path.into()));
    compiled.diagnostics().map(|diagnostic| diagnostic.to_string()).collect()
}

fn stray_colors(source: &Source) -> Vec<String> {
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
            "{place}: the colour `{word}` belongs in ui/theme.slint. Name it there and use that name."
        )
    };
    stray
        .map(|window| problem(source.place(window[2].text_range().start()), window[2].text()))
        .collect()
}

fn dropped_effects(source: &Source) -> Vec<String> {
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

#[track_caller]
fn none(problems: impl IntoIterator<Item = String>) {
    let problems: Vec<_> = problems.into_iter().collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

fn sample(body: &str) -> Source {
    Source::new(
        "ui/sample.slint",
        &format!("export component Sample inherits Window {{\n{body}\n}}"),
    )
}

#[test]
fn the_app_and_every_preview_compile_with_no_warning() {
    let is_window = |path: &Path| {
        path == Path::new("ui/app.slint") || path.parent() == Some(Path::new("ui/previews"))
    };
    let windows = files("ui", "slint").into_iter().filter(|path| is_window(path));
    none(windows.flat_map(|path| warnings(&path, &fs::read_to_string(&path).unwrap())));
}

#[test]
fn a_warning_is_caught() {
    let deprecated =
        "export component Sample inherits Window { Flickable { viewport-height: 5px; } }";
    assert!(warnings(Path::new("ui/sample.slint"), deprecated)[0].contains("sample.slint:1"));
}

#[test]
fn every_colour_is_in_the_theme() {
    none(
        Source::all()
            .filter(|source| source.path != Path::new("ui/theme.slint"))
            .flat_map(|source| stray_colors(&source)),
    );
}

#[test]
fn a_stray_colour_is_caught_however_it_is_written() {
    for color in [
        "#f00",
        "red",
        "Colors.red",
        "rgb(1, 2, 3)",
        "Colors.hsv(1, 1, 1)",
        "a ? transparent : teal",
    ] {
        let problems = stray_colors(&sample(&format!("background: {color};")));
        assert!(
            problems.len() == 1 && problems[0].starts_with("ui/sample.slint:2: the colour"),
            "{color}"
        );
    }
    none(stray_colors(&sample(
        "x: tan(1deg) * Theme.color.text.red; // #f00\ntext: \"red #f00\";",
    )));
}

#[test]
fn no_effect_is_one_that_the_renderer_drops() {
    none(Source::all().flat_map(|source| dropped_effects(&source)));
}

#[test]
fn each_dropped_effect_is_caught() {
    for body in [
        "Rectangle { drop-shadow-blur: 4px; }",
        "Rectangle { transform-rotation: 4deg; }",
        "Rectangle { transform-scale-x: 2; }",
        "Rectangle { clip: true; border-radius: 4px; }",
        "Rectangle { border-radius: 4px; background: @linear-gradient(0deg, a, b); }",
        "Text { stroke: a; }",
    ] {
        let problems = dropped_effects(&sample(body));
        assert!(problems.len() == 1 && problems[0].starts_with("ui/sample.slint:2: "), "{body}");
    }
}

#[test]
fn the_game_imports_no_preview() {
    let imports_preview = |source: &Source| {
        source.tree.children().any(|node| {
            node.kind() == SyntaxKind::ImportSpecifier
                && node.text().to_string().contains("previews/")
        })
    };
    let culprits = Source::all().filter(|source| !source.is_preview() && imports_preview(source));
    none(culprits.map(|source| {
        format!("{}: importing a preview would ship its sample data.", source.path.display())
    }));
}
