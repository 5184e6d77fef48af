//! Players: their names and faces, joining and removing them, and their past rounds.

use super::*;

const FIRST: Seat = Seat::First;
const SECOND: Seat = Seat::Second;

fn call(name: &str) -> PlayerAction {
    PlayerAction::Name(Name::new(name))
}

impl Session {
    fn names(&self) -> Vec<&str> {
        self.records().players().map(|who| who.name().as_str()).collect()
    }

    fn faces(&self) -> [Face; 2] {
        Seat::BOTH.map(|seat| self.face(self.progress().setup.lineup().player(seat)))
    }

    fn mentions(&self, name: &str) -> bool {
        format!("{:?}", self.saved()).to_lowercase().contains(&format!("\"{name}\"").to_lowercase())
    }
}

#[test]
fn a_new_name_becomes_a_player_when_their_first_round_ends() {
    let mut session = Session::fresh();
    assert!(session.types(FIRST, "Mia").does(Start).plays("1 4 2 5").names().is_empty());
    assert_eq!(session.plays("3").names(), ["Mia"]);
}

#[test]
fn typing_on_the_dashboard_changes_no_player() {
    let mut session = Session::fresh();
    let records = session.round_of(&["Mi"], X_WINS).records().profile(&who("Mi")).clone();
    assert_eq!(session.types(FIRST, "Mia").stars(Level::Medium), 0);
    assert_eq!(session.types(FIRST, "MI").stars(Level::Medium), 1);
    assert_eq!((session.names(), session.records().profile(&who("Mi"))), (vec!["Mi"], &records));
    session.resumes().refuses(Action::Rename(FIRST, Name::new("M")));
}

#[test]
fn a_corrected_name_keeps_everything_in_a_round_or_on_the_players_screen() {
    let mut before = Session::fresh();
    before.round_of(&["Mai", "Ben"], X_WINS).round_of(&["Mai"], "1 5 9 2 4 3 7").catches_up();
    let profile = before.records().profile(&who("Mai")).clone();
    assert!(!profile.learner.misses.is_empty());
    let in_round = before
        .clone()
        .does(Continue)
        .does(Resume(0))
        .does(rename(FIRST, "Mia"))
        .does(Confirm)
        .does(Menu)
        .clone();
    let on_screen =
        before.edits("Mai").does(call("Mia")).does(Confirm).does(Back).does(Back).clone();
    for session in [in_round, on_screen] {
        assert_eq!(session.names(), ["Ben", "Mia"]);
        assert_eq!(*session.records().profile(&who("Mia")), profile);
        assert_eq!((session.stars(Level::Medium), session.waiting_points()), (1, Some([1, 0])));
        assert!(!session.mentions("Mai") && session.records().matches().count() == 2);
    }
}

#[test]
fn somebody_else_in_a_round_gets_their_own_match_and_the_player_keeps_everything() {
    let mut session = Session::fresh();
    session.round_of(&["Ada"], X_WINS).resumes().does(PlayAgain).plays("5 1");
    let before = session.clone();
    session.does(rename(FIRST, "Zoe"));
    assert_eq!(session.dialog(), Some(Dialog::Rename(who("Ada"), who("Zoe"))));
    assert_eq!(session.clone().does(Back).progress(), before.progress());

    assert_eq!((session.does(SomebodyElse).points(), session.move_count()), ([0; 3], 0));
    session.plays(O_WINS);
    assert_eq!(["Ada", "Zoe"].map(|name| session.records().total_stars(&who(name))), [1, 0]);
    assert_eq!(session.first_on_dashboard(), who("Zoe"));

    session.does(rename(FIRST, "ada"));
    assert_eq!(session.dialog(), Some(Dialog::Join(who("Zoe"), who("Ada"))));
    assert_eq!(session.does(SomebodyElse).series(), before.series());
    assert_eq!(session.does(Menu).types(FIRST, "Zoe").waiting_points(), Some([0, 1]));
}

#[test]
fn somebody_else_takes_the_seat_whose_name_was_typed_over() {
    let mut session = Session::fresh();
    session.round_of(&["Ada", "Ben"], X_WINS).types(FIRST, "Ben").types(SECOND, "Ada");
    session.resumes().does(rename(SECOND, "Ada")).refuses(SomebodyElse);
    session.does(Back).does(rename(SECOND, "Zoe")).does(SomebodyElse);
    for lineup in [&session.series().lineup, &session.progress().setup.lineup()] {
        assert_eq!(Seat::BOTH.map(|seat| lineup.player(seat).name.as_str()), ["Ada", "Zoe"]);
    }
    assert_eq!(session.does(Menu).types(SECOND, "Ben").waiting_points(), Some([1, 0]));
}

