//! Players in the save, and two copies of the game that both change them.

use super::*;
use crate::session::tests::{O_WINS, X_WINS, who};
use crate::session::{Action, DialogAction, PlayerAction, Session};

/// Mai and Mia have each beaten Ben once.
fn family() -> Folder {
    let (folder, mut session) = (Folder::missing(), Session::fresh());
    session.round_of(&["Mai", "Ben"], X_WINS).round_of(&["Mia", "Ben"], X_WINS);
    folder.save(session.progress());
    folder
}

/// Renames `name`, joins them to another, or with no new name removes them.
fn change(session: &mut Session, name: &str, to: Option<&str>) {
    session
        .edits(name)
        .does(to.map_or(PlayerAction::Remove, |to| PlayerAction::Name(Name::new(to))));
    _ = session.apply(DialogAction::Confirm.into());
    while session.apply(Action::Back).is_ok() {}
}

/// What is saved after two copies have run side by side, which the second must have heard of.
fn side_by_side(folder: &Folder, deeds: [&dyn Fn(&mut Session); 2]) -> Progress {
    let runs = deeds.map(|deed| (folder.start(), deed));
    let [(first, _), (mut second, mut session)] = runs.map(|(mut run, deed)| {
        let mut session = Session::new(run.progress.clone(), Settings::default(), 1);
        deed(&mut session);
        run.store.save(session.progress());
        (run, session)
    });
    first.quit();
    if let Some(records) = second.news().records {
        second.store.save(session.does(Action::ReplaceRecords(records)).progress());
    }
    second.quit();
    let saved = folder.load().0;
    assert_eq!(tallies(&saved), tallies(session.progress()));
    saved
}

/// Each player's wins and losses, which their past rounds must agree with.
fn tallies(progress: &Progress) -> String {
    let lines = progress.records.players().map(|(who, profile)| {
        let Tally { wins, losses, .. } = profile.total();
        assert_eq!(profile.past_rounds().count() as u32, wins + losses);
        format!("{} {wins}-{losses}", who.name().as_str())
    });
    Vec::from_iter(lines).join(", ")
}

#[test]
fn rounds_follow_a_player_whom_the_other_copy_renames_or_joins() {
    let play = |session: &mut Session| _ = session.round_of(&["Mai", "Ben"], X_WINS);
    for (to, expected) in [
        ("May", "Ben 0-3, May 2-0, Mia 1-0"),
        ("MAI", "Ben 0-3, MAI 2-0, Mia 1-0"),
        ("Mia", "Ben 0-3, Mia 3-0"),
    ] {
        let rename = |session: &mut Session| change(session, "Mai", Some(to));
        for deeds in [[&play as &dyn Fn(&mut _), &rename], [&rename, &play]] {
            let saved = side_by_side(&family(), deeds);
            assert_eq!(tallies(&saved), expected);
            assert!(!format!("{saved:?}").contains("\"Mai\""));
        }
    }
}

#[test]
fn two_copies_that_both_change_players_lose_no_round() {
    for (first, second, expected) in [
        (("Mai", Some("May")), ("Mai", Some("Mo")), "Ben 0-2, May 1-0, Mia 1-0"),
        (("Mai", Some("Mo")), ("Mia", Some("Mo")), "Ben 0-2, Mo 2-0"),
        (("Mai", Some("Mia")), ("Mia", Some("Mai")), "Ben 0-2, Mia 2-0"),
        (("Mia", Some("Mo")), ("Mai", Some("Mia")), "Ben 0-2, Mo 2-0"),
        (("Mai", Some("Mia")), ("Mai", None), "Ben 0-2, Mia 2-0"),
        (("Mai", Some("Mia")), ("Mia", None), "Ben 0-2, Mia 2-0"),
        (("Mai", Some("May")), ("Mai", None), "Ben 0-2, Mia 1-0"),
        (("Mai", None), ("Mia", None), "Ben 0-2"),
    ] {
        let [one, other] =
            [first, second].map(|(name, to)| move |it: &mut Session| change(it, name, to));
        assert_eq!(tallies(&side_by_side(&family(), [&one, &other])), expected);
    }
}

