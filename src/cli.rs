//! Reads the command line, then runs a subcommand or opens the game.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use lexopt::prelude::*;
use lexopt::{Error, Parser};

use crate::app::Options;
use crate::commands::{self, fresh_seed};
use crate::complain::complain;
use crate::store::{Rotation, Startup, match_language};
use crate::view::{self, language};

const HELP: &str = "\
Tic-tac-toe, against a friend or the computer.

Usage:
  tic-tac-toe [OPTION...]          play in a window
  tic-tac-toe analyse [MOVE...]    give the value of every free cell
  tic-tac-toe move [MOVE...]       print the computer's move

Options:
  --seed N            make the computer's choices repeat
  --lang CODE         use this language, such as de
  --data-dir DIR      keep the saved game and the settings in DIR
  --kiosk             full screen, with no exit and no records
  --idle-seconds N    how long a kiosk waits before it starts afresh (0: for ever)
  --scale FACTOR      draw larger or smaller, from 0.5 to 4
  --rotate DEGREES    turn a panel's picture and touch by 90, 180 or 270
  -h, --help          show this help; analyse and move have their own
  -V, --version       show the version";

enum Request {
    Play(Options),
    Analyse,
    Move,
    Print(&'static str),
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let mut args = Parser::from_env();
    match read(&mut args) {
        Ok(Request::Play(options)) => match view::play(&options) {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => fail(failure, 1),
        },
        Ok(Request::Analyse) => commands::analyse(&mut args),
        Ok(Request::Move) => commands::choose_move(&mut args),
        Ok(Request::Print(text)) => {
            // Nobody is left to tell if the pipe is closed.
            let _ = writeln!(io::stdout(), "{text}");
            ExitCode::SUCCESS
        }
        Err(error) => fail(format_args!("{error} (try --help)"), 2),
    }
}

fn fail(problem: impl Display, status: u8) -> ExitCode {
    complain(problem);
    ExitCode::from(status)
}

fn read(args: &mut Parser) -> Result<Request, Error> {
    let mut options = Options::default();
    let (mut seed, mut rotate, mut scale, mut idle) = (None, None, None, None);
    let mut is_first = true;
    while let Some(arg) = args.next()? {
        match arg {
            Value(word) if is_first && (word == "analyse" || word == "analyze") => {
                return Ok(Request::Analyse);
            }
            Value(word) if is_first && word == "move" => return Ok(Request::Move),
            Short('h') | Long("help") => return Ok(Request::Print(HELP)),
            Short('V') | Long("version") => {
                return Ok(Request::Print(concat!("tic-tac-toe ", env!("CARGO_PKG_VERSION"))));
            }
            Long("seed") => seed = Some(value_of("--seed", args)?),
            Long("lang") => options.language = Some(bundled_language(&args.value()?.string()?)?),
            Long("data-dir") => options.data_dir = Some(args.value()?.into()),
            Long("kiosk") => options.kiosk = true,
            Long("idle-seconds") => idle = Some(value_of("--idle-seconds", args)?),
            Long("scale") => scale = Some(value_of("--scale", args)?),
            Long("rotate") => rotate = Some(value_of("--rotate", args)?),
            _ => return Err(arg.unexpected()),
        }
        is_first = false;
    }
    if !view::ON_PANEL && rotate.is_some_and(|rotate| rotate != Rotation::None) {
        return Err("--rotate is for the panel build: a desktop turns its own screen".into());
    }
    if options.data_dir.as_ref().is_some_and(|folder| folder.as_os_str().is_empty()) {
        return Err("--data-dir needs the name of a folder".into());
    }

    let saved = Startup::read(options.data_dir.as_deref());
    options.startup = Startup {
        rotate: rotate.unwrap_or(saved.rotate),
        scale: scale.or(saved.scale),
        idle: idle.unwrap_or(saved.idle),
    };
    options.seed = seed.unwrap_or_else(fresh_seed);
    Ok(Request::Play(options))
}

fn value_of<T: FromStr<Err: Display>>(flag: &str, args: &mut Parser) -> Result<T, Error> {
    let text = args.value()?.string()?;
    text.parse().map_err(|error| format!("{flag} can't be {text:?}: {error}").into())
}

fn bundled_language(wanted: &str) -> Result<&'static str, String> {
    match_language(wanted, language::CODES).ok_or_else(|| {
        format!("--lang can't be {wanted:?}: choose from {}", language::CODES.join(", "))
    })
}
