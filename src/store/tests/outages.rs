//! A folder or a file that can't be written.

use super::*;

/// A file in the folder's place stops even an administrator from creating it.
fn blocked() -> Folder {
    let folder = Folder::missing();
    fs::write(&folder.path, "").unwrap();
    folder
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
fn an_outage_is_told_in_the_systems_words_and_saving_resumes_by_itself() {
    let folder = blocked();
    let cause = Fault::Unwritable(fs::create_dir_all(&folder.path).unwrap_err().to_string());
    let mut window = folder.window();
    window.ada_wins(1).app.apply(Setting::Sound(false).into());
    assert_eq!(window.until(|it| it.fault().is_some()).fault(), Some(cause));
    fs::remove_file(&folder.path).unwrap();
    window.until(|it| it.fault().is_none());

    let other = folder.window();
    assert_eq!((other.total("Ada"), other.session().settings().sound), (wins(1), false));
}

#[test]
fn read_only_files_are_loaded_and_not_changed_and_quitting_tries_once_more() {
    let folder = Folder::with_wins(1);
    folder.write(SETTINGS, "theme = 'dark'");
    let before = folder.text(SAVE);
    [SAVE, SETTINGS].iter().for_each(|name| set_read_only(&folder, name, true));
    assert_eq!(folder.set(theme("light")), [not_saving(SETTINGS, Fault::ReadOnly)]);
    let mut window = folder.window();
    window.ada_wins(1).until(|it| it.fault() == Some(Fault::ReadOnly));
    assert_eq!((folder.text(SAVE), window.total("Ada")), (before, wins(2)));

    set_read_only(&folder, SAVE, false);
    drop(window);
    assert_eq!(folder.window().total("Ada"), wins(2));
}

#[test]
fn an_import_that_cannot_be_written_says_that_nothing_was_kept() {
    let (folder, export) = (Folder::with_wins(1), Folder::with_wins(2).bytes(SAVE));
    set_read_only(&folder, SAVE, true);
    let mut window = folder.window();
    assert!(matches!(window.picks(&export).import_outcome(), Err(NotImported::NotKept(_))));
    set_read_only(&folder, SAVE, false);
    assert_eq!(window.ada_wins(1).total("Ada"), wins(2));
    drop(window);
    assert_eq!(folder.window().total("Ada"), wins(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_costs_a_rewrite_nothing_that_was_saved() {
    let folder = Folder::with_wins(2);
    // The failed temporary file is removed, and this link with it, so the retry succeeds.
    std::os::unix::fs::symlink("/dev/full", folder.path.join("records.jsonl.new")).unwrap();
    let mut run = folder.start();
    run.records.remove(&who("Ben"));
    run.store.save(run.records.take_unsaved());
    while folder.path.join("records.jsonl.new").is_symlink() {
        std::thread::yield_now();
    }
    assert_eq!(run.quit(), []);
    assert_eq!((folder.window().total("Ada"), folder.holders_of("Ben")), (wins(2), vec![]));
}

#[test]
fn a_copy_that_is_stuck_with_the_lock_delays_saving_and_loses_nothing() {
    let folder = Folder::with_wins(1);
    let lock = fs::File::open(folder.path.join("records.lock")).unwrap();
    lock.lock().unwrap();
    let mut window = folder.window();
    window.ada_wins(1).until(|it| it.fault() == Some(Fault::Locked));
    lock.unlock().unwrap();
    window.until(|it| it.fault().is_none());
    assert_eq!(folder.window().total("Ada"), wins(2));
}

#[test]
fn with_no_home_the_game_plays_on() {
    let (mut store, mut records, _) =
        Store::open(&Files::default(), Keeping::Everything, &offered(), || {}).unwrap();
    records.finish_lesson(&who("Ada"), "block");
    store.save(records.take_unsaved());
    store.finish();
    assert_eq!(store.take_news().outage, Some(Fault::NoHome.about(SAVE)));
}
