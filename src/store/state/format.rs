//! Progress to text and back.

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::de::Deserializer;
use toml_edit::{Array, Document, Item};

use super::schema::{State, VERSION};
use super::sections::{self, BY_NAME};
use crate::session::Progress;
use crate::store::damage::{Damage, Flaw};
use crate::store::fault::Fault;
use crate::store::text::Text;
use crate::upstream;

const HEADING: &str = "# The game's progress. It rewrites this file; edit settings.toml instead.";
/// The last line. Without it, a file that was cut short could pass for one with fewer records.
const END: &str = "# end";

/// Why a file gives no progress.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// Nothing can be made of it, so it may be set aside.
    #[error(transparent)]
    Damaged(#[from] Damage),
    /// It may be sound, so it must be left alone.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// Each person is a document of their own, for the reason that [`sections`] gives.
pub fn encode(progress: &Progress) -> Result<String, Fault> {
    let mut state = State::from(progress);
    let people = state.take_people();
    let mut text = format!("{HEADING}\n{}\n", laid_out(&state)?);
    for person in people {
        text += &format!("{}\n", laid_out(&person)?);
    }
    Ok(format!("{text}{END}\n"))
}

pub fn decode(bytes: &[u8]) -> Result<Progress, Unusable> {
    let Text { content: text, is_lossy } = &Text::decode(bytes);
    let at = |flaw: Flaw, span: Option<Range<usize>>| flaw.at(text, span.unwrap_or_default().start);

    let sections = sections::standing_alone(text);
    let rest = sections::without(text, &sections);
    let document = parse(text, &rest, 0)?;
    let version = document.get("version").and_then(Item::as_integer);
    if version.is_some_and(|version| version > VERSION) {
        return Err(Fault::Newer.into());
    }
    let trailing = document.trailing().span().map_or("", |span| &text[span]);
    if !has_end(text, trailing) {
        return Err(cut_short(text).into());
    }
    if *is_lossy {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(Flaw::NotToml("not UTF-8".into()).at(text, offset).into());
    }
    for (name, list) in BY_NAME {
        if let Some(span) = misspelt(&document, name, list) {
            return Err(at(Flaw::MissingKey(format!("[[{name}]]")), Some(span)).into());
        }
    }

    let span_in_match = |key| document.get("match")?.get(key)?.span();
    let (played, undone) = (span_in_match("played"), span_in_match("undone"));
    let mut state: State = deserialize(text, document, 0)?;
    let people = sections.into_iter().map(|section| {
        deserialize(text, parse(text, &text[section.clone()], section.start)?, section.start)
    });
    state.prepend(people.collect::<Result<_, _>>()?);
    let progress = state.into_progress().map_err(|impossible| {
        let span = if impossible.is_undone { undone } else { played };
        at(Flaw::ImpossibleMove(impossible.cell.to_string()), span)
    });
    Ok(progress?)
}

/// Parses the `part` of `text` that begins at `offset`.
fn parse<'a>(text: &str, part: &'a str, offset: usize) -> Result<Document<&'a str>, Unusable> {
    Document::parse(part).map_err(|error| {
        if upstream::is_too_deep(&error) {
            return Fault::TooDeep.into();
        }
        // The rest of the message lists all that the parser would have accepted.
        let cause = error.message().split([',', '\n']).next().unwrap_or_default();
        let start = offset + error.span().unwrap_or_default().start;
        let damage = Flaw::NotToml(cause.into()).at(text, start);
        let is_cut = damage.line >= cut_short(text).line && !has_end(text, "");
        if is_cut { cut_short(text) } else { damage }.into()
    })
}

fn deserialize<T: DeserializeOwned>(
    text: &str,
    part: Document<&str>,
    offset: usize,
) -> Result<T, Unusable> {
    T::deserialize(Deserializer::from(part)).map_err(|error| {
        let Range { start, end } = error.span().unwrap_or_default();
        let flaw = match upstream::missing_key(&error) {
            Some(key) => Flaw::MissingKey(key.into()),
            None => Flaw::BadValue(key_at(text, offset + start..offset + end).into()),
        };
        flaw.at(text, offset + start).into()
    })
}

fn cut_short(text: &str) -> Damage {
    Flaw::CutShort.at(text, text.trim_end().len())
}

/// Someone may have added lines after the end mark, or words to it.
fn has_end(text: &str, trailing_comments: &str) -> bool {
    text.lines().any(|line| line.trim().eq_ignore_ascii_case(END))
        || trailing_comments.lines().any(|line| line.trim_start().starts_with(END))
}

/// Unknown keys are ignored, but someone's progress must not vanish without a word.
fn misspelt(document: &Document<&str>, name: &str, list: &str) -> Option<Range<usize>> {
    let others = document.iter().filter(|&(key, _)| key != name);
    let mut tables = others.filter_map(|(_, item)| item.as_array_of_tables()).flatten();
    tables.find(|table| table.contains_key(list))?.span()
}

/// The key whose value begins at `span`, or the name of the table that does.
fn key_at(text: &str, span: Range<usize>) -> &str {
    let before = text.get(..span.start).unwrap_or_default().trim_end();
    let around = before.strip_suffix('=').or(text.get(span)).unwrap_or_default();
    let mut words = around.rsplit(|c: char| !c.is_alphanumeric() && c != '-');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

/// Serde puts everything on one line. This gives each part a section and each tally and miss a line.
fn laid_out(tables: &impl Serialize) -> Result<String, Fault> {
    let mut document = toml_edit::ser::to_document(tables)
        .map_err(|error| Fault::Unwritable(error.to_string()))?;
    for (_, part) in document.iter_mut() {
        make_section(part);
        if let Some(lineup) = part.as_table_mut().and_then(|part| part.get_mut("lineup")) {
            make_section(lineup);
        }
    }
    for (name, list) in BY_NAME {
        let tables = document.get_mut(name).and_then(Item::as_array_of_tables_mut);
        for table in tables.into_iter().flat_map(|tables| tables.iter_mut()) {
            table[list]
                .as_array_mut()
                .into_iter()
                .filter(|list| !list.is_empty())
                .for_each(one_to_a_line);
        }
    }
    Ok(document.to_string())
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
