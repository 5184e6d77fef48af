use super::input::Input;
use super::reply::{CommandError, Reply};
use super::time_limit::TimeLimit;
use crate::games::{Cancel, Level, Thinker};
use crate::options::Seed;

/// Print the cell that the computer would play
#[derive(clap::Args)]
#[command(after_help = "Example: tic-tac-toe move --level hard b2 a1")]
pub struct MoveFlags {
    #[command(flatten)]
    input: Input,
    /// random, easy, medium, hard or perfect, which is also called master
    #[arg(long, default_value = "perfect")]
    level: String,
    /// Make the choice among equal moves repeat
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Stop after this long, print the best move so far, and end with status 3
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    time_limit: Option<String>,
}

pub fn run(MoveFlags { input, level, seed, time_limit }: MoveFlags) -> Result<Reply, CommandError> {
    let level: Level = level.parse()?;
    let seed: Seed = seed.map_or(Ok(Seed::default()), |text| text.parse())?;
    let limit: TimeLimit = time_limit.map_or(Ok(TimeLimit::default()), |text| text.parse())?;
    let position = input.position()?;
    let (choice, timed_out) = limit.hold(Cancel::hurry, |cancel| {
        (Thinker::default().choose(&position, level, seed.0, cancel), cancel.was_cut_short())
    })?;
    let cell = choice.ok().flatten().ok_or(CommandError::RoundOver(position.ending()))?;
    Ok(Reply { text: cell.to_string(), timed_out })
}
