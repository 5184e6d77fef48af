mod rules;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::referee::Referee;
use crate::notation::{cells, position};
use crate::{
    Cancel, Cell, Ending, Hint, Level, Mark, Position, Reason, Step, Stroke, Thinker, Value,
    Verdict,
};

const BUDGET: u32 = 10_000;

fn pick(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    Thinker::with_budget(BUDGET).choose(position, level, seed, &Cancel::default()).unwrap()
}

fn hint(position: &Position, budget: u32) -> Hint {
    Thinker::with_budget(budget).hint(position, &Cancel::default()).unwrap().unwrap()
}

/// Every position of some rounds between Medium and Hard.
fn played(rounds: u64) -> impl Iterator<Item = Position> {
    (0..rounds).flat_map(|seed| {
        let next = move |position: &Position| {
            let is_hard = seed % 3 == position.to_move() as u64;
            let level = if is_hard { Level::Hard } else { Level::Medium };
            position.after(pick(position, level, seed)?).ok().filter(|it| it.ending().is_none())
        };
        std::iter::successors(Some(position("five", "")), next).take(50)
    })
}

/// Follows the coach's moves against every reply, as far as a win that the referee finds itself.
fn wins_against_every_reply(position: Position, referee: &mut Referee) -> bool {
    let mark = position.to_move();
    if referee.wins(mark, 1) || referee.wins(mark, 2) {
        return true;
    }
    let Hint { cell, wins_in, .. } = hint(&position, 100 * BUDGET);
    let next = position.after(cell).unwrap();
    let all_lose = |referee: &mut Referee| {
        next.legal_moves().all(|reply| {
            let after = next.after(reply).unwrap();
            after.ending().is_none()
                && referee.with(reply, mark.other(), |it| wins_against_every_reply(after, it))
        })
    };
    wins_in.is_some() && referee.with(cell, mark, all_lose)
}

#[test]
fn a_proved_win_holds_against_every_reply() {
    let mut lengths = BTreeSet::new();
    for position in played(3) {
        let Hint { cell, verdict, wins_in, .. } = hint(&position, BUDGET);
        let (mark, mut referee) = (position.to_move(), Referee::of(position));
        assert_eq!(wins_in.is_some(), verdict == Verdict::Proved(Value::Win));
        let is_true = match wins_in {
            Some(1) => referee.wanted(mark, 1).contains(&cell),
            Some(moves @ ..=3) => referee.with(cell, mark, |it| it.wins_second(mark, moves - 1)),
            Some(_) => wins_against_every_reply(position, &mut referee),
            None if verdict == Verdict::Proved(Value::Loss) => position.legal_moves().all(|cell| {
                let next = position.after(cell).unwrap();
                referee.with(cell, mark, |it| wins_against_every_reply(next, it))
            }),
            None => verdict.proved().is_none(),
        };
        assert!(is_true, "{position:?}");
        lengths.extend(wins_in);
    }
    assert!(lengths.len() >= 5, "{lengths:?}");
}

#[test]
fn a_short_win_is_found_exactly_when_there_is_one() {
    let (mut thinker, mut found) = (Thinker::default(), 0);
    for position in played(3) {
        let (mover, mut referee) = (position.to_move(), Referee::of(position));
        for moves in 1..=3 {
            let mut wins = |mark| thinker.wins_within(&position, mark, moves, &Cancel::default());
            let expected = [referee.wins(mover, moves), referee.wins_second(mover.other(), moves)];
            assert_eq!([wins(mover), wins(mover.other())], expected.map(Ok), "{position:?}");
            found += u32::from(expected.contains(&true));
        }
    }
    assert!(found > 10);
}

/// Whether a mark in `cell` would leave `mark` a move from a four that is open at both ends of
/// `line`, or has made such a four already.
fn is_open_along(referee: &mut Referee, cell: Cell, line: &Stroke) -> bool {
    let Stroke { from, to, mark } = *line;
    let slope = |to: Cell| [to.row(), to.column()].map(i32::from);
    let ([top, left], [bottom, right]) = (slope(from), slope(to));
    let is_on_it = |other: &Cell| {
        let [row, column] = slope(*other);
        (row - top) * (right - left) == (column - left) * (bottom - top)
    };
    referee.with(cell, mark, |it| {
        let ends = |it: &mut Referee| it.wanted(mark, 1).into_iter().filter(is_on_it).count();
        it.wanted(mark, 2).into_iter().filter(is_on_it).any(|four| it.with(four, mark, ends) > 1)
    })
}

