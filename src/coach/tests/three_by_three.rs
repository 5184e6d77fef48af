//! Checks every fact that a review states against a minimax. Each fact depends only on a position
//! and a move, so checking all positions and moves covers every round.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::games::{Mark, Mistake, Reason, Stroke, Value, Verdict};

/// Each position that play can reach: its value, and where each move leads.
#[derive(Default)]
struct Tree(HashMap<Position, (Value, Vec<(Cell, Position)>)>);

impl Tree {
    fn whole() -> Self {
        let mut tree = Self::default();
        tree.grow(Position::new(Game::default(), false));
        assert_eq!(tree.0.len(), 5_478);
        tree
    }

    fn grow(&mut self, position: Position) -> Value {
        if let Some((value, _)) = self.0.get(&position) {
            return *value;
        }
        let moves: Vec<_> =
            position.legal_moves().map(|cell| (cell, position.after(cell).unwrap())).collect();
        let at_end = if winner(position).is_some() { Value::Loss } else { Value::Draw };
        let value =
            moves.iter().map(|&(_, next)| self.grow(next).flipped()).max().unwrap_or(at_end);
        self.0.insert(position, (value, moves));
        value
    }

    fn value(&self, position: Position) -> Value {
        self.0[&position].0
    }

    fn moves(&self, position: Position) -> &[(Cell, Position)] {
        &self.0[&position].1
    }
}

fn winner(position: Position) -> Option<Mark> {
    position.ending()?.winner()
}

/// The lines in which `mark` lacks only a free cell, with that cell.
fn threats(position: Position, mark: Mark) -> Vec<(Cell, Stroke)> {
    const LINES: [[u8; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let threat = |line: [u8; 3]| {
        let cells = line.map(|index| Cell::new(index / 3, index % 3));
        let free = cells.into_iter().find(|&cell| position.mark_at(cell).is_none())?;
        let is_ready =
            cells.iter().all(|&cell| cell == free || position.mark_at(cell) == Some(mark));
        is_ready.then_some((free, Stroke { from: cells[0], to: cells[2], mark }))
    };
    LINES.into_iter().filter_map(threat).collect()
}

fn targets(position: Position, mark: Mark) -> HashSet<Cell> {
    threats(position, mark).into_iter().map(|(cell, _)| cell).collect()
}

fn is_forked(position: Position) -> bool {
    let mover = position.to_move();
    position.ending().is_none()
        && targets(position, mover).is_empty()
        && targets(position, mover.other()).len() > 1
}

fn true_slip(tree: &Tree, position: Position, cell: Cell, next: Position) -> Option<Slip> {
    let [wins, blocks] = [position.to_move(), next.to_move()].map(|mark| targets(position, mark));
    let lost = tree.value(position);
    if !wins.is_empty() {
        (!wins.contains(&cell)).then_some(Slip::MissedWin)
    } else if !blocks.is_empty() && !blocks.contains(&cell) && lost != Value::Win {
        Some(Slip::MissedBlock)
    } else {
        (tree.value(next).flipped() < lost)
            .then_some(Slip::GaveAway(Mistake { lost, is_proved: true }))
    }
}

#[test]
fn every_slip_and_every_fork_is_named_and_nothing_else_is() {
    let tree = Tree::whole();
    for (&position, (value, moves)) in &tree.0 {
        assert_eq!(tactics::is_forked(position), is_forked(position), "{position:?}");
        for &(cell, next) in moves {
            let [before, after] = [*value, tree.value(next).flipped()].map(Verdict::Proved);
            let slip = Slip::of(position, cell, before, after);
            assert_eq!(slip, true_slip(&tree, position, cell, next), "{cell} in {position:?}");
        }
    }
}

#[test]
fn every_punishment_can_be_played_and_comes_to_what_it_says() {
    let (tree, mut thinker) = (Tree::whole(), Thinker::default());
    for (&start, (value, _)) in &tree.0 {
        let found = Punishment::of(&mut thinker, start, &Cancel::default()).unwrap();
        assert_eq!(found.is_none(), start.ending().is_some());
        let Some(Punishment { moves, lines, upshot }) = found else { continue };
        if *value == Value::Loss {
            assert_eq!((upshot, moves.len(), lines.len()), (Upshot::TooLate, 0, 0), "{start:?}");
            continue;
        }
        let (mark, mut end) = (start.to_move(), start);
        for (cell, mover) in moves {
            assert_eq!(mover, end.to_move());
            let (before, blocks) = (tree.value(end), targets(end, mover.other()));
            end.play(cell).unwrap();
            assert_eq!(tree.value(end).flipped(), before);
            assert!(mover == mark || blocks.is_empty() || blocks.contains(&cell));
        }
        let expected = match value {
            Value::Win if winner(end) == Some(mark) => Upshot::Line,
            Value::Win if is_forked(end) => Upshot::Fork,
            Value::Win => Upshot::WinsLater,
            _ => Upshot::Reply,
        };
        assert_eq!((upshot, end.to_move()), (expected, mark.other()), "{start:?}");
        let threatened: Vec<_> = threats(end, mark).into_iter().map(|(_, line)| line).collect();
        match upshot {
            Upshot::Line => assert_eq!(lines, end.winning_lines()),
            Upshot::Fork => {
                assert!(lines.len() > 1 && lines.iter().all(|line| threatened.contains(line)))
            }
            Upshot::Reply => assert_eq!(lines, []),
            _ => assert!(lines.iter().all(|line| threatened.contains(line))),
        }
    }
}

/// This test is slow, so it skips positions that are rotations or reflections of an earlier one.
#[test]
fn every_value_and_every_grade_of_a_second_try_is_true() {
    let (tree, mut thinker, mut seen) = (Tree::whole(), Thinker::default(), HashSet::new());
    let mut positions: Vec<Position> = tree.0.keys().copied().collect();
    positions.sort_by_cached_key(|position| format!("{position:?}"));
    positions.retain(|&position| seen.insert(Fingerprint::of(position).0));
    assert_eq!(positions.len(), 765);
    for position in positions {
        let worth = |next| tree.value(next).flipped();
        for &(played, after) in tree.moves(position) {
            let Some(slip) = true_slip(&tree, position, played, after) else { continue };
            let cancel = Cancel::default();
            let advice = Advice::of(&mut thinker, position, &cancel).unwrap();
            let correction = Correction::of(&mut thinker, position, played, slip, &cancel);
            let Correction { key, better, .. } = correction.unwrap().unwrap();
            let says_win =
                matches!(better.reason, Reason::Wins | Reason::Forks | Reason::ForcesWin);
            assert_eq!(says_win, slip.lost_a_win(), "{played} in {position:?}");
            assert!(!says_win || better.lines.iter().all(|line| line.mark == position.to_move()));
            for (&(cell, next), valued) in tree.moves(position).iter().zip(advice.ratings) {
                assert_eq!(valued, (cell, Verdict::Proved(worth(next))));
                let grade = match true_slip(&tree, position, cell, next) {
                    None => Grade::Best,
                    Some(_) if worth(next) > worth(after) => Grade::Better,
                    Some(_) => Grade::NoBetter,
                };
                assert_eq!(key.grade(cell), Some(Guess { cell, grade, is_proved: true }));
                assert!(cell != key.answer || grade == Grade::Best);
            }
        }
    }
}
