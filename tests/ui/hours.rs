//! A kiosk's screen follows the venue's opening hours.

use slint::{ComponentHandle, LogicalPosition};

use super::*;

const MINUTE: u64 = 60_000;
const HOURS: &str = "open-hours = \"Mon-Sat 9-17\"";

fn rest(game: &Game) -> ui::Rest {
    game.ui().global::<ui::RestAdapter>().get_rest()
}

fn touch(game: &Game) -> &Game {
    game.tap_at(LogicalPosition::new(1.0, 1.0))
}

#[test]
fn it_never_goes_dark_while_open_and_is_bright_when_the_doors_open() {
    let game = Game::kiosk_at("2027-01-04T09:00:00+01:00", HOURS);
    assert!(!rest(game.wait(60 * MINUTE).at("2027-01-04T16:59:00+01:00")).is_dark);
    assert!(rest(game.at("2027-01-04T17:00:00+01:00")).is_dark);
    assert_eq!(rest(game.at("2027-01-05T09:00:00+01:00")), ui::Rest::default());
}

#[test]
fn while_closed_a_touch_wakes_it_for_one_visit() {
    for settings in [HOURS.into(), format!("{HOURS}\nidle-seconds = 0")] {
        let game = Game::kiosk_at("2027-01-03T12:00:00Z", &settings);
        assert!(rest(&game).is_dark);
        assert!(!rest(touch(&game).wait(MINUTE).press("start").wait(2 * MINUTE - 1)).is_dark);
        assert!(rest(game.wait(1)).is_dark);
    }
}

#[test]
fn closing_time_does_not_interrupt_a_visitor() {
    let game = Game::kiosk_at("2027-01-04T16:59:00Z", HOURS);
    assert!(!rest(game.press("start").at("2027-01-04T17:00:00Z")).is_dark);
    assert!(rest(game.wait(MINUTE)).is_dark);
}

#[test]
fn summer_time_moves_the_hours_with_the_venues_clocks() {
    // The same time in UTC, on the Mondays before and after the clocks go forward.
    let game = Game::kiosk_at("2027-03-22T08:30:00+01:00", HOURS);
    assert!(rest(&game).is_dark && !rest(game.at("2027-03-29T09:30:00+02:00")).is_dark);
}

#[test]
fn the_hours_are_ignored_until_the_clock_is_set() {
    let game = Game::kiosk_at("", HOURS);
    assert!(!rest(game.wait(29 * MINUTE)).is_dark && rest(game.wait(MINUTE)).is_dark);
    assert!(!rest(game.at("2027-01-04T12:00:00Z")).is_dark);
}