#[test]
fn a_removal_costs_the_other_copy_neither_its_rounds_nor_its_matches() {
    let remove = |session: &mut Session| change(session, "Mai", None);
    let play =
        |session: &mut Session| _ = session.round_of(&["Ben"], O_WINS).round_of(&["Eve"], "5");
    for deeds in [[&play as &dyn Fn(&mut _), &remove], [&remove, &play]] {
        let folder = family();
        let saved = side_by_side(&folder, deeds);
        assert_eq!(tallies(&saved), "Ben 0-3, Mia 1-0");
        assert_eq!((saved.records.matches().count(), folder.holders_of("Mai")), (2, vec![]));
    }
}

#[test]
fn each_copys_open_match_is_kept_for_its_players() {
    let [ada, eve] =
        ["Ada", "Eve"].map(|name| move |it: &mut Session| _ = it.round_of(&[name], "5"));
    let mut session = Session::new(side_by_side(&family(), [&ada, &eve]), Settings::default(), 1);
    for name in ["Ada", "Eve"] {
        assert_eq!(
            session.types(Seat::First, name).waiting_match().unwrap().round.played().len(),
            1
        );
    }
}

#[test]
fn a_player_who_is_removed_is_in_no_file() {
    let folder =
        Folder::with(STATE, include_str!("../../../tests/cases/saves/played-v2.state.toml"));
    let mut session = Session::new(folder.load().0, Settings::default(), 1);
    folder.save(session.round_of(&["Ada", "Ben"], X_WINS).progress());
    assert_eq!(folder.holders_of("Ben"), [LAST_GOOD, STATE, "state.version-2.toml"]);
    change(&mut session, "Ben", None);
    folder.save(session.progress());
    assert_eq!(folder.holders_of("Ben"), [""; 0]);
    assert_eq!(folder.load().0.records.profile(&who("Ada")).rivals()[&Opponent::Former].wins, 3);
}

#[test]
fn a_played_save_of_version_2_becomes_players_and_its_match_goes_on() {
    let (folder, progress) = (Folder::missing(), samples::case("played-v2"));
    folder.save(&progress);
    let session = Session::new(folder.load().0, Settings::default(), 1);
    assert_eq!(*session.progress(), progress);
    let records = session.records();
    let summary = records.players().map(|(who, player)| {
        let Tally { wins, ties, losses } = player.total();
        (who.name().as_str(), player.face, records.total_stars(who), [wins, ties, losses])
    });
    assert!(summary.eq([("Ada", Face::Fox, 3, [7, 1, 2]), ("Ben", Face::Bear, 0, [1, 1, 2])]));
    let learner = session.learner();
    assert_eq!((learner.lessons.len(), learner.puzzles.solved, learner.misses.len()), (1, 1, 1));
    assert_eq!(session.waiting_match().unwrap().round.played().len(), 10);
}

#[test]
fn a_line_that_cannot_be_played_or_read_is_damage() {
    for (from, to, expected) in [
        (" X (+),*", " X (+),", "bad value for rounds"),
        (" X (+),*", " X (+),(", "bad value for rounds"),
        (" X (+),*", " X (+),字", "bad value for rounds"),
        (" X (+),*", " X (+),~", "bad value for rounds"),
        ("9 0 0", "9 0", "bad value for tallies"),
        ("4 assisted", "4 helped", "bad value for tallies"),
        ("block 1", "block 1 1", "bad value for misses"),
        ("b2 c1", "b2 b2", "bad value for matches"),
        ("\"owl\"", "\"dodo\"", "bad value for face"),
        ("[[players]]", "[[player]]", "[[players]] is missing"),
    ] {
        let notices = Folder::with(STATE, SAMPLE_STATE_3.replace(from, to)).load().1;
        let [Notice::StartedAfresh { damage, .. }] = &notices[..] else { panic!("{to}") };
        assert_eq!(damage.flaw.to_string(), expected);
    }
}