#[test]
fn every_reason_is_true_and_none_claims_a_proof_that_it_lacks() {
    let mut reasons = BTreeSet::new();
    for position in played(10) {
        let Hint { cell, reason, verdict, lines, .. } = hint(&position, BUDGET);
        let (mover, opponent) = (position.to_move(), position.to_move().other());
        let referee = &mut Referee::of(position);
        let marks = |line: &Stroke| line.cells().filter_map(|at| position.mark_at(at)).count();
        for line in &lines {
            assert!(line.cells().count() == 5 && line.cells().any(|at| at == cell));
            assert!(line.cells().all(|at| position.mark_at(at) != Some(line.mark.other())));
        }
        let has = |mark, least| {
            !lines.is_empty() && lines.iter().all(|it| it.mark == mark && marks(it) >= least)
        };
        let are_threats = lines.iter().all(|it| marks(it) > 2 || is_open_along(referee, cell, it));
        let wins = verdict == Verdict::Proved(Value::Win);
        let has_three = |it: &mut Referee| {
            let ends = |it: &mut Referee| it.wanted(opponent, 1).len();
            it.wanted(opponent, 2).into_iter().any(|four| it.with(four, opponent, ends) > 1)
        };
        let is_true = match reason {
            Reason::Wins => has(mover, 4),
            Reason::Blocks => has(opponent, 4),
            Reason::OpensFour => wins && referee.with(cell, mover, |it| it.wins_second(mover, 1)),
            Reason::Forks => wins && has(mover, 2) && lines.len() > 1 && are_threats,
            Reason::StopsFork => has(opponent, 2) && lines.len() > 1 && are_threats,
            Reason::StopsThree => {
                has(opponent, 3) && has_three(referee) && !referee.with(cell, mover, has_three)
            }
            Reason::MakesFour => has(mover, 3),
            Reason::MakesThree => has(mover, 2) && are_threats,
            Reason::Hinders => has(opponent, 2),
            Reason::Builds => has(mover, 1) && lines.iter().all(|it| marks(it) == 1),
            Reason::ForcesWin => wins,
            Reason::Resists => verdict == Verdict::Proved(Value::Loss),
            Reason::LooksBest => verdict.proved().is_none(),
            _ => false,
        };
        assert!(is_true, "{reason:?} at {cell} in {position:?}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 13, "{reasons:?}");
}

#[test]
fn only_an_unbroken_four_is_said_to_have_open_ends() {
    let reason = |moves| hint(&position("five", moves), BUDGET).reason;
    assert_eq!(reason("f8 a1 g8 o1 h8 a15"), Reason::OpensFour);
    assert_eq!(reason("d8 c8 f8 k8 h8 a1 j8 o1"), Reason::ForcesWin);
}

fn times_in_200(moves: &str, level: Level, wanted: &str) -> usize {
    let (position, wanted) = (position("five", moves), Vec::from_iter(cells(wanted)));
    (0..200).filter(|&seed| wanted.contains(&pick(&position, level, seed).unwrap())).count()
}

#[test]
fn easy_always_wins_and_blocks_a_four_about_half_the_time_and_medium_always_blocks_it() {
    assert_eq!(times_in_200("d8 c8 e8 a1 f8 o1 g8 a15", Level::Easy, "h8"), 200);
    let blocks = times_in_200("d8 c8 e8 a1 f8 o1 g8", Level::Easy, "h8");
    assert!((80..125).contains(&blocks), "{blocks}");
    assert_eq!(times_in_200("d8 c8 e8 a1 f8 o1 g8", Level::Medium, "h8"), 200);
    assert_eq!(times_in_200("d4 c3 e5 a1 g7 o1 h8", Level::Medium, "f6"), 200);
}

#[test]
fn medium_misses_a_diagonal_or_a_split_three_more_than_a_plain_one_and_hard_misses_none() {
    let answers = |level| {
        [
            times_in_200("f8 a1 g8 o1 h8", level, "e8 i8"),
            times_in_200("f6 a2 g7 o1 h8", level, "e5 i9"),
            times_in_200("e6 a1 f7 o1 h9", level, "d5 g8 i10"),
        ]
    };
    let [plain, diagonal, split] = answers(Level::Medium);
    assert!(plain > 180 && diagonal < plain && split < plain, "{plain} {diagonal} {split}");
    assert_eq!([answers(Level::Hard), answers(Level::Perfect)], [[200; 3]; 2]);
}

#[test]
fn every_step_above_random_stays_near_the_marks() {
    let mut thinker = Thinker::with_budget(100);
    for (position, step) in played(3).skip(1).zip(Step::all().skip(1).take(11).cycle()) {
        let cell = thinker.choose(&position, step, 1, &Cancel::default()).unwrap().unwrap();
        let marks = position.game().cells().filter(|&at| position.mark_at(at).is_some());
        let apart =
            |at: Cell| at.row().abs_diff(cell.row()).max(at.column().abs_diff(cell.column()));
        assert!(marks.map(apart).min() <= Some(3), "{step:?} plays {cell} in {position:?}");
    }
}

#[test]
fn easy_loses_to_a_beginner_who_only_makes_a_line_longer() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut won = 0;
    for (seed, side) in (0..40).zip(Mark::BOTH.into_iter().cycle()) {
        let mut position = position("five", "");
        while let Some(mut cell) = pick(&position, Level::Easy, seed) {
            if position.to_move() == side {
                let referee = Referee::of(position);
                let longest = (1..=5)
                    .find_map(|left| referee.wanted(side, left).into_iter().choose(&mut rng));
                cell = longest.unwrap();
            }
            position.play(cell).unwrap();
        }
        won += u32::from(position.ending() == Some(Ending::Win(side)));
    }
    assert!(won >= 30, "the beginner won {won} of 40");
}
