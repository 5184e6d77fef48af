//! Players, as a family meets them: typos, guests, faces and leaving.

use slint::Model;
use tic_tac_toe::session::Action;

use super::*;
use crate::kit::scenes::steps::{family, friends, win_stars};

/// The named players, from the dashboard.
fn everybody(game: &Game) -> Vec<String> {
    let people = game.press("seat-1").players().get_people();
    let names = people.iter().map(|person| person.player.name.to_string());
    let names = names.filter(|name| !name.is_empty()).collect();
    game.press("back");
    names
}

#[test]
fn a_corrected_name_keeps_its_stars() {
    let game = Game::new();
    win_stars(&game).settle().fill("name-1", "Adah").key(Key::Return);
    game.has_dialog(DialogKind::Rename).settle().press("confirm").press("menu");
    assert_eq!((game.value("name-1"), game.dashboard().get_choices().stars), ("Adah".into(), 2));
    assert_eq!(everybody(&game), ["Adah"]);
}

#[test]
fn a_guest_keeps_a_win_by_taking_a_name() {
    let game = Game::new();
    game.press("mode-two-players").press("start").play(X_WINS).settle();
    // No Enter: leaving the screen ends the typing too.
    game.fill("name-1", "Mia").press("menu").press("records").mentions("record-heading", "Mia");
    assert_eq!(tally(&game), (1, 0, 0));
}

#[test]
fn a_name_that_is_being_typed_when_the_game_closes_is_kept_unless_it_needs_a_question() {
    for (name, kept) in [("", ["Ben", "Eve"]), ("Ada", ["Ada", "Ben"])] {
        let game = Game::new();
        game.start_between(name, "Ben").play(X_WINS).settle().fill("name-1", "Eve");
        assert_eq!(everybody(&game.restart()), kept);
    }
}

#[test]
fn the_next_child_does_not_finish_anothers_round() {
    let game = Game::between_friends("1 4 2 5");
    game.press("menu").fill("name-1", "Eve").press("continue").mentions("waiting-1", "Ada");
    game.press("back").key(Key::Return).has_board(EMPTY);
    game.press("menu").fill("name-1", "Ada").press("continue").has_board("XX. OO. ...");
}

#[test]
fn typing_past_anothers_name_asks_nothing_and_ending_on_it_offers_to_join() {
    let game = Game::new();
    family(&game).press("continue").press("waiting-1").settle();
    game.fill("name-1", "Cyd").lacks("dialog").key(Key::Return).has_dialog(DialogKind::Rename);
    game.settle().press("confirm");
    game.fill("name-1", "Cy").key(Key::Return).has_dialog(DialogKind::Join).press("cancel");
    assert_eq!(game.value("name-1"), "Cyd");
    game.fill("name-1", "Cy").key(Key::Return).settle().press("confirm").press("menu");
    assert_eq!(everybody(&game), ["Ben", "Cy", "Mia"]);
    assert_eq!(tally(game.press("records")), (2, 0, 0));
}

#[test]
fn a_new_player_has_the_name_and_the_face_that_they_chose() {
    let game = Game::new();
    game.press("seat-1").press("new-player").fill("player-name", "Mia").press("face-owl");
    game.press("done");
    let game = game.restart();
    let seated = game.dashboard().get_players().row_data(0).unwrap();
    assert_eq!((seated.name.as_str(), seated.face), ("Mia", ui::Who::Owl));
}

type WayOut = fn(&Game);

/// Every way in which the typing can end on a player's page.
const WAYS_OUT: [(&str, WayOut); 8] = [
    ("Enter", |game| _ = game.key(Key::Return)),
    ("Esc", |game| _ = game.key(Key::Escape)),
    ("Tab", |game| _ = game.key(Key::Tab)),
    ("an arrow", |game| _ = game.key(Key::DownArrow)),
    ("Done", |game| _ = game.tap("done")),
    ("the back arrow", |game| _ = game.tap("back")),
    ("the browser's Back", |game| game.view.apply(Action::BrowserBack)),
    ("a screen reader's Done", |game| _ = game.activate("done")),
];

/// Types names that raise each question, leaves the field by each way, and says no.
pub fn ask_about_names_by_every_way_out(game: &Game) {
    family(game).settle().press("seat-1");
    for (page, name, question) in [
        ("edit-player-1", "ben", DialogKind::Join),
        ("edit-player-1", "Zoe", DialogKind::Rename),
        ("new-player", "Cy", DialogKind::Taken),
    ] {
        let before = game.press(page).value("player-name");
        for (way, leave) in WAYS_OUT {
            leave(game.settle().fill("player-name", name));
            assert_eq!(game.settle().dialog().get_kind(), question, "by {way}");
            assert_eq!(game.focus(), "cancel", "by {way}");
            assert_eq!(game.key(Key::Escape).lacks("dialog").value("player-name"), before);
        }
        game.settle().press("back");
    }
    assert_eq!(everybody(game.press("back")), ["Ada", "Ben", "Cy", "Mia"]);
}

