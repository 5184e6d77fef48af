//! What the coach says of a won round stays true, whatever the opponent does.

use crate::coach::{Promises, Punishment, Upshot, tactics};
use crate::games::notation::{game, ultimate_rounds};
use crate::games::{Cancel, Level, Round, Thinker};

/// The "win in N" numbers that successive hints give, starting from the first hint that has one.
/// Also counts the hints whose number would not have fallen without [`Promises`].
fn countdown(name: &str, budget: u32, seed: u64) -> (Vec<Option<u8>>, usize) {
    let (mut thinker, cancel) = (Thinker::with_budget(budget), Cancel::default());
    let (mut round, mut promises) = (Round::new(game(name), false), Promises::default());
    let (mut numbers, mut mended) = (Vec::new(), 0);
    while round.position().ending().is_none() {
        let (position, played) = (round.position(), round.played().len());
        if played < 4 || played % 2 == 1 {
            let level = if numbers.is_empty() { Level::Medium } else { Level::Perfect };
            let level = if played < 4 { Level::Easy } else { level };
            round.play(thinker.choose(&position, level, seed, &cancel).unwrap().unwrap()).unwrap();
            continue;
        }
        let afresh = thinker.hint(&position, &cancel).unwrap().unwrap();
        let hint = match promises.moves_left(&round) {
            Some(moves) => thinker.hint_within(&position, moves, &cancel).unwrap().unwrap(),
            None => afresh.clone(),
        };
        mended += usize::from(hint != afresh);
        promises.note(&round, &hint);
        if hint.wins_in.is_some() || !numbers.is_empty() {
            numbers.push(hint.wins_in);
        }
        round.play(hint.cell).unwrap();
    }
    (numbers, mended)
}

#[test]
fn the_number_of_moves_falls_with_each_hint_that_is_followed() {
    for (name, budget) in [("five", 10_000), ("5x5", 0)] {
        let mut mended = 0;
        for seed in 0..25 {
            let (numbers, more) = countdown(name, budget, seed);
            let falls = numbers.windows(2).all(|pair| pair[1].is_some() && pair[1] < pair[0]);
            assert!(falls, "{name}, seed {seed}: {numbers:?}");
            mended += more;
        }
        assert!(mended > 0, "no round of {name} needed its promise");
    }
}

#[test]
fn in_ultimate_it_falls_against_every_reply() {
    let (mut thinker, cancel) = (Thinker::with_budget(120_000), Cancel::default());
    let mut mended = 0;
    for (round, ..) in ultimate_rounds() {
        for position in round.positions().skip(round.played().len().saturating_sub(20)) {
            let Some(hint) = thinker.hint(&position, &cancel).unwrap() else { continue };
            let Some(promised @ 4..) = hint.wins_in else { continue };
            for (_, next) in tactics::moves(position.after(hint.cell).unwrap()) {
                let kept = thinker.hint_within(&next, promised - 1, &cancel).unwrap().unwrap();
                assert!(kept.wins_in.is_some_and(|moves| moves < promised), "{next:?}");
                let afresh = thinker.hint(&next, &cancel).unwrap().unwrap();
                mended += usize::from(afresh != kept);
            }
        }
    }
    assert!(mended > 0, "no position needed its promise");
}

#[test]
fn a_fork_in_ultimate_is_told_only_where_two_lines_can_be_drawn() {
    let (mut thinker, cancel) = (Thinker::with_budget(1_200), Cancel::default());
    let mut upshots = Vec::new();
    for (round, ..) in ultimate_rounds() {
        for position in round.positions().skip(round.played().len().saturating_sub(8)) {
            let Some(found) = Punishment::of(&mut thinker, position, &cancel).unwrap() else {
                continue;
            };
            let has_two_lines = found.lines.iter().any(|line| *line != found.lines[0]);
            assert!(found.upshot != Upshot::Fork || has_two_lines, "{position:?}");
            upshots.push(found.upshot);
        }
    }
    assert!(upshots.contains(&Upshot::Fork) && upshots.contains(&Upshot::Line));
}
