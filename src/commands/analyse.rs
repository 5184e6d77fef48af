use std::io;

use lexopt::{Arg, ValueExt};

use super::analysis::Analysis;
use super::answer::Answer;
use super::failure::Failure;
use super::json::Report;
use super::setup::Setup;
use super::time_limit::TimeLimit;
use super::{drawing, progress};
use crate::computer::Cancel;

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

pub fn run(args: &mut lexopt::Parser) -> Result<Answer, Failure> {
    let mut setup = Setup::default();
    let mut json = false;
    let mut each_move = true;
    let mut limit = TimeLimit::default();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("variant") => setup.set_variant(args.value()?.string()?)?,
            Arg::Long("board") => setup.set_board(args.value()?.string()?)?,
            Arg::Long("json") => json = true,
            Arg::Long("value") => each_move = false,
            Arg::Long("time-limit") => limit = args.value()?.string()?.parse()?,
            Arg::Short('h') | Arg::Long("help") => return Ok(Answer::whole(HELP)),
            Arg::Value(list) => setup.add_moves(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let position = setup.position()?;
    let (analysis, _) = limit.hold(Cancel::cancel, |cancel| {
        progress::watch(|thinker| Analysis::of(position, each_move, thinker, cancel))
    })?;
    let text = if json {
        serde_json::to_string(&Report::of(&analysis)).map_err(io::Error::from)?
    } else {
        drawing::of(&analysis)
    };
    Ok(Answer { text, timed_out: !analysis.is_whole() })
}
