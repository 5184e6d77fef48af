mod advice;
mod promises;
mod puzzles;
mod referee;
mod three_by_three;
mod variants;

use super::*;
use crate::games::{Cancel, Cell, Game, Position, Thinker};
