use super::list::{AnyGame, Engines, forward};
use super::{
    Cancel, Cancelled, Cell, Finding, Hint, Judgement, Mark, MoveVerdicts, Playable, Position,
    Step, Study, Verdict,
};

/// The entry point to the computer player, for a position of any game.
///
/// It caches what it has worked out. The cache changes how soon an answer comes, never the answer.
#[derive(Debug)]
pub struct Thinker(Engines);

impl Default for Thinker {
    fn default() -> Self {
        Self(Engines::new(None))
    }
}

impl Thinker {
    /// A thinker whose Master level has `budget` for each move. Tests use a small budget to run
    /// fast.
    pub fn with_budget(budget: u32) -> Self {
        Self(Engines::new(Some(budget)))
    }

    /// The move that a `step` or a level plays, or `None` if the round is over. The same seed
    /// gives the same move on any machine, unless the search is hurried and returns its best move so
    /// far.
    pub fn choose(
        &mut self,
        position: &Position,
        step: impl Into<Step>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        forward!(&position.0, self.0, |it, engine| it.choose(engine, step.into(), seed, cancel))
    }

    /// The best move with the simplest reason, or `None` if the round is over.
    pub fn hint(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        forward!(&position.0, self.0, |it, engine| it.hint(engine, cancel))
    }

    /// As [`Self::hint`], where an earlier hint has promised a win within that many more `moves`.
    ///
    /// A search stops at the first win that it proves, which may be slower than the promised win.
    /// In that case this searches further. If that also fails, the hint gives no number of moves
    /// rather than a larger number.
    pub fn hint_within(
        &mut self,
        position: &Position,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<Hint>, Cancelled> {
        let is_in_time = |hint: &Hint| hint.wins_in.is_some_and(|needed| needed <= moves);
        let Some(hint) = self.hint(position, cancel)? else { return Ok(None) };
        if is_in_time(&hint) {
            return Ok(Some(hint));
        }
        let quicker =
            forward!(&position.0, self.0, |it, engine| it.quicker_hint(engine, moves, cancel))?;
        Ok(quicker.filter(is_in_time).or(Some(Hint { wins_in: None, ..hint })))
    }

    /// How the player to move stands. A round that has been won is a loss for that player.
    pub fn verdict(&mut self, position: &Position, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        Ok(self.judge(position, cancel)?.verdict)
    }

    fn judge(&mut self, position: &Position, cancel: &Cancel) -> Result<Judgement, Cancelled> {
        forward!(&position.0, self.0, |it, engine| it.judge(engine, cancel))
    }

    /// Up to `count` of the best moves, best first. Each gets `effort` times the budget of a hint. A
    /// solved game has none: use [`Self::move_verdicts`].
    pub fn best_moves(
        &mut self,
        position: &Position,
        count: usize,
        effort: u32,
        cancel: &Cancel,
    ) -> Result<Vec<Finding>, Cancelled> {
        forward!(&position.0, self.0, |it, engine| it.best_moves(engine, count, effort, cancel))
    }

    /// How each legal move would leave the player who makes it, in reading order.
    pub fn move_verdicts(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Vec<(Cell, Verdict)>, Cancelled> {
        let verdicts = self.move_verdicts_until(position, cancel).into_iter();
        verdicts.map(|(cell, verdict)| Ok((cell, verdict?))).collect()
    }

    /// Like [`Self::move_verdicts`], but a cancelled search still returns the verdicts it has
    /// found.
    pub fn move_verdicts_until(&mut self, position: &Position, cancel: &Cancel) -> MoveVerdicts {
        forward!(&position.0, self.0, |it, engine| it.move_verdicts(engine, cancel))
    }

    /// The verdict on each position of a `round`, for its player to move.
    ///
    /// The verdicts gain from hindsight. A position is at least as good as the move played from it,
    /// so no move seems to gain. If the coach's own move turned out badly, the position is only as
    /// good as its next best move. A loss is therefore traced back through forced moves, to the
    /// last position that offered a real choice.
    pub fn standings(
        &mut self,
        round: &[Position],
        cancel: &Cancel,
    ) -> Result<Vec<Verdict>, Cancelled> {
        let judged = round.iter().map(|position| self.judge(position, cancel));
        let judged: Vec<Judgement> = judged.collect::<Result<_, _>>()?;
        let mut verdicts: Vec<Verdict> = judged.iter().map(|judged| judged.verdict).collect();
        let was_best = |step: usize| {
            judged[step].best.is_some_and(|cell| round[step].after(cell) == Ok(round[step + 1]))
        };
        let steps = 0..round.len().saturating_sub(1);
        for step in steps.clone() {
            let (before, after) = (verdicts[step], verdicts[step + 1].flipped());
            if before.proved().is_some() && was_best(step) {
                verdicts[step + 1] = before.flipped();
            } else if before.lets_a_win_go(after)
                && let [reply] = self.best_moves(&round[step + 1], 1, 3, cancel)?[..]
                && !before.lets_a_win_go(reply.verdict.flipped())
            {
                // The move kept the win, which took a longer search to see.
                verdicts[step + 1] = reply.verdict;
            }
        }
        for step in steps.rev() {
            let (before, after) = (verdicts[step], verdicts[step + 1].flipped());
            if before.proved().is_some() {
                continue;
            }
            if after.score() > before.score() {
                verdicts[step] = after.with_other_moves_unknown();
            } else if was_best(step) && before.is_well_above(after) {
                let best = self.best_moves(&round[step], 2, 1, cancel)?;
                let other = best.iter().find(|it| Some(it.cell) != judged[step].best);
                let score = other.map_or(0, |it| it.verdict.score());
                let score = score.clamp(after.score(), before.score());
                verdicts[step] = Verdict::Estimate(score.max(1));
            }
        }
        Ok(verdicts)
    }

    /// The verdict on every move, and the hint.
    pub fn study(&mut self, position: &Position, cancel: &Cancel) -> Result<Study, Cancelled> {
        Ok(Study {
            moves: self.move_verdicts(position, cancel)?,
            hint: self.hint(position, cancel)?,
        })
    }

    /// Whether `mark` can force a win within `moves` more moves of its own, whoever is to move. The
    /// search is exhaustive in every game, so keep `moves` small.
    pub fn wins_within(
        &mut self,
        position: &Position,
        mark: Mark,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        match position.ending() {
            Some(ending) => Ok(ending.winner() == Some(mark)),
            None => forward!(&position.0, |it| it.wins_within(mark, moves, cancel)),
        }
    }

    /// A quick first look at whether a win in that many `moves` could make a puzzle here. It rules
    /// out wins that a person could not be expected to see.
    pub fn suits_a_puzzle(&self, position: &Position, moves: u8) -> bool {
        forward!(&position.0, |it| it.suits_a_puzzle(moves))
    }
}
