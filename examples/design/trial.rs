//! Tests a design before the game loads it. Some mistakes make Slint panic, loop for ever or overflow
//! its stack, so a design that is yet to be trusted runs only in a child process.

use std::collections::BTreeMap;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{env, fs, panic, thread};

use i_slint_compiler::langtype::Type;
use slint::ComponentHandle;
use slint_interpreter::ComponentDefinition;
use tempfile::TempDir;
use tic_tac_toe::design::interpreter::{compile, compiled};
use tic_tac_toe::{console, store, view};

use crate::kit::design::{self, Design, Files};
use crate::kit::game::Game;
use crate::kit::rails::threads::{PULSE, WORKERS, on_a_new_thread, on_a_worker};
use crate::kit::scenes::scene_named;
use crate::kit::scenes::steps::{TIE, WIN, friends, to_dashboard, ultimate};
use crate::kit::{Result, brand, references, template};
use crate::progress::showing;

/// Names a child's temporary folder, which its parent removes however the child ends.
const SCRATCH: &str = "TIC_TAC_TOE_DESIGN_SCRATCH";
/// How long a child may go without a sign of life.
const LONGEST: Duration = Duration::from_secs(if cfg!(on_panel) { 600 } else { 60 });
const ENDLESS: &str = "The design can't be drawn: something in it goes on without end.";

/// Writes the merged design to `copy`, and draws it in a child process. The error says what is
/// wrong with the design.
pub fn apart(design: &Design, copy: &Path) -> Result {
    let mut report = tempfile::tempfile()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg("try").arg(copy).arg(&design.ui).args(&design.brand);
    if run_child(command.stdout(report.try_clone()?).stderr(Stdio::null()))?.success() {
        return Ok(());
    }
    report.rewind()?;
    Err(match io::read_to_string(report)?.trim() {
        "" => ENDLESS.into(),
        mistake => design.retrace(mistake, copy).into(),
    })
}

/// Runs this program's command again in a child process, and exits as the child does. Only in the
/// child does it return, with a folder that has the design as its `ui`.
pub fn in_a_child(design: &Design) -> Result<PathBuf> {
    let Some(scratch) = env::var_os(SCRATCH) else {
        match run_child(Command::new(env::current_exe()?).args(env::args_os().skip(1)))?.code() {
            Some(code @ (0 | 1)) => process::exit(code),
            _ => return Err(ENDLESS.into()),
        }
    };
    let copy = Path::new(&scratch).join("design");
    let loaded = showing("Reading the brand", || load(design, &copy, true));
    loaded.map_err(|mistake| design.retrace(&mistake.to_string(), &copy))?;
    Ok(copy)
}

fn run_child(command: &mut Command) -> Result<ExitStatus> {
    let scratch = TempDir::new()?;
    Ok(command.env(SCRATCH, scratch.path()).status()?)
}

/// Ends the child process with a message if the design panics or hangs.
fn guard() {
    if let Some(scratch) = env::var_os(SCRATCH) {
        _ = tempfile::env::override_temp_dir(Path::new(&scratch));
    }
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        _ = console::print(&format!("The design can't be drawn: {cause}"));
        process::exit(1);
    }));
    thread::spawn(|| {
        thread::sleep(LONGEST);
        while PULSE.swap(0, Ordering::Relaxed) > 0 {
            thread::sleep(LONGEST);
        }
        println!("{ENDLESS}");
        process::exit(1);
    });
}

/// The entry point of the child that [`apart`] starts. It prints the mistake, if there is one.
pub fn run(design: &Design, copy: &Path) -> Result {
    let tried = on_a_new_thread(|| {
        let drawn = load(design, copy, false).and_then(|()| draw_every_slot());
        drawn.map_err(|mistake| mistake.to_string())
    });
    Ok(tried.inspect_err(|mistake| println!("{mistake}"))?)
}

/// Writes the merged design to `copy`, and looks for the mistakes that show without drawing. With
/// `on_workers` every worker compiles it, and otherwise only this thread.
fn load(design: &Design, copy: &Path, on_workers: bool) -> Result {
    guard();
    let mut files = design.files()?;
    if design.brand.is_none() {
        let saved = fs::read(design.ui.with_file_name(template::PATH));
        files.insert(template::PATH.into(), saved.unwrap_or_default());
    }
    design::write(&files, copy)?;
    tic_tac_toe::design::load(copy);
    if on_workers {
        WORKERS.spawn_broadcast(|_| drop(compiled()));
    }
    let missing = references::check(copy)?.everywhere;
    let mistakes = || match compiled() {
        Err(errors) => vec![errors],
        Ok(_) if !missing.is_empty() => missing.clone(),
        Ok(_) => check_members(design).map_or_else(|it| vec![it.to_string()], |()| check_presets()),
    };
    let mistakes = if on_workers { on_a_worker(mistakes) } else { mistakes() };
    if mistakes.is_empty() { Ok(()) } else { Err(mistakes.join("\n").into()) }
}

