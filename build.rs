//! Compiles `ui/`, with its translations, after checking that it keeps its promises to Rust.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::generator::OutputFormat;
use i_slint_compiler::langtype::Type;
use slint_build::{CompilerConfiguration, DefaultTranslationContext};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const APP: &str = "ui/app.slint";
const LANGUAGES: &str = "ui/lang";
const CONTRACT: &str = "src/view/contract.txt";

fn main() -> ExitCode {
    if let Err(error) = build() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build() -> Result {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    println!("cargo::rerun-if-changed={CONTRACT}");
    check_contract()?;
    // Building the window needs more than the 1 MB of stack that Windows gives by default.
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        println!("cargo::rustc-link-arg=/STACK:8000000");
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let catalogs = out.join("lang");
    let languages = stage_languages(&catalogs)?;
    let (codes, names): (Vec<_>, Vec<_>) = languages.iter().unzip();
    let list =
        format!("pub const CODES: &[&str] = &{codes:?};\npub const NAMES: &[&str] = &{names:?};\n");
    fs::write(out.join("languages.rs"), list)?;

    // Debug info lets tests find elements. With no context, renaming a component keeps its words.
    let mut config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_debug_info(true)
        .with_default_translation_context(DefaultTranslationContext::None);
    if languages.len() > 1 {
        config = config.with_bundled_translations(catalogs);
    }
    Ok(slint_build::compile_with_config(APP, config)?)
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

/// Says in a designer's words what would otherwise be an error in generated Rust.
fn check_contract() -> Result {
    // A file that doesn't compile gets Slint's own report, which is better than any of ours.
    let Some(offered) = offered_to_rust()? else { return Ok(()) };
    let contract = fs::read_to_string(CONTRACT)?;
    let promised = contract
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(": "));
    let broken = |(name, wanted): (&str, &str)| match offered.get(name) {
        Some(found) if found == wanted => None,
        Some(found) => Some(format!(
            "{APP}: the game needs `{name}` to be `{wanted}`, but it is now `{found}`."
        )),
        None => Some(format!(
            "{APP}: the game needs `{name}` (`{wanted}`), but it is gone. Put it back, even if nothing shows it."
        )),
    };
    let problems: Vec<String> = promised.filter_map(broken).collect();
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
}

/// The window's properties and callbacks, and the types that they use, each with its description.
fn offered_to_rust() -> Result<Option<BTreeMap<String, String>>> {
    let mut config = i_slint_compiler::CompilerConfiguration::new(OutputFormat::Llr);
    config.style = Some("fluent".into());
    let app = Path::new(APP);
    let load = i_slint_compiler::load_root_file(
        app,
        app,
        fs::read_to_string(app)?,
        BuildDiagnostics::default(),
        config,
    );
    let (path, diagnostics, loader) = spin_on::spin_on(load);
    let window = loader.get_document(&path).and_then(|file| file.last_exported_component());
    let Some(window) = window.filter(|_| !diagnostics.has_errors()) else { return Ok(None) };

    let mut offered = BTreeMap::from([(window.id.to_string(), "the window".to_owned())]);
    for (name, member) in &window.root_element.borrow().property_declarations {
        let kind = describe(&member.property_type, &mut offered);
        let is_callback = matches!(member.property_type, Type::Callback(_));
        let description =
            if is_callback { kind } else { format!("{} property <{kind}>", member.visibility) };
        offered.insert(name.to_string(), description);
    }
    Ok(Some(offered))
}

/// A type as it is written in Slint. The structs and enums within it are added to `offered`.
fn describe(kind: &Type, offered: &mut BTreeMap<String, String>) -> String {
    let (keyword, parts): (&str, Vec<String>) = match kind {
        Type::Array(item) => return format!("[{}]", describe(item, offered)),
        Type::Callback(callback) => {
            let arguments: Vec<String> =
                callback.args.iter().map(|kind| describe(kind, offered)).collect();
            let returns =
                format!(" -> {}", describe(&callback.return_type, offered)).replace(" -> void", "");
            return format!("callback({}){returns}", arguments.join(", "));
        }
        Type::Enumeration(values) => {
            ("enum", values.values.iter().map(ToString::to_string).collect())
        }
        Type::Struct(fields) => {
            let field = |(name, kind)| format!("{name}: {}", describe(kind, offered));
            ("struct", fields.fields.iter().map(field).collect())
        }
        _ => return kind.to_string(),
    };
    offered.insert(kind.to_string(), format!("{keyword} {{ {} }}", parts.join(", ")));
    kind.to_string()
}
