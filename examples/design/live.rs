//! Plays the real game in a design, and reloads the design when its files change.
//!
//! The window is made from a copy, which is updated only after the design passes the checks in
//! `trial.rs`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};
use std::{iter, thread};

use clap::Parser;
use slint::{CloseRequestResponse, ComponentHandle, LogicalSize, Timer, TimerMode};
use tempfile::TempDir;
use tic_tac_toe::design::interpreter;
use tic_tac_toe::session::Screen;
use tic_tac_toe::view::{View, ui};
use tic_tac_toe::{PlayFlags, console, platform};

use crate::kit::Result;
use crate::kit::design::{self, Design, Files};
use crate::kit::rails::limits::Size;
use crate::trial;

/// How often the files are polled. File watchers don't notice every way that editors save.
const POLL: Duration = Duration::from_millis(150);
/// The most mistakes to show in the window. The first is usually the cause of the rest.
const MOST_MISTAKES: usize = 4;
const WELCOME: &str =
    "This is an example. README.txt, next to this program, says how to begin your own.";
const RESTART: &str = "Close this window and play again, to see the new settings.";

/// Plays the real game in a brand
#[derive(Parser)]
#[command(name = "tic-tac-toe-design play DIR", no_binary_name = true, args_override_self = true)]
struct Flags {
    /// Open the window at this size, such as 800x480
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    game: PlayFlags,
}

fn size(typed: &str) -> std::result::Result<Size, &'static str> {
    Size::parse(typed).ok_or("write it as 800x480, with each side from 100 to 4096")
}

/// The files of a design that works, or its mistake.
type Verdict = std::result::Result<Files, String>;

/// Plays the folder `brand` next to the program or, until there is one, the example.
pub fn play_beside(ui: PathBuf, flags: &[OsString]) -> Result {
    let brand = std::env::current_exe()?.with_file_name("brand");
    if brand.exists() {
        return play(Design { ui, brand: Some(brand) }, flags, "");
    }
    println!("{WELCOME}");
    play(Design { brand: Some(ui.with_file_name("examples").join("ocean")), ui }, flags, WELCOME)
}

/// The window shows `welcome` until the dashboard is left.
pub fn play(design: Design, flags: &[OsString], welcome: &'static str) -> Result {
    let folder = TempDir::new()?;
    let (shown, tried) = (folder.path().join("shown"), folder.path().join("tried"));
    let seen = stamp(&design);
    let first = judge(&design, &tried);
    design::write(&first.clone().or_else(|_| stand_in(&design))?, &shown)?;
    tic_tac_toe::design::load(&shown);

    // Parse the flags only after loading the design, because `--lang` is checked against its
    // languages.
    let Flags { size, mut game } = match Flags::try_parse_from(flags) {
        Ok(flags) => flags,
        Err(refusal) => {
            drop(folder);
            refusal.exit()
        }
    };
    game.data_dir = game.data_dir.or_else(|| own_save(&design));
    let options = game.into_options();
    let (post, verdicts) = mpsc::channel();
    let sign = first.err().unwrap_or(welcome.into());
    thread::spawn(move || watch(&design, seen, || post.send(judge(&design, &tried)).is_ok()));

    let played = platform::play(&options, |view| {
        keep_in_a_window(view, size.or(options.kiosk.then_some(Size { width: 800, height: 480 })));
        view.ui().global::<ui::Host>().set_mistake(sign.into());
        follow(view, verdicts, shown)
    });
    Ok(played.inspect_err(|failure| _ = cfg!(windows).then(|| console::alert(failure)))?)
}

/// Handles a start by double click. Windows has already opened a console, so this relaunches the
/// program without one.
pub fn play_with_no_console() -> Result {
    #[cfg(windows)]
    {
        use std::os::windows::process::CommandExt;
        const NO_CONSOLE: u32 = 0x0800_0000;
        let mut copy = std::process::Command::new(std::env::current_exe()?);
        crate::our_ui().inspect_err(|missing| console::alert(missing))?;
        Ok(copy.arg("play").creation_flags(NO_CONSOLE).spawn().map(drop)?)
    }
    #[cfg(not(windows))]
    crate::run(Some(crate::Command::Play { dir: None, options: Vec::new() }))
}

