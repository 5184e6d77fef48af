//! A kiosk's staff page, and the PIN in front of it.

use std::fs;

use slint::platform::{PointerEventButton, WindowEvent};
use tic_tac_toe::sound::Sound;

use super::*;
use crate::kit::game::middle;
use crate::kit::scenes::steps::friends;

const PIN: &str = "staff-pin = 0468";
const MINUTE: u64 = 60_000;

impl Game {
    fn hold(&self, id: &str) -> &Self {
        let (position, button) = (middle(&self.control(id)), PointerEventButton::Left);
        self.wait(PAUSE).send(WindowEvent::PointerPressed { position, button }).wait(2_000);
        self.send(WindowEvent::PointerReleased { position, button }).wait(PAUSE)
    }

    fn try_pin(&self, digits: &str) -> &Self {
        digits.chars().fold(self, |game, digit| game.tap(&format!("pin-{digit}"))).tap("pin-submit")
    }

    /// Goes by way of the About dialog, which a brand's own dashboard has too.
    pub fn as_staff(&self, tab: &str) -> &Self {
        self.tap("about").hold("slint-badge").try_pin("0468").tap(&format!("tab-{tab}"))
    }

    fn is_on(&self, id: &str) -> bool {
        self.control(id).accessible_checked() == Some(true)
    }
}

#[test]
fn there_is_no_staff_page_without_a_pin_or_outside_a_kiosk() {
    for game in [Game::kiosk_with(""), Game::with_file("settings.toml", PIN)] {
        game.hold("about").has_dialog(DialogKind::About).hold("slint-badge").lacks("pin-1");
        game.staff().invoke_open();
        game.wait(0).lacks("pin-1");
    }
}

#[test]
fn a_short_press_on_about_still_opens_it_and_a_long_one_asks_for_the_pin() {
    if kit::optional::is_brand() {
        Game::kiosk_with(PIN).as_staff("status").shows("clock");
        return;
    }
    let game = Game::kiosk_with(PIN);
    game.press("about").has_dialog(DialogKind::About).press("cancel");
    game.hold("about").lacks("dialog").try_pin("0468").shows("clock").press("back");

    game.steer_to("about").key(Key::Return).has_dialog(DialogKind::About).key(Key::Return);
    let text = Key::Return.into();
    game.steer_to("about").wait(PAUSE).send(WindowEvent::KeyPressed { text }).wait(2_000);
    game.keys("04699".chars()).keys([Key::Backspace; 2]).key("8").key(Key::Return).shows("clock");
}

#[test]
fn each_wrong_pin_doubles_the_wait_even_for_the_next_visitor() {
    let game = Game::kiosk_with("staff-pin = 0468\nidle-seconds = 5");
    for seconds in [2, 4, 8] {
        game.staff().invoke_open();
        game.try_pin("468").mentions("detail", &seconds.to_string()).wait(seconds * 1_000 - 900);
        game.staff().invoke_open();
        game.keys("0468".chars()).staff().invoke_submit();
        game.lacks("clock").wait(900);
    }
    game.key(Key::Shift).try_pin("0468").shows("clock");
}

#[test]
fn the_page_closes_when_it_is_left_alone_even_if_visitors_are_never_forgotten() {
    let game = Game::kiosk_with("staff-pin = 0468\nidle-seconds = 0");
    game.as_staff("status").wait(MINUTE - 1).shows("clock").wait(1).lacks("clock").shows("start");
    game.staff().invoke_step_volume(false);
    assert_eq!(game.view.session().settings().volume.percent(), 100);
}

#[test]
fn what_the_staff_set_outlasts_a_visitor_and_a_restart() {
    let game = Game::kiosk_at("2027-01-04T10:00:00Z", "# Ours\nstaff-pin = 0468\n");
    let theme = game.themes().pop().unwrap();
    game.as_staff("visitors")
        .press(&format!("theme-{theme}"))
        .press("volume-down")
        .press("volume-down");
    assert_eq!(game.sounds().len(), 2, "each step of the volume is heard");
    game.press("tab-games").press("offer-3x3").press("start-level-hard").press("tab-hours");
    game.press("keep-hours").press("closes-up").press("copy-day").tap("day-7").press("open-day");
    game.press("tab-visitors").tap("language-en").press("back");
    let set = game.view.session().settings().clone();
    assert_eq!(game.dashboard().get_choices().game.id, "vanishing");

    game.press("sound").press("settings").press("language-automatic").wait(2 * MINUTE);
    assert_eq!(*game.view.session().settings(), set);
    let game = game.restart();
    assert_eq!(*game.view.session().settings(), set);
    let expected = format!(
        r#"# Ours|games = ["vanishing", "ultimate", "five", "3x5", "4x4", "5x5", "6x6"]|keep-hours = true|language = "en"|open-hours = "Mon-Sat 09:00-17:30"|staff-pin = 0468|start-level = "hard"|theme = "{theme}"|volume = 80"#
    );
    let text = fs::read_to_string(game.folder().join("settings.toml")).unwrap();
    let mut lines: Vec<_> = text.lines().collect();
    lines.sort_unstable();
    assert_eq!(lines.join("|"), expected);
    friends(&game, "5");
    assert_eq!(game.sounds(), [Sound::X]);
}

#[test]
fn a_stray_press_loses_neither_the_last_game_nor_the_hours() {
    let game = Game::kiosk_at("", "staff-pin = 0468\ngames = five\nopen-hours = Sun 9-12, 14-18");
    let before = game.view.session().settings().clone();
    assert!(game.as_staff("games").tap("offer-five").is_on("offer-five"));
    assert!(game.press("tab-hours").press("day-7").tap("open-day").is_on("open-day"));
    game.press("keep-hours").press("back");
    let game = game.restart();
    assert!(!game.as_staff("hours").is_on("keep-hours"));
    game.press("keep-hours");
    assert_eq!(*game.view.session().settings(), before);
}

#[test]
fn a_fault_is_shown_to_the_staff_until_they_mend_it() {
    let game = Game::kiosk_at("2027-01-04T10:00:00Z", "staff-pin = 0468\nvolume = loud");
    game.lacks("fault").as_staff("status").mentions("fault", "volume").mentions("clock", "10:00");
    game.press("tab-visitors").press("volume-down").press("tab-status").lacks("fault");
}

#[test]
fn the_staff_are_told_that_the_hours_are_ignored_until_the_clock_is_set() {
    let game = Game::kiosk_at("", "staff-pin = 0468\nopen-hours = 9-17");
    game.as_staff("status").shows("fault").lacks("opening");
    game.at("2027-01-04T10:00:00Z").as_staff("status").lacks("fault").shows("opening");
}
