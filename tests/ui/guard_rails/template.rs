//! What `cargo template` does.

use std::fs;

use crate::kit::design::Design;
use crate::kit::sources::Source;
use crate::kit::template::{refresh, template_of};
use crate::kit::translation::update;

const WORDS: &str = r#"export global Words {
    // Not for translators.
    // Translators: a button.
    // Keep it short.
    out property <string> menu: @tr("Menu");
    out property <string> new: @tr("New");
    out property <string> key: @tr("key" => "Menu");
    out property <string> wins: @tr("{n} win" | "{n} wins" % 2);
}"#;

const HEADER: &str = r#"# In Polish.
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"
"#;

const BEFORE: &str = r#"
# No longer used.
msgid "Gone"
msgstr "Nie ma"
# Check this one.
#. Old advice.
#, fuzzy
msgid ""
"Me"
"nu"
msgstr "Spis "
"dań"

# Put aside by another tool.
#~ msgid "Older"
#~ msgstr "Starszy"
"#;

const AFTER: &str = r#"
msgctxt "key"
msgid "Menu"
msgstr ""

# Check this one.
#. Translators: a button.
#. Keep it short.
#, fuzzy
msgid ""
"Me"
"nu"
msgstr "Spis "
"dań"

msgid "New"
msgstr ""

msgid "{n} win"
msgid_plural "{n} wins"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""
"#;

#[test]
fn a_translation_keeps_its_own_gains_what_is_new_and_loses_what_is_gone() {
    let template = template_of([Source::new("ui/words.slint", WORDS)]);
    let (before, after) = ([HEADER, BEFORE].concat(), [HEADER, AFTER].concat());
    assert_eq!(update(&before, &template, |_| true).unwrap(), after);
    let from_windows = format!("\u{feff}{}", before.replace('\n', "\r\n"));
    assert_eq!(update(&from_windows, &template, |_| true).unwrap(), after);
}

#[test]
fn a_second_run_changes_nothing_and_a_broken_file_stops_the_first() {
    let package = tempfile::tempdir().unwrap();
    let file = |name| package.path().join("ui").join(name);
    let design = Design { ui: file(""), brand: None };
    fs::create_dir_all(file("lang")).unwrap();
    fs::write(file("words.slint"), WORDS).unwrap();
    fs::write(file("lang/pl.po"), [HEADER, BEFORE].concat()).unwrap();

    fs::write(file("lang/ro.po"), "msgid \"Menu\"\nMeniu\n").unwrap();
    assert!(refresh(&design).unwrap_err().to_string().contains("ro.po"));
    fs::remove_file(file("lang/ro.po")).unwrap();

    assert_eq!(refresh(&design).unwrap(), ["lang/tic-tac-toe.pot", "lang/pl.po"].map(file));
    assert_eq!(fs::read_to_string(file("lang/pl.po")).unwrap(), [HEADER, AFTER].concat());
    assert!(refresh(&design).unwrap().is_empty());
}