#[test]
fn somebody_else_on_a_players_screen_becomes_a_player_of_their_own() {
    let mut session = Session::fresh();
    let ada = session.round_of(&["Ada"], X_WINS).records().profile(&who("Ada")).clone();
    assert_eq!(session.edits("Ada").does(call("Zoe")).does(SomebodyElse).names(), ["Ada", "Zoe"]);
    assert_eq!(*session.screen(), Screen::Player(FIRST, who("Zoe")));
    assert_eq!(*session.records().profile(&who("Ada")), ada);
    assert_ne!(session.faces()[0], session.records().face(&who("Ada")));
}

#[test]
fn a_player_with_no_records_is_renamed_with_no_question() {
    let mut session = Session::fresh();
    session.does(OpenPlayers(FIRST)).does(PlayersAction::New).does(call("Mai"));
    assert_eq!(session.does(call("Mia")).names(), ["Mia"]);
}

#[test]
fn a_new_player_with_a_taken_name_is_asked_and_keeps_the_chosen_face() {
    let mut session = Session::fresh();
    let own = session.round_of(&["Ada"], X_WINS).faces()[0];
    session.types(FIRST, "").does(OpenPlayers(FIRST)).does(PlayersAction::New);
    assert_eq!(session.clone().does(call("ada")).does(Confirm).faces()[0], own);

    session.does(PlayerAction::Face(Face::Owl)).does(call("ada"));
    assert_eq!(session.dialog(), Some(Dialog::Taken(who("Ada"))));
    assert_eq!(session.clone().does(Confirm).faces()[0], Face::Owl);
    assert_eq!(session.does(Back).does(call("Ada B")).faces()[0], Face::Owl);
    assert_eq!((session.names(), session.records().face(&who("Ada"))), (vec!["Ada", "Ada B"], own));
}

#[test]
fn a_name_can_be_spelt_anew_but_not_taken_away() {
    let mut session = Session::fresh();
    let before = session.round_of(&["mia"], X_WINS).records().clone();
    session.edits("mia").refuses(call(""));
    assert_eq!(session.does(call("Mia")).names(), ["Mia"]);
    assert!(*session.records() != before && session.dialog().is_none());
}

#[test]
fn a_guest_keeps_what_they_have_won_by_taking_a_name() {
    let mut before = Session::fresh();
    before.round_of(&["Ada"], X_WINS).round_of(&[""], X_WINS);
    let in_round = before.clone().resumes().does(rename(FIRST, "Mia")).clone();
    assert_eq!(in_round.reward().unwrap().stars, 1);
    for session in [&in_round, before.edits("").does(call("Mia"))] {
        let records = session.records();
        assert_eq!([who("Mia"), who("")].map(|who| records.total_stars(&who)), [1, 0]);
        assert_ne!(records.face(&who("Mia")), records.face(&who("Ada")));
    }
}

#[test]
fn a_guest_with_nothing_won_becomes_a_player_on_their_screen() {
    let mut session = Session::fresh();
    assert_eq!(session.types(FIRST, "Ada").edits("").does(call("Mia")).names(), ["Mia"]);
}

#[test]
fn a_name_that_exists_offers_to_join_the_two() {
    let mut session = Session::fresh();
    session.round_of(&["Mia"], X_WINS).round_of(&["Mia"], X_WINS).round_of(&["Mai"], X_WINS);
    let face = session.round_of(&["Mai", "Ben"], O_WINS).records().face(&who("Mia"));
    session.edits("Mai").does(call("mia"));
    assert_eq!(session.dialog(), Some(Dialog::Join(who("Mai"), who("Mia"))));
    assert_eq!(session.does(Back).names(), ["Ben", "Mai", "Mia"]);

    assert_eq!(session.does(call("mia")).does(Confirm).names(), ["Ben", "Mia"]);
    assert_eq!(*session.screen(), Screen::Player(FIRST, who("Mia")));
    let (records, mia) = (session.records(), session.records().profile(&who("Mia")));
    assert_eq!(
        (records.total_stars(&who("Mia")), mia.past_rounds(), records.face(&who("Mia"))),
        (2, 4, face)
    );
    let rivals = records.profile(&who("Ben")).rivals();
    assert_eq!(rivals[&Rival::Person(who("Mia"))], Tally { wins: 1, ties: 0, losses: 0 });
}

