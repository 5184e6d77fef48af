use crate::game::{Position, Turn};

/// A number for how a position looks, which is the same however it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// It is saved, so it is worked out here: the standard hasher may change with Rust's version.
    pub fn of(position: Position) -> Self {
        const SPREAD: u32 = 0x9e37_79b1;
        let game = position.game();
        let name = game.to_string();
        let digit = |cell| position.mark_at(cell).map_or(0, |mark| mark as u8 + 1);
        let hash = |turn: Turn| {
            let digits = name.bytes().chain(game.cells().map(|cell| digit(turn.image(cell))));
            digits.fold(0, |sum: u32, digit| sum.wrapping_mul(SPREAD).wrapping_add(digit.into()))
        };
        Self(Turn::all(game).map(hash).min().unwrap_or_default())
    }
}
