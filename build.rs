//! Compiles `ui/` with its translations, under the brand that `TIC_TAC_TOE_BRAND` names.

#[path = "src/build/design.rs"]
mod design;
#[path = "src/build/linking.rs"]
mod linking;
#[path = "src/build/version.rs"]
mod version;
#[path = "src/build/words.rs"]
mod words;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use design::Design;
use slint_build::{CompilerConfiguration, DefaultTranslationContext};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const STAFF_SCREENS: [(&str, &str); 2] =
    [("ui/screens/staff/pin.slint", "PinScreen"), ("ui/screens/staff/page.slint", "StaffScreen")];

fn main() -> ExitCode {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build() -> Result {
    println!("cargo::rustc-env=FULL_VERSION={}", version::in_full());
    // With both `panel` and `desktop` on, as under `--all-features`, the build is for the desktop.
    set_cfg("on_panel", cfg!(all(feature = "panel", not(feature = "desktop"))));
    let is_for_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    set_cfg("on_web", is_for_web);
    let is_interpreted = env::var_os("SLINT_LIVE_PREVIEW").is_some();
    set_cfg("interpreted", is_interpreted);

    let (project, out) = (env::current_dir()?, PathBuf::from(env::var("OUT_DIR")?));
    let (mut design, copy) = (Design::of_project(&project), out.join("design"));
    design.brand.take_if(|_| is_interpreted);
    let mut files = design.files()?;
    // A browser is never a kiosk, so its download can do without these screens.
    for (file, screen) in STAFF_SCREENS.into_iter().filter(|_| is_for_web) {
        files.insert(file.into(), format!("export component {screen} {{ }}").into());
    }
    words::check(&fs::read_to_string(words::GAMES)?, str::from_utf8(&files[words::WORDS])?)?;
    println!("cargo::rerun-if-changed={}", words::GAMES);
    design::write(&files, &copy)?;
    println!("cargo::rustc-env=DESIGN_FOLDER={}", copy.display());
    if !is_interpreted {
        println!("cargo::rerun-if-env-changed=TIC_TAC_TOE_BRAND");
    }
    // If nothing is laid over `ui/`, compile it in place, so that Slint's errors name the original files.
    let (app, watched) = match &design.brand {
        Some(brand) => (copy.join("ui/app.slint"), vec![design.ui.clone(), brand.clone()]),
        // Such a build takes only the adapters from `ui/`, so a designer's edit needs no new one.
        // New Rust, however, may need a new adapter.
        None if is_interpreted => {
            (copy.join("ui/app.slint"), ["src", "examples/design"].map(PathBuf::from).into())
        }
        None if is_for_web => (copy.join("ui/app.slint"), vec![design.ui.clone()]),
        None => {
            (design.ui.join("app.slint"), ["lang", "assets"].map(|it| design.ui.join(it)).into())
        }
    };
    watched.iter().for_each(|folder| println!("cargo::rerun-if-changed={}", folder.display()));

    // Debug info lets tests find elements, but is too large to ship. Turning off the default
    // translation context lets a component be renamed without losing its translations.
    let mut config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_debug_info(
            env::var("PROFILE")? == "debug" || env::var_os("SLINT_EMIT_DEBUG_INFO").is_some(),
        )
        .with_default_translation_context(DefaultTranslationContext::None);
    // A browser downloads only its visitor's language.
    if !is_for_web && files.keys().any(|name| name.contains("/LC_MESSAGES/")) {
        config = config.with_bundled_translations(copy.join("lang"));
    }
    let generated = out.join("app.rs");
    compile(&app, &generated, config).map_err(|error| design.retrace(&error.to_string(), &copy))?;
    linking::instruct_cargo(&fs::read_to_string(&generated)?)?;
    if is_interpreted { use_own_interpreter(&app, &generated) } else { Ok(()) }
}

fn set_cfg(name: &str, is_on: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if is_on {
        println!("cargo::rustc-cfg={name}");
    }
}

/// Like `slint_build::compile_with_config`, but doesn't tell Cargo to watch the copies that this
/// script writes, since watching them would trigger a rebuild every time.
fn compile(app: &Path, generated: &Path, config: CompilerConfiguration) -> Result {
    let sources = slint_build::compile_with_output_path(app, generated, config).map_err(
        |error| match error {
            slint_build::CompileError::CompileError(mistakes) => mistakes.join("\n"),
            other => other.to_string(),
        },
    )?;
    let out = env::var("OUT_DIR")?;
    for source in sources.iter().filter(|source| !source.starts_with(&out)) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    for setting in ["EMBED_RESOURCES", "EMIT_DEBUG_INFO", "LIVE_PREVIEW", "SCALE_FACTOR"] {
        println!("cargo::rerun-if-env-changed=SLINT_{setting}");
    }
    println!("cargo::rustc-env=SLINT_INCLUDE_GENERATED={}", generated.display());
    Ok(())
}

/// Points Slint's generated code at `src/design/interpreter.rs` in place of Slint's own live preview,
/// and takes out the path of `app.slint`, which the designers' kit chooses at run time.
fn use_own_interpreter(app: &Path, generated: &Path) -> Result {
    let mut code = fs::read_to_string(generated)?;
    let path = format!("{app:?}");
    for (theirs, ours) in [("sp :: live_preview", "crate::design::interpreter"), (&path, "\"\"")] {
        if !code.contains(theirs) {
            return Err(format!("Slint's code no longer names {theirs}").into());
        }
        code = code.replace(theirs, ours);
    }
    Ok(fs::write(generated, code)?)
}
