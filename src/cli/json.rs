//! Formats an analysis as JSON. `value` and `moves` never hold estimates, so an unsolved game uses
//! `estimate`, `estimates` and `proved` for what is known.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Not;

use serde::{Serialize, Serializer};

use super::analysis::{Analysis, Reached};
use crate::games::{Cell, Mark, Value, Verdict};

#[derive(Serialize)]
pub struct JsonReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    to_move: Option<&'static str>,
    #[serde(flatten)]
    outlook: Prospect,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    #[serde(flatten)]
    moves: Option<MoveFields>,
    #[serde(skip_serializing_if = "Not::not")]
    timed_out: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Prospect {
    Value(String),
    Estimate(f32),
}

#[derive(Serialize)]
#[serde(untagged)]
enum MoveFields {
    Solved { moves: ByCell<String> },
    Unsolved { estimates: ByCell<Option<f32>>, proved: ByCell<Text<Value>> },
}

/// An object whose keys are cells, in reading order.
type ByCell<T> = BTreeMap<Text<Cell>, T>;

impl JsonReport {
    pub fn of(analysis: &Analysis) -> Self {
        let Analysis { position, verdict, moves } = analysis;
        let (game, ending) = (position.game(), position.ending());
        Self {
            board: game.is_solved().then(|| game.shape().to_string()),
            to_move: ending.is_none().then_some(name(position.to_move())),
            outlook: match *verdict {
                Some(estimate @ Verdict::Estimate(_)) => Prospect::Estimate(fraction(estimate)),
                reached => Prospect::Value(value(reached)),
            },
            result: ending.map(|ending| ending.winner().map_or("tie", name)),
            moves: moves.as_ref().map(|moves| {
                if game.is_solved() {
                    MoveFields::Solved { moves: by_cell(moves, |reached| Some(value(reached))) }
                } else {
                    MoveFields::Unsolved {
                        estimates: by_cell(moves, |reached| Some(reached.map(fraction))),
                        proved: by_cell(moves, |reached| reached?.proved().map(Text)),
                    }
                }
            }),
            timed_out: !analysis.is_whole(),
        }
    }
}

fn by_cell<T>(moves: &BTreeMap<Cell, Reached>, field: fn(Reached) -> Option<T>) -> ByCell<T> {
    moves.iter().filter_map(|(&cell, &reached)| Some((Text(cell), field(reached)?))).collect()
}

fn value(reached: Reached) -> String {
    reached.and_then(Verdict::proved).map_or("unknown".into(), |value| value.to_string())
}

fn fraction(verdict: Verdict) -> f32 {
    f32::from(verdict.score()) / 100.0
}

const fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

/// Goes into the JSON as the string that it displays as.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
