//! Tests a design before the game loads it. Some mistakes make Slint panic or loop for ever, so the
//! test runs in a child process.

use std::collections::BTreeMap;
use std::io::{self, Seek};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use i_slint_compiler::langtype::Type;
use slint::ComponentHandle;
use slint_interpreter::{Compiler, ComponentDefinition, DiagnosticLevel};

use crate::kit::design::{self, Design};
use crate::kit::game::Game;
use crate::kit::rails::threads::on_a_new_thread;
use crate::kit::scenes::steps::{TIE, WIN, friends, to_dashboard, ultimate};
use crate::kit::{Result, brand};

const LONGEST: Duration = Duration::from_secs(60);

/// Writes the merged design to `copy`, and tests it in a child process. The error says what is
/// wrong with the design.
pub fn apart(design: &Design, copy: &Path) -> Result {
    let mut report = tempfile::tempfile()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg("try").arg(copy).arg(&design.ui).args(&design.brand).env_remove(crate::INLINING);
    let mut trial = command.stdout(report.try_clone()?).stderr(Stdio::null()).spawn()?;
    let started = Instant::now();
    while trial.try_wait()?.is_none() && started.elapsed() < LONGEST {
        thread::sleep(Duration::from_millis(20));
    }
    _ = trial.kill();
    if trial.wait()?.success() {
        return Ok(());
    }
    report.rewind()?;
    let mistake = match io::read_to_string(report)?.trim() {
        "" => "The design can't be drawn: something in it goes on without end.".into(),
        mistake => design.retrace(mistake, copy),
    };
    Err(mistake.into())
}

/// The child process's entry point. It prints the mistake, if there is one.
pub fn run(design: &Design, copy: &Path) -> Result {
    let app = copy.join("ui/app.slint");
    panic::set_hook(Box::new(move |panic| {
        // A design that doesn't compile panics too. Most designs do compile, so the compiler is
        // asked for its errors only after a panic.
        let cause = panic.payload_as_str().unwrap_or_default().to_owned();
        let mistake = on_a_new_thread(|| compile(&app).err().map(|error| error.to_string()));
        println!("{}", mistake.unwrap_or(format!("The design can't be drawn: {cause}")));
        process::exit(1);
    }));
    on_a_new_thread(|| try_out(design, copy).map_err(|error| error.to_string()))
        .inspect_err(|mistake| println!("{mistake}"))?;
    Ok(())
}

fn try_out(design: &Design, copy: &Path) -> Result {
    design::write(&design.files()?, copy)?;
    tic_tac_toe::design::load(copy);
    for code in &tic_tac_toe::design::facts().languages {
        if let Some(Err(error)) = tic_tac_toe::design::translator(code) {
            return Err(format!("ui/lang/{code}.po: {error}").into());
        }
    }
    if let Some(folder) = &design.brand {
        let forks = brand::forks(&design::read(&design.ui)?, &design::read(folder)?);
        if !forks.is_empty() {
            compare_adapters(&design.ui, &copy.join("ui"))
                .map_err(|error| format!("ui/{}: {error}", forks.join(", ui/")))?;
        }
    }

    // Together these steps draw every slot.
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
    Ok(())
}

fn compile(app: &Path) -> Result<ComponentDefinition> {
    let compiled = spin_on::spin_on(Compiler::default().build_from_path(app));
    let errors = compiled.diagnostics().filter(|it| it.level() == DiagnosticLevel::Error);
    let errors: Vec<_> = errors.map(|error| error.to_string()).collect();
    match compiled.component("AppWindow") {
        Some(window) if errors.is_empty() => Ok(window),
        _ if errors.is_empty() => Err("ui/app.slint: it must export AppWindow".into()),
        _ => Err(errors.join("\n").into()),
    }
}

/// The game must find every property and callback that it knows, with the same type.
fn compare_adapters(ours: &Path, theirs: &Path) -> Result {
    let [ours, theirs] = [ours, theirs].map(|ui| compile(&ui.join("app.slint")));
    let (ours, theirs) = (members(&ours?), members(&theirs?));
    match ours.iter().find(|(name, kind)| theirs.get(*name) != Some(kind)) {
        Some((name, _)) => Err(format!("the game needs `{name}` as its own files have it").into()),
        None => Ok(()),
    }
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
