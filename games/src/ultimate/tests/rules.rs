use super::small_boards;
use crate::notation::{cell, cells, game, move_tree, position, ultimate_rounds};
use crate::ultimate::Ultimate;
use crate::{Destination, Ending, IllegalMove, Mark, Position, Round, Rules, SmallBoard, Standing};

/// X has two in the middle row of the middle board, and is to play there.
const THREAT: &str = "d5 b5 f5 h5";

fn after(moves: &str) -> Position {
    position("ultimate", moves)
}

fn board_of(word: &str) -> SmallBoard {
    SmallBoard::of(cell(word)).unwrap()
}

fn boards(position: &Position, standing: Standing) -> Vec<SmallBoard> {
    small_boards(position)
        .standings()
        .filter(|&(_, other)| other == standing)
        .map(|(board, _)| board)
        .collect()
}

fn sends_to(position: Position, word: &str) -> Option<Destination> {
    small_boards(&position.after(cell(word)).ok()?).destination()
}

fn playable(position: &Position) -> Vec<SmallBoard> {
    SmallBoard::all().filter(|&board| small_boards(position).may_play_in(board)).collect()
}

#[test]
fn the_recorded_rounds_have_the_same_legal_moves_and_results() {
    assert_eq!(ultimate_rounds().count(), 40);
    for (round, counts, result) in ultimate_rounds() {
        let legal: Vec<_> =
            round.positions().map(|position| position.legal_moves().count().to_string()).collect();
        assert_eq!(legal.join(" "), format!("{counts} 0"));
        let ending = match result {
            "x" => Ending::Win(Mark::X),
            "o" => Ending::Win(Mark::O),
            _ => Ending::NoMoveLeft,
        };
        assert_eq!(round.position().ending(), Some(ending));
    }
}

fn tree<const DEPTH: usize>() -> [u32; DEPTH] {
    move_tree(Ultimate::start(Ultimate::SHAPE, false), |&position| {
        position.moves().map(move |spot| position.after(spot))
    })
}

#[test]
fn the_move_tree_has_its_known_size() {
    assert_eq!(tree(), [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
#[ignore = "takes a minute unless it is optimised"]
fn so_has_its_seventh_level() {
    assert_eq!(tree::<7>()[6], 33_782_544);
}

#[test]
fn a_move_picks_the_board_for_the_next() {
    let top_right = board_of("h2");
    assert_eq!(sends_to(after(""), "f4"), Some(Destination::Only(top_right)));
    assert_eq!(small_boards(&after("f4")).required(), Some(top_right));
    assert!(after("f4").legal_moves().eq(top_right.cells()));
    assert_eq!(sends_to(after("f4"), "a1"), None);
}

#[test]
fn a_refused_move_says_why() {
    let won = format!("{THREAT} e5");
    for (moves, next, error) in [
        ("f4", "a1", IllegalMove::WrongBoard { cell: cell("a1"), required: board_of("h2") }),
        ("e5", "e5", IllegalMove::Occupied(cell("e5"))),
        ("", "j1", IllegalMove::OffBoard(cell("j1"))),
        ("", "a10", IllegalMove::OffBoard(cell("a10"))),
        (&won, "d4", IllegalMove::ClosedBoard(cell("d4"))),
    ] {
        assert_eq!(after(moves).after(cell(next)), Err(error));
    }
}

#[test]
fn winning_a_board_with_a_move_that_points_back_at_it_frees_the_opponent() {
    assert_eq!(sends_to(after(THREAT), "e5"), Some(Destination::Anywhere));
    let won = after(THREAT).after(cell("e5")).unwrap();
    assert_eq!(boards(&won, Standing::Won(Mark::X)), [board_of("e5")]);
    assert_eq!(
        (playable(&won), small_boards(&won).required()),
        (boards(&won, Standing::Open), None)
    );
}

#[test]
fn being_sent_to_a_full_board_frees_the_player_too() {
    let mut sent = 0;
    for (round, ..) in ultimate_rounds() {
        for (position, last) in round.positions().skip(1).zip(round.played()) {
            let target = usize::from(last.row() % 3 * 3 + last.column() % 3);
            let is_full =
                boards(&position, Standing::Full).iter().any(|board| board.index() == target);
            if is_full && position.ending().is_none() {
                assert_eq!(playable(&position), boards(&position, Standing::Open));
                sent += 1;
            }
        }
    }
    assert!(sent > 0);
}

#[test]
fn closing_the_last_board_without_a_line_is_a_tie_at_once() {
    for (round, ..) in ultimate_rounds().filter(|&(.., result)| result == "tie") {
        for position in round.positions() {
            assert_eq!(position.ending().is_some(), boards(&position, Standing::Open).is_empty());
        }
        assert_eq!(playable(&round.position()), []);
    }
}

#[test]
fn three_full_boards_in_a_line_count_for_nobody() {
    let position = after(
        "d1 a3 a7 a2 a4 b2 e4 d3 c7 g1 c2 i4 h3 e7 f1 i2 h4 d2 b4 e1 e3 f7 g2 c4 i3 \
         g7 a1 c3 i7 h1 f2 g4 c1 g3 b7 f3 g9 b1 e2 d4 b3 d9 i1 h2",
    );
    assert_eq!(boards(&position, Standing::Full), ["b2", "e2", "h2"].map(board_of));
    assert_eq!((position.ending(), position.winning_lines()), (None, vec![]));
}

#[test]
fn undoing_the_win_of_a_board_opens_it_and_brings_back_the_restriction() {
    let mut round = Round::new(game("ultimate"), false);
    cells(THREAT).chain([cell("e5")]).for_each(|cell| round.play(cell).unwrap());
    round.undo();
    assert_eq!(boards(&round.position(), Standing::Open).len(), 9);
    assert_eq!(small_boards(&round.position()).required(), Some(board_of("e5")));
}

#[test]
fn the_winning_line_joins_the_middles_of_won_boards() {
    for (round, ..) in ultimate_rounds() {
        let position = round.position();
        for line in position.winning_lines() {
            let won = boards(&position, Standing::Won(line.mark));
            assert!(
                line.cells()
                    .step_by(3)
                    .all(|cell| won.iter().any(|board| board.cells().nth(4) == Some(cell)))
            );
            assert_eq!(line.cells().count(), 7);
        }
    }
}
