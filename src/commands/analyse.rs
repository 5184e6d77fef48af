use std::io;

use lexopt::{Arg, ValueExt};

use super::analysis::Analysis;
use super::drawing;
use super::input::Input;
use super::json::Report;
use super::reply::{CommandError, Reply};
use super::time_limit::TimeLimit;
use crate::games::Cancel;

const HELP: &str = "\
Show whether each move wins, draws or loses with best play. In Ultimate, a move
that is not proved shows the score to expect, where a tie is 50%.

Usage: tic-tac-toe analyse [--variant GAME | --board 4x4x4] [--json] [--value]
                           [--time-limit SECONDS] [MOVE...]

  MOVE...         The moves so far, X first: a column letter and a row from the
                  top, such as b2. On 3x3, also 1 to 9 by rows. Ultimate's cells
                  are a1 to i9
  --variant GAME  classic, vanishing or ultimate [default: classic]
  --board BOARD   For classic: rows x columns x line, with sides of 3 to 7
                  [default: 3x3x3]
  --json          Print one line of JSON in place of the board
  --value         Solve the position alone, not each move: much quicker
  --time-limit SECONDS
                  Stop after this long, mark what is not known with ?, and end
                  with status 3
  -h, --help      Print this help

Example: tic-tac-toe analyse --board 5x5x4 c3 a1";

pub fn run(args: &mut lexopt::Parser) -> Result<Reply, CommandError> {
    let mut input = Input::default();
    let mut json = false;
    let mut each_move = true;
    let mut limit = TimeLimit::default();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("variant") => input.variant = Some(args.value()?.string()?),
            Arg::Long("board") => input.board = Some(args.value()?.string()?),
            Arg::Long("json") => json = true,
            Arg::Long("value") => each_move = false,
            Arg::Long("time-limit") => limit = args.value()?.string()?.parse()?,
            Arg::Short('h') | Arg::Long("help") => return Ok(Reply::whole(HELP)),
            Arg::Value(list) => input.moves.push(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let position = input.position()?;
    let analysis =
        limit.hold(Cancel::cancel, |cancel| Analysis::of(position, each_move, cancel))?;
    let text = if json {
        serde_json::to_string(&Report::of(&analysis)).map_err(io::Error::from)?
    } else {
        drawing::of(&analysis)
    };
    Ok(Reply { text, timed_out: !analysis.is_whole() })
}
