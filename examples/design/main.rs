//! `tic-tac-toe-design`, the designers' program, which the aliases in `.cargo/config.toml` also
//! run. With the feature `live`, as in the designers' kit, it interprets any design. Without it,
//! one design is compiled in, and the program can only check and draw that. A copy that has a
//! design beside it is an exported game, and behaves as `tic-tac-toe` does.

#[cfg(interpreted)]
mod export;
mod kit;
#[cfg(interpreted)]
mod live;
mod progress;
mod reports;
#[cfg(interpreted)]
mod trial;

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use kit::design::{Design, in_file};
use kit::{Result, brand, template};

/// Plays, checks and delivers a brand. With no command, it plays the folder `brand` beside it, or
/// else the example.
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
    /// Check a brand, and make what a client gets
    #[cfg(interpreted)]
    Export {
        dir: PathBuf,
        #[arg(long, ignore_case = true)]
        to: export::Target,
        /// A new folder, or that of an earlier export
        out: Option<PathBuf>,
    },
    /// Draws the manual's pictures
    #[command(hide = true)]
    Screenshots,
    /// Lays a brand out in a folder, if it passes `try`. The card image runs this.
    #[cfg(interpreted)]
    #[command(hide = true)]
    LayOut { dir: PathBuf, copy: PathBuf },
    /// Lays a brand out in a folder, and plays it unseen
    #[cfg(interpreted)]
    #[command(hide = true)]
    Try { copy: PathBuf, ui: PathBuf, brand: Option<PathBuf> },
}

fn main() -> ExitCode {
    #[cfg(interpreted)]
    if let Some(folder) = export::design_beside() {
        tic_tac_toe::design::load(&folder);
        return tic_tac_toe::run();
    }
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
        Some(Command::Check { dir, only }) => {
            let outputs = outputs(&dir)?;
            within(design_in(&dir)?, |design, copy| reports::check(&only, design, copy, &outputs))
        }
        Some(Command::Sheet { dir, only }) => {
            let outputs = outputs(&dir)?;
            within(design_in(&dir)?, |_, _| reports::contact_sheet(&only, &outputs))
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
        Some(Command::Export { dir, to, out }) => {
            let (design, outputs) = (design_in(&dir)?, outputs(&dir)?);
            let brand = design.brand.as_ref().ok_or("name a brand's folder")?;
            if to == export::Target::Web {
                return Err(export::for_the_web(&brand.canonicalize()?).into());
            }
            let export = export::Export::new(
                to,
                &out.ok_or("end the command with a folder to make")?,
                brand,
            )?;
            within(design, |design, copy| export.run(design, copy, &outputs))
        }
        #[cfg(interpreted)]
        Some(Command::LayOut { dir, copy }) => trial::apart(&design_in(&dir)?, &copy),
        #[cfg(interpreted)]
        Some(Command::Try { copy, ui, brand }) => trial::run(&Design { ui, brand }, &copy),
        #[cfg(interpreted)]
        Some(Command::Play { dir: Some(dir), options }) => {
            live::play(design_in(&dir)?, &options, "")
        }
        #[cfg(interpreted)]
        Some(Command::Play { dir: None, options }) => live::play_beside(our_ui()?, &options),
        #[cfg(interpreted)]
        None => live::play_with_no_console(),
        #[cfg(not(interpreted))]
        _ => Err("this build can't play: use `cargo live`".into()),
    }
}

/// Runs `work` with the current directory set to a folder that has the design as its `ui`.
fn within(design: Design, work: impl FnOnce(&Design, &Path) -> Result) -> Result {
    #[cfg(interpreted)]
    let copy = trial::in_a_child(&design)?;
    #[cfg(not(interpreted))]
    let copy = if design.brand.is_some() { env!("DESIGN_FOLDER").into() } else { project()? };
    env::set_current_dir(&copy)?;
    Ok(work(&design, &copy).map_err(|error| design.retrace(&error.to_string(), &copy))?)
}

fn design_in(dir: &Path) -> Result<Design> {
    if dir == Path::new("-") {
        return Ok(Design::of_project(&project()?));
    } else if !cfg!(interpreted) {
        return Err("this build has its design compiled in: set TIC_TAC_TOE_BRAND".into());
    }
    if !dir.is_dir() {
        let advice =
            format!("there is no such folder. To start a brand, run `new {}`.", dir.display());
        return Err(in_file(dir)(advice).into());
    }
    Ok(Design { ui: our_ui()?, brand: Some(path::absolute(dir)?) })
}

/// The folder for pictures.
fn outputs(dir: &Path) -> Result<PathBuf> {
    Ok(if dir == Path::new("-") { project()?.join("target") } else { env::current_dir()? })
}

fn our_ui() -> Result<PathBuf> {
    let beside = env::current_exe()?.with_file_name("ui");
    let missing =
        |_| in_file(&beside)("this folder is missing: the program needs all that came with it");
    Ok(if beside.is_dir() { beside.clone() } else { project().map_err(missing)?.join("ui") })
}

fn project() -> Result<PathBuf> {
    Ok(env::var_os("CARGO_MANIFEST_DIR").ok_or("only Cargo can run this command")?.into())
}
