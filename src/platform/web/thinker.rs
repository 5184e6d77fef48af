//! Runs the computer's searches inside a web worker.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::app::THINKING_TIME;
use crate::games::{Cancel, Thinker};
use crate::session::{Question, Task};

/// How many positions are searched between checks of the deadline. Reading the clock costs more
/// than searching one position.
const POSITIONS_BETWEEN_LOOKS: u32 = 1024;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static DEADLINE: Cell<f64> = const { Cell::new(0.0) };
    static UNTIL_NEXT_LOOK: Cell<u32> = const { Cell::new(0) };
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Computer(Thinker);

#[wasm_bindgen]
impl Computer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a `Question` as JSON, and returns its ticket and its `TaskAnswer` as JSON.
    pub fn answer(&mut self, question: &str) -> Option<String> {
        let Question { ticket, task } = serde_json::from_str(question).ok()?;
        DEADLINE.set(now() + THINKING_TIME.as_secs_f64() * 1000.0);
        // Only the computer's own moves have a time limit. Hints and analysis run to completion.
        let is_move = matches!(task, Task::Move { .. });
        let cancel = if is_move { Cancel::hurried_once(is_late) } else { Cancel::default() };
        serde_json::to_string(&(ticket, task.answer(&mut self.0, &cancel)?)).ok()
    }
}

fn is_late() -> bool {
    let left = UNTIL_NEXT_LOOK.get();
    let is_late = left == 0 && now() > DEADLINE.get();
    if !is_late {
        UNTIL_NEXT_LOOK.set(left.checked_sub(1).unwrap_or(POSITIONS_BETWEEN_LOOKS));
    }
    is_late
}
