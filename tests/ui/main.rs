//! Clicks and types on the real compiled `.slint` files. Elements are found by their
//! `accessible-id`, so these tests pass however `ui/` is styled or arranged.

#[path = "../../examples/design/kit/mod.rs"]
pub mod kit;

mod access;
mod arrows;
mod brands;
mod coach;
mod dashboard;
mod derived;
mod english;
mod fidget;
mod five;
mod game_words;
mod guard_rails;
mod hours;
mod idle;
mod keeping;
mod keyboard;
mod kiosk;
mod ladder;
mod languages;
mod layouts;
mod learning;
mod links;
mod lists;
mod looking;
mod matches;
mod monkey;
mod names;
mod person;
mod players;
mod playing;
mod reentry;
mod repaint;
mod review;
mod saving;
mod sounds;
mod staff;
mod studying;
mod ultimate;
mod usage;
mod vanishing;
mod venue;
mod wording;

use kit::game::{Game, PAUSE};
use looking::{COMPUTER, PLAYER_1, PLAYER_2};
use slint::platform::Key;
use tic_tac_toe::view::ui::{self, DialogKind, NoticeKind, Outcome, Reason};

const X_WINS: &str = "1 4 2 5 3";
const EMPTY: &str = "... ... ...";

/// How many marks are on the board.
fn marks(game: &Game) -> usize {
    game.board().matches(['X', 'O']).count()
}

/// The wins, ties and losses of the player whose records are open.
fn tally(game: &Game) -> (i32, i32, i32) {
    let ui::Tally { wins, ties, losses, .. } = game.records().get_total();
    (wins, ties, losses)
}
