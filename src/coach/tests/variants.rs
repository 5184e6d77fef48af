//! The same coaching in the games whose threats are not Classic's.

use std::collections::BTreeSet;

use super::*;
use crate::games::notation::{cell, position, ultimate_rounds};
use crate::games::{Symmetry, Verdict};

fn plain_slip(position: Position, played: Cell) -> Option<Slip> {
    Slip::of(position, played, Verdict::Estimate(50), Verdict::Estimate(50))
}

#[test]
fn in_vanishing_a_pair_that_is_about_to_lose_a_mark_is_no_threat() {
    // X has 1 and 2, but 1 is the oldest of three.
    let fading = position("vanishing", "1 5 2 9 6");
    assert_eq!((tactics::blocks(fading), plain_slip(fading, cell("8"))), (vec![], None));
    let fresh = position("vanishing", "6 5 1 9 2");
    assert_eq!(plain_slip(fresh, cell("8")), Some(Slip::MissedBlock));
}

#[test]
fn in_ultimate_each_plain_slip_is_true_and_can_be_put_right() {
    let (mut thinker, cancel, mut kinds) =
        (Thinker::with_budget(2_400), Cancel::default(), Vec::new());
    let can_win = |position: Position| {
        position.legal_moves().any(|cell| position.after(cell).is_ok_and(tactics::is_won))
    };
    for (round, ..) in ultimate_rounds() {
        for (position, &played) in round.positions().zip(round.played()) {
            let Some(slip) = plain_slip(position, played) else { continue };
            let key = AnswerKey::of(&mut thinker, position, slip.goal(), &cancel).unwrap().unwrap();
            let [after, instead] = [played, key.answer].map(|cell| position.after(cell).unwrap());
            assert!(match slip {
                Slip::MissedWin => tactics::is_won(instead) && !tactics::is_won(after),
                Slip::MissedBlock => tactics::wins(after).any(|win| position.after(win).is_ok()),
                _ => can_win(after) && !can_win(instead),
            });
            assert_eq!(key.grade(played).unwrap().grade, Grade::NoBetter);
            kinds.push(slip);
        }
    }
    assert!([Slip::MissedWin, Slip::AllowedWin].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn a_turned_round_of_ultimate_is_legal_and_has_the_same_fingerprint() {
    let (round, ..) = ultimate_rounds().next().unwrap();
    for symmetry in Symmetry::all(round.game().shape()).skip(1) {
        let turned = round.position_under(symmetry);
        assert!(turned != round.position() && turned.ending() == round.position().ending());
        assert_eq!(Fingerprint::of(turned), Fingerprint::of(round.position()));
    }
}

#[test]
fn blocks_and_safe_moves_are_those_that_trying_every_pair_of_moves_finds() {
    let mut positions: Vec<Position> = ultimate_rounds()
        .take(6)
        .flat_map(|(round, ..)| round.positions().collect::<Vec<_>>())
        .collect();
    for (game, stride) in
        ["vanishing", "4x4"].into_iter().flat_map(|game| (1..8).map(move |n| (game, n)))
    {
        let play = |position: &Position| {
            Some(tactics::moves(*position).collect::<Vec<_>>().iter().cycle().nth(stride)?.1)
        };
        positions.extend(std::iter::successors(Some(position(game, "")), play));
    }
    for position in positions {
        let threats: BTreeSet<Cell> =
            tactics::moves(position).flat_map(|(_, next)| tactics::wins(next)).collect();
        let blocks = threats.into_iter().filter(|&cell| position.after(cell).is_ok());
        assert!(blocks.eq(tactics::blocks(position)), "{position:?}");
        let safe = tactics::moves(position).filter(|&(_, next)| !tactics::can_win(next));
        assert!(safe.eq(tactics::safe_moves(position)), "{position:?}");
    }
}
