//! Runs the computer's thinking off the UI thread.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::computer::{Cancel, Solver};
use crate::session::{Answer, Question, Ticket};

/// A thread that answers one question at a time. It ends when this is dropped.
pub struct Worker {
    questions: Sender<(Question, Cancel)>,
    answers: Receiver<(Ticket, Answer)>,
    asked: Option<(Ticket, Cancel)>,
}

impl Worker {
    /// `wake` is called on the worker's thread whenever an answer is ready.
    pub fn spawn(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (questions, inbox) = mpsc::channel::<(Question, Cancel)>();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("computer".into()).spawn(move || {
            let mut solver = Solver::new();
            for (question, cancel) in inbox {
                if let Some(answer) = question.task.answer(&mut solver, &cancel)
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
        let asked = self.asked.as_ref().map(|(ticket, _)| *ticket);
        if asked == question.as_ref().map(|question| question.ticket) {
            return;
        }
        if let Some((_, cancel)) = self.asked.take() {
            cancel.cancel();
        }
        if let Some(question) = question {
            let cancel = Cancel::default();
            self.asked = Some((question.ticket, cancel.clone()));
            // The thread runs for as long as the sender lives.
            let _ = self.questions.send((question, cancel));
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
