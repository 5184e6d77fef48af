mod rules;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Vanishing;
use super::computer::{choose, hint};
use super::table::{Fate, TABLE};
use crate::list::AnyGame;
use crate::notation::{cell, cells, position};
use crate::{
    Cancel, Cell, Cells, Ending, Level, Mark, Position, Reason, Rules, Square, Thinker, Value,
    Verdict,
};

fn after(moves: &str) -> Vanishing {
    let mut position = Vanishing::default();
    cells(moves).for_each(|cell| position.play(cell).unwrap());
    position
}

fn pick(position: Vanishing, level: Level, seed: u64) -> Option<Cell> {
    choose(position, level, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// The unfinished positions of seeded rounds. The players avoid making a line while they can, so
/// that many rounds reach the limit on moves.
fn sample() -> impl Iterator<Item = Vanishing> {
    (0..40).flat_map(|seed| {
        let next = move |&position: &Vanishing| {
            let moves = position.playable().iter().map(|square| position.after(square));
            let open: Vec<_> = moves.filter(|next| next.ending().is_none()).collect();
            let turn = usize::from(position.moves_left());
            open.get((seed * turn * turn / 7 + seed) % open.len().max(1)).copied()
        };
        std::iter::successors(Some(Vanishing::default()), next)
    })
}

/// Whether the player to move can force a line within that many moves, by trying them all.
fn wins_within(position: Position, moves: u8) -> bool {
    let loses = |next: Position| match next.ending() {
        Some(ending) => ending.winner().is_some(),
        None => {
            moves >= 3
                && next
                    .legal_moves()
                    .all(|reply| wins_within(next.after(reply).unwrap(), moves - 2))
        }
    };
    position.legal_moves().any(|cell| loses(position.after(cell).unwrap()))
}

#[test]
fn every_position_is_counted_and_has_its_known_fate() {
    let mut seen = HashSet::from([(vec![], Mark::X)]);
    let (mut all, mut index) = (vec![Vanishing::default()], 0);
    while let Some(&position) = all.get(index) {
        let next = position.playable().iter().map(|square| position.after(square));
        all.extend(next.filter(|next| seen.insert((next.marks().to_vec(), next.to_move()))));
        index += 1;
    }
    let (open, over): (Vec<Vanishing>, _) = all.iter().partition(|it| it.ending().is_none());
    assert_eq!((all.len(), over.len()), (128_170, 12_096));
    let mut counts = BTreeMap::new();
    open.iter().for_each(|&position| *counts.entry(TABLE.fate(position).value()).or_insert(0) += 1);
    assert_eq!(counts, [(Value::Win, 78_613), (Value::Loss, 24_268), (Value::Draw, 13_193)].into());
    let wins = open.iter().map(|&position| TABLE.fate(position)).filter(|&fate| fate > Fate::Draw);
    assert_eq!(wins.min(), Some(Fate::win(17)));
}

#[test]
fn x_wins_in_thirteen_from_an_edge_and_draws_from_elsewhere() {
    for (square, fate) in TABLE.moves(Vanishing::default()) {
        assert_eq!(fate, if square.index() % 2 == 1 { Fate::win(13) } else { Fate::Draw });
    }
}

#[test]
fn every_move_of_the_recorded_positions_agrees() {
    let rows = include_str!("../../../../tests/cases/vanishing.tsv").lines();
    let rows: Vec<_> = rows.filter(|row| !row.starts_with('#')).collect();
    assert_eq!(rows.len(), 90);
    let mut thinker = Thinker::default();
    for (moves, values) in rows.iter().map(|row| row.split_once('\t').unwrap()) {
        let position = position("vanishing", moves);
        let letters = position.game().cells().zip(values.chars().filter(|&letter| letter != '/'));
        let expected = letters.filter_map(|(cell, letter)| {
            let value = [Value::Loss, Value::Draw, Value::Win]["LDW".find(letter)?];
            Some((cell, Verdict::Proved(value)))
        });
        assert_eq!(
            thinker.move_verdicts(&position, &Cancel::default()),
            Ok(expected.collect()),
            "{moves}"
        );
    }
}

#[test]
fn short_wins_agree_with_a_plain_search_up_to_the_limit_on_moves() {
    assert!(sample().filter(|position| position.moves_left() == 1).count() > 20);
    for position in sample() {
        for moves in [1, 3, 5] {
            let wins = TABLE.fate(position) >= Fate::win(moves);
            assert_eq!(
                wins,
                wins_within(Position(AnyGame::Vanishing(position)), moves),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_line_on_the_last_move_wins() {
    let mut last = sample()
        .find(|&position| position.moves_left() == 1 && TABLE.fate(position) > Fate::Draw)
        .unwrap();
    last.play(pick(last, Level::Easy, 0).unwrap()).unwrap();
    assert_eq!((last.moves_left(), last.ending()), (0, Some(Ending::Win(Mark::O))));
}

#[test]
fn perfect_wins_soonest_holds_a_tie_and_resists_longest() {
    for (seed, start) in (0..).zip(sample().step_by(5)) {
        let mut position = start;
        while let Some(cell) = pick(position, Level::Perfect, seed) {
            position.play(cell).unwrap();
        }
        let moves = start.moves_left() - position.moves_left();
        let fate = match position.ending().and_then(Ending::winner) {
            Some(winner) if winner == start.to_move() => Fate::Win(Reverse(moves)),
            Some(_) => Fate::Loss(moves),
            None => Fate::Draw,
        };
        assert_eq!(fate, TABLE.fate(start), "{start:?}");
    }
}

#[test]
fn easy_blocks_about_half_the_time_and_medium_always() {
    let threatened = after("7 1 6 5 2 3 8 4 9");
    let blocks =
        |level| (0..200).filter(|&seed| pick(threatened, level, seed) == Some(cell("7"))).count();
    assert!((85..125).contains(&blocks(Level::Easy)), "{}", blocks(Level::Easy));
    assert_eq!(blocks(Level::Medium), 200);
}

/// Whether `mark` would win in `cell` if it were empty and its turn, from the marks on the board.
fn would_win(position: Position, mark: Mark, cell: Cell) -> Option<Vec<Cell>> {
    let stays = |&other: &Cell| {
        position.mark_at(other) == Some(mark)
            && position.details().fading[mark as usize] != Some(other)
    };
    let own: Vec<Cell> =
        position.game().cells().filter(|other| *other == cell || stays(other)).collect();
    Cells::LINES.iter().any(|line| line.iter().map(Square::cell).eq(own.clone())).then_some(own)
}

#[test]
fn every_hint_is_a_best_move_and_its_reason_is_true() {
    let mut reasons = BTreeSet::new();
    for vanishing in sample() {
        let (hint, position) = (hint(vanishing).unwrap(), Position(AnyGame::Vanishing(vanishing)));
        let (mover, next) = (position.to_move(), position.after(hint.cell).unwrap());
        let (_, fate) =
            TABLE.moves(vanishing).find(|(square, _)| square.cell() == hint.cell).unwrap();
        assert_eq!((fate, hint.verdict), (TABLE.fate(vanishing), Verdict::Proved(fate.value())));

        let blocked =
            would_win(position, mover.other(), hint.cell).filter(|_| next.ending().is_none());
        let unblockable = || {
            would_win(next, mover, next.details().fading[mover.other() as usize]?)
                .filter(|_| fate > Fate::Draw)
        };
        let (reason, line) = match (would_win(position, mover, hint.cell), blocked, unblockable()) {
            (Some(line), ..) => (Reason::Wins, line),
            (_, Some(line), _) => (Reason::Blocks, line),
            (.., Some(line)) => (Reason::Unblockable, line),
            _ if fate > Fate::Draw => (Reason::ForcesWin, vec![]),
            _ if fate == Fate::Draw => (Reason::HoldsTie, vec![]),
            _ => (Reason::Resists, vec![]),
        };
        let drawn: Vec<Cell> = hint.lines.iter().flat_map(|line| line.cells()).collect();
        assert_eq!((hint.reason, drawn), (reason, line), "{position:?}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 6, "{reasons:?}");
}

#[test]
fn hints_count_down_the_moves_to_a_win() {
    let (mut position, mut counts) = (Vanishing::default(), Vec::new());
    while let Some(hint) = hint(position) {
        counts.push(hint.wins_in.unwrap_or(0));
        position.play(hint.cell).unwrap();
    }
    assert_eq!(counts, [7, 0, 6, 0, 5, 0, 4, 0, 3, 0, 2, 0, 1]);
}
