//! Each player's chance of winning a small board, for every way that one can be marked.
//!
//! The model assumes that a coin toss decides who plays in the board next. That player takes the
//! best square only about half the time, since squares are also chosen for where they send the
//! opponent. A chance is zero only if the player can no longer make a line.

use std::sync::LazyLock;

use crate::{Cells, Square};

/// How often a player takes the best square rather than a random one.
const SKILL: f32 = 0.45;

/// The chance that the round lasts until someone plays in the board again.
const REVISIT: f32 = 0.85;

/// A probability of 1. Chances are integers so that running sums can be updated without rounding.
pub const CERTAIN: u16 = 4_096;

/// A player's chance, then the opponent's, out of one.
type Chances = [f32; 2];

/// Both players' chances, indexed by [`slot`], out of [`CERTAIN`]. They are rounded up so that a
/// small chance does not become zero.
static CHANCES: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
    let mut known = vec![None; 3_usize.pow(9)];
    work_out(Cells::default(), Cells::default(), &mut known);
    let whole = |chance: f32| (chance * f32::from(CERTAIN)).ceil() as u16;
    known.into_iter().map(|chances| chances.unwrap_or_default().map(whole)).collect()
});

/// Each set's bits, read as the digits of a number in base three.
static BASE_THREE: [u16; 512] = {
    let mut numbers = [0; 512];
    let mut bits = 1;
    while bits < numbers.len() {
        numbers[bits] = numbers[bits / 2] * 3 + bits as u16 % 2;
        bits += 1;
    }
    numbers
};

/// The chances in one small board: first a player's, then the opponent's.
pub struct BoardChances(&'static [[u16; 2]]);

impl BoardChances {
    #[inline(always)]
    pub fn new(own: Cells<Square>, other: Cells<Square>) -> Self {
        Self(&CHANCES[slot(own, other)..])
    }

    #[inline(always)]
    pub fn now(&self) -> [u16; 2] {
        self.0[0]
    }

    /// The chances after the player takes `square`, which must be free.
    #[inline(always)]
    pub fn after(&self, square: Square) -> [u16; 2] {
        self.0[slot(square.into(), Cells::default())]
    }
}

#[inline(always)]
fn slot(own: Cells<Square>, other: Cells<Square>) -> usize {
    usize::from(BASE_THREE[usize::from(own.0)] + 2 * BASE_THREE[usize::from(other.0)])
}

fn work_out(own: Cells<Square>, other: Cells<Square>, known: &mut [Option<Chances>]) -> Chances {
    if let Some(chances) = known[slot(own, other)] {
        return chances;
    }
    let free = Cells::ALL - own - other;
    let won = [own, other].map(|marks| marks.lines().next().is_some());
    let chances = if won.contains(&true) || free.is_empty() {
        won.map(f32::from)
    } else {
        let first =
            after_a_move(free.iter().map(|square| work_out(own | square.into(), other, known)));
        let second =
            after_a_move(free.iter().map(|square| work_out(other | square.into(), own, known)));
        [first[0] + second[1], first[1] + second[0]].map(|sum| REVISIT * sum / 2.0)
    };
    known[slot(own, other)] = Some(chances);
    known[slot(other, own)] = Some([chances[1], chances[0]]);
    chances
}

/// The chances of a player who is about to take one of these `choices`.
fn after_a_move(choices: impl Iterator<Item = Chances>) -> Chances {
    let (mut best, mut sum, mut count) = ([0.0, 1.0], [0.0; 2], 0.0);
    for [own, other] in choices {
        if own - other > best[0] - best[1] {
            best = [own, other];
        }
        (sum, count) = ([sum[0] + own, sum[1] + other], count + 1.0);
    }
    [0, 1].map(|side| SKILL * best[side] + (1.0 - SKILL) * sum[side] / count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_won_board_is_certain_from_either_side() {
        let (line, none) = (Cells::LINES[0], Cells::default());
        assert_eq!(BoardChances::new(line, none).now(), [CERTAIN, 0]);
        assert_eq!(BoardChances::new(none, line).now(), [0, CERTAIN]);
    }
}
