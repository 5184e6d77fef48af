//! The order in which to try moves. The sooner the best comes, the less there is to search.

use super::rules::{Spot, Ultimate};
use crate::games::Rules;

/// No record goes beyond this, either way. The bonuses are on the same scale.
const BEST_RECORD: i32 = 1_024;
const WINS_BOARD: i32 = 800;
const SAVES_BOARD: i32 = 300;
const GIVES_BOARD: i32 = -500;
const GIVES_CHOICE: i32 = -1_000;

/// For each player, board and square: how well that move has done elsewhere in the search.
#[derive(Default)]
pub struct MoveOrder([[[i32; 9]; 9]; 2]);

impl MoveOrder {
    /// Notes whether a move was good enough. A deeper search counts for more, as does a later one.
    pub fn note(&mut self, position: &Ultimate, spot: Spot, depth: u8, was_enough: bool) {
        let weight = (16 * i32::from(depth).pow(2)).min(BEST_RECORD);
        let target = if was_enough { BEST_RECORD } else { -BEST_RECORD };
        let record = self.of(position, spot);
        *record += (target - *record) * weight / BEST_RECORD;
    }

    /// Adds the moves of `position` to `stack`, with the most promising on top, or else `favourite`.
    pub fn stack(
        &mut self,
        position: &Ultimate,
        favourite: Option<Spot>,
        stack: &mut Vec<(i32, Spot)>,
    ) {
        let below = stack.len();
        for board in position.playable().iter() {
            for square in position.free(board).iter() {
                let spot = Spot { board, square };
                let promise = *self.of(position, spot) + bonus(position, spot);
                stack.push((if Some(spot) == favourite { i32::MAX } else { promise }, spot));
            }
        }
        stack[below..].sort_by_key(|&(promise, _)| promise);
    }

    #[inline(always)]
    fn of(&mut self, position: &Ultimate, spot: Spot) -> &mut i32 {
        &mut self.0[position.to_move() as usize][spot.board.index()][spot.square.index()]
    }
}

fn bonus(position: &Ultimate, Spot { board, square }: Spot) -> i32 {
    let (mover, opponent) = (position.to_move(), position.to_move().other());
    let sending = if position.open().contains(square) {
        GIVES_BOARD * i32::from(!position.takers(square, opponent).is_empty())
    } else {
        GIVES_CHOICE
    };
    WINS_BOARD * i32::from(position.takers(board, mover).contains(square))
        + SAVES_BOARD * i32::from(position.takers(board, opponent).contains(square))
        + sending
}
