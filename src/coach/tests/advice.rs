//! The best moves, sure wins and turning points, over seeded rounds between weak players.

use super::*;
use crate::games::notation::game;
use crate::games::{Game, Level, Mark, Round, Value};

fn thinker() -> Thinker {
    Thinker::with_budget(6_000)
}

fn rounds(game: Game, count: u64) -> impl Iterator<Item = Round> {
    (0..count).map(move |seed| {
        let (mut round, level) = (Round::new(game, true), Level::ALL[1 + seed as usize % 2]);
        while let Ok(Some(cell)) =
            thinker().choose(&round.position(), level, seed, &Cancel::default())
        {
            round.play(cell).unwrap();
        }
        round
    })
}

fn winner_after(position: Position, moves: &[Cell]) -> Option<Mark> {
    moves.iter().copied().try_fold(position, Position::after).unwrap().ending()?.winner()
}

#[test]
fn every_sure_win_in_a_review_is_played_to_its_end() {
    let (mut thinker, cancel) = (thinker(), Cancel::default());
    for game in ["3x5", "5x5", "vanishing", "ultimate", "five"].map(game) {
        let mut shown = 0;
        for round in rounds(game, 4) {
            let standings = Appraisal::of(&mut thinker, &round, &cancel).unwrap().standings;
            for (position, verdict) in round.positions().zip(standings) {
                let winner = match verdict.proved() {
                    Some(Value::Win) => position.to_move(),
                    Some(Value::Loss) => position.to_move().other(),
                    _ => continue,
                };
                let moves = win_to_the_end(&mut thinker, position, winner, &cancel).unwrap();
                assert_eq!(winner_after(position, &moves), Some(winner), "{position:?}");
                shown += 1;
            }
        }
        assert!(shown > 8, "{game} {shown}");
    }
}

#[test]
fn the_best_three_moves_are_in_order_and_their_lines_bear_them_out() {
    let (mut thinker, cancel, mut wins) = (thinker(), Cancel::default(), 0);
    let rounds = ["ultimate", "five"].map(game).into_iter().flat_map(|game| rounds(game, 3));
    for position in rounds.flat_map(|round| Vec::from_iter(round.positions().skip(1).step_by(2))) {
        let Advice { lines, .. } = Advice::of(&mut thinker, position, &cancel).unwrap();
        assert_eq!(lines.len(), position.legal_moves().count().min(3));
        if let Some(Line { first, .. }) =
            lines.first().filter(|it| it.first.verdict.proved().is_none())
        {
            assert_eq!(thinker.hint(&position, &cancel).unwrap().unwrap().cell, first.cell);
        }
        for pair in lines.windows(2).map(|pair| [pair[0].first, pair[1].first]) {
            assert!(pair[0].cell != pair[1].cell);
            assert!(pair[0].verdict.score() >= pair[1].verdict.score());
        }
        for Line { first, moves } in lines {
            let (winner, mover) = (winner_after(position, &moves), position.to_move());
            assert_eq!(moves[0], first.cell);
            match (first.verdict.proved(), first.wins_in) {
                (Some(Value::Win), Some(wins_in)) => {
                    assert!(winner == Some(mover) && moves.len() < 2 * usize::from(wins_in));
                    wins += 1;
                }
                (Some(Value::Loss), None) => assert_eq!(winner, Some(mover.other())),
                (value, wins_in) => assert!(value != Some(Value::Win) && wins_in.is_none()),
            }
        }
    }
    assert!(wins > 5, "{wins}");
}

#[test]
fn the_turning_move_and_every_lost_win_are_slips_that_have_a_better_move() {
    let (mut thinker, cancel) = (thinker(), Cancel::default());
    let (mut turns, mut lost_wins) = (0, 0);
    for round in ["ultimate", "five"].map(game).into_iter().flat_map(|game| rounds(game, 12)) {
        let Appraisal { standings, slips, turn, .. } =
            Appraisal::of(&mut thinker, &round, &cancel).unwrap();
        for (step, (position, &played)) in round.positions().zip(round.played()).enumerate() {
            let is_lost = standings[step].lets_a_win_go(standings[step + 1].flipped());
            if !is_lost && turn != Some(step) {
                continue;
            }
            let slip = slips[step].unwrap();
            let correction = Correction::of(&mut thinker, position, played, slip, &cancel);
            let Correction { better, key, .. } = correction.unwrap().unwrap();
            assert!(better.cell != played && key.right_moves().any(|it| it == better.cell));
            assert!(!is_lost || slip.lost_a_win());
            lost_wins += u32::from(is_lost);
        }
        turns += u32::from(turn.is_some());
    }
    assert!(turns == 24 && lost_wins > 10, "{turns} {lost_wins}");
}
