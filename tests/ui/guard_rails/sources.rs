use std::path::Path;

use super::none;
use crate::kit::rails::sources::*;
use crate::kit::sources::Source;

#[test]
fn the_app_and_every_preview_compile_with_no_warning() {
    none(check_warnings());
}

#[test]
fn no_file_has_a_stray_colour_a_dropped_effect_or_a_preview_that_would_ship() {
    none(check_text());
}

fn sample(body: &str) -> Source {
    Source::new(
        "ui/sample.slint",
        &format!("export component Sample inherits Window {{\n{body}\n}}"),
    )
}

#[test]
fn a_warning_is_caught() {
    let deprecated =
        "export component Sample inherits Window { Flickable { viewport-height: 5px; } }";
    assert!(warnings(Path::new("ui/sample.slint"), deprecated)[0].contains("sample.slint:1"));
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
fn a_theme_and_the_brand_may_write_colours() {
    let strays =
        |path| stray_colors(&Source::new(path, "global G { out property <color> c: #f00; }"));
    let paths = ["ui/brand.slint", "ui/themes/new.slint", "ui/screens/brand.slint"];
    assert_eq!(paths.map(|path| strays(path).len()), [0, 0, 1]);
}

#[test]
fn an_imported_preview_is_caught() {
    let imports =
        |path| preview_imports(&Source::new(path, "import { A } from \"../previews/a.slint\";"));
    assert_eq!(
        ["ui/screens/b.slint", "ui/previews/b.slint"].map(|path| imports(path).len()),
        [1, 0]
    );
}
