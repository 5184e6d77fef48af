use std::io;

use lexopt::{Arg, ValueExt};

use super::analysis::Analysis;
use super::{Failure, moves, progress, shape};
use crate::computer::Cancel;
use crate::game::Shape;

const HELP: &str = "\
Show whether each move wins, draws or loses with best play.

Usage: tic-tac-toe analyse [--board 4x4x4] [--json] [--value] [MOVE...]

  MOVE...        The moves so far, X first: a column letter and a row from the
                 top, such as b2. On 3x3, also 1 to 9 by rows
  --board BOARD  Rows x columns x line, with sides of 3 to 7 [default: 3x3x3]
  --json         Print one line of JSON in place of the board
  --value        Solve the position alone, not each move: much quicker
  -h, --help     Print this help

Example: tic-tac-toe analyse --board 5x5x4 c3 a1";

pub fn run(args: &mut lexopt::Parser) -> Result<String, Failure> {
    let mut size = Shape::CLASSIC;
    let mut json = false;
    let mut each_move = true;
    let mut lists = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("board") => size = shape(args.value()?.string()?)?,
            Arg::Long("json") => json = true,
            Arg::Long("value") => each_move = false,
            Arg::Short('h') | Arg::Long("help") => return Ok(HELP.to_owned()),
            Arg::Value(list) => lists.push(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let board = moves::replay(size, &lists)?;
    let cancel = Cancel::default();
    let analysis = progress::watch(|solver| {
        let moves = each_move.then(|| solver.move_values(&board, &cancel)).transpose()?;
        solver.value(&board, &cancel).map(|value| Analysis { board, value, moves })
    })?;
    if json {
        Ok(serde_json::to_string(&analysis).map_err(io::Error::from)?)
    } else {
        Ok(analysis.to_string())
    }
}
