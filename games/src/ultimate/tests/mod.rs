//! Proofs are checked by playing every round out on a [`Position`], which shares no code with the
//! search.

mod rules;

use std::collections::{BTreeSet, HashMap};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::notation::{position, ultimate_rounds};
use crate::{
    Cancel, Cancelled, Cell, Ending, Hint, Level, Mark, Position, Reason, SmallBoard, SmallBoards,
    Standing, Thinker, Value, Verdict,
};

const BUDGET: u32 = 6_000;

fn pick(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    Thinker::with_budget(BUDGET).choose(position, level, seed, &Cancel::default()).unwrap()
}

fn small_boards(position: &Position) -> SmallBoards {
    position.details().small_boards.unwrap()
}

fn recorded() -> Vec<Position> {
    let positions = ultimate_rounds().flat_map(|(round, ..)| round.positions().collect::<Vec<_>>());
    positions.filter(|position| position.ending().is_none()).collect()
}

/// The recorded positions with so few cells in open boards that they can be played out.
fn endgames() -> impl Iterator<Item = Position> {
    recorded().into_iter().filter(|position| {
        let open =
            small_boards(position).standings().filter(|&(_, standing)| standing == Standing::Open);
        let cells = open.flat_map(|(board, _)| board.cells());
        cells.filter(|&cell| position.mark_at(cell).is_none()).count() <= 11
    })
}

