//! A kiosk writes no name, and takes out those that it finds outside the list of players.

use super::*;

#[test]
fn the_names_that_only_matches_hold_are_in_no_file_and_the_round_goes_on() {
    for (keeping, waiting) in [(Keeping::NoNames, 1), (Keeping::Nothing, 0)] {
        for is_migrated in [false, true] {
            let folder = Folder::with(STATE, case("before-kiosk"));
            folder.write("state.last-good.toml", case("before-kiosk"));
            if is_migrated {
                folder.window().does(|it| it.types(Seat::First, "Wanda"));
            }
            let kiosk = folder.window_keeping(keeping);
            assert_eq!(kiosk.session().waiting_matches().len(), waiting);
            drop(kiosk);
            for name in ["Yolanda", "Zebedee", "Quentin", "Xaver", "Wand"] {
                assert_eq!(folder.holders_of(name), [""; 0], "{name}");
            }
        }
    }
}

#[test]
fn players_who_were_saved_outside_the_kiosk_stay_and_its_visitors_leave_no_name() {
    let folder = Folder::with_wins(2);
    let mut kiosk = folder.window_keeping(Keeping::NoNames);
    assert!(kiosk.names().is_empty());
    kiosk.does(|it| it.round_of(&["Eve", "Gus"], X_WINS).round_of(&["Eve", "Gus"], "5 1"));
    drop(kiosk);
    assert_eq!((folder.holders_of("Eve"), folder.window().total("Ada")), (vec![], wins(2)));
    let mut kiosk = folder.window_keeping(Keeping::NoNames);
    assert_eq!(kiosk.does(|it| it.resumes()).session().move_count(), 2);
}

#[test]
fn a_kiosks_save_does_not_grow_with_its_visitors() {
    let folder = Folder::missing();
    let records_after = |visitors| {
        let mut kiosk = folder.window_keeping(Keeping::NoNames);
        kiosk.does(|it| {
            (0..visitors).fold(it, |it, _| it.round_of(&["Ada", "Ben"], X_WINS).does(Action::Idle))
        });
        drop(kiosk);
        folder.load().0.log().iter().len()
    };
    assert_eq!(records_after(1), records_after(20));
}

#[test]
fn a_kiosk_that_keeps_nothing_writes_nothing() {
    let folder = Folder::missing();
    folder.window_keeping(Keeping::Nothing).ada_wins(1);
    assert!(!folder.path.exists());
}
