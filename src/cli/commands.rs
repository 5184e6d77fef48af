//! `analyse` and `move`, which need no display. The comments on the flags are also their help.

use std::io;

use super::analysis::Analysis;
use super::drawing;
use super::json::JsonReport;
use super::reply::{CommandError, Reply};
use super::time_limit::TimeLimit;
use crate::games::{Cancel, Game, Level, Position, Round, Step, Thinker};
use crate::options::Seed;
use crate::session::Link;

/// Show whether each move wins, draws or loses with best play
///
/// In Ultimate and Five in a row, a move that is not proved shows the score to expect, where a tie is 50%.
#[derive(clap::Args)]
#[command(after_help = "Example: tic-tac-toe analyse --board 5x5x4 c3 a1")]
pub struct AnalyseFlags {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON in place of the board
    #[arg(long)]
    json: bool,
    /// Solve the position alone, not each move: much quicker
    #[arg(long)]
    value: bool,
    /// Stop after this long, mark what is not known with ?, and end with status 3
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    time_limit: Option<String>,
}

pub fn analyse(flags: AnalyseFlags) -> Result<Reply, CommandError> {
    let AnalyseFlags { input, json, value, time_limit } = flags;
    let limit: TimeLimit = time_limit.map_or(Ok(TimeLimit::default()), |text| text.parse())?;
    let position = input.position()?;
    let analysis = limit.hold(Cancel::cancel, |cancel| Analysis::of(position, !value, cancel))?;
    let text = if json {
        serde_json::to_string(&JsonReport::of(&analysis)).map_err(io::Error::from)?
    } else {
        drawing::of(&analysis)
    };
    Ok(Reply { text, timed_out: !analysis.is_whole() })
}

/// Print the cell that the computer would play
#[derive(clap::Args)]
#[command(after_help = "Example: tic-tac-toe move --level hard b2 a1")]
pub struct MoveFlags {
    #[command(flatten)]
    input: Input,
    /// random, easy, medium, hard or perfect, which is also called master
    #[arg(long, default_value = "perfect")]
    level: String,
    /// In place of a level, a step from 1 to 20. The five levels are steps 1, 5, 10, 15 and 20
    #[arg(long, value_name = "N", conflicts_with = "level", allow_hyphen_values = true)]
    step: Option<String>,
    /// Make the choice among equal moves repeat
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Stop after this long, print the best move so far, and end with status 3
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    time_limit: Option<String>,
}

pub fn choose_move(
    MoveFlags { input, level, step, seed, time_limit }: MoveFlags,
) -> Result<Reply, CommandError> {
    let level: Level = level.parse()?;
    let step: Step = step.map_or(Ok(level.into()), |text| text.parse())?;
    let seed: Seed = seed.map_or(Ok(Seed::default()), |text| text.parse())?;
    let limit: TimeLimit = time_limit.map_or(Ok(TimeLimit::default()), |text| text.parse())?;
    let position = input.position()?;
    let (choice, timed_out) = limit.hold(Cancel::hurry, |cancel| {
        (Thinker::default().choose(&position, step, seed.0, cancel), cancel.was_cut_short())
    })?;
    let cell = choice.ok().flatten().ok_or(CommandError::RoundOver(position.ending()))?;
    Ok(Reply { text: cell.to_string(), timed_out })
}

/// The arguments that both commands take, which together give a position.
#[derive(clap::Args)]
struct Input {
    /// classic (the default), vanishing, ultimate or five
    #[arg(long, value_name = "GAME")]
    variant: Option<String>,
    /// For classic: rows x columns x line, with sides of 3 to 7 (by default 3x3x3)
    #[arg(long)]
    board: Option<String>,
    /// The moves so far, X first: a column letter and a row from the top, such as b2.
    /// On 3x3, also 1 to 9 by rows. Ultimate's cells are a1 to i9, and five's a1 to o15.
    /// They may be run together (h8h9i9) or numbered (1. h8 h9 2. i9). Or a link to a round
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Input {
    fn position(&self) -> Result<Position, CommandError> {
        let (moves, game) = (self.moves.join(" "), self.game()?);
        if !Link::is_in(&moves) {
            return Ok(Round::read(game, &moves)?.position());
        }
        let position = moves.parse::<Link>()?.round().position();
        match self.variant.as_ref().or(self.board.as_ref()) {
            Some(_) if game != position.game() => Err(CommandError::OtherGame(position.game())),
            _ => Ok(position),
        }
    }

    /// Either flag may name any game. Together they must agree, as `classic` and `4x4` do.
    fn game(&self) -> Result<Game, CommandError> {
        let read = |text: &String, what| {
            text.parse::<Game>().map_err(|why| CommandError::Game(text.clone(), what, why))
        };
        let variant = self.variant.as_ref().map(|text| read(text, "variant")).transpose()?;
        let board = self.board.as_ref().map(|text| read(text, "board")).transpose()?;
        let names_kind_of = |game: Game| {
            self.variant.as_ref().is_some_and(|text| text.trim().eq_ignore_ascii_case(game.id()))
        };
        match (variant, board) {
            (Some(variant), Some(board)) if variant != board && !names_kind_of(board) => {
                Err(CommandError::TwoGames(variant, board))
            }
            _ => Ok(board.or(variant).unwrap_or_default()),
        }
    }
}
