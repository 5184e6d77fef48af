//! Checks that every translation is complete, and uses the same placeholders as its English text.

use std::collections::BTreeSet;
use std::fs;

use rspolib::{POEntry, POFile};

use super::findings::{Fault, Findings};
use super::limits::Limits;
use crate::kit::template::{PATH, template};
use crate::kit::translation::{parse, plural_forms};

pub fn check(limits: &Limits) -> Vec<String> {
    let template = template();
    let wanted = parse(&template).unwrap();
    let mut findings = Findings::default();
    for code in &limits.languages {
        let path = format!("ui/lang/{code}.po");
        let translation = parse(&fs::read_to_string(&path).unwrap_or_default()).unwrap();
        let mut wanted = wanted.clone();
        // English needs no translations, but any that it has must be valid.
        wanted.entries.retain(|it| {
            *code != "en"
                || translation
                    .entries
                    .iter()
                    .any(|own| (&own.msgid, &own.msgctxt) == (&it.msgid, &it.msgctxt))
        });
        findings.add(faults(&translation, &wanted), &[&path]);
    }
    // A brand is checked in a copy that has no template.
    let stale = fs::read_to_string(PATH).ok().and_then(|saved| stale_template(&saved, &template));
    stale.into_iter().chain(findings.lines()).collect()
}

pub fn stale_template(saved: &str, current: &str) -> Option<String> {
    let is_stale = !saved.lines().eq(current.lines());
    is_stale
        .then(|| format!("The text in ui/ has changed: run `cargo template` to refresh {PATH}."))
}

pub fn faults(translation: &POFile, template: &POFile) -> Vec<Fault> {
    let fault = |wanted: &POEntry| {
        let same = |entry: &&POEntry| {
            !entry.obsolete && (&entry.msgid, &entry.msgctxt) == (&wanted.msgid, &wanted.msgctxt)
        };
        let found = translation.entries.iter().find(same).filter(|entry| !entry.fuzzy());
        let texts: Vec<_> = found
            .into_iter()
            .flat_map(|entry| entry.msgstr.iter().chain(&entry.msgstr_plural))
            .filter(|text| !text.is_empty())
            .collect();
        let english = &wanted.msgid;
        let forms = if wanted.msgid_plural.is_some() { plural_forms(translation) } else { 1 };
        if texts.len() != forms {
            let message = format!("\"{english}\" is not translated");
            return Some(Fault::new(&message, &message));
        }
        let odd = texts.into_iter().find(|text| placeholders(text) != placeholders(english))?;
        let message = format!("\"{odd}\" must have the same {{placeholders}} as \"{english}\"");
        Some(Fault::new(english, message))
    };
    template.entries.iter().filter_map(fault).collect()
}

/// The placeholders in `text`. Each `{}` is numbered in order, so the first equals `{0}`.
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
