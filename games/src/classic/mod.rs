//! Classic: marks stay where they are put, and the first line wins. An exact solver plays it.

mod attack;
mod coach;
mod levels;
mod odds;
mod perfect;
mod quick_win;
mod race;
mod rules;
mod side;
mod solver;

#[cfg(test)]
mod tests;

pub use rules::Classic;

use self::solver::Solver;
use super::Rung::{
    Block, HardWinInOne, HardWinInTwo, Save, WinInFour, WinInOne, WinInThree, WinInTwo,
};
use super::{
    Board, Cancel, Cancelled, Cell, Facts, Finding, Hint, Judgement, Mark, MoveVerdicts, Playable,
    Shape, Step, Value, Verdict,
};

const BOARDS: [Board; 5] = [
    Board {
        shape: Shape::THREE_BY_THREE,
        value: Some(Value::Draw),
        puzzles: &[WinInOne, WinInOne, Block, WinInTwo, Save, WinInThree],
        sample: "a1 c1 b2 a2 c3",
    },
    Board {
        shape: Shape::new(3, 5, 3),
        value: Some(Value::Win),
        puzzles: &[WinInOne, WinInTwo],
        sample: "b1 a2 c2 e1 d3",
    },
    Board {
        shape: Shape::new(4, 4, 4),
        value: Some(Value::Draw),
        puzzles: &[WinInOne, Block, HardWinInTwo],
        sample: "a1 c1 b2 a3 c3 d2 d4",
    },
    Board {
        shape: Shape::new(5, 5, 4),
        value: Some(Value::Draw),
        puzzles: &[HardWinInOne, HardWinInTwo, WinInThree, WinInFour],
        sample: "a1 d2 b2 b4 c3 e3 d4",
    },
    Board {
        shape: Shape::new(6, 6, 4),
        value: Some(Value::Win),
        puzzles: &[HardWinInOne, HardWinInTwo, WinInThree, WinInFour],
        sample: "b2 d2 c3 b4 d4 e3 e5",
    },
];

impl Playable for Classic {
    const FACTS: Facts = Facts {
        id: "classic",
        also_called: &[],
        boards: &BOARDS,
        sides: Some(3..=Self::LONGEST_SIDE),
        is_solved: true,
        has_early_ties: true,
        move_limit: None,
        has_small_boards: false,
        needs_explaining: false,
    };

    type Engine = Solver;

    fn engine(_budget: Option<u32>) -> Solver {
        Solver::default()
    }

    fn choose(
        &self,
        solver: &mut Solver,
        step: Step,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        levels::choose(solver, self, step, seed, cancel)
    }

    fn hint(&self, solver: &mut Solver, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
        coach::hint(solver, self, cancel)
    }

    fn quicker_hint(
        &self,
        _: &mut Solver,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        coach::quicker_hint(self, moves, cancel)
    }

    fn judge(&self, solver: &mut Solver, cancel: &Cancel) -> Result<Judgement, Cancelled> {
        Ok(Judgement { verdict: Verdict::Proved(solver.value(self, cancel)?), best: None })
    }

    fn best_moves(
        &self,
        _: &mut Solver,
        _: usize,
        _: u32,
        _: &Cancel,
    ) -> Result<Vec<Finding>, Cancelled> {
        Ok(Vec::new())
    }

    fn move_verdicts(&self, solver: &mut Solver, cancel: &Cancel) -> MoveVerdicts {
        let values = solver.move_values_until(self, cancel).into_iter();
        values.map(|(cell, value)| (cell, value.map(Verdict::Proved))).collect()
    }

    fn wins_within(&self, mark: Mark, moves: u8, cancel: &Cancel) -> Result<bool, Cancelled> {
        quick_win::wins_within(self, mark, moves, cancel)
    }

    fn suits_a_puzzle(&self, moves: u8) -> bool {
        quick_win::wins_by_threats(self, moves)
    }
}
