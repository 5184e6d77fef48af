//! Parses `settings.toml` one entry at a time, so that a mistake affects only its own line.
//!
//! The TOML lexer is used to find where a value ends, and the TOML parser to read a literal.

use std::ops::Range;

use toml::Value;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

#[derive(Debug)]
pub struct Entry {
    pub line: u32,
    /// Where the next line begins.
    pub end: usize,
    /// `None` for a line that can't be understood.
    pub pair: Option<Pair>,
}

#[derive(Debug)]
pub struct Pair {
    pub key: String,
    /// The value without its quotes. `span` is its byte range in the text, quotes included.
    pub value: String,
    pub span: Range<usize>,
}

/// The entries of `text` in order. A `[heading]` is ignored, like a comment.
pub fn entries(text: &str) -> Vec<Entry> {
    // Normalise line ends to `\n` without changing their length, so that spans also apply to the
    // original text.
    let text = text.replace("\r\n", " \n").replace('\r', "\n");
    let mut reader = Reader { text: &text, has_met_unclosed_value: false };
    let (mut entries, mut line, mut start) = (Vec::new(), 1, 0);
    while start < text.len() {
        let mut end = reader.end_of_line(start);
        let code = text[start..end].split('#').next().unwrap_or_default();
        if !is_blank_or_heading(code) {
            let pair = reader.read(code, start);
            end = pair.as_ref().map_or(end, |pair| reader.end_of_line(pair.span.end));
            entries.push(Entry { line, end, pair });
        }
        line += text[start..end].matches('\n').count() as u32;
        start = end;
    }
    entries
}

fn is_blank_or_heading(code: &str) -> bool {
    let code = code.trim_matches(is_blank);
    let is_bracketed = code.starts_with('[') && code.ends_with(']');
    code.is_empty() || is_bracketed && could_be_key(code.trim_matches(['[', ']']))
}

struct Reader<'a> {
    text: &'a str,
    /// Once this is set, every value ends with its line. Otherwise each unclosed value would be
    /// scanned to the end of the file, which takes quadratic time.
    has_met_unclosed_value: bool,
}

impl Reader<'_> {
    /// Parses the key and value in `code`, a line without its comment that begins at byte `start`.
    fn read(&mut self, code: &str, start: usize) -> Option<Pair> {
        let (key, rest) = code.split_once('=').filter(|(key, _)| could_be_key(key))?;
        let end = start + code.trim_end_matches(is_blank).len();
        let mut span = end - rest.trim_matches(is_blank).len()..end;
        if let Some(length) = self.length_of_long_value(span.start) {
            span.end = span.start + length;
        }
        let value = meaning(&self.text[span.clone()]);
        Some(Pair { key: unquote(key).into(), value, span })
    }

    /// The length of the list, table or long string at `start`, which may run over several lines.
    fn length_of_long_value(&mut self, start: usize) -> Option<usize> {
        let rest = &self.text[start..];
        let opener =
            ["[", "{", "\"\"\"", "'''"].into_iter().find(|&open| rest.starts_with(open))?;
        if self.has_met_unclosed_value {
            return None;
        }
        let mut depth = 0;
        let last = Source::new(rest).lex().find(|token| {
            match token.kind() {
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth -= 1,
                _ => {}
            }
            depth == 0
        });
        let is_closed =
            |&end: &usize| opener.len() == 1 || rest[opener.len()..end].ends_with(opener);
        let length = last.map(|token| token.span().end()).filter(is_closed);
        self.has_met_unclosed_value = length.is_none();
        length
    }

    fn end_of_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length + 1)
    }
}

/// A value as a plain word: `"dark"` and `dark` are the same, and so are `3_600` and `3600`.
fn meaning(typed: &str) -> String {
    match typed.parse() {
        Ok(Value::String(string)) => unquote(&string).into(),
        Ok(Value::Integer(integer)) => integer.to_string(),
        _ => unquote(typed).into(),
    }
}

fn could_be_key(text: &str) -> bool {
    let text = unquote(text);
    text.contains(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || is_blank(c) || "-_.–\"'".contains(c))
}

/// Strips blanks and quotes, including the curly quotes that word processors insert.
fn unquote(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || "\"'“”„‘’‚«»".contains(c))
}

/// Includes the invisible characters that come along with pasted text, and what is left of a curly
/// quote or a hard space that was saved in an old code page.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | char::REPLACEMENT_CHARACTER)
}
