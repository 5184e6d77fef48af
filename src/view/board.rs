//! Computes what the board shows in a round, a review, a study, an exercise or a thumbnail.

use slint::{ComponentHandle, Model};

use super::binding::{Actions, Rows, Show};
use super::convert::{int, list, or_none};
use super::ui::{self, AppWindow, BoardAdapter};
use crate::coach::Punishment;
use crate::games::{
    Cell, Destination, Game, IllegalMove, Mark, Position, Round, SmallBoard, Standing, Stroke,
};
use crate::session::{Action, Exercise, Forecast, Review, Session, ShownAdvice, Stage, StudyBoard};

/// The value of `sends_to` for a move that lets the opponent choose any open small board.
const ANY_BOARD: i32 = 10;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let (adapter, actions, window) = (ui.global::<BoardAdapter>(), actions.clone(), ui.as_weak());
    adapter.on_cell_clicked(move |row, column| {
        let cell = row.try_into().ok().zip(column.try_into().ok());
        actions.send(cell.map(|(row, column)| Action::Pick(Cell::new(row, column))))
    });
    adapter.on_in_words(move || or_none(window.upgrade().map(|ui| in_words(&ui.global()))));
    let cells = Rows::new(|model| adapter.set_cells(model));
    let lines = Rows::new(|model| adapter.set_lines(model));
    Box::new(move |ui, session| {
        let (adapter, board) = (ui.global::<BoardAdapter>(), Board::of(session));
        adapter.set_game(board.position.game().into());
        adapter.set_state(board.state());
        adapter.set_refusal(or_none(session.illegal_move().map(|why| board.refusal(why))));
        cells.update(board.cells());
        lines.update(board.lines());
    })
}

/// Returns a thumbnail of `position` that highlights `last_move` and has no coaching marks.
pub fn picture(position: Position, last_move: Option<Cell>) -> ui::Picture {
    picture_of_part(position, last_move, pictured(position))
}

/// Returns a picture of every cell, even on a board that a thumbnail would crop.
pub fn whole_picture_of(round: &Round) -> ui::Picture {
    picture_of_part(round.position(), round.played().last().copied(), whole(round.game()))
}

/// A part of a board, as its top left cell, row count and column count.
type Part = (Cell, i32, i32);

fn whole(game: Game) -> Part {
    (Cell::new(0, 0), game.rows().into(), game.columns().into())
}

fn picture_of_part(position: Position, last_move: Option<Cell>, part: Part) -> ui::Picture {
    let board = Board { position, last_move, ..Board::default() };
    let (game, (top_left, rows, columns)) = (position.game(), part);
    let (top, left) = (i32::from(top_left.row()), i32::from(top_left.column()));
    let is_shown = |row, column| (0..rows).contains(&row) && (0..columns).contains(&column);
    let cells = game
        .cells()
        .zip(board.cells())
        .filter(|(cell, _)| is_shown(i32::from(cell.row()) - top, i32::from(cell.column()) - left));
    let lines = board.lines().map(|line| ui::LineRow {
        from_row: line.from_row - top,
        from_column: line.from_column - left,
        to_row: line.to_row - top,
        to_column: line.to_column - left,
        ..line
    });
    let fits = |line: &ui::LineRow| {
        is_shown(line.from_row, line.from_column) && is_shown(line.to_row, line.to_column)
    };
    ui::Picture {
        game: ui::Game { rows, columns, ..game.into() },
        state: board.state(),
        cells: list(cells.map(|(_, row)| row)),
        lines: list(lines.filter(fits)),
        ..Default::default()
    }
}

pub fn picture_of(round: &Round) -> ui::Picture {
    picture(round.position(), round.played().last().copied())
}

/// Returns the part of the board that a thumbnail shows. A large board would be illegible, so it is
/// cropped around its winning line, or around its marks if there is no such line.
fn pictured(position: Position) -> Part {
    const LARGEST_WHOLE: u8 = 9;
    const PART: u8 = 7;
    let game = position.game();
    if game.columns() <= LARGEST_WHOLE {
        return whole(game);
    }
    let subject: Vec<Cell> = match position.winning_lines().first() {
        Some(line) => line.cells().collect(),
        None => game.cells().filter(|&cell| position.mark_at(cell).is_some()).collect(),
    };
    let first = |size: u8, place: fn(Cell) -> u8| {
        let places = subject.iter().copied().map(place);
        let ends = places.clone().min().zip(places.max());
        let middle = ends.map_or(size / 2, |(least, most)| least.midpoint(most));
        middle.saturating_sub(PART / 2).min(size - PART)
    };
    let top_left = Cell::new(first(game.rows(), Cell::row), first(game.columns(), Cell::column));
    (top_left, PART.into(), PART.into())
}

