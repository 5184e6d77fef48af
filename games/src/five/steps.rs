//! How each step of the dial plays Five in a row.

use std::ops::Range;

use super::MASTER_BUDGET;
use super::field::Field;
use super::rules::{DIRECTIONS, Five, along};
use super::runs::Run;
use super::spots::Spot;
use crate::dial::{Dial, Setting};
use crate::{Mark, Rules};

/// Each step's attention, budget and slack. `benches/levels.rs` checks that they are evenly spaced.
pub const DIAL: Dial = Dial {
    steps: [
        Setting::new(0, 0, 2_000),
        Setting::new(17, 0, 1_500),
        Setting::new(29, 0, 1_000),
        Setting::new(55, 0, 800), // Easy
        Setting::new(90, 0, 600),
        Setting::new(135, 0, 500),
        Setting::new(195, 0, 400),
        Setting::new(270, 0, 350),
        Setting::new(380, 10, 300), // Medium
        Setting::new(450, 30, 250),
        Setting::new(520, 70, 200),
        Setting::new(620, 160, 150),
        Setting::new(750, 400, 110),
        Setting::new(1_000, 1_000, 90), // Hard
        Setting::new(1_000, 2_200, 75),
        Setting::new(1_000, 5_000, 60),
        Setting::new(1_000, 13_000, 50),
        Setting::new(1_000, 45_000, 40),
        Setting::new(1_000, MASTER_BUDGET, 20), // Master
    ],
    opening_slack: 400,
};

/// How hard a move at `spot` is to notice, going by the plainest line that it makes or spoils. A
/// longer line is plainer, and a diagonal or a line with a gap is less plain. A cell on no line at
/// all is never noticed by a low step, which therefore stays near the action.
pub fn obscurity(position: &Five, field: &Field, spot: Spot) -> Range<u16> {
    let of_line = |mark: Mark, run: Run, direction @ (down, across): (i8, i8)| {
        let touching = |way: i8| {
            let cells = (1..).map_while(|steps| along(spot.cell(), direction, way * steps));
            cells.take_while(|&cell| position.mark_at(cell) == Some(mark)).count()
        };
        let is_split = touching(1).max(touching(-1)) + 1 < usize::from(run.marks());
        let plain = match run {
            Run::Five if mark == field.mover() => return Some(55),
            Run::Five => 110,
            Run::OpenFour => 450,
            _ if run.marks() > 2 || (run.marks() == 2 && !is_split) => 600,
            _ => return None,
        };
        Some(plain + plain / 3 * (u16::from(is_split) + u16::from(down != 0 && across != 0)))
    };
    let lines = Mark::BOTH.into_iter().flat_map(|mark| {
        let runs = field.runs(spot, mark).into_iter().zip(DIRECTIONS);
        runs.filter_map(move |(run, direction)| of_line(mark, run, direction))
    });
    match lines.min() {
        // The very lowest steps see no more in a threat than in any other cell beside a mark.
        Some(most @ ..600) => 15..most,
        Some(most) => 0..most,
        None => 600..1_000,
    }
}
