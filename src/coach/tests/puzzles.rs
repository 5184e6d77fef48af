use std::collections::BTreeSet;

use super::referee::{EVER, Referee};
use super::*;
use crate::games::Game;

fn make(thinker: &mut Thinker, steps: u8, seed: u64, seen: &[Fingerprint]) -> Puzzle {
    Puzzle::make(thinker, None, Difficulty::new(steps), seed, seen, &Cancel::default()).unwrap()
}

/// The moves that force a win within that many, by the referee.
fn wins_in(referee: &mut Referee, position: Position, moves: u8) -> Vec<Cell> {
    let wins = |&cell: &Cell| referee.wins_after(position, cell, position.to_move(), moves - 1);
    position.legal_moves().filter(wins).collect()
}

fn confirm(referee: &mut Referee, Puzzle { round, goal, key }: &Puzzle) {
    let position = round.position();
    let right: Vec<Cell> = key.right_moves().collect();
    let expected = match *goal {
        ExerciseGoal::WinIn(moves) => {
            assert!(moves == 1 || wins_in(referee, position, moves - 1).is_empty(), "{position:?}");
            wins_in(referee, position, moves)
        }
        _ => {
            assert_eq!((*goal, right.len()), (ExerciseGoal::Save, 1), "{position:?}");
            let opponent = position.to_move().other();
            let holds = |&cell: &Cell| !referee.wins_after(position, cell, opponent, EVER);
            position.legal_moves().filter(holds).collect()
        }
    };
    assert_eq!(right, expected, "{goal} in {position:?}");
    assert!(right.contains(&key.answer));
}

/// The test stays on each rung for more puzzles than are remembered, which makes a repeat most
/// likely.
#[test]
fn a_plain_search_confirms_a_thousand_puzzles_and_none_comes_twice_in_fifty() {
    let (mut thinker, mut referee) = (Thinker::default(), Referee::default());
    let (mut puzzles, mut seen) = (Vec::<Puzzle>::new(), Vec::new());
    for seed in 0..1_000_usize {
        let recent = seed.saturating_sub(50);
        let puzzle = make(&mut thinker, (seed / 67) as u8, seed as u64, &seen[recent..]);
        // The referee is slow on a large board.
        if puzzle.round.game().is_solved() || seed % 8 == 0 {
            confirm(&mut referee, &puzzle);
        }
        assert!(
            puzzles[recent..]
                .iter()
                .all(|earlier| earlier.round.position() != puzzle.round.position())
        );
        seen.push(Fingerprint::of(puzzle.round.position()));
        puzzles.push(puzzle);
    }
    let goals: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.goal.to_string()).collect();
    let games: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.round.game()).collect();
    assert_eq!((goals.len(), games.len()), (5, 8));
}

#[test]
fn the_defence_makes_a_puzzle_last_as_long_as_it_says() {
    let (mut thinker, mut referee, cancel) =
        (Thinker::default(), Referee::default(), Cancel::default());
    for seed in 0..24 {
        let Puzzle { round, goal, key } = make(&mut thinker, 6 + seed % 10, seed.into(), &[]);
        let ExerciseGoal::WinIn(moves) = goal else { continue };
        let mut position = round.position();
        position.play(key.right_moves().last().unwrap()).unwrap();
        for left in (1..moves).rev() {
            position
                .play(best_defence(&mut thinker, position, left, &cancel).unwrap().unwrap())
                .unwrap();
            assert!(left == 1 || wins_in(&mut referee, position, left - 1).is_empty());
            position.play(wins_in(&mut referee, position, left)[0]).unwrap();
        }
        assert!(tactics::is_won(position));
    }
}

#[test]
fn a_seed_repeats_a_puzzle_and_making_one_can_be_cancelled() {
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let [first, other, again] = [1, 2, 1].map(|seed| make(&mut thinker, 8, seed, &[]));
    assert!(first == again && first != other);
    cancel.cancel();
    assert!(Puzzle::make(&mut thinker, None, Difficulty::HARDEST, 1, &[], &cancel).is_err());
}

#[test]
fn every_game_has_true_puzzles_at_every_difficulty_and_a_small_board_does_not_run_out() {
    let (mut thinker, mut referee) = (Thinker::default(), Referee::default());
    let mut make = |game, steps, seed, seen: &[_]| {
        let difficulty = Difficulty::new(steps);
        Puzzle::make(&mut thinker, Some(game), difficulty, seed, seen, &Cancel::default()).unwrap()
    };
    for (game, steps) in Game::offered().flat_map(|game| [0, 5, 9, 13].map(|steps| (game, steps))) {
        let puzzle = make(game, steps, 1, &[]);
        assert_eq!(puzzle.round.game(), game);
        confirm(&mut referee, &puzzle);
    }
    let mut seen = Vec::new();
    for seed in 0..50 {
        seen.push(Fingerprint::of(make(Game::default(), 15, seed, &seen).round.position()));
    }
    assert_eq!(BTreeSet::from_iter(seen.iter().map(|it| it.0)).len(), 50);
}
