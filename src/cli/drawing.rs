//! Formats an analysis for people: the grid, then a summary sentence.

use std::fmt::Display;

use super::analysis::Analysis;
use crate::games::{Cell, Mark, Position, SmallBoards, Standing, Value, Verdict};

pub fn of(analysis: &Analysis) -> String {
    let (position, game) = (&analysis.position, analysis.position.game());
    let is_divided = game.facts().has_small_boards;
    let width = game.rows().to_string().len();
    let mut text = row(" ".repeat(width), ('a'..).take(game.columns().into()), is_divided);
    for index in 0..game.rows() {
        if is_divided && index > 0 && index % 3 == 0 {
            text += &format!("   {0:-<17}+{0:-<18}+{0:-<17}\n", "");
        }
        let cells = (0..game.columns()).map(|column| Cell::new(index, column));
        text += &row(
            format!("{:width$}", index + 1),
            cells.map(|cell| label(analysis, cell)),
            is_divided,
        );
    }
    let won: String =
        Mark::BOTH.into_iter().filter_map(|mark| boards_won(position, mark)).collect();
    format!("{text}\n{won}{}", summary(analysis))
}

/// How a finished round came out.
pub fn result(winner: Option<Mark>) -> String {
    winner.map_or("it is a tie".to_owned(), |mark| format!("{mark} has won"))
}

fn row(
    heading: impl Display,
    labels: impl Iterator<Item = impl Display>,
    is_divided: bool,
) -> String {
    let labels: Vec<String> = labels.map(|label| format!("{label:^4}")).collect();
    let threes: Vec<String> = labels.chunks(3).map(|three| three.join("  ")).collect();
    format!("{heading}  {}\n", threes.join(if is_divided { " | " } else { "  " }).trim_end())
}

fn boards_won(position: &Position, mark: Mark) -> Option<String> {
    let boards = position.details().small_boards?;
    let won = boards.standings().filter(|&(_, standing)| standing == Standing::Won(mark));
    let names: Vec<String> = won.map(|(board, _)| board.to_string()).collect();
    (!names.is_empty()).then(|| format!("Boards won by {mark}: {}.\n", names.join(", ")))
}

fn label(Analysis { position, moves, .. }: &Analysis, cell: Cell) -> String {
    match (position.mark_at(cell), moves.as_ref().and_then(|moves| moves.get(&cell))) {
        (Some(mark), _) => mark.to_string(),
        (None, Some(Some(Verdict::Proved(value)))) => value.to_string(),
        (None, Some(Some(Verdict::Estimate(score)))) => format!("{score}%"),
        (None, Some(None)) => "?".to_owned(),
        (None, None) => ".".to_owned(),
    }
}

fn summary(Analysis { position, verdict, .. }: &Analysis) -> String {
    if let Some(ending) = position.ending() {
        return format!("The round is over: {}.", result(ending.winner()));
    }
    let (mover, details) = (position.to_move(), position.details());
    let outlook = match verdict {
        _ if details.is_dead => "a draw, as no line is possible any more".to_owned(),
        Some(Verdict::Proved(Value::Win)) => format!("{mover} wins with best play"),
        Some(Verdict::Proved(Value::Draw)) => "a draw with best play".to_owned(),
        Some(Verdict::Proved(Value::Loss)) => format!("{mover} loses against best play"),
        Some(Verdict::Estimate(score)) => {
            format!("not proved, but {mover} can expect to score about {score}%")
        }
        None => "the result is unknown".to_owned(),
    };
    let required = details.small_boards.and_then(SmallBoards::required);
    let place = required.map(|board| format!(" in the {board} board"));
    format!("{mover} to move{}: {outlook}.", place.unwrap_or_default())
}
