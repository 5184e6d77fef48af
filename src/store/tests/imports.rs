//! Moving a save from one device to another.

use super::*;
use crate::session::GameAction::*;
use crate::session::{Choice, Face};
use crate::session::{DashboardAction, DialogAction};

#[test]
fn ones_own_export_adds_nothing_after_an_opponent_is_renamed_or_removed() {
    let folder = Folder::with_wins(3);
    let mut window = folder.window();
    let export = window.app.export();
    assert_eq!(window.renames("Ben", "Benny").imports(&export), Added::default());
    assert_eq!((window.total("Ada"), window.names()), (wins(3), vec!["Ada", "Benny"]));

    window.removes("Benny").picks(&export);
    assert!(
        matches!(window.session().dialog(), Some(Dialog::BringBack(it, _)) if it == [who("Ben")])
    );
    assert_eq!(window.does(|it| it.does(LeaveOut)).import_outcome(), Ok(Added::default()));
    assert_eq!((window.total("Ada"), window.names()), (wins(3), vec!["Ada"]));
    drop(window);
    assert_eq!(folder.holders_of("Ben"), [""; 0]);

    let added = folder.window().picks(&export).does(|it| it.does(Confirm)).import_outcome();
    let window = folder.window();
    assert_eq!(added.map(|it| (it.players, it.rounds)), Ok((1, 0)));
    assert_eq!((window.total("Ada"), window.total("Ben").losses), (wins(3), 3));
}

#[test]
fn a_renamed_player_is_still_one_player_with_the_same_stars() {
    let folder = Folder::missing();
    let mut window = folder.window();
    window.does(|it| (0..4).fold(it, |it, _| it.round_of(&["Mia"], X_WINS)));
    let export = window.app.export();
    window.renames("Mia", "Mya").imports(&export);
    assert_eq!((window.names(), window.total("Mya")), (vec!["Mya"], wins(4)));
    assert_eq!(window.session().records().total_stars(&who("Mya")), 2);
}

#[test]
fn rounds_with_the_same_moves_on_two_devices_both_count() {
    let (home, away) = (Folder::with_wins(3), Folder::with_wins(2));
    let (mut home, export) = (home.window(), away.window().app.export());
    let Added { players, rounds, .. } = home.imports(&export);
    assert_eq!((players, rounds), (0, 2));
    assert_eq!(home.imports(&export), Added::default());
    let rounds = home.session().records().profile(&who("Ada")).past_rounds();
    assert_eq!((home.total("Ada"), rounds), (wins(5), 5));
}

#[test]
fn two_devices_that_play_on_from_one_match_lose_no_unaided_win() {
    let (home, away) = (Folder::missing(), Folder::missing());
    let (mut home, mut away) = (home.window(), away.window());
    home.does(|it| (0..3).fold(it, |it, _| it.round_of(&["Ada"], X_WINS)));
    home.does(|it| it.resumes().does(PlayAgain).plays("1 4 2 5"));
    away.imports(&home.app.export());
    away.does(|it| it.resumes().plays("3").does(Menu));
    home.does(|it| it.plays("3").does(PlayAgain).plays("9").does(Undo).plays(X_WINS).does(Menu));
    home.imports(&away.app.export());
    assert_eq!((home.total("Ada"), home.session().stars(Level::Medium)), (wins(6), 3));
}

#[test]
fn a_fresh_device_takes_the_settings_and_the_dashboard_and_a_used_one_neither() {
    let home = Folder::with(SETTINGS, "theme = 'dark'\nscale = 2\nvolume = 40\n");
    let mut window = home.window();
    window.ada_wins(1).does(|it| it.does(Choose(Choice::Game(game("five")))));
    let export = window.app.export();

    let fresh = Folder::missing();
    let mut window = fresh.window();
    assert_eq!(
        window.imports(&export),
        Added { players: 2, rounds: 1, matches: 1, ..<_>::default() }
    );
    assert_eq!(window.session().settings().theme.as_deref(), Some("dark"));
    assert_eq!(window.session().progress().setup.game, game("five"));
    assert_eq!(fresh.text(SETTINGS), "theme = 'dark'\nvolume = 40\n");

    let used = Folder::missing();
    let mut window = used.window();
    window.does(|it| it.round_of(&["Cy"], X_WINS)).imports(&export);
    assert_eq!(window.session().first_on_dashboard(), who("Cy"));
    assert!(!used.path.join(SETTINGS).exists());
}

#[test]
fn a_new_face_travels_and_so_does_a_removal_after_a_question() {
    let (home, away) = (Folder::with_wins(1), Folder::missing());
    let (mut home, mut window) = (home.window(), away.window());
    window.imports(&home.app.export());
    home.removes("Ben").does(|it| it.edits("Ada").does(PlayerAction::Face(Face::Pig)));
    window.picks(&home.app.export());
    assert!(
        matches!(window.session().dialog(), Some(Dialog::Keep(asked, _)) if asked == [who("Ben")])
    );
    assert_eq!(
        window.does(|it| it.does(DialogAction::LeaveOut)).import_outcome().unwrap().removed,
        1
    );
    assert_eq!(window.session().records().face(&who("Ada")), Face::Pig);
    drop(window);
    assert_eq!(away.holders_of("Ben"), [""; 0]);
}

#[test]
fn a_player_who_is_kept_against_a_removal_comes_back_on_the_other_device_too() {
    let (home, away) = (Folder::with_wins(1), Folder::missing());
    let (mut home, mut window) = (home.window(), away.window());
    window.imports(&home.app.export());
    window.picks(&home.removes("Ben").app.export()).does(|it| it.does(DialogAction::Confirm));
    assert_eq!(window.import_outcome().unwrap().removed, 0);
    assert_eq!(home.imports(&window.app.export()).players, 1);
}

#[test]
fn the_export_of_a_device_that_was_cleared_removes_nobody() {
    let (home, tablet) = (Folder::with_wins(2), Folder::missing());
    let (mut home, mut tablet) = (home.window(), tablet.window());
    tablet.imports(&home.app.export());
    tablet.does(|it| it.does(DashboardAction::OpenSettings));
    tablet.does(|it| it.does(Action::ClearRecords).does(DialogAction::Confirm));
    assert_eq!(home.imports(&tablet.app.export()), Added::default());
    assert_eq!(home.total("Ada"), wins(2));
}

#[test]
fn what_is_no_save_is_refused_with_its_cause() {
    let refusal = |file: &[u8]| read_import(file).unwrap_err();
    for junk in [&b""[..], b"hello", b"\x89PNG\0\0", b"{\"id\": 1}\n", b"[1,\n2]"] {
        assert_eq!(refusal(junk), NotImported::NotASave);
    }
    assert_eq!(refusal(b"{\"tic-tac-toe\":5}\n"), NotImported::Newer);
    assert_eq!(refusal(b"version = 4"), NotImported::Newer);
    let cut = &SAMPLE_STATES[2].as_bytes()[..600];
    assert!(matches!(refusal(cut), NotImported::Damaged(cause) if cause.ends_with("cut short")));
}

#[test]
fn a_file_past_the_limit_is_refused_without_being_read() {
    let folder = Folder::with("huge", "");
    let path = folder.path.join("huge");
    fs::File::create(&path).unwrap().set_len(1 << 36).unwrap();
    assert_eq!(transfer::read(&path), Err(NotImported::TooLarge));
    assert!(matches!(transfer::read(&folder.path), Err(NotImported::Unreadable(_))));
}
