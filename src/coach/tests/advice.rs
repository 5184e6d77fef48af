//! The best moves, sure wins and turning points, over seeded rounds between weak players.

use super::*;
use crate::games::notation::{game, ultimate_rounds};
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

#[test]
fn a_review_never_calls_the_hinted_move_a_mistake() {
    let (mut thinker, cancel) = (Thinker::with_budget(1_200), Cancel::default());
    let mut mistakes = 0;
    for (round, ..) in ultimate_rounds().take(10) {
        let slips = Appraisal::of(&mut thinker, &round, &cancel).unwrap().slips;
        for ((position, &played), slip) in round.positions().zip(round.played()).zip(slips) {
            if slip.is_some() {
                assert_ne!(thinker.hint(&position, &cancel).unwrap().unwrap().cell, played);
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 10);
}

#[test]
fn a_round_that_was_lost_by_following_hints_does_not_look_lost_from_the_start() {
    let round = Round::read(
        game("five"),
        "h8 i8 i7 g7 j6 k5 j9 h9 j7 j8 k8 l7 l9 m10 k11 m9 j10 m8 m7 k6 j5 k12 l12 i9 i6 h5 g9 \
         f10 l11 l10 k4 m11 m12 o10 n9 k10 n10 l3 i5 h4 i3 i4 j3 j4 l5 m6 h3 g3 g4 f5 i11 j11 l13 \
         h10 h1 i2 g11 g10 k9 l8 l14 l15 e10 e8 m13 n14 l4 f7 g6 g8 i10 e6 d5 f11 e12 f9 f8 d7 c6 \
         h11",
    )
    .unwrap();
    let standings = Appraisal::of(&mut Thinker::default(), &round, &Cancel::default());
    let for_x = Vec::from_iter(standings.unwrap().standings.into_iter().step_by(2));
    assert!(for_x[..10].iter().all(|it| it.leaning() == Value::Win), "{for_x:?}");
    assert_eq!(for_x.last().unwrap().proved(), Some(Value::Loss));
}

#[test]
fn a_review_never_blames_a_move_that_it_lists_as_joint_best() {
    let round = Round::read(
        game("ultimate"),
        "d4 a1 c3 h7 d2 a6 b8 f6 g9 c7 i1 i2 h4 e3 f8 h6 d8 a5 b6 e9 e8 f5 i6 i7 g2 a4 c1 g3 c8 \
         g6 b7 d1 a3 a7 b1 e1 e2 e4 f2 g4 c2 i4 g1 d6 a9 c9 i9 i8 h5 e5 d5 i5 g5 h8 e6 h2 f4 h1 \
         h9 a8 b9",
    )
    .unwrap();
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let Appraisal { slips, turn, .. } = Appraisal::of(&mut thinker, &round, &cancel).unwrap();
    let position = round.positions().nth(27).unwrap();
    let best = thinker.best_moves(&position, 2, 1, &cancel).unwrap();
    assert_eq!((best[1].cell, best[1].verdict), (round.played()[27], best[0].verdict));
    assert!(slips[27].is_none() && turn != Some(27));
}
