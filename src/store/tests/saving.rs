//! Saving when nothing is wrong.

use std::fs;
use std::sync::{Arc, Barrier};

use super::{Folder, LANGUAGES, LAST_GOOD, SAMPLE_STATE, SETTINGS, STATE};
use super::{progress, without_records};
use crate::session::{Progress, Setting, Theme};
use crate::store::Store;
use crate::store::folders::Folders;

fn last_good(folder: &Folder) -> Progress {
    let (progress, notices) = Folder::with(STATE, folder.bytes(LAST_GOOD)).load();
    assert_eq!(notices, []);
    progress
}

/// Saves all of `burst` while the writer is held up, as it would be by a slow disk.
fn save_in_a_burst(folder: &Folder, burst: impl IntoIterator<Item = Progress>) {
    let gate = Arc::new(Barrier::new(2));
    let hold_up = {
        let gate = Arc::clone(&gate);
        move || _ = (gate.wait(), gate.wait())
    };
    let (mut store, ..) = Store::open(Some(&folder.path), LANGUAGES, hold_up);
    // The writer wakes us to say that it won't touch this file.
    folder.write(SETTINGS, "version = 2");
    store.set(Setting::SwapMarks(true));
    gate.wait();
    burst.into_iter().for_each(|progress| store.save(&progress));
    gate.wait();
}

#[test]
fn any_progress_comes_back_as_it_was_saved() {
    let folder = Folder::missing();
    for progress in (0..50).map(progress).chain([Progress::default()]) {
        assert_eq!(folder.save(&progress), []);
        assert_eq!(folder.load(), (progress, vec![]));
    }
    assert_eq!(folder.names(), [LAST_GOOD, "state.lock", STATE]);
}

#[test]
fn a_first_run_creates_the_folder_and_saves_nothing_until_something_changes() {
    let folder = Folder::missing();
    assert_eq!(folder.save(&Progress::default()), []);
    assert_eq!(folder.names(), ["state.lock"]);
}

#[test]
fn progress_that_is_as_it_was_loaded_is_not_written() {
    let marked = format!("# A save would drop this line.\n{SAMPLE_STATE}");
    let folder = Folder::with(STATE, &marked);
    let (progress, _) = folder.load();
    assert_eq!(folder.save(&progress), []);
    assert_eq!(folder.text(STATE), marked);
}

#[test]
fn a_burst_of_changes_is_one_write() {
    let folder = Folder::missing();
    folder.save(&progress(0));
    save_in_a_burst(&folder, (1..=50).map(progress));
    assert_eq!((last_good(&folder), folder.load().0), (progress(0), progress(50)));
}

#[test]
fn clearing_the_records_clears_the_last_good_copy_too() {
    let folder = Folder::missing();
    for progress in [progress(1), progress(2), without_records(progress(2))] {
        assert_eq!(folder.save(&progress), []);
    }
    assert_eq!(last_good(&folder), without_records(progress(2)));
}

#[test]
fn a_clearing_counts_even_if_new_records_come_before_it_is_written() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    save_in_a_burst(&folder, [without_records(progress(1)), progress(2)]);
    assert_eq!(last_good(&folder), progress(2));
}

#[test]
fn the_last_good_copy_stands_in_for_a_missing_state() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    fs::rename(folder.path.join(STATE), folder.path.join(LAST_GOOD)).unwrap();
    assert_eq!(folder.load(), (progress(1), vec![]));

    assert_eq!(folder.save(&progress(2)), []);
    assert_eq!((last_good(&folder), folder.load().0), (progress(1), progress(2)));
}

#[test]
fn each_file_goes_to_its_own_folder() {
    let (data, config) = (Folder::missing(), Folder::missing());
    let folders = Folders { data: Some(data.path.clone()), config: Some(config.path.clone()) };
    let (mut store, ..) = Store::open_in(folders, LANGUAGES, || {});
    store.save(&progress(1));
    store.set(Setting::Theme(Theme::Dark));
    drop(store);
    assert_eq!(data.names(), ["state.lock", STATE]);
    assert_eq!(config.names(), [SETTINGS]);
}

#[cfg(unix)]
#[test]
fn a_linked_state_stays_linked_and_its_last_good_copy_is_a_copy() {
    let (folder, elsewhere) = (Folder::with(SETTINGS, ""), Folder::missing());
    elsewhere.save(&progress(1));
    std::os::unix::fs::symlink(elsewhere.path.join(STATE), folder.path.join(STATE)).unwrap();
    assert_eq!(folder.save(&progress(2)), []);
    assert_eq!((last_good(&folder), elsewhere.load().0), (progress(1), progress(2)));
}
