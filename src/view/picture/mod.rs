//! What is drawn on the board: in play, in a review and in an exercise.

mod cells;
mod exercise;
mod review;

use super::convert::{self, int};
use super::ui;
use crate::computer::Punishment;
use crate::game::{Cell, Mark, Position, SmallBoard, Stroke};
use crate::session::{Forecast, Session};

#[derive(Default)]
pub struct Picture {
    pub position: Position,
    /// How many moves led to it.
    moves: usize,
    last_move: Option<Cell>,
    moment: ui::Moment,
    /// The last move was a person's slip.
    is_mistake: bool,
    /// Where the coach would put this mark.
    hint: Option<(Cell, Mark)>,
    pointed_out: Vec<Stroke>,
    /// A wrong guess, which is drawn but not played.
    guess: Option<(Cell, Mark)>,
    /// The moves that would follow a slip or that guess, in order.
    follows: Vec<(Cell, Mark)>,
    /// What would come of a move in each of these cells.
    values: Vec<(Cell, Forecast)>,
    /// The answer is one of these.
    hinted_area: Vec<Cell>,
    /// The cell that is being talked about. Its small board stays in view, with its cells showing.
    subject: Option<Cell>,
}

impl Picture {
    pub fn of(session: &Session) -> Self {
        match (session.exercise(), session.review()) {
            (Some(exercise), _) => Self::of_exercise(exercise),
            (None, Some(review)) => Self::of_review(review),
            // A puzzle is being made.
            _ if session.practice().is_some() => Self::default(),
            _ => Self::of_round(session),
        }
    }

    fn with_punishment(self, punishment: &Punishment) -> Self {
        Self { follows: punishment.moves.clone(), pointed_out: punishment.lines.clone(), ..self }
    }

    fn of_round(session: &Session) -> Self {
        let (series, hint) = (session.series(), session.hint());
        let position = series.position();
        Self {
            position,
            moves: series.round.played().len(),
            last_move: series.round.played().last().copied(),
            moment: match series.winner() {
                Some(winner) if winner.computer.is_none() => ui::Moment::Win,
                None if series.ending().is_some() => ui::Moment::Tie,
                _ => ui::Moment::None,
            },
            hint: hint.map(|hint| (hint.cell, position.to_move())),
            pointed_out: hint.map(|hint| hint.lines.clone()).unwrap_or_default(),
            subject: hint.map(|hint| hint.cell),
            ..Self::default()
        }
    }

    pub fn state(&self) -> ui::BoardState {
        let required = self.position.required_board();
        let index_of = |wanted| self.position.game().cells().position(|cell| cell == wanted);
        let hint_cell = self.hint.and_then(|(cell, _)| index_of(cell));
        ui::BoardState {
            moves: int(self.moves),
            to_move: self.position.to_move().into(),
            moment: self.moment,
            has_hint: hint_cell.is_some(),
            hint_cell: hint_cell.map_or(0, int),
            required_board: required.map_or(0, number),
            board_in_view: self.subjects_board().or(required).map_or(0, number),
            ..Default::default()
        }
    }

    /// The winning lines, then the lines that the coach points out.
    pub fn lines(&self) -> impl Iterator<Item = ui::LineRow> {
        let won = self.position.winning_lines().into_iter().map(|line| convert::line(line, true));
        won.chain(self.pointed_out.iter().map(|&line| convert::line(line, false)))
    }

    fn subjects_board(&self) -> Option<SmallBoard> {
        let board = SmallBoard::of(self.subject?)?;
        self.position.small_boards().map(|(board, _)| board).find(|&other| other == board)
    }
}

/// The UI numbers small boards from 1, and keeps 0 for none.
fn number(board: SmallBoard) -> i32 {
    int(board.index() + 1)
}
