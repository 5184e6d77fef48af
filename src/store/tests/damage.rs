//! A `state.toml` that can't be used.

use super::*;

use super::samples::sample_progress;
use super::settings::{LINE_ENDS, forms};
use crate::store::disk::LARGEST;

const KEPT: &str = "state.damaged-1.toml";

fn sample_with(from: &str, to: &str) -> String {
    assert!(SAMPLE_STATE.contains(from), "{from}");
    SAMPLE_STATE.replacen(from, to, 1)
}

#[track_caller]
fn damage_in(bytes: impl AsRef<[u8]>) -> Damage {
    let (bytes, folder) = (bytes.as_ref(), Folder::with(STATE, &bytes));
    let (progress, notices) = folder.load();
    let [Notice::StartedAfresh { kept_as, damage }] = notices.as_slice() else {
        panic!("{notices:?} for {}", bytes.escape_ascii())
    };
    assert_eq!((progress, folder.bytes(kept_as).as_slice()), (Progress::default(), bytes));
    damage.clone()
}

fn cut_at(line: u32) -> Damage {
    Damage { line, flaw: Flaw::CutShort }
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
    let last_good = moves_on(1);
    folder.save(&last_good);
    folder.save(&sample_progress());
    let whole = folder.bytes(STATE);
    // The last byte is the line end after the end mark, which a file may lack.
    for length in 0..whole.len() - 1 {
        let last_line = whole[..length].trim_ascii_end().split(|&byte| byte == b'\n').count();
        let recovered = |flaw| {
            let damage = Damage { line: last_line as u32, flaw };
            (last_good.clone(), vec![Notice::Recovered { kept_as: KEPT.into(), damage }])
        };
        let either = [Flaw::CutShort, Flaw::MissingKey("# end".into())].map(recovered);
        folder.write(STATE, &whole[..length]);
        assert!(either.contains(&folder.load()), "cut at {length}");
        assert_eq!(folder.bytes(KEPT), whole[..length]);
        fs::remove_file(folder.path.join(KEPT)).unwrap();
    }
}

#[test]
fn zeros_and_other_formats_are_damage() {
    let mut holed = SAMPLE_STATE.as_bytes().to_vec();
    holed[512..1024].fill(0);
    assert!(matches!(damage_in(holed), Damage { line: 27..=30, flaw: Flaw::NotToml(_) }));
    for bytes in [&[0; 4096][..], b"\x89PNG\r\n\xff", b"{\"version\": 1}", b"a = 1\n"] {
        assert_eq!(damage_in(bytes).line, 1);
    }
}

#[test]
fn damage_is_named_with_its_line_and_its_cause() {
    for (from, to, expected) in [
        ("b2 a1 c3", "b2 b2 c3", "line 18: b2 can't be played"),
        ("b2 a1 c3", "b2 a1 e5", "line 18: e5 can't be played"),
        ("b2 a1 c3", "b2 a1 centre", "line 18: bad value for played"),
        ("b2 a1 c3", "a1 b1 a2 b2 a3 c3 a4", "line 19: d4 can't be played"),
        ("d4 b3", "d4 a1", "line 19: a1 can't be played"),
        ("4x4x4", "8x8x5", "line 16: bad value for board"),
        ("5x5x4", "0x0x0", "line 5: bad value for board"),
        ("3x5x3", "3x4x5", "line 35: bad value for board"),
        ("\"hard\"", "\"expert\"", "line 26: bad value for level"),
        ("\"hard\"", "hard", "line 26: string values must be quoted"),
        ("level = \"hard\"", "", "line 24: level is missing"),
        ("wins = 9", "wins = -9", "line 35: bad value for wins"),
        ("wins = 9, ", "", "line 35: wins is missing"),
        ("first = 3", "first = 4294967296", "line 22: bad value for first"),
        ("{ seat = \"second\" }", "{ seat = \"third\" }", "line 38: bad value for seat"),
        ("{ name = \"Ada\" }", "{ computer = \"easy\" }", "line 33: bad value for player"),
        ("[[records]]", "[[rec0rds]]", "line 32: [[records]] is missing"),
        ("# end\n", "", "line 51: # end is missing"),
        ("level = ", "level\u{a0}= ", "line 9: stray character U+00A0"),
        ("    { against", "\u{a0}   { against", "line 35: stray character U+00A0"),
        ("\"Zoë 🦊\"", "\"Zoë 🦊\"\u{200b}", "line 12: stray character U+200B"),
        ("\"hard\"", "“hard”", "line 26: stray character U+201C"),
        ("version = 1", "version = 0", "line 2: bad value for version"),
        ("version = 1", "", "line 1: version is missing"),
    ] {
        assert_eq!(damage_in(sample_with(from, to)).to_string(), expected);
    }
    let code_page: Vec<u8> = SAMPLE_STATE.chars().map(|c| c.try_into().unwrap_or(b'?')).collect();
    assert_eq!(damage_in(code_page).to_string(), "line 12: not UTF-8");
}