fn minimax(position: Position, known: &mut HashMap<Position, Value>) -> Value {
    if let Some(ending) = position.ending() {
        return ending.winner().map_or(Value::Draw, |_| Value::Loss);
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let mut value = Value::Loss;
    for cell in position.legal_moves() {
        if value < Value::Win {
            value = value.max(minimax(position.after(cell).unwrap(), known).flipped());
        }
    }
    known.insert(position, value);
    value
}

#[test]
fn whatever_the_budget_a_proof_is_true_and_the_hint_keeps_it() {
    let (mut known, cancel, mut seen) = (HashMap::new(), Cancel::default(), BTreeSet::new());
    for position in endgames() {
        let mut value_of = |cell| minimax(position.after(cell).unwrap(), &mut known).flipped();
        let best = position.legal_moves().map(&mut value_of).max().unwrap();
        for budget in [0, 200, 2_000, 20_000] {
            let mut thinker = Thinker::with_budget(budget);
            let study = thinker.study(&position, &cancel).unwrap();
            let hint = study.hint.unwrap();
            assert!(study.moves.iter().map(|&(cell, _)| cell).eq(position.legal_moves()));
            for (cell, verdict) in study.moves.into_iter().chain([(hint.cell, hint.verdict)]) {
                assert!(
                    verdict.proved().is_none_or(|value| value == value_of(cell)),
                    "{position:?}"
                );
            }
            assert!(hint.verdict.proved().is_none_or(|value| value == best), "{position:?}");
            seen.insert(hint.verdict.proved());
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn with_its_whole_budget_the_coach_proves_every_endgame() {
    let mut thinker = Thinker::default();
    for position in endgames() {
        assert!(
            thinker.verdict(&position, &Cancel::default()).unwrap().proved().is_some(),
            "{position:?}"
        );
    }
}

#[test]
fn the_opening_is_only_estimated_and_is_open() {
    let verdict =
        Thinker::with_budget(BUDGET).verdict(&position("ultimate", "e5"), &Cancel::default());
    assert!(matches!(verdict, Ok(Verdict::Estimate(40..=60))), "{verdict:?}");
}

/// Whether `mark` would have a line in the small board with a mark in `cell`.
fn takes(position: &Position, cell: Cell, mark: Mark) -> bool {
    let cells = SmallBoard::of(cell).unwrap().cells();
    has_line(cells.map(|other| other == cell || position.mark_at(other) == Some(mark)).collect())
}

/// Whether a move in `cell` would also complete a line of small boards for `mark`.
fn wins(position: &Position, cell: Cell, mark: Mark) -> bool {
    let won =
        |(board, standing)| Some(board) == SmallBoard::of(cell) || standing == Standing::Won(mark);
    takes(position, cell, mark) && has_line(small_boards(position).standings().map(won).collect())
}

fn lines() -> [[usize; 3]; 8] {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    lines.map(|(first, step)| [first, first + step, first + 2 * step])
}

fn has_line(held: Vec<bool>) -> bool {
    lines().iter().any(|line| line.iter().all(|&index| held[index]))
}

/// Whether a move in `cell` readies its small board to be taken, on a line of boards that is still
/// possible and of which the player has `won` at least so many.
fn makes_two(position: &Position, cell: Cell, won: usize) -> bool {
    let (mover, board) = (position.to_move(), SmallBoard::of(cell).unwrap());
    let held: Vec<_> = board.cells().map(|other| (other, position.mark_at(other))).collect();
    let is_two = |line: &[usize; 3]| {
        let count = |mark| line.iter().filter(|&&at| held[at].1 == mark).count();
        line.iter().any(|&at| held[at].0 == cell) && (count(Some(mover)), count(None)) == (1, 2)
    };
    let boards: Vec<_> = small_boards(position).standings().collect();
    let is_won = |at: usize| boards[at].1 == Standing::Won(mover);
    let has_room = |at: usize| {
        let room = boards[at].0.cells().map(|it| position.mark_at(it) != Some(mover.other()));
        boards[at].1 == Standing::Open && has_line(room.collect())
    };
    let matters = |line: &[usize; 3]| {
        line.contains(&board.index())
            && line.iter().all(|&at| is_won(at) || has_room(at))
            && line.iter().filter(|&&at| is_won(at)).count() >= won
    };
    lines().iter().any(is_two) && lines().iter().any(matters)
}

#[test]
fn every_reason_is_true_and_none_claims_a_proof_that_it_lacks() {
    let (mut thinker, mut reasons) = (Thinker::with_budget(BUDGET), BTreeSet::new());
    for position in recorded() {
        let Hint { cell, reason, verdict, wins_in, lines } =
            thinker.hint(&position, &Cancel::default()).unwrap().unwrap();
        let (mover, opponent) = (position.to_move(), position.to_move().other());
        let next = position.after(cell).unwrap();
        let sent_to = |cell| small_boards(&position.after(cell).unwrap()).required();
        let is_true = match reason {
            Reason::Wins => next.ending() == Some(Ending::Win(mover)),
            Reason::Blocks => wins(&position, cell, opponent),
            Reason::WinsBoard => takes(&position, cell, mover),
            Reason::SavesBoard => takes(&position, cell, opponent),
            Reason::ForcesWin => verdict == Verdict::Proved(Value::Win),
            Reason::HoldsTie => verdict == Verdict::Proved(Value::Draw),
            Reason::Resists => verdict == Verdict::Proved(Value::Loss),
            Reason::LooksBest => verdict.proved().is_none(),
            Reason::MakesTwo => makes_two(&position, cell, 0),
            Reason::BuildsOnBoards => makes_two(&position, cell, 1),
            Reason::DeniesChoice => {
                sent_to(cell).is_some() && position.legal_moves().any(|it| sent_to(it).is_none())
            }
            Reason::SendsSafely => {
                sent_to(cell).is_some() && !next.legal_moves().any(|it| takes(&next, it, opponent))
            }
            _ => false,
        };
        assert!(is_true, "{reason:?} {position:?}");
        assert_eq!(
            reason == Reason::Wins,
            position.legal_moves().any(|cell| wins(&position, cell, mover))
        );
        assert_eq!(wins_in.is_some(), verdict == Verdict::Proved(Value::Win));
        if let Some(moves @ ..=3) = wins_in {
            assert_eq!(thinker.wins_within(&next, mover, moves - 1, &Cancel::default()), Ok(true));
            assert_eq!(moves == 1, reason == Reason::Wins);
        }
        let gaps = if reason < Reason::BuildsOnBoards { 1 } else { 2 };
        for line in lines.into_iter().filter(|line| line.cells().count() == 3) {
            let missing = line.cells().filter(|&other| position.mark_at(other) != Some(line.mark));
            let missing: Vec<Cell> = missing.collect();
            assert!(missing.len() == gaps && missing.contains(&cell), "{position:?}");
            assert!(missing.iter().all(|&gap| position.mark_at(gap).is_none()));
        }
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 12, "{reasons:?}");
}

#[test]
fn easy_and_above_win_the_round_when_they_can() {
    for (seed, position) in (0..).zip(recorded()) {
        let wins = |cell| wins(&position, cell, position.to_move());
        if position.legal_moves().any(wins) {
            assert!(
                Level::ALL[1..].iter().all(|&level| wins(pick(&position, level, seed).unwrap()))
            );
        }
    }
}

#[test]
fn easy_often_lets_the_opponent_win_at_once_medium_less_often_and_hard_never() {
    let loses = |position: &Position, cell| {
        let next = position.after(cell).unwrap();
        next.legal_moves().any(|reply| wins(&next, reply, next.to_move()))
    };
    let mut traps = recorded();
    traps.retain(|it| BTreeSet::from_iter(it.legal_moves().map(|cell| loses(it, cell))).len() == 2);
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        (0..).zip(&traps).filter(|&(seed, it)| loses(it, pick(it, level, seed).unwrap())).count()
    });
    assert!(easy > traps.len() / 6 && 2 * medium < easy && hard == 0, "{easy} {medium} {hard}");
}

#[test]
fn easy_loses_to_a_beginner_who_just_takes_small_boards() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut won, mut lost) = (0, 0);
    for (seed, side) in (0..400).zip(Mark::BOTH.into_iter().cycle()) {
        let mut position = position("ultimate", "");
        while let Some(any) = position.legal_moves().choose(&mut rng) {
            let cell = if position.to_move() == side {
                pick(&position, Level::Easy, seed).unwrap()
            } else {
                position
                    .legal_moves()
                    .find(|&cell| takes(&position, cell, side.other()))
                    .unwrap_or(any)
            };
            position.play(cell).unwrap();
        }
        let winner = position.ending().and_then(Ending::winner);
        won += u32::from(winner == Some(side));
        lost += u32::from(winner == Some(side.other()));
    }
    assert!(2 * lost > 3 * won, "Easy won {won} and lost {lost}");
}

#[test]
fn a_hurried_search_answers_with_an_estimate_and_a_cancelled_one_does_not_answer() {
    let (start, cancel) = (position("ultimate", "e5"), Cancel::default());
    // The budget is far too large to run out, so only a hurry or a cancel can end the search.
    let mut thinker = Thinker::with_budget(u32::MAX);
    cancel.hurry();
    let cell = thinker.choose(&start, Level::Perfect, 0, &cancel).unwrap().unwrap();
    assert!(start.after(cell).is_ok());
    assert!(matches!(thinker.verdict(&start, &cancel), Ok(Verdict::Estimate(_))));

    let cancel = Cancel::default();
    std::thread::scope(|scope| {
        let search = scope.spawn(|| thinker.choose(&start, Level::Perfect, 0, &cancel));
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(Cancelled));
    });
}
