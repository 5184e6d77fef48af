use lexopt::{Arg, ValueExt};

use super::answer::Answer;
use super::failure::Failure;
use super::progress;
use super::setup::Setup;
use super::time_limit::TimeLimit;
use crate::computer::{Cancel, Cancelled, Level, ParseLevelError};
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

pub fn run(args: &mut lexopt::Parser) -> Result<Answer, Failure> {
    let mut setup = Setup::default();
    let mut level = Level::Perfect;
    let mut seed = Seed::default();
    let mut limit = TimeLimit::default();
    while let Some(arg) = args.next()? {
        match arg {
            Arg::Long("variant") => setup.set_variant(args.value()?.string()?)?,
            Arg::Long("board") => setup.set_board(args.value()?.string()?)?,
            Arg::Long("level") => level = level_named(&args.value()?.string()?)?,
            Arg::Long("seed") => seed = args.value()?.string()?.parse()?,
            Arg::Long("time-limit") => limit = args.value()?.string()?.parse()?,
            Arg::Short('h') | Arg::Long("help") => return Ok(Answer::whole(HELP)),
            Arg::Value(list) => setup.add_moves(list.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let position = setup.position()?;
    // A proof can't be hurried, only given up.
    let is_proof = position.game().is_solved();
    let stop = if is_proof { Cancel::cancel } else { Cancel::hurry };
    let (cell, timed_out) = progress::watch(|thinker| {
        let choose = |cancel: &Cancel| thinker.choose(&position, level, seed.0, cancel);
        limit.hold(stop, choose).map(|(choice, has_run_out)| match choice {
            Ok(cell) => (cell, has_run_out && !is_proof),
            Err(Cancelled) => (thinker.guess(&position, seed.0), true),
        })
    })?;
    let text = cell.ok_or(Failure::RoundOver(position.ending()))?.to_string();
    Ok(Answer { text, timed_out })
}

/// The top level goes by "Master" where it can't be perfect. Either name does in any game.
fn level_named(name: &str) -> Result<Level, ParseLevelError> {
    if name.eq_ignore_ascii_case("master") { Ok(Level::Perfect) } else { name.parse() }
}
