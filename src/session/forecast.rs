use crate::computer::{Value, Verdict};
use crate::game::Mark;

/// How a round would end with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// `None` for a tie, or without a proof, for a round that is still open.
    pub winner: Option<Mark>,
    /// If not, it is only likely.
    pub is_proved: bool,
}

impl Forecast {
    /// What follows from `verdict`, which says how `mark` stands.
    pub(super) fn of(verdict: Verdict, mark: Mark) -> Self {
        let winner = match verdict.leaning() {
            Value::Win => Some(mark),
            Value::Draw => None,
            Value::Loss => Some(mark.other()),
        };
        Self { winner, is_proved: verdict.proved().is_some() }
    }
}
