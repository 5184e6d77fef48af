use crate::notation::{cell, cells, move_tree, position};
use crate::vanishing::Vanishing;
use crate::{Ending, IllegalMove, Mark, Position, Stroke};

fn after(moves: &str) -> Position {
    position("vanishing", moves)
}

/// The first `count` moves of a round that goes round seven cells and never makes a line.
fn circling(count: usize) -> Position {
    let moves = ["1", "2", "3", "4", "5", "6", "9"].into_iter().cycle().take(count);
    after(&moves.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_fourth_mark_takes_away_the_first() {
    let (before, after) = (circling(6), circling(7));
    assert_eq!([before.mark_at(cell("1")), after.mark_at(cell("1"))], [Some(Mark::X), None]);
    assert_eq!(before.details().fading, ["1", "2"].map(|word| Some(cell(word))));
    assert_eq!(after.details().fading, ["3", "2"].map(|word| Some(cell(word))));
}

#[test]
fn no_mark_is_about_to_go_before_there_are_three_or_after_the_end() {
    assert_eq!(circling(5).details().fading, [Some(cell("1")), None]);
    assert_eq!(after("1 4 2 5 3").details().fading, [None, None]);
}

#[test]
fn the_cell_that_is_about_to_clear_cannot_be_played() {
    assert_eq!(circling(6).after(cell("1")), Err(IllegalMove::Occupied(cell("1"))));
}

#[test]
fn the_mark_that_goes_is_no_part_of_a_line() {
    assert_eq!(after("1 4 2 5 9 7 3").ending(), None);
    let won = after("9 4 1 5 2 7 3");
    assert_eq!(won.ending(), Some(Ending::Win(Mark::X)));
    assert_eq!(won.winning_lines(), [Stroke { from: cell("1"), to: cell("3"), mark: Mark::X }]);
}

#[test]
fn a_round_is_tied_after_sixty_moves() {
    assert_eq!((circling(59).ending(), circling(59).details().moves_left), (None, Some(1)));
    assert_eq!(circling(60).ending(), Some(Ending::MoveLimit));
    assert!(
        cells("1 2 3 4 5 6 7 8 9")
            .all(|cell| circling(60).after(cell) == Err(IllegalMove::RoundOver))
    );
}

#[test]
fn the_move_tree_has_its_known_size() {
    let nodes = [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752];
    let moves = |&position: &Vanishing| {
        position.playable().iter().map(move |square| position.after(square))
    };
    assert_eq!(move_tree(Vanishing::default(), moves), nodes);
}
