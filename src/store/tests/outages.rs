//! A folder or a file that can't be written.

use super::*;

const DRAFT: &str = "state.toml.new";

/// A file in the folder's place stops even an administrator from creating it.
pub fn blocked() -> Folder {
    let folder = Folder::missing();
    fs::write(&folder.path, "").unwrap();
    folder
}

pub fn unblock(folder: &Folder) {
    fs::remove_file(&folder.path).unwrap();
}

/// What the system says of a [`blocked`] folder.
fn cannot_create(folder: &Folder) -> Fault {
    Fault::Unwritable(fs::create_dir_all(&folder.path).unwrap_err().to_string())
}

fn set_read_only(folder: &Folder, name: &str, read_only: bool) {
    let mut permissions = fs::metadata(folder.path.join(name)).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(folder.path.join(name), permissions).unwrap();
}

#[test]
fn an_outage_is_no_news_until_there_is_something_to_save() {
    assert_eq!(blocked().load().1, []);
}

#[test]
fn an_outage_is_reported_once_in_the_systems_words_and_holds() {
    let folder = blocked();
    let mut run = folder.start();
    run.store.save(&progress(1));
    assert_eq!(run.next_fault(), Some(cannot_create(&folder)));
    run.store.save(&progress(2));
    run.store.set(theme("dark"));
    run.store.writer.finish();
    assert!(run.woken.try_recv().is_err());
    assert_eq!(run.quit(), [not_saving(STATE, cannot_create(&folder))]);
}

#[test]
fn saving_resumes_by_itself() {
    let folder = blocked();
    let mut run = folder.start();
    run.store.save(&progress(1));
    run.store.set(theme("dark"));
    assert_eq!(run.next_fault(), Some(cannot_create(&folder)));
    unblock(&folder);
    assert_eq!(run.next_fault(), None);
    assert_eq!(run.quit(), []);

    let run = folder.start();
    assert_eq!((run.progress, run.settings.theme), (progress(1), Some("dark".into())));
}

#[test]
fn the_outage_follows_each_save() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    for (number, read_only) in (1..).zip([true, false, true, false]) {
        set_read_only(&folder, STATE, read_only);
        run.store.save(&progress(number));
        assert_eq!(run.next_fault(), read_only.then_some(Fault::ReadOnly));
    }
}

#[test]
fn quitting_tries_once_more() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    fs::create_dir(folder.path.join(DRAFT)).unwrap();
    let mut run = folder.start();
    run.store.save(&progress(1));
    assert!(matches!(run.next_fault(), Some(Fault::Unwritable(_))));
    assert_eq!(folder.text(STATE), SAMPLE_STATE);

    fs::remove_dir(folder.path.join(DRAFT)).unwrap();
    assert_eq!(run.quit(), []);
    assert_eq!(folder.load().0, progress(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_outage_that_costs_nothing_already_saved() {
    let folder = Folder::missing();
    folder.save(&moves_on(1));
    let before = folder.text(STATE);
    // The failed draft is removed, and this link with it, so the next try finds room.
    std::os::unix::fs::symlink("/dev/full", folder.path.join(DRAFT)).unwrap();
    let mut run = folder.start();
    run.store.save(&moves_on(2));
    assert_eq!(run.next_fault(), Some(fs::write("/dev/full", "a").unwrap_err().into()));
    assert_eq!(run.quit(), []);
    assert_eq!((folder.text(LAST_GOOD), folder.load().0), (before, moves_on(2)));
}

#[test]
fn read_only_files_are_loaded_and_not_replaced() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    folder.write(SETTINGS, "theme = 'dark'");
    for name in [STATE, SETTINGS] {
        set_read_only(&folder, name, true);
    }
    assert_eq!(folder.save(&progress(1)), [not_saving(STATE, Fault::ReadOnly)]);
    assert_eq!(folder.set(theme("light")), [not_saving(SETTINGS, Fault::ReadOnly)]);
    assert_eq!(folder.text(STATE), SAMPLE_STATE);
    assert_eq!(folder.start().settings.theme.as_deref(), Some("dark"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_lock_that_cannot_be_created_gives_the_reason_for_that() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let lock = folder.path.join("state.lock");
    // As in a read-only folder, which an administrator could write in: it is not there to be read.
    std::os::unix::fs::symlink("missing/", &lock).unwrap();
    let refusal = fs::File::create(&lock).unwrap_err();
    assert_ne!(refusal.kind(), fs::File::open(&lock).unwrap_err().kind());
    assert_eq!(folder.save(&progress(1)), [not_saving(STATE, refusal.into())]);
}

#[test]
fn with_no_home_the_game_plays_on() {
    let (mut store, ..) =
        Store::open(&Files::default(), Keeping::Everything, &offered(), || {}).unwrap();
    store.save(&progress(1));
    store.set(Setting::EarlyTies(false));
    store.writer.finish();
    assert_eq!(store.take_news().outage, Some(Fault::NoHome.about(STATE)));
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_removed_is_created_and_locked_again() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    fs::remove_dir_all(&folder.path).unwrap();
    fs::write(&folder.path, "").unwrap();
    run.store.save(&progress(1));
    assert_eq!(run.next_fault(), Some(cannot_create(&folder)));
    unblock(&folder);
    run.store.save(&progress(2));
    assert_eq!(run.next_fault(), None);
    assert_eq!(folder.load().1, [not_saving(STATE, Fault::Locked)]);
    run.quit();
    assert_eq!(folder.load(), (progress(2), vec![]));
}

#[cfg(unix)]
#[test]
fn a_save_that_was_removed_is_written_again_at_exit() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let run = folder.start();
    fs::remove_dir_all(&folder.path).unwrap();
    assert_eq!(run.quit(), []);
    assert_eq!(folder.load(), (samples::sample_progress(), vec![]));
}
