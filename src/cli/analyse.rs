use std::io;

use super::analysis::Analysis;
use super::drawing;
use super::input::Input;
use super::json::Report;
use super::reply::{CommandError, Reply};
use super::time_limit::TimeLimit;
use crate::games::Cancel;

/// Show whether each move wins, draws or loses with best play
///
/// In Ultimate, a move that is not proved shows the score to expect, where a tie is 50%.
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

pub fn run(flags: AnalyseFlags) -> Result<Reply, CommandError> {
    let AnalyseFlags { input, json, value, time_limit } = flags;
    let limit: TimeLimit = time_limit.map_or(Ok(TimeLimit::default()), |text| text.parse())?;
    let position = input.position()?;
    let analysis = limit.hold(Cancel::cancel, |cancel| Analysis::of(position, !value, cancel))?;
    let text = if json {
        serde_json::to_string(&Report::of(&analysis)).map_err(io::Error::from)?
    } else {
        drawing::of(&analysis)
    };
    Ok(Reply { text, timed_out: !analysis.is_whole() })
}
