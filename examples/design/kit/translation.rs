//! A `.po` file. It is edited as text, so that what a translator wrote stays as they wrote it.

use rspolib::POFile;

use super::Result;
use super::design::catalog::Key;

pub fn parse(text: &str) -> Result<POFile> {
    Ok(rspolib::pofile(text.trim_start_matches('\u{feff}'))?)
}

/// How many forms a plural has in that language.
pub fn plural_forms(file: &POFile) -> usize {
    let rule = file.metadata.get("Plural-Forms").and_then(|rule| rule.split_once("nplurals="));
    rule.and_then(|(_, rest)| rest.split(';').next()?.trim().parse().ok()).unwrap_or(2)
}

/// Updates `translation` to follow the template's entries and order. Existing entries are kept, and
/// missing ones are added empty if `needs` accepts them.
pub fn update(translation: &str, template: &str, needs: impl Fn(&Key) -> bool) -> Result<String> {
    let forms = plural_forms(&parse(translation)?);
    let old = entries(translation)?;
    let updated = entries(template)?.into_iter().filter_map(|wanted| {
        let lines = match old.iter().find(|entry| entry.english == wanted.english) {
            Some(entry) => entry.with_advice_of(&wanted),
            None if wanted.english.as_ref().is_some_and(&needs) => wanted.with_plural_forms(forms),
            None => return None,
        };
        Some(lines.join("\n") + "\n")
    });
    Ok(updated.collect::<Vec<_>>().join("\n"))
}

struct Entry<'a> {
    /// The entry's key, or `None` for the header.
    english: Option<Key>,
    lines: Vec<&'a str>,
}

impl<'a> Entry<'a> {
    fn new(lines: Vec<&'a str>) -> Result<Self> {
        let parsed = parse(&(lines.join("\n") + "\n"))?.entries.pop();
        let english = parsed.map(|entry| (entry.msgctxt, entry.msgid, entry.msgid_plural));
        Ok(Self { english, lines })
    }

    /// This entry's lines, with the `#.` notes for translators replaced by those of `wanted`, which
    /// come from `ui/`. Gettext puts them after the translator's own comments.
    fn with_advice_of(&self, wanted: &Self) -> Vec<String> {
        let is_advice = |line: &&str| line.starts_with("#.");
        let mut lines: Vec<_> =
            self.lines.iter().copied().filter(|line| !is_advice(line)).collect();
        let own = lines.iter().take_while(|line| **line == "#" || line.starts_with("# ")).count();
        lines.splice(own..own, wanted.lines.iter().copied().filter(is_advice));
        lines.into_iter().map(str::to_owned).collect()
    }

    fn with_plural_forms(&self, count: usize) -> Vec<String> {
        let (forms, rest): (Vec<&str>, Vec<&str>) =
            self.lines.iter().partition(|line| line.starts_with("msgstr["));
        let count = if forms.is_empty() { 0 } else { count };
        let forms = (0..count).map(|form| format!("msgstr[{form}] \"\""));
        rest.into_iter().map(str::to_owned).chain(forms).collect()
    }
}

/// Splits `text` into entries, leaving out those that another tool has marked obsolete with `#~`.
fn entries(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut blocks: Vec<Vec<&str>> = Vec::new();
    let mut is_whole = true;
    for line in text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty()) {
        let content = line.trim_start_matches("#~").trim_start();
        if is_whole && !content.starts_with("msgstr") && !content.starts_with('"') {
            blocks.push(Vec::new());
            is_whole = false;
        }
        is_whole |= content.starts_with("msgstr");
        blocks.last_mut().ok_or("it must begin with a comment or a msgid")?.push(line);
    }
    blocks.retain(|lines| lines.iter().any(|line| line.starts_with("msgid")));
    blocks.into_iter().map(Entry::new).collect()
}
