//! Progress to text and back.

use serde::Deserialize;
use toml_edit::de::Deserializer;
use toml_edit::{Array, Document, DocumentMut, Item};

use super::schema::{State, VERSION};
use crate::session::Progress;
use crate::store::fault::Fault;
use crate::store::nesting;

const HEADING: &str = "# The game's progress. It rewrites this file; edit settings.toml instead.\n";
/// The last line. Without it, a file that was cut short could pass for one with fewer records.
const END: &str = "# end\n";

pub fn encode(progress: &Progress) -> Result<String, Fault> {
    let state = State::from(progress);
    let mut document = toml_edit::ser::to_document(&state).map_err(|_| Fault::Unwritable)?;
    lay_out(&mut document);
    Ok(format!("{HEADING}{document}\n{END}"))
}

pub fn decode(bytes: &[u8]) -> Result<Progress, Fault> {
    let text = str::from_utf8(bytes).map_err(|_| Fault::Damaged)?;
    nesting::check(text)?;
    let document = Document::parse(text).map_err(|_| Fault::Damaged)?;
    match document.get("version").and_then(Item::as_integer) {
        Some(VERSION) if is_whole(text) => {}
        Some(version) if version > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    }
    let state = State::deserialize(Deserializer::from(document)).map_err(|_| Fault::Damaged)?;
    state.into_progress().map_err(|_| Fault::Damaged)
}

/// Allows for the line ends and blank lines that a copy may have picked up on its way.
fn is_whole(text: &str) -> bool {
    text.ends_with('\n') && text.trim_end().lines().next_back() == Some(END.trim_end())
}

/// Serde puts everything on one line. This gives each part a section and each tally a line.
fn lay_out(document: &mut DocumentMut) {
    document.iter_mut().for_each(|(_, part)| make_section(part));
    for part in ["setup", "match"] {
        make_section(&mut document[part]["lineup"]);
    }
    let records = document.get_mut("records").and_then(Item::as_array_of_tables_mut);
    for record in records.into_iter().flat_map(|records| records.iter_mut()) {
        record["tallies"].as_array_mut().into_iter().for_each(one_to_a_line);
    }
}

/// Leaves alone whatever is neither a table nor a list of them.
fn make_section(item: &mut Item) {
    *item = match std::mem::take(item).into_table() {
        Ok(table) => Item::Table(table),
        Err(other) => other.into_array_of_tables().map_or_else(|other| other, Item::ArrayOfTables),
    };
}

fn one_to_a_line(array: &mut Array) {
    array.iter_mut().for_each(|value| value.decor_mut().set_prefix("\n    "));
    array.set_trailing_comma(true);
    array.set_trailing("\n");
}
