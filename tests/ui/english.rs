//! Expected sentences. Our own design must have each of them, and a brand may have other words.

use std::collections::BTreeSet;
use std::str::Chars;
use std::sync::LazyLock;

use crate::kit::game::{Game, label};
use crate::kit::optional::is_brand;
use crate::kit::rails::controls::REQUIRED;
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
    /// An element with that id has that label or description. Under a brand that has other words or
    /// leaves an optional element out, this passes by, and prints so.
    #[track_caller]
    pub fn says(&self, id: &str, pattern: &str) -> &Self {
        let elements = self.all(id);
        let mut required = REQUIRED.iter().flat_map(|(_, ids)| ids.split(' '));
        let may_lack_it = is_brand() && !required.any(|required| required == id);
        assert!(!elements.is_empty() || may_lack_it, "{}", self.is_missing(id));
        let Some(wanted) = english(pattern).filter(|_| !elements.is_empty()) else {
            assert!(is_brand(), "Some part of {pattern:?} is no longer in ui/");
            println!("Not in this brand: `{id}` saying {pattern:?}");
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

#[test]
fn in_our_own_design_a_missing_element_or_sentence_fails_its_check() {
    let fails = |check: fn(&Game)| std::thread::spawn(move || check(&Game::new())).join().is_err();
    assert!(!fails(|game| _ = game.says("start", "Start Game").lacks("undo").lacks("cell-1-1")));
    assert!(fails(|game| _ = game.says("headline", "Your turn")));
    assert!(fails(|game| _ = game.mentions("start", "")));
    for check in [
        (|game| _ = game.says("undo", "Undo")) as fn(&Game),
        |game| _ = game.says("start", "Words that were never there"),
        |game| _ = game.tap("undo"),
        |game| _ = game.activate("undo"),
        |game| _ = game.has_chosen("level-hard"),
        |game| _ = game.lacks("a-misspelt-id"),
    ] {
        assert_eq!(fails(check), !is_brand());
    }
}
