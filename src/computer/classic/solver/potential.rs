//! **The Erdős–Selfridge bound.** Call the total weight of an attacker's needs their potential.
//!
//! A move by the attacker doubles the weight of the lines through its cell, and a move by the
//! defender wipes that weight out. A defender who always takes the heaviest cell therefore removes
//! at least what the attacker's next move adds. If the potential starts below the weight of one
//! finished line it stays there, and no line is finished.

use crate::computer::classic::side::Need;

pub fn of(needs: &[Need]) -> u32 {
    needs.iter().map(|need| need.weight).sum()
}

/// Whether the bound stops an attacker who must wait for the defender's move.
pub fn fails_moving_second(needs: &[Need]) -> bool {
    of(needs) < Need::MET
}

/// Whether it stops an attacker who is to move, and so can at most double the potential first.
pub fn fails_moving_first(needs: &[Need]) -> bool {
    2 * of(needs) < Need::MET
}
