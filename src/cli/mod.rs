//! Reads the command line, then runs a subcommand or opens the game. The comments on the flags are
//! also `--help` and the manual page.

mod analysis;
mod commands;
mod drawing;
mod json;
mod reply;
mod time_limit;
mod transfer;

use std::error::Error;
use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Parser, Subcommand};

use self::commands::{AnalyseFlags, MoveFlags, analyse, choose_move};
use self::reply::{FAILED, Reply, finish};
use self::transfer::{ExportFlags, ImportFlags, export, import};
use crate::app::THINKING_TIME;
use crate::options::values::{BadValue, Idle};
use crate::options::{Rotation, Scale, Seed, match_language};
use crate::platform::Options;
use crate::session::{Action, Links};
use crate::store::Files;
use crate::view::View;
use crate::{console, design, platform};

/// Four games of noughts and crosses, with a coach. With no command, it opens a window.
#[derive(Parser)]
#[command(name = "tic-tac-toe", bin_name = "tic-tac-toe", version = env!("FULL_VERSION"))]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(args_override_self = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Subcommand)]
enum Command {
    #[command(alias = "analyze")]
    Analyse(AnalyseFlags),
    Move(MoveFlags),
    Export(ExportFlags),
    Import(ImportFlags),
    /// Open the game on the round in a link
    Open {
        /// The link, or its text after the #
        #[arg(required = true)]
        text: Vec<String>,
        #[command(flatten)]
        play: PlayFlags,
    },
}

#[derive(Args)]
pub struct PlayFlags {
    /// Make the computer's choices and the puzzles repeat
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Use this language, such as de
    #[arg(long, value_name = "CODE", value_parser = bundled_language)]
    lang: Option<&'static str>,
    /// Keep the saved game and the settings in DIR
    #[arg(long, value_name = "DIR", allow_hyphen_values = true)]
    pub data_dir: Option<PathBuf>,
    /// Fill the screen, with no exit and no records
    #[arg(long)]
    kiosk: bool,
    /// How long a kiosk waits to start afresh (0: for ever)
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    idle_seconds: Option<Idle>,
    /// Draw larger or smaller, from 0.5 to 4
    #[arg(long, value_name = "FACTOR", allow_hyphen_values = true)]
    scale: Option<Scale>,
    /// Turn a panel's picture and touch by 90, 180 or 270
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, value_parser = rotation)]
    rotate: Option<Rotation>,
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let line = CommandLine::try_parse();
    // Only commands attach to the console. If the window did, closing the console would end the
    // game.
    if !matches!(line, Ok(CommandLine { command: None | Some(Command::Open { .. }), .. })) {
        console::attach();
    }
    match line {
        Ok(CommandLine { command: Some(Command::Analyse(flags)), .. }) => finish(analyse(flags)),
        Ok(CommandLine { command: Some(Command::Move(flags)), .. }) => finish(choose_move(flags)),
        Ok(CommandLine { command: Some(Command::Export(flags)), .. }) => finish(export(flags)),
        Ok(CommandLine { command: Some(Command::Import(flags)), .. }) => finish(import(flags)),
        Ok(CommandLine { command: Some(Command::Open { text, play }), .. }) => {
            match text.join(" ").parse() {
                Ok(link) => open_window(play, Some(link)),
                Err(bad) => refuse(bad),
            }
        }
        Ok(CommandLine { play, .. }) => open_window(play, None),
        Err(help) if !help.use_stderr() => {
            finish(Ok(Reply { text: help.to_string().trim_end().into(), timed_out: false }))
        }
        Err(mistake) => refuse(format!("{} (try --help)", in_one_line(&mistake))),
    }
}

fn open_window(flags: PlayFlags, link: Option<Links>) -> ExitCode {
    let options = flags.into_options();
    let open_link = |view: &Rc<View>| link.map(|link| view.apply(Action::OpenLink(Ok(link))));
    let Err(failure) = platform::play(&options, open_link) else {
        return ExitCode::SUCCESS;
    };
    console::alert(failure);
    ExitCode::FAILURE
}

fn refuse(problem: impl Display) -> ExitCode {
    if console::has_stderr() {
        console::complain(problem)
    } else {
        console::alert(problem)
    }
    ExitCode::from(FAILED)
}

