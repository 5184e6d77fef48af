//! Generates puzzles from a seed. Two weak computer players play until they reach a position that
//! fits the wanted goal.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use serde::{Deserialize, Serialize};

use super::difficulty::{Difficulty, games_on, goal_of, nearest_rung, rung_under};
use super::forcing::quickest_win;
use super::goal::ExerciseGoal;
use super::key::AnswerKey;
use super::punishment::LONGEST_SHOWN;
use super::tactics;
use crate::games::{Cancel, Cancelled, Game, Level, Position, Round, Rung, Symmetry, Thinker};

/// For variety, one puzzle in this many is from the rung below.
const PUZZLES_PER_EASIER: u32 = 4;
/// If a game yields no new puzzle in this many rounds, the generator picks a game again.
const ROUNDS_PER_GAME: u32 = 30;
/// A puzzle comes from at most this many moves into a round. Later positions are crowded, or near a
/// game's move limit. A game of small boards has no wins so early, and no such limit.
const MOST_MOVES: usize = 18;

/// A position with a goal. At least one legal move meets the goal, and at most half of them do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The moves that lead to the position.
    pub round: Round,
    /// A win that can't be had in fewer moves, or a save that only one move makes.
    pub goal: ExerciseGoal,
    /// Which first moves are right.
    pub key: AnswerKey,
}

impl Puzzle {
    /// Generates a puzzle of the `chosen` game, or of any game. Its fingerprint is not in `seen`.
    /// The same arguments give the same puzzle.
    pub fn make(
        thinker: &mut Thinker,
        chosen: Option<Game>,
        difficulty: Difficulty,
        seed: u64,
        seen: &[Fingerprint],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_easier = dice.random_ratio(1, PUZZLES_PER_EASIER);
        let rung = if is_easier { difficulty.rung_below() } else { difficulty.rung() };
        let (games, rung) = match chosen.and_then(|game| Some((game, nearest_rung(game, rung)?))) {
            Some((game, nearest)) => (vec![game], nearest),
            None => (games_on(rung), rung),
        };
        let mut maker = Maker { thinker, rung, seen, dice, cancel };
        loop {
            let game = games[maker.dice.random_range(0..games.len())];
            for _ in 0..ROUNDS_PER_GAME {
                if let Some(puzzle) = maker.play_a_round(game)? {
                    return Ok(puzzle);
                }
            }
            // A small board has few puzzles of a kind, so an easier kind may have to do.
            if let Some(easier) = chosen.and_then(|game| rung_under(game, maker.rung)) {
                maker.rung = easier;
            }
        }
    }
}

/// A hash of a position's marks, which is the same for every rotation and reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    /// Hashes `position`. Fingerprints are saved, so this avoids the standard hasher, whose output
    /// may change with Rust's version.
    pub fn of(position: Position) -> Self {
        const SPREAD: u32 = 0x9e37_79b1;
        let game = position.game();
        let name = game.to_string();
        let digit = |cell| position.mark_at(cell).map_or(0, |mark| mark as u8 + 1);
        let hash = |symmetry: Symmetry| {
            let digits = name.bytes().chain(game.cells().map(|cell| digit(symmetry.image(cell))));
            digits.fold(0, |sum: u32, digit| sum.wrapping_mul(SPREAD).wrapping_add(digit.into()))
        };
        Self(Symmetry::all(game.shape()).map(hash).min().unwrap_or_default())
    }
}

struct Maker<'a> {
    thinker: &'a mut Thinker,
    rung: Rung,
    seen: &'a [Fingerprint],
    dice: Xoshiro256PlusPlus,
    cancel: &'a Cancel,
}

impl Maker<'_> {
    fn play_a_round(&mut self, game: Game) -> Result<Option<Puzzle>, Cancelled> {
        // A win in one only arises if a player fails to block, which Medium seldom does.
        let level =
            if goal_of(self.rung) == ExerciseGoal::WinIn(1) { Level::Easy } else { Level::Medium };
        let mut round = Round::new(game, false);
        let most_moves = if game.facts().has_small_boards { usize::MAX } else { MOST_MOVES };
        for played in 1..=most_moves {
            self.cancel.check()?;
            let cell =
                self.thinker.choose(&round.position(), level, self.dice.random(), self.cancel)?;
            if cell.is_none_or(|cell| round.play(cell).is_err()) {
                break;
            }
            // Skip nearly empty boards, which test knowledge of openings rather than calculation.
            if played >= usize::from(game.line())
                && let Some(key) = self.key_if_puzzle(round.position())?
            {
                return Ok(Some(Puzzle { round, goal: goal_of(self.rung), key }));
            }
        }
        Ok(None)
    }

    fn key_if_puzzle(&mut self, position: Position) -> Result<Option<AnswerKey>, Cancelled> {
        let goal = goal_of(self.rung);
        // A threat of the opponent's shows where to play, so only the easiest puzzles may have one.
        let allows_block = self.rung <= Rung::Block;
        let fits = match goal {
            _ if position.ending().is_some() => false,
            ExerciseGoal::WinIn(moves) => self.takes_exactly(position, moves)?,
            _ => self.has_one_escape(position)?,
        };
        if !fits
            || !(allows_block || tactics::blocks(position).is_empty())
            || self.seen.contains(&Fingerprint::of(position))
        {
            return Ok(None);
        }
        let is_fair =
            |key: &AnswerKey| 2 * key.right_moves().count() <= position.legal_moves().count();
        Ok(AnswerKey::of(self.thinker, position, goal, self.cancel)?.filter(is_fair))
    }

    fn takes_exactly(&mut self, position: Position, moves: u8) -> Result<bool, Cancelled> {
        if !self.thinker.suits_a_puzzle(&position, moves) {
            return Ok(false);
        }
        Ok(quickest_win(self.thinker, position, moves, self.cancel)? == Some(moves))
    }

    /// Whether exactly one move avoids losing within [`LONGEST_SHOWN`] moves, and the player has no
    /// equally short win.
    fn has_one_escape(&mut self, position: Position) -> Result<bool, Cancelled> {
        let (opponent, mut escapes) = (position.to_move().other(), 0);
        for (_, next) in tactics::moves(position) {
            escapes +=
                u8::from(!self.thinker.wins_within(&next, opponent, LONGEST_SHOWN, self.cancel)?);
            if escapes > 1 {
                return Ok(false);
            }
        }
        Ok(escapes == 1
            && quickest_win(self.thinker, position, LONGEST_SHOWN, self.cancel)?.is_none())
    }
}
