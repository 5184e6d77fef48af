//! What a legal move does at once, as a person would see it.

use crate::game::{Mark, Spot, Ultimate};

/// Whether `mark` would win a small board at `spot`.
pub fn wins_board(position: &Ultimate, spot: Spot, mark: Mark) -> bool {
    position.takers(spot.board, mark).contains(spot.square)
}

/// Whether `mark` would win the round at `spot`.
pub fn wins_round(position: &Ultimate, spot: Spot, mark: Mark) -> bool {
    wins_board(position, spot, mark) && position.won(mark).finishers().contains(spot.board)
}

/// Whether the opponent could answer a move at `spot` with one that `wins`.
pub fn allows(position: &Ultimate, spot: Spot, wins: fn(&Ultimate, Spot, Mark) -> bool) -> bool {
    let next = position.after(spot);
    next.moves().any(|reply| wins(&next, reply, next.to_move()))
}
