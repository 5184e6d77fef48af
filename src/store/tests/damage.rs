//! A `state.toml` that can't be used.

use std::fs;

use super::samples::sample_progress;
use super::{Folder, LAST_GOOD, SAMPLE_STATE, STATE, progress};
use crate::session::{Name, Opponent, Pairing, Progress, Seat, Tally, Who};
use crate::store::Notice;
use crate::store::disk::LARGEST;

const KEPT: &str = "state.damaged-1.toml";

fn sample_with(from: &str, to: &str) -> String {
    assert!(SAMPLE_STATE.contains(from), "{from}");
    SAMPLE_STATE.replacen(from, to, 1)
}

#[track_caller]
fn assert_damaged(bytes: &[u8]) {
    let folder = Folder::with(STATE, bytes);
    let afresh = (Progress::default(), vec![Notice::StartedAfresh { kept_as: KEPT.into() }]);
    assert_eq!(folder.load(), afresh, "{}", bytes.escape_ascii());
    assert_eq!(folder.bytes(KEPT), bytes);
}

/// The game says so once, plays on, and changes neither this file nor the last good copy.
#[track_caller]
fn assert_left_alone(contents: &str, notice: Notice) {
    let folder = Folder::with(STATE, contents);
    folder.write(LAST_GOOD, SAMPLE_STATE);
    assert_eq!(folder.save(&progress(1)), [notice]);
    assert!(folder.text(STATE) == contents);
    assert_eq!(folder.text(LAST_GOOD), SAMPLE_STATE);
}

#[test]
fn a_save_cut_at_any_byte_gives_way_to_the_last_good_copy() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    folder.save(&sample_progress());
    let whole = folder.bytes(STATE);
    let recovered = (progress(1), vec![Notice::Recovered { kept_as: KEPT.into() }]);
    for length in 0..whole.len() {
        folder.write(STATE, &whole[..length]);
        assert_eq!(folder.load(), recovered, "cut at {length}");
        assert_eq!(folder.bytes(KEPT), whole[..length]);
        fs::remove_file(folder.path.join(KEPT)).unwrap();
    }
}

#[test]
fn zeros_and_other_formats_are_damage() {
    let mut holed = SAMPLE_STATE.as_bytes().to_vec();
    holed[512..1024].fill(0);
    for bytes in [&[0; 4096][..], &holed, b"\x89PNG\r\n\xff", b"{\"version\": 1}", b"a = 1\n"] {
        assert_damaged(bytes);
    }
}

#[test]
fn impossible_moves_and_values_are_damage() {
    for (from, to) in [
        ("b2 a1 c3", "b2 b2 c3"),
        ("b2 a1 c3", "b2 a1 e5"),
        ("b2 a1 c3", "b2 a1 centre"),
        ("b2 a1 c3", "a1 b1 a2 b2 a3 c3 a4"),
        ("d4 b3", "d4 a1"),
        ("4x4x4", "7x7x5"),
        ("5x5x4", "0x0x0"),
        ("3x5x3", "3x4x3"),
        ("\"hard\"", "\"expert\""),
        ("wins = 9", "wins = -9"),
        ("first = 3", "first = 4294967296"),
        ("{ seat = \"second\" }", "{ seat = \"third\" }"),
        ("[[records]]", "[[rec0rds]]"),
        ("version = 1", "version = 0"),
        ("version = 1", ""),
    ] {
        assert_damaged(sample_with(from, to).as_bytes());
    }
}

#[test]
fn what_the_game_would_not_have_written_is_put_right() {
    let load = |from, to| Folder::with(STATE, sample_with(from, to)).load().0;
    let named = load("\"Hal\"", "\" H\\u202eal\\n\"");
    assert_eq!(named.series.lineup.computer_name.as_str(), "Hal");
    assert!(load("assisted = true", "assisted = false").series.assisted);
    assert!(load("d4 b3", "a2 b3 a3 c2 a4").series.recorded);
    assert_eq!(load("ties = 12, losses = 8", "ties = 0, losses = 0").records.iter().count(), 2);
}

