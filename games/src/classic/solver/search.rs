use super::choices::{self, Symmetries};
use super::defence;
use super::table::{Aim, ProofTable, RaceHash};
use crate::cells::Place;
use crate::classic::race::{Outlook, Race};
use crate::{Cancel, Cancelled, Cell, Cells};

/// Positions with this many free cells or fewer are not cached: searching them is about as cheap.
const TOO_FEW_TO_REMEMBER: usize = 9;

/// How long an attack to look for before a full search. Longer ones cost more than they save.
const ATTACK_THREATS: u8 = 3;

/// How many of a defender's moves are tried for a pairing before any is searched. The best-looking
/// move often has none where the next few do.
const PAIRING_TRIES: usize = 8;

/// A depth-first proof, with no limit on its depth.
pub struct Search<'a> {
    pub table: &'a mut ProofTable,
    pub cancel: &'a Cancel,
}

impl Search<'_> {
    /// Whether the player to move can reach `aim`, whatever the opponent does.
    pub fn reaches(
        &mut self,
        aim: Aim,
        race: &Race,
        symmetries: &Symmetries,
    ) -> Result<bool, Cancelled> {
        self.cancel.count_node();
        let candidates = match race.outlook() {
            Outlook::Won(_) => return Ok(true),
            Outlook::Lost => return Ok(false),
            Outlook::Open(cells) => cells,
        };
        match aim {
            Aim::Win if defence::fails_moving_first(&race.mover.needs) => return Ok(false),
            Aim::Hold if defence::fails_moving_second(&race.opponent.needs) => {
                return Ok(true);
            }
            _ => {}
        }
        let key = (race.free.len() > TOO_FEW_TO_REMEMBER).then(|| RaceHash::new(aim, race));
        if let Some(known) = key.and_then(|key| self.table.get(key)) {
            return Ok(known);
        }
        let reached = race.attack(ATTACK_THREATS).is_some()
            || self.some_move_reaches(aim, race, candidates, symmetries)?;
        if let Some(key) = key {
            self.table.insert(key, reached);
        }
        Ok(reached)
    }

    fn some_move_reaches(
        &mut self,
        aim: Aim,
        race: &Race,
        candidates: Cells,
        symmetries: &Symmetries,
    ) -> Result<bool, Cancelled> {
        // Check for cancellation only here, after the cheap tests and the cache lookup, so that
        // `safest_so_far` can still read known results when time has run out.
        self.cancel.check()?;
        let moves = worth_trying(aim, race, symmetries.distinct(candidates));
        let pairs_up = |&cell| defence::pairs_stop(race.opponent.losing(cell).needs);
        if aim == Aim::Hold && moves.iter().take(PAIRING_TRIES).any(pairs_up) {
            return Ok(true);
        }
        for cell in moves {
            if !self.reaches(aim.opposed(), &race.after(cell), &symmetries.after(cell))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The undominated `candidates`, the most promising first.
fn worth_trying(aim: Aim, race: &Race, candidates: Cells) -> Vec<Cell> {
    if candidates.len() == 1 {
        return candidates.iter().collect();
    }
    let promise = match aim {
        Aim::Win => race.promise(),
        Aim::Hold => race.safety(),
    };
    // Plain numbers sort several times as fast as cells with a key.
    let rank = |cell: Cell| !promise[cell] << 8 | cell.bit().trailing_zeros();
    let mut ranks = Vec::from_iter(choices::undominated(race, candidates).iter().map(rank));
    ranks.sort_unstable();
    ranks.into_iter().map(|rank| Cell::at(rank as u8)).collect()
}