fn check_presets() -> Vec<String> {
    let text = tic_tac_toe::design::presets();
    let mistakes = store::mistakes_in_settings(text, &view::offered(Game::new().ui(), true));
    mistakes.iter().map(|mistake| format!("ui/{mistake}")).collect()
}

/// Whether the design has the translations, the properties and the callbacks that Rust expects.
fn check_members(design: &Design) -> Result {
    for code in &tic_tac_toe::design::facts().languages {
        if let Some(Err(error)) = tic_tac_toe::design::translator(code) {
            return Err(format!("ui/lang/{code}.po: {error}").into());
        }
    }
    if env::var_os("CARGO_MANIFEST_DIR").is_some() {
        check_against_the_build(&design.ui)?;
    }
    if let Some(folder) = &design.brand {
        compare_adapters(&design.ui, &design::read(&design.ui)?, &design::read(folder)?)?;
    }
    Ok(())
}

/// In a checkout, `ui` may have changed since this program was built. Only the Rust compiler could
/// tell whether the game needs a member that has gone, so every one of them has to stay.
fn check_against_the_build(ui: &Path) -> Result {
    let built = Path::new(env!("DESIGN_FOLDER")).join("ui");
    let (Ok(then), mut changed) = (design::read(&built), design::read(ui)?) else { return Ok(()) };
    changed.retain(|name, text| name.ends_with(".slint") && then.get(name) != Some(text));
    compare_adapters(&built, &then, &changed).map_err(|mistake| {
        let command = "cargo clean --release -p tic-tac-toe";
        format!("{mistake}\nIf it was one that you had added, run `{command}` first.").into()
    })
}

fn draw_every_slot() -> Result {
    let game = Game::new();
    let steps: [fn(&Game) -> &Game; 6] = [
        |game| game,
        |game| game.call("page"),
        |game| {
            game.app().invoke_back();
            friends(game, WIN)
        },
        |game| friends(to_dashboard(game), TIE),
        to_dashboard,
        |game| ultimate(game, 18),
    ];
    for step in steps {
        step(&game).wait(500).ui().window().take_snapshot()?;
    }
    scene_named("kiosk-invitation").open("en").ui().window().take_snapshot()?;
    Ok(())
}

/// The game must find every property and callback of `our_ui`, with the same type, once the
/// `edited` files have replaced those of `our_files`.
fn compare_adapters(our_ui: &Path, our_files: &Files, edited: &Files) -> Result {
    let forks = brand::forks(our_files, edited);
    if forks.is_empty() {
        return Ok(());
    }
    let (ours, theirs) = (compile(&our_ui.join("app.slint"))?, compiled()?);
    let (ours, theirs) = (members(&ours.window), members(&theirs.window));
    let Some((name, _)) = ours.iter().find(|(name, kind)| theirs.get(*name) != Some(kind)) else {
        return Ok(());
    };
    let files = forks.join(", ui/");
    Err(format!("ui/{files}: put `{name}` back, with the name and type that the game knows.")
        .into())
}

fn members(window: &ComponentDefinition) -> BTreeMap<String, String> {
    let mut members = BTreeMap::new();
    let mut add = |owner: &str, (name, (kind, access)): (String, (Type, _))| {
        members.insert(format!("{owner}.{name}"), format!("{access:?} {}", in_full(&kind)));
    };
    window.properties_and_callbacks().for_each(|member| add("AppWindow", member));
    for global in window.globals() {
        let of_global = window.global_properties_and_callbacks(&global).into_iter().flatten();
        of_global.for_each(|member| add(&global, member));
    }
    members
}

/// Describes a type including the fields and values of every type within it, since its name alone
/// would hide a difference in those.
fn in_full(kind: &Type) -> String {
    let list = |parts: Vec<String>| format!("({})", parts.join(" "));
    match kind {
        Type::Array(row) => format!("[{}]", in_full(row)),
        Type::Struct(it) => {
            list(it.fields.iter().map(|(name, it)| format!("{name}:{}", in_full(it))).collect())
        }
        Type::Enumeration(it) => list(it.values.iter().map(ToString::to_string).collect()),
        Type::Callback(it) => list(it.args.iter().chain([&it.return_type]).map(in_full).collect()),
        plain => plain.to_string(),
    }
}
