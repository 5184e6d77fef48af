//! Every translation is whole, and takes the same values as its English.

use std::collections::BTreeSet;
use std::fs;

use rspolib::{POEntry, POFile};

use crate::support::sources::files;
use crate::support::template::{PATH, template};

fn parse(text: &str) -> POFile {
    rspolib::pofile(text.trim_start_matches('\u{feff}')).unwrap()
}

/// The values that a text uses. `{}` takes the next one, so it can stand for `{0}`.
fn placeholders(text: &str) -> BTreeSet<String> {
    let mut unnumbered = 0..;
    let inside = text
        .split('{')
        .skip(1)
        .map(|rest| rest.split_once('}').map_or("unclosed", |(inside, _)| inside));
    inside
        .map(
            |name| {
                if name.is_empty() { unnumbered.next().unwrap().to_string() } else { name.into() }
            },
        )
        .collect()
}

fn problems(file: &str, translation: &POFile, template: &POFile) -> Vec<String> {
    let rule =
        translation.metadata.get("Plural-Forms").and_then(|rule| rule.split_once("nplurals="));
    let forms = rule.and_then(|(_, rest)| rest.split(';').next()?.trim().parse().ok()).unwrap_or(2);
    let problem = |wanted: &POEntry| {
        let same = |entry: &&POEntry| {
            !entry.obsolete && (&entry.msgid, &entry.msgctxt) == (&wanted.msgid, &wanted.msgctxt)
        };
        let found = translation
            .entries
            .iter()
            .find(same)
            .filter(|entry| !entry.flags.contains(&"fuzzy".into()));
        let texts: Vec<_> = found
            .into_iter()
            .flat_map(|entry| entry.msgstr.iter().chain(&entry.msgstr_plural))
            .filter(|text| !text.is_empty())
            .collect();
        let english = &wanted.msgid;
        if texts.len() != if wanted.msgid_plural.is_some() { forms } else { 1 } {
            return Some(format!("{file}: \"{english}\" is not translated"));
        }
        let odd = texts.into_iter().find(|text| placeholders(text) != placeholders(english))?;
        Some(format!("{file}: \"{odd}\" must have the same {{placeholders}} as \"{english}\""))
    };
    template.entries.iter().filter_map(problem).collect()
}

#[test]
fn the_template_is_up_to_date() {
    let is_current = fs::read_to_string(PATH).unwrap().lines().eq(template().lines());
    assert!(is_current, "The text in ui/ has changed: run `cargo template` to refresh {PATH}.");
}

#[test]
fn every_language_has_every_string_with_its_placeholders() {
    let template = parse(&template());
    let check = |path: &std::path::PathBuf| {
        problems(&path.display().to_string(), &parse(&fs::read_to_string(path).unwrap()), &template)
    };
    let problems: Vec<_> = files("ui/lang", "po").iter().flat_map(check).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn a_missing_string_and_a_wrong_placeholder_are_caught() {
    let entry = |english: &str, translated: &str| {
        format!("msgid \"{english}\"\nmsgstr \"{translated}\"\n\n")
    };
    let template =
        parse(&[entry("Menu", ""), entry("{} wins!", ""), entry("{} and {}", "")].concat());
    let translation =
        parse(&[entry("{} wins!", "Vince {1}!"), entry("{} and {}", "{1} e {0}")].concat());
    assert_eq!(
        problems("it.po", &translation, &template),
        [
            "it.po: \"Menu\" is not translated",
            "it.po: \"Vince {1}!\" must have the same {placeholders} as \"{} wins!\""
        ]
    );
}