#[test]
fn harmless_edits_are_not_damage() {
    for (from, to) in [
        ("# end\n", "# end"),
        ("# end\n", "# end\n# Backed up on Monday"),
        ("# end\n", "# end of the save\n"),
        ("# end\n", "# end\nnote = 'mine'\n[more]\n"),
        ("version = 1", "version = 1\nnote = 'mine'"),
        ("{ name = \"Ada\" }", "{ name = \"Ada\", age = 7 }"),
        ("wins = 9", "wins = 9, streak = 3"),
        ("\"hard\"", "\"Hard\""),
        ("\"O\"", "\"o\""),
        ("two-players", "Two Players"),
        ("\"second\"", "\" SECOND\""),
        ("b2 a1 c3", "B2, A1, C3"),
    ] {
        assert_eq!(
            Folder::with(STATE, sample_with(from, to)).load(),
            (sample_progress(), vec![]),
            "{to}"
        );
    }
}

#[test]
fn a_board_that_the_dashboard_does_not_offer_is_not_damage() {
    let (progress, notices) = Folder::with(STATE, SAMPLE_STATE.replace("4x4x4", "7x7x5")).load();
    assert_eq!((progress.series.game().to_string(), notices), ("7x7x5".into(), vec![]));
}

#[test]
fn what_the_game_would_not_have_written_is_put_right() {
    let load = |from, to| Folder::with(STATE, sample_with(from, to)).load().0;
    assert!(load("assisted = true", "assisted = false").series.assisted);
    assert!(load("d4 b3", "a2 b3 a3 c2 a4").series.recorded);
    let records = load("ties = 12, losses = 8", "ties = 0, losses = 0").records;
    assert_eq!(records.everybody().filter(|(_, it)| !it.tallies.is_empty()).count(), 2);
}

#[test]
fn every_encoding_and_line_end_opens() {
    for end in LINE_ENDS {
        let text: String = SAMPLE_STATE.lines().flat_map(|line| [line, end]).collect();
        for form in forms(&text) {
            assert_eq!(Folder::with(STATE, form).load(), (sample_progress(), vec![]));
        }
    }
}

#[test]
fn damage_is_reported_once_and_saving_goes_on() {
    let folder = Folder::with(LAST_GOOD, SAMPLE_STATE);
    folder.write(STATE, "damaged");
    assert_eq!(folder.load().1, [Notice::Recovered { kept_as: KEPT.into(), damage: cut_at(1) }]);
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
    assert_eq!(folder.save(&progress(1)), [Notice::StartedAfresh { kept_as, damage: cut_at(1) }]);
    let kept = [1, 2, 3].map(|number| folder.text(&format!("state.damaged-{number}.toml")));
    assert_eq!(kept, ["first", "second", "third"]);
}

#[test]
fn damage_done_while_the_game_runs_is_kept_too() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    folder.write(STATE, "damaged");
    run.store.save(&moves_on(1));
    assert_eq!(run.quit(), [Notice::Recovered { kept_as: KEPT.into(), damage: cut_at(1) }]);
    assert_eq!((folder.load().0, folder.text(KEPT)), (moves_on(1), "damaged".into()));
}

#[test]
fn a_newer_state_is_left_alone() {
    for newer in [&sample_with("version = 1", "version = 4"), "version = 31\n[other]"] {
        assert_left_alone(newer, not_saving(STATE, Fault::Newer));
    }
}

#[test]
fn a_state_that_cannot_be_read_is_left_alone() {
    let folder = Folder::missing();
    fs::create_dir_all(folder.path.join(STATE)).unwrap();
    assert_eq!(
        folder.save(&progress(1)),
        [not_saving(STATE, Fault::Unreadable("Not a plain file".into()))]
    );
    assert_eq!(folder.names(), ["state.lock", STATE]);
}

#[test]
fn a_state_may_reach_the_size_limit_but_not_pass_it() {
    let padded = |size: usize| format!("{}{SAMPLE_STATE}", " ".repeat(size - SAMPLE_STATE.len()));
    assert_eq!(Folder::with(STATE, padded(LARGEST)).load(), (sample_progress(), vec![]));
    assert_left_alone(&padded(LARGEST + 1), not_saving(STATE, Fault::TooLarge));
}

#[test]
fn an_absurdly_nested_state_is_left_alone() {
    for (start, level) in [("a = ", "["), ("a = ", "{a="), ("", "a.")] {
        let nested = format!("version = 1\n{start}{}a = 1", level.repeat(100_000));
        assert_left_alone(&nested, not_saving(STATE, Fault::TooDeep));
    }
}

#[test]
fn a_state_that_would_be_refused_is_not_written() {
    let mut huge = Progress::default();
    huge.records.learner_mut(Who::guest(Seat::First)).lessons.insert("a".repeat(LARGEST));
    let folder = Folder::with(STATE, SAMPLE_STATE);
    assert_eq!(folder.save(&huge), [not_saving(STATE, Fault::TooLarge)]);
    assert_eq!(folder.load(), (sample_progress(), vec![]));
}
