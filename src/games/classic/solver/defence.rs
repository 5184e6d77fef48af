//! Two ways to show, without a search, that an attacker can be kept from any line.
//!
//! **The Erdős–Selfridge bound.** Call the total weight of an attacker's needs their potential.
//!
//! A move by the attacker doubles the weight of the lines through its cell, and a move by the
//! defender wipes that weight out. A defender who always takes the heaviest cell therefore removes
//! at least what the attacker's next move adds. If the potential starts below the weight of one
//! finished line it stays there, and no line is finished.

use crate::games::classic::race::PerCell;
use crate::games::classic::side::Need;
use crate::games::{Cell, Cells};

fn potential(needs: &[Need]) -> u32 {
    needs.iter().map(|need| need.weight).sum()
}

/// Whether the bound stops an attacker who must wait for the defender's move.
pub fn fails_moving_second(needs: &[Need]) -> bool {
    potential(needs) < Need::MET
}

/// Whether it stops an attacker who is to move, and so can at most double the potential first.
pub fn fails_moving_first(needs: &[Need]) -> bool {
    2 * potential(needs) < Need::MET
}

/// Whether pairs can be found that stop an attacker who is to move and has these needs.
///
/// **Pairing.** A defender sets two free cells aside, and takes one whenever the attacker takes the
/// other. No line through both can then be finished.
///
/// A line through only one of them is counted as if the attacker had that cell already, which can
/// only flatter the attacker. The pair is then out of the game, and costs the defender no move but
/// the answers. Pairs are set aside until the potential bound stops the lines that are left.
///
/// Any such pairs are a proof, so they may be chosen greedily: a miss only costs more search.
pub fn pairs_stop(needs: Vec<Need>) -> bool {
    let mut unpaired = Unpaired::new(needs);
    while !fails_moving_first(&unpaired.needs) {
        let Some(pair) = unpaired.best_pair() else { return false };
        unpaired.set_aside(pair);
    }
    true
}

/// The lines that no pair stops yet.
struct Unpaired {
    needs: Vec<Need>,
    /// The weight of those through each cell.
    load: PerCell<u32>,
}

impl Unpaired {
    fn new(needs: Vec<Need>) -> Self {
        let mut load = PerCell::filled(0);
        for need in &needs {
            need.cells.iter().for_each(|cell| load[cell] += need.weight);
        }
        Self { needs, load }
    }

    /// A pair for the line that has the least choice, unless it is down to one cell.
    fn best_pair(&self) -> Option<Cells> {
        let mut cells = self.tightest()?.cells.iter();
        let mut best = None;
        while let Some(first) = cells.next() {
            for second in cells.clone() {
                best = best.max(Some((self.merit(first, second), first, second)));
            }
        }
        best.map(|(_, first, second)| Cells::from(first) | second.into())
    }

    /// Of the lines with the fewest cells, the one whose cells are most in demand.
    fn tightest(&self) -> Option<&Need> {
        let heaviest = self.needs.iter().map(|need| need.weight).max()?;
        let demand = |need: &&Need| need.cells.iter().map(|cell| self.load[cell]).sum::<u32>();
        self.needs.iter().filter(|need| need.weight == heaviest).max_by_key(demand)
    }

    /// The weight that a pair stops counts for it, twice; the weight that it doubles counts against.
    fn merit(&self, first: Cell, second: Cell) -> i64 {
        let pair = Cells::from(first) | second.into();
        let through_both = self.needs.iter().filter(|need| need.includes(pair));
        let stopped: u32 = through_both.map(|need| need.weight).sum();
        let doubled = self.load[first] + self.load[second] - 2 * stopped;
        i64::from(2 * stopped) - i64::from(doubled)
    }

    fn set_aside(&mut self, pair: Cells) {
        self.needs.retain_mut(|need| {
            let stopped = need.includes(pair);
            if stopped {
                need.cells.iter().for_each(|cell| self.load[cell] -= need.weight);
            } else if need.touches(pair) {
                need.cells.iter().for_each(|cell| self.load[cell] += need.weight);
                *need = need.shortened(pair);
            }
            !stopped
        });
    }
}
