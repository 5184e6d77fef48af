//! Expected sentences, which hold only for as long as `ui/` still has those words.

use std::collections::BTreeSet;
use std::str::Chars;
use std::sync::LazyLock;

use crate::kit::game::{Game, label};
use crate::kit::template::template;
use crate::kit::translation;

/// Every English text in `ui/`, with each placeholder as `{}`.
static IN_UI: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let entries = translation::parse(&template()).unwrap().entries;
    let texts =
        entries.into_iter().flat_map(|entry| entry.msgid_plural.into_iter().chain([entry.msgid]));
    let blank = |text: String| text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("{}");
    texts.map(blank).collect()
});

/// What the design calls X and O: how the label of a cell ends once it holds one.
static MARKS: LazyLock<[Option<String>; 2]> = LazyLock::new(|| {
    let game = Game::between_friends("1 2");
    ["cell-1-1", "cell-1-2"].map(|id| Some(game.text(id).rsplit_once(", ")?.1.to_owned()))
});

/// The text that `pattern` stands for, or None if any part of it has been reworded.
/// `{Ada}` is a value, `{X}` and `{O}` are the marks' names, and `[…]` is a text within the text.
pub fn english(pattern: &str) -> Option<String> {
    expand(&mut pattern.chars())
}

fn expand(pattern: &mut Chars) -> Option<String> {
    let (mut text, mut blanked) = (String::new(), String::new());
    while let Some(letter) = pattern.next() {
        let value = match letter {
            ']' => break,
            '[' => expand(pattern)?,
            '{' => match pattern.take_while(|&letter| letter != '}').collect::<String>().as_str() {
                "X" => MARKS[0].clone()?,
                "O" => MARKS[1].clone()?,
                value => value.to_owned(),
            },
            _ => {
                text.push(letter);
                blanked.push(letter);
                continue;
            }
        };
        text += &value;
        blanked += "{}";
    }
    let has_words = blanked.contains(char::is_alphabetic);
    (!has_words || IN_UI.contains(&blanked)).then_some(text)
}

impl Game {
    /// An element with that id has that label or description. Passes by, and prints so, if the
    /// design has other words or no such element.
    #[track_caller]
    pub fn says(&self, id: &str, pattern: &str) -> &Self {
        let elements = self.all(id);
        let Some(wanted) = english(pattern).filter(|_| !elements.is_empty()) else {
            println!("Not in this design: `{id}` saying {pattern:?}");
            return self;
        };
        let descriptions = elements.iter().filter_map(|element| element.accessible_description());
        let said: Vec<_> = elements.iter().map(label).chain(descriptions.map(Into::into)).collect();
        assert!(said.contains(&wanted), "`{id}` should say {wanted:?}, but says {said:?}");
        self
    }
}

#[test]
fn a_sentence_is_checked_unless_it_has_been_reworded() {
    let plain = IN_UI.iter().find(|text| !text.contains(['{', '['])).unwrap();
    assert_eq!(english(&format!("[{plain}]: {{7}}")), Some(format!("{plain}: 7")));
    assert_eq!(english(&format!("[{plain} Or so.]: {{7}}")), None);
}
