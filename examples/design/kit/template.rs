//! The gettext template, which is every `@tr` in `ui/`, and the translations that follow it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};

use super::design::catalog::{Catalog, take_all};
use super::design::{self, Design, in_file};
use super::sources::Source;
use super::{Result, brand, translation};

pub const PATH: &str = "ui/lang/tic-tac-toe.pot";

const HEADER: &str = r#"# The text of Tic-Tac-Toe. To translate it, copy this file to CODE.po, such as it.po.
# The `template` command writes this file.
msgid ""
msgstr ""
"Project-Id-Version: tic-tac-toe\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"#;

/// Updates the template and the translations of the brand, or of `ui/` if there is no brand.
/// Returns the files that changed.
pub fn refresh(design: &Design) -> Result<Vec<PathBuf>> {
    let (template, folder) = (of_design(design)?, design.brand.as_ref().unwrap_or(&design.ui));
    let (inherited, offered) = match design.brand {
        Some(_) => (take_all(&mut design::read(&design.ui)?, &design.ui)?, design.files()?),
        None => Default::default(),
    };
    let code = |name: &String| Some(name.strip_prefix("lang/")?.strip_suffix(".po")?.to_owned());
    let mut codes: BTreeSet<_> = design::list(folder)?.keys().filter_map(code).collect();
    let is_offered = |code: &&String| offered.contains_key(&format!("ui/lang/{code}.po"));
    codes.extend(inherited.keys().filter(is_offered).cloned());

    let mut texts = vec![(folder.join("lang/tic-tac-toe.pot"), template.clone())];
    for code in codes {
        let path = folder.join(format!("lang/{code}.po"));
        let ours = inherited.get(&code);
        let old = fs::read_to_string(&path).ok();
        // In a language that the game has, a brand needs only its own texts.
        let is_needed =
            |key: &_| code != "en" && !ours.is_some_and(|it| it.entries.contains_key(key));
        let header = || ours.map(Catalog::header).unwrap_or_default();
        let new = translation::update(&old.clone().unwrap_or_else(header), &template, is_needed);
        let new = new.map_err(in_file(&path))?;
        if old.is_some() || new != header() {
            texts.push((path, new));
        }
    }
    // Skip unchanged files, since writing them would trigger a rebuild.
    texts.retain(|(path, new)| !fs::read_to_string(path).is_ok_and(|old| old == *new));
    fs::create_dir_all(folder.join("lang"))?;
    texts.iter().try_for_each(|(path, text)| fs::write(path, text).map_err(in_file(path)))?;
    Ok(texts.into_iter().map(|(path, _)| path).collect())
}

pub fn of_design(design: &Design) -> Result<String> {
    let mut files = design::read(&design.ui)?;
    files.extend(design.brand.as_deref().map(design::read).transpose()?.unwrap_or_default());
    Ok(template_of(brand::sources(&files).map(|(_, source)| source)))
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
