//! Clicks and types on the real compiled `.slint` files. Elements are found by their accessible
//! labels, so these tests pass however `ui/` is styled or arranged.

#[path = "../support/mod.rs"]
mod support;

mod access;
mod coach;
mod dashboard;
mod keeping;
mod keyboard;
mod kiosk;
mod monkey;
mod playing;
mod repaint;

mod guard_rails {
    mod contrast;
    mod languages;
    mod layout;
    mod sources;
    mod wiring;
}

use slint::platform::Key;
use support::game::{Game, PAUSE};

const X_WINS: &str = "1 4 2 5 3";
const EMPTY: &str = "... ... ...";

/// How many marks are on the board.
fn marks(game: &Game) -> usize {
    game.board().matches(['X', 'O']).count()
}
