use super::{messages, none, shipped};
use crate::kit::rails::languages::{check, faults, stale_template};
use crate::kit::translation::parse;

#[test]
fn the_template_is_up_to_date_and_every_language_has_every_string_with_its_placeholders() {
    none(check(&shipped()));
}

#[test]
fn a_stale_template_is_caught() {
    assert!(
        stale_template("msgid \"Old\"\n", "msgid \"New\"\n").unwrap().contains("cargo template")
    );
    assert_eq!(stale_template("msgid \"Same\"\r\n", "msgid \"Same\"\n"), None);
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
        messages(faults(&translation.unwrap(), &template.unwrap())),
        [
            "\"Menu\" is not translated",
            "\"Vince {1}!\" must have the same {placeholders} as \"{} wins!\""
        ]
    );
}
