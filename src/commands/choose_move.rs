use lexopt::{Arg, ValueExt};

use super::{Failure, fresh_seed, moves, progress, shape};
use crate::computer::{Cancel, Level, choose};
use crate::game::Shape;

const HELP: &str = "\
Print the cell that the computer would play.

Usage: tic-tac-toe move [--board 4x4x4] [--level perfect] [--seed N] [MOVE...]

  MOVE...        The moves so far, X first: a column letter and a row from the
                 top, such as b2. On 3x3, also 1 to 9 by rows
  --board BOARD  Rows x columns x line, with sides of 3 to 7 [default: 3x3x3]
  --level LEVEL  random, easy, medium, hard or perfect [default: perfect]
  --seed N       Makes the choice among equal moves repeatable
  -h, --help     Print this help

Example: tic-tac-toe move --level hard b2 a1";

pub fn run(args: &mut lexopt::Parser) -> Result<String, Failure> {
    let mut size = Shape::CLASSIC;
    let mut level = Level::Perfect;
    let mut seed = fresh_seed();
    let mut lists = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("board") => size = shape(args.value()?.string()?)?,
            Arg::Long("level") => level = args.value()?.string()?.parse()?,
            Arg::Long("seed") => {
                let text = args.value()?.string()?;
                seed = text.parse().map_err(|_| Failure::Seed(text))?;
            }
            Arg::Short('h') | Arg::Long("help") => return Ok(HELP.to_owned()),
            Arg::Value(list) => lists.push(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let board = moves::replay(size, &lists)?;
    let cell = progress::watch(|solver| choose(solver, &board, level, seed, &Cancel::default()))?;
    Ok(cell.ok_or(Failure::RoundOver(board.outcome()))?.to_string())
}
