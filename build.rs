//! Compiles `ui/`, with its translations.

#[path = "src/build/linking.rs"]
mod linking;
#[path = "src/build/version.rs"]
mod version;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const APP: &str = "ui/app.slint";
const LANGUAGES: &str = "ui/lang";

fn main() -> ExitCode {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build() -> Result {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    println!("cargo::rustc-env=FULL_VERSION={}", version::in_full());
    // With both features, as under `--all-features`, the desktop wins.
    println!("cargo::rustc-check-cfg=cfg(on_panel)");
    if cfg!(all(feature = "panel", not(feature = "desktop"))) {
        println!("cargo::rustc-cfg=on_panel");
    }
    linking::instruct_cargo();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let catalogs = out.join("lang");
    let languages = stage_languages(&catalogs)?;
    let (codes, names): (Vec<_>, Vec<_>) = languages.iter().unzip();
    let list =
        format!("pub const LANGUAGES: &[&str] = &{codes:?};\nconst NAMES: &[&str] = &{names:?};\n");
    fs::write(out.join("languages.rs"), list)?;

    // Debug info lets tests find elements, but is too large to ship. With no default context,
    // renaming a component keeps its translations.
    let mut config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_debug_info(
            env::var("PROFILE")? == "debug" || env::var_os("SLINT_EMIT_DEBUG_INFO").is_some(),
        )
        .with_default_translation_context(DefaultTranslationContext::None);
    if languages.len() > 1 {
        config = config.with_bundled_translations(catalogs);
    }
    compile(config, &out)
}

/// Does what `slint_build::compile_with_config` does, but doesn't have Cargo watch the staged
/// translations. Each run of this script writes those, so every build would start over.
fn compile(config: CompilerConfiguration, out: &Path) -> Result {
    let (app, generated) = (env::current_dir()?.join(APP), out.join("app.rs"));
    let sources = slint_build::compile_with_output_path(app, &generated, config)?;
    for source in sources.iter().filter(|source| !source.starts_with(out)) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    for setting in ["EMBED_RESOURCES", "EMIT_DEBUG_INFO", "LIVE_PREVIEW", "SCALE_FACTOR"] {
        println!("cargo::rerun-if-env-changed=SLINT_{setting}");
    }
    println!("cargo::rustc-env=SLINT_INCLUDE_GENERATED={}", generated.display());
    Ok(())
}

/// Copies each `ui/lang/CODE.po` to where Slint looks for it. Returns each language's own name.
fn stage_languages(catalogs: &Path) -> Result<BTreeMap<String, String>> {
    // A language that was removed must not linger from an earlier build.
    let _ = fs::remove_dir_all(catalogs);
    let mut names = BTreeMap::from([("en".to_owned(), "English".to_owned())]);
    for entry in fs::read_dir(LANGUAGES)? {
        let path = entry?.path();
        let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".po"))
        else {
            continue;
        };
        let in_file = |problem: String| format!("{}: {problem}", path.display());
        let text = fs::read_to_string(&path).map_err(|error| in_file(error.to_string()))?;
        let text = text.trim_start_matches('\u{feff}');
        let name = rspolib::pofile(text)
            .map_err(|error| in_file(error.to_string()))?
            .find_by_msgid_msgctxt("English", "name of this language")
            .and_then(|entry| entry.msgstr.filter(|name| !name.is_empty()))
            .ok_or_else(|| in_file("translate \"English\" as this language's own name".into()))?;
        let folder = catalogs.join(code).join("LC_MESSAGES");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(concat!(env!("CARGO_PKG_NAME"), ".po")), text)?;
        names.insert(code.to_owned(), name);
    }
    Ok(names)
}
