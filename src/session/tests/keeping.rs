//! Records, settings and the kiosk.

use super::*;

/// Each tally as "name-opponent wins/ties/losses", with a star if it was assisted.
fn tallies(session: &Session) -> Vec<String> {
    let name =
        |who: &Who| who.seat().map_or(who.name().as_str().into(), |seat| format!("{seat:?}"));
    let mut lines = Vec::new();
    for (who, tallies) in session.progress().records.iter() {
        for (pairing, Tally { wins, ties, losses }) in tallies {
            let opponent = match &pairing.opponent {
                Opponent::Computer(level) => level.to_string(),
                Opponent::Person(who) => name(who),
            };
            let star = if pairing.assisted { "*" } else { "" };
            lines.push(format!("{}-{opponent} {wins}/{ties}/{losses}{star}", name(who)));
        }
    }
    lines
}

#[test]
fn a_round_is_recorded_once_at_its_first_ending_under_the_names_of_that_moment() {
    let mut session = Session::between_friends("");
    session.does([rename(Seat::First, "Ada")]).plays(X_WINS);
    session
        .does([rename(Seat::First, "Eve"), Action::Undo, Action::Redo, Action::Undo])
        .plays("9 6");
    session.does([Action::Menu, Action::Continue, Action::Reset, Action::Confirm]);
    assert_eq!(tallies(&session), ["Ada-Second 1/0/0", "Second-Ada 0/0/1"]);
}

#[test]
fn names_match_whatever_their_letter_case() {
    let mut session = Session::started([]);
    for (name, moves) in [("Weiß", X_WINS), ("WEISS", O_WINS), ("weiẞ", EARLY_TIE)] {
        session.does([rename(Seat::First, name)]).plays(moves).does([Action::PlayAgain]);
    }
    assert_eq!(tallies(&session), ["Weiß-medium 1/1/1"]);
}

#[test]
fn rounds_with_a_hint_or_an_undo_count_apart_and_beat_no_level() {
    let mut session = Session::started([]);
    let beaten = |session: &Session| {
        session.progress().records.highest_beaten(&Who::new(Name::default(), Seat::First))
    };
    session.does([Action::Hint]).thinks().plays(X_WINS).does([Action::PlayAgain]);
    session.plays("9").does([Action::Undo]).plays(X_WINS).does([Action::PlayAgain]);
    session.plays(O_WINS).does([Action::PlayAgain]);
    assert_eq!(beaten(&session), None);
    session.plays(X_WINS);
    assert_eq!(tallies(&session), ["First-medium 1/0/1", "First-medium 2/0/0*"]);
    assert_eq!(beaten(&session), Some(Level::Medium));
}

#[test]
fn clearing_the_records_asks_first() {
    let mut session = Session::between_friends(X_WINS);
    session.does([Action::Menu, Action::OpenRecords, Action::ClearRecords, Action::Back]);
    assert_eq!(tallies(&session).len(), 2);
    session.does([Action::ClearRecords, Action::Confirm]).refuses(Action::ClearRecords);
    assert!(tallies(&session).is_empty());
}

#[test]
fn a_rule_changes_only_from_the_next_round() {
    let mut session = Session::between_friends("1");
    session.sets(Setting::EarlyTies(false)).plays("2 3 7 8 9");
    assert_eq!(session.points(), [0, 0, 1]);
    assert_eq!(session.does([Action::PlayAgain]).plays(EARLY_TIE).series().outcome(), None);
}

#[test]
fn scores_stay_with_the_player_when_the_marks_swap() {
    let mut session = Session::between_friends("1");
    session
        .sets(Setting::SwapMarks(true))
        .does([Action::Reset])
        .plays(X_WINS)
        .does([Action::PlayAgain]);
    let opener = session.series().to_move().unwrap();
    assert_eq!((opener.seat, opener.mark), (Seat::Second, Mark::X));
    assert_eq!(session.plays(X_WINS).points(), [1, 1, 0]);
}

#[test]
fn a_kiosk_has_no_exit_no_records_and_no_setting_but_the_language() {
    let mut session = Session::fresh().into_kiosk();
    session.refuses(Action::Exit);
    session.refuses(Action::OpenRecords);
    session.does([Action::OpenSettings, Action::Set(Setting::Language(Some("de".into())))]);
    session.refuses(Action::Set(Setting::EarlyTies(false)));
    session.does([Action::Back, Action::Start]).plays(X_WINS).refuses(Action::Exit);
    assert!(tallies(&session).is_empty());
}

#[test]
fn only_a_kiosk_forgets_its_visitor() {
    Session::between_friends("1").refuses(Action::Idle);
    let mut session = Session::fresh().into_kiosk();
    session.does([rename(Seat::First, "Ada"), Action::Start]).plays(X_WINS);
    session.sets(Setting::Language(Some("de".into()))).does([Action::Reset, Action::Idle]);
    assert_eq!(
        (session.progress(), session.settings()),
        (&Progress::default(), &Settings::default())
    );
    assert_eq!((session.screen(), session.dialog()), (&Screen::Dashboard, None));
}

#[test]
fn different_names_have_their_own_records_in_order() {
    let [ada, ben] = ["ada", "Ben"].map(|name| Who::new(Name::new(name), Seat::First));
    assert!(ada != ben && ada < ben);
}

#[test]
fn a_setting_changes_at_once() {
    let mut session = Session::fresh();
    session.does([Action::OpenSettings, Action::Set(Setting::Theme(Theme::Dark))]);
    assert_eq!(session.settings().theme, Theme::Dark);
}
