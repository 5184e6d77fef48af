//! The gettext template, which is every `@tr` in `ui/`, and the translations that follow it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};

use super::sources::{Source, files};
use super::{Result, translation};

pub const PATH: &str = "ui/lang/tic-tac-toe.pot";

const HEADER: &str = r#"# The text of Tic-Tac-Toe. To translate it, copy this file to CODE.po, such as it.po.
# `cargo template` writes this file from ui/.
msgid ""
msgstr ""
"Project-Id-Version: tic-tac-toe\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"#;

/// Brings the template and every translation of a package up to date. Returns those that changed.
pub fn refresh(package: &Path) -> Result<Vec<PathBuf>> {
    let template = template_of(Source::all_in(package));
    let mut texts = vec![(package.join(PATH), template.clone())];
    for path in files(package.join("ui/lang"), "po") {
        let updated = translation::update(&fs::read_to_string(&path)?, &template)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        texts.push((path, updated));
    }
    // Writing a file that is the same would make the next build start over.
    texts.retain(|(path, new)| !fs::read_to_string(path).is_ok_and(|old| old == *new));
    texts.iter().try_for_each(|(path, text)| fs::write(path, text))?;
    Ok(texts.into_iter().map(|(path, _)| path).collect())
}

pub fn template() -> String {
    template_of(Source::all())
}

pub fn template_of(sources: impl IntoIterator<Item = Source>) -> String {
    // Sorted and with no file names, so that rearranging ui/ leaves the template as it is.
    let mut entries = BTreeMap::<String, String>::new();
    for source in sources.into_iter().filter(|source| !source.is_preview()) {
        for call in source.tree.descendants().filter(|node| node.kind() == SyntaxKind::AtTr) {
            let Some(entry) = entry(&call) else { continue };
            let (advice, all_advice) = (advice(&source, &call), entries.entry(entry).or_default());
            if !all_advice.contains(&advice) {
                *all_advice += &advice;
            }
        }
    }
    let entries = entries.iter().map(|(entry, advice)| format!("\n{advice}{entry}"));
    HEADER.to_owned() + &entries.collect::<String>()
}

/// Slint and gettext quote strings alike, so the literals carry over as they are.
fn entry(call: &SyntaxNode) -> Option<String> {
    let literal = |node: &SyntaxNode| node.child_text(SyntaxKind::StringLiteral);
    let part = |kind| call.child_node(kind).and_then(|node| literal(&node));
    let context = part(SyntaxKind::TrContext)
        .map(|context| format!("msgctxt {context}\n"))
        .unwrap_or_default();
    let rest = match part(SyntaxKind::TrPlural) {
        Some(plural) => format!("msgid_plural {plural}\nmsgstr[0] \"\"\nmsgstr[1] \"\""),
        None => "msgstr \"\"".to_owned(),
    };
    Some(format!("{context}msgid {}\n{rest}\n", literal(call)?))
}

/// The comment on the lines just above a call, from the word `Translators:` on.
fn advice(source: &Source, call: &SyntaxNode) -> String {
    let above = source.lines_above(call.text_range().start()).rev();
    let comment: Vec<_> = above.map_while(|line| line.trim().strip_prefix("//")).collect();
    let lines = comment.iter().rev().map(|line| line.trim_start_matches('/').trim());
    lines
        .skip_while(|line| !line.starts_with("Translators:"))
        .map(|line| format!("#. {line}\n"))
        .collect()
}
