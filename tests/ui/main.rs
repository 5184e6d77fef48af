//! Clicks and types on the real compiled `.slint` files. Elements are found by their
//! `accessible-id`, so these tests pass however `ui/` is styled, arranged or worded.

#[path = "../support/mod.rs"]
mod support;

mod access;
mod arrows;
mod coach;
mod dashboard;
mod guard_rails;
mod idle;
mod keeping;
mod keyboard;
mod kiosk;
mod ladder;
mod languages;
mod layouts;
mod learning;
mod monkey;
mod names;
mod playing;
mod repaint;
mod review;
mod saving;
mod sounds;
mod ultimate;
mod vanishing;
mod venue;
mod wording;

use slint::platform::Key;
use support::game::{Game, PAUSE};
use support::looking::{COMPUTER, PLAYER_1, PLAYER_2};
use tic_tac_toe::internal::ui::{self, DialogKind, NoticeKind, Outcome, Reason};

const X_WINS: &str = "1 4 2 5 3";
const EMPTY: &str = "... ... ...";

/// How many marks are on the board.
fn marks(game: &Game) -> usize {
    game.board().matches(['X', 'O']).count()
}
