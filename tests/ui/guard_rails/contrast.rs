//! Text and marks stand out from what they are drawn on, in every theme.

use std::fs;

use slint::Color;
use slint_interpreter::{Compiler, Struct, Value};

use crate::support::game::use_testing_backend;

const SURFACES: &str = "background surface surface-hover surface-pressed";
const BUTTONS: &str = "button button-hover button-pressed";

/// The least ratio, the colours that need it, and the colours that they are drawn on.
const RULES: &[(f32, &str, &[&str])] = &[
    (4.5, "text", &[SURFACES, BUTTONS]),
    (4.5, "text-muted warning", &[SURFACES]),
    (4.5, "on-accent", &["accent accent-hover accent-pressed"]),
    (3.0, "x o x-faint o-faint", &[SURFACES]),
    (3.0, "focus win tie loss", &[SURFACES, "x-tint o-tint"]),
    (3.0, "x", &["x-tint"]),
    (3.0, "o", &["o-tint"]),
];

/// Relative luminance, as WCAG defines it.
fn luminance(color: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(color.red()) + 0.7152 * linear(color.green()) + 0.0722 * linear(color.blue())
}

fn contrast(ink: Color, paper: Color) -> f32 {
    let opacity = f32::from(ink.alpha()) / 255.0;
    let [ink, paper] =
        [ink.with_alpha(1.0).mix(&paper, opacity), paper].map(|color| luminance(color) + 0.05);
    (ink / paper).max(paper / ink)
}

/// Every set of colours in the theme, by name, so that a new theme is checked too.
fn themes(source: &str) -> Vec<(String, Struct)> {
    use_testing_backend();
    let source = format!("{source}\nexport component Probe inherits Window {{}}");
    let compiled =
        spin_on::spin_on(Compiler::default().build_from_source(source, "ui/theme.slint".into()));
    let probe = compiled.component("Probe").expect("ui/theme.slint does not compile");
    let instance = probe.create().unwrap();
    let names = probe
        .global_properties("Theme")
        .unwrap()
        .map(|(name, _)| name)
        .filter(|name| name != "color");
    names
        .filter_map(|name| {
            Some((
                name.clone(),
                instance.get_global_property("Theme", &name).ok()?.try_into().ok()?,
            ))
        })
        .filter(|(_, colors): &(_, Struct)| colors.get_field("background").is_some())
        .collect()
}

fn problems(source: &str) -> Vec<String> {
    let mut problems = Vec::new();
    for (theme, colors) in themes(source) {
        let color = |name: &str| match colors.get_field(name) {
            Some(Value::Brush(brush)) => brush.color(),
            _ => panic!("ui/theme.slint: the theme \"{theme}\" has no colour \"{name}\""),
        };
        for (least, inks, papers) in RULES {
            for ink in inks.split(' ') {
                for paper in papers.iter().flat_map(|papers| papers.split(' ')) {
                    let ratio = contrast(color(ink), color(paper));
                    if ratio < *least {
                        problems.push(format!("ui/theme.slint: in \"{theme}\", {ink} on {paper} has a contrast of {ratio:.2}:1 and needs {least}:1"));
                    }
                }
            }
        }
    }
    problems
}

#[test]
fn every_theme_has_enough_contrast() {
    let problems = problems(&fs::read_to_string("ui/theme.slint").unwrap());
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn a_colour_that_is_too_faint_is_caught() {
    let source = fs::read_to_string("ui/theme.slint").unwrap();
    let (before, after) = source.rsplit_once("x-faint: ").unwrap();
    let faded = format!("{before}x-faint: #80808010,{}", after.split_once(',').unwrap().1);
    assert!(
        problems(&faded)
            .iter()
            .any(|problem| problem.contains("x-faint on surface has a contrast of 1."))
    );
}

#[test]
fn black_on_white_is_21_to_1() {
    assert!(
        (contrast(Color::from_rgb_u8(0, 0, 0), Color::from_rgb_u8(255, 255, 255)) - 21.0).abs()
            < 0.01
    );
}