#[test]
fn a_name_gets_its_question_however_its_field_is_left() {
    ask_about_names_by_every_way_out(&Game::new());
}

#[test]
fn a_second_child_who_types_over_a_name_leaves_the_first_her_stars_and_her_match() {
    let game = Game::new();
    win_stars(&game).settle().fill("name-1", "Zoe").press("menu");
    game.says("dialog-title", "Who is {Zoe}?").says("alternative", "Somebody else");
    game.settle().press("alternative").has_board(EMPTY).has_score("Zoe", 0);
    assert_eq!(marks(game.key("5").settle()), 2);
    assert_eq!(game.press("menu").dashboard().get_choices().stars, 0);
    assert_eq!(game.fill("name-1", "Ada").dashboard().get_choices().stars, 2);
    game.press("continue").press("waiting-1").has_winner("Ada");
}

#[test]
fn a_player_who_types_their_name_into_anothers_round_can_play_with_no_joining() {
    let game = Game::new();
    family(&game)
        .press("continue")
        .press("waiting-1")
        .settle()
        .fill("name-2", "Ada")
        .key(Key::Return);
    game.has_dialog(DialogKind::Join).lacks("alternative").key(Key::Escape);
    game.fill("name-2", "Mia").key(Key::Return);
    game.says("alternative", "Play as {Mia}").settle().press("alternative").has_score("Mia", 0);
    assert_eq!(everybody(game.press("menu")), ["Ada", "Ben", "Cy", "Mia"]);
}

#[test]
fn the_on_screen_keyboard_asks_about_a_name_too() {
    let game = Game::with(|options| options.kiosk = true);
    friends(&game, X_WINS).tap("name-1").key("m").tap("done").has_dialog(DialogKind::Rename);
    assert_eq!(game.focus(), "cancel");
    game.settle().press("confirm").has_winner("Adam");
}

#[test]
fn a_new_player_with_a_taken_name_keeps_the_face_that_they_chose() {
    let game = Game::new();
    family(&game).press("seat-1").press("new-player").fill("player-name", "Cy").press("face-pig");
    game.has_dialog(DialogKind::Taken).settle().press("cancel").has_chosen("face-pig");
    game.fill("player-name", "Cy B").press("done").press("back");
    let seated = game.dashboard().get_players().row_data(0).unwrap();
    assert_eq!((seated.name.as_str(), seated.face), ("Cy B", ui::Who::Pig));
}

#[test]
fn a_player_is_picked_from_the_list() {
    let game = Game::new();
    assert_eq!(family(&game).press("seat-2").press("player-3").value("name-2"), "Cy");
    assert_eq!(game.press("seat-2").press("player-1").value("name-1"), "Cy");
}

#[test]
fn a_removed_player_is_in_no_file() {
    let game = Game::new();
    family(&game).press("seat-1").press("edit-player-4").press("remove-player").press("cancel");
    game.press("remove-player").press("confirm").press("back");
    let game = game.restart();
    assert_eq!(everybody(&game), ["Ada", "Ben", "Cy"]);
    let (_, folder) = game.close();
    for file in std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains("Mia"), "{file:?}");
    }
}

#[test]
fn a_past_round_opens_its_review_and_back_returns_to_the_records() {
    let game = Game::between_friends("1 4 2 5 9 6");
    game.settle().press("play-again").play("5").press("menu").press("records");
    game.press("past-round-1").settle().press("try-again").has_board("XX. OO. ...");
    game.press("back").press("back").shows("past-round-1");
}

#[test]
fn a_star_in_the_records_starts_that_match() {
    let game = Game::between_friends(X_WINS);
    game.press("menu").press("records").press("stars-vanishing-4");
    let opponent = game.playing().get_players().row_data(1).unwrap();
    assert_eq!((opponent.computer, opponent.level), (true, ui::Level::Hard));
    assert_eq!(game.grid().get_game().id, "vanishing");
}

#[test]
fn a_visitors_face_is_forgotten() {
    let game = Game::with(|options| options.kiosk = true);
    let face = |game: &Game| game.dashboard().get_players().row_data(0).unwrap().face;
    let usual = face(&game);
    assert_eq!(face(game.press("seat-1").press("face-panda").press("done")), ui::Who::Panda);
    assert_eq!(face(game.wait(111_000).wait(10_000)), usual);
}
