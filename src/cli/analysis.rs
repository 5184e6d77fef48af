use std::collections::BTreeMap;

use crate::games::{Cancel, Cell, Position, Thinker, Value, Verdict};

/// A verdict, or `None` if the time ran out first.
pub type Reached = Option<Verdict>;

/// What `analyse` found.
pub struct Analysis {
    pub position: Position,
    pub verdict: Reached,
    /// The verdict on each legal move, or `None` if these were not asked for.
    pub moves: Option<BTreeMap<Cell, Reached>>,
}

impl Analysis {
    /// Analyses `position`, and then its moves if `each_move` is set. The position goes first
    /// because it matters most and is the quickest to settle.
    pub fn of(position: Position, each_move: bool, cancel: &Cancel) -> Self {
        let mut thinker = Thinker::default();
        let verdict = thinker.verdict(&position, cancel).ok();
        let all_lose = verdict.filter(|&verdict| verdict == Verdict::Proved(Value::Loss));
        let moves: Option<BTreeMap<Cell, Reached>> = each_move.then(|| {
            let found = thinker.move_verdicts_until(&position, cancel).into_iter();
            found.map(|(cell, verdict)| (cell, verdict.ok().or(all_lose))).collect()
        });
        let verdict = match verdict {
            Some(Verdict::Proved(_)) => verdict,
            // Without a proof, prefer the best move's verdict: the moves were searched for longer.
            _ => moves.as_ref().and_then(best).or(verdict),
        };
        Self { position, verdict, moves }
    }

    pub fn is_whole(&self) -> bool {
        let mut moves = self.moves.iter().flat_map(BTreeMap::values);
        self.verdict.is_some() && moves.all(Option::is_some)
    }
}

fn best(moves: &BTreeMap<Cell, Reached>) -> Reached {
    let verdicts: Vec<Verdict> = moves.values().copied().collect::<Option<_>>()?;
    let best = *verdicts.iter().max_by_key(|verdict| verdict.score())?;
    let all_proved = verdicts.iter().all(|verdict| verdict.proved().is_some());
    Some(if all_proved { best } else { best.with_other_moves_unknown() })
}
