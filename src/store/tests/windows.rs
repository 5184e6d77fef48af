//! Several windows on one folder, and files that are changed under them.

use super::*;
use crate::session::{Choice, GameAction, Mode, Screen};

#[test]
fn a_run_that_changes_nothing_writes_nothing() {
    let folder = Folder::missing();
    drop(folder.window());
    assert!(!folder.path.exists());

    let folder = Folder::with_wins(1);
    let before = folder.text(SAVE);
    drop(folder.window());
    assert_eq!(folder.text(SAVE), before);
}

#[test]
fn a_move_appends_and_outdated_lines_do_not_pile_up() {
    let folder = Folder::with_wins(1);
    let before = folder.text(SAVE);
    folder.window().does(|it| it.resumes().does(GameAction::PlayAgain).plays("5"));
    assert!(
        folder.text(SAVE).starts_with(&before) && folder.text(SAVE).contains(r#""played":"b2""#)
    );

    let mut window = folder.window();
    window.does(|it| it.resumes());
    for _ in 0..400 {
        window.does(|it| it.plays("1").does(GameAction::Undo));
    }
    drop(window);
    assert!(folder.text(SAVE).lines().count() < 510);
    assert_eq!(folder.window().session().series().round.undone().len(), 1);
}

#[test]
fn a_second_window_that_is_closed_first_keeps_its_rounds() {
    let folder = Folder::missing();
    let mut first = folder.window();
    first.ada_wins(1);
    folder.window().ada_wins(2);
    first.until(|it| it.total("Ada") == wins(3)).ada_wins(1);
    drop(first);
    assert_eq!(folder.window().total("Ada"), wins(4));
}

#[test]
fn an_older_copy_that_is_put_back_under_a_running_game_loses_no_round() {
    let folder = Folder::with_wins(1);
    let older = folder.bytes(SAVE);
    let mut window = folder.window();
    window.ada_wins(3);
    folder.window().until(|it| it.total("Ada") == wins(4));
    folder.write(SAVE, older);
    drop(window);
    assert_eq!(folder.window().total("Ada"), wins(4));
}

#[test]
fn two_computers_saves_that_are_swapped_back_and_forth_count_once() {
    let folder = Folder::with(STATE, case("this-computer"));
    let mut window = folder.window();
    for name in ["other-computer", "this-computer"].repeat(3) {
        // Once another window sees this window's new round, this window has also migrated the old
        // save.
        folder.write(STATE, case(name));
        window.does(|it| it.round_of(&["Eve"], X_WINS));
        let rounds = window.total("Eve");
        folder.window().until(|it| it.total("Eve") == rounds);
    }
    window.until(|it| it.names().contains(&"Cy"));
    drop(window);
    let window = folder.window();
    assert_eq!([window.total("Ada"), window.total("Cy")], [wins(1); 2]);
}

#[test]
fn a_player_who_is_removed_in_one_window_is_not_saved_again_by_another() {
    let folder = Folder::with_wins(1);
    let (mut one, mut other) = (folder.window(), folder.window());
    other.does(|it| it.resumes().does(GameAction::PlayAgain));
    one.removes("Ben");
    drop(one);
    // The other window acts once before it learns of the removal, and once after.
    other.does(|it| it.plays("5")).until(|it| it.names() == ["Ada"]);
    assert_eq!(*other.session().screen(), Screen::Dashboard);
    other.does(|it| it.does(Choose(Choice::Level(Level::Hard.into()))));
    drop(other);
    assert_eq!(folder.holders_of("Ben"), [""; 0]);
    assert_eq!(folder.window().total("Ada"), wins(1));
}

#[test]
fn each_window_keeps_its_own_players_and_follows_a_match_that_both_have_open() {
    let folder = Folder::missing();
    let (mut one, mut other) = (folder.window(), folder.window());
    let starts = |it: &mut Session, name| {
        it.does(Choose(Choice::Mode(Mode::TwoPlayers))).types(Seat::First, name).does(Start);
    };
    one.does(|it| (starts(it, "Ada"), it.plays("1")).1);
    other.does(|it| (starts(it, "Cy"), it.plays("5")).1);
    one.until(|it| it.session().records().matches().count() == 2).does(|it| it.plays("2"));
    assert_eq!(one.session().first_on_dashboard(), who("Ada"));

    let mut third = folder.window();
    third.does(|it| it.types(Seat::First, "Ada"));
    third.until(|it| it.session().waiting_match().is_some_and(|it| it.round.played().len() == 2));
    third.does(|it| it.resumes().plays("3"));
    one.until(|it| it.session().move_count() == 3);
    assert_eq!(other.until(|_| true).session().move_count(), 1);
}

#[test]
fn a_window_takes_up_anothers_settings_and_an_editors() {
    let folder = Folder::missing();
    let mut window = folder.window();
    assert_eq!(folder.set(theme("dark")), []);
    window.until(|it| it.session().settings().theme.as_deref() == Some("dark"));
    folder.write(SETTINGS, "theme = 'dark'\nsound = off\ncolour = 1");
    window.until(|it| !it.session().settings().sound);
    assert!(matches!(window.app.notices.current(), Some(Notice::UnknownKey { line: 3, .. })));
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_removed_is_written_again_at_once() {
    for more in [0, 1] {
        let folder = Folder::with_wins(2);
        let mut window = folder.window();
        let bin = tempfile::tempdir().unwrap();
        fs::rename(&folder.path, bin.path().join("removed")).unwrap();
        let has_save = || {
            std::thread::sleep(Duration::from_millis(10));
            folder.path.join(SAVE).exists()
        };
        assert!((0..6000).any(|_| has_save()));
        window.ada_wins(more);
        drop(window);
        assert_eq!(folder.window().total("Ada"), wins(2 + more as u32));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_save_stays_linked() {
    let (folder, elsewhere) = (Folder::with(SETTINGS, ""), Folder::with_wins(1));
    std::os::unix::fs::symlink(elsewhere.path.join(SAVE), folder.path.join(SAVE)).unwrap();
    folder.window().ada_wins(1).removes("Ben");
    assert_eq!((elsewhere.window().total("Ada"), elsewhere.holders_of("Ben")), (wins(2), vec![]));
}

#[test]
fn each_file_goes_to_its_own_folder() {
    let (data, config) = (Folder::missing(), Folder::missing());
    let folders = Folders { data: Some(data.path.clone()), config: Some(config.path.clone()) };
    let files = Files { folders, ..Files::default() };
    let (store, records, settings) =
        Store::open(&files, Keeping::Everything, &offered(), || {}).unwrap();
    let mut app = App::saving_to(Session::new(records, settings, 1), store);
    app.apply(Setting::Sound(false).into());
    app.apply(Choose(Choice::Game(game("five"))).into());
    drop(app);
    assert_eq!(
        (data.names(), config.names()),
        (vec![SAVE.into(), "records.lock".into()], vec![SETTINGS.into()])
    );
}
