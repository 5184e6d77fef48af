//! Reads the command line, then runs a subcommand or opens the game.

use std::fmt::Display;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use lexopt::prelude::*;
use lexopt::{Error, Parser};

use crate::options::{IdleTimes, Options, Rotation, Seed, Startup, match_language};
use crate::view::language;
use crate::{commands, console, platform, store};

/// The longest that a person waits for the computer's move, on however slow a machine.
const THINKING_TIME: Duration = Duration::from_secs(2);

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
  --idle-seconds N    how long a kiosk waits to start afresh (0: for ever)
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
    let request = read(&mut args);
    // The window stays apart from the console, as closing that would then end the game.
    if !matches!(request, Ok(Request::Play(_))) {
        console::attach();
    }
    match request {
        Ok(Request::Play(options)) => match platform::play(&options) {
            Ok(()) => ExitCode::SUCCESS,
            Err(failure) => {
                console::alert(failure);
                ExitCode::FAILURE
            }
        },
        Ok(Request::Analyse) => commands::analyse(&mut args),
        Ok(Request::Move) => commands::choose_move(&mut args),
        Ok(Request::Print(text)) => commands::print(text),
        Err(error) => {
            let tell = if console::is_heard() { console::complain } else { console::alert };
            tell(format!("{error} (try --help)"));
            ExitCode::from(2)
        }
    }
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
                return Ok(Request::Print(concat!("tic-tac-toe ", env!("FULL_VERSION"))));
            }
            Long("seed") => seed = Some(value_of::<Seed>("--seed", args)?),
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
    if !cfg!(on_panel) && rotate.is_some_and(|rotate| rotate != Rotation::None) {
        return Err("--rotate is for the panel build: a desktop turns its own screen".into());
    }
    if options.data_dir.as_ref().is_some_and(|folder| folder.as_os_str().is_empty()) {
        return Err("--data-dir needs the name of a folder".into());
    }

    let saved = store::read_startup(options.data_dir.as_deref());
    options.startup = Startup {
        rotate: rotate.unwrap_or(saved.rotate),
        scale: scale.or(saved.scale),
        idle: IdleTimes { forget: idle.unwrap_or(saved.idle.forget), ..saved.idle },
        ..saved
    };
    // A move that depends on the clock could not be repeated.
    options.thinking_time = seed.is_none().then_some(THINKING_TIME);
    options.seed = seed.unwrap_or_default().0;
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
