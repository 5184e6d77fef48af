use crate::notation::{cell, cells, game, position};
use crate::{Cell, Ending, IllegalMove, Mark, Position};

#[test]
fn five_in_any_direction_win_even_at_an_edge() {
    for line in
        ["k15 l15 m15 n15 o15", "o1 o2 o3 o4 o5", "k11 l12 m13 n14 o15", "e11 d12 c13 b14 a15"]
    {
        let answers = ["a1", "c1", "e1", "g1", ""];
        let moves: Vec<_> = line.split(' ').zip(answers).flat_map(<[_; 2]>::from).collect();
        assert_eq!(position("five", &moves[..8].join(" ")).ending(), None);
        let won = position("five", &moves.join(" "));
        assert_eq!(won.ending(), Some(Ending::Win(Mark::X)));
        assert_eq!(won.winning_cells(), cells(line).collect::<Vec<_>>());
        assert_eq!(won.after(cell("h8")), Err(IllegalMove::RoundOver));
    }
}

#[test]
fn six_win_too_as_one_line_but_no_line_wraps_round_the_edge() {
    let six = position("five", "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8").winning_lines();
    assert_eq!(
        six.iter().map(|it| (it.from, it.to)).collect::<Vec<_>>(),
        [(cell("a8"), cell("f8"))]
    );
    assert_eq!(position("five", "m8 a1 n8 c1 o8 e1 a9 g1 b9").ending(), None);
}

#[test]
fn a_full_board_is_a_tie() {
    let is_cross = |cell: &Cell| (cell.column() + 2 * cell.row()) % 4 < 2;
    let (crosses, noughts): (Vec<_>, Vec<_>) = game("five").cells().partition(is_cross);
    let mut moves = (0..225).map(|turn| [&crosses, &noughts][turn % 2][turn / 2]);
    let full = moves.try_fold(position("five", ""), Position::after).unwrap();
    assert_eq!(full.ending(), Some(Ending::NoMoveLeft));
}
