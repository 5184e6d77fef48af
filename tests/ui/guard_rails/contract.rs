//! `build.rs` makes this check, on every build.

#[path = "../../../src/build/contract.rs"]
mod check;

use check::{APP, PROMISES, broken_promises};

const SAMPLE: &str = "
    export enum Side { none, x, o }
    export struct Row { side: Side, score: int }
    export global Host { callback shortcut(typed: string) -> string; }
    export component AppWindow inherits Window { in property <[Row]> rows; }";

const SAMPLE_PROMISES: &str = "\
Host: an exported global
Host.shortcut: callback(string) -> string
Row: struct { score: int, side: Side }
Side: enum { none, x, o }
rows: in property <[Row]>";

/// What is wrong with the sample once `old` is replaced, without the words that all share.
fn sample_with(old: &str, new: &str) -> Vec<String> {
    assert!(SAMPLE.contains(old));
    let brief = |message: &String| {
        let message = message.strip_prefix("ui/app.slint: the game needs ").unwrap();
        message.trim_end_matches(" Put it back, even if nothing shows it.").to_owned()
    };
    broken_promises(SAMPLE_PROMISES, SAMPLE.replace(old, new)).iter().map(brief).collect()
}

fn app_with(old: &str, new: &str) -> Vec<String> {
    broken_promises(PROMISES, std::fs::read_to_string(APP).unwrap().replace(old, new))
}

#[test]
fn a_callback_that_is_gone_is_named() {
    assert_eq!(
        app_with("reset-board-only", "wipe"),
        ["ui/app.slint: the game needs `reset-board-only` to be `callback()`, but it is gone. \
          Put it back, even if nothing shows it."]
    );
}

#[test]
fn a_property_of_another_type_is_named() {
    assert_eq!(
        app_with("<string> version", "<int> version"),
        ["ui/app.slint: the game needs `version` to be `in property <string>`, \
          but it is now `in property <int>`."]
    );
}

#[test]
fn structs_and_enums_may_gain_members() {
    // One loss beside the gains shows that the sample still compiles, and so is checked.
    let grown =
        SAMPLE.replace("score: int", "stars: int, score: int").replace("x, o", "x, both, o, cat");
    let promises = format!("{SAMPLE_PROMISES}\nlost: callback()");
    let broken = broken_promises(&promises, grown);
    assert!(broken.len() == 1 && broken[0].contains("`lost`"), "{broken:?}");
}

#[test]
fn a_member_that_is_removed_or_retyped_is_named() {
    assert_eq!(sample_with(", score: int", ""), ["`Row.score` to be `int`, but it is gone."]);
    assert_eq!(
        sample_with("score: int", "score: float"),
        ["`Row.score` to be `int`, but it is now `float`."]
    );
    assert_eq!(sample_with("x, o", "x"), ["`Side.o` to be `a later value`, but it is gone."]);
}

#[test]
fn an_enum_keeps_its_default() {
    assert_eq!(
        sample_with("none, x", "cat, none, x"),
        ["`Side.none` to be `the first value`, but it is now `a later value`."]
    );
}

#[test]
fn an_exported_global_is_held_to_its_promises_too() {
    assert_eq!(
        sample_with("typed: string", "typed: int"),
        [
            "`Host.shortcut` to be `callback(string) -> string`, but it is now `callback(int) -> string`."
        ]
    );
    assert_eq!(
        sample_with("export global", "global"),
        ["`Host` to be `an exported global`, but it is gone."]
    );
}
