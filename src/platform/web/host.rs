//! Implements the game's storage, search and sound traits by calling the page's JavaScript.

use wasm_bindgen::JsValue;

use super::Page;
use crate::app::Thinking;
use crate::session::{Question, TaskAnswer, Ticket};
use crate::sound::{Listener, Sound};
use crate::store::browser::Browser;

impl Browser for Page {
    fn get(&self, key: &str) -> Result<Option<String>, String> {
        self.read(key).map_err(in_words)
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), String> {
        Page::write(self, key, text).map_err(in_words)
    }

    fn take_text(&self) -> Option<Result<Vec<u8>, String>> {
        self.database().take_text().map_err(in_words).transpose()
    }

    fn write(&self, text: &[u8], replaces: bool) {
        self.database().write(text, replaces);
    }

    fn take_outcome(&self) -> Option<Result<(), String>> {
        let failure = self.database().take_outcome()?;
        Some(if failure.is_empty() { Ok(()) } else { Err(failure) })
    }
}

/// Returns the message of a JavaScript exception. The page throws only strings.
fn in_words(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Thinking for Page {
    fn think_about(&mut self, question: Option<Question>) {
        self.think(question.and_then(|question| serde_json::to_string(&question).ok()));
    }

    /// Does nothing. A busy web worker can't receive messages, so it enforces its own time limit.
    fn hurry(&mut self) {}

    fn take_answer(&mut self) -> Option<(Ticket, TaskAnswer)> {
        serde_json::from_str(&Page::take_answer(self)?).ok()
    }
}

impl Listener for Page {
    fn hear(&mut self, sounds: &[Sound]) {
        for (index, &sound) in sounds.iter().enumerate() {
            self.play(&sound.to_string(), index > 0);
        }
    }

    fn hush(&mut self) {
        Page::hush(self);
    }
}
