//! The copies that are kept of a save, and what must not stay in them.

use super::samples::{sample_progress, sample_progress_2};
use super::*;

const COPIES: [&str; 7] = [
    LAST_GOOD,
    "state.toml.new",
    "state.damaged-1.toml",
    "state.changed-12.toml",
    "state.changed-13.toml.new",
    "state.version-1.toml",
    "state.last-good.toml.new",
];

/// A folder that has `text` in its save, and all but the end of it in each kind of copy.
fn littered(text: &str) -> Folder {
    let folder = Folder::with(STATE, text);
    COPIES.iter().for_each(|name| folder.write(name, text.replace("# end", "[")));
    folder
}

#[test]
fn one_copy_stays_of_a_save_in_an_earlier_format() {
    for name in [STATE, LAST_GOOD] {
        let folder = Folder::with(name, SAMPLE_STATE);
        (1..4).for_each(|number| assert_eq!(folder.save(&moves_on(number)), []));
        assert_eq!(folder.holders_of("version = 1"), ["state.version-1.toml"]);
        assert_eq!(folder.text("state.version-1.toml"), SAMPLE_STATE);
    }
}

#[test]
fn a_name_that_has_to_change_is_reported_once_and_the_file_is_kept() {
    for (from, to, line, name) in [
        ("Hal", "Hal the Heuristic Machine", 32, "Hal the Heuristic Ma"),
        ("Hal", "H\\u202eal", 32, "Hal"),
        ("{ name = \"Ada", "{ name = \"Augusta Ada King-Noel", 35, "Augusta Ada King-Noe"),
    ] {
        let text = SAMPLE_STATE_2.replace(from, to);
        let (folder, kept_as) = (Folder::with(STATE, &text), "state.changed-1.toml");
        let (progress, notices) = folder.load();
        assert_eq!(
            notices,
            [Notice::NameChanged { kept_as: kept_as.into(), line, name: name.into() }]
        );
        assert_eq!((folder.text(kept_as), folder.load()), (text, (progress, vec![])));
    }
}

#[test]
fn what_is_cleared_is_in_no_file_of_the_games() {
    let folder = littered(SAMPLE_STATE);
    folder.write("state.damaged-by-me.toml", SAMPLE_STATE);
    assert_eq!(folder.save(&without_records(sample_progress())), []);
    assert_eq!(folder.names(), ["state.damaged-by-me.toml", "state.lock", STATE]);
    assert_eq!(folder.load().0, without_records(sample_progress()));
}

#[test]
fn a_damaged_copy_can_be_removed_when_there_are_no_records() {
    let folder = Folder::with(STATE, SAMPLE_STATE.replace("# end", "["));
    let mut run = folder.start();
    run.store.remove_copies();
    run.quit();
    assert_eq!(folder.holders_of("Ada"), [""; 0]);
}

#[test]
fn a_kiosk_takes_its_visitors_names_out_of_every_file_and_keeps_the_round_and_the_records() {
    let visited = SAMPLE_STATE_2.replace("-name = \"Ada", "-name = \"Zoë").replace("Hal", "Zoë");
    for keeping in [Keeping::NoNames, Keeping::Nothing] {
        let folder = littered(&visited);
        let run = folder.start_keeping(keeping);
        assert_eq!((folder.holders_of("Zoë"), run.quit()), (vec![], vec![]));
        let (Progress { series, records, .. }, before) = (folder.load().0, sample_progress_2());
        assert_eq!((series.round, records), (before.series.round, before.records));
    }
}

#[test]
fn a_kiosk_that_keeps_nothing_writes_nothing() {
    let folder = Folder::with(SETTINGS, "save-match = false");
    let mut run = folder.start_keeping(Keeping::Nothing);
    run.store.save(&progress(1));
    assert_eq!((run.quit(), folder.names()), (vec![], vec![SETTINGS.to_owned()]));
}
