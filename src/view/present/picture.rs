//! What is drawn on the board, in play and in a review.

use crate::computer::Value;
use crate::computer::coach::{Hint, Reason};
use crate::game::{Board, Cell, Cells, Line, Mark};
use crate::session::{Attempt, Review, Screen, Session};
use crate::view::convert::or_none;
use crate::view::ui;

#[derive(Default)]
pub struct Picture<'a> {
    board: Board,
    last_move: Option<Cell>,
    is_mistake: bool,
    /// The coach's advice, and the mark that it is for.
    hint: Option<(&'a Hint, Mark)>,
    values: Vec<(Cell, Value)>,
}

pub fn picture(session: &Session) -> Picture<'_> {
    if let Screen::Review(review) = session.screen() {
        return of_review(review);
    }
    let round = &session.series().round;
    let board = round.board();
    let hint = session.hint().map(|hint| (hint, board.to_move()));
    Picture { board, last_move: round.played().last().copied(), hint, ..Picture::default() }
}

/// The move is shown as played, and the free cells say what they would have been worth instead.
fn of_review(review: &Review) -> Picture<'_> {
    let before = review.board_before(review.step());
    let mut values = review.study().map(|study| study.values.clone()).unwrap_or_default();
    let mut hint = review.missed();
    let played = match review.attempt() {
        _ if !review.is_ready() => {
            return Picture {
                board: review.board_before(review.moves().len()),
                ..Picture::default()
            };
        }
        None => review.moves()[review.step()],
        Some(Attempt::Looking) => return Picture { board: before, ..Picture::default() },
        // A guess reveals its own value and no other.
        Some(Attempt::Guessed(guess, _)) => {
            values.retain(|&(cell, _)| cell == guess);
            hint = hint.filter(|hint| hint.cell == guess && hint.reason != Reason::Wins);
            guess
        }
    };
    Picture {
        board: before.after(played).unwrap_or(before),
        last_move: Some(played),
        is_mistake: review.attempt().is_none() && review.given_away(review.step()).is_some(),
        hint: hint.map(|hint| (hint, before.to_move())),
        values,
    }
}

impl Picture<'_> {
    pub fn cells(&self) -> impl Iterator<Item = ui::CellRow> {
        let winning: Cells =
            self.board.winning_lines().iter().flat_map(|line| line.cells().iter()).collect();
        self.board.shape().cells().iter().map(move |cell| {
            let mark = self.board.mark_at(cell);
            let ghost = self.hint.filter(|(hint, _)| hint.cell == cell && mark.is_none());
            let value = self.values.iter().find(|(valued, _)| *valued == cell);
            ui::CellRow {
                mark: or_none(mark),
                hint: or_none(ghost.map(|(_, mark)| mark)),
                last_move: self.last_move == Some(cell),
                mistake: self.is_mistake && self.last_move == Some(cell),
                winning: winning.contains(cell),
                worth: or_none(value.map(|&(_, value)| value)),
            }
        })
    }

    /// The winning lines, then the lines that the hint is about.
    pub fn lines(&self) -> impl Iterator<Item = ui::LineRow> {
        let winner = self.board.to_move().other();
        let struck =
            self.board.winning_lines().into_iter().map(move |line| line_row(line, winner, true));
        let pointed_out = self.hint.into_iter().flat_map(|(hint, mover)| {
            let attacks = matches!(hint.reason, Reason::Wins | Reason::Forks | Reason::ForcesWin);
            let owner = if attacks { mover } else { mover.other() };
            hint.lines.iter().map(move |&line| line_row(line, owner, false))
        });
        struck.chain(pointed_out)
    }
}

fn line_row(line: Line, owner: Mark, winning: bool) -> ui::LineRow {
    ui::LineRow {
        from_row: line.first().row().into(),
        from_column: line.first().column().into(),
        to_row: line.last().row().into(),
        to_column: line.last().column().into(),
        mark: owner.into(),
        winning,
    }
}
