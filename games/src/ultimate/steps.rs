//! How each step of the dial plays Ultimate.

use std::ops::Range;

use super::MASTER_BUDGET;
use super::rules::{Spot, Ultimate};
use crate::dial::{Dial, Setting};
use crate::{Cell, Mark, Rules};

/// Each step's attention, budget and slack. `benches/levels.rs` checks that they are evenly spaced.
pub const DIAL: Dial = Dial {
    steps: [
        Setting::new(204, 0, 4_000),
        Setting::new(219, 0, 4_000),
        Setting::new(234, 0, 4_000),
        Setting::new(254, 0, 4_000), // Easy
        Setting::new(325, 0, 3_000),
        Setting::new(400, 0, 2_200),
        Setting::new(475, 0, 1_500),
        Setting::new(520, 17, 1_200),
        Setting::new(600, 30, 1_000), // Medium
        Setting::new(720, 60, 700),
        Setting::new(1_000, 140, 500),
        Setting::new(1_000, 320, 400),
        Setting::new(1_000, 800, 300),
        Setting::new(1_000, 2_200, 220), // Hard
        Setting::new(1_000, 8_000, 150),
        Setting::new(1_000, 35_000, 100),
        Setting::new(1_000, 180_000, 60),
        Setting::new(1_000, 1_000_000, 30),
        Setting::new(1_000, MASTER_BUDGET, 0), // Master
    ],
    opening_slack: 120,
};

/// How hard a move at `spot` is to notice. A cell that finishes a line for either player stands
/// out, though less so if the line is the opponent's or a diagonal.
pub fn obscurity(position: &Ultimate, spot: Spot) -> Range<u16> {
    let of_lines = |mark: Mark| {
        let lines = (position.marks(spot.board, mark) | spot.square.into()).lines();
        lines.map(move |line| {
            let cells = || line.iter().map(|square| square.cell());
            let is_straight =
                |place: fn(_) -> u8| cells().map(place).min() == cells().map(place).max();
            let plain = if mark == position.to_move() { 400 } else { 600 };
            if is_straight(Cell::row) || is_straight(Cell::column) { plain } else { plain + 150 }
        })
    };
    let of_round = position.wins_round(spot, position.to_move()).then_some(240);
    // The very lowest steps see no more in a line than in any other cell.
    let plainest = of_round.or(Mark::BOTH.into_iter().flat_map(of_lines).min());
    plainest.map_or(0..1_000, |most| 200..most)
}
