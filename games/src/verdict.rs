use serde::{Deserialize, Serialize};

/// An estimated score from which a player is called the likely winner.
const LIKELY_WIN: u8 = 65;

/// How far a score must fall to count as a mistake, since estimates waver from move to move.
const CLEAR_DROP: u8 = 15;

/// The estimate of a win that lacks only a proof: every reply that was tried loses.
const ALL_BUT_SURE: u8 = 99;

/// How a round ends for one player: with best play, if it is not over yet. Better is greater.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Value {
    /// The opponent can force a line.
    Loss,
    /// Neither player can.
    Draw,
    /// The player can force a line.
    Win,
}

impl Value {
    /// The same ending, as the opponent sees it.
    #[must_use]
    pub const fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// How a player stands. It keeps what is known apart from what is only likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The round is proved to end this way with best play.
    Proved(Value),
    /// The score to expect, from 1 to 99, where a win is 100 and a tie is 50.
    Estimate(u8),
}

impl Verdict {
    /// The same verdict, as the opponent sees it.
    #[must_use]
    pub const fn flipped(self) -> Self {
        match self {
            Self::Proved(value) => Self::Proved(value.flipped()),
            Self::Estimate(score) => Self::Estimate(100_u8.saturating_sub(score)),
        }
    }

    /// The value, if there is a proof of it.
    pub const fn proved(self) -> Option<Value> {
        if let Self::Proved(value) = self { Some(value) } else { None }
    }

    /// The score to expect, where a win is 100 and a tie is 50.
    pub const fn score(self) -> u8 {
        match self {
            Self::Proved(Value::Win) => 100,
            Self::Proved(Value::Draw) => 50,
            Self::Proved(Value::Loss) => 0,
            Self::Estimate(score) => score,
        }
    }

    /// The value if it is proved, or else the likely one. An open round is a likely draw.
    pub const fn leaning(self) -> Value {
        if self.score() >= LIKELY_WIN {
            Value::Win
        } else if self.flipped().score() >= LIKELY_WIN {
            Value::Loss
        } else {
            Value::Draw
        }
    }

    /// Turns the verdict on the best move so far into a verdict on the position. A proved win stays
    /// proved. Anything less becomes an estimate, since another move might do better.
    #[must_use]
    pub fn with_other_moves_unknown(self) -> Self {
        if self == Self::Proved(Value::Win) { self } else { Self::Estimate(self.score().max(1)) }
    }

    /// Whether `self` is a proved win, and the search sees no win `after` the player's move.
    pub fn lets_a_win_go(self, after: Self) -> bool {
        self == Self::Proved(Value::Win) && after.score() < ALL_BUT_SURE
    }

    /// Whether `self` is better than `other` by more than estimates waver.
    pub const fn is_well_above(self, other: Self) -> bool {
        other.score() + CLEAR_DROP <= self.score()
    }

    /// The mistake, if any, in a move that changed a player's verdict from `self` to `after`.
    pub fn given_away(self, after: Self) -> Option<Mistake> {
        let is_worse = self.lets_a_win_go(after)
            || (after.leaning() < self.leaning() && self.is_well_above(after));
        let is_proved = self.proved().and(after.proved()).is_some();
        is_worse.then_some(Mistake { lost: self.leaning(), is_proved })
    }
}

/// A move that gave something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The win or the tie that the player had.
    pub lost: Value,
    /// Whether there is a proof of how the player stood both before and after. If not, it is only
    /// likely that the move was a mistake.
    pub is_proved: bool,
}

#[cfg(test)]
mod tests {
    use super::Value::{Draw, Loss, Win};
    use super::Verdict::{Estimate, Proved};
    use super::*;

    #[test]
    fn a_mistake_is_proved_only_between_two_proofs() {
        for (before, after, lost, is_proved) in [
            (Proved(Win), Proved(Draw), Win, true),
            (Proved(Draw), Proved(Loss), Draw, true),
            (Proved(Win), Estimate(55), Win, false),
            (Proved(Win), Estimate(80), Win, false),
            (Estimate(50), Proved(Loss), Draw, false),
            (Estimate(80), Estimate(30), Win, false),
        ] {
            assert_eq!(before.given_away(after), Some(Mistake { lost, is_proved }));
        }
    }

    #[test]
    fn a_wavering_estimate_or_a_proof_of_what_was_likely_is_no_mistake() {
        for (before, after) in [
            (Proved(Draw), Proved(Draw)),
            (Proved(Draw), Proved(Win)),
            (Estimate(67), Estimate(62)),
            (Proved(Win), Estimate(99)),
            (Estimate(20), Proved(Loss)),
        ] {
            assert_eq!(before.given_away(after), None, "{before:?} {after:?}");
        }
    }
}
