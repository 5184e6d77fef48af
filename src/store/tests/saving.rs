//! Saving when nothing is wrong.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::session::Session;
use crate::session::tests::random_play::{RandomPlay, opening, step};
use std::sync::{Arc, Barrier};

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
    let (mut store, ..) =
        Store::open(&folder.files(), Keeping::Everything, &offered(), hold_up).unwrap();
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
    folder.save(&moves_on(1));
    assert_eq!(folder.names(), [LAST_GOOD, "state.lock", STATE]);
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_play_reaches_under_any_names_is_loaded_back_equal(
        runs in prop::collection::vec((opening(), prop::collection::vec(step(), 0..150)), 4),
    ) {
        let (folder, mut left) = (Folder::missing(), Progress::default());
        for (opening, steps) in runs {
            let mut run = folder.start();
            // Debug also shows how each name in the records is spelt, which equality ignores.
            assert_eq!(format!("{:?}", run.progress), format!("{left:?}"));
            let mut play = RandomPlay::new(Session::new(left, Settings::default(), 1));
            for step in opening.into_iter().chain(steps) {
                _ = play.action_for(step).map(|action| play.session.apply(action));
                run.store.save(play.session.progress());
            }
            left = play.session.progress().clone();
            assert_eq!(run.quit(), []);
        }
        assert_eq!(folder.load(), (left, vec![]));
    }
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
    folder.save(&moves_on(0));
    save_in_a_burst(&folder, (1..=50).map(moves_on));
    assert_eq!((last_good(&folder), folder.load().0), (moves_on(0), moves_on(50)));
}

#[test]
fn a_clearing_counts_even_if_new_records_come_before_it_is_written() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    save_in_a_burst(&folder, [without_records(progress(1)), progress(2)]);
    assert_eq!(
        (folder.names(), folder.load().0),
        (vec![SETTINGS.into(), "state.lock".into(), STATE.into()], progress(2))
    );
}

#[test]
fn the_last_good_copy_stands_in_for_a_missing_state() {
    let folder = Folder::missing();
    folder.save(&moves_on(1));
    fs::rename(folder.path.join(STATE), folder.path.join(LAST_GOOD)).unwrap();
    assert_eq!(folder.load(), (moves_on(1), vec![]));

    assert_eq!(folder.save(&moves_on(2)), []);
    assert_eq!((last_good(&folder), folder.load().0), (moves_on(1), moves_on(2)));
}

#[test]
fn each_file_goes_to_its_own_folder() {
    let (data, config) = (Folder::missing(), Folder::missing());
    let folders = Folders { data: Some(data.path.clone()), config: Some(config.path.clone()) };
    let (mut store, ..) =
        Store::open(&Files { folders, ..Files::default() }, Keeping::Everything, &offered(), || {})
            .unwrap();
    store.save(&progress(1));
    store.set(theme("dark"));
    drop(store);
    assert_eq!(data.names(), ["state.lock", STATE]);
    assert_eq!(config.names(), [SETTINGS]);
}

#[cfg(unix)]
#[test]
fn a_linked_state_stays_linked_and_its_last_good_copy_is_a_copy() {
    let (folder, elsewhere) = (Folder::with(SETTINGS, ""), Folder::missing());
    elsewhere.save(&moves_on(1));
    std::os::unix::fs::symlink(elsewhere.path.join(STATE), folder.path.join(STATE)).unwrap();
    assert_eq!(folder.save(&moves_on(2)), []);
    assert_eq!((last_good(&folder), elsewhere.load().0), (moves_on(1), moves_on(2)));
}
