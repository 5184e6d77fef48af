//! The scores of a search that can't see to the end. Proofs and estimates share one scale:
//!
//! ```text
//! -WON ... -PROVED | ......... 0 ......... | PROVED ... WON
//!   proved losses  |  estimates, and ties  |  proved wins
//! ```
//!
//! No estimate reaches either end, so a score there always comes from lines searched to a win.

use super::{Value, Verdict};

pub type Points = i16;

/// Higher than any position's score. A win scores this minus the number of moves in the round.
pub const WON: Points = 30_000;
pub const PROVED: Points = WON - 255;
pub const TIED: Points = 0;

/// Each slot takes 16 bytes, so a table takes at most 1 MiB.
const MOST_SLOTS: u32 = 1 << 16;

/// How many more moves the player to move needs, at most, if `score` is a proved win.
pub fn moves_to_win(score: Points, played: u8) -> Option<u8> {
    (score >= PROVED).then(|| ((WON - score) as u8 - played).div_ceil(2))
}

/// The least score of a win that takes the player to move no more than that many `moves`.
pub fn win_within(moves: u8, played: u8) -> Points {
    (WON - Points::from(played) - 2 * Points::from(moves)).max(PROVED)
}

/// Converts `score` to a verdict. `clear_lead` is the score at which a player can expect 85% of the
/// points in this game.
pub fn verdict(score: Points, clear_lead: f32) -> Verdict {
    if score >= PROVED {
        Verdict::Proved(Value::Win)
    } else if score <= -PROVED {
        Verdict::Proved(Value::Loss)
    } else {
        // An S-shaped curve. It avoids `exp` and `tanh`, whose results can differ between machines.
        let lead = f32::from(score) / clear_lead;
        Verdict::Estimate((50.0 + 49.0 * lead / (1.0 + lead * lead).sqrt()).round() as u8)
    }
}

/// The score of a position lies from `least` to `most`, looking `depth` moves ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds<Move> {
    pub least: Points,
    pub most: Points,
    pub depth: u8,
    pub best: Move,
}

impl<Move> Bounds<Move> {
    /// The bounds implied by a search with the window `low` to `high` that returned `score`.
    pub const fn new(score: Points, low: Points, high: Points, depth: u8, best: Move) -> Self {
        let least = if score > low { score } else { -WON };
        let most = if score < high { score } else { WON };
        Self { least, most, depth, best }
    }

    /// The result of a search with the window `low` to `high`, if these bounds already decide it.
    pub fn answer(self, low: Points, high: Points) -> Option<Points> {
        if self.most <= low {
            Some(self.most)
        } else {
            (self.least >= high || self.least == self.most).then_some(self.least)
        }
    }
}

/// A transposition table, keyed by each position's 64-bit hash. It saves searching a position again
/// when another order of moves reaches it, and gives a deeper search the best move to try first.
///
/// A new entry replaces whatever is in its slot.
pub struct PointsTable<Move>(Vec<(u64, Bounds<Move>)>);

impl<Move: Copy + Default> PointsTable<Move> {
    /// A table sized for a search of `budget` steps. Most steps store nothing, so it has fewer
    /// slots.
    pub fn for_budget(budget: u32) -> Self {
        let slots = (budget / 8).min(MOST_SLOTS).next_power_of_two();
        Self(vec![Default::default(); slots as usize])
    }

    pub fn get(&self, hash: u64) -> Option<Bounds<Move>> {
        let (stored, entry) = self.0[self.slot(hash)];
        (stored == hash).then_some(entry)
    }

    pub fn insert(&mut self, hash: u64, entry: Bounds<Move>) {
        let slot = self.slot(hash);
        self.0[slot] = (hash, entry);
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}

/// Stirs `bits` into a hash.
#[inline(always)]
pub fn stir(hash: u64, bits: u64) -> u64 {
    let hash = (hash ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ hash >> 32
}

/// The score that a move has to exceed to replace the `best` so far, which is favoured over it by
/// `favour`. Favour counts only between estimates, so it never throws away a win or a defence.
pub fn to_beat(best: Points, favour: Points) -> Points {
    if best.abs() < WON / 2 { best + favour } else { best }
}
