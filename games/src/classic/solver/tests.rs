//! One test for each pruning rule. The rule must apply somewhere in the sample positions, and
//! minimax must agree wherever it does.

use std::collections::HashMap;

use super::choices::{self, Symmetries};
use super::table::{Aim, ProofTable, RaceHash};
use super::{Solver, defence};
use crate::classic::race::{Outlook, Race};
use crate::classic::tests::{CASES, Case, after, on};
use crate::notation::{cell, cells};
use crate::{Cancel, Cells, Rules, Value};

/// Asserts that `claim`, which is `None` where the pruning says nothing, is always true.
#[track_caller]
fn holds(claim: impl Fn(&Case, &Race) -> Option<bool>) {
    let mut claims = 0;
    for case in CASES.iter() {
        if let Some(is_true) = claim(case, &Race::of(&case.board)) {
            assert!(is_true, "{case:?}");
            claims += 1;
        }
    }
    assert!(claims >= 50, "it fired only {claims} times");
}

fn outlook_is_true(case: &Case, race: &Race) -> bool {
    match race.outlook() {
        Outlook::Won(cells) => cells.iter().all(|cell| case.value_of(cell) == Value::Win),
        Outlook::Lost => case.value() == Value::Loss,
        Outlook::Open(cells) => {
            (race.free - cells).iter().all(|cell| case.value_of(cell) == Value::Loss)
        }
    }
}

fn keeps_a_best_move(case: &Case, kept: Cells) -> Option<bool> {
    (kept != case.board.free()).then(|| case.best().any(|cell| kept.contains(cell)))
}

#[test]
fn forced_replies() {
    assert_eq!(Race::of(&after("1 5 2")).outlook(), Outlook::Open(cell("3").into()));
    holds(|case, race| (!race.opponent.wins.is_empty()).then(|| outlook_is_true(case, race)));
}

#[test]
fn forks() {
    assert_eq!(Race::of(&after("1 2 5 9")).outlook(), Outlook::Won(cells("4 7").collect()));
    holds(|case, race| {
        let forks = race.mover.forks | race.opponent.forks;
        (!forks.is_empty()).then(|| outlook_is_true(case, race))
    });
}

#[test]
fn attacks() {
    holds(|case, race| {
        let attack = race.shortest_attack().filter(|attack| attack.threats > 0)?;
        Some(case.value_of(attack.first) == Value::Win)
    });
}

#[test]
fn redundant_lines() {
    holds(|case, Race { mover, free, .. }| {
        let open: Vec<_> = case.board.open_lines(case.board.to_move()).collect();
        let stands_for_it = |cells| mover.needs.iter().any(|need| (need.cells - cells).is_empty());
        let is_real = |cells| open.iter().any(|&line| line & *free == cells);
        (mover.needs.len() < open.len()).then(|| {
            open.iter().all(|&line| stands_for_it(line))
                && mover.needs.iter().all(|need| is_real(need.cells))
        })
    });
}

#[test]
fn dead_cells() {
    holds(|_, race| {
        let needs = race.mover.needs.iter().chain(&race.opponent.needs);
        let dead = needs.fold(race.free, |dead, need| dead - need.cells);
        let kept = choices::undominated(race, race.free);
        (!dead.is_empty() && dead != race.free).then(|| (kept & dead).is_empty())
    });
}

#[test]
fn dominated_cells() {
    holds(|case, race| keeps_a_best_move(case, choices::undominated(race, race.free)));
}

#[test]
fn the_erdos_selfridge_bound() {
    holds(|case, Race { mover, .. }| {
        defence::fails_moving_first(&mover.needs).then(|| case.value() < Value::Win)
    });
    holds(|case, Race { opponent, .. }| {
        defence::fails_moving_second(&opponent.needs).then(|| case.value() > Value::Loss)
    });
}

#[test]
fn pairing() {
    holds(|case, Race { mover, .. }| {
        let adds_something = !defence::fails_moving_first(&mover.needs);
        (adds_something && defence::pairs_stop(mover.needs.clone()))
            .then(|| case.value() < Value::Win)
    });
}

#[test]
fn pairing_alone_draws_5x5x5_but_no_board_that_is_won() {
    let stops = |shape| defence::pairs_stop(Race::of(&on(shape, "")).mover.needs);
    assert!(stops("5x5x5"));
    assert!(!["3x4x3", "4x4x3", "5x6x4", "6x6x4"].into_iter().any(stops));
}

#[test]
fn symmetry() {
    for (shape, moves, count) in [("3x3x3", "", 3), ("3x5x3", "", 6), ("6x6x4", "a1", 20)] {
        let board = on(shape, moves);
        assert_eq!(Symmetries::of(&board).distinct(board.free()).len(), count, "{shape}");
    }
    holds(|case, race| {
        let symmetries = Symmetries::of(&case.board);
        let same = |cell| case.value_of(cell) == case.value_of(symmetries.first_image(cell));
        (symmetries.distinct(race.free) != race.free).then(|| race.free.iter().all(same))
    });
}

#[test]
fn the_table() {
    let mut values = HashMap::new();
    for case in CASES.iter() {
        let key = RaceHash::new(Aim::Win, &Race::of(&case.board));
        assert_eq!(*values.entry(key).or_insert(case.value()), case.value(), "{case:?}");
    }
    assert!(values.len() < CASES.len() * 3 / 4, "positions with the same open lines share a key");
}

#[test]
fn the_table_tells_goals_and_sides_apart() {
    let race = Race::of(&on("5x5x4", "c3"));
    let Race { mover, opponent, free } = race.clone();
    let swapped = Race { mover: opponent, opponent: mover, free };
    let mut table = ProofTable::default();
    for answer in [true, false] {
        table.insert(RaceHash::new(Aim::Win, &race), answer);
        assert_eq!(table.get(RaceHash::new(Aim::Win, &race)), Some(answer));
    }
    assert_eq!(table.get(RaceHash::new(Aim::Hold, &race)), None);
    assert_eq!(table.get(RaceHash::new(Aim::Win, &swapped)), None);
}

#[test]
fn the_table_is_allocated_only_when_a_board_needs_it() {
    let (mut solver, cancel) = (Solver::default(), Cancel::default());
    solver.move_values(&after(""), &cancel).unwrap();
    assert_eq!(solver.table.bytes(), 0);
    solver.value(&on("5x5x4", ""), &cancel).unwrap();
    assert_eq!(solver.table.bytes(), 4 << 20);
}
