//! A folder that can't be written, or that another copy of the game is using.

use std::fs;

use super::{Folder, LANGUAGES, LAST_GOOD, SAMPLE_STATE, SETTINGS, STATE, progress};
use crate::session::{Setting, Theme};
use crate::store::folders::Folders;
use crate::store::{Notice, Store};

const DRAFT: &str = "state.toml.new";

/// A file in the folder's place stops even an administrator from creating it.
fn blocked() -> Folder {
    let folder = Folder::missing();
    fs::write(&folder.path, "").unwrap();
    folder
}

fn unblock(folder: &Folder) {
    fs::remove_file(&folder.path).unwrap();
}

#[test]
fn an_outage_is_no_news_until_there_is_something_to_save() {
    assert_eq!(blocked().load().1, []);
}

#[test]
fn an_outage_is_reported_once_however_much_is_lost_to_it() {
    let folder = blocked();
    let mut run = folder.start();
    run.store.save(&progress(1));
    assert_eq!(run.news(), [Notice::CannotSave]);
    run.store.save(&progress(2));
    run.store.set(Setting::Theme(Theme::Dark));
    assert_eq!(run.quit(), []);
}

#[test]
fn saving_resumes_by_itself() {
    let folder = blocked();
    let mut run = folder.start();
    run.store.set(Setting::Theme(Theme::Dark));
    run.store.save(&progress(1));
    assert_eq!(run.news(), [Notice::CannotSave]);
    unblock(&folder);
    assert_eq!(run.news(), [Notice::SavingAgain]);
    assert_eq!(run.quit(), []);

    let run = folder.start();
    assert_eq!((run.progress, run.settings.theme), (progress(1), Theme::Dark));
}

#[test]
fn quitting_tries_once_more() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    fs::create_dir(folder.path.join(DRAFT)).unwrap();
    let mut run = folder.start();
    run.store.save(&progress(1));
    assert_eq!(run.news(), [Notice::CannotSave]);
    assert_eq!(folder.text(STATE), SAMPLE_STATE);

    fs::remove_dir(folder.path.join(DRAFT)).unwrap();
    assert_eq!(run.quit(), [Notice::SavingAgain]);
    assert_eq!(folder.load().0, progress(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_outage_that_costs_nothing_already_saved() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    let before = folder.text(STATE);
    // The failed draft is removed, and this link with it, so the next try finds room.
    std::os::unix::fs::symlink("/dev/full", folder.path.join(DRAFT)).unwrap();
    assert_eq!(folder.save(&progress(2)), [Notice::CannotSave, Notice::SavingAgain]);
    assert_eq!((folder.text(LAST_GOOD), folder.load().0), (before, progress(2)));
}

#[test]
fn read_only_files_are_loaded_and_not_replaced() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    folder.write(SETTINGS, "theme = 'dark'");
    for path in [STATE, SETTINGS].map(|name| folder.path.join(name)) {
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }
    assert_eq!(folder.save(&progress(1)), [Notice::CannotSave]);
    assert_eq!(folder.set(Setting::Theme(Theme::Light)), [Notice::CannotSave]);
    assert_eq!(folder.text(STATE), SAMPLE_STATE);
    assert_eq!(folder.start().settings.theme, Theme::Dark);
}

#[test]
fn with_no_home_the_game_plays_on() {
    let (mut store, ..) = Store::open_in(Folders { data: None, config: None }, LANGUAGES, || {});
    store.save(&progress(1));
    store.set(Setting::EarlyTies(false));
    drop(store.writer.take());
    assert_eq!(store.take_notices(), [Notice::CannotSave]);
}

#[test]
fn a_saved_game_that_appears_later_is_never_overwritten() {
    for name in [STATE, LAST_GOOD] {
        let folder = blocked();
        let mut run = folder.start();
        unblock(&folder);
        folder.write(name, SAMPLE_STATE);
        run.store.save(&progress(1));
        assert_eq!(run.quit(), [Notice::CannotSave]);
        assert_eq!(folder.text(name), SAMPLE_STATE);
        assert_eq!(folder.names().len(), 2, "only the lock is new");
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_removed_is_created_and_locked_again() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    fs::remove_dir_all(&folder.path).unwrap();
    fs::write(&folder.path, "").unwrap();
    run.store.save(&progress(1));
    assert_eq!(run.news(), [Notice::CannotSave]);
    unblock(&folder);
    run.store.save(&progress(2));
    assert_eq!(run.news(), [Notice::SavingAgain]);
    assert_eq!(folder.load().1, [Notice::SecondCopy]);
    run.quit();
    assert_eq!(folder.load(), (progress(2), vec![]));
}

#[test]
fn a_second_copy_loads_the_game_but_saves_nothing_even_when_the_first_has_gone() {
    let folder = Folder::missing();
    folder.save(&progress(1));
    let (mut first, mut second) = (folder.start(), folder.start());
    assert_eq!(second.progress, progress(1));
    first.store.save(&progress(2));
    assert_eq!(first.quit(), []);

    second.store.save(&progress(3));
    second.store.set(Setting::Theme(Theme::Dark));
    assert_eq!(second.quit(), [Notice::SecondCopy]);
    assert_eq!(folder.load(), (progress(2), vec![]));
    assert!(!folder.path.join(SETTINGS).exists());
}

#[test]
fn a_second_copy_does_not_even_move_a_damaged_file() {
    let folder = Folder::missing();
    let _first = folder.start();
    folder.write(STATE, "damaged");
    assert_eq!(folder.load().1, [Notice::SecondCopy]);
    assert_eq!(folder.text(STATE), "damaged");
}

#[test]
fn a_copy_that_could_not_lock_at_first_yields_to_one_that_did() {
    let folder = blocked();
    let mut early = folder.start();
    unblock(&folder);
    let _late = folder.start();
    early.store.save(&progress(1));
    assert_eq!(early.quit(), [Notice::SecondCopy]);
    assert_eq!(folder.names(), ["state.lock"]);
}
