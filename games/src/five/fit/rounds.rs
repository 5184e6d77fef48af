//! Rounds of the search against itself, and what the network can learn from them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Dice;
use super::model::chance;
use crate::Cell;
use crate::five::Five;
use crate::five::field::Field;
use crate::five::network::POINTS_PER_LOGIT;
use crate::five::race::wins_by_fours;
use crate::five::search::{DOOMED, at_a_glance, best_and_score, choices};
use crate::five::spots::Spot;
use crate::five::threats::Threat;
use crate::points::Points;

/// A round that has lasted this many moves counts as a tie.
const LONGEST: u8 = 126;
/// The share of a position's expected result that comes from later positions. The rest comes from
/// the position's own score.
const HINDSIGHT: f32 = 0.7;

/// One move of a round, and what the search made of the position before it.
pub struct Turn {
    pub played: Spot,
    /// `None` for a random move of the opening.
    pub best: Option<(Spot, Points)>,
}

pub struct Sample {
    pub field: Field,
    /// The expected result for the player to move, from 0 to 1, unless the search would never ask.
    pub result: Option<f32>,
    /// The best move, unless they all lose.
    pub best: Option<Spot>,
}

/// A few random marks, close together.
fn opening(dice: &mut Dice) -> (Field, Vec<Turn>) {
    let (mut field, mut round) = (Field::of(&Five::default()), Vec::new());
    let (top, left) = (dice.random_range(0..9), dice.random_range(0..9));
    for _ in 0..dice.random_range(2..8) {
        let (down, across) = (dice.random_range(0..7), dice.random_range(0..7));
        let played = Spot::of(Cell::new(top + down, left + across));
        if field.free().contains(played) {
            field.play(played);
            round.push(Turn { played, best: None });
        }
    }
    (field, round)
}

pub fn play(seed: u64, budget: u32) -> Vec<Turn> {
    let dice = &mut Dice::seed_from_u64(seed);
    // Most openings are won already, and teach little, so this is the closest of a few.
    let openings = [(); 3].map(|()| opening(dice)).into_iter();
    let (mut field, mut round) = openings.min_by_key(|it| it.0.estimate().abs()).unwrap();
    // Poor moves end a round early, so they are held back for a while, to reach crowded boards.
    let calm = dice.random_range(0..LONGEST / 3 * 2);
    while at_a_glance(&field).is_none() && field.played() < LONGEST {
        let (mut played, score) = best_and_score(&field, budget);
        let best = Some((played, score));
        // The search meets many poor moves, so the samples need some too. The player who is well
        // ahead makes more of them, which keeps the round close.
        let usual = if field.played() < calm { 0 } else { 6 };
        if dice.random_ratio(if (300..-DOOMED).contains(&score) { 25 } else { usual }, 100) {
            let moves = field.by_appeal(choices(&field).0);
            played = *moves[..moves.len().min(10)].choose(dice).unwrap();
        }
        field.play(played);
        round.push(Turn { played, best });
    }
    round
}

pub fn samples(round: &[Turn]) -> impl Iterator<Item = Sample> {
    let (mut field, mut seen) = (Field::of(&Five::default()), Vec::with_capacity(round.len()));
    for &Turn { played, best } in round {
        seen.extend(best.map(|(best, score)| (field.clone(), best, score, played == best)));
        field.play_for_threats(played);
    }
    let mut later = at_a_glance(&field).map_or(0.5, |(_, score)| f32::from(score > 0));
    seen.into_iter().rev().filter_map(move |(field, best, score, was_played)| {
        let own = chance(f32::from(score) / POINTS_PER_LOGIT as f32);
        later = if was_played { HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * own } else { own };
        if field.can_make(Threat::FIVE, field.mover().other()) {
            return None;
        }
        let result = (!wins_by_fours(&field, 4)).then_some(later);
        Some(Sample { field, result, best: (score > DOOMED).then_some(best) })
    })
}
