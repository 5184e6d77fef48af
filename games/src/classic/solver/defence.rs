//! Two ways to show, without a search, that an attacker can be kept from any line.
//!
//! **The Erdős–Selfridge bound.** Call the total weight of an attacker's needs their potential.
//!
//! A move by the attacker doubles the weight of the lines through its cell, and a move by the
//! defender wipes that weight out. A defender who always takes the heaviest cell therefore removes
//! at least what the attacker's next move adds. If the potential starts below the weight of one
//! finished line it stays there, and no line is finished.

use crate::classic::race::PerCell;
use crate::classic::side::Need;
use crate::{Cell, Cells};

fn potential(needs: &[Need]) -> u32 {
    needs.iter().map(|need| need.weight).sum()
}

/// Whether the Erdős–Selfridge bound proves that an attacker with `needs` can't make a line, when
/// the defender moves first.
pub fn fails_moving_second(needs: &[Need]) -> bool {
    potential(needs) < Need::MET
}

/// Whether the bound stops an attacker who is to move, and so can at most double the potential
/// first.
pub fn fails_moving_first(needs: &[Need]) -> bool {
    2 * potential(needs) < Need::MET
}

/// Whether a pairing strategy can be found that stops an attacker who is to move and has `needs`.
///
/// **Pairing.** A defender sets two free cells aside, and takes one whenever the attacker takes the
/// other. No line through both can then be finished.
///
/// A line through only one cell of the pair is counted as if the attacker had that cell already,
/// which can only overestimate the attacker. The pair can then be ignored, since the defender plays
/// there only in reply. Pairs are set aside until the potential bound stops the remaining lines.
///
/// Any set of pairs that works is a proof, so pairs may be chosen greedily. Failing to find a set
/// only costs more search.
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
    /// For each cell, the total weight of the lines in `needs` that pass through the cell.
    load: PerCell<u32>,
    /// The few lines that share two cells with the tightest. Only they can hold one of its pairs.
    in_line: Vec<Need>,
}

impl Unpaired {
    fn new(needs: Vec<Need>) -> Self {
        let mut load = PerCell::filled(0);
        for need in &needs {
            need.cells.iter().for_each(|cell| load[cell] += need.weight);
        }
        Self { needs, load, in_line: Vec::new() }
    }

    /// The best pair within the tightest line, or `None` if that line needs only one cell.
    fn best_pair(&mut self) -> Option<Cells> {
        let tightest = self.tightest()?.cells;
        self.in_line.clear();
        for &need in &self.needs {
            if !(need.cells & tightest).is_one_at_most() {
                self.in_line.push(need);
            }
        }
        let mut cells = tightest.iter();
        let mut best = None;
        while let Some(first) = cells.next() {
            for second in cells.clone() {
                best = best.max(Some((self.merit(first, second), first, second)));
            }
        }
        best.map(|(_, first, second)| Cells::from(first) | second.into())
    }

    /// Among the lines that need the fewest cells, the line whose cells carry the most load.
    fn tightest(&self) -> Option<&Need> {
        let heaviest = self.needs.iter().map(|need| need.weight).max()?;
        let demand = |need: &&Need| need.cells.iter().map(|cell| self.load[cell]).sum::<u32>();
        self.needs.iter().filter(|need| need.weight == heaviest).max_by_key(demand)
    }

    /// Scores a pair: twice the weight of the lines that it stops, minus the weight of the lines
    /// that it doubles.
    fn merit(&self, first: Cell, second: Cell) -> i64 {
        let pair = Cells::from(first) | second.into();
        let through_both = self.in_line.iter().filter(|need| need.includes(pair));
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