impl PlayFlags {
    /// Combines the flags with the settings file. A flag overrides the file, and the file
    /// overrides the brand.
    pub fn into_options(self) -> Options {
        let mut files = Files::find(self.data_dir.as_deref());
        files.presets = design::presets();
        let mut startup = files.startup();
        startup.rotate = self.rotate.unwrap_or(startup.rotate);
        startup.scale = self.scale.or(startup.scale);
        startup.idle.forget = self.idle_seconds.unwrap_or(startup.idle.forget);
        Options {
            search_budget: None,
            fake_time: None,
            seed: self.seed.unwrap_or_default().0,
            // With `--seed` there is no time limit, since a move that depends on the clock could
            // not be repeated.
            thinking_time: self.seed.is_none().then_some(THINKING_TIME),
            data_dir: self.data_dir,
            files,
            language: self.lang,
            kiosk: self.kiosk || design::facts().is_kiosk,
            startup,
        }
    }
}

fn bundled_language(typed: &str) -> Result<&'static str, BadValue> {
    let codes = &design::facts().languages;
    match_language(typed, codes).ok_or_else(|| BadValue::NotAmong(codes.join(", ")))
}

fn rotation(typed: &str) -> Result<Rotation, Box<dyn Error + Send + Sync>> {
    match typed.parse()? {
        rotation if cfg!(on_panel) || rotation == Rotation::None => Ok(rotation),
        _ => Err("it is for the panel build, and a desktop turns its own screen".into()),
    }
}

/// Condenses clap's error, whose several lines suit neither a log nor a message box.
fn in_one_line(mistake: &clap::Error) -> String {
    let context = |kind| mistake.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let flag = argument.split(' ').next().unwrap_or_default();
    match (mistake.kind(), mistake.source()) {
        (_, Some(cause)) => format!("{flag} can't be {value:?}: {cause}"),
        (ErrorKind::InvalidValue, _) => format!("missing argument for option '{flag}'"),
        (ErrorKind::MissingRequiredArgument, _) => format!("missing argument {argument}"),
        (ErrorKind::UnknownArgument, _) if flag.starts_with('-') => {
            format!("invalid option '{flag}'")
        }
        _ => mistake.to_string().lines().take(1).collect::<String>().replacen("error: ", "", 1),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;
    use std::{env, fs};

    use clap::CommandFactory;
    use clap_mangen::Man;

    use super::*;

    #[test]
    fn a_flag_beats_the_file_and_a_later_flag_an_earlier() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.toml"), "scale = 2\nidle-seconds = 9").unwrap();
        let flags =
            ["", "--scale", "3", "--scale=1,5", "--data-dir", folder.path().to_str().unwrap()];
        let startup = CommandLine::parse_from(flags).play.into_options().startup;
        assert_eq!(startup.scale.map(Scale::get), Some(1.5));
        assert_eq!(startup.idle.forget.get(), Some(Duration::from_secs(9)));
    }

    /// Checks the manual page up to its KEYS section. With `UPDATE_MANUAL` set, rewrites that part.
    #[test]
    fn the_manual_page_follows_the_flags() -> std::io::Result<()> {
        let mut program = CommandLine::command();
        program.build();
        let manual = Man::new(program.clone()).section("6").manual("Games").source("tic-tac-toe");
        let mut page = Vec::new();
        manual.render_title(&mut page)?;
        manual.render_name_section(&mut page)?;
        manual.render_synopsis_section(&mut page)?;
        manual.render_options_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).into_owned();
        for command in program.get_subcommands() {
            let (manual, mut part) = (Man::new(command.clone()), Vec::new());
            manual.render_synopsis_section(&mut part)?;
            manual.render_description_section(&mut part)?;
            manual.render_options_section(&mut part)?;
            let part = String::from_utf8_lossy(&part).replace(".SH ", ".SS ");
            page += &part
                .replace(".SS SYNOPSIS", &format!(".SH {}", command.get_name().to_uppercase()));
        }

        let path = "packaging/desktop/tic-tac-toe.6";
        let old = fs::read_to_string(path)?.replace("\r\n", "\n");
        page += &old[old.find(".SH KEYS").unwrap()..];
        if env::var_os("UPDATE_MANUAL").is_some() {
            return fs::write(path, page);
        }
        assert!(page == old, "run `UPDATE_MANUAL=1 cargo test --lib manual`");
        Ok(())
    }
}
