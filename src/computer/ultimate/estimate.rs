//! A guess at how the player to move stands, without looking ahead.
//!
//! The chance of a line of small boards is that of winning all three, and a player's prospects are
//! the sum over the eight lines. The weights come from the results of rounds of self-play.

use super::chances;
use super::score::Score;
use crate::game::Ultimate;
use crate::game::squares::Squares;

/// The score of a lead in prospects of one whole line.
const LINE: f32 = 5_000.0;

/// What it is worth to be the player to move.
const TURN: f32 = 50.0;

/// A choice of boards is worth this much more, and multiplies the player's prospects.
const CHOICE: f32 = 350.0;
const CHOICE_FACTOR: f32 = 1.7;

/// Keeps estimates well clear of the scores of proofs.
const MOST: f32 = 20_000.0;

/// `None` if there is nothing to guess, because no way of playing on gives either player a line.
pub fn estimate(position: &Ultimate) -> Option<Score> {
    let mover = position.to_move();
    let (mut own, mut other) = ([0.0; 9], [0.0; 9]);
    for board in Squares::ALL.iter() {
        [own[board.index()], other[board.index()]] =
            chances::of(position.marks(board, mover), position.marks(board, mover.other()));
    }
    let (own, other) = (prospects(own), prospects(other));
    let (factor, bonus) = if position.has_choice() { (CHOICE_FACTOR, CHOICE) } else { (1.0, 0.0) };
    let score = LINE * (factor * own - other) + TURN + bonus;
    (own + other > 0.0).then_some(score.clamp(-MOST, MOST) as Score)
}

#[inline]
fn prospects([a, b, c, d, e, f, g, h, i]: [f32; 9]) -> f32 {
    let rows = a * b * c + d * e * f + g * h * i;
    let columns = a * d * g + b * e * h + c * f * i;
    rows + columns + a * e * i + c * e * g
}
