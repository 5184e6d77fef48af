//! The gettext template: every `@tr` in `ui/`.

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};

use super::sources::Source;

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

pub fn template() -> String {
    let mut entries: Vec<String> = Vec::new();
    for source in Source::all().filter(|source| !source.is_preview()) {
        let calls = source.tree.descendants().filter(|node| node.kind() == SyntaxKind::AtTr);
        for entry in calls.filter_map(|call| entry(&call)) {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
    }
    // Sorted and with no file names, so that rearranging ui/ leaves the template as it is.
    entries.sort();
    format!("{HEADER}\n{}", entries.join("\n"))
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
