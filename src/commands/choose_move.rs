use lexopt::{Arg, ValueExt};

use super::input::Input;
use super::reply::{CommandError, Reply};
use super::time_limit::TimeLimit;
use crate::games::{Cancel, Level, Thinker};
use crate::options::Seed;

const HELP: &str = "\
Print the cell that the computer would play.

Usage: tic-tac-toe move [--variant GAME | --board 4x4x4] [--level perfect]
                        [--seed N] [--time-limit SECONDS] [MOVE...]

  MOVE...         The moves so far, X first: a column letter and a row from the
                  top, such as b2. On 3x3, also 1 to 9 by rows. Ultimate's cells
                  are a1 to i9
  --variant GAME  classic, vanishing or ultimate [default: classic]
  --board BOARD   For classic: rows x columns x line, with sides of 3 to 7
                  [default: 3x3x3]
  --level LEVEL   random, easy, medium, hard or perfect [default: perfect]
                  The top level is also called master
  --seed N        Makes the choice among equal moves repeatable
  --time-limit SECONDS
                  Stop after this long, print the best move so far, and end with
                  status 3
  -h, --help      Print this help

Example: tic-tac-toe move --level hard b2 a1";

pub fn run(args: &mut lexopt::Parser) -> Result<Reply, CommandError> {
    let mut input = Input::default();
    let mut level = Level::Perfect;
    let mut seed = Seed::default();
    let mut limit = TimeLimit::default();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("variant") => input.variant = Some(args.value()?.string()?),
            Arg::Long("board") => input.board = Some(args.value()?.string()?),
            Arg::Long("level") => level = args.value()?.string()?.parse()?,
            Arg::Long("seed") => seed = args.value()?.string()?.parse()?,
            Arg::Long("time-limit") => limit = args.value()?.string()?.parse()?,
            Arg::Short('h') | Arg::Long("help") => return Ok(Reply::whole(HELP)),
            Arg::Value(list) => input.moves.push(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let position = input.position()?;
    let (choice, timed_out) = limit.hold(Cancel::hurry, |cancel| {
        (Thinker::default().choose(&position, level, seed.0, cancel), cancel.was_cut_short())
    })?;
    let cell = choice.ok().flatten().ok_or(CommandError::RoundOver(position.ending()))?;
    Ok(Reply { text: cell.to_string(), timed_out })
}
