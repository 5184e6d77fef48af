//! Runs the computer's thinking off the UI thread.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::app::Thinking;
use crate::games::{Cancel, Thinker};
use crate::session::{Question, Task, TaskAnswer, Ticket};

/// A thread that answers one question at a time. It ends when this is dropped.
pub struct Worker {
    questions: Sender<(Question, Cancel)>,
    answers: Receiver<(Ticket, TaskAnswer)>,
    asked: Option<(Task, Cancel)>,
}

impl Worker {
    /// `wake` is called on the worker's thread whenever an answer is ready.
    pub fn spawn(budget: Option<u32>, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (questions, inbox) = mpsc::channel::<(Question, Cancel)>();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("computer".into()).spawn(move || {
            let mut thinker = budget.map_or_else(Thinker::default, Thinker::with_budget);
            for (question, cancel) in inbox {
                if let Some(answer) = question.task.answer(&mut thinker, &cancel)
                    && outbox.send((question.ticket, answer)).is_ok()
                {
                    wake();
                }
            }
        })?;
        Ok(Self { questions, answers, asked: None })
    }
}

impl Thinking for Worker {
    fn think_about(&mut self, question: Option<Question>) {
        if let Some((_, cancel)) = self.asked.take() {
            cancel.cancel();
        }
        if let Some(question) = question {
            let cancel = Cancel::default();
            self.asked = Some((question.task.clone(), cancel.clone()));
            // This can't fail, because the thread runs for as long as the sender lives.
            let _ = self.questions.send((question, cancel));
        }
    }

    fn hurry(&mut self) {
        if let Some((task, cancel)) = &self.asked {
            task.hurry(cancel);
        }
    }

    fn take_answer(&mut self) -> Option<(Ticket, TaskAnswer)> {
        self.answers.try_iter().last()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.think_about(None);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::Level;
    use crate::games::notation::position;

    #[test]
    fn a_hurried_computer_still_makes_a_legal_move() {
        let (wake, woken) = mpsc::channel();
        let mut worker = Worker::spawn(None, move || _ = wake.send(())).unwrap();
        for position in
            [position("ultimate", "e5"), position("6x6", "a1"), position("vanishing", "")]
        {
            let task = Task::Move { position, step: Level::Perfect.into(), seed: 1 };
            worker.think_about(Some(Question { ticket: Ticket::default(), task }));
            worker.hurry();
            woken.recv_timeout(Duration::from_mins(1)).unwrap();
            let Some((_, TaskAnswer::Move(cell))) = worker.take_answer() else { panic!() };
            assert!(position.after(cell).is_ok());
        }
    }
}
