mod puzzles;
mod referee;
mod three_by_three;
mod variants;

use super::*;
use crate::computer::{Cancel, Thinker};
use crate::game::{Cell, Game, Position};
