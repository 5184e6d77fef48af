use super::{Picture, number};
use crate::game::{Cell, Destination, Mark, SmallBoard, Standing};
use crate::view::convert::{int, or_none};
use crate::view::ui;

/// In place of a small board's number.
const ANY_BOARD: i32 = 10;

impl Picture {
    pub fn cells(&self) -> impl Iterator<Item = ui::CellRow> {
        let position = &self.position;
        let winning = position.winning_cells();
        let fading = Mark::BOTH.map(|mark| position.next_to_go(mark));
        let boards: Vec<_> = self.small_boards(&winning).collect();
        position.game().cells().map(move |cell| {
            let board = SmallBoard::of(cell).and_then(|board| boards.get(board.index()));
            ui::CellRow {
                mark: or_none(position.mark_at(cell)),
                last_move: self.last_move == Some(cell),
                winning: winning.contains(&cell),
                fading: position.ending().is_none() && fading.contains(&Some(cell)),
                small_board: board.cloned().unwrap_or_default(),
                sends_to: match position.sends_to(cell) {
                    Some(Destination::Only(board)) => number(board),
                    Some(Destination::Anywhere) => ANY_BOARD,
                    None => 0,
                },
                ..self.coaching(cell)
            }
        })
    }

    /// What the coach adds to a cell.
    fn coaching(&self, cell: Cell) -> ui::CellRow {
        let hint = self.hint.filter(|&(hinted, _)| hinted == cell);
        let follows = (1..).zip(&self.follows).find(|(_, (played, _))| *played == cell);
        let value = self.values.iter().find(|(judged, _)| *judged == cell).map(|(_, value)| value);
        let guess = self.guess.filter(|&(guessed, _)| guessed == cell);
        ui::CellRow {
            hint: or_none(hint.map(|(_, mark)| mark)),
            mistake: guess.is_some() || (self.is_mistake && self.last_move == Some(cell)),
            follows: or_none(guess.or(follows.map(|(_, &played)| played)).map(|(_, mark)| mark)),
            order: follows
                .filter(|_| guess.is_none())
                .map_or(0, |(order, _): (usize, _)| int(order)),
            in_hinted_area: self.hinted_area.contains(&cell),
            worth: value.map_or(ui::Worth::Unknown, |value| match value.winner {
                Some(winner) if winner == self.position.to_move() => ui::Worth::Win,
                Some(_) => ui::Worth::Loss,
                None => ui::Worth::Tie,
            }),
            favours: or_none(value.and_then(|value| value.winner)),
            likely: value.is_some_and(|value| !value.is_proved),
            ..Default::default()
        }
    }

    fn small_boards(&self, winning: &[Cell]) -> impl Iterator<Item = ui::SmallBoard> {
        let position = &self.position;
        position.small_boards().map(move |(board, standing)| {
            let winner = if let Standing::Won(mark) = standing { Some(mark) } else { None };
            ui::SmallBoard {
                number: number(board),
                is_open: standing == Standing::Open,
                in_play_for: or_none(position.may_play_in(board).then(|| position.to_move())),
                winner: or_none(winner),
                is_covered: winner.is_some() && self.subjects_board() != Some(board),
                winning: board.cells().any(|cell| winning.contains(&cell)),
                ..Default::default()
            }
        })
    }
}