#[test]
fn one_of_two_namesakes_can_take_another_name() {
    let mut session = Session::fresh();
    session
        .round_of(&["Sam"], X_WINS)
        .round_of(&["Sam", "Sam"], "1")
        .does(Continue)
        .does(Resume(1));
    session.does(rename(SECOND, "Sam B")).plays("4 2 5 3");
    assert_eq!(session.names(), ["Sam", "Sam B"]);
}

#[test]
fn a_player_is_removed_after_a_question_and_the_others_keep_their_counts() {
    let mut session = Session::fresh();
    session.round_of(&["Ben", "Mia"], X_WINS).round_of(&["Ben"], "1").round_of(&["Mia"], "1");
    session.edits("Mia").does(PlayerAction::Remove);
    assert_eq!(session.dialog(), Some(Dialog::Remove(who("Mia"))));
    assert!(session.does(Back).mentions("Mia"));
    assert!(!session.does(PlayerAction::Remove).does(Confirm).mentions("Mia"));
    assert_eq!(*session.screen(), Screen::Players(FIRST));

    let ben = session.records().profile(&who("Ben"));
    assert_eq!(ben.rivals()[&Rival::Former].wins, 1);
    assert_eq!((ben.past_rounds(), session.records().matches().count()), (1, 1));
}

#[test]
fn clearing_everybody_leaves_no_name() {
    let mut session = Session::fresh();
    session.round_of(&["Ben", "Mia"], X_WINS).round_of(&["Eve"], "1").refuses(ClearRecords);
    session.does(OpenSettings).does(ClearRecords).does(Confirm);
    assert!(["Ben", "Mia", "Eve"].iter().all(|name| !session.mentions(name)));
}

#[test]
fn a_seat_takes_a_player_a_guest_or_a_new_player() {
    let mut session = Session::fresh();
    let seated = |session: &Session| {
        Seat::BOTH
            .map(|seat| session.progress().setup.lineup().player(seat).name.as_str().to_owned())
    };
    session.refuses(OpenPlayers(SECOND));
    session.round_of(&["Ada", "Ben"], X_WINS).does(OpenPlayers(FIRST));
    assert_eq!(seated(session.does(PlayersAction::Pick(who("Ben")))), ["Ben", "Ada"]);
    session.does(OpenPlayers(SECOND)).does(PlayersAction::Pick(Who::guest(SECOND)));
    assert_eq!(seated(&session), ["Ben", ""]);

    session.does(OpenPlayers(SECOND)).does(PlayersAction::New).refuses(call(" "));
    session.does(PlayerAction::Face(Face::Owl)).does(call("Noor"));
    assert_eq!(
        (seated(&session), session.faces()[1]),
        (["Ben", "Noor"].map(String::from), Face::Owl)
    );
    assert_eq!(session.does(PlayerAction::Face(Face::Pig)).faces()[1], Face::Pig);
    assert_eq!(session.names(), ["Ada", "Ben", "Noor"]);
}

#[test]
fn eight_players_get_eight_faces_and_keep_the_one_that_they_were_shown() {
    let mut session = Session::fresh();
    let guests = session.does(Choose(Choice::Mode(Mode::TwoPlayers))).faces();
    assert_eq!(guests, [Face::Fox, Face::Bunny]);
    for names in [["A", "B"], ["C", "D"], ["E", "F"], ["G", "H"]] {
        let shown = session.round_of(&names, "").faces();
        assert_eq!(session.round_of(&names, X_WINS).faces(), shown);
    }
    let is_worn = |face| session.records().players().any(|who| session.records().face(who) == face);
    assert!(Face::ALL.iter().copied().all(is_worn));
}

