//! Reads, merges and writes `.po` translation files, keeping only the translated entries.

use std::collections::BTreeMap;
use std::path::Path;

use rspolib::TranslatedEntry;

use super::{Files, Result, in_file};

const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

/// Identifies an entry by its context, its English text and its English plural.
pub type Key = (Option<String>, String, Option<String>);

#[derive(Default)]
pub struct Catalog {
    plural_forms: Option<String>,
    pub entries: BTreeMap<Key, Vec<String>>,
}

/// Removes each `lang/CODE.po` from `files`, and returns the parsed catalogs by language code.
/// `folder` is where the files came from, for error messages.
pub fn take_all(files: &mut Files, folder: &Path) -> Result<BTreeMap<String, Catalog>> {
    let code = |name: &str| Some(name.strip_prefix("lang/")?.strip_suffix(".po")?.to_owned());
    let taken = files.extract_if(.., |name, _| code(name).is_some());
    let read = |(name, bytes): (String, Vec<u8>)| {
        let (code, file) = (code(&name).unwrap_or_default(), folder.join(&name));
        if !code.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)) {
            return Err(in_file(&file)("name it for its language alone, as in pl.po").into());
        }
        Ok((code, Catalog::read(str::from_utf8(&bytes)?).map_err(in_file(&file))?))
    };
    taken.map(read).collect()
}

impl Catalog {
    pub fn read(text: &str) -> Result<Self> {
        let mut file = rspolib::pofile(text.trim_start_matches('\u{feff}'))?;
        let finished = file.entries.into_iter().filter(TranslatedEntry::translated);
        let entries = finished.map(|entry| {
            let texts = match entry.msgid_plural {
                Some(_) => entry.msgstr_plural,
                None => entry.msgstr.into_iter().collect(),
            };
            ((entry.msgctxt, entry.msgid, entry.msgid_plural), texts)
        });
        Ok(Self { plural_forms: file.metadata.remove("Plural-Forms"), entries: entries.collect() })
    }

    /// Merges in `other`, whose entries override this catalog's. This catalog's plural rule wins,
    /// since its entries were written for that rule.
    pub fn merge(&mut self, other: Self) {
        self.plural_forms = self.plural_forms.take().or(other.plural_forms);
        self.entries.extend(other.entries);
    }

    pub fn language_name(&self) -> Option<&str> {
        let key = (Some("name of this language".into()), "English".into(), None);
        Some(self.entries.get(&key)?.first()?)
    }

    /// The right-to-left mark for a right-to-left language, or else nothing. Slint takes a text's
    /// direction from its first letter, which could belong to a name in another script.
    pub fn direction_mark(code: &str) -> &'static str {
        let language = code.split(['-', '_']).next().unwrap_or_default();
        if RIGHT_TO_LEFT.contains(&language) { "\u{200f}" } else { "" }
    }

    pub fn header(&self) -> String {
        // Remove the spaces, or the `.po` parser that the designers' kit uses misses the plural
        // rule.
        let forms = self.plural_forms.as_deref().unwrap_or("nplurals=2; plural=(n != 1);");
        let forms = forms.replace(' ', "");
        let fields = format!("Content-Type: text/plain; charset=UTF-8\nPlural-Forms: {forms}\n");
        line("msgid", "") + &line("msgstr", &fields)
    }

    /// The catalog as a `.po` file, with `mark` before each translation except the keyboard's.
    pub fn text(&self, mark: &str) -> String {
        let mut file = self.header();
        for ((context, english, plural), texts) in &self.entries {
            file += "\n";
            file.extend(context.iter().map(|context| line("msgctxt", context)));
            file += &line("msgid", english);
            file.extend(plural.iter().map(|plural| line("msgid_plural", plural)));
            let mark = if context.as_deref() == Some("on-screen keyboard") { "" } else { mark };
            for (form, text) in texts.iter().enumerate() {
                let index = plural.as_ref().map(|_| format!("[{form}]")).unwrap_or_default();
                file += &line(&format!("msgstr{index}"), &format!("{mark}{text}"));
            }
        }
        file
    }
}

fn line(keyword: &str, text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("{keyword} \"{text}\"\n")
}
