//! Choosing a language, among whichever ones `ui/lang` holds.

use std::fs;

use rspolib::POFile;
use tic_tac_toe::design::facts;

use super::*;
use crate::kit::optional::is_brand;
use crate::kit::translation;

fn catalog(code: &str) -> POFile {
    translation::parse(&fs::read_to_string(format!("ui/lang/{code}.po")).unwrap()).unwrap()
}

fn translated() -> impl Iterator<Item = &'static str> {
    facts().languages.iter().copied().filter(|code| *code != "en")
}

/// None if a brand ships only English.
pub fn best_translated() -> Option<&'static str> {
    let best = translated().max_by_key(|code| catalog(code).translated_entries().len());
    assert!(best.is_some() || is_brand(), "the game has lost its translations");
    best
}

#[test]
fn a_language_shows_at_once_labels_too_and_is_kept() {
    let Some(code) = best_translated() else { return };
    let english = Game::new();
    let start = catalog(code).find_by_msgid(&english.text("start")).and_then(|entry| entry.msgstr);
    let start = start.filter(|start| !start.is_empty()).unwrap_or(english.text("start"));
    let english_cell = english.press("start").text("cell-1-3");

    let game = Game::with(|options| options.language = None);
    game.press("settings").press("language-en").press(&format!("language-{code}"));
    assert_eq!(game.press("back").text("start"), start);
    assert_ne!(game.press("start").text("cell-1-3"), english_cell);
    assert_eq!(game.restart().text("start"), start);
}

#[test]
fn a_flag_beats_the_file_and_is_not_written_to_it() {
    let Some(code) = best_translated() else { return };
    let language = format!("language = \"{code}\"\n");
    let game = Game::with_file("settings.toml", &language);
    game.press("settings").has_chosen("language-en").press("reduced-motion");
    let settings = fs::read_to_string(game.restart().folder().join("settings.toml")).unwrap();
    assert!(
        settings.contains(&language) && settings.contains("reduced-motion = true"),
        "{settings}"
    );
}

#[test]
fn the_keyboard_has_the_letters_of_the_language() {
    assert!(translated().next().is_some() || is_brand());
    for code in translated() {
        let mut entries = catalog(code).entries.into_iter();
        let row = entries.find(|entry| entry.msgctxt.as_deref() == Some("on-screen keyboard"));
        let row = row.unwrap();
        let letters = row.msgstr.filter(|letters| !letters.is_empty()).unwrap_or(row.msgid);

        let game = Game::with(|options| options.kiosk = true);
        game.press("settings").press(&format!("language-{code}")).key(Key::Escape).tap("name-1");
        let ids = game.ids();
        let keys = ids.iter().filter_map(|id| id.strip_prefix("key-"));
        let keys: Vec<_> = keys.filter(|key| !["shift", "space", "delete"].contains(key)).collect();
        assert_eq!(keys, letters.split_whitespace().collect::<Vec<_>>(), "{code}");
    }
}
