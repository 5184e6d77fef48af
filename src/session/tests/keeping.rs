//! Records and settings.

use super::*;

/// Formats each tally as "name-opponent wins/ties/losses", with a `*` if the tally is assisted.
fn tallies(session: &Session) -> Vec<String> {
    let name =
        |who: &Who| who.seat().map_or(who.name().as_str().into(), |seat| format!("{seat:?}"));
    let mut lines = Vec::new();
    for who in session.records.everybody() {
        for (matchup, Tally { wins, ties, losses }) in &session.records.profile(who).tallies {
            let opponent = match &matchup.opponent {
                Rival::Computer(level) => level.to_string(),
                Rival::Person(who) => name(who),
                other => format!("{other:?}").to_lowercase(),
            };
            let star = if matchup.assisted { "*" } else { "" };
            lines.push(format!("{}-{opponent} {wins}/{ties}/{losses}{star}", name(who)));
        }
    }
    lines
}

#[test]
fn a_round_is_recorded_once_at_its_first_ending_and_follows_its_player() {
    let mut session = Session::between_friends("");
    session.does(rename(Seat::First, "Ada")).plays(X_WINS);
    session
        .does(rename(Seat::First, "Eve"))
        .does(Confirm)
        .does(Undo)
        .does(Redo)
        .does(Undo)
        .plays("9 6");
    session.does(Menu).resumes().does(Reset).does(Confirm);
    assert_eq!(tallies(&session), ["Eve-Second 1/0/0", "Second-Eve 0/0/1"]);
}

#[test]
fn names_match_whatever_their_letter_case() {
    let mut session = Session::fresh();
    for (name, moves) in [("Weiß", X_WINS), ("WEISS", O_WINS), ("weiẞ", EARLY_TIE)] {
        session.does(rename(Seat::First, name));
        _ = session.does(Start).tries(Confirm.into());
        session.plays(moves).does(Menu);
    }
    assert_eq!(tallies(&session), ["Weiß-medium 1/1/1"]);
}

#[test]
fn rounds_with_a_hint_or_an_undo_count_apart_and_earn_no_star() {
    let mut session = Session::started([]);
    session.does(Hint).thinks().plays(X_WINS).does(PlayAgain);
    session.plays("9").does(Undo).plays(X_WINS).does(PlayAgain);
    session.plays(O_WINS).does(PlayAgain);
    assert_eq!(session.stars(Level::Medium), 0);
    session.plays(X_WINS);
    assert_eq!(tallies(&session), ["First-medium 1/0/1", "First-medium 2/0/0*"]);
    assert_eq!(session.stars(Level::Medium), 1);
}

#[test]
fn clearing_the_records_asks_first() {
    let mut session = Session::between_friends(X_WINS);
    session.does(Menu).does(OpenSettings).does(ClearRecords).does(Back);
    assert_eq!(tallies(&session).len(), 2);
    session.does(ClearRecords).does(Confirm);
    assert!(tallies(&session).is_empty());
}

#[test]
fn a_rule_changes_only_from_the_next_round() {
    let mut session = Session::between_friends("1");
    session.sets(Setting::EarlyTies(false)).plays("2 3 7 8 9");
    assert_eq!(session.points(), [0, 0, 1]);
    assert_eq!(session.does(PlayAgain).plays(EARLY_TIE).series().ending(), None);
}

#[test]
fn scores_stay_with_the_player_when_the_marks_swap() {
    let mut session =
        Session::started([Choice::Mode(Mode::TwoPlayers), Choice::Starter(Starter::TakeTurns)]);
    session.plays("1").does(Reset).does(Confirm).plays(X_WINS).does(PlayAgain);
    let opener = session.series().to_move().unwrap();
    assert_eq!((opener.seat, opener.mark), (Seat::Second, Mark::X));
    assert_eq!(session.plays(X_WINS).points(), [1, 1, 0]);
}

#[test]
fn a_kiosk_has_no_exit_no_records_and_no_setting_but_the_language() {
    let mut session = Session::fresh().into_kiosk();
    session.refuses(Exit);
    session.refuses(OpenRecords);
    session.does(OpenSettings).does(Setting::Language(Some("de".into())));
    session.refuses(Setting::EarlyTies(false));
    session.refuses(ClearRecords);
    session.does(Back).does(Start).plays(X_WINS).refuses(Exit);
    assert!(tallies(&session).is_empty());
}

#[test]
fn different_names_have_their_own_records_in_order() {
    let [ada, ben] = ["ada", "Ben"].map(|name| Who::new(Name::new(name), Seat::First));
    assert!(ada != ben && ada < ben);
}

#[test]
fn a_setting_changes_at_once() {
    let mut session = Session::fresh();
    session.does(OpenSettings).does(Setting::Theme("dark".into()));
    assert_eq!(session.settings().theme.as_deref(), Some("dark"));
}

#[test]
fn a_round_against_oneself_is_not_recorded() {
    let mut session = Session::between_friends("");
    session.does(rename(Seat::First, "Sam")).does(rename(Seat::Second, "sam")).plays(X_WINS);
    assert_eq!((session.points(), tallies(&session).len()), ([1, 0, 0], 0));
}

#[test]
fn the_computers_name_is_a_label_that_its_match_goes_on_under() {
    let mut session = Session::started([]);
    session.plays("1 4").does(Menu).types(Seat::Second, "Hal").resumes();
    assert_eq!(session.series().lineup.player(Seat::Second).name.as_str(), "Hal");
    session.does(rename(Seat::Second, "Eve")).plays("2 5 3");
    assert_eq!(tallies(&session), ["First-medium 1/0/0"]);
}

#[test]
fn exit_asks_even_on_the_dashboard_while_the_game_is_not_saving() {
    let mut session = Session::fresh();
    assert_eq!(session.does(Action::Saving(false)).does(Exit).dialog(), Some(Dialog::Quit));
    assert!(session.does(Back).does(Action::Saving(true)).quits_on(Exit));
}
