//! Holds `ui/app.slint` to `contract.txt`, and says in a designer's words what would otherwise be
//! an error in generated Rust. `build.rs` runs this; it is not part of the game.

use std::collections::BTreeMap;
use std::path::Path;

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::generator::OutputFormat;
use i_slint_compiler::langtype::Type;
use i_slint_compiler::{CompilerConfiguration, load_root_file};

pub const APP: &str = "ui/app.slint";
const PROMISED: &str = include_str!("contract.txt");

/// One message for each promise that `source`, the text of [`APP`], breaks.
pub fn broken_promises(source: String) -> Vec<String> {
    // A file that doesn't compile gets Slint's own report, which is better than any of ours.
    let Some(offered) = offered_to_rust(source) else { return Vec::new() };
    let broken = |(name, wanted): (&str, &str)| {
        let problem = match offered.get(name) {
            Some(found) if found == wanted => return None,
            Some(found) => format!("it is now `{found}`"),
            None => "it is gone. Put it back, even if nothing shows it".to_owned(),
        };
        Some(format!("{APP}: the game needs `{name}` to be `{wanted}`, but {problem}."))
    };
    PROMISED.lines().filter_map(|line| line.split_once(": ")).filter_map(broken).collect()
}

/// The window's properties and callbacks, and the types that they use, each with its description.
fn offered_to_rust(source: String) -> Option<BTreeMap<String, String>> {
    let mut config = CompilerConfiguration::new(OutputFormat::Llr);
    config.style = Some("fluent".into());
    let app = Path::new(APP);
    let (path, diagnostics, loader) =
        spin_on::spin_on(load_root_file(app, app, source, BuildDiagnostics::default(), config));
    let window = loader
        .get_document(&path)?
        .last_exported_component()
        .filter(|_| !diagnostics.has_errors())?;

    let mut offered = BTreeMap::from([(window.id.to_string(), "the window".to_owned())]);
    for (name, member) in &window.root_element.borrow().property_declarations {
        let kind = describe(&member.property_type, &mut offered);
        let is_callback = matches!(member.property_type, Type::Callback(_));
        let description =
            if is_callback { kind } else { format!("{} property <{kind}>", member.visibility) };
        offered.insert(name.to_string(), description);
    }
    Some(offered)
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