#[test]
fn a_state_that_has_been_through_a_windows_editor_is_not_damaged() {
    let lines: Vec<_> = SAMPLE_STATE.lines().collect();
    let text = format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"));
    assert_eq!(Folder::with(STATE, text).load(), (sample_progress(), vec![]));
}

#[test]
fn damage_is_reported_once_and_saving_goes_on() {
    let folder = Folder::with(LAST_GOOD, SAMPLE_STATE);
    folder.write(STATE, "damaged");
    assert_eq!(folder.load().1, [Notice::Recovered { kept_as: KEPT.into() }]);
    assert_eq!(folder.load(), (sample_progress(), vec![]));
    assert_eq!(folder.save(&progress(1)), []);
    assert_eq!(folder.load(), (progress(1), vec![]));
}

#[test]
fn damaged_files_never_overwrite_each_other() {
    let folder = Folder::with(KEPT, "first");
    folder.write(STATE, "second");
    folder.write(LAST_GOOD, "third");
    let kept_as = "state.damaged-2.toml".into();
    assert_eq!(folder.save(&progress(1)), [Notice::StartedAfresh { kept_as }]);
    let kept = [1, 2, 3].map(|number| folder.text(&format!("state.damaged-{number}.toml")));
    assert_eq!(kept, ["first", "second", "third"]);
}

#[test]
fn damage_done_while_the_game_runs_is_kept_too() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    folder.write(STATE, "damaged");
    run.store.save(&progress(1));
    assert_eq!(run.quit(), []);
    assert_eq!((folder.load().0, folder.text(KEPT)), (progress(1), "damaged".into()));
}

#[test]
fn a_newer_state_is_left_alone() {
    for newer in [&sample_with("version = 1", "version = 2"), "version = 31\n[other]"] {
        assert_left_alone(newer, Notice::Newer { file: STATE.into() });
    }
}

#[test]
fn a_state_that_cannot_be_read_is_left_alone() {
    let folder = Folder::missing();
    fs::create_dir_all(folder.path.join(STATE)).unwrap();
    assert_eq!(folder.save(&progress(1)), [Notice::Unreadable { file: STATE.into() }]);
    assert_eq!(folder.names(), ["state.lock", STATE]);
}

#[test]
fn a_state_may_reach_the_size_limit_but_not_pass_it() {
    let padded = |size: usize| format!("{}{SAMPLE_STATE}", " ".repeat(size - SAMPLE_STATE.len()));
    assert_eq!(Folder::with(STATE, padded(LARGEST)).load(), (sample_progress(), vec![]));
    assert_left_alone(&padded(LARGEST + 1), Notice::TooLarge { file: STATE.into() });
}

#[test]
fn an_absurdly_nested_state_is_left_alone() {
    for level in ["[", "{a=", "a."] {
        let nested = format!("version = 1\na = {}", level.repeat(100_000));
        assert_left_alone(&nested, Notice::TooDeep { file: STATE.into(), limit: 32 });
    }
}

#[test]
fn a_state_that_would_be_refused_is_not_written() {
    let mut huge = Progress::default();
    let long = "👩🏽‍❤️‍💋‍👨🏿".repeat(15);
    for number in 0..LARGEST / long.len() / 2 {
        let who = Who::new(Name::new(&format!("{number}{long}")), Seat::First);
        let opponent = Opponent::Person(who.clone());
        let pairing = Pairing { opponent, shape: huge.setup.shape, assisted: false };
        huge.records.add(who, pairing, Tally { wins: 1, ..Tally::default() });
    }
    let folder = Folder::with(STATE, SAMPLE_STATE);
    assert_eq!(folder.save(&huge), [Notice::TooLarge { file: STATE.into() }]);
    assert_eq!(folder.load(), (sample_progress(), vec![]));
}
