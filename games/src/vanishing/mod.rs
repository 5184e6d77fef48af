//! Vanishing: on 3x3, each player keeps only their last three marks. It is small enough to solve
//! whole, so every answer is exact.

mod computer;
mod rules;
mod table;

#[cfg(test)]
mod tests;

pub use rules::Vanishing;

use self::table::TABLE;
use super::Rung::{Block, HardWinInOne, Save, WinInFour, WinInThree, WinInTwo};
use super::playable::dice;
use super::{
    Board, Cancel, Cancelled, Cell, Facts, Finding, Hint, Judgement, Mark, MoveVerdicts, Playable,
    Rules, Shape, Step, Value, Verdict,
};

impl Playable for Vanishing {
    const FACTS: Facts = Facts {
        id: "vanishing",
        also_called: &[],
        boards: &[Board {
            shape: Shape::THREE_BY_THREE,
            value: Some(Value::Win),
            puzzles: &[HardWinInOne, Block, WinInTwo, Save, WinInThree, WinInFour],
            sample: "a1 b2 c3 b1 b3 a3 c1",
        }],
        sides: None,
        is_solved: true,
        has_early_ties: false,
        move_limit: Some(Self::MOST_MOVES),
        has_small_boards: false,
        needs_explaining: true,
    };

    /// Every answer is read from [`TABLE`], so there is nothing to keep and no search to stop.
    type Engine = ();

    fn engine(_budget: Option<u32>) {}

    fn choose(
        &self,
        (): &mut (),
        step: Step,
        seed: u64,
        _: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        let dice = &mut dice(self, seed);
        Ok(computer::choose(*self, step.draw_level(dice), dice))
    }

    fn hint(&self, (): &mut (), _: &Cancel) -> Result<Option<Hint>, Cancelled> {
        Ok(computer::hint(*self))
    }

    fn quicker_hint(&self, (): &mut (), _: u8, _: &Cancel) -> Result<Option<Hint>, Cancelled> {
        // The ordinary hint is already the quickest win.
        Ok(computer::hint(*self))
    }

    fn judge(&self, (): &mut (), _: &Cancel) -> Result<Judgement, Cancelled> {
        Ok(Judgement { verdict: Verdict::Proved(TABLE.fate(*self).value()), best: None })
    }

    fn best_moves(
        &self,
        _: &mut (),
        _: usize,
        _: u32,
        _: &Cancel,
    ) -> Result<Vec<Finding>, Cancelled> {
        Ok(Vec::new())
    }

    fn move_verdicts(&self, (): &mut (), _: &Cancel) -> MoveVerdicts {
        let moves = TABLE.moves(*self);
        moves.map(|(square, fate)| (square.cell(), Ok(Verdict::Proved(fate.value())))).collect()
    }

    fn wins_within(&self, mark: Mark, moves: u8, _: &Cancel) -> Result<bool, Cancelled> {
        let value = TABLE.fate(*self).within(moves.saturating_mul(2)).value();
        Ok(value == if mark == self.to_move() { Value::Win } else { Value::Loss })
    }

    fn suits_a_puzzle(&self, _moves: u8) -> bool {
        true
    }
}