/// The moves of `line` that the board can number. Where marks vanish, a line may come back to a
/// cell, and then only its next move is numbered.
pub fn numbered(position: Position, line: &[Cell]) -> &[Cell] {
    let is_fresh = |(at, &cell)| position.mark_at(cell).is_none() && !line[..at].contains(&cell);
    if line.iter().enumerate().all(is_fresh) { line } else { &line[..1] }
}

fn in_words(adapter: &BoardAdapter) -> String {
    let words = |cell| adapter.invoke_cell_in_words(cell).to_string();
    let cells: Vec<_> = adapter.get_cells().iter().map(words).collect();
    let rows = (0..).zip(cells.chunks(adapter.get_game().columns.max(1) as usize));
    let rows = rows.map(|(row, cells)| adapter.invoke_row_in_words(row, cells.join(", ").into()));
    rows.map(String::from).collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
struct Board {
    position: Position,
    /// The number of moves that led to the position. In an exercise, it is the number of marks.
    moves: usize,
    last_move: Option<Cell>,
    moment: ui::Moment,
    /// Whether the last move was a mistake by a human player.
    is_mistake: bool,
    /// The cell that the coach suggests, and the mark to show in it.
    hint: Option<(Cell, Mark)>,
    pointed_out: Vec<Stroke>,
    /// A wrong guess, which is drawn but not played.
    guess: Option<(Cell, Mark)>,
    /// The moves that would follow a mistake, a wrong guess or a best move, in order.
    follows: Vec<(Cell, Mark)>,
    /// The predicted result of a move in each of these cells.
    values: Vec<(Cell, Forecast)>,
    /// The cells that an exercise's hint highlights. One of them is the answer.
    hinted_area: Vec<Cell>,
    /// The cell that the hint or review refers to. Its small board stays in view, and shows its
    /// cells even if it has been won.
    subject: Option<Cell>,
    /// Whether the numbered moves may lead to any small board, so that none should be enlarged.
    spans_boards: bool,
}

impl Board {
    fn of(session: &Session) -> Self {
        match (session.exercise(), session.review(), session.study()) {
            (Some(exercise), ..) => Self::of_exercise(exercise),
            (None, Some(review), _) => Self::of_review(review),
            (.., Some(study)) => Self::of_study(study),
            // The board is empty while a puzzle is being generated.
            _ if session.practice().is_some() => Self::default(),
            _ => Self::of_round(session),
        }
    }

    fn of_round(session: &Session) -> Self {
        let (series, hint) = (session.series(), session.hint());
        let position = series.position();
        Self {
            position,
            moves: series.round.played().len(),
            last_move: series.round.played().last().copied(),
            moment: match series.winner() {
                Some(winner) if !winner.is_here() => ui::Moment::None,
                Some(_) if series.champion().is_some() => ui::Moment::Match,
                Some(_) => ui::Moment::Win,
                None if series.ending().is_some() => ui::Moment::Tie,
                None => ui::Moment::None,
            },
            hint: hint.map(|hint| (hint.cell, position.to_move())),
            pointed_out: hint.map(|hint| hint.lines.clone()).unwrap_or_default(),
            subject: hint.map(|hint| hint.cell),
            ..Self::default()
        }
    }

    fn of_review(review: &Review) -> Self {
        let step = if review.is_ready() { review.step() } else { review.moves().len() - 1 };
        let (before, played) = (review.position_before(step), review.moves()[step]);
        if review.shows_result() {
            let (position, last_move) = (review.round().position(), Some(played));
            return Self { position, moves: step + 1, last_move, ..Self::default() };
        }
        if review.shows_values() {
            let last_move = step.checked_sub(1).map(|step| review.moves()[step]);
            let last_move = last_move.filter(|_| !before.game().is_solved());
            return Self { position: before, moves: step, last_move, ..Self::default() }
                .with_advice(review.advice());
        }
        let as_played = Self {
            position: review.position_before(step + 1),
            moves: step + 1,
            last_move: Some(played),
            is_mistake: review.is_flagged(step),
            subject: Some(played),
            ..Self::default()
        };
        if let Some(punishment) = review.punishment_shown() {
            as_played.with_punishment(punishment)
        } else if let Some(better) = review.better() {
            let (hint, subject) = (Some((better.cell, before.to_move())), Some(better.cell));
            Self { hint, subject, pointed_out: better.lines.clone(), ..as_played }
        } else if review.praise().is_some_and(|praise| praise.step == step && praise.is_fork) {
            Self { pointed_out: review.lines_made(step), ..as_played }
        } else {
            as_played
        }
    }

    fn of_exercise(exercise: &Exercise) -> Self {
        let (position, player) = (exercise.position(), exercise.player());
        let has_won = position.ending().is_some_and(|ending| ending.winner() == Some(player));
        let is_solved = matches!(exercise.stage(), Stage::Solved(_));
        let as_it_stands = Self {
            position,
            moves: position.game().cells().filter_map(|cell| position.mark_at(cell)).count(),
            last_move: exercise.last_move(),
            moment: if is_solved || has_won { ui::Moment::Win } else { ui::Moment::None },
            pointed_out: exercise.lines(),
            ..Self::default()
        };
        if let Stage::Wrong(guess, punishment) = exercise.stage() {
            let guessed = Self { guess: Some((guess.cell, player)), ..as_it_stands };
            return punishment.iter().fold(guessed, Self::with_punishment);
        }
        let area = exercise.area().filter(|_| exercise.answer().is_none());
        let is_in_area = |&cell: &Cell| area.is_some_and(|area| area.contains(cell));
        Self {
            hint: exercise.answer().map(|cell| (cell, player)),
            hinted_area: position.legal_moves().filter(is_in_area).collect(),
            subject: exercise.answer(),
            ..as_it_stands
        }
    }

    fn of_study(study: &StudyBoard) -> Self {
        let (position, played) = (study.round().position(), study.round().played());
        let (moves, last_move) = (played.len(), played.last().copied());
        let board = Self { position, moves, last_move, ..Self::default() };
        match study.shown_winner() {
            Some(_) => board.with_line(study.round().undone()),
            None => board.with_advice(study.advice()),
        }
    }

    fn with_advice(self, shown: Option<&ShownAdvice>) -> Self {
        let Some(shown) = shown else { return self };
        let rating = |&(cell, verdict)| (cell, Forecast::of(verdict, self.position.to_move()));
        let values = shown.advice.ratings.iter().map(rating).collect();
        Self { values, ..self }.with_line(shown.line().map_or(&[], |line| &line.moves))
    }

    fn with_line(self, line: &[Cell]) -> Self {
        let marks = Mark::BOTH.into_iter().cycle().skip(self.position.to_move() as usize);
        let follows = numbered(self.position, line).iter().copied().zip(marks).collect();
        Self { follows, spans_boards: !line.is_empty(), ..self }
    }

    fn with_punishment(self, punishment: &Punishment) -> Self {
        Self { follows: punishment.moves.clone(), pointed_out: punishment.lines.clone(), ..self }
    }

    fn state(&self) -> ui::BoardState {
        let boards = self.position.details().small_boards;
        let required = boards.and_then(|boards| boards.required());
        let index_of = |wanted| self.position.game().cells().position(|cell| cell == wanted);
        let hint_cell = self.hint.and_then(|(cell, _)| index_of(cell));
        ui::BoardState {
            moves: int(self.moves),
            to_move: self.position.to_move().into(),
            moment: self.moment,
            has_hint: hint_cell.is_some(),
            hint_cell: hint_cell.map_or(0, int),
            required_board: required.map_or(0, number),
            board_in_view: self
                .subjects_board()
                .or(required)
                .filter(|_| !self.spans_boards)
                .map_or(0, number),
            ..Default::default()
        }
    }

    /// Returns the winning lines, followed by the lines that the coach points out.
    fn lines(&self) -> impl Iterator<Item = ui::LineRow> {
        let won = self.position.winning_lines().into_iter().map(|line| (line, true));
        let lines = won.chain(self.pointed_out.iter().map(|&line| (line, false)));
        lines.map(|(Stroke { from, to, mark }, winning)| ui::LineRow {
            from_row: from.row().into(),
            from_column: from.column().into(),
            to_row: to.row().into(),
            to_column: to.column().into(),
            mark: mark.into(),
            winning,
            ..Default::default()
        })
    }

    fn cells(&self) -> impl Iterator<Item = ui::CellRow> {
        let position = self.position;
        let (winning, details) = (position.winning_cells(), position.details());
        position.game().cells().map(move |cell| {
            let small_board = self.small_board(cell, &winning);
            let is_shut = |board: &ui::SmallBoard| board.in_play_for == ui::Mark::None;
            let is_in_view = SmallBoard::of(cell) == self.subjects_board();
            let next = small_board.as_ref().and_then(|_| position.after(cell).ok());
            ui::CellRow {
                mark: or_none(position.mark_at(cell)),
                last_move: self.last_move == Some(cell),
                winning: winning.contains(&cell),
                dimmed: !winning.is_empty() && !winning.contains(&cell),
                fading: details.fading.contains(&Some(cell)),
                unlit: small_board.as_ref().is_some_and(is_shut) && !is_in_view,
                small_board: small_board.unwrap_or_default(),
                sends_to: match next.and_then(|next| next.details().small_boards?.destination()) {
                    Some(Destination::Only(board)) => number(board),
                    Some(Destination::Anywhere) => ANY_BOARD,
                    None => 0,
                },
                ..self.coaching(cell)
            }
        })
    }

    /// Returns a row with only the coaching fields set, such as the hint and the mistake marker.
    fn coaching(&self, cell: Cell) -> ui::CellRow {
        let hint = self.hint.filter(|&(hinted, _)| hinted == cell);
        let follows = (1..).zip(&self.follows).find(|(_, (played, _))| *played == cell);
        let value = self.values.iter().find(|(judged, _)| *judged == cell).map(|(_, value)| value);
        let guess = self.guess.filter(|&(guessed, _)| guessed == cell);
        ui::CellRow {
            hint: or_none(hint.map(|(_, mark)| mark)),
            mistake: guess.is_some() || (self.is_mistake && self.last_move == Some(cell)),
            follows: or_none(guess.or(follows.map(|(_, &played)| played)).map(|(_, mark)| mark)),
            order: follows.filter(|_| guess.is_none()).map_or(0, |(order, _)| order),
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

    /// The small board that `cell` is in, if the game has them.
    fn small_board(&self, cell: Cell, winning: &[Cell]) -> Option<ui::SmallBoard> {
        let (boards, board) = (self.position.details().small_boards?, SmallBoard::of(cell)?);
        let winner =
            if let Standing::Won(mark) = boards.standing(board) { Some(mark) } else { None };
        Some(ui::SmallBoard {
            number: number(board),
            is_open: boards.standing(board) == Standing::Open,
            in_play_for: or_none(boards.may_play_in(board).then(|| self.position.to_move())),
            winner: or_none(winner),
            is_covered: winner.is_some() && self.subjects_board() != Some(board),
            winning: board.cells().any(|cell| winning.contains(&cell)),
            ..Default::default()
        })
    }

    fn subjects_board(&self) -> Option<SmallBoard> {
        self.position.details().small_boards.and(SmallBoard::of(self.subject?))
    }

    /// Chooses the reason to show for an illegal move. If the cell is both occupied and in a small
    /// board that can't be played, the reason is the small board.
    fn refusal(&self, why: IllegalMove) -> ui::Refusal {
        let boards = self.position.details().small_boards;
        let is_in_play = |cell| {
            boards.zip(SmallBoard::of(cell)).is_none_or(|(boards, board)| boards.may_play_in(board))
        };
        match why {
            IllegalMove::OffBoard(_) | IllegalMove::RoundOver => ui::Refusal::None,
            IllegalMove::Occupied(cell) if is_in_play(cell) => ui::Refusal::Occupied,
            _ if boards.is_some_and(|boards| boards.required().is_some()) => {
                ui::Refusal::WrongBoard
            }
            _ => ui::Refusal::ClosedBoard,
        }
    }
}

/// Returns a small board's number in the UI, which counts from 1 and uses 0 for no board.
fn number(board: SmallBoard) -> i32 {
    int(board.index() + 1)
}