fn judge(design: &Design, copy: &Path) -> Verdict {
    trial::apart(design, copy).and_then(|()| design::read(copy)).map_err(|error| {
        eprintln!("{error}");
        // Shorten the paths: the window is narrow, and the designer knows where the brand is.
        let outside =
            design.brand.as_ref().and_then(|it| Some(it.parent()?.join("").display().to_string()));
        let mistakes =
            error.to_string().replace(&outside.filter(|it| it.len() > 1).unwrap_or_default(), "");
        mistakes.lines().take(MOST_MISTAKES).collect::<Vec<_>>().join("\n")
    })
}

/// The default design, used to show the error when the brand fails at startup. The brand's language
/// codes are added, so that `--lang` still accepts them.
fn stand_in(design: &Design) -> Result<Files> {
    let mut files = Design { ui: design.ui.clone(), brand: None }.files()?;
    let own = design.brand.iter().flat_map(|brand| design::list(brand).unwrap_or_default());
    let codes =
        own.filter(|(name, _)| name != "lang/en.po" && !files.contains_key(&format!("ui/{name}")));
    let codes = codes
        .filter_map(|(name, _)| Some(name.strip_prefix("lang/")?.strip_suffix(".po")?.to_owned()));
    let more: String = codes.map(|code| format!("{code:?} = {code:?}\n")).collect();
    files.entry("facts.toml".into()).or_default().extend(more.bytes());
    Ok(files)
}

/// The data folder for this brand. Each brand has its own, separate from the real game's.
fn own_save(design: &Design) -> Option<PathBuf> {
    let name = design.brand.as_ref().unwrap_or(&design.ui).file_name().unwrap_or("brand".as_ref());
    Some(dirs::data_dir()?.join("tic-tac-toe-design").join(name))
}

type Stamp = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

fn stamp(design: &Design) -> Stamp {
    let folders = iter::once(&design.ui).chain(&design.brand);
    let files = folders
        .flat_map(|it| design::list(it).map_or(vec![it.clone()], |it| it.into_values().collect()));
    let state = |path: &Path| path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    files.map(|path| (path.clone(), state(&path))).collect()
}

/// Calls `changed` each time the files have changed and then stayed the same for one poll. Returns
/// when `changed` returns false.
fn watch(design: &Design, mut seen: Stamp, changed: impl Fn() -> bool) {
    let mut last = seen.clone();
    loop {
        thread::sleep(POLL);
        let now = stamp(design);
        if now == last && now != seen {
            seen.clone_from(&now);
            if !changed() {
                return;
            }
        }
        last = now;
    }
}

/// A designer's kiosk neither fills the screen nor refuses to close.
fn keep_in_a_window(view: &Rc<View>, size: Option<Size>) {
    let (window, ui) = (view.ui().window(), view.ui().as_weak());
    window.set_fullscreen(false);
    window.on_close_requested(|| CloseRequestResponse::HideWindow);
    // Wait until the game has restored the window's saved size, so that this overrides it.
    Timer::single_shot(POLL, move || {
        if let Some((ui, Size { width, height })) = ui.upgrade().zip(size) {
            ui.window().set_size(LogicalSize::new(width as f32, height as f32));
        }
    });
}

/// Applies each verdict to the window, by loading the design or showing its mistake. It stops when
/// the returned timer is dropped.
fn follow(view: &Rc<View>, verdicts: Receiver<Verdict>, shown: PathBuf) -> Timer {
    let (timer, view) = (Timer::default(), Rc::downgrade(view));
    let read_at_start = || (tic_tac_toe::design::presets(), tic_tac_toe::design::facts().is_kiosk);
    let as_started = read_at_start();
    timer.start(TimerMode::Repeated, POLL / 2, move || {
        let Some(view) = view.upgrade() else { return };
        let host = view.ui().global::<ui::Host>();
        if host.get_mistake() == WELCOME && *view.session().screen() != Screen::Dashboard {
            host.set_mistake("".into());
        }
        if let Some(verdict) = verdicts.try_iter().last() {
            let shown =
                verdict.and_then(|it| show(&it, &view, &shown).map_err(|it| it.to_string()));
            let advice = if read_at_start() == as_started { "" } else { RESTART };
            host.set_mistake(shown.err().as_deref().unwrap_or(advice).into());
        }
    });
    timer
}

fn show(files: &Files, view: &Rc<View>, folder: &Path) -> Result {
    design::write(files, folder)?;
    tic_tac_toe::design::load(folder);
    interpreter::reload()?;
    view.bind();
    eprintln!("Reloaded");
    Ok(())
}
