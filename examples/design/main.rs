//! `tic-tac-toe-design`, the designers' program, which the aliases in `.cargo/config.toml` also
//! run. With the feature `live`, as in the designers' kit, it interprets any design. Without it,
//! one design is compiled in, and the program can only check and draw that.

mod kit;
#[cfg(interpreted)]
mod live;
mod reports;
#[cfg(interpreted)]
mod trial;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, fs};

use clap::{Parser, Subcommand};
use kit::design::{Design, in_file};
use kit::{Result, brand, template};
use tempfile::TempDir;

const INLINING: &str = "SLINT_INLINING";

/// Plays, checks and draws a brand. With no command, it plays the folder `brand` beside it.
#[derive(Parser)]
#[command(name = "tic-tac-toe-design", version = env!("FULL_VERSION"))]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
}

// The Cargo aliases pass `-` as `dir`. It means this checkout, with the brand that
// `TIC_TAC_TOE_BRAND` names.
#[derive(Subcommand)]
enum Command {
    /// Start a brand in a new folder
    New { dir: PathBuf },
    /// Play the game in a brand, and show each file as it is saved
    Play {
        dir: Option<PathBuf>,
        /// Such as --lang pl, --size 800x480 or --kiosk
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Check a brand against the guard rails
    Check {
        dir: PathBuf,
        /// Sizes, themes and languages to check, in place of those that it ships
        only: Vec<String>,
    },
    /// Draw every screen into one picture
    Sheet {
        dir: PathBuf,
        /// A language, a size, themes and scenes, each optional
        only: Vec<String>,
    },
    /// Bring a brand's translations up to date with its text
    Template { dir: PathBuf },
    /// Draws the manual's pictures
    #[command(hide = true)]
    Screenshots,
    /// Lays a brand out in a folder, and plays it unseen
    #[cfg(interpreted)]
    #[command(hide = true)]
    Try { copy: PathBuf, ui: PathBuf, brand: Option<PathBuf> },
}

fn main() -> ExitCode {
    let Err(error) = run(CommandLine::parse().command) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(command: Option<Command>) -> Result {
    match command {
        Some(Command::New { dir }) => {
            brand::start(&our_ui()?, &dir)?;
            println!("Started {}. Play it, and edit its files as you play.", dir.display());
            Ok(())
        }
        // Slint's interpreter loses most accessible ids unless it inlines components. Only an
        // environment variable turns that on, so relaunch with it set.
        Some(Command::Check { .. }) if cfg!(interpreted) && env::var_os(INLINING).is_none() => {
            let mut again = process::Command::new(env::current_exe()?);
            let status = again.args(env::args_os().skip(1)).env(INLINING, "true").status()?;
            process::exit(status.code().ok_or(format!("the check was stopped: {status}"))?)
        }
        Some(Command::Check { dir, only }) => {
            let design = design_in(&dir)?;
            let warnings = brand::warnings(&design);
            within(design, |design, copy| {
                reports::check(&only, &warnings?, |it| design.retrace(it, copy))
            })
        }
        Some(Command::Sheet { dir, only }) => {
            let folder =
                if dir == Path::new("-") { project()?.join("target") } else { env::current_dir()? };
            within(design_in(&dir)?, |_, _| reports::contact_sheet(&only, &folder))
        }
        Some(Command::Template { dir }) => within(design_in(&dir)?, |design, _| {
            template::refresh(design)?.iter().for_each(|path| println!("{}", path.display()));
            Ok(())
        }),
        Some(Command::Screenshots) => {
            let folder = project()?.join("docs/images");
            within(Design::of_project(&project()?), |design, _| match &design.brand {
                Some(brand) => {
                    reports::brand_picture(&folder.join(brand.file_name().unwrap_or_default()))
                }
                None => reports::screenshots(&folder),
            })
        }
        #[cfg(interpreted)]
        Some(Command::Try { copy, ui, brand }) => trial::run(&Design { ui, brand }, &copy),
        #[cfg(interpreted)]
        Some(Command::Play { dir: Some(dir), options }) => live::play(design_in(&dir)?, &options),
        #[cfg(interpreted)]
        Some(Command::Play { dir: None, options }) => {
            let brand = Some(env::current_exe()?.with_file_name("brand"));
            live::play(Design { ui: our_ui()?, brand }, &options)
        }
        #[cfg(interpreted)]
        None => live::play_with_no_console(),
        #[cfg(not(interpreted))]
        _ => Err("this build can't play: use `cargo live`".into()),
    }
}

/// Runs `work` with the current directory set to a folder that has the design as its `ui`.
fn within(design: Design, work: impl FnOnce(&Design, &Path) -> Result) -> Result {
    let temporary = TempDir::new()?;
    let copy = if cfg!(interpreted) {
        temporary.path().to_owned()
    } else if design.brand.is_some() {
        env!("DESIGN_FOLDER").into()
    } else {
        project()?
    };
    #[cfg(interpreted)]
    {
        trial::apart(&design, &copy)?;
        tic_tac_toe::design::load(&copy);
    }
    let outside = env::current_dir()?;
    env::set_current_dir(&copy)?;
    let done = work(&design, &copy).map_err(|error| design.retrace(&error.to_string(), &copy));
    // Windows can't remove a folder that is in use.
    env::set_current_dir(outside)?;
    Ok(done?)
}

fn design_in(dir: &Path) -> Result<Design> {
    if dir == Path::new("-") {
        return Ok(Design::of_project(&project()?));
    } else if !cfg!(interpreted) {
        return Err("this build has its design compiled in: set TIC_TAC_TOE_BRAND".into());
    }
    fs::read_dir(dir).map_err(in_file(dir))?;
    Ok(Design { ui: our_ui()?, brand: Some(path::absolute(dir)?) })
}

fn our_ui() -> Result<PathBuf> {
    let beside = env::current_exe()?.with_file_name("ui");
    let missing = |_| in_file(&beside)("this folder is missing: unpack the whole kit");
    Ok(if beside.is_dir() { beside.clone() } else { project().map_err(missing)?.join("ui") })
}

fn project() -> Result<PathBuf> {
    Ok(env::var_os("CARGO_MANIFEST_DIR").ok_or("only Cargo can run this command")?.into())
}
