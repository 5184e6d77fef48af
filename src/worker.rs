//! Runs the computer's thinking off the UI thread.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::computer::{Cancel, Thinker};
use crate::session::{Answer, Question, Ticket};

/// A thread that answers one question at a time. It ends when this is dropped.
pub struct Worker {
    questions: Sender<(Question, Cancel)>,
    answers: Receiver<(Ticket, Answer)>,
    asked: Option<Asked>,
}

struct Asked {
    ticket: Ticket,
    cancel: Cancel,
    is_move: bool,
}

impl Worker {
    /// `wake` is called on the worker's thread whenever an answer is ready.
    pub fn spawn(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (questions, inbox) = mpsc::channel::<(Question, Cancel)>();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("computer".into()).spawn(move || {
            let mut thinker = Thinker::default();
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

    /// Makes `question` the only one being thought about. Asking it again changes nothing.
    pub fn think_about(&mut self, question: Option<Question>) {
        let asked = self.asked.as_ref().map(|asked| asked.ticket);
        if asked == question.as_ref().map(|question| question.ticket) {
            return;
        }
        if let Some(asked) = self.asked.take() {
            asked.cancel.cancel();
        }
        if let Some(question) = question {
            let cancel = Cancel::default();
            let (ticket, is_move) = (question.ticket, question.task.is_move());
            self.asked = Some(Asked { ticket, cancel: cancel.clone(), is_move });
            // The thread runs for as long as the sender lives.
            let _ = self.questions.send((question, cancel));
        }
    }

    /// Has a move made now, with the best that was found so far. Advice is never rushed.
    pub fn hurry(&self) {
        if let Some(asked) = self.asked.as_ref().filter(|asked| asked.is_move) {
            asked.cancel.hurry();
        }
    }

    /// The newest answer, if any has come.
    pub fn take_answer(&self) -> Option<(Ticket, Answer)> {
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
    use crate::computer::Level;
    use crate::game::notation::position;
    use crate::session::Task;

    #[test]
    fn a_hurried_master_still_makes_a_legal_move() {
        let (wake, woken) = mpsc::channel();
        let mut worker = Worker::spawn(move || _ = wake.send(())).unwrap();
        let position = position("ultimate", "e5");
        let task = Task::Move { position, level: Level::Perfect, seed: 1 };
        worker.think_about(Some(Question { ticket: Ticket::default(), task }));
        worker.hurry();
        woken.recv_timeout(Duration::from_mins(1)).unwrap();
        let answer = worker.take_answer();
        assert!(matches!(answer, Some((_, Answer::Move(cell))) if position.after(cell).is_ok()));
    }
}
