//! Takes people's tables out of a save, to be parsed one at a time. The parser needs some forty
//! times a text's size in memory, which is too much for the whole of a long save.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The tables that there is one of for each name, and the long list that each holds.
pub const BY_NAME: [(&str, &str); 2] = [("records", "tallies"), ("learning", "misses")];

/// Where the tables are that can be parsed alone: those that another of their kind follows at once.
/// Nothing later in a TOML file can add to such a table.
pub fn standing_alone(text: &str) -> Vec<Range<usize>> {
    let mut starts_line = true;
    let headers = Source::new(text).lex().filter(|token| {
        let is_header = starts_line && token.kind() == TokenKind::LeftSquareBracket;
        if token.kind() != TokenKind::Whitespace {
            starts_line = token.kind() == TokenKind::Newline;
        }
        is_header
    });
    let starts: Vec<usize> = headers.map(|token| token.span().start()).collect();
    let by_name = BY_NAME.map(|(name, _)| format!("[[{name}]]"));
    let kind = |start: usize| by_name.iter().find(|&header| text[start..].starts_with(header));
    let sections = starts.windows(2).map(|pair| pair[0]..pair[1]);
    sections.filter(|at| kind(at.start).is_some() && kind(at.start) == kind(at.end)).collect()
}

/// The text with spaces in place of `sections`, so that all else stays at its offset.
pub fn without(text: &str, sections: &[Range<usize>]) -> String {
    let mut rest = String::with_capacity(text.len());
    for section in sections {
        rest += &text[rest.len()..section.start];
        rest += &" ".repeat(section.len());
    }
    let tail = &text[rest.len()..];
    rest + tail
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alone(text: &str) -> Vec<&str> {
        standing_alone(text).into_iter().map(|section| &text[section]).collect()
    }

    #[test]
    fn the_last_table_of_each_kind_stays() {
        let text = "v = 1\n[[records]]\na = 'é'\n[[records]]\na = 2\n[[learning]]\n[[learning]]\n";
        assert_eq!(alone(text), ["[[records]]\na = 'é'\n", "[[learning]]\n"]);
        let rest = without(text, &standing_alone(text));
        assert_eq!((rest.len(), rest.find("a = 2")), (text.len(), text.find("a = 2")));
        assert_eq!(rest.replace(' ', ""), "v=1\n[[records]]\na=2\n[[learning]]\n");
    }

    #[test]
    fn a_table_with_tables_of_its_own_stays() {
        assert!(alone("[[records]]\n  [[records.tallies]]\n[[records]]\n").is_empty());
    }

    #[test]
    fn a_header_in_a_string_or_a_comment_is_only_text() {
        assert!(
            alone("[[records]]\nplayer = \'\'\'\n[[records]]\n\'\'\'\n# [[records]]\n").is_empty()
        );
    }
}