#[test]
fn a_kiosks_visitor_picks_a_face_sees_no_player_and_is_forgotten() {
    let mut family = Session::fresh();
    family.round_of(&["Ada"], X_WINS).round_of(&["Ben"], "");
    let mut session = family.restarted().into_kiosk();
    assert_eq!(session.types(FIRST, "Ada").waiting_match(), None);
    session.round_of(&["Eve"], "1").round_of(&["Zoe"], X_WINS);
    session
        .does(OpenPlayers(FIRST))
        .does(PlayerAction::Face(Face::Cat))
        .refuses(PlayerAction::Remove);
    assert_eq!((session.does(Back).faces()[0], session.screen()), (Face::Cat, &Screen::Dashboard));
    assert!(!session.mentions("Eve") && !session.mentions("Zoe"));
    assert_eq!(session.does(Idle).faces()[0], Face::Fox);
    assert_eq!(session.types(FIRST, "Eve").waiting_match(), None);
    assert_eq!(session.saved().profile(&who("Ada")), family.records().profile(&who("Ada")));
}

#[test]
fn every_round_is_kept_with_its_day() {
    let mut session = Session::started([]);
    for (day, moves) in (1..=120).zip([X_WINS, O_WINS, EARLY_TIE].into_iter().cycle()) {
        session.set_today(Day(day));
        session.plays(moves).does(Undo).does(Redo).does(PlayAgain);
    }
    let guest = session.records().profile(&who(""));
    assert_eq!(guest.total(), Tally { wins: 40, ties: 40, losses: 40 });
    let past = (0..).map_while(|index| session.records().past_round(&who(""), index));
    assert!(past.clone().map(|past| session.days_ago(past.day)).eq(0..120));
    let latest = past.take(3).map(|past| past.outcome());
    assert!(latest.eq([Value::Draw, Value::Loss, Value::Win]));
}

#[test]
fn a_past_round_is_reviewed_and_tried_again_and_back_returns_to_the_records() {
    let mut session = Session::fresh();
    let progress = session
        .round_of(&["", "Ben"], O_WINS)
        .round_of(&["Ben"], "5")
        .catches_up()
        .progress()
        .clone();
    session.does(OpenRecords).refuses(RecordsAction::Review(1));
    let review = session.does(RecordsAction::Review(0)).thinks().review().unwrap();
    assert!(review.moves().iter().copied().eq(cells(O_WINS)));
    let sides = Mark::BOTH.map(|mark| Who::from(review.lineup().player_of(mark)));
    assert_eq!(sides, [who(""), who("Ben")]);
    session.does(ReviewAction::GoTo(4)).thinks().does(ReviewAction::TryAgain);
    assert_eq!(session.guesses("3"), Cue::Solved);
    assert_eq!(*session.does(Back).does(Back).screen(), Screen::Records(who("Ben")));
    assert_eq!(*session.progress(), progress);
}

#[test]
fn the_records_step_through_everybody_and_a_star_starts_its_match() {
    let mut session = Session::fresh();
    session.round_of(&["Ben", "Ada"], X_WINS).types(FIRST, "Eve").does(OpenRecords);
    for name in ["Ada", "Ben", "Eve", "Ada"] {
        assert_eq!(*session.does(RecordsAction::Next).screen(), Screen::Records(who(name)));
    }
    let series = session.does(RecordsAction::Play(game("4x4"), Level::Hard.into())).series();
    let [ada, computer] = Seat::BOTH.map(|seat| series.lineup.player(seat));
    assert_eq!((ada.name.as_str(), computer.computer), ("Ada", Some(Level::Hard.into())));
    assert_eq!((series.game(), session.overlay()), (game("4x4"), Some(&Overlay::None)));
}

#[test]
fn two_who_are_joined_have_no_match_and_no_rounds_against_each_other() {
    let mut session = Session::fresh();
    session.round_of(&["Leo"], X_WINS).round_of(&["Leo", "Loe"], X_WINS).renames("Loe", "Leo");
    assert_eq!(session.records().profile(&who("Leo")).total(), Tally { wins: 1, ..<_>::default() });
    let modes = Vec::from_iter(session.waiting_matches().iter().map(|it| it.lineup.mode()));
    assert_eq!(modes, [Mode::AgainstComputer]);
    assert_eq!(session.progress().setup.second_name, Name::default());
}

#[test]
fn two_seats_of_one_name_that_become_a_pair_get_that_pairs_match() {
    let mut session = Session::fresh();
    session.round_of(&["Ada", "Ben"], X_WINS).types(Seat::Second, "Ada").does(Start).plays("5");
    assert_eq!(session.does(rename(Seat::Second, "Ben")).points(), [1, 0, 0]);
    assert_eq!(session.restarted().waiting_matches().len(), 2);
}
