//! What a kiosk counts in `usage.csv`.

use std::fs;

use super::*;
use crate::kit::scenes::steps::{friends, solve, solve_lesson};

const MONDAY: &str = "2027-01-04T10:00:00Z";

/// Each row's date, and its counts that are not zero.
fn counts(game: Game) -> Vec<String> {
    let (_, folder) = game.close();
    let text = fs::read_to_string(folder.path().join("usage.csv")).unwrap_or_default();
    let mut rows = text.lines().map(|line| line.split(','));
    let headings = rows.next().into_iter().flatten();
    let spelt = |row| {
        let cells = headings.clone().zip(row).filter(|&(_, cell)| cell != "0");
        cells.map(|(heading, cell)| format!("{cell} {heading}")).collect::<Vec<_>>().join(", ")
    };
    rows.map(spelt).collect()
}

#[test]
fn visits_rounds_and_minutes_are_counted_for_each_day() {
    let game = Game::kiosk_at(MONDAY, "");
    // A round is begun and finished once, however often it is undone.
    friends(&game, "1")
        .call("undo")
        .settle()
        .play(X_WINS)
        .settle()
        .call("undo")
        .settle()
        .play("3")
        .settle();
    game.wait(60_000).press("play-again").play("5").wait(120_000);
    friends(game.at("2027-01-06T10:00:00Z").call("board-4x4"), "b2");
    let expected = [
        "2027-01-04 date, 1 visits, 2 minutes in use, 2 3x3 begun, 1 3x3 finished",
        "2027-01-05 date",
        "2027-01-06 date, 1 visits, 1 minutes in use, 1 4x4 begun",
    ];
    assert_eq!(counts(game), expected);
}

#[test]
fn lessons_and_puzzles_are_counted_even_with_no_clock() {
    let game = Game::kiosk_at("", "");
    solve_lesson(game.call("learn")).app().invoke_back();
    solve(game.call("puzzles"));
    let expected =
        "clock not set date, 1 visits, 1 minutes in use, 1 lessons finished, 1 puzzles solved";
    assert_eq!(counts(game), [expected]);
}

#[test]
fn the_staff_see_counts_that_are_not_yet_written_and_are_no_visit_themselves() {
    let game = Game::kiosk_at(MONDAY, "staff-pin = 0468");
    friends(&game, X_WINS).wait(120_000);
    game.as_staff("status").mentions("visits", "1").mentions("rounds", "1").shows("use-chart");
}

#[test]
fn a_setting_turns_it_off_and_a_desktop_counts_nothing() {
    for game in [Game::kiosk_at(MONDAY, "count-use = false"), Game::new()] {
        friends(&game, X_WINS);
        assert!(counts(game).is_empty());
    }
}
