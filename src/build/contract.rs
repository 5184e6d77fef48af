//! Holds `ui/app.slint` to `contract.txt`, and says in a designer's words what would otherwise be
//! an error in generated Rust. `build.rs` runs this; it is not part of the game.

use std::collections::BTreeMap;
use std::path::Path;

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::generator::OutputFormat;
use i_slint_compiler::langtype::Type;
use i_slint_compiler::object_tree::Component;
use i_slint_compiler::{CompilerConfiguration, load_root_file};

pub const APP: &str = "ui/app.slint";
pub const PROMISES: &str = include_str!("contract.txt");

/// What each name is. A member of a struct, an enum or a global is named `Owner.member`.
type Offer = BTreeMap<String, String>;

/// It is the enum's default, so a new value may not come before it.
const FIRST_VALUE: &str = "the first value";
const LATER_VALUE: &str = "a later value";

/// One message for each of `promises` that `source`, the text of [`APP`], breaks.
pub fn broken_promises(promises: &str, source: String) -> Vec<String> {
    // A file that doesn't compile gets Slint's own report, which is better than any of ours.
    let Some(offer) = offered_to_rust(source) else { return Vec::new() };
    let broken = |(name, wanted): (String, &str)| {
        // The members of something that is gone need no message of their own.
        if name.split_once('.').is_some_and(|(owner, _)| !offer.contains_key(owner)) {
            return None;
        }
        let problem = match offer.get(&name) {
            Some(found) if found == wanted => return None,
            Some(found) => format!("it is now `{found}`"),
            None => "it is gone. Put it back, even if nothing shows it".to_owned(),
        };
        Some(format!("{APP}: the game needs `{name}` to be `{wanted}`, but {problem}."))
    };
    let lines = promises.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": ")).flat_map(one_by_one).filter_map(broken).collect()
}

/// Splits the promise of a struct or an enum into one for itself and one for each member.
fn one_by_one<'a>((name, wanted): (&str, &'a str)) -> Vec<(String, &'a str)> {
    let Some((keyword, members)) = wanted.strip_suffix(" }").and_then(|all| all.split_once(" { "))
    else {
        return vec![(name.to_owned(), wanted)];
    };
    let members = members.split(", ").enumerate().map(|(index, member)| {
        let (member, kind) = member.split_once(": ").unwrap_or((member, enum_value(index)));
        (format!("{name}.{member}"), kind)
    });
    [(name.to_owned(), keyword)].into_iter().chain(members).collect()
}

fn enum_value(index: usize) -> &'static str {
    if index == 0 { FIRST_VALUE } else { LATER_VALUE }
}

/// The properties and callbacks of the window and of exported globals, and the types that they use.
fn offered_to_rust(source: String) -> Option<Offer> {
    let mut config = CompilerConfiguration::new(OutputFormat::Llr);
    config.style = Some("fluent".into());
    let app = Path::new(APP);
    let (path, diagnostics, loader) =
        spin_on::spin_on(load_root_file(app, app, source, BuildDiagnostics::default(), config));
    let document = loader.get_document(&path).filter(|_| !diagnostics.has_errors())?;

    let window = document.last_exported_component()?;
    let mut offer = Offer::from([(window.id.to_string(), "the window".to_owned())]);
    add_members(&window, "", &mut offer);
    for (export, exported) in document.exports.iter() {
        if let Some(global) = exported.as_ref().left().filter(|component| component.is_global()) {
            offer.insert(export.name.to_string(), "an exported global".to_owned());
            add_members(global, &format!("{}.", export.name), &mut offer);
        }
    }
    Some(offer)
}

fn add_members(component: &Component, prefix: &str, offer: &mut Offer) {
    for (name, member) in &component.root_element.borrow().property_declarations {
        let kind = describe(&member.property_type, offer);
        let is_callback = matches!(member.property_type, Type::Callback(_));
        let description =
            if is_callback { kind } else { format!("{} property <{kind}>", member.visibility) };
        offer.insert(format!("{prefix}{name}"), description);
    }
}

/// A type as it is written in Slint. The structs and enums within it are added to `offer`.
fn describe(kind: &Type, offer: &mut Offer) -> String {
    match kind {
        Type::Array(item) => return format!("[{}]", describe(item, offer)),
        Type::Callback(callback) => {
            let arguments: Vec<String> =
                callback.args.iter().map(|kind| describe(kind, offer)).collect();
            let returns =
                format!(" -> {}", describe(&callback.return_type, offer)).replace(" -> void", "");
            return format!("callback({}){returns}", arguments.join(", "));
        }
        Type::Enumeration(enumeration) => {
            offer.insert(kind.to_string(), "enum".to_owned());
            for (index, value) in enumeration.values.iter().enumerate() {
                offer.insert(format!("{kind}.{value}"), enum_value(index).to_owned());
            }
        }
        Type::Struct(structure) => {
            offer.insert(kind.to_string(), "struct".to_owned());
            for (field, field_kind) in &structure.fields {
                let description = describe(field_kind, offer);
                offer.insert(format!("{kind}.{field}"), description);
            }
        }
        _ => {}
    }
    kind.to_string()
}
